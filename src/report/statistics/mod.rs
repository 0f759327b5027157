//! How a form is doing on one platform, and where people stop.

mod chart;
mod picture;

use std::collections::{BTreeMap, HashMap};

use jiff::SignedDuration;

use crate::{
    chat::Network,
    form::Form,
    state::{Outstanding, QualificationState, Question, Status},
    store::{Overview, Selection, Store, StoreError},
    value::Kind,
};
pub use chart::chart;

const ROWS_A_PAGE: usize = 2000;

#[derive(Debug, Default)]
pub struct Stats {
    pub started: u64,
    /// Submitted at least once.
    pub finished: u64,
    /// These count only towards the model's use.
    pub erased: u64,
    /// From starting to the latest submission.
    pub median: Option<SignedDuration>,
    pub model_calls: u64,
    pub prompt_tokens: u64,
    pub completion_tokens: u64,
    /// In the order that a person meets them.
    pub steps: Vec<(Step, Stopped)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    NotStarted,
    /// `number` counts from 1, and is absent if only an earlier version asks it.
    Field {
        number: Option<usize>,
        name: String,
        label: String,
    },
    Summary,
}

/// People who have come to a step and gone no further.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopped {
    pub open: u64,
    pub cancelled: u64,
}

#[derive(PartialEq, Eq, Hash)]
enum Place {
    NotStarted,
    Field(String),
    Summary,
}

impl Stopped {
    pub fn total(self) -> u64 {
        self.open + self.cancelled
    }
}

pub async fn stats(
    store: &Store,
    form: &Form,
    network: Network,
    round: Option<String>,
) -> Result<Stats, StoreError> {
    let selection = Selection {
        round,
        network: Some(network),
        all: true,
        ..Selection::of(form.id.clone())
    };
    let mut stats = Stats::default();
    let mut stops: HashMap<Place, Stopped> = HashMap::new();
    let mut durations = Vec::new();
    for page in store.select(&selection).await?.chunks(ROWS_A_PAGE) {
        for row in store.overviews(page).await? {
            stats.count(&row);
            match row.started_at.zip(row.submitted_at) {
                Some((start, end)) => durations.push(end.saturating_sub(start).max(0) / 1000),
                None if row.erased => {}
                None => {
                    let Some(place) = place(store, &row).await? else {
                        continue;
                    };
                    let stopped = stops.entry(place).or_default();
                    match row.status {
                        Status::Cancelled => stopped.cancelled += 1,
                        _ => stopped.open += 1,
                    }
                }
            }
        }
    }
    stats.median = median(durations).map(SignedDuration::from_secs);
    stats.steps = in_order(form, stops);
    Ok(stats)
}

impl Stats {
    fn count(&mut self, row: &Overview) {
        self.started += u64::from(row.started_at.is_some());
        self.finished += u64::from(row.submitted_at.is_some());
        self.erased += u64::from(row.erased);
        for (sum, more) in [
            (&mut self.model_calls, row.model_calls),
            (&mut self.prompt_tokens, row.prompt_tokens),
            (&mut self.completion_tokens, row.completion_tokens),
        ] {
            *sum = sum.saturating_add_signed(more);
        }
    }
}

/// `None` for a damaged interview, which `intake audit verify` is there to name.
async fn place(store: &Store, row: &Overview) -> Result<Option<Place>, StoreError> {
    if row.started_at.is_none() {
        return Ok(Some(Place::NotStarted));
    }
    if let Some(field) = &row.asking {
        return Ok(Some(Place::Field(field.clone())));
    }
    let unsealed = async {
        let Some(stored) = store.interview(&row.id).await? else {
            return Ok(None);
        };
        let form = store.form(&stored.state.opening.form, row.version).await?;
        Ok::<_, StoreError>(Some(next_place(&stored.state, &form)))
    };
    match unsealed.await {
        Err(error) if !error.is_outage() => Ok(None),
        place => place,
    }
}

/// Where no field is being asked, as after cancelling. "Add another?" counts as its group's end.
fn next_place(state: &QualificationState, form: &Form) -> Place {
    if state.conversation.question == Some(Question::Summary) {
        return Place::Summary;
    }
    let progress = state.progress(form, state.active_at);
    let field = match progress.outstanding().next() {
        None => None,
        Some(Outstanding::OpenGroup(name)) => {
            let group = form.groups.iter().filter(|group| group.name == name);
            let fields = group.flat_map(|group| &group.fields);
            let mut asked = fields.filter(|field| !matches!(field.kind, Kind::Computed));
            asked.next_back().map(|field| field.name.clone())
        }
        Some(other) => other.slot().map(|slot| slot.field.clone()),
    };
    field.map_or(Place::Summary, Place::Field)
}

fn in_order(form: &Form, mut stops: HashMap<Place, Stopped>) -> Vec<(Step, Stopped)> {
    let mut take = |place| stops.remove(&place).unwrap_or_default();
    let mut steps = vec![(Step::NotStarted, take(Place::NotStarted))];
    let summary = (Step::Summary, take(Place::Summary));
    let asked = form
        .fields()
        .filter(|it| !matches!(it.kind, Kind::Computed));
    for (number, field) in (1..).zip(asked) {
        let step = Step::Field {
            number: Some(number),
            name: field.name.clone(),
            label: field.label.clone(),
        };
        steps.push((step, take(Place::Field(field.name.clone()))));
    }
    let former = stops
        .into_iter()
        .filter_map(|(place, stopped)| match place {
            Place::Field(name) => Some((name, stopped)),
            Place::NotStarted | Place::Summary => None,
        });
    for (name, stopped) in former.collect::<BTreeMap<_, _>>() {
        let step = Step::Field {
            number: None,
            label: name.clone(),
            name,
        };
        steps.push((step, stopped));
    }
    steps.push(summary);
    steps
}

fn median(mut values: Vec<i64>) -> Option<i64> {
    values.sort_unstable();
    let upper = values.get(values.len() / 2)?;
    let lower = values.get((values.len() - 1) / 2)?;
    Some(lower.midpoint(*upper))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_median_is_the_middle_value_or_halfway_between_two() {
        assert_eq!(super::median(vec![]), None);
        assert_eq!(super::median(vec![900, 10, 20]), Some(20));
        assert_eq!(super::median(vec![900, 10, 20, 30]), Some(25));
    }
}
