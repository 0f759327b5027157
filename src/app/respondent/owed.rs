//! What an invitation brings to an interview: its given answers, its round, and the duty to answer.

use jiff::Timestamp;

use crate::{
    app::{
        catalogue::Current,
        error::{Result, refuse},
        loaded::LoadedInterview,
        refusal::{RequestRefusal, RoundRefusal},
    },
    form::{Form, Slot},
    state::{Command, Giver, Opening, Refusal, Status, StepStatus},
    value::{Kind, Value},
};

pub type Given = [(Slot, Value)];

/// Refuses a start that lacks an answer which the person could not give themselves.
pub fn require_fixed(form: &Form, given: &Given) -> Result<()> {
    let is_given = |name: &str| given.iter().any(|(slot, _)| slot.field == name);
    match form
        .fields()
        .find(|it| it.must_be_given() && !is_given(&it.name))
    {
        Some(field) => refuse(RoundRefusal::NotGiven(field.name.clone()).into()),
        None => Ok(()),
    }
}

/// The first field among these that nobody may give on their own form. Such an answer may pick the
/// approver, or skip one.
pub fn not_for_oneself<'f>(form: &'f Form, given: &Given) -> Option<&'f str> {
    let mut fields = given.iter().filter_map(|(slot, _)| form.field(&slot.field));
    let (_, field) = fields.find(|(_, it)| it.fixed || it.hidden)?;
    Some(&field.name)
}

/// Gives those that are new, and says whether any was. What the person answered themselves stands.
pub fn give(
    interview: &mut LoadedInterview,
    given: &Given,
    by: &Giver,
) -> Result<bool, RequestRefusal> {
    // An answer added later would mark one person's anonymous record.
    if interview.head.is_some() && interview.form().anonymous {
        return Ok(false);
    }
    let before = interview.pending().len();
    for (slot, value) in given {
        let (state, earlier) = (
            interview.state(),
            interview.state().answers.values.get(slot),
        );
        if earlier.is_none() || earlier != Some(value) && state.given.contains_key(slot) {
            give_one(interview, slot.clone(), value.clone(), by.clone())?;
        }
    }
    Ok(interview.pending().len() > before)
}

/// A step's answer is held to that step's rules, and waits in the request until the step opens.
fn give_one(
    interview: &mut LoadedInterview,
    slot: Slot,
    value: Value,
    by: Giver,
) -> Result<(), RequestRefusal> {
    let (own, state) = (interview.form().clone(), interview.state());
    let step = own.field(&slot.field).and_then(|(_, field)| field.step);
    if let Some(step) = step.filter(|_| own.part().is_none()) {
        if (state.process.steps.get(step)).is_some_and(|it| it.status == StepStatus::Done) {
            let state = Box::new(state.clone());
            return Err(RequestRefusal::Step(Refusal::NotApplicable, state));
        }
        let part = interview.part_form(step);
        interview.set_form(part);
    }
    let given = interview.execute(Command::Give { slot, value, by });
    interview.set_form(own);
    given
}

/// Hands a step's interview what was given for it. What no longer fits is asked instead.
pub fn pass_on_given(request: &LoadedInterview, part: &mut LoadedInterview) {
    let (state, form) = (request.state(), part.form().clone());
    for field in form.fields().filter(|it| it.step == form.part()) {
        let slot = Slot::single(&field.name);
        if let Some((value, by)) = state.answers.values.get(&slot).zip(state.given.get(&slot)) {
            give_one(part, slot, value.clone(), by.clone()).ok();
        }
    }
}

/// The latest interview of the form in this round.
pub fn latest<'i>(
    all: &'i [LoadedInterview],
    form: &Form,
    round: Option<&str>,
) -> Option<&'i LoadedInterview> {
    let mut kept = all
        .iter()
        .filter(|it| it.is_of(&form.id) && !it.state().erased);
    kept.find(|it| it.state().opening.round.as_deref() == round)
}

/// The person's latest interview of the form, if it is in a round and they gave it up.
pub fn given_up<'i>(all: &'i [LoadedInterview], form: &Form) -> Option<&'i LoadedInterview> {
    let newest = all
        .iter()
        .find(|it| it.is_of(&form.id) && !it.state().erased)?;
    let state = newest.state();
    (state.opening.round.is_some() && state.status == Status::Cancelled && state.is_owed())
        .then_some(newest)
}

/// A new invitation on the same terms, with none of the person's own answers.
pub fn renewed(
    current: &Current,
    earlier: &LoadedInterview,
    now: Timestamp,
) -> Result<LoadedInterview> {
    let mut interview = on_same_terms(current, earlier, now);
    give_again(earlier, &mut interview)?;
    Ok(interview)
}

pub(super) fn on_same_terms(
    current: &Current,
    earlier: &LoadedInterview,
    at: Timestamp,
) -> LoadedInterview {
    let opening = Opening {
        version: current.version,
        ..earlier.state().opening.clone()
    };
    LoadedInterview::open(current, opening, at)
}

/// Hands on the language and the given answers that still fit. Fails if any does not.
pub(super) fn give_again(earlier: &LoadedInterview, interview: &mut LoadedInterview) -> Result<()> {
    let (state, form, mut kept) = (earlier.state(), interview.form().clone(), Vec::new());
    interview.prefer(state.language)?;
    let mut outcome = Ok(());
    for field in form.fields() {
        let slot = Slot::single(&field.name);
        if let Some((value, by)) = state.answers.values.get(&slot).zip(state.given.get(&slot)) {
            kept.push((slot, value.clone()));
            outcome = outcome.and(give(interview, &kept[kept.len() - 1..], by).map(drop));
        }
    }
    outcome?;
    require_fixed(&form, &kept)
}

/// Somebody who has not pressed Start gets the current version, if what was given still fits it,
/// and so do any steps that have opened.
pub fn bring_up_to_date(interview: &mut LoadedInterview, current: &Current) {
    let (state, now) = (interview.state(), interview.now());
    let is_behind = state.opening.version < current.version
        && (state.process.steps.is_empty() || has_same_plan(interview.form(), &current.form));
    let fits = |new: LoadedInterview| new.state().given.len() == state.given.len();
    if is_behind && renewed(current, interview, now).is_ok_and(fits) {
        interview.move_to(current.form.clone(), current.version);
    }
}

/// Whether both have the same steps, and those that open at the start take the same answers.
fn has_same_plan(old: &Form, new: &Form) -> bool {
    fn plan(form: &Form) -> impl Iterator<Item = (&str, bool, usize)> {
        form.steps.iter().map(|it| (&*it.name, it.decide, it.stage))
    }
    fn early_fields(form: &Form) -> impl Iterator<Item = (&str, &Kind, bool, Option<usize>)> {
        let is_early = |step: usize| form.steps.get(step).is_some_and(|it| it.stage == 0);
        let early = form
            .fields()
            .filter(move |it| it.step.is_some_and(is_early));
        early.map(|it| (&*it.name, &it.kind, it.is_private(), it.step))
    }
    plan(old).eq(plan(new)) && early_fields(old).eq(early_fields(new))
}
