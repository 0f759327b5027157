//! Files that people send, fetched at once because their links expire.

use sha2::{Digest, Sha256};

use crate::{
    app::{
        caller::Caller,
        error::{Result, refuse},
        limits,
        loaded::{LoadedInterview, files_of},
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::{Outgoing, PlatformError, Upload},
    interview::{Received, upload_limit},
    say,
    state::DialogueEvent,
    text::decode,
    value::{FileRef, Value},
};

pub async fn download(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    interview: &mut LoadedInterview,
    uploads: Vec<Upload>,
) -> Vec<Received> {
    let Some(limit) = upload_limit(interview) else {
        let unwanted = |upload: Upload| Received::Unwanted(upload.name);
        return uploads.into_iter().map(unwanted).collect();
    };
    let (mut received, mut left_out) = (Vec::new(), Vec::new());
    let mut room = limits::BYTES_IN_A_MESSAGE;
    for upload in uploads {
        let is_full = upload.size > room || interview.downloads.len() == limits::FILES_IN_A_MESSAGE;
        if is_full && upload.size <= limit {
            left_out.push(upload.name);
            continue;
        }
        received.push(match caller.download(&upload, limit).await {
            Ok(bytes) => {
                let file = FileRef {
                    name: upload.name,
                    size: bytes.len() as u64,
                    sha256: hex::encode(Sha256::digest(&bytes)),
                };
                room = room.saturating_sub(file.size);
                interview.downloads.push((file.clone(), bytes));
                Received::File(file)
            }
            Err(PlatformError::TooLarge) => Received::TooLarge(upload.name),
            Err(_) => Received::Lost(upload.name),
        });
    }
    if !left_out.is_empty() {
        let (count, names) = (left_out.len(), left_out.join(", "));
        work.notify(interview, None, |_, _| {
            Outgoing::new(say!("notice-too-many-files", count = count, names = names))
        });
    }
    received
}

/// Moves a long paste, which the platform has made into a file, back into the message's text.
pub async fn read_paste(caller: &Caller, text: &mut String, files: &mut Vec<Upload>) -> Result<()> {
    let is_paste = |upload| caller.platform.is_pasted_text(upload);
    let Some(index) = files.iter().position(is_paste) else {
        return Ok(());
    };
    let most_bytes = (limits::MESSAGE_LENGTH * char::MAX.len_utf8()) as u64;
    let bytes = match caller.download(&files[index], most_bytes).await {
        Ok(bytes) => bytes,
        Err(PlatformError::TooLarge) => return refuse(RequestRefusal::TooLong),
        Err(_) => return refuse(RequestRefusal::PasteLost),
    };
    if let Ok(pasted) = decode(&bytes) {
        files.remove(index);
        if !text.is_empty() {
            text.push('\n');
        }
        text.push_str(&pasted);
    }
    match text.chars().count() > limits::MESSAGE_LENGTH {
        true => refuse(RequestRefusal::TooLong),
        false => Ok(()),
    }
}

/// Version 0.1.0 kept no bytes for a file on offer, so such an offer cannot be taken.
pub async fn withdraw_lost_offers(
    work: &mut UnitOfWork<'_>,
    interview: &mut LoadedInterview,
) -> Result<()> {
    let has_offers = !interview.earlier_offered_files.is_empty();
    let Some(head) = interview.head.as_ref().filter(|_| has_offers).cloned() else {
        return Ok(());
    };
    for (slot, offer) in interview.state().conversation.offers.clone() {
        let answer = interview.state().answers.values.get(&slot);
        let answered = answer.map(Value::files).unwrap_or_default().to_vec();
        let files: Vec<&FileRef> = files_of(&offer).collect();
        for file in files {
            if !answered.contains(file)
                && interview.earlier_offered_files.contains(file)
                && !work.app.store.has_file(&head, file).await?
            {
                interview.note(DialogueEvent::Declined { slot });
                work.notify(interview, None, |_, _| {
                    Outgoing::new(say!("notice-offer-lost", name = &file.name))
                });
                break;
            }
        }
    }
    Ok(())
}
