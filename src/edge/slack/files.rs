//! Files, in and out.

use std::time::Duration;

use reqwest::{Method, header::CONTENT_TYPE};
use serde::Deserialize;
use serde_json::json;

use super::{
    Slack,
    api::{self, TIMEOUT, patiently},
    error::SlackError,
};
use crate::{
    chat::{Attachment, ChannelId, FileId, PlatformError, Upload},
    http::read_capped,
};

const SLOWEST_BYTES_PER_SECOND: u64 = 500_000;

fn transfer_time(bytes: u64) -> Duration {
    TIMEOUT + Duration::from_secs(bytes / SLOWEST_BYTES_PER_SECOND)
}

fn starts_like_html(bytes: &[u8]) -> bool {
    let bytes = bytes.trim_ascii_start();
    ["<!doctype html", "<html"].iter().any(|opening| {
        let start = bytes.get(..opening.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(opening.as_bytes()))
    })
}

impl Slack {
    pub(super) async fn fetch(
        &self,
        upload: &Upload,
        limit: u64,
    ) -> Result<Vec<u8>, PlatformError> {
        let time = transfer_time(upload.size);
        let response = self.api.download(&upload.url, time).await?;
        let kind = response.headers().get(CONTENT_TYPE);
        let served_as_html = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
        let bytes = read_capped(response.bytes_stream(), limit)
            .await
            .map_err(SlackError::from)?;
        // Slack can answer 200 with its sign-in page. Somebody's own web page has the size announced.
        let is_announced = bytes
            .as_ref()
            .is_some_and(|it| it.len() as u64 == upload.size);
        if !is_announced && (served_as_html || bytes.as_deref().is_some_and(starts_like_html)) {
            return Err(SlackError::Refused("sign_in_page".into()).into());
        }
        bytes.ok_or(PlatformError::TooLarge)
    }

    pub(super) async fn remove_file(&self, file: &FileId) -> Result<(), SlackError> {
        self.api.post("files.delete", &json!({"file": file})).await
    }

    pub(super) async fn share(
        &self,
        channel: &ChannelId,
        files: &[Attachment],
    ) -> Result<Vec<FileId>, SlackError> {
        #[derive(Deserialize)]
        struct UploadSlot {
            upload_url: String,
            file_id: FileId,
        }
        let (mut ids, mut uploaded) = (Vec::new(), Vec::new());
        for Attachment { name, bytes } in files {
            let length = bytes.len().to_string();
            let query = [("filename", name.as_str()), ("length", length.as_str())];
            let slot: UploadSlot =
                patiently(|| self.api.get("files.getUploadURLExternal", &query, "")).await?;
            let request = self.api.request(Method::POST, &slot.upload_url)?;
            let request = request.timeout(transfer_time(bytes.len() as u64));
            api::send(request.body(bytes.clone())).await?;
            uploaded.push(json!({"id": slot.file_id, "title": name}));
            ids.push(slot.file_id);
        }
        let body = json!({"files": uploaded, "channel_id": channel});
        let shared = patiently(|| self.api.post("files.completeUploadExternal", &body));
        let shared = shared.await;
        if let Err(SlackError::Unanswered(_)) = shared {
            // The files may have arrived, and erasure would never learn of them.
            for id in &ids {
                if let Err(error) = self.remove_file(id).await {
                    tracing::warn!(%error, file = %id, "a file may remain in a Slack DM");
                }
            }
        }
        shared.map(|()| ids)
    }
}
