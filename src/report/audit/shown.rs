//! A log as people are shown it: those who took steps have their names, and on an anonymous form
//! the reference stands for the person.

use regex::Regex;
use serde_json::{Value, json};

use crate::{
    chat::{InterviewId, Person},
    form::FormId,
    report::record::stand_in,
    state::{Event, Process, Purpose, RecordEvent, TranscriptEvent},
    store::{Store, StoreError, Trail},
};

pub async fn shown_trail(
    store: &Store,
    id: &InterviewId,
) -> Result<Option<Trail<Event>>, StoreError> {
    let Some(mut trail) = store.trail(id).await? else {
        return Ok(None);
    };
    let first = trail.events.first().map(|it| &it.event);
    let Some(Event::Record(RecordEvent::Opened(opening))) = first else {
        return Ok(Some(trail));
    };
    // The log is shown even if the row is damaged, or is from before the latest migration.
    let state = store.interview(id).await.ok().flatten().map(|it| it.state);
    let opening = state.as_ref().map_or(opening, |it| &it.opening).clone();
    if let Some(state) = &state {
        add_names(&mut trail, &state.process);
    }
    if opening.purpose != Purpose::Step
        && is_anonymous(store, &opening.form, opening.version).await?
    {
        hide(&mut trail, &opening.person, id);
    }
    Ok(Some(trail))
}

/// By this version or the latest. A version that cannot be read may have promised it.
async fn is_anonymous(store: &Store, form: &FormId, version: u32) -> Result<bool, StoreError> {
    let latest = store
        .known_forms()
        .await?
        .into_iter()
        .find(|(id, _)| id == form);
    for version in [version, latest.map_or(version, |(_, latest)| latest)] {
        match store.form(form, version).await {
            Ok(form) if !form.anonymous => {}
            Err(error) if error.is_outage() => return Err(error),
            _ => return Ok(true),
        }
    }
    Ok(false)
}

fn add_names(trail: &mut Trail<Event>, process: &Process) {
    if !process.names.is_empty() {
        replace_people(trail, &|person| process.named(&person));
    }
}

fn hide(trail: &mut Trail<Event>, person: &Person, id: &InterviewId) {
    let mut names = vec![person.name.clone()];
    for logged in &mut trail.events {
        match &mut logged.event {
            Event::Record(RecordEvent::Opened(opening)) => names.push(opening.person.name.clone()),
            Event::Record(RecordEvent::Named { name }) => {
                names.push(std::mem::replace(name, id.to_string()));
            }
            _ => {}
        }
    }
    // A greeting has the whole name, or its first word.
    let first_words = names.iter().filter_map(|it| it.split_whitespace().next());
    let all = names
        .iter()
        .map(String::as_str)
        .chain(first_words)
        .chain([person.id.0.as_str()]);
    let patterns = Vec::from_iter(all.filter(|it| !it.is_empty()).map(regex::escape));
    let pattern = Regex::new(&format!(
        r"\b{{start-half}}(?:{})\b{{end-half}}",
        patterns.join("|")
    ));
    for logged in &mut trail.events {
        if let Event::Transcript(TranscriptEvent::Said { text, .. }) = &mut logged.event {
            *text = match &pattern {
                Ok(pattern) => pattern
                    .replace_all(text, regex::NoExpand(&id.0))
                    .into_owned(),
                Err(_) => String::new(),
            };
        }
    }
    replace_people(trail, &|other| match (other.platform, &other.id)
        == (person.platform, &person.id)
    {
        true => stand_in(person, id),
        false => other,
    });
}

/// Goes by the stored shape, so that no event that names somebody can be overlooked.
fn replace_people(trail: &mut Trail<Event>, replace: &dyn Fn(Person) -> Person) {
    fn visit(json: &mut Value, replace: &dyn Fn(Person) -> Person) {
        match json {
            Value::Object(object) if object.contains_key("platform") => {
                if let Ok(person) = serde_json::from_value(json.clone()) {
                    *json = json!(replace(person));
                }
            }
            Value::Object(object) => object.values_mut().for_each(|it| visit(it, replace)),
            Value::Array(items) => items.iter_mut().for_each(|it| visit(it, replace)),
            _ => {}
        }
    }
    for logged in &mut trail.events {
        let mut json = json!(logged.event);
        visit(&mut json, replace);
        logged.event = serde_json::from_value(json).expect("a person replaces a person");
    }
}
