//! Answers as lines: the ticks for what a turn stored, and the summary of them all.

use crate::{
    chat::Text,
    form::Slot,
    interview::{
        previous::carry_over,
        report::ChangedAnswer,
        view::{InterviewView, is_settled},
    },
    plain,
    state::{Doubt, Origin, Question},
    value::Value,
    wording::{
        catalogue::fixed,
        interview::{answers::under_headings, excerpt},
    },
};

/// A tick shows this much of a long answer; the summary shows it all.
const TICK_LENGTH: usize = 120;

/// In form order. An address that the open question offers to fix is shown there, and ticked after.
pub fn ticks(view: InterviewView<'_>, changes: &[ChangedAnswer]) -> Text {
    let doubted = match &view.conversation.question {
        Some(Question::Doubt {
            slot,
            doubt: Doubt::NameInAddress { .. } | Doubt::MailDomain { .. },
        }) => Some(slot),
        _ => None,
    };
    let mut changes = Vec::from_iter(
        changes
            .iter()
            .filter(|it| doubted != Some(&it.slot) || it.old.is_some()),
    );
    changes.sort_by_key(|it| view.progress.evaluation.position_of(&it.slot));
    let mut text = Text::default();
    for (change, item) in changes
        .iter()
        .filter_map(|it| Some((it, view.item(&it.slot)?)))
    {
        let slot = item.slot;
        let new = match (&item.value, &change.converted_from) {
            (Some(value), Some(given)) if !view.is_masked(slot) => {
                item.field
                    .kind
                    .show_converted(value, given, view.context.locale)
            }
            (Some(value), _) => view.echo(slot, value),
            (None, _) => plain!("interview-skipped"),
        };
        let (field, new) = (view.title(slot), excerpt(&new, TICK_LENGTH));
        // A file that is added replaces nothing.
        let grew = |old: &Value| {
            item.value
                .as_ref()
                .is_some_and(|new| added_files(old, new).is_some())
        };
        let tick = match change.old.as_ref().filter(|old| !grew(old)) {
            Some(old) => {
                let old = excerpt(&view.echo(slot, old), TICK_LENGTH);
                plain!(
                    "interview-tick-changed",
                    field = field,
                    old = old,
                    new = new
                )
            }
            None => plain!("interview-tick", field = field, new = new),
        };
        text.line(marked(view, slot, tick));
    }
    text
}

/// The names of the further files, if the new value is the old one's files and more.
pub fn added_files(old: &Value, new: &Value) -> Option<String> {
    let added = new
        .files()
        .strip_prefix(old.files())
        .filter(|_| !old.files().is_empty())?;
    Some(Vec::from_iter(added.iter().map(|it| it.name.as_str())).join(", "))
}

pub fn summary(view: InterviewView<'_>) -> Text {
    let settled = view.progress.evaluation.items().filter(|it| is_settled(it));
    let lines = settled.map(|item| {
        let value = view.shown(item.slot);
        let line = line(
            &item.field.label,
            value.as_deref().unwrap_or(fixed("interview-skipped")),
        );
        (item.slot, marked(view, item.slot, line))
    });
    under_headings(view.form, lines)
}

/// The answers that were given when the form was started.
pub fn given(view: InterviewView<'_>) -> Text {
    let mut text = Text::default();
    for (is_fixed, heading) in [
        (true, fixed("interview-given-fixed")),
        (false, fixed("interview-given")),
    ] {
        let items = view.progress.evaluation.items();
        let items =
            items.filter(|it| it.field.fixed == is_fixed && view.state.given.contains_key(it.slot));
        let lines = items.filter_map(|it| Some(line(&view.title(it.slot), &view.shown(it.slot)?)));
        if let Some(lines) = lines.reduce(|text, line| text + "\n" + &line) {
            text.paragraph(heading);
            text.line(lines);
        }
    }
    text
}

/// Each question with the answer that Nothing has changed would leave it with.
pub fn previous(view: InterviewView<'_>) -> Text {
    let mut trial = view.interview.clone();
    carry_over(&mut trial);
    let progress = trial.state().progress(view.form, trial.now());
    let after = InterviewView::new(&trial, view.form, &progress);
    let carried = after
        .questions()
        .filter(|it| is_settled(it) && !view.state.given.contains_key(it.slot));
    let lines = carried.map(|item| {
        let (question, value) = (progress.evaluation.question(item), after.shown(item.slot));
        let value = value
            .as_deref()
            .unwrap_or(fixed("interview-skipped"))
            .replace('\n', "\n    ");
        (
            item.slot,
            plain!(
                "interview-previous-answer",
                question = question.trim_end(),
                value = value
            ),
        )
    });
    let mut text = Text::from(fixed("question-previous"));
    text.paragraph(under_headings(view.form, lines));
    text.paragraph(fixed("question-previous-still-right"));
    text
}

/// Later lines of an answer are indented, so that none passes for another answer.
pub fn line(field: &str, value: &str) -> String {
    let value = value.replace('\n', "\n    ");
    plain!("interview-answer", field = field, value = value)
}

/// Says so after an answer that a model interpreted.
fn marked(view: InterviewView<'_>, slot: &Slot, line: String) -> String {
    let evidence = view
        .state
        .evidence
        .get(slot)
        .filter(|it| it.source == Origin::Interpreted);
    match evidence.map(|it| excerpt(&it.quote, 60)) {
        Some(quote) => plain!("interview-interpreted", line = line, quote = quote),
        None => line,
    }
}
