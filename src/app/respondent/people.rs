//! Finding whom the person means, when a question asks for somebody.

use crate::{
    app::{
        App,
        access::membership::look_up,
        caller::{Caller, no_roles, person_at},
        catalogue::members_on,
        error::Result,
        loaded::LoadedInterview,
        unit_of_work::UnitOfWork,
    },
    chat::{Person, PlatformError, RoleId, UserId},
    form::Field,
    interview::{Input, person_wanted},
    store::Address,
};

/// Longer words are no name or address.
const LONGEST_NAME: usize = 120;
const MAX_MENTIONS: usize = 10;

/// The members that the input may name, as far as the field's `among` allows. Somebody with no
/// directory of their own, as on the web, names people where the form is reviewed.
pub async fn meant_by(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    interview: &LoadedInterview,
    input: &Input,
) -> Result<Vec<Person>> {
    let Some(field) = person_wanted(interview) else {
        return Ok(Vec::new());
    };
    let platform = match caller.platform.directory() {
        Some(_) => caller.platform.clone(),
        None => work.app.platforms.get(interview.reviewed_on)?,
    };
    let network = platform.network();
    let (ids, typed): (Vec<UserId>, _) = match input {
        Input::Press { text: Some(id), .. } => (vec![UserId(id.clone())], None),
        Input::Message { text, .. } if caller.mentions.is_empty() => {
            (Vec::new(), Some(text.trim()))
        }
        Input::Message { .. } => (
            caller.mentions.iter().map(|it| it.id.clone()).collect(),
            None,
        ),
        _ => return Ok(Vec::new()),
    };
    let typed = typed.filter(|it| (1..=LONGEST_NAME).contains(&it.chars().count()));
    let Some(directory) = platform.directory() else {
        // In a trial, whoever is named is taken to exist.
        let named = |name: &str| Person {
            platform: network,
            id: UserId(name.to_lowercase()),
            name: name.to_owned(),
        };
        return Ok(Vec::from_iter(typed.map(named)));
    };
    let mut people = match typed {
        Some(name) => directory.find_people(name.trim_start_matches('@')).await?,
        None => Vec::new(),
    };
    for user in ids.into_iter().take(MAX_MENTIONS) {
        let address = Address { network, user };
        let member = look_up(work.app, &address).await?;
        people.extend(member.map(|member| person_at(&address, member.name)));
    }
    // A stranger must not be able to list the members, so has to know the whole name or address.
    if !caller.network().capabilities().members {
        let is_named = |it: &Person| {
            typed.is_some_and(|words| {
                words.find('@').is_some_and(|at| at > 0)
                    || words.to_lowercase() == it.name.to_lowercase()
            })
        };
        people.retain(is_named);
        people.truncate(usize::from(people.len() == 1));
    }
    let mut allowed = Vec::new();
    for person in people {
        if may_be_named(work.app, field, &person).await? {
            allowed.push(person);
        }
    }
    Ok(allowed)
}

/// Whether the field's `among` allows this person.
pub async fn may_be_named(
    app: &App,
    field: &Field,
    person: &Person,
) -> Result<bool, PlatformError> {
    let Some(among) = &field.among else {
        return Ok(true);
    };
    let platform = app.platforms.get(person.platform)?;
    let directory = platform.directory().ok_or_else(no_roles)?;
    let member = look_up(app, &Address::from(person))
        .await?
        .unwrap_or_default();
    for role in members_on(among, person.platform) {
        if directory
            .holds_role(&person.id, &member, &RoleId(role.clone()))
            .await?
        {
            return Ok(true);
        }
    }
    Ok(false)
}
