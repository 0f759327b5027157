pub mod bot;
pub mod chat;
pub mod discord;
pub mod home;
pub mod model_server;
pub mod slack;
pub mod tab;
pub mod venue;
