//! Trying a form in the terminal, where no rule of access applies.

use super::start::{opening, start};
use crate::{
    app::{
        App, access::eligibility::take_underway, caller::Caller, catalogue::Current,
        error::AppError, loaded::LoadedInterview, process::ask_again, unit_of_work::UnitOfWork,
    },
    chat::Person,
    state::{Command, Interview, QualificationState},
    store::Lane,
    text::Language,
};

/// Gives the lanes that now have work.
pub async fn start_trial(
    app: &App,
    person: &Person,
    form: &Current,
    language: Option<Language>,
) -> Result<Vec<Lane>, AppError> {
    let platform = app.platforms.get(person.platform)?;
    let channel = platform.open_dm(&person.id).await?;
    let caller = Caller::unprompted(person.clone(), platform, channel);
    let mut work = UnitOfWork::new(app);
    let mut interviews = work.load_all(&caller.address()).await?;
    let mut underway = take_underway(&mut interviews, &form.form);
    let unfinished = interviews
        .iter()
        .find(|it| it.is_of(&form.form.id) && it.state().awaits_steps(it.form()));
    if let Some(request) = unfinished
        .filter(|_| underway.is_none())
        .map(LoadedInterview::id)
    {
        let is_its_step = |it: &LoadedInterview| {
            let part_of = it.state().process.part_of.as_ref();
            it.status().is_open() && part_of.is_some_and(|(id, _)| *id == request)
        };
        underway = interviews.into_iter().find(is_its_step);
        if underway.is_none() {
            let asked = ask_again(&mut work, &request).await;
            return work.commit_after(asked).await;
        }
    }
    let mut interview =
        underway.unwrap_or_else(|| LoadedInterview::open(form, opening(form, person), work.now));
    let started = async {
        if let Some(language) = language {
            interview.execute(Command::SetLanguage(language))?;
        }
        start(&mut work, &caller, interview).await
    };
    let started = started.await;
    work.commit_after(started.map(drop)).await
}

/// The interview that the person's messages go to, while its next step is theirs, as every step
/// is in a trial.
pub async fn active_interview(app: &App, person: &Person) -> Result<Option<Interview>, AppError> {
    let active = app.store.active(&person.into()).await?;
    let waits =
        |it: &QualificationState| it.status.is_open() || it.process.open_steps().next().is_some();
    let Some((_, stored)) = active.filter(|(_, it)| waits(&it.state)) else {
        return Ok(None);
    };
    let interview = UnitOfWork::new(app).resume(stored).await?;
    Ok(Some(Interview::clone(&interview)))
}
