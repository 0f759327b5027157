//! The one integration-test binary.

mod api;
mod authoring;
mod catalogues;
mod conversation;
mod discord_edge;
#[cfg(unix)]
mod faults;
mod layers;
mod model_servers;
mod operations;
mod released;
mod reports;
mod scenarios;
mod slack_edge;
mod startup;
mod support;
mod terminal;
mod web;
