//! The platforms that are being served, so that work begun on one can reach another.

use std::{collections::HashMap, sync::Arc};

use parking_lot::RwLock;

use crate::{
    chat::{Network, Outgoing, Platform, PlatformError, Text},
    plain,
};

/// Fits every platform even if each character is escaped, with room for an edit.
const SAFE_LENGTH: usize = 900;
const MARKUP_PER_SPAN: usize = 20;

#[derive(Default)]
pub struct Platforms(RwLock<HashMap<Network, Arc<dyn Platform>>>);

impl Platforms {
    pub fn add(&self, platform: Arc<dyn Platform>) {
        self.0.write().insert(platform.network(), platform);
    }

    /// Fails as an outage does, since a platform that was down at start-up may join later.
    pub fn get(&self, network: Network) -> Result<Arc<dyn Platform>, PlatformError> {
        let platform = self.0.read().get(&network).cloned();
        let why = || plain!("notice-not-connected", platform = network.as_str());
        platform.ok_or_else(|| PlatformError::Uncertain(why()))
    }

    /// A message for a platform that is down waits in the outbox, in parts that any would take.
    pub(super) fn split(&self, network: Network, message: Outgoing) -> Vec<Outgoing> {
        let measure =
            |text: &Text| text.to_string().encode_utf16().count() + text.0.len() * MARKUP_PER_SPAN;
        match self.0.read().get(&network) {
            Some(platform) => platform.split(message),
            None => message.split(SAFE_LENGTH, measure),
        }
    }
}
