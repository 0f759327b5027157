//! The person's own words behind each answer, shown to one reviewer.

use super::{Review, source_messages::SourceMessages};
use crate::{
    app::{
        caller::Caller,
        error::Result,
        limits::{BYTES_IN_A_REPLY, FILES_IN_A_REPLY},
        unit_of_work::UnitOfWork,
    },
    state::{SubmittedAnswer, TranscriptEvent},
    store::Subject,
    value::FileRef,
    wording::review::answers::{Audience, failures},
};

pub struct EvidenceReport {
    pub answers: Vec<AnswerEvidence>,
    /// Some of it is private, be that revealed to this reviewer or masked.
    pub has_private: bool,
}

pub struct AnswerEvidence {
    pub answer: SubmittedAnswer,
    /// The message around the answer's quote, where that says more.
    pub whole_message: Option<String>,
    pub files: Vec<(FileRef, FileContent)>,
}

pub enum FileContent {
    Attached(Vec<u8>),
    TooLarge,
    Missing,
}

/// Logs it if private answers are revealed.
pub async fn gather(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    review: &mut Review,
) -> Result<EvidenceReport> {
    let (interview, audience) = (&review.interview, review.audience);
    let (form, state) = (interview.form(), interview.state());
    let sources = SourceMessages::of(form, &work.history(&state.id).await?);
    let mut has_private =
        failures(form, state, audience) != failures(form, state, Audience::Channel);
    let (mut answers, mut files_left, mut bytes_left) =
        (Vec::new(), FILES_IN_A_REPLY, BYTES_IN_A_REPLY);
    for answer in state.submission.iter().flat_map(|it| &it.answers) {
        if !audience.may_know_of(form, &answer.slot) {
            continue;
        }
        let may_read = audience.may_read(form, &answer.slot);
        let source = sources.around(answer, audience).filter(|_| may_read);
        has_private |= !Audience::Channel.may_read(form, &answer.slot)
            || source.as_ref().is_some_and(|it| it.is_private);
        let mut files = Vec::new();
        for file in answer.value.files() {
            let Some(head) = interview.head.as_ref().filter(|_| may_read) else {
                break;
            };
            let largest = bytes_left.min(caller.platform.max_attachment());
            let content = match work.app.store.read_file(head, file).await? {
                Some(bytes) if caller.reply.is_some() && files_left > 0 && file.size <= largest => {
                    (files_left, bytes_left) = (files_left - 1, bytes_left - file.size);
                    FileContent::Attached(bytes)
                }
                Some(_) => FileContent::TooLarge,
                None => FileContent::Missing,
            };
            files.push((file.clone(), content));
        }
        answers.push(AnswerEvidence {
            answer: answer.clone(),
            whole_message: source.map(|it| it.text.to_owned()),
            files,
        });
    }
    work.disclosed = Some(Subject::Interview(interview.id()));
    if has_private && audience == Audience::Trusted {
        let to = caller.person.clone();
        review.interview.note(TranscriptEvent::Revealed { to });
        work.save(&review.interview);
    }
    Ok(EvidenceReport {
        answers,
        has_private,
    })
}
