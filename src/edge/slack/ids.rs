//! Slack's ids. A message's is its `ts`: seconds and microseconds, which also give its order.

use jiff::Timestamp;

use crate::chat::{ChannelId, MessageId};

const MICROS: i64 = 1_000_000;

pub(super) fn ts_at(time: Timestamp) -> MessageId {
    ts_from_micros(time.as_microsecond())
}

pub(super) fn ts_from_micros(micros: i64) -> MessageId {
    let micros = micros.max(0);
    MessageId(format!("{}.{:06}", micros / MICROS, micros % MICROS))
}

/// The `ts` of a press can have fewer decimals than that of a message.
pub(super) fn micros_of(ts: &str) -> Option<i64> {
    let (seconds, fraction) = ts.split_once('.').unwrap_or((ts, ""));
    let fraction: u32 = format!("{fraction:0<6.6}").parse().ok()?;
    let whole = seconds.parse::<i64>().ok()?.checked_mul(MICROS)?;
    whole.checked_add(fraction.into())
}

pub(super) fn is_dm(channel: &ChannelId) -> bool {
    channel.0.starts_with('D')
}

fn is_id(id: &str, first: [char; 2]) -> bool {
    let is_id_char = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit();
    id.starts_with(first) && id.chars().all(is_id_char)
}

pub(super) fn is_user_id(id: &str) -> bool {
    is_id(id, ['U', 'W'])
}

pub(super) fn is_channel_id(id: &str) -> bool {
    is_id(id, ['C', 'G'])
}

/// The digit tells an id from WEDNESDAY.
pub(super) fn is_typed_id(word: &str) -> bool {
    is_user_id(word) && word.len() >= 9 && word.contains(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ts_comes_out_at_one_width() {
        let tidy = |ts| micros_of(ts).map(|micros| ts_from_micros(micros).0);
        assert_eq!(tidy("1800000000.000120").unwrap(), "1800000000.000120");
        assert_eq!(tidy("1800000000.5").unwrap(), "1800000000.500000");
        assert_eq!(tidy("1800000000").unwrap(), "1800000000.000000");
        assert_eq!(tidy("99999999999999999.1"), None);
        assert_eq!(tidy("soon"), None);
    }
}
