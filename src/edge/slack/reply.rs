//! Private replies to commands and presses.

use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Slack,
    api::{self, patiently},
    error::SlackError,
    render,
};
use crate::{
    chat::{ChannelId, FileId, Outgoing, ReplyHandle, UserId},
    say,
    wording::{invitation::not_posted, slack as wording},
};

/// What a [`ReplyHandle`] holds. It waits in the inbox, so its serde shape is a storage format.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ReplyRoute {
    pub user: UserId,
    pub channel: ChannelId,
    pub response_url: Option<String>,
}

impl ReplyRoute {
    pub fn handle(&self) -> ReplyHandle {
        ReplyHandle(json!(self).to_string())
    }

    pub fn from_handle(handle: &ReplyHandle) -> Result<Self, SlackError> {
        let route = serde_json::from_str(&handle.0);
        route.map_err(|_| SlackError::Refused("invalid_reply_handle".into()))
    }
}

impl Slack {
    /// An ephemeral message cannot hold a file, so the files go to the DM and the message says so.
    pub(super) async fn move_files_to_dm(
        &self,
        route: &ReplyRoute,
        message: &mut Outgoing,
    ) -> Result<Vec<FileId>, SlackError> {
        if message.files.is_empty() {
            return Ok(Vec::new());
        }
        let dm = patiently(|| self.dm_with(&route.user)).await?;
        let ids = match self.share(&dm, &message.files).await {
            Ok(ids) => ids,
            // Where uploads are barred, the words still arrive, with the reason.
            Err(SlackError::Refused(code)) => {
                message.text.paragraph(not_posted(&wording::refusal(&code)));
                Vec::new()
            }
            Err(error) => return Err(error),
        };
        if !ids.is_empty() && (dm != route.channel || message.text.is_empty()) {
            message
                .text
                .paragraph(say!("slack-files-in-dm", count = ids.len()));
        }
        message.files.clear();
        Ok(ids)
    }

    pub(super) async fn reply_by(
        &self,
        route: &ReplyRoute,
        mut message: Outgoing,
    ) -> Result<(), SlackError> {
        self.move_files_to_dm(route, &mut message).await?;
        for part in render::split(self.with_names(message).await) {
            let body = render::message(&part);
            patiently(|| self.post_ephemeral(route, body.clone())).await?;
        }
        Ok(())
    }

    /// A response URL works anywhere, but five times and for half an hour. After that the bot can
    /// post in the channel if it is in it, and otherwise in its own DM.
    async fn post_ephemeral(&self, route: &ReplyRoute, mut body: Value) -> Result<(), SlackError> {
        if let Some(url) = &route.response_url {
            match self.respond(url, body.clone()).await {
                Err(SlackError::Refused(_)) => {}
                outcome => return outcome,
            }
        }
        body["user"] = json!(route.user);
        body["channel"] = json!(route.channel);
        let elsewhere = ["channel_not_found", "not_in_channel", "user_not_in_channel"];
        match self.api.post("chat.postEphemeral", &body).await {
            Err(error) if error.is(&elsewhere) => {}
            outcome => return outcome,
        }
        body["channel"] = json!(self.dm_with(&route.user).await?);
        self.api.post("chat.postEphemeral", &body).await
    }

    async fn respond(&self, url: &str, mut body: Value) -> Result<(), SlackError> {
        body["response_type"] = "ephemeral".into();
        // Left out, the reply to a press would replace the message pressed, for all to see.
        body["replace_original"] = false.into();
        api::send(self.api.request(Method::POST, url)?.json(&body)).await?;
        Ok(())
    }
}
