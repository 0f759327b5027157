//! Files that people send, fetched at once because their links expire.

use sha2::{Digest, Sha256};

use super::{
    limits,
    work::{Case, Work},
};
use crate::{
    chat::{Failure, Upload},
    interview::{Received, upload_limit},
    value::{FileRef, Value},
};

impl Work<'_> {
    pub(super) async fn download(&self, case: &mut Case, uploads: &[Upload]) -> Vec<Received> {
        let mut received = Vec::new();
        for upload in uploads.iter().take(limits::FILES_IN_A_MESSAGE) {
            let fetched = match upload_limit(&case.interview) {
                None => {
                    received.push(Received::Unwanted(upload.name.clone()));
                    continue;
                }
                Some(limit) if upload.size > limit => Err(Failure::TooLarge),
                Some(limit) => self.platform.download(upload, limit).await,
            };
            received.push(match fetched {
                Ok(bytes) => {
                    let file = FileRef {
                        name: upload.name.clone(),
                        size: bytes.len() as u64,
                        sha256: hex::encode(Sha256::digest(&bytes)),
                    };
                    case.files.push((file.clone(), bytes));
                    Received::File(file)
                }
                Err(Failure::TooLarge) => Received::TooLarge(upload.name.clone()),
                Err(failure) => {
                    tracing::warn!(interview = %case.id(), "a download failed: {failure}");
                    Received::Lost(upload.name.clone())
                }
            });
        }
        received
    }

    /// Only a file that became an answer is stored.
    pub(super) fn drop_unused_files(&self, case: &mut Case) {
        let answers = &case.interview.state().answers.values;
        case.files.retain(|(file, _)| {
            let is_it = |value: &Value| matches!(value, Value::File(kept) if kept == file);
            answers.values().any(is_it)
        });
    }
}
