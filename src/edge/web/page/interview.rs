//! The conversation, and beside it the answers so far.

use askama::Template;

use super::{
    Frame,
    choices::{Choices, on_offer},
    composer::{Composer, Helper},
    icon,
    prose::Prose,
};
use crate::{
    app::page::PageVisit,
    edge::web::{Site, refusal::WebRefusal},
    form::Form,
    interview::{AnswerLine, Overview, overview},
    plain,
    state::{Interview, Status},
    store::PageMessage,
    wording::{catalogue::fixed, steps::whose_turn},
};

/// How often a page looks for a reviewer's question or decision, in milliseconds.
const POLL_EVERY: u32 = 15_000;
const PREVIEW_POLL_EVERY: u32 = 700;

#[derive(Template)]
#[template(path = "interview.html")]
pub struct InterviewPage<'a> {
    frame: Frame,
    path: String,
    seen: u32,
    messages: Vec<(u32, ShownMessage<'a>)>,
    outcome: Option<OutcomeCard>,
    helper: Helper,
    /// This and `steering` are HTML.
    choices: String,
    steering: String,
    composer: Composer,
    takes_focus: bool,
    notice: &'static str,
    draft: String,
    overview: Overview,
    progress: String,
    poll_every: u32,
}

enum ShownMessage<'a> {
    /// As HTML.
    Bot(String),
    Person(&'a str),
    Private,
}

struct OutcomeCard {
    status: &'static str,
    icon: &'static str,
    title: &'static str,
    text: String,
    /// Whose turn it is.
    waiting: String,
}

/// A request that was refused, with whatever had been typed for it.
pub struct Unsent {
    pub why: WebRefusal,
    pub typed: String,
}

impl<'a> InterviewPage<'a> {
    /// Has only the messages whose numbers are greater than `after`.
    pub fn new(
        site: &Site,
        form: &Form,
        visit: &'a PageVisit,
        path: String,
        after: u32,
        unsent: Option<Unsent>,
    ) -> askama::Result<Self> {
        let (state, seen) = (visit.interview.state(), visit.seen());
        let mut messages = Vec::new();
        for (number, message) in visit.messages.iter().filter(|it| it.0 > after) {
            let shown = match message {
                PageMessage::Bot(message) => {
                    ShownMessage::Bot(Prose::new(&message.text, true).render()?)
                }
                PageMessage::Person { words, .. } => words
                    .as_deref()
                    .map_or(ShownMessage::Private, ShownMessage::Person),
            };
            messages.push((*number, shown));
        }
        let overview = overview(&visit.interview);
        let (asking, done, total) = (overview.asking.as_ref(), overview.done, overview.total);
        let label = asking.map(|it| it.label.as_str());
        let mut choices = on_offer(visit).map(|it| Choices::new(it, label, &path, ("seen", seen)));
        let steering = choices.as_mut().map(|it| it.take_steering().render());
        let helper = Helper::new(asking);
        let has_choices =
            choices.as_ref().is_some_and(|it| !it.is_empty()) || !matches!(helper, Helper::None);
        let awaits_reply = choices.as_ref().is_some_and(Choices::asks_for_words);
        let takes_words = state.status.is_open() || awaits_reply;
        let choices = choices.map(|it| it.render()).transpose()?;
        let (notice, draft) = unsent
            .map(|it| (it.why.text(), it.typed))
            .unwrap_or_default();
        Ok(Self {
            frame: site.frame(&form.title),
            composer: Composer::new(asking, takes_words || !draft.is_empty(), has_choices),
            takes_focus: takes_words,
            choices: choices.unwrap_or_default(),
            steering: steering.transpose()?.unwrap_or_default(),
            outcome: OutcomeCard::of(form, &visit.interview).filter(|_| !awaits_reply),
            progress: plain!("web-progress", done = done, total = total),
            poll_every: match site.settings.is_preview {
                true => PREVIEW_POLL_EVERY,
                false => POLL_EVERY,
            },
            path,
            seen,
            messages,
            helper,
            notice,
            draft,
            overview,
        })
    }

    fn groups(&self) -> impl Iterator<Item = &[AnswerLine]> {
        (self.overview.answers).chunk_by(|one, next| one.heading == next.heading)
    }
}

impl OutcomeCard {
    fn of(form: &Form, interview: &Interview) -> Option<Self> {
        let state = interview.state();
        let reference = state.id.0.as_str();
        let decided = || plain!("web-reference", reference = reference);
        let (icon, title, text) = match state.status {
            Status::Submitted => ("check", fixed("web-submitted"), plain!("web-keep-link")),
            Status::Approved => ("check", fixed("web-approved"), decided()),
            Status::Rejected => ("close", fixed("web-rejected"), decided()),
            _ => return None,
        };
        Some(Self {
            status: state.status.as_str(),
            icon,
            title,
            text,
            waiting: whose_turn(form, state, interview.now()).join(", "),
        })
    }
}
