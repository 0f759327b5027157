//! Which language a person is spoken to in, outside any one interview.

use super::{App, error::unless_damaged, loaded::LoadedInterview, unit_of_work::UnitOfWork};
use crate::{chat::Action, store::Address, text::Language};

/// The language of the person's active or newest interview, or else `preferred` if some form speaks
/// it. Where the forms speak one language, that is the answer and nothing is read.
pub async fn of_person(
    work: &UnitOfWork<'_>,
    person: &Address,
    preferred: Option<Language>,
) -> Language {
    let forms = work.app.catalogue.offered();
    let listed = || forms.iter().flat_map(|it| &it.form.languages).copied();
    let fallback = match forms.first().map(|it| it.form.spoken_language()) {
        Some(first) if forms.iter().all(|it| it.form.spoken_language() == first) => first,
        _ => Language::ENGLISH,
    };
    if listed().all(|it| it == fallback) {
        return fallback;
    }
    // A reply in the wrong language is better than none, so a failed read is passed over.
    let active = work.app.store.contact(person).await.ok();
    let active = active.and_then(|contact| contact.active);
    let interviews = work.load_all(person).await.unwrap_or_default();
    let chosen = interviews.iter().filter(|it| it.state().language.is_some());
    match chosen.min_by_key(|it| Some(it.id()) != active) {
        Some(interview) => interview.spoken_language(),
        None => preferred
            .filter(|it| it.is_built_in() && listed().any(|listed| listed == *it))
            .unwrap_or(fallback),
    }
}

/// The language of the message that a button is on.
pub async fn language_of_button(app: &App, action: &Action) -> Language {
    let (id, language): (_, fn(&LoadedInterview) -> Language) = match action {
        Action::Reply(id, ..) | Action::Manage(id, _) | Action::Answer(id, _) => {
            (id, LoadedInterview::spoken_language)
        }
        Action::Review(id, ..) | Action::Tool(id, ..) | Action::Step(id, ..) => {
            (id, |it| it.form().spoken_language())
        }
        _ => return Language::ENGLISH,
    };
    match unless_damaged(UnitOfWork::new(app).load(id).await) {
        Ok(Some(Some(interview))) => language(&interview),
        _ => Language::ENGLISH,
    }
}
