//! Whether a person may begin a form.

use std::sync::Arc;

use jiff::Timestamp;

use crate::{
    app::{
        App,
        catalogue::{Current, review_platform},
        error::{Result, refuse},
        limits,
        loaded::LoadedInterview,
        refusal::{Ineligible, RequestRefusal},
        unit_of_work::UnitOfWork,
    },
    chat::Network,
    form::{Access, Form, Sensitivity},
    state::Status,
};

/// Refuses a form that nobody may begin on this platform now.
pub async fn require_startable(app: &App, network: Network, current: &Current) -> Result<()> {
    let closed = app.store.closed_forms(network).await?;
    if !current.offered || closed.contains(&current.form.id) {
        return refuse(RequestRefusal::Closed(current.form.clone()));
    }
    require_permitted(&current.form, network)
}

pub fn require_permitted(form: &Arc<Form>, network: Network) -> Result<()> {
    match regulated_field(form, network) {
        Some(field) => refuse(RequestRefusal::Regulated(form.clone(), field.to_owned())),
        None => Ok(()),
    }
}

/// A field that may not be collected on this platform, or shown where the form is reviewed.
/// Discord's developer policy forbids health, financial and identity data.
pub fn regulated_field(form: &Form, network: Network) -> Option<&str> {
    let platforms = [network, review_platform(form, network)];
    if platforms
        .iter()
        .all(|it| it.capabilities().regulated_fields)
    {
        return None;
    }
    let mut fields = form.fields();
    let field = fields.find(|it| it.sensitivity == Sensitivity::Regulated)?;
    Some(&field.name)
}

/// Open forms that somebody on this platform, with these interviews, could begin now.
pub async fn startable(
    work: &UnitOfWork<'_>,
    network: Network,
    interviews: &[LoadedInterview],
) -> Result<Vec<Current>> {
    let closed = work.app.store.closed_forms(network).await?;
    let mut forms = work.app.catalogue.offered();
    forms.retain(|Current { form, .. }| {
        form.access == Access::Open
            && network.capabilities().members
            && !closed.contains(&form.id)
            && regulated_field(form, network).is_none()
            && !interviews.iter().any(|it| is_underway(it, form))
            && ineligibility(form, interviews, work.now).is_none()
    });
    Ok(forms)
}

/// Takes out the unfinished interview of this form, if there is one.
pub fn take_underway(all: &mut Vec<LoadedInterview>, form: &Form) -> Option<LoadedInterview> {
    all.extract_if(.., |it| is_underway(it, form)).next()
}

/// The same within one round, since an old round's draft blocks nothing.
pub fn take_underway_in(
    round: Option<&str>,
    all: &mut Vec<LoadedInterview>,
    form: &Form,
) -> Option<LoadedInterview> {
    all.extract_if(.., |it| {
        is_underway(it, form) && it.state().opening.round.as_deref() == round
    })
    .next()
}

fn is_underway(interview: &LoadedInterview, form: &Form) -> bool {
    interview.is_of(&form.id) && interview.status().is_open()
}

/// What keeps somebody with these interviews from a new one of this form.
pub fn ineligibility(form: &Form, all: &[LoadedInterview], now: Timestamp) -> Option<Ineligible> {
    ineligibility_in(None, form, all, now)
}

/// A person submits once in each round, whatever `multiple` says.
pub fn ineligibility_in(
    round: Option<&str>,
    form: &Form,
    all: &[LoadedInterview],
    now: Timestamp,
) -> Option<Ineligible> {
    let counts =
        |it: &&LoadedInterview| round.is_none() || it.state().opening.round.as_deref() == round;
    let earlier = || all.iter().filter(|it| it.is_of(&form.id)).filter(counts);
    let is_sent = |status| matches!(status, Status::Submitted | Status::Approved);
    let sent = earlier().find(|it| !it.state().erased && is_sent(it.status()));
    if let Some(sent) = sent.filter(|_| !form.multiple || round.is_some()) {
        return Some(Ineligible::AlreadySubmitted(sent.id()));
    }
    let rejected = earlier().filter_map(|it| it.state().rejected_at).max();
    if let Some((rejected, cooldown)) = rejected.zip(form.cooldown) {
        let rejected = rejected.to_zoned_datetime(form.timezone.clone());
        let until = rejected.saturating_add(cooldown);
        if now < until.timestamp() {
            return Some(Ineligible::CoolingDown(until));
        }
    }
    let open = all
        .iter()
        .filter(|it| it.status().is_open() && it.state().process.part_of.is_none())
        .count();
    (open >= limits::OPEN_FORMS).then_some(Ineligible::TooManyOpen)
}
