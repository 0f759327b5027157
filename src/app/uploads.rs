//! Files that people send, fetched at once because their links expire.

use sha2::{Digest, Sha256};

use super::{
    limits,
    work::{Case, Result, Work, refuse},
};
use crate::{
    chat::{Outgoing, PlatformError, Upload},
    interview::{Received, upload_limit},
    state::{DialogueEvent, Offer, QualificationState},
    store::Append,
    value::{FileRef, Value},
    wording::notice,
};

impl Work<'_> {
    pub(super) async fn download(&mut self, case: &mut Case, uploads: &[Upload]) -> Vec<Received> {
        let Some(limit) = upload_limit(&case.interview) else {
            let unwanted = |upload: &Upload| Received::Unwanted(upload.name.clone());
            return uploads.iter().map(unwanted).collect();
        };
        let (mut received, mut left_out) = (Vec::new(), Vec::new());
        let mut room = limits::BYTES_IN_A_MESSAGE;
        for upload in uploads {
            let name = upload.name.clone();
            let fetched = if upload.size > limit {
                Err(PlatformError::TooLarge)
            } else if upload.size > room || case.files.len() == limits::FILES_IN_A_MESSAGE {
                left_out.push(name);
                continue;
            } else {
                self.platform.download(upload, limit).await
            };
            received.push(match fetched {
                Ok(bytes) => {
                    let file = FileRef {
                        name,
                        size: bytes.len() as u64,
                        sha256: hex::encode(Sha256::digest(&bytes)),
                    };
                    room = room.saturating_sub(file.size);
                    case.files.push((file.clone(), bytes));
                    Received::File(file)
                }
                Err(PlatformError::TooLarge) => Received::TooLarge(name),
                Err(failure) => {
                    tracing::warn!(interview = %case.id(), "a download failed: {failure}");
                    Received::Lost(name)
                }
            });
        }
        if !left_out.is_empty() {
            self.notify(case, Outgoing::new(notice::too_many_files(&left_out)), None);
        }
        received
    }

    /// Moves a long paste, which the platform has made into a file, back into the message's text.
    pub(super) async fn read_pastes(
        &self,
        case: &Case,
        text: &mut String,
        uploads: &mut Vec<Upload>,
    ) -> Result<()> {
        if !case.state().status.takes_answers()
            || crate::interview::asks_for_a_file(&case.interview)
        {
            return Ok(());
        }
        let too_long = || refuse(notice::too_long(limits::MESSAGE_LENGTH));
        let Some(index) = uploads
            .iter()
            .position(|it| self.platform.is_pasted_text(it))
        else {
            return Ok(());
        };
        let most_bytes = (limits::MESSAGE_LENGTH * char::MAX.len_utf8()) as u64;
        let bytes = match self.platform.download(&uploads[index], most_bytes).await {
            Ok(bytes) => bytes,
            Err(PlatformError::TooLarge) => return too_long(),
            Err(failure) => {
                tracing::warn!(interview = %case.id(), "a download failed: {failure}");
                return refuse(notice::paste_lost());
            }
        };
        if let Ok(pasted) = String::from_utf8(bytes) {
            uploads.remove(index);
            if !text.is_empty() {
                text.push('\n');
            }
            text.push_str(pasted.trim_start_matches('\u{feff}'));
        }
        match text.chars().count() > limits::MESSAGE_LENGTH {
            true => too_long(),
            false => Ok(()),
        }
    }

    /// Version 0.1.0 kept no bytes for a file on offer, so such an offer cannot be taken.
    pub(super) async fn withdraw_lost_offers(&mut self, case: &mut Case) -> Result<()> {
        let Some(tip) = case
            .tip
            .clone()
            .filter(|_| !case.earlier_offered_files.is_empty())
        else {
            return Ok(());
        };
        for (slot, offer) in case.state().conversation.offers.clone() {
            let answer = case.state().answers.values.get(&slot);
            let answered = answer.map(Value::files).unwrap_or_default().to_vec();
            let new_files: Vec<_> = files_of(&offer)
                .filter(|it| !answered.contains(it))
                .collect();
            for file in new_files {
                if case.earlier_offered_files.contains(file)
                    && !self.app.store.has_file(&tip, file).await?
                {
                    case.interview.note(DialogueEvent::Declined { slot });
                    self.notify(case, Outgoing::new(notice::offer_lost(&file.name)), None);
                    break;
                }
            }
        }
        Ok(())
    }
}

fn files_of(offer: &Offer) -> impl Iterator<Item = &FileRef> {
    offer.candidates.iter().flat_map(Value::files)
}

pub(super) fn offered_files(state: &QualificationState) -> impl Iterator<Item = &FileRef> {
    state.conversation.offers.values().flat_map(files_of)
}

/// A file is stored if it becomes an answer, and otherwise for as long as it is on offer.
pub(super) fn store_files(case: &Case, append: &mut Append) {
    let is_offered =
        |file: &FileRef| offered_files(case.state()).any(|it| it.sha256 == file.sha256);
    for (file, bytes) in &case.files {
        if append.makes_an_answer_of(file) || is_offered(file) {
            append.attach(file, bytes);
        }
    }
    for file in &case.earlier_offered_files {
        if !is_offered(file) {
            append.decline(file);
        }
    }
}
