//! Carrying out the words that steer an interview.

use super::{
    agenda,
    message::Audience,
    reader::{Control, Reader},
    summary::{self, Target},
    turn::{Next, Turn},
    words::is_phrase,
};
use crate::{
    chat::MessageId,
    state::{Command, DialogueEvent, Outstanding, Question},
    wording::interview::{course, refusal},
};

impl Turn<'_> {
    pub fn obey(&mut self, control: Control) {
        match control {
            Control::Back => self.go_back(),
            Control::Skip => self.skip_question(),
            Control::Help => {
                if let Some(help) = self.scene().focus().and_then(|it| it.field.help.clone()) {
                    self.say(format!("{}\n", help.trim()));
                }
                self.say(course::help());
            }
            Control::Status => {
                let (done, total) = self.scene().progress();
                self.say(course::progress(&self.form.title, done, total));
                if self.question() != Some(Question::Summary) {
                    self.say(summary::answers(self.scene()));
                }
            }
            Control::Change => self.change_something(),
            Control::Submit => self.submit(),
            Control::Cancel => match self.question() {
                Some(Question::Cancel { .. }) => self.cancel(),
                _ => {
                    let interrupted = self.focus();
                    self.next = Next::Ask(Question::Cancel { interrupted });
                }
            },
            Control::Human => self.ask_for_person("", Audience::CodeOnly),
            // Answered by the caller, which knows the person's other forms.
            Control::Forms => {}
        }
    }

    pub fn cancel(&mut self) {
        if self.execute(Command::Cancel { by: None }).is_err() {
            self.say(refusal::not_followed());
        }
    }

    fn go_back(&mut self) {
        if matches!(
            self.question(),
            Some(Question::WhatToChange | Question::Cancel { .. })
        ) {
            return;
        }
        if let Some(slot) = self
            .focus()
            .filter(|slot| self.scene().offer(slot).is_some())
        {
            self.decline_offer(&slot);
        }
        if let Some((group, index)) = agenda::empty_extra_entry(self.scene()) {
            return self.remove_entry(&group, index);
        }
        match agenda::previous(self.scene()) {
            Some(slot) => self.ask_about(slot),
            None => self.say(refusal::nothing_before()),
        }
    }

    pub fn skip_question(&mut self) {
        if let Some(Question::AddAnother { group }) = self.question() {
            return self.close_entries(group);
        }
        let Some(slot) = self.focus() else {
            return self.say(refusal::nothing_to_skip());
        };
        match (self.skip(&slot), agenda::empty_extra_entry(self.scene())) {
            (Ok(()), _) => {}
            (Err(_), Some((group, index))) => {
                self.remove_entry(&group, index);
                self.close_entries(group);
            }
            (Err(why), None) => self.refuse(&slot, &why),
        }
    }

    pub fn postpone(&mut self) {
        if let Some(Question::AssignEarlyMessage {
            interrupted: Some(slot),
        }) = self.question()
        {
            self.say(course::message_postponed());
            return self.ask_about(slot);
        }
        let Some(slot) = self.focus() else {
            return self.say(refusal::not_followed());
        };
        let is_other = |gap: &Outstanding| agenda::slot_of(gap) != Some(&slot);
        if !self.scene().standing.gaps.iter().any(is_other) {
            return self.say(refusal::nothing_else_to_ask());
        }
        self.say(course::postponed(&self.scene().title(&slot)));
        self.decline_offer(&slot);
        self.log(DialogueEvent::Postponed { slot });
        self.next = Next::Onward;
    }

    pub fn close_entries(&mut self, group: String) {
        if self.execute(Command::CloseEntries { group }).is_ok() {
            self.next = Next::Onward;
        }
    }

    fn change_something(&mut self) {
        match self.question() {
            Some(Question::Doubt { slot, .. }) => self.ask_about(slot),
            _ if self.scene().progress().0 == 0 => self.say(refusal::nothing_to_change()),
            _ => self.next = Next::Ask(Question::WhatToChange),
        }
    }

    pub fn change(&mut self, target: Target) {
        match target {
            Target::Field(slot) => {
                // An offer that is still open would be shown in place of the question.
                if self
                    .scene()
                    .offer(&slot)
                    .is_some_and(|it| it.reason.interrupts())
                {
                    self.decline_offer(&slot);
                }
                self.ask_about(slot);
            }
            Target::RemoveEntry(group, index) => self.remove_entry(&group, index),
            Target::AddEntry(group) => {
                let command = Command::AddEntry {
                    group: group.clone(),
                };
                if self.execute(command).is_err() {
                    return self.say(refusal::not_followed());
                }
                let scene = self.scene();
                let added = scene
                    .group(&group)
                    .map(|it| scene.entry_count(it).saturating_sub(1));
                let entry = added.map(|index| (group, index));
                let first = scene.questions().find(|item| item.slot.entry == entry);
                match first.map(|item| item.slot.clone()) {
                    Some(slot) => self.ask_about(slot),
                    None => self.next = Next::Onward,
                }
            }
        }
    }

    /// "Add Emergency contact" and "remove the stove" work at any question.
    pub fn entry_command(&self, id: &MessageId, message: &str) -> Option<Target> {
        // There, a plain "add" joins the held message to an answer.
        let is_placing = matches!(self.question(), Some(Question::AssignEarlyMessage { .. }));
        let requested = Reader::new(self.scene(), id, message)
            .entry_request()
            .filter(|_| !is_placing);
        let mut targets = summary::targets(self.scene()).into_iter();
        let is_command = |target: &Target| !matches!(target, Target::Field(_));
        let found = targets.find(|(label, it)| {
            is_command(it) && (is_phrase(message, label) || requested.as_ref() == Some(it))
        });
        found.map(|(_, target)| target)
    }

    /// Sends only answers that the person has seen in a summary. Short of that, it skips the
    /// optional questions if nothing else is left, which brings the summary up.
    fn submit(&mut self) {
        let seen = self.scene().conversation.is_asking(&Question::Summary);
        if seen && self.execute(Command::Submit).is_ok() {
            return;
        }
        let scene = self.scene();
        let is_optional = |gap: &Outstanding| match gap {
            Outstanding::Unanswered(slot) => scene.field(slot).is_some_and(|field| !field.required),
            other => matches!(other, Outstanding::OpenGroup(_)),
        };
        let gaps = scene.standing.gaps.clone();
        if !gaps.iter().all(is_optional) {
            return self.say(refusal::not_finished(gaps.len()));
        }
        for gap in gaps {
            match gap {
                Outstanding::OpenGroup(group) => self.close_entries(group),
                Outstanding::Unanswered(slot) => {
                    if let Err(why) = self.skip(&slot) {
                        self.refuse(&slot, &why);
                    }
                }
                _ => {}
            }
        }
        self.next = Next::Onward;
    }
}
