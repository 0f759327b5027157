use intake::chat::{Action, Button, DmHistory, History, Unreadable, Upload};

use super::*;

#[tokio::test(flavor = "multi_thread")]
async fn a_burst_of_dms_keeps_its_order_and_reads_the_same_from_history() {
    let mut edge = Edge::start().await;
    for number in 0..500 {
        edge.sim.dm(&edge.ada, &number.to_string()).await;
    }
    let mut live = Vec::new();
    for number in 0..500 {
        live.push(edge.event().await);
        assert_eq!(words(&live[number]), number.to_string());
    }
    edge.show(&edge.dm(), &Outgoing::new("mine")).await;
    let history = edge.discord.read_dm(&live[0].channel, &live[0].order).await;
    assert_eq!(history.unwrap().events, live[1..]);
    edge.finish().await;
}

#[tokio::test]
async fn history_has_later_edits_to_older_messages_and_the_bots_own_messages() {
    let mut edge = Edge::start().await;
    let (ada, channel) = (edge.ada.clone(), edge.dm_channel().await);
    edge.show(&edge.dm(), &Outgoing::new("Older")).await;
    let first = edge.sim.dm(&ada, "first").await;
    let second = edge.sim.dm(&ada, "second").await;
    edge.sim.edit(&ada, &second, "second, known").await;
    let known = edge.sim.dm(&ada, "known").await;
    for _ in 0..4 {
        edge.event().await;
    }
    edge.sim.edit(&ada, &first, "first, edited").await;
    let question = Outgoing::new("Newer").button(Button::new("Close", Action::Dismiss));
    let newer = edge.show(&edge.dm(), &question).await;
    edge.sim.reply_to(&ada, &newer.id, "last");
    let live = [edge.event().await, edge.event().await];

    let history = edge.discord.read_dm(&channel, &MessageId(known)).await;
    let DmHistory { events, sent } = history.unwrap();
    assert_eq!(events, live);
    let sent: Vec<_> = sent.into_iter().map(|it| (it.id.0, it.actions)).collect();
    assert_eq!(sent, [(newer.id, vec![Action::Dismiss])]);
    assert_eq!(edge.sim.histories_read(), 1);
    edge.finish().await;
}

#[tokio::test]
async fn a_reply_a_forward_a_sticker_and_a_voice_message_are_told_apart() {
    let mut edge = Edge::start().await;
    let question = edge.show(&edge.dm(), &Outgoing::new("Your town?")).await;
    edge.sim.reply_to(&edge.ada, &question.id, "Newton");
    edge.sim.forward(&edge.ada, "Kent", &[("map.png", b"map")]);
    edge.sim.send_sticker(&edge.ada);
    edge.sim.send_voice_message(&edge.ada);
    for expected in [
        ("Newton", 0, Some(MessageId(question.id)), None, false),
        ("Kent", 1, None, None, true),
        ("", 0, None, Some(Unreadable::Sticker), false),
        ("", 1, None, Some(Unreadable::Voice), false),
    ] {
        let Body::Message {
            text,
            files,
            reply_to,
            unreadable,
            forwarded,
        } = edge.event().await.body
        else {
            panic!("not a message");
        };
        assert_eq!(
            (&*text, files.len(), reply_to, unreadable, forwarded),
            expected
        );
    }
    edge.finish().await;
}

#[tokio::test]
async fn a_caption_added_to_a_paste_does_not_replace_it() {
    let mut edge = Edge::start().await;
    let paste = edge.sim.paste(&edge.ada, "A long story");
    edge.sim.edit(&edge.ada, &paste, "here it is").await;
    edge.sim.dm(&edge.ada, "next").await;
    assert_eq!(edge.event().await.order.0, paste);
    assert_eq!(words(&edge.event().await), "next");
    edge.finish().await;
}

#[tokio::test]
async fn events_that_discord_swaps_still_carry_their_true_order() {
    let mut edge = Edge::start().await;
    edge.sim.swap_next_events();
    edge.sim.dm(&edge.ada, "first").await;
    edge.sim.dm(&edge.ada, "second").await;
    let (second, first) = (edge.event().await, edge.event().await);
    assert_eq!(words(&first), "first");
    assert!(first.order < second.order);
    edge.finish().await;
}

#[tokio::test]
async fn only_what_a_person_writes_or_edits_in_a_dm_is_handed_in() {
    let mut edge = Edge::start().await;
    edge.show(&edge.dm(), &Outgoing::new("mine")).await;
    edge.sim.say_in_general(&edge.ada, "chatter");
    let message = edge.sim.dm(&edge.ada, "https://example.org").await;
    edge.sim.preview_link(&message);
    edge.sim.edit(&edge.ada, &message, "edited").await;
    edge.sim.preview_link(&message);

    let (written, edit, again) = (edge.event().await, edge.event().await, edge.event().await);
    assert_eq!(
        (written.from.name.as_str(), &written.order.0),
        ("Ada", &message)
    );
    assert_eq!(
        edit.body,
        Body::Edit {
            message: MessageId(message),
            text: "edited".into()
        }
    );
    assert!(edit.order > written.order && edit.key != written.key);
    assert_eq!(again.key, edit.key);
    edge.finish().await;
}

#[tokio::test]
async fn a_slow_store_delays_neither_other_people_nor_acknowledgements() {
    let mut edge = Edge::start().await;
    let inbox = edge.inbox.clone();
    let stall = inbox.stall.write().await;
    edge.sim.dm(&edge.ada, "slow").await;
    edge.sim.command(&edge.ada, "myforms", &[]).await;
    edge.sim.dm(&edge.sam, "quick").await;
    assert_eq!(words(&edge.event().await), "quick");
    drop(stall);
    assert_eq!(words(&edge.event().await), "slow");
    assert!(matches!(edge.event().await.body, Body::Command(_)));
    edge.finish().await;
}

#[tokio::test]
async fn a_flood_is_cut_short_and_left_to_history() {
    let mut edge = Edge::start().await;
    let inbox = edge.inbox.clone();
    let stall = inbox.stall.write().await;
    for _ in 0..1_100 {
        edge.sim.dm(&edge.ada, "slow").await;
    }
    edge.sim.command(&edge.ada, "myforms", &[]).await;
    let refusal = edge.sim.next(&Place::Private(edge.ada.clone())).await;
    assert!(refusal.text.contains("try that again"));
    drop(stall);
    let mut handed_in = 0;
    while edge.hears().await != Heard::Connected {
        handed_in += 1;
    }
    assert!((1..1_100).contains(&handed_in), "{handed_in}");
    edge.finish().await;
}

#[tokio::test]
async fn storing_is_retried_and_what_cannot_be_stored_is_not_lost_in_silence() {
    let mut edge = Edge::start().await;
    edge.inbox.failures.store(2, Ordering::SeqCst);
    edge.sim.dm(&edge.ada, "third time").await;
    assert_eq!(words(&edge.event().await), "third time");

    edge.inbox.failures.store(usize::MAX, Ordering::SeqCst);
    edge.sim.dm(&edge.ada, "never").await;
    edge.sim.command(&edge.sam, "form list", &[]).await;
    assert_eq!(edge.hears().await, Heard::Connected);
    let apology = edge.sim.next(&Place::Private(edge.sam.clone())).await;
    assert!(apology.text.contains("couldn't save"));
    edge.finish().await;
}

#[tokio::test]
async fn a_download_is_capped_whatever_size_the_file_claims() {
    let mut edge = Edge::start().await;
    edge.sim.upload(&edge.ada, "cv.pdf", b"12345").await;
    let Body::Message { files, .. } = edge.event().await.body else {
        panic!("not a message");
    };
    assert_eq!(edge.discord.download(&files[0], 5).await.unwrap(), b"12345");
    let understated = Upload {
        size: 1,
        ..files[0].clone()
    };
    assert_eq!(
        edge.discord.download(&understated, 4).await,
        Err(PlatformError::TooLarge)
    );
    let expired = Upload {
        url: format!("{}0", understated.url),
        ..understated
    };
    assert!(matches!(
        edge.discord.download(&expired, 5).await,
        Err(PlatformError::Gone(_))
    ));
    edge.finish().await;
}
