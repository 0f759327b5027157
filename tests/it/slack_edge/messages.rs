use intake::chat::{Body, MessageId, Outgoing, Platform, PlatformError, Upload};
use serde_json::json;

use super::{Edge, id, text_of};
use crate::support::{slack::SlackSim, venue::Venue};

#[tokio::test]
async fn a_message_is_handed_in_as_it_was_typed() {
    let mut edge = Edge::start().await;
    let typed = "a@example.org, +44 20 7946 0000, example.com, https://b.org/?a=1&b=2 R&D <3 &lt;";
    let ts = edge.sim.dm(&edge.ada, typed).await;
    let incoming = edge.stored().await;
    assert_eq!(text_of(&incoming), typed);
    assert_eq!((incoming.order.0, incoming.from.id), (ts, id(&edge.ada)));
    assert_eq!((incoming.channel, incoming.reply), (edge.dm(), None));

    let mention = json!({"text": format!("ask <@{}>", edge.ada.id)});
    edge.sim.dm_with_fields(&edge.ada, mention);
    assert_eq!(text_of(&edge.stored().await), "ask @Ada");
    edge.finish().await;
}

#[tokio::test]
async fn a_message_is_the_same_live_repeated_and_from_history() {
    let mut edge = Edge::start().await;
    let question = edge.show(Outgoing::new("Your email?")).await;
    edge.sim.dm(&edge.ada, "a@example.org").await;
    edge.sim.redeliver().await;
    let first = edge.stored().await;
    assert_eq!(edge.stored().await, first);
    assert_eq!(edge.missed(&MessageId(question.id)).await, [first]);
    edge.finish().await;
}

#[tokio::test]
async fn only_a_persons_own_edit_counts_as_one() {
    let mut edge = Edge::start().await;
    let question = MessageId(edge.show(Outgoing::new("Your site?")).await.id);
    edge.slack
        .edit(&edge.dm(), &question, &Outgoing::new("Site?"))
        .await
        .unwrap();
    let ts = edge.sim.dm(&edge.ada, "example.org").await;
    edge.sim.unfurl(&edge.ada, &ts);
    edge.sim.edit(&edge.ada, &ts, "example.com").await;
    let (original, edit) = (edge.stored().await, edge.stored().await);
    let (message, text) = (MessageId(ts), "example.com".to_owned());
    assert_eq!(edit.body, Body::Edit { message, text });
    assert!(edit.key != original.key && edit.order > original.order);
    edge.finish().await;
}

#[tokio::test]
async fn a_forward_is_read_unless_the_person_wrote_something_too() {
    let mut edge = Edge::start().await;
    let shared = json!([{"is_share": true, "text": "*12 High Street*"}]);
    for (own, expected) in [("", ("12 High Street", true)), ("Leeds", ("Leeds", false))] {
        let fields = json!({"text": own, "attachments": shared});
        edge.sim.dm_with_fields(&edge.ada, fields);
        let Body::Message {
            text, forwarded, ..
        } = edge.stored().await.body
        else {
            panic!("not a message");
        };
        assert_eq!((text.as_str(), forwarded), expected);
    }
    edge.finish().await;
}

#[tokio::test]
async fn an_odd_event_costs_nothing_but_itself() {
    let mut edge = Edge::start().await;
    edge.sim
        .dm_with_fields(&edge.ada, json!({"text": ["not", "text"]}));
    edge.sim.dm_with_fields(
        &edge.ada,
        json!({"subtype": "pinned_item", "text": "pinned"}),
    );
    let novel = json!({
        "text": "kept", "blocks": [{"type": "new"}], "files": [{"id": "F1", "mode": "tombstone"}],
        "metadata": {"event_type": "other", "event_payload": {"n": 1}},
    });
    edge.sim.dm_with_fields(&edge.ada, novel);
    assert_eq!(text_of(&edge.stored().await), "kept");
    edge.finish().await;
}

#[tokio::test]
async fn history_has_every_page_and_replies_in_older_threads_in_order() {
    let mut edge = Edge::start().await;
    let question = edge.show(Outgoing::new("Your name?")).await;
    edge.sim
        .reply_in_thread(&edge.ada, &question.id, "seen before");
    let after = edge.stored().await.order;
    let mut live = Vec::new();
    for n in 0..40 {
        match n % 10 {
            3 => edge
                .sim
                .reply_in_thread(&edge.ada, &question.id, &n.to_string()),
            _ => edge.sim.dm(&edge.ada, &n.to_string()).await,
        };
        live.push(edge.stored().await);
    }
    edge.show(Outgoing::new("Thanks")).await;
    assert_eq!(edge.missed(&after).await, live);
    edge.finish().await;
}

#[tokio::test]
async fn a_download_is_capped_and_goes_only_to_slack() {
    let mut edge = Edge::start().await;
    edge.sim.upload(&edge.ada, "cv.pdf", b"0123456789").await;
    let Body::Message { files, .. } = edge.stored().await.body else {
        panic!()
    };
    let file = &files[0];
    assert_eq!((file.name.as_str(), file.size), ("cv.pdf", 10));
    assert_eq!(edge.slack.download(file, 10).await.unwrap(), b"0123456789");
    let understated = Upload {
        size: 1,
        ..file.clone()
    };
    assert_eq!(
        edge.slack.download(&understated, 9).await,
        Err(PlatformError::TooLarge)
    );

    let other = SlackSim::start().await;
    let (_, api) = other
        .env()
        .into_iter()
        .find(|(name, _)| name == "SLACK_API_URL")
        .unwrap();
    let foreign = Upload {
        url: api.replace("/api", "/files/F1"),
        ..file.clone()
    };
    assert!(matches!(
        edge.slack.download(&foreign, 10).await,
        Err(PlatformError::Invalid(_))
    ));
    assert_eq!(other.calls_to("download"), 0);
    edge.finish().await;
}
