//! `/healthz` and `/metrics`. Neither shows anything about a person.

use std::{io, sync::Arc};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{
    encoding::text::encode,
    metrics::{family::Family, gauge::Gauge},
    registry::Registry,
};
use serde_json::{Map, json};
use tokio::net::TcpListener;

use crate::{app::App, chat::Network};

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

struct Watched {
    app: Arc<App>,
    networks: Vec<Network>,
}

/// Answers until it is dropped.
pub async fn serve(listener: TcpListener, app: Arc<App>, networks: Vec<Network>) -> io::Result<()> {
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics))
        .with_state(Arc::new(Watched { app, networks }));
    axum::serve(listener, routes).await
}

async fn health(State(watched): State<Arc<Watched>>) -> impl IntoResponse {
    let Watched { app, networks } = &*watched;
    let written = app.store.try_writing().await;
    if let Err(error) = &written {
        tracing::error!("{error}");
    }
    let mut parts = vec![("database", written.is_ok())];
    let link = |network: &Network| (network.as_str(), app.metrics.is_connected(*network));
    parts.extend(networks.iter().map(link));
    let status = match parts.iter().all(|(_, up)| *up) {
        true => StatusCode::OK,
        false => StatusCode::SERVICE_UNAVAILABLE,
    };
    let word = |(part, up): (&str, bool)| (part.to_owned(), json!(if up { "ok" } else { "down" }));
    let body: Map<_, _> = parts.into_iter().map(word).collect();
    let body = format!("{}\n", json!(body));
    (status, [(CONTENT_TYPE, "application/json")], body)
}

async fn metrics(State(watched): State<Arc<Watched>>) -> Result<impl IntoResponse, StatusCode> {
    let Watched { app, networks } = &*watched;
    let backlog = Family::<[(&str, &str); 2], Gauge>::default();
    let dead = Family::<[(&str, &str); 2], Gauge>::default();
    for network in networks {
        // The counters matter most when the database is failing, so they are sent regardless.
        let Ok(queues) = app.store.queues(*network).await else {
            continue;
        };
        for queue in queues {
            let labels = [("platform", network.as_str()), ("queue", queue.name)];
            backlog.get_or_create(&labels).set(queue.waiting);
            dead.get_or_create(&labels).set(queue.dead);
        }
    }
    let mut registry = Registry::with_prefix("intake");
    app.metrics.register(&mut registry);
    registry.register("backlog", "Items waiting in a queue", backlog);
    registry.register("dead", "Items given up on, until an admin retries", dead);
    let mut body = String::new();
    encode(&mut body, &registry).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(([(CONTENT_TYPE, OPEN_METRICS)], body))
}
