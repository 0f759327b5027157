//! The person's own words behind each answer, shown to one reviewer.

use super::{
    clearance::Clearance,
    review_post::{Audience, shown},
    work::{Answer, Caller, Case, Work},
};
use crate::{chat::Outgoing, state::Event, value::Value, wording::review};

/// Discord's limit on one message.
const MAX_FILES: usize = 10;

impl Work<'_> {
    pub(super) async fn evidence(
        &mut self,
        caller: &Caller,
        mut case: Case,
        clearance: Clearance,
    ) -> Answer {
        let form = case.interview.form().clone();
        let audience = match clearance {
            Clearance::Reveal => Audience::Trusted,
            Clearance::Review => Audience::Channel,
        };
        let mut message = Outgoing::new(review::evidence_heading(&form, case.state()));
        let mut room = self.platform.max_attachment();
        let mut has_private = false;
        for answer in case.state().submission.iter().flat_map(|it| &it.answers) {
            let private = form
                .field(&answer.slot.field)
                .is_none_or(|(_, it)| it.is_private());
            let hidden = private && audience == Audience::Channel;
            has_private |= private;
            let name = review::field_name(&form, &answer.slot);
            let value = shown(&form, answer, audience);
            message
                .text
                .line(review::evidence_line(&name, &value, answer, hidden));
            let (Value::File(file), Some(tip), false) = (&answer.value, &case.tip, hidden) else {
                continue;
            };
            if file.size <= room && message.files.len() < MAX_FILES && caller.reply.is_some() {
                room -= file.size;
                message = message.file(&file.name, self.app.store.file(tip, file).await?);
            } else {
                message.text.line(review::file_not_attached(&form));
            }
        }
        if has_private {
            message
                .text
                .paragraph(review::private_note(audience == Audience::Trusted));
        }
        if has_private && audience == Audience::Trusted {
            let to = caller.person.clone();
            case.interview.note(Event::Revealed { to });
            self.save(case);
        }
        Ok(Some(message))
    }
}
