//! Carrying the last submission's answers over. What is shown and what is stored both come from here.

use crate::{
    form::Slot,
    plain,
    state::{Command, DialogueEvent, Evidence, Interview, Origin},
};

/// Whatever the form no longer takes is left to be asked, and an answer already there stays.
pub fn carry_over(interview: &mut Interview) {
    // No message gave these values, so an edit of one must not read them again.
    let evidence = Evidence {
        source: Origin::Tapped,
        quote: plain!("interview-as-last-time"),
        message: None,
    };
    let state = interview.state();
    let Some(previous) = state.conversation.previous.clone() else {
        return;
    };
    let is_open = |slot: &Slot| {
        !state.answers.values.contains_key(slot) && !state.answers.skipped.contains(slot)
    };
    let closes = previous
        .closed
        .into_iter()
        .map(|group| Command::CloseEntries { group });
    let answers = previous
        .answers
        .into_iter()
        .filter(|(slot, _)| is_open(slot));
    let answers = answers.map(|(slot, value)| Command::Answer {
        slot,
        value,
        evidence: evidence.clone(),
    });
    let skips = previous
        .skipped
        .into_iter()
        .filter(is_open)
        .map(|slot| Command::Skip { slot });
    let mut commands: Vec<Command> = closes.chain(answers).chain(skips).collect();
    // One answer can be what makes an earlier one apply, so those refused are tried again.
    let mut left = usize::MAX;
    while commands.len() < left {
        left = commands.len();
        commands.retain(|it| interview.execute(it.clone()).is_err());
    }
    interview.note(DialogueEvent::PreviousTaken);
}
