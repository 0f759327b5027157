//! One turn: from what a page sent to the event that a chat platform would have handed in.

use std::sync::Arc;

use axum::{
    extract::{self, State},
    http::StatusCode,
    middleware::Next,
    response::Response,
};
use tracing::Instrument;

use super::{
    Site,
    api::button_labelled,
    page::{
        choices::{Chosen, on_offer},
        in_language,
    },
    refusal::WebRefusal,
    uploads::UploadedFiles,
};
use crate::{
    app::{
        AppError,
        limits::MESSAGE_LENGTH,
        page::{self, PageVisit, Turn},
        web::Entrance,
    },
    chat::{Action, Body, Manage, Network, Reply},
    interview::{Overview, overview},
    plain,
    state::{Interview, Status},
    store::StoreError,
    text::Language,
    wording::label,
};

/// Each conflict means that another tab, a timer or a reviewer got through.
const MAX_CONFLICTS: u32 = 5;

pub struct TurnRequest {
    /// The number of the last message that its sender had. `None` takes the page as it stands.
    pub seen: Option<u32>,
    /// The same for each try at sending it, and for no other request.
    pub key: String,
    pub sent: PageInput,
    pub language: Option<Language>,
}

pub enum PageInput {
    Start,
    Text(String),
    /// Through the API, where a button is its label.
    Relayed(String),
    Chosen(Chosen),
    /// One of the answers so far.
    Change(u16),
    Files(UploadedFiles),
    Erase,
}

pub enum Turned {
    /// Now, or by an earlier try. The interview may have been cancelled by it.
    Done(PageVisit),
    Refused(PageVisit, WebRefusal),
    /// With the interview as it was.
    Erased(Interview),
}

impl Site {
    /// Runs in a task of its own, so that a lost connection never cuts a turn short.
    pub(super) async fn turn(
        self: &Arc<Self>,
        entrance: Entrance,
        request: TurnRequest,
    ) -> Result<Turned, WebRefusal> {
        let site = self.clone();
        let span = tracing::info_span!("turn", platform = "web", number = rand::random::<u16>());
        let turn = async move {
            site.limits
                .in_turn(|| until_settled(&site, &entrance, &request))
                .await
        };
        let turned = self.turns.spawn(turn.instrument(span)).await;
        turned.unwrap_or(Err(WebRefusal::Unavailable))
    }
}

/// The same for any other request that commits.
pub async fn run_to_the_end(
    State(site): State<Arc<Site>>,
    request: extract::Request,
    next: Next,
) -> Result<Response, StatusCode> {
    let response = site.turns.spawn(next.run(request)).await;
    response.or(Err(StatusCode::SERVICE_UNAVAILABLE))
}

async fn until_settled(
    site: &Site,
    by: &Entrance,
    request: &TurnRequest,
) -> Result<Turned, WebRefusal> {
    let (app, after) = (&*site.app, request.seen.unwrap_or(0));
    let began = std::time::Instant::now();
    for _ in 0..MAX_CONFLICTS {
        let visit = page::visit(app, by, after)
            .await?
            .ok_or(WebRefusal::DeadLink)?;
        if visit.reply_to(&request.key).is_some() {
            return Ok(Turned::Done(visit));
        }
        let id = visit.interview.state().id.clone();
        let allowed = site.limits.turns.spend(&id, 1);
        let turn = match allowed.and_then(|()| translate(&visit, request)) {
            Ok(turn) => turn,
            Err(refusal) => return Ok(Turned::Refused(visit, refusal)),
        };
        let lent = match &request.sent {
            PageInput::Files(files) => Some(site.platform.lend(files)),
            _ => None,
        };
        match page::take_turn(app, &visit, turn).await {
            Err(AppError::Store(StoreError::Conflict)) => continue,
            lanes => site.wake(lanes?),
        }
        drop(lent);
        app.metrics.handled(Network::Web, began.elapsed());
        let now = page::revisit(app, &id, after).await?;
        return Ok(now.map_or(Turned::Erased(visit.interview), Turned::Done));
    }
    Err(WebRefusal::Unavailable)
}

/// Only what the page offers can be pressed, and words go only to the question that was shown.
fn translate(visit: &PageVisit, request: &TurnRequest) -> Result<Turn, WebRefusal> {
    let (interview, state) = (&visit.interview, visit.interview.state());
    if request.seen.is_some_and(|seen| seen != visit.seen()) {
        return Err(WebRefusal::Stale);
    }
    let Overview {
        answers, asking, ..
    } = overview(interview);
    let own = |reply| Action::Reply(state.id.clone(), state.conversation.serial(), reply);
    let language = request.language.filter(|_| state.language.is_none());
    let language = language.unwrap_or(interview.language());
    let (body, words) = in_language(interview.form(), language, |_| match &request.sent {
        PageInput::Start if state.status == Status::Invited => {
            let start = Action::Manage(state.id.clone(), Manage::Start);
            Ok((press(start), label::start().to_owned()))
        }
        PageInput::Start => Err(WebRefusal::Stale),
        PageInput::Text(text) | PageInput::Relayed(text) if text.trim().is_empty() => {
            Err(WebRefusal::Malformed)
        }
        PageInput::Text(text) | PageInput::Relayed(text)
            if text.chars().nth(MESSAGE_LENGTH).is_some() =>
        {
            Err(WebRefusal::TooLong)
        }
        PageInput::Text(text) => Ok((
            Body::message(text.clone(), Vec::new()),
            text.trim().to_owned(),
        )),
        PageInput::Relayed(text) => {
            let body = button_labelled(visit, text)
                .unwrap_or_else(|| Body::message(text.clone(), Vec::new()));
            Ok((body, text.trim().to_owned()))
        }
        PageInput::Files(files) if files.each.is_empty() => Err(WebRefusal::Malformed),
        PageInput::Files(files) => {
            let uploads = files.uploads();
            let names = Vec::from_iter(uploads.iter().map(|it| it.name.as_str())).join(", ");
            Ok((Body::message(String::new(), uploads), names))
        }
        PageInput::Chosen(chosen) => chosen.press(on_offer(visit).ok_or(WebRefusal::Stale)?),
        PageInput::Change(index) => {
            let answer = answers.into_iter().find(|it| it.change == Some(*index));
            let words = plain!("web-change", field = answer.ok_or(WebRefusal::Stale)?.label);
            Ok((press(own(Reply::Edit(*index))), words))
        }
        PageInput::Erase => {
            let erase = Action::Erase(state.person().id.clone());
            Ok((press(erase), label::delete_my_data().to_owned()))
        }
    })?;
    let is_private = match &body {
        Body::Press {
            action: Action::Reply(_, _, Reply::Back | Reply::Later | Reply::Edit(_)),
            ..
        } => false,
        _ => asking.is_some_and(|it| it.is_masked),
    };
    Ok(Turn {
        body,
        words: (!is_private).then_some(words),
        key: request.key.clone(),
        language: request.language,
        is_relayed: matches!(request.sent, PageInput::Relayed(_)),
    })
}

pub fn press(action: Action) -> Body {
    Body::Press {
        action,
        picks: Vec::new(),
        text: None,
    }
}
