use intake::chat::Upload;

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
    let history = edge.discord.history(&live[0].channel, &live[0].order).await;
    assert_eq!(history.unwrap(), live[1..]);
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
    let desk = edge.desk.clone();
    let stall = desk.stall.write().await;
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
    let desk = edge.desk.clone();
    let stall = desk.stall.write().await;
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
    edge.desk.failures.store(2, Ordering::SeqCst);
    edge.sim.dm(&edge.ada, "third time").await;
    assert_eq!(words(&edge.event().await), "third time");

    edge.desk.failures.store(usize::MAX, Ordering::SeqCst);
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
        Err(Failure::TooLarge)
    );
    let expired = Upload {
        url: format!("{}0", understated.url),
        ..understated
    };
    assert!(matches!(
        edge.discord.download(&expired, 5).await,
        Err(Failure::Gone(_))
    ));
    edge.finish().await;
}
