//! The REST API.

use std::{collections::HashMap, io, sync::Arc};

use axum::{
    Json,
    body::{Body, Bytes},
    extract::{FromRequest, Multipart, Path, Query, Request, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    Shared,
    checks::{self, list, text},
    world::{
        APPLICATION, BOT, BOT_POSITION, BOT_ROLE, Files, GUILD, THREAD_PARENT, TOKEN, Thread, World,
    },
};
use crate::support::venue::{Fault, Place};

pub enum Refusal {
    /// A status and one of Discord's codes.
    Code(u16, u32),
    /// The same, for a request that no sound bot would make.
    Violation(u16, u32, String),
    Fault(Fault),
}

/// `Null` is "204 No Content".
pub type Answer = Result<Value, Refusal>;

impl From<String> for Refusal {
    fn from(broken_rule: String) -> Self {
        Self::Violation(400, 50035, broken_rule)
    }
}

pub struct Call {
    pub body: Value,
    pub files: Files,
    query: HashMap<String, String>,
}

pub async fn file(State(shared): State<Arc<Shared>>, Path(id): Path<String>) -> Response {
    let bytes = shared.look(|world| world.uploads.get(&id).cloned());
    bytes.ok_or(StatusCode::NOT_FOUND).into_response()
}

pub async fn serve(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let (method, path) = (
        request.method().to_string(),
        request.uri().path().to_owned(),
    );
    let authorization = request.headers().get("authorization");
    if authorization.is_none_or(|given| *given != format!("Bot {TOKEN}")) {
        return error(401, 0);
    }
    // The bot may be killed in the middle of a request.
    let Some(call) = read(request).await else {
        return error(400, 50109);
    };
    let route: Vec<_> = path
        .strip_prefix("/api/v10/")
        .unwrap_or_default()
        .split('/')
        .collect();
    let answer = shared.change(|world| {
        world
            .requests
            .push((method.clone(), path.clone(), call.body.clone()));
        if let Some(&(status, code)) = world.refusals.get(&(method.clone(), route.join("/"))) {
            return Err(Refusal::Code(status, code));
        }
        let answer = world.route(&method, &route, call);
        if let Err(Refusal::Violation(_, _, rule)) = &answer {
            world.violations.push(format!("{method} {path}: {rule}"));
        }
        answer.map(|body| world.gateway.reshaped(body))
    });
    match answer {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(body) => Json(body).into_response(),
        Err(Refusal::Code(status, code) | Refusal::Violation(status, code, _)) => {
            error(status, code)
        }
        Err(Refusal::Fault(Fault::RateLimit)) => {
            let body = json!({"message": "Slow down", "retry_after": 0.05, "global": false});
            (
                StatusCode::TOO_MANY_REQUESTS,
                [("retry-after", "1")],
                Json(body),
            )
                .into_response()
        }
        Err(Refusal::Fault(Fault::ServerError)) => error(500, 0),
        Err(Refusal::Fault(Fault::Invalid)) => error(400, 50035),
        Err(Refusal::Fault(Fault::Hang)) => std::future::pending().await,
        Err(Refusal::Fault(Fault::LostResponse)) => {
            let cut: io::Result<Bytes> = Err(io::ErrorKind::ConnectionReset.into());
            Body::from_stream(futures_util::stream::iter([cut])).into_response()
        }
    }
}

fn error(status: u16, code: u32) -> Response {
    let body = Json(json!({"code": code, "message": "Refused"}));
    (StatusCode::from_u16(status).unwrap(), body).into_response()
}

async fn read(request: Request) -> Option<Call> {
    let Query(query) = Query::try_from_uri(request.uri()).ok()?;
    let mut call = Call {
        body: Value::Null,
        files: Vec::new(),
        query,
    };
    let Some(kind) = request.headers().get("content-type") else {
        return Some(call);
    };
    if kind == "application/json" {
        call.body = Json::from_request(request, &()).await.ok()?.0;
        return Some(call);
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        match part.file_name().map(str::to_owned) {
            Some(name) => call.files.push((name, part.bytes().await.ok()?.to_vec())),
            None => call.body = serde_json::from_slice(&part.bytes().await.ok()?).ok()?,
        }
    }
    Some(call)
}

impl World {
    fn route(&mut self, method: &str, route: &[&str], call: Call) -> Answer {
        match (method, route) {
            ("GET", ["gateway"]) => Ok(json!({"url": self.gateway_url})),
            ("GET", ["users", "@me"]) => {
                let mut bot = self.user_json(BOT);
                bot["mfa_enabled"] = json!(self.owner_has_two_factor);
                Ok(bot)
            }
            ("POST", ["users", "@me", "channels"]) => {
                let person = self.people.get(text(&call.body["recipient_id"]));
                let user = person.ok_or(Refusal::Code(404, 10013))?.user.clone();
                Ok(self.channel_json(&Place::Dm(user)))
            }
            ("PUT", ["applications", APPLICATION, "commands"]) => {
                checks::commands(list(&call.body))?;
                self.commands = list(&call.body).to_vec();
                Ok(call.body)
            }
            ("GET", ["guilds", GUILD]) => Ok(self.guild_json()),
            ("GET", ["guilds", GUILD, "members", "search"]) => {
                let start = call.query["query"].to_lowercase();
                let members = self.people.iter().filter(|(_, it)| it.is_member);
                let found =
                    members.filter(|(_, it)| it.user.name.to_lowercase().starts_with(&start));
                Ok(found.map(|(id, _)| self.member_json(id)).collect())
            }
            (_, ["guilds", GUILD, "members", user, rest @ ..]) => {
                self.in_member(method, user, rest)
            }
            ("GET", ["channels", THREAD_PARENT]) => Ok(self.plain_channel_json(&Place::Review)),
            (_, ["channels", channel, rest @ ..]) => {
                let place = self.place_of(channel).ok_or(Refusal::Code(404, 10003))?;
                self.in_channel(method, place, rest, call)
            }
            ("POST", ["interactions", _, token, "callback"]) => self.acknowledge(token, call),
            ("POST", ["webhooks", APPLICATION, token]) => self.follow_up(token, call),
            ("PATCH", ["webhooks", APPLICATION, token, "messages", "@original"]) => {
                self.edit_original(token, call)
            }
            _ => Err(no_such_route()),
        }
    }

    fn in_member(&mut self, method: &str, user: &str, route: &[&str]) -> Answer {
        self.member(user).ok_or(Refusal::Code(404, 10007))?;
        match (method, route) {
            ("GET", []) => Ok(self.member_json(user)),
            ("PUT" | "DELETE", ["roles", role]) => {
                let position = self.roles.get(*role).ok_or(Refusal::Code(404, 10011))?;
                let may_manage = self.people[BOT].roles.iter().any(|held| held == BOT_ROLE);
                if !may_manage || *position >= BOT_POSITION {
                    return Err(Refusal::Code(403, 50013));
                }
                if self.requires_two_factor && !self.owner_has_two_factor {
                    return Err(Refusal::Code(403, 60003));
                }
                self.set_role(user, role, method == "PUT");
                Ok(Value::Null)
            }
            _ => Err(no_such_route()),
        }
    }

    fn in_channel(&mut self, method: &str, place: Place, route: &[&str], call: Call) -> Answer {
        if place == Place::Review && method != "GET" {
            self.enter_thread(method, route, &call.body)?;
        }
        match (method, route) {
            ("GET", []) => Ok(self.channel_json(&place)),
            ("PATCH", []) if self.review_thread.is_some() => Ok(self.channel_json(&place)),
            ("POST", ["typing"]) => Ok(Value::Null),
            ("GET", ["messages"]) => self.history(&place, &call.query),
            ("POST", ["messages"]) => self.post(place, call),
            ("PATCH" | "DELETE", ["messages", id]) => {
                let message = self.messages.get_mut(*id);
                let message = message.filter(|it| it.place == place && !it.is_deleted);
                let message = message.ok_or(Refusal::Code(404, 10008))?;
                if message.author != BOT {
                    return Err(Refusal::Code(403, 50003));
                }
                if method == "DELETE" {
                    message.is_deleted = true;
                    return Ok(Value::Null);
                }
                self.edit(id, &call.body)
            }
            _ => Err(no_such_route()),
        }
    }

    /// An archived thread takes only a new message or a request to reopen it, and either does that.
    fn enter_thread(&mut self, method: &str, route: &[&str], body: &Value) -> Result<(), Refusal> {
        let reopens = method == "POST" || (route.is_empty() && body["archived"] == false);
        match self.review_thread {
            None | Some(Thread::Active) => Ok(()),
            Some(Thread::Archived) if reopens => {
                self.review_thread = Some(Thread::Active);
                Ok(())
            }
            Some(Thread::Locked) if reopens => Err(Refusal::Code(403, 160_005)),
            Some(_) => Err(Refusal::Code(400, 50083)),
        }
    }

    /// The newest messages before `before`, newest first.
    fn history(&mut self, place: &Place, query: &HashMap<String, String>) -> Answer {
        if let Some(fault) = (self.history_faults.get_mut(place)).and_then(|it| it.pop_front()) {
            return Err(Refusal::Fault(fault));
        }
        let number = |name| {
            query
                .get(name)
                .map(|number: &String| number.parse::<u64>().unwrap())
        };
        let before = number("before").unwrap_or(u64::MAX);
        let limit = number("limit").unwrap_or(50);
        checks::require(!query.contains_key("after"), "after is not simulated")?;
        checks::require((1..=100).contains(&limit), "limit is out of range")?;
        let page: Vec<_> = (self.messages.values().rev())
            .filter(|it| {
                it.place == *place && !it.is_deleted && it.id.parse::<u64>().unwrap() < before
            })
            .take(limit as usize)
            .map(|message| self.message_json(message))
            .collect();
        Ok(page.into())
    }

    fn post(
        &mut self,
        place: Place,
        Call {
            mut body, files, ..
        }: Call,
    ) -> Answer {
        self.check_new(&body, &files)?;
        let is_closed = self.unwritable.contains(&place);
        match &place {
            Place::Dm(user) if is_closed || self.member(&user.id).is_none() => {
                Err(Refusal::Code(403, 50278))
            }
            _ if is_closed => Err(Refusal::Code(403, 50013)),
            _ => Ok(()),
        }?;
        if self.bars_replies && body["message_reference"].is_object() {
            return Err(Refusal::Code(400, 160_002));
        }
        if let Some(under) = body["message_reference"]["message_id"].as_str()
            && self
                .messages
                .get(under)
                .is_none_or(|it| it.is_deleted || it.place != place)
        {
            let may_fail = body["message_reference"]["fail_if_not_exists"] != false;
            checks::require(!may_fail, "the message replied to is gone")?;
            body["message_reference"] = Value::Null;
        }
        self.with_faults(&place.clone(), |world| {
            let nonce = body["nonce"].as_str().map(str::to_owned);
            let earlier = nonce.as_ref().and_then(|nonce| world.nonces.get(nonce));
            let is_enforced = body["enforce_nonce"] == true && !world.forgets_nonces;
            if let Some(earlier) = earlier.filter(|_| is_enforced) {
                return earlier.clone();
            }
            let message = world.store(BOT, place, body);
            message.files = files;
            let id = message.id.clone();
            world.nonces.extend(nonce.map(|nonce| (nonce, id.clone())));
            world.announce("MESSAGE_CREATE", &id);
            id
        })
    }

    /// Answers with the message whose id `post` gives, unless a fault is queued.
    pub fn with_faults(&mut self, place: &Place, post: impl FnOnce(&mut Self) -> String) -> Answer {
        match self
            .faults
            .get_mut(place)
            .and_then(|faults| faults.pop_front())
        {
            None => {
                let id = post(self);
                Ok(self.message_json(&self.messages[&id]))
            }
            Some(fault) => {
                if matches!(fault, Fault::LostResponse) {
                    post(self);
                }
                Err(Refusal::Fault(fault))
            }
        }
    }

    pub fn edit(&mut self, id: &str, changes: &Value) -> Answer {
        self.note_ping(changes);
        checks::edit(changes)?;
        self.moderate(changes)?;
        self.amend(id, changes);
        Ok(self.message_json(&self.messages[id]))
    }

    pub fn check_new(&mut self, body: &Value, files: &Files) -> Result<(), Refusal> {
        self.note_ping(body);
        checks::new_message(body, files)?;
        self.moderate(body)
    }

    fn moderate(&self, body: &Value) -> Result<(), Refusal> {
        let mut rules = self.blocked_words.iter();
        let broken = rules.find(|(words, _)| text(&body["content"]).contains(words));
        broken.map_or(Ok(()), |(_, code)| Err(Refusal::Code(400, *code)))
    }

    fn note_ping(&mut self, body: &Value) {
        if checks::could_ping(body) {
            self.violations.push(format!("this could ping: {body}"));
        }
    }
}

fn no_such_route() -> Refusal {
    Refusal::Violation(404, 0, "no such route".to_owned())
}
