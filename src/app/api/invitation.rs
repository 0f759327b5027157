//! Inviting one person: a member by DM, and anybody else by a personal link.

use email_address::{EmailAddress, Options};
use jiff::{Timestamp, civil::Date};
use serde_json::{Map, Value as Json, json};
use tokio::sync::Mutex;

use super::{ApiError, FieldRefusal, Result, answers, earlier_reply, until_settled};
use crate::{
    app::{
        App,
        access::eligibility::{ineligibility_in, require_startable, take_underway_in},
        admin::{
            due_date,
            invite::{reschedule, send_invitation},
        },
        catalogue::Current,
        loaded::LoadedInterview,
        refusal::{Ineligible, RequestRefusal},
        respondent::{owed::give, start::opening},
        rounds::{in_words, round_name},
        unit_of_work::UnitOfWork,
        web,
    },
    chat::{InterviewId, Network, Person},
    form::{Form, Slot},
    plain,
    state::{Giver, Opening, Status},
    store::{Actor, Address, JournalEntry, KeptReply, Lane, RequestKey},
    text::Language,
    value::Value,
};

/// Each guest has a new id, so two invitations of one address would find nothing to conflict on.
static BY_ADDRESS: Mutex<()> = Mutex::const_new(());

pub struct InvitationRequest {
    pub person: Invitee,
    pub answers: Map<String, Json>,
    pub due: Option<String>,
    pub round: Option<String>,
    pub language: Option<String>,
}

pub enum Invitee {
    Member(Network, String),
    Guest {
        name: Option<String>,
        email: Option<String>,
    },
}

/// An invitation with no mistake in it.
struct CheckedInvitation<'a> {
    /// A guest has only their name here.
    person: Person,
    email: Option<&'a str>,
    answers: Vec<(Slot, Value)>,
    due: Option<Timestamp>,
    round: Option<String>,
    language: Option<Language>,
}

struct InvitationReply {
    id: InterviewId,
    status: Status,
    link: Option<String>,
}

/// Gives the reply, which is kept in the same commit, and the lanes that now have work.
pub async fn invite(
    app: &App,
    current: &Current,
    invitation: &InvitationRequest,
    key: Option<&RequestKey>,
) -> Result<(Json, Vec<Lane>)> {
    let _turn = match invitation.person {
        Invitee::Guest { email: Some(_), .. } => Some(BY_ADDRESS.lock().await),
        _ => None,
    };
    until_settled(|| attempt(app, current, invitation, key)).await
}

async fn attempt(
    app: &App,
    current: &Current,
    invitation: &InvitationRequest,
    key: Option<&RequestKey>,
) -> Result<(Json, Vec<Lane>)> {
    if let Some(reply) = earlier_reply(app, key).await? {
        return Ok((reply, Vec::new()));
    }
    let checked = check(app, current, invitation).await?;
    let mut work = UnitOfWork::new(app);
    let InvitationReply { id, status, link } = send(&mut work, current, &checked).await?;
    // The reference would tell whose answers an anonymous record holds.
    let reply = match current.form.anonymous {
        true => json!({"id": null, "status": Status::Invited, "link": null}),
        false => json!({"id": id, "status": status, "link": link}),
    };
    work.change.kept_reply = key.map(|key| KeptReply {
        key: key.clone(),
        interview: id,
        reply: reply.clone(),
    });
    Ok((reply, work.commit(None).await?))
}

async fn check<'a>(
    app: &App,
    current: &Current,
    asked: &'a InvitationRequest,
) -> Result<CheckedInvitation<'a>> {
    let (form, mut mistakes) = (&current.form, Vec::new());
    let (person, email) = match &asked.person {
        Invitee::Member(network, id) => (answers::member(app, *network, id).await?, None),
        Invitee::Guest { name, email } => {
            let email = email.as_deref().map(str::trim);
            let person = guest(name.as_deref().unwrap_or_default().trim(), email);
            (person.map(|it| (it, None)), email)
        }
    };
    let person = noting(&mut mistakes, "person", Some(person));
    let due = asked.due.as_deref().map(|it| due(form, it, app.now()));
    let due = noting(&mut mistakes, "due", due);
    let round = asked.round.as_deref().map(round_name);
    let round = noting(&mut mistakes, "round", round.map(|it| it.map_err(in_words)));
    let language = asked.language.as_deref().map(|it| language(form, it));
    let language = noting(&mut mistakes, "language", language);
    let answers = answers::read(app, current, &asked.answers, &mut mistakes).await?;
    match person.filter(|_| mistakes.is_empty()) {
        None => Err(ApiError::Invalid(mistakes)),
        Some((person, own_language)) => Ok(CheckedInvitation {
            person,
            email,
            answers,
            due,
            round,
            language: language.or(own_language),
        }),
    }
}

fn noting<T>(
    all: &mut Vec<FieldRefusal>,
    field: &str,
    read: Option<Result<T, String>>,
) -> Option<T> {
    read?
        .map_err(|why| all.push(FieldRefusal::new(field, why)))
        .ok()
}

fn guest(name: &str, email: Option<&str>) -> Result<Person, String> {
    let bare = Options::default().without_display_text();
    let is_faulty = |email: &str| EmailAddress::parse_with_options(email, bare).is_err();
    if name.is_empty() && email.is_none() {
        Err(plain!("admin-api-nobody"))
    } else if name.chars().count() > web::MAX_NAME || name.contains(char::is_control) {
        Err(plain!("admin-api-bad-name", limit = web::MAX_NAME))
    } else if email.is_some_and(is_faulty) {
        Err(plain!("admin-api-bad-email"))
    } else {
        Ok(Person::guest(name))
    }
}

/// A date means the end of that day, in the form's time zone.
fn due(form: &Form, words: &str, now: Timestamp) -> Result<Timestamp, String> {
    let end_of_day = || {
        let day = Date::strptime("%F", words).ok()?;
        due_date::read(form, day.to_string(), true, now).ok()
    };
    let due = words.parse().ok().or_else(end_of_day);
    due.filter(|due| *due > now)
        .ok_or_else(|| plain!("admin-api-bad-due"))
}

fn language(form: &Form, code: &str) -> Result<Language, String> {
    let language = code.parse().ok().filter(|it| form.languages.contains(it));
    let codes = Vec::from_iter(form.languages.iter().map(Language::code)).join(", ");
    language.ok_or_else(|| plain!("admin-api-bad-language", languages = codes))
}

async fn send(
    work: &mut UnitOfWork<'_>,
    current: &Current,
    to: &CheckedInvitation<'_>,
) -> Result<InvitationReply> {
    let (app, form, round) = (work.app, &current.form, to.round.as_deref());
    let is_guest = to.person.platform == Network::Web;
    let mut all = match is_guest {
        true => web::earlier_interviews(work, form, to.email, round).await?,
        false => {
            require_startable(app, to.person.platform, current).await?;
            work.load_all(&Address::from(&to.person)).await?
        }
    };
    if let Some(mut underway) = take_underway_in(round, &mut all, form) {
        reschedule(&mut underway, to.due)?;
        give(&mut underway, &to.answers, &Giver::Api)?;
        web::renew_link(&mut underway);
        work.save(&underway);
        let link = web::link_to_pass_on(app, &underway).filter(|_| is_guest);
        return Ok(InvitationReply {
            link,
            ..journalled(work, &underway)
        });
    }
    if let Some(why) = ineligibility_in(round, form, &all, work.now) {
        // An anonymous form does not tell who has submitted it, or been rejected.
        let is_secret = form.anonymous && !matches!(why, Ineligible::TooManyOpen);
        let Some(earlier) = all.iter().find(|it| is_secret && it.is_of(&form.id)) else {
            return Err(RequestRefusal::Ineligible(form.clone(), why).into());
        };
        let (id, status, link) = (earlier.id(), earlier.status(), None);
        return Ok(InvitationReply { id, status, link });
    }
    let amend = |it: &mut Opening| (it.due, it.round) = (to.due, to.round.clone());
    let mut interview = match is_guest {
        true => web::open(work, current, &to.person.name, amend).await?,
        false => {
            let mut opening = opening(current, &to.person);
            amend(&mut opening);
            LoadedInterview::open(current, opening, work.now)
        }
    };
    interview.prefer(to.language)?;
    give(&mut interview, &to.answers, &Giver::Api)?;
    let mut invited = journalled(work, &interview);
    if is_guest {
        invited.link = web::invite(work, interview, to.email)?;
    } else {
        send_invitation(work, &mut interview, None).await?;
        work.save(&interview);
    }
    Ok(invited)
}

fn journalled(work: &mut UnitOfWork<'_>, it: &LoadedInterview) -> InvitationReply {
    let (interview, by) = (it.id(), Actor::Api);
    work.change
        .entries
        .push(JournalEntry::Invited { interview, by });
    InvitationReply {
        id: it.id(),
        status: it.status(),
        link: None,
    }
}
