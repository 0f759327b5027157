//! Files, in and out.

use std::time::Duration;

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;

use super::{
    Slack,
    api::{self, Done, TIMEOUT, patiently},
    error::CallError,
};
use crate::chat::{Attachment, ChannelId, Failure, Upload};

/// Slack takes a gigabyte, but a reply's files are held in memory.
pub(super) const MAX_ATTACHMENT: u64 = 100_000_000;
const SLOWEST_BYTES_PER_SECOND: u64 = 500_000;

fn transfer_time(bytes: u64) -> Duration {
    TIMEOUT + Duration::from_secs(bytes / SLOWEST_BYTES_PER_SECOND)
}

impl Slack {
    pub(super) async fn fetch(&self, upload: &Upload, limit: u64) -> Result<Vec<u8>, Failure> {
        if upload.size > limit {
            return Err(Failure::TooLarge);
        }
        let time = transfer_time(upload.size);
        let mut response = self.api.download(&upload.url, time).await?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(CallError::from)? {
            if (bytes.len() + chunk.len()) as u64 > limit {
                return Err(Failure::TooLarge);
            }
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    pub(super) async fn share(
        &self,
        channel: &ChannelId,
        files: Vec<Attachment>,
    ) -> Result<(), CallError> {
        #[derive(Deserialize)]
        struct Slot {
            upload_url: String,
            file_id: String,
        }
        let mut uploaded = Vec::new();
        for Attachment { name, bytes } in files {
            let length = bytes.len().to_string();
            let query = [("filename", name.as_str()), ("length", length.as_str())];
            let slot: Slot =
                patiently(|| self.api.get("files.getUploadURLExternal", &query)).await?;
            let request = self.api.request(Method::POST, &slot.upload_url)?;
            let request = request.timeout(transfer_time(bytes.len() as u64));
            api::send(request.body(bytes)).await?;
            uploaded.push(json!({"id": slot.file_id, "title": name}));
        }
        let body = json!({"files": uploaded, "channel_id": channel});
        patiently(|| self.api.post::<Done>("files.completeUploadExternal", &body)).await?;
        Ok(())
    }
}
