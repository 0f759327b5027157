//! Files from a page. They are held in memory for their turn, and stored only by it.

use axum::{
    body::Bytes,
    extract::Multipart,
    http::{HeaderMap, header::CONTENT_LENGTH},
};
use sha2::{Digest, Sha256};
use tokio::sync::OwnedSemaphorePermit;

use super::{Site, limits::Client, refusal::WebRefusal};
use crate::{
    app::limits::{BYTES_IN_A_MESSAGE, FILES_IN_A_MESSAGE},
    chat::Upload,
};

/// For the parts' own headers.
const WRAPPING: u64 = 64 * 1024;
pub const MAX_BODY: usize = (BYTES_IN_A_MESSAGE + WRAPPING) as usize;
const MAX_NAME: usize = 200;
const BUSY_FOR: std::time::Duration = std::time::Duration::from_secs(5);

#[derive(Default)]
pub struct UploadedFiles {
    pub each: Vec<(Upload, Bytes)>,
    room: Vec<OwnedSemaphorePermit>,
}

/// Refuses as soon as a file passes `limit` bytes, or at once if the headers say that one will.
pub async fn read(
    site: &Site,
    client: Client,
    headers: &HeaderMap,
    limit: u64,
    mut parts: Multipart,
) -> Result<UploadedFiles, WebRefusal> {
    let most = BYTES_IN_A_MESSAGE.min(limit.saturating_mul(FILES_IN_A_MESSAGE as u64)) + WRAPPING;
    let length = headers.get(CONTENT_LENGTH);
    let length = length.and_then(|it| it.to_str().ok()?.parse().ok());
    let length = Some(length.unwrap_or(most)).filter(|it| *it <= most);
    let kilobytes = length.ok_or(WebRefusal::FileTooLarge)? / 1000;
    site.limits.uploaded_kb.spend(&client, kilobytes as u32)?;
    let mut files = UploadedFiles::default();
    while let Some(mut part) = parts.next_field().await? {
        let Some(name) = part.file_name().and_then(plain_name) else {
            continue;
        };
        let mut bytes = Vec::new();
        while let Some(chunk) = part.chunk().await? {
            if (bytes.len() + chunk.len()) as u64 > limit {
                return Err(WebRefusal::FileTooLarge);
            }
            let room = site.limits.upload_room.clone();
            let room = room.try_acquire_many_owned(chunk.len() as u32);
            files
                .room
                .push(room.or(Err(WebRefusal::TooFast(BUSY_FOR)))?);
            bytes.extend_from_slice(&chunk);
        }
        if files.each.len() == FILES_IN_A_MESSAGE {
            return Err(WebRefusal::FileTooLarge);
        }
        let (size, url) = (bytes.len() as u64, hex::encode(rand::random::<[u8; 16]>()));
        files.each.push((Upload { name, size, url }, bytes.into()));
    }
    Ok(files)
}

impl UploadedFiles {
    pub fn uploads(&self) -> Vec<Upload> {
        self.each.iter().map(|(it, _)| it.clone()).collect()
    }

    pub fn digest(&self) -> Vec<u8> {
        let add = |hash: Sha256, (upload, bytes): &(Upload, Bytes)| {
            hash.chain_update(&upload.name).chain_update(bytes)
        };
        self.each
            .iter()
            .fold(Sha256::new(), add)
            .finalize()
            .to_vec()
    }
}

/// With no folder or control character. A long one keeps its end, which has the extension.
fn plain_name(given: &str) -> Option<String> {
    let last = given.rsplit(['/', '\\']).next()?;
    let letters = Vec::from_iter(last.chars().filter(|it| !it.is_control()));
    let name = String::from_iter(&letters[letters.len().saturating_sub(MAX_NAME)..]);
    (!name.is_empty()).then_some(name)
}
