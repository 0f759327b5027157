//! Trying a form in `intake preview`, where no rule of access applies.

use super::{
    link::path,
    open::{give_in_words, open_as, start_on_page},
    table::table_link,
};
use crate::{
    app::{
        App,
        caller::Caller,
        catalogue::Current,
        error::{AppError, Result, UseCaseError, refuse},
        refusal::RequestRefusal,
        replies::refusal::refusal,
        respondent::start::opening,
        unit_of_work::UnitOfWork,
    },
    chat::{ChannelId, InterviewId, Person},
    form::{Form, Slot, Source},
    interview::asks_for_a_file,
    report::{PrivateAnswers, Record},
    state::{Command, Giver},
    store::{Provenance, StoreError},
    value::{Kind, PersonRef, Value},
};

pub struct Trial {
    id: InterviewId,
    /// Of its page.
    pub path: String,
}

pub async fn publish_trial(app: &App, source: &Source) -> Result<Current, StoreError> {
    let added = app
        .catalogue
        .add(&app.store, source, Provenance::File, app.now());
    added.await
}

/// `given` has answers in words, by their fields' names. A refusal comes back as its sentence.
pub async fn start_trial(
    app: &App,
    current: &Current,
    given: &[(String, String)],
) -> Result<Result<Trial, String>, AppError> {
    let mut work = UnitOfWork::new(app);
    let id = match Box::pin(begin(&mut work, current, given)).await {
        Ok(id) => id,
        Err(UseCaseError::Refused(why)) => return Ok(Err(refusal(why).text.to_string())),
        Err(UseCaseError::Failed(error)) => return Err(error),
    };
    work.commit(None).await?;
    let stored = app.store.interview(&id).await?;
    let path = stored.map(|it| path(&id, &it.head)).unwrap_or_default();
    Ok(Ok(Trial { id, path }))
}

async fn begin(
    work: &mut UnitOfWork<'_>,
    current: &Current,
    given: &[(String, String)],
) -> Result<InterviewId> {
    let mut interview = open_as(work, current, opening(current, &Person::guest(""))).await?;
    for field in current.form.fields() {
        let words = given.iter().find(|(name, _)| *name == field.name);
        let Some(words) = words.map(|(_, it)| it.trim()).filter(|it| !it.is_empty()) else {
            continue;
        };
        if field.kind == Kind::Person {
            let person = PersonRef {
                platform: interview.reviewed_on.as_str().to_owned(),
                id: words.to_owned(),
                name: words.to_owned(),
            };
            let (slot, value, by) = (
                Slot::single(&field.name),
                Value::Person(person),
                Giver::Operator,
            );
            interview.execute(Command::Give { slot, value, by })?;
        } else if give_in_words(&mut interview, field, words, Giver::Operator).is_none() {
            return refuse(RequestRefusal::UnusableAnswer(field.label.clone()));
        }
    }
    let id = interview.id();
    start_on_page(work, interview).await?;
    Ok(id)
}

/// As an export would give it now.
pub async fn trial_record(app: &App, trial: &Trial) -> Result<String, StoreError> {
    let Some(stored) = app.store.interview(&trial.id).await? else {
        return Ok(String::new());
    };
    let form = app
        .catalogue
        .pinned(&app.store, &stored.state.opening)
        .await?;
    let record = Record::new(&stored.state, &form, &form, PrivateAnswers::Included);
    Ok(format!("{:#}", serde_json::json!(record)))
}

/// The link to the form's table, for somebody who plays an admin.
pub fn trial_table(app: &App, form: &Form, reader: Person) -> Option<String> {
    let platform = app.platforms.get(reader.platform).ok()?;
    let caller = Caller::unprompted(reader, platform, ChannelId(String::new()));
    table_link(&mut UnitOfWork::new(app), &caller, form).ok()
}

/// Whether this person's open question asks for a file.
pub async fn is_asked_for_a_file(app: &App, person: &Person) -> Result<bool, StoreError> {
    let Some((_, stored)) = app.store.active(&person.into()).await? else {
        return Ok(false);
    };
    let interview = UnitOfWork::new(app).resume(stored).await?.into_interview();
    Ok(interview.state().status.takes_answers() && asks_for_a_file(&interview))
}
