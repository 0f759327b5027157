//! What an operator uses while the bot runs.

mod backup;
mod doctor;
mod key;
mod monitoring;
#[cfg(unix)]
mod replacement;

use std::fs;

use crate::{
    startup::contents,
    support::{
        bot::{Bot, on_both_platforms},
        discord::DiscordSim,
        home::Home,
        model_server::{ModelServer, Reply},
        venue::{Fault, PATIENCE, Place, Venue},
    },
};

async fn give_a_model(home: &mut Home) -> ModelServer {
    let model = ModelServer::start().await;
    for (name, value) in model.env() {
        home.set(name, &value);
    }
    model
}

/// For what can only be seen by asking again.
async fn eventually(holds: impl AsyncFn() -> bool) {
    let asking = async {
        while !holds().await {
            tokio::time::sleep(PATIENCE / 2000).await;
        }
    };
    let waited = tokio::time::timeout(PATIENCE, asking).await;
    waited.expect("it never came to hold");
}
