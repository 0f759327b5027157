//! The person's own words behind each answer, shown to one reviewer.

use std::collections::HashMap;

use super::{
    review_post::{Audience, failures, shown},
    source_messages::SourceMessages,
    work::{Answer, Caller, Case, Result, Work},
};
use crate::{
    chat::Outgoing,
    state::TranscriptEvent,
    value::FileRef,
    wording::review::{self, evidence},
};

/// The files of one reply are held in memory together, and may each take a message.
const MAX_FILES: usize = 25;
const MAX_BYTES: u64 = 100 << 20;

impl Work<'_> {
    pub(super) async fn evidence(
        &mut self,
        caller: &Caller,
        mut case: Case,
        audience: Audience,
    ) -> Answer {
        let (form, state) = (case.interview.form(), case.state());
        let sources = SourceMessages::of(form, &self.history(&case).await?);
        let mut message = Outgoing::new(evidence::heading(form, state));
        let mut quoted_under = HashMap::new();
        let mut has_private = false;
        let answers = state.submission.iter().flat_map(|it| &it.answers);
        for answer in answers.filter(|it| audience.may_know_of(form, &it.slot)) {
            let name = review::field_name(form, &answer.slot);
            has_private |= !Audience::Channel.may_read(form, &answer.slot);
            if !audience.may_read(form, &answer.slot) {
                message.text.line(evidence::masked(&name, answer));
                continue;
            }
            let value = shown(form, answer, audience);
            message.text.line(evidence::answer(&name, &value, answer));
            if let Some(source) = sources.around(answer, audience) {
                has_private |= source.is_private;
                let first = quoted_under.entry(source.text).or_insert(&answer.slot);
                message.text.line(match **first == answer.slot {
                    true => evidence::whole_message(source.text),
                    false => evidence::same_message_as(&review::field_name(form, first)),
                });
            }
            for file in answer.value.files() {
                self.attach(caller, &case, file, &mut message).await?;
            }
        }
        let failed = failures(form, state, audience);
        has_private |= failed != failures(form, state, Audience::Channel);
        message.text.paragraph(failed);
        let is_revealing = audience == Audience::Trusted;
        if has_private {
            message.text.paragraph(evidence::private_note(is_revealing));
        }
        if has_private && is_revealing {
            let to = caller.person.clone();
            case.interview.note(TranscriptEvent::Revealed { to });
            self.save(case);
        }
        Ok(Some(message))
    }

    /// Attaches the file, or says why it is not there.
    async fn attach(
        &self,
        caller: &Caller,
        case: &Case,
        file: &FileRef,
        message: &mut Outgoing,
    ) -> Result<()> {
        let Some(tip) = &case.tip else { return Ok(()) };
        let attached: u64 = message.files.iter().map(|it| it.bytes.len() as u64).sum();
        let fits = caller.reply.is_some()
            && file.size <= self.platform.max_attachment()
            && attached + file.size <= MAX_BYTES
            && message.files.len() < MAX_FILES;
        match self.app.store.read_file(tip, file).await? {
            None => message.text.line(evidence::file_missing(file)),
            Some(bytes) if fits => *message = std::mem::take(message).file(&file.name, bytes),
            Some(_) => {
                let form = case.interview.form();
                message.text.line(evidence::file_not_attached(form, file));
            }
        }
        Ok(())
    }
}
