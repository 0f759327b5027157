//! The forms on offer: list, close and open.

use crate::{
    app::{
        App,
        caller::Caller,
        catalogue::Current,
        error::{Result, refuse},
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::Network,
};

/// Each form, and whether it is closed on this platform.
pub async fn list(app: &App, network: Network) -> Result<Vec<(Current, bool)>> {
    let closed = app.store.closed_forms(network).await?;
    let with_state = |current: Current| {
        let is_closed = closed.contains(&current.form.id);
        (current, is_closed)
    };
    Ok(app
        .catalogue
        .offered()
        .into_iter()
        .map(with_state)
        .collect())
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
