//! The one table of commands. Each edge declares, reads and explains the verbs from it, so a new
//! verb is one row, one function, and its line of help in `commands.ftl`.

use futures_util::future::BoxFuture;
use serde::de::DeserializeOwned;

use super::{
    App,
    access::{
        eligibility::require_startable,
        standing::{export_request, forms_for, is_named, require_standing},
    },
    admin::{
        self, due_date,
        erase::KeptRecords,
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
    refusal::{RequestRefusal, RoundRefusal, Standing},
    replies::{self, HandlerResult, tell},
    respondent::start,
    review::{
        records,
        search::{self, Query},
    },
    rounds::commands::{self as rounds, ANSWERS, LIST, MANAGERS, REASON, ROUND, directory},
    unit_of_work::UnitOfWork,
    web::{make_link, table_link},
};
use crate::{
    chat::{
        Command, InterviewId, Member, Network, Parameter, ParameterKind as Kind, Span, Target,
        Text, Upload, UserId, Verb,
    },
    report::Format,
    say,
    text::Language,
    wording::phrase::title,
};

const FORM: Parameter = Parameter::new("form", Kind::Form, "parameter-form");
const USER: Parameter = Parameter::new("user", Kind::User, "parameter-user");
const PEOPLE: Parameter = Parameter::new("targets", Kind::People, "parameter-user").optional();
const DUE: Parameter = Parameter::new("due", Kind::Text, "parameter-due").optional();
const FILE: Parameter = Parameter::new("file", Kind::File, "parameter-file");
const TEXT: Parameter = Parameter::new("text", Kind::Text, "parameter-text").optional();
const ID: Parameter = Parameter::new("id", Kind::Word, "parameter-id");
const NAME: Parameter = Parameter::new("name", Kind::Text, "parameter-name").optional();
const EMAIL: Parameter = Parameter::new("email", Kind::Word, "parameter-email").optional();
const FROM: Parameter = Parameter::new("from", Kind::User, "parameter-from").optional();
const TO: Parameter = Parameter::new("user", Kind::User, "parameter-to");
const STEP: Parameter = Parameter::new("step", Kind::Word, "parameter-step").optional();

const ADMINS: Option<Standing> = Some(Standing::Admin);
const OWNERS: Option<Standing> = Some(Standing::Owner);
const AUDITORS: Option<Standing> = Some(Standing::Auditor);
const REVIEWERS: Option<Standing> = Some(Standing::ChannelReviewer);
const MEMBERS: Option<Standing> = None;

/// A row holds the name, the id of the help, the parameters, who may use it, and the handler.
macro_rules! table {
    ($($name:expr, $help:literal, $parameters:expr, $least:expr, $handler:ident;)*) => {
        &[$(CommandRow {
            verb: Verb { name: $name, help: $help, parameters: &$parameters },
            least: $least,
            handler: |work, caller, command| Box::pin($handler(work, caller, command)),
        }),*]
    };
}

static COMMANDS: &[CommandRow] = table! {
    "start", "command-start", [FORM, PEOPLE, DUE, ANSWERS, ROUND, LIST.optional()], OWNERS, start;
    "status", "command-status", [FORM.optional(), ROUND], AUDITORS, status;
    "remind", "command-remind", [FORM, ROUND, MANAGERS], OWNERS, remind;
    "excuse", "command-excuse", [FORM, USER, REASON, ROUND], OWNERS, excuse;
    "directory", "command-directory", [LIST], ADMINS, directory;
    "cancel", "command-cancel", [FORM, USER], OWNERS, cancel;
    "list", "command-list", [], AUDITORS, list;
    "panel", "command-panel", [FORM], OWNERS, panel;
    "link", "command-link", [FORM, NAME, EMAIL], OWNERS, link;
    "publish", "command-publish", [FILE], OWNERS, publish;
    "get", "command-get", [FORM], AUDITORS, get;
    "preview", "command-preview", [FORM], OWNERS, preview;
    "close", "command-close", [FORM], OWNERS, close;
    "open", "command-open", [FORM], OWNERS, open;
    "export", "command-export", [FORM, FORMAT, STATUS, SINCE, UNTIL, ROWS, FILES, ROUND, ROSTER], REVIEWERS, export;
    "table", "command-table", [FORM], REVIEWERS, table;
    "find", "command-find", [FORM.optional(), USER.optional(), TEXT, STATUS], REVIEWERS, find;
    "show", "command-show", [ID], REVIEWERS, show;
    "audit", "command-audit", [ID], AUDITORS, audit;
    "stats", "command-stats", [FORM, ROUND], AUDITORS, stats;
    "erase", "command-erase", [USER.optional(), ID.optional()], OWNERS, erase;
    "reassign", "command-reassign", [ID.optional(), TO, FROM, STEP], OWNERS, reassign;
    "retry", "command-retry", [], ADMINS, retry;
    Command::MY_FORMS, "command-my-forms", [], MEMBERS, my_forms;
};

struct CommandRow {
    verb: Verb,
    /// `None` for any member. Short of an admin's, a handler that takes neither a `form` nor an
    /// `id` has to keep to the caller's own forms itself.
    least: Option<Standing>,
    handler: Handler,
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
    let language = match row.least {
        Some(least) => authorise(work.app, caller, command, least)
            .await
            .map(|()| Language::ENGLISH)?,
        None => language::of_person(work, &caller.address(), caller.language).await,
    };
    language
        .speak_in((row.handler)(work, caller, command))
        .await
}

/// The ids and titles to suggest for a verb, from memory.
pub fn suggested_forms(
    app: &App,
    who: (Network, &UserId, &Member),
    verb: &str,
) -> Vec<(String, String)> {
    let row = COMMANDS.iter().find(|row| row.verb.name == verb);
    let least = row.and_then(|row| row.least).unwrap_or(Standing::Admin);
    let forms = app.catalogue.offered().into_iter().map(|it| it.form);
    let theirs = forms.filter(|form| is_named(form, who, least));
    theirs
        .map(|it| (it.id.to_string(), it.title.clone()))
        .collect()
}

/// The caller needs this standing on the form or the interview that is named, or else on some form.
async fn authorise(app: &App, caller: &Caller, command: &Command, least: Standing) -> Result<()> {
    if caller.member.admin {
        return Ok(());
    }
    let words: Option<String> = command.get(FORM.name);
    let id = command.get::<String>(ID.name);
    let named = match (&words, &id) {
        (Some(words), None) => app.catalogue.named(words).ok(),
        (None, Some(id)) => {
            let stored = app.store.interview(&InterviewId::typed(id)).await?;
            stored.and_then(|it| app.catalogue.get(&it.state.opening.form))
        }
        _ => None,
    };
    if let Some(Current { form, .. }) = named {
        return require_standing(app, caller, &form, least).await.map(drop);
    }
    let theirs = forms_for(app, caller, least).await?.into_iter();
    let theirs: Vec<_> = theirs.map(|(it, _)| it.form.id.to_string()).collect();
    refuse(match (words, id) {
        _ if theirs.is_empty() => RequestRefusal::NotAllowed(least),
        (None, None) => return Ok(()),
        (Some(words), _) => RequestRefusal::NoSuchForm(words, theirs),
        (None, Some(_)) => RequestRefusal::NoSuchInterview,
    })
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
    let report = admin::status::status(work.app, by, only.as_ref(), 0).await?;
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
    let forms = forms::list(work.app, by).await?;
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
    let linked = make_link(work, by, &current, &name, email.as_deref()).await?;
    tell(replies::web::linked(&current.form, linked))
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
    let standing = require_standing(work.app, by, &form, Standing::ChannelReviewer).await?;
    let request = export_request(work.app, by, form.clone(), standing).await?;
    let mut request = export_options::read(command, request)?;
    // The roster, which a pack has too, is also of people who have submitted nothing.
    if (request.roster || request.format == Format::Pack) && standing < Standing::Auditor {
        return refuse(RequestRefusal::NotAllowed(Standing::Auditor));
    }
    request.selection.round = rounds::round(command)?;
    let name = format!(
        "{}-{}.{}",
        form.id,
        form.today(work.now),
        request.extension()
    );
    let (private, withholds) = (
        request.private,
        reports::withholds_own(work, &request).await?,
    );
    let (exported, damaged) = reports::export_to_attach(work, by, request).await?;
    let mut reply = replies::reports::exported(&form, exported.records, damaged, private);
    if withholds {
        reply.text.line(say!("admin-exported-own"));
    }
    Ok(Some(reply.file(name, exported.output)))
}

async fn find(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let named = command
        .get::<String>(FORM.name)
        .map(|_| form(work, command));
    let status = command.get::<String>(STATUS.name).map(|it| it.parse());
    let query = Query {
        form: named.transpose()?.map(|it| it.form.id.clone()),
        user: command.get(USER.name),
        text: command.get(TEXT.name),
        status: status
            .transpose()
            .or(Err(RequestRefusal::IncompleteCommand))?,
    };
    let found = search::find(work.app, by, &query).await?;
    Ok(Some(replies::records::found(found, work.now)))
}

async fn show(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let id = InterviewId::typed(&required::<String>(command, ID)?);
    let shown = records::show(work, by, &id).await?;
    Ok(Some(replies::records::shown(shown)))
}

async fn table(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let form = form(work, command)?.form;
    let link = Span::Block(table_link(work, by, &form)?);
    tell(say!("admin-table-link", title = title(&form), link = link))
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
        (Some(user), None) => admin::erase::person(work, by, &user, KeptRecords::Erase(0)).await?,
        (None, Some(id)) => {
            admin::erase::interview(work, by, InterviewId::typed(&id), false).await?
        }
        _ => return refuse(RequestRefusal::PersonOrReference),
    };
    tell(replies::admin::erased(erased))
}

async fn reassign(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let to = reassigning::recipient(work, by, &required(command, TO)?).await?;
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
