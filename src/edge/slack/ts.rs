//! Slack's `ts`: seconds and microseconds, which name a message and order it.

use jiff::Timestamp;

use crate::chat::MessageId;

const MICROS: i64 = 1_000_000;

pub(super) fn from_time(time: Timestamp) -> MessageId {
    from_micros(time.as_microsecond())
}

pub(super) fn from_micros(micros: i64) -> MessageId {
    let micros = micros.max(0);
    MessageId(format!("{}.{:06}", micros / MICROS, micros % MICROS))
}

/// The `ts` of a press can have fewer decimals than that of a message.
pub(super) fn to_micros(ts: &str) -> Option<i64> {
    let (seconds, fraction) = ts.split_once('.').unwrap_or((ts, ""));
    let fraction: u32 = format!("{fraction:0<6.6}").parse().ok()?;
    let whole = seconds.parse::<i64>().ok()?.checked_mul(MICROS)?;
    whole.checked_add(fraction.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ts_comes_out_at_one_width() {
        let tidy = |ts| to_micros(ts).map(|micros| from_micros(micros).0);
        assert_eq!(tidy("1800000000.000120").unwrap(), "1800000000.000120");
        assert_eq!(tidy("1800000000.5").unwrap(), "1800000000.500000");
        assert_eq!(tidy("1800000000").unwrap(), "1800000000.000000");
        assert_eq!(tidy("99999999999999999.1"), None);
        assert_eq!(tidy("soon"), None);
    }
}
