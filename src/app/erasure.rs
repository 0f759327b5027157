//! Erasing interviews, as a person, an admin or retention asks.

use jiff::Timestamp;

use super::{
    App,
    access::guests::guests_of,
    caller::{Caller, person_at},
    catalogue::kept_until,
    effects::post_job,
    error::{AppError, unless_damaged},
    process::erase_name,
    unit_of_work::UnitOfWork,
};
use crate::{
    chat::Outgoing,
    state::Purpose,
    store::{Actor, Address, Erasable, Job, JournalEntry, Lane, StoreError},
    text::Language,
    wording::{keep::Kept, review},
};

/// Whether the record must still be kept, by the version in force when it was submitted. The
/// version that it began with holds if that promised longer.
pub async fn kept(app: &App, it: &Erasable, now: Timestamp) -> Result<Option<Kept>, StoreError> {
    let Some(submitted_at) = it
        .submitted_at
        .filter(|_| it.opening.purpose == Purpose::Live)
    else {
        return Ok(None);
    };
    let (catalogue, current) = (&app.catalogue, app.catalogue.get(&it.opening.form));
    let mut until = None;
    if let Some(current) = current
        .as_ref()
        .filter(|own| own.version > it.opening.version)
    {
        let tenures = catalogue.tenures(&app.store, current).await?;
        if let Some(then) = tenures.iter().find(|it| it.during.contains(&submitted_at))
            && then.version > it.opening.version
        {
            let in_force = unless_damaged(app.store.form(&current.form.id, then.version).await)?;
            until = in_force.and_then(|form| kept_until(&form, submitted_at));
        }
    }
    let form = unless_damaged(catalogue.pinned(&app.store, &it.opening).await)?;
    Ok(form.or(current.map(|it| it.form)).and_then(|form| {
        let (id, until) = (it.id.clone(), until.max(kept_until(&form, submitted_at))?);
        (now < until).then_some(Kept { id, form, until })
    }))
}

pub async fn kept_of(work: &UnitOfWork<'_>, person: &Address) -> Result<Vec<Kept>, AppError> {
    let mut all = Vec::new();
    for interview in erasable_of(work.app, person).await? {
        all.extend(kept(work.app, &interview, work.now).await?);
    }
    Ok(all)
}

/// Gives the interviews as they were. Another's request only loses this person's name.
pub async fn erase_person(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    person: Address,
    spared: &[Kept],
) -> Result<Vec<Erasable>, AppError> {
    let store = &work.app.store;
    let mut interviews = erasable_of(work.app, &person).await?;
    interviews.retain(|it| spared.iter().all(|kept| kept.id != it.id));
    let by = Actor::from(&store.nameless(&caller.person));
    for interview in &interviews {
        erase(work, interview, by.clone())?;
    }
    for id in store.requests_naming(&person).await? {
        let is_own = interviews.iter().any(|it| it.id == id);
        if let Some(request) = unless_damaged(work.load(&id).await)?
            .flatten()
            .filter(|_| !is_own)
        {
            erase_name(work, request, person_at(&person, String::new()));
        }
    }
    work.change.forget = Some(person);
    Ok(interviews)
}

/// With those that the person answered on the web before they were a member.
pub async fn erasable_of(app: &App, person: &Address) -> Result<Vec<Erasable>, AppError> {
    let mut interviews = app.store.erasable_of(person).await?;
    for guest in guests_of(app, person).await? {
        interviews.extend(app.store.erasable_of(&guest).await?);
    }
    Ok(interviews)
}

/// Each platform's worker takes down its own copies: the posts where the interview was reviewed,
/// and any export or step's DM on the person's own platform.
pub fn erase(work: &mut UnitOfWork<'_>, interview: &Erasable, by: Actor) -> Result<(), StoreError> {
    let Erasable { id, opening, .. } = interview;
    let is_this = |entry: &JournalEntry| matches!(entry, JournalEntry::Erased { interview, .. } if interview == id);
    if work.change.entries.iter().any(is_this) {
        return Ok(());
    }
    for part in &interview.parts {
        erase(work, part, by.clone())?;
    }
    let remains = work.app.store.seal_erasure(interview, work.now)?;
    let (home, reviewed_on) = (opening.person.platform, interview.reviewed_on);
    if home != reviewed_on {
        work.queue(Lane::Review(home, id.clone()), None, Job::Unpost);
    }
    if reviewed_on.capabilities().review_posts {
        let lane = Lane::Review(reviewed_on, id.clone());
        work.queue(lane.clone(), None, Job::Unpost);
        if interview.submitted_at.is_some() && opening.purpose == Purpose::Live {
            let current = work.app.catalogue.get(&opening.form);
            let language = current.as_ref().map(|it| it.form.spoken_language());
            let title = current.map_or(opening.form.to_string(), |it| it.form.title.clone());
            let note = || Outgoing::new(review::erasure_note(&title, id, by == Actor::Retention));
            let note = language.unwrap_or(Language::ENGLISH).speak(note);
            let job = post_job(&opening.form, note, None, false);
            work.queue(lane, Some(id.clone()), job);
        }
    }
    work.change.appends.push(remains);
    let interview = id.clone();
    work.change
        .entries
        .push(JournalEntry::Erased { interview, by });
    Ok(())
}

/// Clears what an erasure leaves in the write-ahead log. Housekeeping makes up for a failure.
pub async fn scrub(app: &App) {
    if let Err(error) = app.store.forget_logins().await {
        tracing::warn!("{error}");
    }
    if !matches!(app.store.scrub().await, Ok(true)) {
        tracing::warn!("the write-ahead log is in use, and will be emptied later");
    }
}
