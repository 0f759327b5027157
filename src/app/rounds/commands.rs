//! The handlers of the `/form` verbs that deal with lists and rounds.

use jiff::Timestamp;

use super::{Invitations, List, Terms, known, load_directory, owing, round_name};
use crate::{
    app::{
        caller::Caller,
        catalogue::Current,
        error::{Result, UseCaseError, refuse},
        refusal::{RequestRefusal, RoundRefusal},
        replies::{self, HandlerResult, tell},
        unit_of_work::UnitOfWork,
    },
    chat::{Command, Outgoing, Parameter, ParameterKind as Kind, PlatformError, Upload, UserId},
    form::Slot,
    import::{self, ImportError},
    report, say,
    store::Subject,
    value::Value,
    wording::phrase::title,
};

pub const ANSWERS: Parameter =
    Parameter::new("answers", Kind::Answers, "parameter-answers").optional();
pub const ROUND: Parameter = Parameter::new("round", Kind::Word, "parameter-round").optional();
pub const LIST: Parameter = Parameter::new("file", Kind::File, "parameter-list");
pub const MANAGERS: Parameter =
    Parameter::new("managers", Kind::Flag, "parameter-managers").optional();
pub const REASON: Parameter = Parameter::new("reason", Kind::Text, "parameter-reason");

pub fn round(command: &Command) -> Result<Option<String>> {
    command
        .get::<String>(ROUND.name)
        .map(|it| round_name(&it))
        .transpose()
}

pub async fn answers(
    work: &UnitOfWork<'_>,
    by: &Caller,
    form: &Current,
    command: &Command,
) -> Result<Vec<(Slot, Value)>> {
    match command.get::<String>(ANSWERS.name) {
        Some(text) => known::typed(work, form, &text, &*by.platform).await,
        None => Ok(Vec::new()),
    }
}

async fn download(by: &Caller, command: &Command) -> Result<List> {
    let file: Upload = command
        .get(LIST.name)
        .ok_or(RequestRefusal::IncompleteCommand)?;
    match by.download(&file, import::MAX_BYTES).await {
        Err(PlatformError::TooLarge) => {
            refuse(RoundRefusal::Unreadable(ImportError::TooLarge.to_string()).into())
        }
        bytes => List::read(&bytes?),
    }
}

/// `/form start` with a file.
pub async fn invite_list(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    form: &Current,
    due: Option<Timestamp>,
    command: &Command,
) -> HandlerResult {
    let terms = Terms {
        form: form.clone(),
        by: Some(by.person.clone()),
        due,
        round: round(command)?,
        channel: Some(by.channel.clone()),
    };
    let list = download(by, command).await?;
    let mut invitations = Invitations::check(work, terms, &list, Some(&*by.platform)).await?;
    invitations.queue(work, usize::MAX).await?;
    let (invited, rows) = (invitations.invited(), invitations.outcomes.len());
    let text = replies::rounds::listed(
        &form.form,
        invited,
        rows,
        invitations.has_button(),
        &invitations.ignored,
    );
    let table = report::sheet(invitations.table(false)).or(Err(RequestRefusal::ExportFailed))?;
    // A platform may keep its own copy of a file, where erasure has to find it.
    work.disclosed = Some(Subject::Form(form.form.id.clone()));
    Ok(Some(
        Outgoing::new(text).file(format!("{}-invited.csv", form.form.id), table),
    ))
}

pub async fn directory(work: &mut UnitOfWork<'_>, by: &Caller, command: &Command) -> HandlerResult {
    let list = download(by, command).await?;
    let people = load_directory(work, by.actor(), &list, &*by.platform).await?;
    tell(say!("admin-directory-loaded", people = people))
}

pub async fn status(
    work: &UnitOfWork<'_>,
    by: &Caller,
    form: &Current,
    round: String,
) -> HandlerResult {
    let lines = owing::roster(work, by, form, Some(round.clone())).await?;
    tell(replies::rounds::status(
        &form.form, &round, &lines, work.now,
    ))
}

pub async fn remind(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    form: &Current,
    command: &Command,
) -> HandlerResult {
    let managers = command.get(MANAGERS.name) == Some(true);
    let chased = owing::remind(work, by, form, round(command)?, managers).await?;
    tell(replies::rounds::chased(&form.form, &chased))
}

pub async fn excuse(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    form: &Current,
    user: &UserId,
    command: &Command,
) -> HandlerResult {
    let reason = command
        .get::<String>(REASON.name)
        .filter(|it| !it.trim().is_empty());
    let reason = reason.ok_or(RequestRefusal::IncompleteCommand)?;
    let excused = owing::excuse(work, by, form, user, round(command)?, reason).await;
    // A different reply would tell whether this person has submitted.
    if form.form.anonymous
        && matches!(
            excused,
            Ok(_)
                | Err(UseCaseError::Refused(RequestRefusal::Round(
                    RoundRefusal::OwesNothing(_)
                )))
        )
    {
        return tell(say!("admin-excused-if-owed", title = title(&form.form)));
    }
    let person = excused?;
    tell(say!(
        "admin-excused",
        person = &person,
        title = title(&form.form)
    ))
}
