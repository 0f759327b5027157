//! Reading an interview's page, and taking a turn on it.
//!
//! A turn skips the inbox and the outbox. The browser waits for its commit, and sends it again if
//! no answer comes.

use super::web::Entrance;
use crate::{
    app::{
        App,
        dispatch::respond,
        erasure::{kept_of, scrub},
        error::AppError,
        unit_of_work::UnitOfWork,
    },
    chat::{Body, ChannelId, Incoming, InterviewId, Member, MessageId},
    state::Interview,
    store::{Actor, Arrival, JournalEntry, Lane, Page, PageMessage, StoreError},
    text::Language,
    wording::keep::Kept,
};

pub struct PageVisit {
    pub interview: Interview,
    /// The page's last messages, with their numbers.
    pub messages: Vec<(u32, PageMessage)>,
}

pub struct Turn {
    pub body: Body,
    /// What the page shows of it, unless the interview finds it private.
    pub words: Option<String>,
    /// The same for each try at sending it.
    pub key: String,
    /// The browser's.
    pub language: Option<Language>,
    /// It came through the API, and so is journalled.
    pub is_relayed: bool,
}

impl PageVisit {
    /// The number of the last message.
    pub fn seen(&self) -> u32 {
        self.messages.last().map_or(0, |(number, _)| *number)
    }

    /// What followed the person's message with this key. `None` if there is no such message.
    pub fn reply_to(&self, key: &str) -> Option<&[(u32, PageMessage)]> {
        let key_of = |(_, message): &(u32, PageMessage)| match message {
            PageMessage::Person { key, .. } => Some(key.clone()),
            PageMessage::Bot(_) => None,
        };
        let mut keys = self.messages.iter().map(key_of);
        let rest = &self.messages[keys.rposition(|it| it.as_deref() == Some(key))? + 1..];
        rest.split(|it| key_of(it).is_some()).next()
    }
}

/// Gives the messages after a number, and a few before. `None` unless the entrance is good.
pub async fn visit(app: &App, by: &Entrance, after: u32) -> Result<Option<PageVisit>, StoreError> {
    let page = app.store.page(&by.reference(), after).await?;
    let admits = |Page { stored, .. }: &Page| by.admits(&stored.state, &stored.head, app.now());
    resume(app, page.filter(admits)).await
}

/// After a turn, which may have cancelled the interview. `None` if it erased it.
pub async fn revisit(
    app: &App,
    id: &InterviewId,
    after: u32,
) -> Result<Option<PageVisit>, StoreError> {
    resume(app, app.store.page(id, after).await?).await
}

async fn resume(app: &App, page: Option<Page>) -> Result<Option<PageVisit>, StoreError> {
    let Some(Page { stored, messages }) = page else {
        return Ok(None);
    };
    let loaded = UnitOfWork::new(app).resume(stored).await?;
    Ok(Some(PageVisit {
        interview: loaded.into_interview(),
        messages,
    }))
}

/// What Delete my data would have to leave.
pub async fn kept(app: &App, interview: &Interview) -> Result<Vec<Kept>, AppError> {
    kept_of(&UnitOfWork::new(app), &interview.state().person().into()).await
}

/// Fails with a conflict if the page has moved on since the visit. Gives the lanes with work.
pub async fn take_turn(app: &App, visit: &PageVisit, turn: Turn) -> Result<Vec<Lane>, AppError> {
    let (person, number) = (visit.interview.state().person(), visit.seen() + 1);
    let is_upload = matches!(&turn.body, Body::Message { text, .. } if text.is_empty());
    let (order, channel) = (
        MessageId(number.to_string()),
        ChannelId(person.id.0.clone()),
    );
    let incoming = Incoming {
        language: turn.language,
        ..Incoming::new(turn.key.clone(), order, person.clone(), channel, turn.body)
    };
    let (mut work, refused) = (UnitOfWork::new(app), None);
    respond(
        &mut work,
        Member::default(),
        &Arrival { incoming, refused },
        None,
    )
    .await?;
    let message = PageMessage::Person {
        words: turn.words.filter(|_| is_upload || !work.heard_private),
        key: turn.key,
    };
    work.change.sent_from_page = Some((person.into(), number, message));
    if turn.is_relayed {
        let (interview, by) = (visit.interview.state().id.clone(), Actor::Api);
        work.change
            .entries
            .push(JournalEntry::Relayed { interview, by });
    }
    let erases = work.erases();
    let lanes = work.commit(None).await?;
    if erases {
        scrub(app).await;
    }
    Ok(lanes)
}
