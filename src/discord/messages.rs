//! People's DMs and their edits, as incoming events.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serenity::model::{
    channel::{Attachment, Message, MessageType},
    event::MessageUpdateEvent,
    id,
    user::User,
};

use super::ids::snowflake_at;
use crate::chat::{Body, ChannelId, Incoming, MessageId, Network, Person, Upload, UserId};

/// An unpreviewed link, a custom emoji or a mention: what Discord stores in angle brackets.
static BRACKETED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"<(?:(https?://[^\s<>]+)|a?(:\w+:)\d+|@!?(\d+))>").expect("the pattern is valid")
});

/// `None` unless a person wrote it in a DM.
pub fn written(message: &Message) -> Option<Incoming> {
    let is_writing = matches!(
        message.kind,
        MessageType::Regular | MessageType::InlineReply
    );
    if !is_writing || message.guild_id.is_some() || !is_person(&message.author) {
        return None;
    }
    let body = Body::Message {
        text: plain(&message.content, &message.mentions),
        files: message.attachments.iter().map(upload).collect(),
        reply_to: None,
        unreadable: None,
        forwarded: false,
    };
    let key = format!("message:{}", message.id);
    Some(incoming(
        key,
        message.id.get(),
        &message.author,
        message.channel_id,
        body,
    ))
}

/// A link's preview also updates its message, but leaves the time of the last edit as it was.
pub fn edited(update: &MessageUpdateEvent) -> Option<Incoming> {
    let author = update.author.as_ref()?;
    if update.guild_id.is_some() || !is_person(author) {
        return None;
    }
    let edited_at = snowflake_at(update.edited_timestamp?.to_string().parse().ok()?);
    let mentions = update.mentions.as_deref().unwrap_or_default();
    let body = Body::Edit {
        message: MessageId(update.id.to_string()),
        text: plain(update.content.as_ref()?, mentions),
    };
    let key = format!("edit:{}:{edited_at}", update.id);
    let order = edited_at.max(update.id.get().saturating_add(1));
    Some(incoming(key, order, author, update.channel_id, body))
}

pub fn incoming(
    key: String,
    order: u64,
    from: &User,
    channel: id::ChannelId,
    body: Body,
) -> Incoming {
    Incoming {
        key,
        order: MessageId(order.to_string()),
        from: Person {
            platform: Network::Discord,
            id: UserId(from.id.to_string()),
            name: from.display_name().to_owned(),
        },
        channel: ChannelId(channel.to_string()),
        member: None,
        reply: None,
        body,
    }
}

pub fn upload(attachment: &Attachment) -> Upload {
    Upload {
        name: attachment.filename.clone(),
        size: attachment.size.into(),
        url: attachment.url.clone(),
    }
}

pub fn is_person(user: &User) -> bool {
    !user.bot && !user.system
}

/// Asterisks and the like stay, because Discord sends them as the person typed them.
fn plain(content: &str, mentions: &[User]) -> String {
    let undo = |found: &Captures<'_>| {
        let link_or_emoji = found.get(1).or(found.get(2));
        let id = found.get(3).map(|id| id.as_str());
        let mut users = mentions.iter();
        match users.find(|user| Some(user.id.to_string().as_str()) == id) {
            Some(user) => format!("@{}", user.display_name()),
            None => link_or_emoji
                .map_or(&found[0], |part| part.as_str())
                .to_owned(),
        }
    };
    BRACKETED.replace_all(content, undo).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_that_discord_added_are_undone_and_typed_marks_are_kept() {
        let mut sam = User::default();
        (sam.id, sam.name) = (7.into(), "sam".to_owned());
        assert_eq!(
            plain(
                "<@7> <@8> <https://a.example/b> <a:wave:12> a_b *c* 1<2>",
                &[sam]
            ),
            "@sam <@8> https://a.example/b :wave: a_b *c* 1<2>"
        );
    }
}
