use std::sync::atomic::Ordering::SeqCst;

use intake::edge::slack::SetupError;

use super::{Edge, Heard, text_of};
use crate::support::venue::Venue;

#[tokio::test]
async fn an_event_that_was_not_stored_comes_again() {
    let mut edge = Edge::start().await;
    edge.inbox.fail_next.store(true, SeqCst);
    edge.sim.dm(&edge.ada, "Ada Lovelace").await;
    assert_eq!(edge.hears().await, Heard::NotStored);
    assert_eq!(text_of(&edge.stored().await), "Ada Lovelace");
    edge.finish().await;
}

#[tokio::test]
async fn a_gap_is_reported_before_the_events_that_follow_it() {
    let mut edge = Edge::start().await;
    edge.sim.drop_connection(true).await;
    edge.sim.dm(&edge.ada, "still there?").await;
    edge.sim.connected().await;
    assert_eq!(edge.hears().await, Heard::Disconnected);
    assert_eq!(edge.hears().await, Heard::Connected);
    assert_eq!(text_of(&edge.stored().await), "still there?");
    edge.finish().await;
}

#[tokio::test]
async fn a_routine_refresh_leaves_no_gap() {
    let mut edge = Edge::start().await;
    edge.sim.warn_of_disconnect("warning");
    edge.sim.dm(&edge.ada, "on the old one").await;
    assert_eq!(text_of(&edge.stored().await), "on the old one");
    edge.sim.connections(2).await;
    edge.sim.dm(&edge.ada, "on the new one").await;
    assert_eq!(text_of(&edge.stored().await), "on the new one");
    edge.sim.acknowledged().await;
    edge.sim.close_oldest_connection();
    edge.sim.dm(&edge.ada, "and again").await;
    assert_eq!(text_of(&edge.stored().await), "and again");
    edge.finish().await;
}

#[tokio::test]
async fn listening_ends_when_the_token_is_revoked() {
    let edge = Edge::start().await;
    edge.sim.revoke_tokens();
    edge.sim.drop_connection(false).await;
    let revoked = SetupError::AppToken("token_revoked".into());
    assert_eq!(edge.listening.await.unwrap(), Err(revoked));
}

#[tokio::test]
async fn listening_ends_when_socket_mode_is_switched_off() {
    let edge = Edge::start().await;
    edge.sim.warn_of_disconnect("link_disabled");
    assert_eq!(
        edge.listening.await.unwrap(),
        Err(SetupError::SocketModeOff)
    );
}
