use intake::chat::{Action, Button, Directory, Finding, History, Span, Text};
use jiff::Timestamp;

use super::*;
use crate::support::{
    discord::{REVIEW, TOKEN, Thread},
    venue::Fault,
};

#[tokio::test]
async fn markup_in_an_answer_reads_as_it_was_typed() {
    let edge = Edge::start().await;
    let typed = format!(
        "@everyone <@{}> **a** [b](https://c.example/d_e)\n# `f` \\",
        edge.sam.id
    );
    let text = Text::strong("A_b") + typed.clone() + Span::Block("```x".into());
    let message = Outgoing::new(text).button(Button::new("😀".repeat(41), Action::Dismiss));
    let seen = edge.show(&Place::Review, &message).await;
    assert_eq!(seen.text, format!("A_b{typed}```x"));
    assert_eq!(seen.buttons, ["😀".repeat(39) + "…"]);
    assert_eq!(seen.raw["flags"], 4, "embeds are suppressed");
    edge.finish().await;
}

#[tokio::test]
async fn a_post_can_be_edited_replied_to_and_deleted() {
    let edge = Edge::start().await;
    let channel = &edge.discord.review_channel();
    let message = &Outgoing::new("Post").button(Button::new("Close", Action::Dismiss));
    let post = edge.send(channel, "post", message).await.unwrap();
    edge.discord
        .edit(channel, &post, &Outgoing::new("Approved"))
        .await
        .unwrap();
    let edited = edge.sim.next(&Place::Review).await;
    assert_eq!((&*edited.text, edited.buttons.len()), ("Approved", 0));

    let (first, second) = (SendKey("first".into()), SendKey("second".into()));
    let under = |key| Post {
        channel,
        message,
        key,
        under: Some(&post),
    };
    edge.discord.send(&under(&first)).await.unwrap();
    assert_eq!(
        edge.sim.next(&Place::Review).await.under,
        Some(post.0.clone())
    );
    edge.discord.delete(channel, &post).await.unwrap();
    edge.discord.send(&under(&second)).await.unwrap();
    assert_eq!(edge.sim.next(&Place::Review).await.under, None);
    assert!(matches!(
        edge.discord.edit(channel, &post, message).await,
        Err(PlatformError::Gone(_))
    ));
    edge.finish().await;
}

#[tokio::test]
async fn a_send_whose_response_was_lost_is_found_and_not_repeated() {
    let edge = Edge::start().await;
    let channel = &edge.dm_channel().await;
    let asking =
        |page| Outgoing::new("Same_words\n").button(Button::new("Go", Action::MyForms(page)));
    let (message, key, since) = (&asking(1), &SendKey("lost".into()), Timestamp::now());
    let post = Post {
        channel,
        message,
        key,
        under: None,
    };
    let before = edge.send(channel, "twin", message).await.unwrap();
    edge.send(channel, "other controls", &asking(2))
        .await
        .unwrap();
    assert_eq!(
        edge.discord.find_sent(&post, since, Some(&before)).await,
        Ok(None)
    );

    edge.sim.inject(&edge.dm(), &[Fault::LostResponse]);
    assert!(matches!(
        edge.discord.send(&post).await,
        Err(PlatformError::Uncertain(_))
    ));
    let sent = edge.discord.send(&post).await.unwrap();
    assert_eq!(edge.sim.messages(&edge.dm()).len(), 3);
    edge.sim.expire_nonces();
    assert_eq!(
        edge.discord.find_sent(&post, since, Some(&before)).await,
        Ok(Some(sent))
    );
    edge.finish().await;
}

#[tokio::test]
async fn the_bots_posts_are_listed_back_to_a_time() {
    let edge = Edge::start().await;
    let (channel, since) = (&edge.discord.review_channel(), Timestamp::now());
    let mut posted = Vec::new();
    for number in 0..120 {
        let key = number.to_string();
        posted.push(
            edge.send(channel, &key, &Outgoing::new("Post"))
                .await
                .unwrap(),
        );
    }
    let ids = async |since| {
        let posts = edge.discord.own_posts(channel, since).await.unwrap();
        posts.into_iter().map(|post| post.id).collect::<Vec<_>>()
    };
    assert_eq!(ids(since).await, posted);
    let tomorrow = since + jiff::SignedDuration::from_hours(24);
    assert_eq!(ids(tomorrow).await, posted[20..]);
    edge.finish().await;
}

#[tokio::test]
async fn a_post_sent_with_its_links_broken_is_found_after_a_lost_response() {
    let edge = Edge::start().await;
    edge.sim.block_words("bad.example", 240_000);
    edge.sim.inject(&Place::Review, &[Fault::LostResponse]);
    let post = Post {
        channel: &edge.discord.review_channel(),
        message: &Outgoing::new("Site: https://bad.example"),
        key: &SendKey("lost".into()),
        under: None,
    };
    let since = Timestamp::now();
    assert!(edge.discord.send(&post).await.is_err());
    let posted = MessageId(edge.sim.next(&Place::Review).await.id);
    assert_eq!(
        edge.discord.find_sent(&post, since, None).await,
        Ok(Some(posted))
    );
    edge.finish().await;
}

#[tokio::test]
async fn a_thread_that_is_locked_and_a_filter_that_takes_nothing_are_named() {
    let edge = Edge::start().await;
    let (review, hello) = (edge.discord.review_channel(), Outgoing::new("Hello"));
    let why = async || {
        edge.send(&review, "a", &hello)
            .await
            .unwrap_err()
            .to_string()
    };
    edge.sim.set_review_thread(Thread::Locked);
    assert!(why().await.contains("locked"));
    let findings = edge
        .discord
        .examine(std::slice::from_ref(&review), &[])
        .await;
    assert!(matches!(&findings[1], Finding::Problem(line) if line.contains("unlock it")));
    for (code, name) in [(200_000, "AutoMod"), (240_000, "harmful links")] {
        let path = format!("channels/{REVIEW}/messages");
        edge.sim.refuse("POST", &path, 400, code);
        assert!(why().await.contains(name));
    }
    edge.finish().await;
}

#[tokio::test]
async fn each_refusal_says_what_can_be_done_about_it() {
    let edge = Edge::start().await;
    let (dm, review) = (edge.dm_channel().await, edge.discord.review_channel());
    let hello = Outgoing::new("Hello");
    edge.sim.inject(&edge.dm(), &[Fault::RateLimit]);
    assert!(edge.send(&dm, "a", &hello).await.is_ok());
    edge.sim.inject(&edge.dm(), &[Fault::RateLimit; 3]);
    let retry_after = std::time::Duration::from_millis(50);
    assert_eq!(
        edge.send(&dm, "b", &hello).await,
        Err(PlatformError::Throttled(retry_after))
    );
    edge.sim.inject(&edge.dm(), &[Fault::ServerError]);
    assert!(matches!(
        edge.send(&dm, "b", &hello).await,
        Err(PlatformError::Uncertain(_))
    ));
    edge.sim.set_writable(&edge.dm(), false);
    assert_eq!(
        edge.send(&dm, "b", &hello).await,
        Err(PlatformError::DmsClosed)
    );
    let path = format!("channels/{dm}/messages");
    edge.sim.leave(&edge.ada);
    assert_eq!(edge.send(&dm, "b", &hello).await, Err(PlatformError::Left));
    edge.sim.refuse("POST", &path, 403, 50007);
    assert_eq!(
        edge.send(&dm, "b", &hello).await,
        Err(PlatformError::DmsClosed)
    );
    edge.sim.set_writable(&Place::Review, false);
    assert!(matches!(
        edge.send(&review, "b", &hello).await,
        Err(PlatformError::Forbidden(_))
    ));
    edge.finish().await;
}

#[tokio::test]
async fn a_request_that_hangs_times_out() {
    let edge = Edge::start().await;
    edge.sim.inject(&Place::Review, &[Fault::Hang]);
    let sent = edge
        .send(&edge.discord.review_channel(), "a", &Outgoing::new("Hello"))
        .await;
    assert_eq!(
        sent,
        Err(PlatformError::Uncertain(
            "Discord did not answer in time".into()
        ))
    );
    edge.finish().await;
}

#[tokio::test]
async fn the_simulator_notices_a_careless_bot() {
    let sim = DiscordSim::start().await;
    let (_, api) = sim
        .env()
        .into_iter()
        .find(|(name, _)| name == "DISCORD_API_URL")
        .unwrap();
    let response = reqwest::Client::new()
        .post(format!("{api}/api/v10/channels/{REVIEW}/messages"))
        .header("authorization", format!("Bot {TOKEN}"))
        .json(&serde_json::json!({"content": "😀".repeat(1_001)}));
    assert_eq!(response.send().await.unwrap().status(), 400);
    let violations = sim.violations();
    assert!(violations[0].contains("could ping") && violations[1].contains("2002"));
}
