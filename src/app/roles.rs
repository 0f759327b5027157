//! The roles that an approval grants, and that reopening it takes back.

use super::{
    review_settings,
    work::{Case, Result, Work},
};
use crate::{
    chat::{Member, RoleId},
    state::Status,
    store::{Job, RoleChange},
};

impl Work<'_> {
    /// Leaves out those that the person holds apart from any approval. One held through another
    /// approval counts, so that it goes when the last of them is reopened.
    pub(super) async fn roles_to_grant(
        &self,
        case: &Case,
        person: Option<&Member>,
    ) -> Result<Vec<RoleId>> {
        let mut roles = self.roles_of_form(case);
        if case.is_preview() || roles.is_empty() {
            return Ok(Vec::new());
        }
        let others = self.other_approvals(case).await?;
        roles.retain(|role| {
            person.is_none_or(|it| !it.roles.contains(role))
                || others.iter().any(|other| granted(other).contains(role))
        });
        Ok(roles)
    }

    /// Leaves out those that another standing approval grants.
    pub(super) async fn roles_to_revoke(&self, case: &Case) -> Result<Vec<RoleId>> {
        let mut roles = granted(case).to_vec();
        for other in self.other_approvals(case).await? {
            // An erased approval stands, though it no longer says what it granted.
            let of_form = self.roles_of_form(&other);
            roles.retain(|role| !granted(&other).contains(role) && !of_form.contains(role));
        }
        Ok(roles)
    }

    pub(super) fn change_roles(&mut self, case: &Case, roles: &[RoleId], change: RoleChange) {
        for role in roles {
            let job = Job::Role {
                form: case.state().opening.form.clone(),
                user: case.owner().user,
                role: role.clone(),
                change,
            };
            self.change.jobs.push((self.review_lane(case), None, job));
        }
    }

    fn roles_of_form(&self, case: &Case) -> Vec<RoleId> {
        let settings = review_settings(&self.governing(case), self.network());
        settings.grant.into_iter().map(RoleId).collect()
    }

    async fn other_approvals(&self, case: &Case) -> Result<Vec<Case>> {
        let mut cases = self.cases_of(&case.owner()).await?;
        cases.retain(|it| {
            it.state().status == Status::Approved && !it.is_preview() && it.id() != case.id()
        });
        Ok(cases)
    }
}

fn granted(case: &Case) -> &[RoleId] {
    case.state().decision.as_ref().map_or(&[], |it| &it.grants)
}
