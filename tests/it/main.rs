//! The one integration-test binary.

mod model_servers;
mod support;
