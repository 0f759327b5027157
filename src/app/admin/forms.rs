//! The forms on offer: list, close and open.

use crate::app::{
    App,
    access::standing::forms_for,
    caller::Caller,
    catalogue::Current,
    error::{Result, refuse},
    refusal::{RequestRefusal, Standing},
    unit_of_work::UnitOfWork,
};

/// Each form that the caller has a part in, and whether it is closed on their platform.
pub async fn list(app: &App, caller: &Caller) -> Result<Vec<(Current, bool)>> {
    let closed = app.store.closed_forms(caller.network()).await?;
    let with_state = |(current, _): (Current, _)| {
        let is_closed = closed.contains(&current.form.id);
        current.offered.then_some((current, is_closed))
    };
    let forms = forms_for(app, caller, Standing::Auditor).await?;
    Ok(forms.into_iter().filter_map(with_state).collect())
}

/// Closes or opens the form on the caller's platform alone.
pub fn set_closed(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    it: &Current,
    closed: bool,
) -> Result<()> {
    if !it.offered && !closed {
        return refuse(RequestRefusal::FileIsGone(it.form.clone()));
    }
    work.change.closed = Some((it.form.id.clone(), by.network(), closed, by.actor()));
    Ok(())
}
