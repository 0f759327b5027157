//! What the bot has done since it started. No label ever names a person, a form or an interview.

use std::time::Duration;

use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use crate::{
    chat::Network,
    model::{Completion, ModelError},
    store::Lane,
};

type Labels<const N: usize> = [(&'static str, &'static str); N];

pub struct Metrics {
    links: Family<Labels<1>, Gauge>,
    events: Family<Labels<2>, Counter>,
    turn_seconds: Histogram,
    deliveries: Family<Labels<3>, Counter>,
    model_calls: Family<Labels<1>, Counter>,
    model_tokens: Family<Labels<1>, Counter>,
}

impl Default for Metrics {
    fn default() -> Self {
        Self {
            links: Family::default(),
            events: Family::default(),
            turn_seconds: Histogram::new(exponential_buckets(0.002, 2.0, 15)),
            deliveries: Family::default(),
            model_calls: Family::default(),
            model_tokens: Family::default(),
        }
    }
}

impl Metrics {
    pub fn register(&self, registry: &mut Registry) {
        let help = "Whether the platform's connection is up";
        registry.register("connected", help, self.links.clone());
        let help = "Messages, presses and commands";
        registry.register("events", help, self.events.clone());
        let help = "Time to handle one event, the model's share included";
        registry.register("turn_seconds", help, self.turn_seconds.clone());
        let help = "Attempts to deliver something";
        registry.register("deliveries", help, self.deliveries.clone());
        let help = "Calls to the model";
        registry.register("model_calls", help, self.model_calls.clone());
        let help = "Tokens, as the model's server counts them";
        registry.register("model_tokens", help, self.model_tokens.clone());
    }

    pub fn set_connected(&self, network: Network, up: bool) {
        let link = self.links.get_or_create(&[platform(network)]);
        link.set(up.into());
    }

    pub fn is_connected(&self, network: Network) -> bool {
        self.links.get_or_create(&[platform(network)]).get() == 1
    }

    pub fn handled(&self, network: Network, time: Duration) {
        self.turn_seconds.observe(time.as_secs_f64());
        self.event(network, "handled");
    }

    pub fn gave_up(&self, network: Network) {
        self.event(network, "given_up");
    }

    pub fn not_stored(&self, network: Network) {
        self.event(network, "not_stored");
    }

    fn event(&self, network: Network, outcome: &'static str) {
        let labels = [platform(network), ("outcome", outcome)];
        self.events.get_or_create(&labels).inc();
    }

    pub fn attempted(&self, lane: &Lane, done: bool) {
        let to = destination(lane);
        let outcome = if done { "done" } else { "failed" };
        let labels = [platform(lane.network()), ("to", to), ("outcome", outcome)];
        self.deliveries.get_or_create(&labels).inc();
    }

    pub fn called_model(&self, result: &Result<Completion, ModelError>) {
        let outcome = match result {
            Ok(Completion { usage, .. }) => {
                let tokens = |kind| self.model_tokens.get_or_create_owned(&[("kind", kind)]);
                tokens("prompt").inc_by(usage.prompt_tokens);
                tokens("completion").inc_by(usage.completion_tokens);
                "answered"
            }
            Err(ModelError::Resting) => "skipped",
            Err(ModelError::Timeout) => "timed_out",
            Err(ModelError::Failed(_)) => "failed",
        };
        let labels = [("outcome", outcome)];
        self.model_calls.get_or_create(&labels).inc();
    }
}

/// The kind of place that a lane delivers to, which names nobody.
pub fn destination(lane: &Lane) -> &'static str {
    match lane {
        Lane::Dm(_) | Lane::Requests(_) => "dm",
        Lane::Review(..) => "review",
        Lane::Mail(..) => "mail",
        Lane::Webhook(..) => "webhook",
        Lane::Steps(..) => "steps",
        Lane::Channel(..) => "channel",
    }
}

fn platform(network: Network) -> (&'static str, &'static str) {
    ("platform", network.as_str())
}
