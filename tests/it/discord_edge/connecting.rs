use tokio::{io::AsyncReadExt, net::TcpListener};

use super::*;
use crate::support::discord::Stall;
use intake::chat::History;

#[tokio::test]
async fn a_wrong_token_or_channel_is_a_mistake_and_not_an_outage() {
    let sim = DiscordSim::start().await;
    for (change, expected) in [
        (("DISCORD_TOKEN", "wrong"), SetupError::WrongToken),
        (
            ("DISCORD_REVIEW_CHANNEL", "5"),
            SetupError::ChannelUnseen(5),
        ),
    ] {
        assert!(!expected.is_transient());
        assert_eq!(connect(&sim, &[change]).await.err(), Some(expected));
    }
}

#[tokio::test]
async fn an_api_that_names_no_gateway_is_an_error() {
    let sim = DiscordSim::start().await;
    sim.advertise_gateway("");
    let edge = Edge::listen(sim, &[]).await;
    assert_eq!(edge.listening.await.unwrap(), Err(SetupError::NoGateway));
}

#[tokio::test]
async fn a_token_that_is_revoked_ends_the_listening() {
    let edge = Edge::start().await;
    edge.sim.close_with(4004);
    let ended = timeout(PATIENCE, edge.listening).await.unwrap().unwrap();
    assert_eq!(ended, Err(SetupError::WrongToken));
}

#[tokio::test]
async fn a_resumed_session_replays_and_a_fresh_one_leaves_it_to_history() {
    let mut edge = Edge::start().await;
    edge.sim.drop_connection(true).await;
    let replayed = edge.sim.dm(&edge.ada, "replayed").await;
    let mut link = Vec::new();
    for _ in 0..3 {
        match edge.hears().await {
            Heard::Event(dm) => assert_eq!(words(&dm), "replayed"),
            change => link.push(change),
        }
    }
    assert_eq!(link, [Heard::Disconnected, Heard::Connected]);

    edge.sim.drop_connection(false).await;
    edge.sim.dm(&edge.ada, "missed").await;
    assert_eq!(edge.hears().await, Heard::Disconnected);
    assert_eq!(edge.hears().await, Heard::Connected);
    let channel = edge.dm_channel().await;
    let missed = edge
        .discord
        .read_dm(&channel, &MessageId(replayed))
        .await
        .unwrap()
        .events;
    assert_eq!(missed.iter().map(words).collect::<Vec<_>>(), ["missed"]);
    edge.finish().await;
}

#[tokio::test]
async fn a_connection_whose_heartbeats_go_unanswered_is_reported_down_and_resumed() {
    let sim = DiscordSim::start().await;
    sim.stall_next_connection(Stall::Heartbeats);
    let mut edge = Edge::listen(sim, &[]).await;
    assert_eq!(edge.hears().await, Heard::Connected);
    edge.sim.dm(&edge.ada, "into the silence").await;

    assert_eq!(edge.hears().await, Heard::Disconnected);
    assert_eq!(words(&edge.event().await), "into the silence");
    assert_eq!(edge.hears().await, Heard::Connected);
    assert_eq!(edge.sim.logins(), 1);
    edge.finish().await;
}

#[tokio::test]
async fn a_reconnect_that_stalls_is_reported_down_and_made_again() {
    let stalling = async |stall| {
        let mut edge = Edge::start().await;
        edge.sim.stall_next_connection(stall);
        edge.sim.ask_to_reconnect();
        assert_eq!(edge.hears().await, Heard::Disconnected);
        edge.sim.dm(&edge.ada, "meanwhile").await;

        assert_eq!(words(&edge.event().await), "meanwhile");
        assert_eq!(edge.hears().await, Heard::Connected);
        assert_eq!(edge.sim.logins(), 1, "{stall:?}");
        edge.finish().await;
    };
    tokio::join!(stalling(Stall::Upgrade), stalling(Stall::Session));
}

#[tokio::test]
async fn an_intent_that_discord_refuses_ends_the_listening() {
    let edge = Edge::start().await;
    edge.sim.close_with(4014);
    let ended = timeout(PATIENCE, edge.listening).await.unwrap().unwrap();
    assert!(matches!(ended, Err(SetupError::Refused(why)) if why.contains("4014")));
}

/// Takes one connection, and checks that it opens with a TLS ClientHello.
async fn expect_client_hello(listener: TcpListener) {
    let (mut stream, _) = timeout(PATIENCE, listener.accept()).await.unwrap().unwrap();
    let mut start = [0; 6];
    stream.read_exact(&mut start).await.unwrap();
    let (handshake, tls, client_hello) = (0x16, 3, 1);
    assert_eq!(
        [start[0], start[1], start[5]],
        [handshake, tls, client_hello]
    );
}

#[tokio::test]
async fn rest_speaks_tls_and_a_broken_connection_is_an_outage() {
    let sim = DiscordSim::start().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("https://{}", listener.local_addr().unwrap());
    let changes = [("DISCORD_API_URL", url.as_str())];
    let (result, ()) = tokio::join!(connect(&sim, &changes), expect_client_hello(listener));
    assert!(result.err().unwrap().is_transient());
}

#[tokio::test]
async fn the_gateway_speaks_tls_and_can_be_stopped_while_connecting() {
    let sim = DiscordSim::start().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    sim.advertise_gateway(&format!("wss://{}", listener.local_addr().unwrap()));
    let edge = Edge::listen(sim, &[]).await;
    expect_client_hello(listener).await;
    edge.stop.cancel();
    assert_eq!(edge.listening.await.unwrap(), Ok(()));
}
