//! Known answers in the shape that exports give them, held to their fields' rules.

use serde_json::{Map, Value as Json};

use super::{FieldRefusal, Result};
use crate::{
    app::{
        App,
        access::membership::look_up,
        caller::person_at,
        catalogue::Current,
        loaded::LoadedInterview,
        respondent::{owed::give, people::may_be_named, start::opening},
        rounds::why_refused,
    },
    chat::{Network, Person, UserId},
    form::{Field, Slot},
    plain,
    state::Giver,
    store::Address,
    text::Language,
    value::{Kind, Value},
    wording::interview::refusal::problem,
};

const LONGEST_ID: usize = 32;

/// Reads them in the form's order, so that a rule sees the earlier ones. A null is not given.
pub async fn read(
    app: &App,
    current: &Current,
    given: &Map<String, Json>,
    mistakes: &mut Vec<FieldRefusal>,
) -> Result<Vec<(Slot, Value)>> {
    let form = &current.form;
    for name in given.keys().filter(|it| form.field(it).is_none()) {
        let mut groups = form.groups.iter();
        let why = match groups.any(|it| it.name == *name && it.repeat.is_some()) {
            true => plain!("admin-list-not-givable"),
            false => plain!("admin-api-no-field"),
        };
        mistakes.push(FieldRefusal::new(name, why));
    }
    let mut trial = LoadedInterview::open(current, opening(current, &Person::guest("")), app.now());
    let mut answers = Vec::new();
    for group in &form.groups {
        for field in &group.fields {
            let value = match given.get(&field.name).filter(|it| !it.is_null()) {
                None if field.must_be_given() => Err(plain!("admin-api-must-be-given")),
                None => continue,
                Some(_) if group.repeat.is_some() || !field.can_be_given() => {
                    Err(plain!("admin-list-not-givable"))
                }
                Some(json) => value_of(app, field, json).await?,
            };
            let answer = value.and_then(|value| {
                let answer = [(Slot::single(&field.name), value)];
                let tried = give(&mut trial, &answer, &Giver::Api);
                tried.map(|_| answer).map_err(|it| why_refused(field, it))
            });
            match answer {
                Ok(answer) => answers.extend(answer),
                Err(why) => mistakes.push(FieldRefusal::new(&field.name, why)),
            }
        }
    }
    Ok(answers)
}

async fn value_of(app: &App, field: &Field, json: &Json) -> Result<Result<Value, String>> {
    if field.kind != Kind::Person {
        let value = field.kind.read_json(json);
        return Ok(value.map_err(|why| problem(&field.kind, &why)));
    }
    let network = json["platform"].as_str().and_then(|it| it.parse().ok());
    let Some((network, id)) = network.zip(json["id"].as_str()) else {
        return Ok(Err(plain!("admin-api-not-a-member")));
    };
    Ok(match member(app, network, id).await? {
        Ok((person, _)) if !may_be_named(app, field, &person).await? => {
            Err(plain!("admin-list-not-among"))
        }
        found => found.map(|(person, _)| Value::Person((&person).into())),
    })
}

/// With their name and language as the platform has them, or else why there is nobody.
pub async fn member(
    app: &App,
    network: Network,
    id: &str,
) -> Result<Result<(Person, Option<Language>), String>> {
    if !app.web.chat.contains(&network) {
        return Ok(Err(plain!("admin-api-no-platform")));
    }
    let user = UserId(id.to_owned());
    let address = Address { network, user };
    let is_an_id =
        (1..=LONGEST_ID).contains(&id.len()) && id.bytes().all(|it| it.is_ascii_alphanumeric());
    let member = match is_an_id {
        true => look_up(app, &address).await?,
        false => None,
    };
    let found = member.map(|it| (person_at(&address, it.name), it.language));
    Ok(found.ok_or_else(|| plain!("admin-api-not-a-member")))
}
