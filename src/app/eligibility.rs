//! Whether a person may begin a form.

use jiff::Timestamp;

use super::{
    Current, limits,
    work::{Case, Result, Work, refuse},
};
use crate::{
    chat::Network,
    form::{Access, Form, Sensitivity},
    state::Status,
    wording::invitation::{self, Bar},
};

impl Work<'_> {
    /// Refuses a form that nobody may begin here now.
    pub(super) async fn check_startable(&self, current: &Current) -> Result<()> {
        let closed = self.app.store.closed_forms(self.network()).await?;
        if !current.offered || closed.contains(&current.form.id) {
            return refuse(invitation::closed(&current.form));
        }
        self.check_permitted(&current.form)
    }

    pub(super) fn check_permitted(&self, form: &Form) -> Result<()> {
        match barred_field(form, self.network()) {
            Some(field) => refuse(invitation::regulated(form, field)),
            None => Ok(()),
        }
    }

    /// Open forms that somebody with these interviews could begin now.
    pub(super) async fn open_to(&self, cases: &[Case]) -> Result<Vec<Current>> {
        let closed = self.app.store.closed_forms(self.network()).await?;
        let mut forms = self.app.catalogue.offered();
        forms.retain(|Current { form, .. }| {
            form.access == Access::Open
                && !closed.contains(&form.id)
                && barred_field(form, self.network()).is_none()
                && !cases.iter().any(|case| is_underway(case, form))
                && bar(form, cases, self.now).is_none()
        });
        Ok(forms)
    }
}

/// Discord's developer policy forbids collecting health, financial and identity data.
pub fn barred_field(form: &Form, network: Network) -> Option<&str> {
    let regulated = form
        .fields()
        .find(|it| it.sensitivity == Sensitivity::Regulated);
    let barred = regulated.filter(|_| network == Network::Discord);
    barred.map(|field| field.name.as_str())
}

/// Takes out the unfinished interview of this form, if there is one.
pub(super) fn take_underway(cases: &mut Vec<Case>, form: &Form) -> Option<Case> {
    cases.extract_if(.., |case| is_underway(case, form)).next()
}

fn is_underway(case: &Case, form: &Form) -> bool {
    is_of(case, form) && case.state().status.is_open()
}

fn is_of(case: &Case, form: &Form) -> bool {
    case.state().opening.form == form.id && !case.is_preview()
}

/// What keeps somebody with these interviews from a new one of this form.
pub(super) fn bar(form: &Form, cases: &[Case], now: Timestamp) -> Option<Bar> {
    let earlier = || cases.iter().filter(|it| is_of(it, form)).map(Case::state);
    let sent = earlier()
        .find(|it| !it.erased && matches!(it.status, Status::Submitted | Status::Approved));
    if let Some(sent) = sent.filter(|_| !form.multiple) {
        return Some(Bar::AlreadySent(sent.id.clone()));
    }
    let rejected = earlier().filter_map(|it| it.rejected_at).max();
    if let Some((rejected, cooldown)) = rejected.zip(form.cooldown) {
        let until = rejected
            .to_zoned_datetime(form.timezone.clone())
            .saturating_add(cooldown);
        if now < until.timestamp() {
            return Some(Bar::CoolingDown(until));
        }
    }
    let open = cases
        .iter()
        .filter(|it| it.state().status.is_open())
        .count();
    (open >= limits::OPEN_FORMS).then_some(Bar::TooMany(limits::OPEN_FORMS))
}
