//! The one integration-test binary.

mod authoring;
mod conversation;
mod discord_edge;
mod model_servers;
mod scenarios;
mod slack_edge;
mod support;
