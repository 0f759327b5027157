//! Replies that list or show submissions.

use jiff::Timestamp;

use crate::{
    app::{
        effects::post,
        loaded::LoadedInterview,
        review::{records::Shown, remarks::ReviewerNote, search::Matches},
    },
    chat::{Outgoing, Text, Tool},
    say,
    wording::{
        catalogue::fixed,
        phrase::{self, subject_title},
        review::{
            self,
            answers::{Audience, by_group},
            set_in,
        },
        steps::{step_label, step_taker, whose_turn},
    },
};

pub fn found(found: Matches, now: Timestamp) -> Outgoing {
    if found.submissions.is_empty() {
        return Outgoing::new(fixed("admin-found-nothing"));
    }
    let mut message = Outgoing::new(say!("admin-found", number = found.submissions.len()));
    for (form, state) in &found.submissions {
        message.text.line(say!(
            "admin-found-line",
            title = subject_title(form, state, now),
            person = review::person(form, state),
            reference = &state.id.0,
            status = phrase::status(state.status),
            day = phrase::day(form, state.submitted_at.unwrap_or(state.active_at))
        ));
        message
            .buttons
            .push(post::tool_button(&state.id, None, Tool::Show));
    }
    if found.has_more {
        message.text.line(fixed("admin-found-more"));
    }
    message
}

pub fn shown(shown: Shown) -> Outgoing {
    let it = &shown.interview;
    let (form, state) = (it.form(), it.state());
    let answers: Vec<_> = state.recorded_answers().cloned().collect();
    let answers = by_group(form, &answers, Audience::Channel);
    let hash = it.head.as_ref().map(|head| head.last_hash());
    let mut text = review::post::submission(form, state, answers, &hash.unwrap_or_default());
    text.paragraph(progress(it));
    for exchange in &shown.exchanges {
        text.paragraph(say!(
            "admin-show-question",
            reviewer = &state.process.named(&exchange.by),
            question = set_in(&exchange.question)
        ));
        text.line(match &exchange.reply {
            Some(reply) => say!("admin-show-reply", reply = set_in(reply)),
            None => say!("admin-show-no-reply"),
        });
    }
    text.paragraph(notes(it, &shown.notes));
    let mut message = Outgoing::new(text);
    if shown.may_review {
        message.buttons = post::buttons(it);
    }
    if message.buttons.is_empty() {
        message
            .buttons
            .push(post::tool_button(&state.id, None, Tool::Record));
    }
    message
}

fn progress(it: &LoadedInterview) -> Text {
    let (form, state) = (it.form(), it.state());
    let mut notes = vec![phrase::status(state.status)];
    notes.extend(whose_turn(form, state, it.now()));
    let mut text = say!(
        "admin-show-status",
        notes = notes.join(", "),
        day = phrase::day(form, state.submitted_at.unwrap_or(state.active_at))
    );
    for (index, step) in state.process.steps.iter().enumerate() {
        let (name, status) = (step_label(form, index), step.status.as_str());
        text.line(match step.holder.as_ref().map(|it| step_taker(state, it)) {
            Some(person) => say!(
                "admin-show-step-of",
                step = name,
                status = status,
                person = person
            ),
            None => say!("admin-show-step", step = name, status = status),
        });
    }
    if state.process.steps.is_empty() && state.decision.is_some() {
        text.line(review::post::status(state, None));
        text.line(review::grounds(state));
    }
    text
}

pub fn notes(interview: &LoadedInterview, notes: &[ReviewerNote]) -> Text {
    let mut text = Text::default();
    for note in notes {
        let reviewer = interview.state().process.named(&note.by);
        text.line(say!(
            "note-line",
            reviewer = &reviewer,
            note = set_in(&note.text)
        ));
    }
    text
}
