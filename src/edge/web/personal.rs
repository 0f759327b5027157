//! `/i/TOKEN`: one interview's page, and what is sent from it.
//!
//! With `?after=N`, which the page's script adds, the answer is the page with only its later messages.

use std::sync::Arc;

use axum::{
    extract::{FromRequestParts, Multipart, Path},
    http::{HeaderMap, request::Parts},
    response::{Html, IntoResponse, Redirect, Response},
};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{
    Site,
    fields::Fields,
    headers::preferred,
    limits::Client,
    page::{
        Cover, Erase,
        choices::Chosen,
        html, in_language,
        interview::{InterviewPage, Unsent},
    },
    refusal::WebRefusal,
    turn::{PageInput, TurnRequest, Turned},
    uploads,
};
use crate::{
    app::{
        page::{PageVisit, kept, visit},
        web::Entrance,
    },
    interview::upload_limit,
    state::Status,
    store::PageMessage,
    wording::{catalogue::fixed, keep::for_the_person},
};

/// Somebody at a link, which is not yet known to be good.
pub struct AtLink {
    site: Arc<Site>,
    client: Client,
    token: String,
    query: Fields,
    headers: HeaderMap,
}

impl FromRequestParts<Arc<Site>> for AtLink {
    type Rejection = WebRefusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, WebRefusal> {
        let token = Path::from_request_parts(parts, site).await;
        Ok(Self {
            client: Client::from_request_parts(parts, site).await?,
            token: token.or(Err(WebRefusal::DeadLink))?.0,
            site: site.clone(),
            query: Fields::of_query(parts.uri.query()),
            headers: parts.headers.clone(),
        })
    }
}

pub async fn show(at: AtLink) -> Result<Html<String>, WebRefusal> {
    at.draw(&at.visit(at.after().unwrap_or(0)).await?, None)
}

pub async fn send(at: AtLink, fields: Fields) -> Result<Response, WebRefusal> {
    let seen = fields.get("seen").ok_or(WebRefusal::Malformed)?;
    let picked = || {
        fields
            .get::<String>("picked")
            .map(|it| it.replace('T', " "))
    };
    let sent = match fields.get("text").or_else(picked) {
        Some(text) => PageInput::Text(text),
        None if fields.get::<String>("start").is_some() => PageInput::Start,
        None => match fields.get("change") {
            Some(index) => PageInput::Change(index),
            None => PageInput::Chosen(Chosen::read(&fields)),
        },
    };
    let mut language = None;
    if matches!(sent, PageInput::Start) {
        let visit = at.visit(seen).await?;
        language = preferred(&at.headers, &visit.interview.form().languages);
    }
    let request = TurnRequest {
        seen: Some(seen),
        key: key(seen, json!(fields.0).to_string().as_bytes()),
        sent,
        language,
    };
    at.run(request, fields.get("text").unwrap_or_default())
        .await
}

/// `seen` is in the query, so that nothing of the body is read before the link is checked.
pub async fn upload(at: AtLink, parts: Multipart) -> Result<Response, WebRefusal> {
    let seen = at.query.get("seen").ok_or(WebRefusal::Malformed)?;
    let visit = at.visit(seen).await?;
    let files = match upload_limit(&visit.interview) {
        Some(limit) => uploads::read(&at.site, at.client, &at.headers, limit, parts).await,
        None => Err(WebRefusal::Stale),
    };
    let files = match files {
        Ok(files) => files,
        Err(refusal) => return at.refuse(visit, refusal, String::new()).await,
    };
    let request = TurnRequest {
        seen: Some(seen),
        key: key(seen, &files.digest()),
        sent: PageInput::Files(files),
        language: None,
    };
    at.run(request, String::new()).await
}

pub async fn ask_to_erase(at: AtLink) -> Result<Html<String>, WebRefusal> {
    let PageVisit { interview, .. } = at.visit(u32::MAX).await?;
    let kept = kept(&at.site.app, &interview).await?;
    in_language(interview.form(), interview.language(), |form| {
        if !kept.is_empty() {
            return (at.site).notice("lock", &form.title, &for_the_person(&kept).to_string());
        }
        html(&Erase {
            frame: at.site.frame(fixed("web-erase")),
            path: at.path(),
        })
    })
}

pub async fn erase(at: AtLink) -> Result<Response, WebRefusal> {
    let request = TurnRequest {
        seen: None,
        key: hex::encode(rand::random::<[u8; 16]>()),
        sent: PageInput::Erase,
        language: None,
    };
    at.run(request, String::new()).await
}

fn key(seen: u32, content: &[u8]) -> String {
    format!("{seen} {}", hex::encode(&Sha256::digest(content)[..12]))
}

impl AtLink {
    fn path(&self) -> String {
        format!("/i/{}", self.token)
    }

    fn after(&self) -> Option<u32> {
        self.query.get("after")
    }

    fn entrance(&self) -> Entrance {
        Entrance::Token(self.token.clone())
    }

    async fn visit(&self, after: u32) -> Result<PageVisit, WebRefusal> {
        let entrance = self.entrance();
        let visit = Box::pin(visit(&self.site.app, &entrance, after)).await?;
        visit.ok_or(WebRefusal::DeadLink)
    }

    /// `typed` goes back into the box if the request is refused.
    async fn run(&self, request: TurnRequest, typed: String) -> Result<Response, WebRefusal> {
        Ok(match self.site.turn(self.entrance(), request).await? {
            Turned::Refused(visit, refusal) => return self.refuse(visit, refusal, typed).await,
            Turned::Erased(before) => {
                let notice = |_: &_| {
                    self.site
                        .notice("check", fixed("web-erased"), fixed("web-erased-text"))
                };
                in_language(before.form(), before.language(), notice)?.into_response()
            }
            Turned::Done(visit) => {
                // A cancelled interview's link is dead, so its last words are given here.
                let is_last = visit.interview.state().status == Status::Cancelled;
                match is_last || self.after().is_some() {
                    true => self.draw(&visit, None)?.into_response(),
                    false => Redirect::to(&self.path()).into_response(),
                }
            }
        })
    }

    async fn refuse(
        &self,
        visit: PageVisit,
        why: WebRefusal,
        typed: String,
    ) -> Result<Response, WebRefusal> {
        let visit = match self.after() {
            Some(_) => visit,
            None => self.visit(0).await?,
        };
        Ok(why.showing(self.draw(&visit, Some(Unsent { why, typed }))?))
    }

    fn draw(&self, visit: &PageVisit, unsent: Option<Unsent>) -> Result<Html<String>, WebRefusal> {
        let (site, interview, state) = (&*self.site, &visit.interview, visit.interview.state());
        let last_said = || match visit.messages.last() {
            Some((_, PageMessage::Bot(message))) => message.text.to_string(),
            _ => String::new(),
        };
        let browser = || preferred(&self.headers, &interview.form().languages);
        let language = state
            .language
            .or_else(|| browser().filter(|_| state.started_at.is_none()));
        let language = language.unwrap_or(interview.language());
        in_language(interview.form(), language, |form| match state.status {
            Status::Cancelled => site.notice("close", &form.title, &last_said()),
            Status::Invited => html(&Cover {
                frame: site.frame(&form.title),
                // The invitation says little that the title does not, but a refusal says why.
                lead: match visit
                    .messages
                    .iter()
                    .any(|it| matches!(it.1, PageMessage::Person { .. }))
                {
                    true => last_said(),
                    false => form.description.clone().unwrap_or_default(),
                },
                hidden: vec![("seen", visit.seen().to_string()), ("start", String::new())],
                draft: None,
            }),
            _ => {
                let after = self.after().unwrap_or(0);
                html(&InterviewPage::new(
                    site,
                    form,
                    visit,
                    self.path(),
                    after,
                    unsent,
                )?)
            }
        })
    }
}
