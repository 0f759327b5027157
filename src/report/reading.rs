//! Reading a selection's interviews with their forms, past any that are damaged.

use std::sync::Arc;

use serde_json::json;

use super::{PrivateAnswers, Record, Watcher, escape, shown_trail};
use crate::{
    form::Form,
    state::Event,
    store::{Selection, Store, StoreError, StoredInterview, Trail},
};

pub(super) const INTERVIEWS_A_PAGE: usize = 128;

/// An interview, and the version of the form that it was answered under.
pub(super) struct InterviewWithForm {
    pub stored: StoredInterview,
    pub form: Arc<Form>,
    /// `None` unless [`Self::read_log`] has been called.
    pub log: Option<Trail<Event>>,
}

impl InterviewWithForm {
    pub async fn of(store: &Store, stored: StoredInterview) -> Result<Self, StoreError> {
        let opening = &stored.state.opening;
        Ok(Self {
            form: store.form(&opening.form, opening.version).await?,
            stored,
            log: None,
        })
    }

    pub async fn read_log(&mut self, store: &Store) -> Result<(), StoreError> {
        self.log = shown_trail(store, &self.stored.state.id).await?;
        Ok(())
    }

    pub fn record(&self, latest: &Form, private: PrivateAnswers) -> Record<'_> {
        Record::new(&self.stored.state, &self.form, latest, private)
    }
}

pub(super) async fn read_page(
    store: &Store,
    selection: &Selection,
    numbers: &[i64],
    with_logs: bool,
    watcher: &mut dyn Watcher,
) -> Result<Vec<InterviewWithForm>, StoreError> {
    let mut page = Vec::with_capacity(numbers.len());
    for (id, stored) in store.selected(selection, numbers).await? {
        let finding = async {
            let mut found = InterviewWithForm::of(store, stored?).await?;
            if with_logs {
                found.read_log(store).await?;
            }
            Ok::<_, StoreError>(found)
        };
        match finding.await {
            Ok(found) => page.push(found),
            Err(error) if error.is_outage() => return Err(error),
            Err(error) => watcher.fault(escape::line(&format!("{id} is left out. {error}"))),
        }
    }
    watcher.advance(numbers.len() as u64);
    Ok(page)
}

/// Up to `limit` records after the cursor, oldest first, and the next cursor if more may follow.
pub async fn page_of_records(
    store: &Store,
    selection: &Selection,
    latest: &Form,
    private: PrivateAnswers,
    after: Option<i64>,
    limit: usize,
) -> Result<(Vec<serde_json::Value>, Option<i64>), StoreError> {
    let numbers = store.select(selection).await?;
    let mut unread = &numbers[numbers.partition_point(|it| Some(*it) <= after)..];
    let (mut records, mut cursor, mut damaged) = (Vec::new(), after, DamageCount::default());
    while records.len() < limit && !unread.is_empty() {
        let size = (limit - records.len()).min(INTERVIEWS_A_PAGE);
        let (page, rest) = unread.split_at(size.min(unread.len()));
        let found = read_page(store, selection, page, false, &mut damaged).await?;
        records.extend(found.iter().map(|it| json!(it.record(latest, private))));
        (unread, cursor) = (rest, page.last().copied());
    }
    Ok((records, cursor.filter(|_| !unread.is_empty())))
}

/// Logs each fault and counts it, where no operator is watching.
#[derive(Default)]
pub struct DamageCount(pub u64);

impl Watcher for DamageCount {
    fn fault(&mut self, sentence: String) {
        self.0 += 1;
        tracing::error!("{sentence}");
    }
}
