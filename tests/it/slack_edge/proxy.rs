//! `HTTPS_PROXY`, with a proxy on loopback that reads one request and hangs up.

use tokio::{
    io::{AsyncBufReadExt, BufReader},
    net::TcpListener,
    time::timeout,
};

use super::{connect, setup::expect_client_hello};
use crate::support::{
    bot::Bot,
    slack::SlackSim,
    venue::{PATIENCE, Venue},
};

async fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

/// Gives the head of the request.
async fn expect_tunnel(proxy: &TcpListener, target: &str) -> String {
    let (stream, _) = timeout(PATIENCE, proxy.accept()).await.unwrap().unwrap();
    let (mut stream, mut head) = (BufReader::new(stream), String::new());
    while stream.read_line(&mut head).await.unwrap() > "\r\n".len() {}
    assert!(head.starts_with(&format!("CONNECT {target} ")), "{head}");
    head
}

#[tokio::test]
async fn calls_go_through_the_proxy_with_its_login_and_without_the_tokens() {
    let sim = SlackSim::start().await;
    let ((proxy, address), (_slack, target)) = (listen().await, listen().await);
    let (api, address) = (
        format!("https://{target}/api"),
        format!("http://me:pw@{address}"),
    );
    let changes = [("SLACK_API_URL", &*api), ("https_proxy", &*address)];
    let (outcome, heads) = tokio::join!(connect(&sim, &changes), async {
        [
            expect_tunnel(&proxy, &target).await,
            expect_tunnel(&proxy, &target).await,
        ]
    });
    assert!(outcome.err().unwrap().is_transient());
    for head in heads {
        assert!(
            head.contains("Basic bWU6cHc=") && !head.contains("Bearer"),
            "{head}"
        );
    }
}

#[tokio::test]
async fn the_socket_goes_through_the_proxy_and_is_dialled_again() {
    let mut bot = Bot::<SlackSim>::prepare().await;
    let ((proxy, address), (_slack, target)) = (listen().await, listen().await);
    bot.venue.set_socket_url(format!("wss://{target}/socket"));
    bot.home.set("HTTPS_PROXY", &format!("http://{address}"));
    let mut serving = bot.home.command(&["serve"]);
    let _serving = serving.stderr(std::process::Stdio::null()).spawn().unwrap();
    expect_tunnel(&proxy, &target).await;
    expect_tunnel(&proxy, &target).await;
}

#[tokio::test]
async fn a_host_in_no_proxy_is_reached_directly() {
    let sim = SlackSim::start().await;
    let ((_proxy, address), (slack, target)) = (listen().await, listen().await);
    let api = format!("https://{target}/api");
    let changes = [
        ("SLACK_API_URL", &*api),
        ("HTTPS_PROXY", &*address),
        ("NO_PROXY", "localhost, 127.0.0.1"),
    ];
    let (outcome, ()) = tokio::join!(connect(&sim, &changes), async {
        expect_client_hello(&slack).await;
        expect_client_hello(&slack).await;
    });
    assert!(outcome.err().unwrap().is_transient());
}
