//! Where each person's DM stands.

use jiff::Timestamp;

use crate::{
    chat::{ChannelId, InterviewId, MessageId, Network},
    store::{Address, Lane, Result, Store, Write, queue::inbox},
};

#[derive(Clone, Debug, Default)]
pub struct Contact {
    pub dm_channel: Option<ChannelId>,
    pub last_heard: Option<MessageId>,
    pub last_sent: Option<MessageId>,
    recently_sent: Vec<MessageId>,
    pub active: Option<InterviewId>,
    shown: Option<(String, MessageId)>,
    pub unreachable: Option<Unreachable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Unreachable {
    DmsClosed,
    Left,
}

impl Contact {
    /// Whether this DM of ours is on record, or is older than the record goes.
    pub fn knows_of(&self, sent: &MessageId) -> bool {
        self.recently_sent.contains(sent) || self.recently_sent.iter().all(|known| sent < known)
    }

    /// The DM that first showed this question, if it is the last one shown.
    pub fn shown_in(&self, interview: &InterviewId, serial: u32) -> Option<&MessageId> {
        let (shown, message) = self.shown.as_ref()?;
        (*shown == question_name(interview, serial)).then_some(message)
    }
}

fn question_name(interview: &InterviewId, serial: u32) -> String {
    format!("{interview}:{serial}")
}

row! {
    pub struct PersonRow {
        dm_channel: Option<ChannelId>,
        last_heard: Option<MessageId>,
        last_sent: Option<MessageId>,
        recently_sent: String,
        active: Option<InterviewId>,
        shown_in: Option<MessageId>,
        shown: Option<String>,
        unreachable: Option<Unreachable>,
    }
}

impl From<PersonRow> for Contact {
    fn from(row: PersonRow) -> Self {
        // What stands before the first space is the end of an id that has been cut off.
        let recently_sent = row.recently_sent.split(' ').skip(1);
        Self {
            recently_sent: recently_sent.map(|id| MessageId(id.to_owned())).collect(),
            dm_channel: row.dm_channel,
            last_heard: row.last_heard,
            last_sent: row.last_sent,
            active: row.active,
            shown: row.shown.zip(row.shown_in),
            unreachable: row.unreachable,
        }
    }
}

impl Store {
    pub async fn contact(&self, person: &Address) -> Result<Contact> {
        let sql = "SELECT * FROM people WHERE address = ?";
        let row: Option<PersonRow> = self.readers.row(sql, &[person]).await?;
        Ok(row.map(Contact::from).unwrap_or_default())
    }

    /// Their next message then counts as sent before the open question, and is asked about.
    pub async fn forget_question_shown(&self, person: &Address) -> Result<()> {
        let sql = "UPDATE people SET shown = NULL, shown_in = NULL WHERE address = ?";
        self.writer.execute(sql, &[person]).await
    }

    /// Numbers of those who may have written while we were away, the likeliest first: people
    /// with an open interview, and anyone active since `recently`.
    pub async fn correspondents(&self, network: Network, recently: Timestamp) -> Result<Vec<i64>> {
        let sql = "SELECT number FROM interviews JOIN people ON address = person
             WHERE platform = ? AND last_heard IS NOT NULL AND unreachable IS NULL
               AND (status IN ('invited', 'draft', 'returned') OR active_at > ?)
             ORDER BY active_at DESC";
        self.readers.column(sql, &[&network, &recently]).await
    }

    pub async fn address_of(&self, number: i64) -> Result<Address> {
        let sql = "SELECT address FROM people WHERE number = ?";
        self.readers.value(sql, &[&number]).await
    }
}

pub fn activate(write: &mut Write, person: &Address, interview: &InterviewId) {
    let sql = "INSERT INTO people (address, active) VALUES (?1, ?2)
               ON CONFLICT DO UPDATE SET active = ?2";
    write.add(sql, &[person, interview]);
}

/// People get a row when we first write to them, so an outsider's messages leave none.
pub fn note_heard(write: &mut Write, person: &Address, message: &MessageId) {
    let sql = "UPDATE people SET last_heard = ?1 WHERE address = ?2
               AND (last_heard IS NULL OR (length(last_heard), last_heard) < (length(?1), ?1))";
    write.add(sql, &[message, person]);
}

pub fn note_sent(
    write: &mut Write,
    person: &Address,
    channel: &ChannelId,
    message: &MessageId,
    question: Option<(&InterviewId, u32)>,
) {
    let question = question.map(|(interview, serial)| question_name(interview, serial));
    write.add(
        "INSERT INTO people (address, dm_channel, last_heard, last_sent, shown_in, shown,
             recently_sent)
         VALUES (?1, ?2, ?3, ?3, ?3, ?4, ' ' || ?3)
         ON CONFLICT DO UPDATE SET dm_channel = ?2, last_heard = coalesce(last_heard, ?3),
             last_sent = ?3, unreachable = NULL, shown = coalesce(?4, shown),
             shown_in = iif(?4 IS NULL OR ?4 IS shown, shown_in, ?3),
             recently_sent = substr(recently_sent || ' ' || ?3, -400)",
        &[person, channel, message, &question],
    );
}

pub fn note_unreachable(write: &mut Write, person: &Address, why: Unreachable) {
    let sql = "INSERT INTO people (address, unreachable) VALUES (?1, ?2)
               ON CONFLICT DO UPDATE SET unreachable = ?2";
    write.add(sql, &[person, &why]);
}

pub fn forget(write: &mut Write, person: &Address) {
    let lane = Lane::Dm(person.clone());
    inbox::empty(write, &lane);
    // A DM about an interview goes when that is erased. The interview may be somebody else's.
    let sql = "DELETE FROM outbox WHERE lane = ? AND interview IS NULL";
    write.add(sql, &[&lane]);
    // History is read again only from our next DM on, so nothing written before it is fetched.
    let sql = "UPDATE people SET last_heard = NULL WHERE address = ?";
    write.add(sql, &[person]);
}
