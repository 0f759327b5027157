//! Answers that an admin gives, read from words and held to their fields' rules.

use super::people::People;
use crate::{
    app::{
        catalogue::Current,
        error::{Result, refuse},
        loaded::LoadedInterview,
        refusal::{RequestRefusal, RoundRefusal},
        respondent::{owed::give, start::opening},
        unit_of_work::UnitOfWork,
    },
    chat::{Person, Platform, PlatformError},
    form::{Field, Form, Slot},
    import::heading_key,
    plain,
    state::{AnswerRefusal, Giver, Refusal},
    value::{Kind, Reading, Value},
    wording::interview::refusal::problem,
};

/// The field that a heading names, by its name or else its label. An `Err` says why it cannot be given.
pub(super) fn field<'f>(form: &'f Form, heading: &str) -> Option<Result<&'f Field, String>> {
    let key = heading_key(heading);
    let named = form.fields().find(|it| heading_key(&it.name) == key);
    let labelled = Vec::from_iter(form.fields().filter(|it| heading_key(&it.label) == key));
    let field = named.or(labelled.first().copied())?;
    let repeats = form
        .field(&field.name)
        .is_some_and(|(group, _)| group.repeat.is_some());
    Some(match named.is_none() && labelled.len() > 1 {
        true => Err(plain!("admin-list-shared-label")),
        false if repeats || !field.can_be_given() => Err(plain!("admin-list-not-givable")),
        false => Ok(field),
    })
}

/// Reads one person's answers in the form's order, so that a rule sees the earlier ones. Gives the
/// answers, and each mistake with its field's name.
pub(super) async fn read<'f>(
    work: &UnitOfWork<'_>,
    current: &'f Current,
    cells: &[(&Field, &str)],
    people: &mut People<'_>,
) -> Result<(Vec<(Slot, Value)>, Vec<(&'f str, String)>), PlatformError> {
    let mut trial = LoadedInterview::open(current, opening(current, &Person::guest("")), work.now);
    let (mut answers, mut mistakes) = (Vec::new(), Vec::new());
    for field in current.form.fields() {
        let cell = cells
            .iter()
            .find(|(own, words)| own.name == field.name && !words.is_empty());
        let value = match cell.map(|(_, words)| *words) {
            None if field.must_be_given() => Err(plain!("admin-list-blank")),
            None => continue,
            Some(words) if matches!(field.kind, Kind::Person) => {
                people.answer(work.app, field, words).await?
            }
            Some(words) => match field.kind.read(words, current.form.context(work.now)) {
                Reading::Sure { value, .. } => Ok(value),
                Reading::Unsure { .. } => Err(plain!("admin-list-unclear")),
                Reading::Unreadable(why) => Err(problem(&field.kind, &why)),
            },
        };
        let given = value.and_then(|value| {
            let answer = [(Slot::single(&field.name), value)];
            give(&mut trial, &answer, &Giver::Operator)
                .map(|_| answer)
                .map_err(|it| why_refused(field, it))
        });
        match given {
            Ok(answer) => answers.extend(answer),
            Err(why) => mistakes.push((field.name.as_str(), why)),
        }
    }
    Ok((answers, mistakes))
}

pub fn why_refused(field: &Field, refusal: RequestRefusal) -> String {
    match refusal {
        RequestRefusal::Step(
            Refusal::Invalid(why) | Refusal::Breaks(AnswerRefusal::Value(why)),
            _,
        ) => problem(&field.kind, &why),
        RequestRefusal::Step(Refusal::Breaks(AnswerRefusal::Rule { message, .. }), _) => message,
        _ => plain!("admin-list-not-givable"),
    }
}

/// Reads `full_name=Maya Okafor; manager=@tom`.
pub(super) async fn typed(
    work: &UnitOfWork<'_>,
    current: &Current,
    text: &str,
    platform: &dyn Platform,
) -> Result<Vec<(Slot, Value)>> {
    let (mut cells, mut mistakes) = (Vec::<(&Field, &str)>::new(), Vec::new());
    for pair in text
        .split(';')
        .map(str::trim)
        .filter(|pair| !pair.is_empty())
    {
        let (name, words) = pair.split_once('=').unwrap_or((pair, ""));
        match field(&current.form, name).filter(|_| pair.contains('=')) {
            Some(Ok(field)) if cells.iter().any(|(it, _)| it.name == field.name) => {
                mistakes.push((name, plain!("admin-list-repeated")))
            }
            Some(Ok(field)) => cells.push((field, words.trim())),
            Some(Err(why)) => mistakes.push((name, why)),
            None => mistakes.push((name, plain!("admin-list-no-field"))),
        }
    }
    let (answers, more) = read(work, current, &cells, &mut People::on(Some(platform))).await?;
    mistakes.extend(more);
    match mistakes.is_empty() {
        true => Ok(answers),
        false => refuse(
            RoundRefusal::Mistakes(
                mistakes
                    .iter()
                    .map(|(name, why)| format!("{name}: {why}"))
                    .collect(),
            )
            .into(),
        ),
    }
}
