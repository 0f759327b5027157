//! A form that anybody may start.

use std::sync::Arc;

use super::{
    link::path,
    open::{give_in_words, open_as, require_open, start_on_page},
};
use crate::{
    app::{
        App,
        catalogue::Current,
        error::{AppError, Result, UseCaseError, refuse},
        refusal::RequestRefusal,
        respondent::start::opening,
        unit_of_work::UnitOfWork,
    },
    chat::Person,
    form::Form,
    state::{Giver, Status},
    store::{Address, StoreError},
    text::Language,
};

pub enum PublicForm {
    Open(Current),
    Closed(Arc<Form>),
    /// Or not public, which a stranger must not be able to tell apart.
    Unknown,
}

pub struct Arriving {
    pub person: Person,
    pub language: Language,
    /// The link's query parameters.
    pub parameters: Vec<(String, String)>,
}

pub async fn public_form(app: &App, id: &str) -> Result<PublicForm, AppError> {
    let current = id.parse().ok().and_then(|id| app.catalogue.get(&id));
    let Some(current) = current.filter(|it| it.offered && it.form.public) else {
        return Ok(PublicForm::Unknown);
    };
    match require_open(app, &current).await {
        Ok(_) => Ok(PublicForm::Open(current)),
        Err(UseCaseError::Refused(_)) => Ok(PublicForm::Closed(current.form)),
        Err(UseCaseError::Failed(error)) => Err(error),
    }
}

/// Gives the path of the visitor's page: the same one if they press Start twice, and none if the
/// link lacks an answer that the form must be given.
pub async fn start_public(
    app: &App,
    current: &Current,
    arriving: &Arriving,
) -> Result<Option<String>, AppError> {
    let mut work = UnitOfWork::new(app);
    let earlier = app
        .store
        .interviews_of(&(&arriving.person).into())
        .await?
        .pop();
    let person = match earlier {
        None => arriving.person.clone(),
        // The cover was left open, and what it began has since ended.
        Some(it) if it.state.erased || it.state.status == Status::Cancelled => {
            Person::visitor(&rand::random())
        }
        Some(it) => return Ok(Some(path(&it.state.id, &it.head))),
    };
    let begun = Box::pin(begin(&mut work, current, &person, arriving)).await;
    if matches!(begun, Err(UseCaseError::Refused(_))) {
        return Ok(None);
    }
    match work.commit_after(begun).await {
        Ok(_) => Ok(existing_path(app, &person).await?),
        Err(clash @ AppError::Store(StoreError::Conflict)) => {
            let path = existing_path(app, &person).await?;
            path.map(Some).ok_or(clash)
        }
        Err(error) => Err(error),
    }
}

async fn existing_path(app: &App, person: &Person) -> Result<Option<String>, StoreError> {
    let stored = app.store.interviews_of(&Address::from(person)).await?.pop();
    Ok(stored.map(|it| path(&it.state.id, &it.head)))
}

async fn begin(
    work: &mut UnitOfWork<'_>,
    current: &Current,
    person: &Person,
    arriving: &Arriving,
) -> Result<()> {
    let mut interview = open_as(work, current, opening(current, person)).await?;
    interview.prefer(Some(arriving.language))?;
    for field in current.form.fields().filter(|it| it.from_link) {
        let mut parameters = arriving.parameters.iter();
        let words = parameters.find(|(name, _)| *name == field.name);
        let given = words.and_then(|(_, it)| give_in_words(&mut interview, field, it, Giver::Link));
        // A faulty parameter is no fault of the visitor's, so the form starts without it if it can.
        if given.is_none() && field.must_be_given() {
            return refuse(RequestRefusal::UnusableAnswer(field.label.clone()));
        }
    }
    start_on_page(work, interview).await
}
