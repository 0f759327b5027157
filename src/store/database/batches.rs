//! Working on many items at once, without letting one item's failure spoil the others.

use crate::store::{Result, StoreError};

/// Offers all the items as one batch, and then each half of any batch that fails.
pub struct Batches<'i, I, T> {
    to_try: Vec<&'i [I]>,
    /// One for each item, in order.
    pub outcomes: Vec<Result<T>>,
}

impl<'i, I, T> Batches<'i, I, T> {
    pub fn of(items: &'i [I]) -> Self {
        Self {
            to_try: Vec::from_iter((!items.is_empty()).then_some(items)),
            outcomes: Vec::with_capacity(items.len()),
        }
    }

    pub fn to_try(&self) -> Option<&'i [I]> {
        self.to_try.last().copied()
    }

    /// Takes the last batch's result, which has one value for each of its items.
    pub fn record(&mut self, tried: Result<Vec<T>>) {
        let batch = self.to_try.pop().unwrap_or_default();
        match tried {
            Ok(values) => self.outcomes.extend(values.into_iter().map(Ok)),
            // A lock is no item's fault, and each further try would wait for it again.
            Err(error) if batch.len() == 1 || matches!(error, StoreError::Locked) => {
                self.outcomes
                    .extend(batch.iter().map(|_| Err(error.clone())));
            }
            Err(_) => {
                let (first, second) = batch.split_at(batch.len() / 2);
                self.to_try.extend([second, first]);
            }
        }
    }
}
