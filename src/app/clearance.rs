//! Who may review a form, and how much of it they may see.

use super::{
    review_settings,
    work::{Caller, Result, Work},
};
use crate::{chat::RoleId, form::Form};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clearance {
    /// Can see the channel of a form that names no reviewers.
    Review,
    /// An admin or a named reviewer, who may also see private values.
    Reveal,
}

impl Work<'_> {
    pub(super) async fn clearance(
        &self,
        caller: &Caller,
        form: &Form,
    ) -> Result<Option<Clearance>> {
        let (user, member) = (&caller.person.id, &caller.member);
        if member.admin {
            return Ok(Some(Clearance::Reveal));
        }
        let reviewers = review_settings(form, self.network()).reviewers;
        if reviewers.is_empty() {
            let channel = self.app.catalogue.review_channel(&form.id, self.platform);
            let sees = self.platform.can_see(user, member, &channel).await?;
            return Ok(sees.then_some(Clearance::Review));
        }
        for role in reviewers.into_iter().map(RoleId) {
            if self.platform.holds_role(user, member, &role).await? {
                return Ok(Some(Clearance::Reveal));
            }
        }
        Ok(None)
    }
}
