//! The platforms, and what each allows.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    utoipa::ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Network {
    Discord,
    Slack,
    Terminal,
    Web,
}

/// Known without a connection, since a database can hold interviews of a platform that is not served.
#[derive(Clone, Copy, Debug)]
pub struct Capabilities {
    /// The bot can write to somebody who has not just written to it.
    pub reminders: bool,
    /// Its submissions are real ones, which other systems should hear of.
    pub webhooks: bool,
    /// It has channels in which review posts last.
    pub review_posts: bool,
    /// Its ids say whether a message was written before the question was shown.
    pub ordered_messages: bool,
    /// Its rules let a bot collect health, financial and identity data.
    pub regulated_fields: bool,
    /// Its rules let a bot write unasked to many people at once.
    pub bulk_dms: bool,
    /// Its people belong to the organisation, so forms that are open to members are open to them.
    pub members: bool,
    /// Its transcript may be on show to others, so private answers are masked in it.
    pub masks_private: bool,
}

impl Network {
    pub fn as_str(self) -> &'static str {
        self.into()
    }

    pub fn capabilities(self) -> Capabilities {
        let workplace_chat = Capabilities {
            reminders: true,
            webhooks: true,
            review_posts: true,
            ordered_messages: true,
            regulated_fields: true,
            bulk_dms: true,
            members: true,
            masks_private: false,
        };
        match self {
            Self::Slack => workplace_chat,
            Self::Discord => Capabilities {
                regulated_fields: false,
                bulk_dms: false,
                ..workplace_chat
            },
            Self::Terminal => Capabilities {
                reminders: false,
                webhooks: false,
                review_posts: false,
                ordered_messages: false,
                ..workplace_chat
            },
            Self::Web => Capabilities {
                review_posts: false,
                ordered_messages: false,
                members: false,
                masks_private: true,
                ..workplace_chat
            },
        }
    }
}
