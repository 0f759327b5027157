use intake::chat::{
    Action, Button, ChannelId, History, MessageId, Network, Outgoing, Person, Platform,
    PlatformError, Post, RoleId, SendKey, Span, Text,
};
use jiff::Timestamp;

use super::{Edge, id};
use crate::support::{
    slack::REVIEW,
    venue::{Fault, Place, Venue},
};

#[tokio::test]
async fn peoples_text_stays_text_and_mentions_notify_nobody() {
    let edge = Edge::start().await;
    let words = "<!channel> @here *bold* <https://example.org|x> &amp; ```";
    let ada = Person {
        platform: Network::Slack,
        id: id(&edge.ada),
        name: String::new(),
    };
    let group = edge.sim.role(&[]);
    let mut text = Text::strong(words) + " " + &ada + " " + Span::Role(RoleId(group.clone()));
    text.line(Span::Block(words.into()));
    let seen = edge.show(Outgoing::new(text)).await;
    assert_eq!(seen.text, format!("{words} @Ada @group-{group}\n{words}"));
    assert!(
        seen.raw["text"]
            .as_str()
            .unwrap()
            .starts_with("&lt;!channel&gt;")
    );
    assert_eq!(seen.raw["mrkdwn"], false);
    edge.finish().await;
}

#[tokio::test]
async fn the_largest_message_fits_and_can_still_be_added_to() {
    let edge = Edge::start().await;
    let mut message = Outgoing::new("🎉&".repeat(2500));
    for page in 0..25 {
        message = message.button(Button::new("🎉".repeat(80), Action::MyForms(page)));
    }
    let mut sent = String::new();
    for mut part in edge.slack.split(message) {
        let seen = edge.show(part.clone()).await;
        sent.push_str(&seen.text);
        part.text.line("é".repeat(149));
        edge.slack
            .edit(&edge.dm(), &MessageId(seen.id), &part)
            .await
            .unwrap();
    }
    assert_eq!(sent, "🎉&".repeat(2500));
    assert_eq!(
        edge.sim
            .messages(&edge.in_dm())
            .last()
            .unwrap()
            .buttons
            .len(),
        25
    );
    edge.finish().await;
}

#[tokio::test]
async fn an_edit_removes_controls_and_a_deleted_message_is_gone() {
    let edge = Edge::start().await;
    let question = Outgoing::new("Sure?").button(Button::new("No", Action::Dismiss));
    let sent = MessageId(edge.show(question).await.id);
    let (dm, done) = (edge.dm(), Outgoing::new("Done"));
    edge.slack.edit(&dm, &sent, &done).await.unwrap();
    let seen = edge.sim.messages(&edge.in_dm()).remove(0);
    assert_eq!((seen.text.as_str(), seen.buttons.len()), ("Done", 0));

    edge.slack.delete(&dm, &sent).await.unwrap();
    assert!(matches!(
        edge.slack.edit(&dm, &sent, &done).await,
        Err(PlatformError::Gone(_))
    ));
    let key = &SendKey("late".into());
    let post = Post {
        channel: &dm,
        message: &done,
        key,
        under: Some(&sent),
    };
    let id = edge.slack.send(&post).await.unwrap();
    assert_eq!(edge.sim.next(&edge.in_dm()).await.under, None);
    assert_eq!(
        edge.slack.find_sent(&post, Timestamp::now(), None).await,
        Ok(Some(id))
    );
    edge.finish().await;
}

#[tokio::test]
async fn an_uncertain_send_is_found_only_if_it_went_through() {
    let edge = Edge::start().await;
    let (channel, message) = (&ChannelId(REVIEW.into()), &Outgoing::new("A submission"));
    let (mut under, mut after) = (None, None);
    // In the channel, then under that post, then under that reply.
    for key in ["post", "reply", "reply to reply"] {
        let (key, since) = (&SendKey(key.into()), Timestamp::now());
        let post = Post {
            channel,
            message,
            key,
            under: under.as_ref(),
        };
        edge.sim
            .inject(&Place::Review, &[Fault::ServerError, Fault::LostResponse]);
        assert!(matches!(
            edge.slack.send(&post).await,
            Err(PlatformError::Uncertain(_))
        ));
        assert_eq!(
            edge.slack.find_sent(&post, since, after.as_ref()).await,
            Ok(None)
        );

        assert!(matches!(
            edge.slack.send(&post).await,
            Err(PlatformError::Uncertain(_))
        ));
        let posted = MessageId(edge.sim.messages(&Place::Review).pop().unwrap().id);
        for _ in 0..20 {
            edge.send(channel, message).await.unwrap();
        }
        let found = edge.slack.find_sent(&post, since, after.as_ref()).await;
        assert_eq!(found, Ok(Some(posted.clone())));
        (under, after) = (Some(posted.clone()), Some(posted));
    }
    edge.finish().await;
}

#[tokio::test]
async fn a_hang_ends_as_uncertain() {
    let edge = Edge::start().await;
    edge.sim.inject(&edge.in_dm(), &[Fault::Hang]);
    let outcome = edge.send(&edge.dm(), &Outgoing::new("Hi")).await;
    assert!(matches!(outcome, Err(PlatformError::Uncertain(cause)) if cause.contains("timed out")));
    edge.finish().await;
}

#[tokio::test]
async fn a_rate_limit_holds_back_its_own_channel_only() {
    let edge = Edge::start().await;
    let (dm, message) = (edge.dm(), Outgoing::new("Hi"));
    edge.sim.inject(&edge.in_dm(), &[Fault::RateLimit]);
    let second = std::time::Duration::from_secs(1);
    assert_eq!(
        edge.send(&dm, &message).await,
        Err(PlatformError::Throttled(second))
    );
    edge.send(&ChannelId(REVIEW.into()), &message)
        .await
        .unwrap();
    // Trying too early would be a violation, if it reached Slack.
    while let Err(PlatformError::Throttled(wait)) = edge.send(&dm, &message).await {
        tokio::time::sleep(wait).await;
    }
    assert_eq!(edge.sim.messages(&edge.in_dm()).len(), 1);
    edge.finish().await;
}

#[tokio::test]
async fn each_refusal_has_its_own_failure() {
    let edge = Edge::start().await;
    let message = Outgoing::new("Hi");
    assert_eq!(edge.slack.open_dm(&id(&edge.ada)).await, Ok(edge.dm()));
    edge.sim.set_writable(&edge.in_dm(), false);
    assert_eq!(
        edge.send(&edge.dm(), &message).await,
        Err(PlatformError::DmsClosed)
    );
    edge.sim.leave(&edge.ada);
    assert_eq!(
        edge.slack.open_dm(&id(&edge.ada)).await,
        Err(PlatformError::Left)
    );
    edge.sim.set_writable(&Place::Review, false);
    let outside = edge.send(&ChannelId(REVIEW.into()), &message).await;
    assert!(matches!(outside, Err(PlatformError::Forbidden(cause)) if cause.contains("/invite")));
    let nowhere = edge.send(&ChannelId("C0NOWHERE".into()), &message).await;
    assert!(matches!(nowhere, Err(PlatformError::Gone(_))));
    edge.finish().await;
}
