//! Opens a WebSocket through the HTTP client, so that the socket takes the same proxy as calls do.

use reqwest::{
    Client, StatusCode, Upgraded,
    header::{CONNECTION, SEC_WEBSOCKET_KEY, SEC_WEBSOCKET_VERSION, UPGRADE},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{handshake::client::generate_key, protocol::Role},
};
use url::Url;

use super::error::CallError;

pub(super) type WebSocket = WebSocketStream<Upgraded>;

pub(super) async fn open(http: &Client, url: &Url) -> Result<WebSocket, CallError> {
    // `ws` becomes `http`, and `wss` becomes `https`.
    let rest = url.as_str().strip_prefix("ws");
    let rest = rest.ok_or_else(CallError::foreign_address)?;
    let request = http
        .get(format!("http{rest}"))
        .header(CONNECTION, "Upgrade")
        .header(UPGRADE, "websocket")
        .header(SEC_WEBSOCKET_VERSION, "13")
        .header(SEC_WEBSOCKET_KEY, generate_key());
    let response = request.send().await?;
    if response.status() != StatusCode::SWITCHING_PROTOCOLS {
        return Err(CallError::from_status(response.status(), None));
    }
    let stream = response.upgrade().await?;
    Ok(WebSocketStream::from_raw_socket(stream, Role::Client, None).await)
}
