//! Web interviews that turn out to be a member's, by the address that an admin gave with the link.

use crate::{
    app::{App, error::AppError},
    store::Address,
};

/// The ids that the member has had on the web.
pub async fn guests_of(app: &App, member: &Address) -> Result<Vec<Address>, AppError> {
    if !member.network.capabilities().members || !app.store.has_guest_addresses().await? {
        return Ok(Vec::new());
    }
    let platform = app.platforms.get(member.network)?;
    match platform.email_address(&member.user).await? {
        Some(email) => Ok(app.store.guests_with_address(&email).await?),
        None => Ok(Vec::new()),
    }
}

/// The member's own id, and then those that they have had on the web.
pub async fn ids_of(app: &App, member: Address) -> Result<Vec<Address>, AppError> {
    let guests = guests_of(app, &member).await?;
    Ok([member].into_iter().chain(guests).collect())
}

/// Whether `owner` is the member, under an id that they have had on the web.
pub async fn is_guest_of(app: &App, owner: &Address, member: &Address) -> Result<bool, AppError> {
    Ok(!owner.network.capabilities().members && guests_of(app, member).await?.contains(owner))
}
