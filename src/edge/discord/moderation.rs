//! Sending a message that Discord's link filter or a server's AutoMod blocks.
//!
//! One answer must not keep a whole review post out, so the message is sent again with less in it.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::{
    error::{DiscordError, code},
    limits, markup,
};
use crate::{
    chat::{Outgoing, Span, Text},
    wording::catalogue::fixed,
};

/// A link or a bare host name, since Discord does not say which it objects to.
static LINK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)https?://\S+|\b(?:[\w-]+\.)+[a-z]{2,}\b").expect("the pattern is valid")
});

/// Sends the message, and for as long as Discord blocks it, the next of its stand-ins.
pub async fn send_unblocked<T, Sent: Future<Output = Result<T, DiscordError>>>(
    message: &Outgoing,
    send: impl Fn(Outgoing) -> Sent,
) -> Result<T, DiscordError> {
    let mut sent = send(message.clone()).await;
    if is_blocked(&sent) {
        tracing::warn!("Discord's moderation blocked a message; sending it with less in it");
        for stand_in in stand_ins(message) {
            sent = send(stand_in).await;
            if !is_blocked(&sent) {
                break;
            }
        }
    }
    sent
}

fn is_blocked<T>(sent: &Result<T, DiscordError>) -> bool {
    let code = sent.as_ref().err().and_then(|error| error.code);
    matches!(code, Some(code::BLOCKED_BY_AUTOMOD | code::HARMFUL_LINK))
}

/// What may be sent in a blocked message's place, fullest first. Each keeps the controls.
pub fn stand_ins(message: &Outgoing) -> Vec<Outgoing> {
    let notice = Text::from(fixed("discord-text-withheld"));
    let texts = [
        with_links_broken(&message.text),
        Some(outline(&message.text, notice.clone())),
        Some(notice),
    ];
    let fits = |text: &Text| markup::measure(text) <= limits::CONTENT;
    let with_text = |text| Outgoing {
        text,
        ..message.clone()
    };
    let texts = texts.into_iter().flatten();
    texts.filter(fits).map(with_text).collect()
}

/// Each link can still be read, but not followed. `None` if there is no link.
fn with_links_broken(text: &Text) -> Option<Text> {
    let break_link = |link: &Captures<'_>| link[0].replace("://", "[:]//").replace('.', "[.]");
    let mut broken = text.clone();
    for span in &mut broken.0 {
        if let Span::Plain(words) | Span::Strong(words) | Span::Block(words) = span {
            *words = LINK.replace_all(words, break_link).into_owned();
        }
    }
    (broken != *text).then(|| {
        broken.line(fixed("discord-links-broken"));
        broken
    })
}

/// The bold words and the mentions, which say whose form it is and what was decided.
fn outline(text: &Text, notice: Text) -> Text {
    let mut outline = Text::default();
    for span in &text.0 {
        if !matches!(span, Span::Plain(_) | Span::Block(_)) {
            outline.line(span.clone());
        }
    }
    outline.paragraph(notice);
    outline
}
