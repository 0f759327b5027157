//! Daily caps on model calls.

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use async_trait::async_trait;
use jiff::Timestamp;
use parking_lot::Mutex;

use super::metrics::Metrics;
use crate::{
    chat::{ChannelId, Platform},
    model::{Completion, Model, ModelError, Request},
    store::{Address, Store, StoreError, day_of},
};

/// Platforms show the indicator for about ten seconds.
const TYPING_EVERY: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, Debug)]
pub struct Caps {
    pub daily: u32,
    pub daily_per_person: u32,
    /// For all who start a public form, together, so that strangers cannot spend the members' share.
    pub daily_for_visitors: u32,
}

pub struct Meter {
    model: Arc<dyn Model>,
    pub(super) time_budget: Duration,
    caps: Caps,
    today: Mutex<Spent>,
}

#[derive(Default)]
struct Spent {
    day: i64,
    total: u32,
    by_visitors: u32,
    by_person: HashMap<Address, u32>,
}

impl Meter {
    pub async fn new(
        model: Arc<dyn Model>,
        time_budget: Duration,
        caps: Caps,
        store: &Store,
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        let day = day_of(now);
        let by_person: HashMap<_, _> = store.model_calls_on(day).await?.into_iter().collect();
        let total = by_person.values().sum();
        let visitors = by_person.iter().filter(|(it, _)| is_visitor(it));
        let by_visitors = visitors.map(|(_, calls)| calls).sum();
        Ok(Self {
            model,
            time_budget,
            caps,
            today: Mutex::new(Spent {
                day,
                total,
                by_visitors,
                by_person,
            }),
        })
    }

    /// Adds to the counts, unless that would pass a cap.
    fn spend(&self, person: &Address, day: i64, calls: i32) -> bool {
        let mut spent = self.today.lock();
        if spent.day < day {
            *spent = Spent {
                day,
                ..Spent::default()
            };
        }
        let total = spent.total.saturating_add_signed(calls);
        let own = spent.by_person.get(person).copied().unwrap_or(0);
        let own = own.saturating_add_signed(calls);
        let by_visitors =
            is_visitor(person).then(|| spent.by_visitors.saturating_add_signed(calls));
        let allowed = total <= self.caps.daily
            && own <= self.caps.daily_per_person
            && by_visitors <= Some(self.caps.daily_for_visitors);
        if allowed {
            spent.total = total;
            spent.by_visitors = by_visitors.unwrap_or(spent.by_visitors);
            spent.by_person.insert(person.clone(), own);
        }
        allowed
    }
}

fn is_visitor(person: &Address) -> bool {
    person.user.is_visitor_on(person.network)
}

/// The model as one turn sees it: capped, counted, and with a typing indicator while it thinks.
pub(super) struct Metered<'a> {
    pub meter: &'a Meter,
    pub metrics: &'a Metrics,
    pub platform: &'a dyn Platform,
    pub channel: &'a ChannelId,
    pub person: Address,
    pub now: Timestamp,
    pub calls: AtomicU32,
}

#[async_trait]
impl Model for Metered<'_> {
    async fn complete(
        &self,
        request: &Request,
        time_budget: Duration,
    ) -> Result<Completion, ModelError> {
        let day = day_of(self.now);
        if !self.meter.spend(&self.person, day, 1) {
            self.metrics.called_model(&Err(ModelError::Resting));
            return Err(ModelError::Resting);
        }
        let typing = async {
            loop {
                self.platform.show_typing(self.channel).await;
                tokio::time::sleep(TYPING_EVERY).await;
            }
        };
        let result = tokio::select! {
            biased;
            result = self.meter.model.complete(request, time_budget) => result,
            never = typing => never,
        };
        self.metrics.called_model(&result);
        if matches!(result, Err(ModelError::Resting)) {
            self.meter.spend(&self.person, day, -1);
        } else {
            self.calls.fetch_add(1, Ordering::Relaxed);
        }
        result
    }
}
