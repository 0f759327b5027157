//! An admin erases a person's data, or one interview.

use crate::{
    app::{
        access::{is_visible_on, membership::look_up},
        caller::{Caller, person_at},
        erasure::{erase, erase_person},
        error::Result,
        language,
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::{InterviewId, Outgoing, Person, UserId},
    say,
    store::{Address, DirectoryChange, Lane},
};

pub struct Erased {
    pub person: Person,
    pub references: Vec<InterviewId>,
}

pub async fn person(work: &mut UnitOfWork<'_>, caller: &Caller, user: &UserId) -> Result<Erased> {
    let person = caller.names(user);
    let language = language::of_person(work, &person, None).await;
    let erased = erase_person(work, caller, person.clone()).await?;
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
    Ok(Erased {
        person: person_at(&person, name.unwrap_or_default()),
        references: erased.into_iter().map(|it| it.id).collect(),
    })
}

/// A reference also reaches somebody on another platform, whose form is reviewed on this one.
pub async fn interview(work: &mut UnitOfWork<'_>, by: &Caller, id: InterviewId) -> Result<Erased> {
    let found = work.app.store.erasable(&id).await?;
    let interview = found
        .filter(|it| is_visible_on(by.network(), it.opening.person.platform, it.reviewed_on))
        .ok_or(RequestRefusal::NoSuchInterview)?;
    erase(work, &interview, by.actor())?;
    let person = interview.opening.person;
    if interview.status.is_open() {
        let address = Address::from(&person);
        let language = language::of_person(work, &address, None).await;
        let notice = || Outgoing::new(say!("my-forms-one-erased", reference = &id.0));
        work.say(Lane::Dm(address), language.speak(notice), None);
    }
    let references = vec![id];
    Ok(Erased { person, references })
}
