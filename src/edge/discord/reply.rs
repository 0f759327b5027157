//! Answers to commands and presses, which only their asker sees.

use serde_json::json;
use serenity::{
    builder::CreateAttachment,
    http::{
        LightMethod::{Patch, Post},
        Multipart, MultipartUpload, Request, Route,
    },
    model::id::ApplicationId,
};

use super::{Discord, error::DiscordError, ids::snowflake, moderation::send_unblocked, render};
use crate::chat::{Attachment, Outgoing, PlatformError, ReplyHandle};

pub fn handle(application: ApplicationId, token: &str) -> ReplyHandle {
    ReplyHandle(format!("{application}:{token}"))
}

impl Discord {
    pub(super) async fn answer(
        &self,
        handle: &ReplyHandle,
        message: Outgoing,
    ) -> Result<(), PlatformError> {
        let (application, token) = (handle.0.split_once(':'))
            .ok_or_else(|| PlatformError::Invalid("not a Discord reply handle".to_owned()))?;
        let application = snowflake(application)?;
        for mut part in render::split(message) {
            // A message each, so that only the limit on one file applies.
            let mut files = std::mem::take(&mut part.files).into_iter();
            let first = files.next();
            let send = |part| self.answer_once(application, token, part, first.clone());
            send_unblocked(&part, send).await?;
            for file in files {
                self.answer_once(application, token, Outgoing::default(), Some(file))
                    .await?;
            }
        }
        Ok(())
    }

    /// The first answer takes the place of "thinking…", and the others follow it.
    async fn answer_once(
        &self,
        application_id: ApplicationId,
        token: &str,
        part: Outgoing,
        file: Option<Attachment>,
    ) -> Result<(), DiscordError> {
        let is_first = self.thinking.remove(&token.to_owned());
        let (method, route, mut body) = if is_first {
            let route = Route::WebhookOriginalInteractionResponse {
                application_id,
                token,
            };
            (Patch, route, render::message(&part)?)
        } else {
            let route = Route::WebhookFollowupMessages {
                application_id,
                token,
            };
            (Post, route, render::private(&part)?)
        };
        let sent = match file {
            None => self.api.request(method, route, Some(&body)).await,
            Some(Attachment { name, bytes }) => {
                body["attachments"] = json!([{"id": "0", "filename": name}]);
                let file = CreateAttachment::bytes(bytes, name);
                let multipart = Multipart {
                    upload: MultipartUpload::Attachments(vec![file]),
                    fields: Vec::new(),
                    payload_json: Some(body.to_string()),
                };
                let request = Request::new(route, method).multipart(Some(multipart));
                self.api.send(request).await
            }
        };
        if is_first && sent.is_err() {
            self.thinking.insert(token.to_owned());
        }
        sent.map(drop)
    }
}
