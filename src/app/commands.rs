//! The one table of commands. Each edge declares, reads and explains the verbs from it, so a new
//! verb is one row, one function, and its line of help in `commands.ftl`.

use futures_util::future::BoxFuture;
use serde::de::DeserializeOwned;

use super::{
    access::{eligibility::require_startable, require_admin},
    admin::{
        self, due_date,
        export_options::{self, FILES, FORMAT, ROSTER, ROWS, SINCE, STATUS, UNTIL},
        forms,
        invite::{self, Invitation},
        reports,
    },
    buttons,
    caller::Caller,
    catalogue::Current,
    error::{Result, refuse},
    language,
    process::reassigning,
    refusal::{RequestRefusal, RoundRefusal},
    replies::{self, HandlerResult, tell},
    respondent::start,
    rounds::commands::{self as rounds, ANSWERS, LIST, MANAGERS, REASON, ROUND, directory},
    unit_of_work::UnitOfWork,
    web::make_link,
};
use crate::{
    chat::{
        Command, InterviewId, Parameter, ParameterKind as Kind, Span, Target, Text, Upload, Verb,
    },
    report::PrivateAnswers,
    say,
    text::Language,
    wording::phrase::title,
};

const FORM: Parameter = Parameter::new("form", Kind::Form, "parameter-form");
const USER: Parameter = Parameter::new("user", Kind::User, "parameter-user");
const PEOPLE: Parameter = Parameter::new("targets", Kind::People, "parameter-user").optional();
const DUE: Parameter = Parameter::new("due", Kind::Text, "parameter-due").optional();
const FILE: Parameter = Parameter::new("file", Kind::File, "parameter-file");
const ID: Parameter = Parameter::new("id", Kind::Word, "parameter-id");
const NAME: Parameter = Parameter::new("name", Kind::Text, "parameter-name").optional();
const EMAIL: Parameter = Parameter::new("email", Kind::Word, "parameter-email").optional();
const FROM: Parameter = Parameter::new("from", Kind::User, "parameter-from").optional();
const STEP: Parameter = Parameter::new("step", Kind::Word, "parameter-step").optional();

/// A row holds the name, the id of the help, the parameters, who may use it, and the handler.
macro_rules! table {
    ($($name:expr, $help:literal, $parameters:expr, $who:ident, $handler:ident;)*) => {
        &[$(Row {
            verb: Verb { name: $name, help: $help, parameters: &$parameters },
            who: Who::$who,
            handler: |work, caller, command| Box::pin($handler(work, caller, command)),
        }),*]
    };
}

static COMMANDS: &[Row] = table! {
    "start", "command-start", [FORM, PEOPLE, DUE, ANSWERS, ROUND, LIST.optional()], Admins, start;
    "status", "command-status", [FORM.optional(), ROUND], Admins, status;
    "remind", "command-remind", [FORM, ROUND, MANAGERS], Admins, remind;
    "excuse", "command-excuse", [FORM, USER, REASON, ROUND], Admins, excuse;
    "directory", "command-directory", [LIST], Admins, directory;
    "cancel", "command-cancel", [FORM, USER], Admins, cancel;
    "list", "command-list", [], Admins, list;
    "panel", "command-panel", [FORM], Admins, panel;
    "link", "command-link", [FORM, NAME, EMAIL], Admins, link;
    "publish", "command-publish", [FILE], Admins, publish;
    "get", "command-get", [FORM], Admins, get;
    "preview", "command-preview", [FORM], Admins, preview;
    "close", "command-close", [FORM], Admins, close;
    "open", "command-open", [FORM], Admins, open;
    "export", "command-export", [FORM, FORMAT, STATUS, SINCE, UNTIL, ROWS, FILES, ROUND, ROSTER], Admins, export;
    "audit", "command-audit", [ID], Admins, audit;
    "stats", "command-stats", [FORM, ROUND], Admins, stats;
    "erase", "command-erase", [USER.optional(), ID.optional()], Admins, erase;
    "reassign", "command-reassign", [ID.optional(), USER, FROM, STEP], Admins, reassign;
    "retry", "command-retry", [], Admins, retry;
    Command::MY_FORMS, "command-my-forms", [], Members, my_forms;
};

struct Row {
    verb: Verb,
    who: Who,
    handler: Handler,
}

enum Who {
    Admins,
    Members,
}

type Handler =
    for<'a> fn(&'a mut UnitOfWork<'_>, &'a Caller, &'a Command) -> BoxFuture<'a, HandlerResult>;

/// The verbs of `/form`. `/myforms` is a command of its own.
pub fn verbs() -> impl Iterator<Item = &'static Verb> {
    let verbs = COMMANDS.iter().map(|row| &row.verb);
    verbs.filter(|verb| verb.name != Command::MY_FORMS)
}

pub async fn run(work: &mut UnitOfWork<'_>, caller: &Caller, command: &Command) -> HandlerResult {
    let row = COMMANDS.iter().find(|row| row.verb.name == command.verb);
    let row = row.ok_or(RequestRefusal::IncompleteCommand)?;
    // Admins' replies are in English, as the forms' keys and the manual are.
    let language = match row.who {
        Who::Admins => require_admin(caller).map(|()| Language::ENGLISH)?,
        Who::Members => language::of_person(work, &caller.address(), caller.language).await,
    };
    language
        .speak_in((row.handler)(work, caller, command))
        .await
}

fn required<T: DeserializeOwned>(command: &Command, parameter: Parameter) -> Result<T> {
    let argument = command.get(parameter.name);
    Ok(argument.ok_or(RequestRefusal::IncompleteCommand)?)
}

fn form(work: &UnitOfWork<'_>, command: &Command) -> Result<Current> {
    let name: String = required(command, FORM)?;
    Ok(work.app.catalogue.named(&name)?)
}

async fn start(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let form = &form(work, command)?;
    let mut targets: Vec<Target> = command.get(PEOPLE.name).unwrap_or_default();
    require_startable(work.app, by.network(), form).await?;
    let read = |words: String| due_date::read(&form.form, words, !targets.is_empty(), work.now);
    let due = command.get(DUE.name).map(read).transpose()?;
    if command.get::<Upload>(LIST.name).is_some() {
        if !targets.is_empty() || command.get::<String>(ANSWERS.name).is_some() {
            return refuse(RoundRefusal::ListAndMore.into());
        }
        return rounds::invite_list(work, by, form, due, command).await;
    }
    let (round, answers) = (
        rounds::round(command)?,
        &rounds::answers(work, by, form, command).await?,
    );
    if targets.is_empty() && (round.is_some() || !answers.is_empty()) {
        targets.push(Target::User(by.person.id.clone()));
    }
    if targets.is_empty() {
        let form = start::start_or_resume(work, by, form, due).await?;
        return Ok(buttons::started(by, &form));
    }
    let mut text = Text::default();
    let invitation = Invitation {
        by,
        form,
        due,
        round: round.as_deref(),
        answers,
    };
    for outcome in invite::invite(work, &invitation, &targets).await? {
        text.line(replies::admin::invited(&form.form, outcome));
    }
    tell(text)
}

async fn status(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    if let Some(round) = rounds::round(command)? {
        return rounds::status(work, by, &form(work, command)?, round).await;
    }
    let named = command
        .get::<String>(FORM.name)
        .map(|_| form(work, command));
    let only = named.transpose()?.map(|it| it.form.id.clone());
    let report = admin::status::status(work.app, by.network(), only.as_ref(), 0).await?;
    Ok(Some(replies::admin::status(report, only, work.now)))
}

async fn remind(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let form = form(work, command)?;
    rounds::remind(work, by, &form, command).await
}

async fn excuse(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let (form, user) = (form(work, command)?, required(command, USER)?);
    rounds::excuse(work, by, &form, &user, command).await
}

async fn cancel(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let (form, user) = (form(work, command)?.form, required(command, USER)?);
    let person = invite::cancel(work, by, &form, &user).await?;
    tell(say!(
        "admin-cancelled",
        title = title(&form),
        person = &person
    ))
}

async fn list(work: &mut UnitOfWork<'_>, by: &Caller, _: &Command) -> HandlerResult {
    let forms = forms::list(work.app, by.network()).await?;
    tell(replies::admin::forms(&forms, by.network()))
}

async fn panel(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let form = &form(work, command)?;
    require_startable(work.app, by.network(), form).await?;
    let outcome = invite::post_button(work, &Invitation::new(by, form), None);
    tell(replies::admin::invited(&form.form, outcome))
}

async fn link(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let current = form(work, command)?;
    let [name, email] = [NAME, EMAIL].map(|it| command.get::<String>(it.name));
    let name = name.unwrap_or_default();
    let (id, link) = make_link(work, by, &current, &name, email.as_deref()).await?;
    let (title, link) = (title(&current.form), Span::Block(link));
    tell(say!(
        "admin-link",
        title = title,
        reference = id.0,
        link = link
    ))
}

async fn publish(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let file = required(command, FILE)?;
    let published = admin::publish::publish(work.app, by, &file).await?;
    Ok(Some(replies::admin::published(published, by.network())))
}

async fn get(work: &mut UnitOfWork<'_>, _: &Caller, command: &Command) -> HandlerResult {
    let Current { form, version, .. } = form(work, command)?;
    let source = work.app.store.form_source(&form.id, version).await?;
    Ok(Some(replies::admin::form_file(&form, version, source)))
}

async fn preview(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let current = form(work, command)?;
    start::preview(work, by, &current).await?;
    tell(say!("invitation-preview", title = title(&current.form)))
}

async fn close(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let current = form(work, command)?;
    forms::set_closed(work, by, &current, true)?;
    tell(say!("admin-closed", title = title(&current.form)))
}

async fn open(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let current = form(work, command)?;
    forms::set_closed(work, by, &current, false)?;
    tell(say!("admin-opened", title = title(&current.form)))
}

async fn export(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let form = form(work, command)?.form;
    let mut request = export_options::read(command, form.clone(), PrivateAnswers::Included)?;
    request.selection.round = rounds::round(command)?;
    let name = format!(
        "{}-{}.{}",
        form.id,
        form.today(work.now),
        request.extension()
    );
    let (exported, damaged) = reports::export_to_attach(work, by, request).await?;
    let reply = replies::reports::exported(&form, exported.records, damaged);
    Ok(Some(reply.file(name, exported.output)))
}

async fn audit(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let id = InterviewId::typed(&required::<String>(command, ID)?);
    let (trail, transcript) = reports::audit_to_attach(work, by, &id).await?;
    Ok(Some(replies::reports::transcript(&id, trail, transcript)))
}

async fn stats(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let form = form(work, command)?.form;
    let (stats, chart) =
        reports::stats(work.app, by.network(), &form, rounds::round(command)?).await?;
    Ok(Some(replies::reports::stats(&form, &stats, chart)))
}

async fn erase(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let erased = match (command.get(USER.name), command.get::<String>(ID.name)) {
        (Some(user), None) => admin::erase::person(work, by, &user).await?,
        (None, Some(id)) => admin::erase::interview(work, by, InterviewId::typed(&id)).await?,
        _ => return refuse(RequestRefusal::PersonOrReference),
    };
    tell(replies::admin::erased(erased))
}

async fn reassign(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let to = reassigning::recipient(work, by, &required(command, USER)?).await?;
    let step: Option<String> = command.get(STEP.name);
    let moved = match (command.get::<String>(ID.name), command.get(FROM.name)) {
        (Some(id), None) => {
            reassigning::one(work, by, &InterviewId::typed(&id), step.as_deref(), &to).await?
        }
        (None, Some(from)) => reassigning::all_of(work, by, &from, &to).await?,
        _ => return refuse(RequestRefusal::ReferenceOrHolder),
    };
    tell(replies::steps::reassigned(moved, &to))
}

async fn retry(work: &mut UnitOfWork<'_>, by: &Caller, _: &Command) -> HandlerResult {
    let revived = work.app.store.revive(by.network()).await?;
    tell(say!("admin-retrying", number = revived))
}

async fn my_forms(work: &mut UnitOfWork<'_>, by: &Caller, _: &Command) -> HandlerResult {
    buttons::my_forms(work, by, 0).await.map(Some)
}
