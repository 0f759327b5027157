use intake::{
    chat::{ChannelId, Directory, Finding},
    edge::slack::SetupError,
};
use tokio::{io::AsyncReadExt, net::TcpListener, time::timeout};

use super::{Edge, connect};
use crate::support::{
    slack::{BOT, SlackSim},
    venue::{PATIENCE, Venue},
};

async fn mistake(sim: &SlackSim, changes: &[(&str, &str)]) -> String {
    let error = connect(sim, changes).await.err().expect("it is refused");
    assert!(!error.is_transient(), "{error}");
    error.to_string()
}

/// Takes one connection, checks that it opens with a TLS ClientHello, and hangs up.
pub async fn expect_client_hello(listener: &TcpListener) {
    let (mut stream, _) = timeout(PATIENCE, listener.accept()).await.unwrap().unwrap();
    let mut start = [0; 6];
    stream.read_exact(&mut start).await.unwrap();
    assert!(matches!(start, [22, 3, _, _, _, 1]), "{start:?}");
}

#[tokio::test]
async fn a_bad_token_is_named_and_not_shown() {
    let sim = SlackSim::start().await;
    for (name, token) in [
        ("SLACK_BOT_TOKEN", "xoxb-old"),
        ("SLACK_APP_TOKEN", "xapp-old"),
    ] {
        let message = mistake(&sim, &[(name, token)]).await;
        assert!(
            message.starts_with(name) && !message.contains(token),
            "{message}"
        );
    }
}

#[tokio::test]
async fn missing_scopes_are_named_and_only_the_core_ones_stop_the_start() {
    let sim = SlackSim::start().await;
    let private = sim.channel(true, &[BOT]);
    sim.remove_scope("groups:history");
    sim.remove_scope("files:read");
    let slack = connect(&sim, &[("SLACK_REVIEW_CHANNEL", &private)]).await;
    let findings = slack.unwrap().examine(&[ChannelId(private)], &[]).await;
    let [Finding::Problem(files), Finding::Problem(history)] = &findings[..] else {
        panic!("{findings:?}");
    };
    assert!(files.contains("add files:read under"), "{files}");
    assert!(history.contains("add groups:history under"), "{history}");

    sim.remove_scope("im:history");
    assert!(
        mistake(&sim, &[])
            .await
            .contains("add im:history, files:read under")
    );
}

#[tokio::test]
async fn a_review_channel_without_the_bot_is_named() {
    let sim = SlackSim::start().await;
    for private in [false, true] {
        let channel = sim.channel(private, &[]);
        let message = mistake(&sim, &[("SLACK_REVIEW_CHANNEL", &channel)]).await;
        assert!(
            message.contains(&channel) && message.contains("/invite @intake"),
            "{message}"
        );
    }
}

#[tokio::test]
async fn a_socket_on_another_host_than_the_stand_in_is_refused() {
    let sim = SlackSim::start().await;
    sim.set_socket_url("ws://localhost/socket".into());
    assert_eq!(
        connect(&sim, &[]).await.err(),
        Some(SetupError::SocketElsewhere)
    );
}

#[tokio::test]
async fn calls_start_tls_and_a_broken_handshake_is_an_outage() {
    let sim = SlackSim::start().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("https://{}/api", listener.local_addr().unwrap());
    let changes = [("SLACK_API_URL", url.as_str())];
    let (outcome, ()) = tokio::join!(connect(&sim, &changes), async {
        expect_client_hello(&listener).await;
        expect_client_hello(&listener).await;
    });
    assert!(outcome.err().unwrap().is_transient());
}

#[tokio::test]
async fn the_socket_starts_tls_and_can_be_stopped_while_dialling() {
    let sim = SlackSim::start().await;
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    sim.set_socket_url(format!("wss://{}/socket", listener.local_addr().unwrap()));
    let edge = Edge::dialling(sim).await;
    expect_client_hello(&listener).await;
    edge.stop.cancel();
    assert_eq!(edge.listening.await.unwrap(), Ok(()));
}
