pub mod discord;
pub mod model_server;
pub mod slack;
pub mod venue;
