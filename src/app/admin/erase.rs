//! An admin erases a person's data, or one interview.

use crate::{
    app::{
        access::{is_visible_on, membership::look_up, require_admin},
        caller::{Caller, person_at},
        erasure::{erase, erase_person, kept, kept_of},
        error::{Result, refuse},
        language,
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::{InterviewId, Outgoing, Person, UserId},
    say,
    store::{Address, DirectoryChange, Erasable, Lane},
};

/// Where a form is anonymous, the reply must not put the person and the reference together.
pub struct Erased {
    pub person: Option<Person>,
    pub references: Vec<Option<InterviewId>>,
    pub spares_some: bool,
}

/// What the admin has said of records that are to be kept.
#[derive(Clone, Copy)]
pub enum KeptRecords {
    Spare,
    /// As many as they were shown. If there are others by now, they are asked again.
    Erase(usize),
}

pub async fn person(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    user: &UserId,
    said: KeptRecords,
) -> Result<Erased> {
    require_admin(caller)?;
    let person = caller.names(user);
    let language = language::of_person(work, &person, None).await;
    let kept = kept_of(work, &person).await?;
    let spared = match said {
        KeptRecords::Spare => kept,
        KeptRecords::Erase(shown) if kept.is_empty() || shown == kept.len() => Vec::new(),
        KeptRecords::Erase(_) => return refuse(RequestRefusal::ToBeKept(kept, Some(user.clone()))),
    };
    let erased = erase_person(work, caller, person.clone(), &spared).await?;
    work.change.directory = Some(DirectoryChange::Remove(person.clone()));
    if erased.iter().any(|it| it.status.is_open()) {
        let notice = language.speak(|| Outgoing::new(say!("my-forms-erased-by-admin")));
        work.say(Lane::Dm(person.clone()), notice, None);
    }
    let mut names = erased.iter().map(|it| it.opening.person.name.clone());
    let mut name = names.rfind(|name| !name.is_empty());
    if name.is_none() {
        // The name is only for the reply, so a failed look-up must not hold up the erasure.
        let member = look_up(work.app, &person).await.ok().flatten();
        name = member.map(|it| it.name);
    }
    let (app, mut references) = (work.app, Vec::new());
    for it in erased {
        let is_anonymous = app.catalogue.is_anonymous(&app.store, &it.opening).await?;
        references.push((!is_anonymous).then_some(it.id));
    }
    Ok(Erased {
        person: Some(person_at(&person, name.unwrap_or_default())),
        references,
        spares_some: !spared.is_empty(),
    })
}

/// A reference also reaches somebody on another platform, whose form is reviewed on this one.
pub async fn interview(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    id: InterviewId,
    is_confirmed: bool,
) -> Result<Erased> {
    let found = work.app.store.erasable(&id).await?;
    let interview = found
        .filter(|it| is_visible_on(by.network(), it.opening.person.platform, it.reviewed_on))
        .ok_or(RequestRefusal::NoSuchInterview)?;
    let app = work.app;
    match kept(app, &interview, work.now).await? {
        Some(kept) if !by.member.admin => return refuse(RequestRefusal::KeptFromOwner(kept)),
        Some(kept) if !is_confirmed => return refuse(RequestRefusal::ToBeKept(vec![kept], None)),
        _ => {}
    }
    let is_anonymous = app
        .catalogue
        .is_anonymous(&app.store, &interview.opening)
        .await?;
    erase(work, &interview, by.actor())?;
    tell_of_erasure(work, &interview).await;
    let person = interview.opening.person;
    Ok(Erased {
        person: (!is_anonymous).then_some(person),
        references: vec![Some(id)],
        spares_some: false,
    })
}

/// Only somebody who was still answering is told.
pub async fn tell_of_erasure(work: &mut UnitOfWork<'_>, interview: &Erasable) {
    if interview.status.is_open() {
        let address = Address::from(&interview.opening.person);
        let language = language::of_person(work, &address, None).await;
        let notice = || Outgoing::new(say!("my-forms-one-erased", reference = &interview.id.0));
        work.say(Lane::Dm(address), language.speak(notice), None);
    }
}
