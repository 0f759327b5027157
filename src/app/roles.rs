//! The roles that an approval grants, and that reopening it takes back.
//!
//! Each interview has its own queue, so two that grant one role can overtake each other. A job
//! therefore brings the role into line with the approvals as they stand when it runs.

use super::{
    App, Fault, review_settings,
    work::{Case, Result, Stop, Work},
};
use crate::{
    chat::{Platform, RoleId, UserId},
    state::Status,
    store::{Job, RoleChange},
};

impl App {
    /// Carries out a queued change of role, or its opposite if a later decision has undone it.
    pub async fn settle_role(
        &self,
        platform: &dyn Platform,
        user: &UserId,
        role: &RoleId,
        queued: RoleChange,
    ) -> std::result::Result<(), Fault> {
        let work = Work::new(self, platform);
        Stop::unless_refused(work.settle_role(user, role, queued).await)
    }
}

impl Work<'_> {
    /// Queues the form's roles, and gives them. It leaves out those that the person holds apart
    /// from any approval, so that reopening does too.
    pub(super) async fn grant_roles(&mut self, case: &Case) -> Result<Vec<RoleId>> {
        let mut roles = self.roles_of_form(case);
        if case.is_preview() || roles.is_empty() {
            return Ok(Vec::new());
        }
        let others = self.other_cases(case).await?;
        let mut ours: Vec<RoleId> = others.iter().flat_map(granted).cloned().collect();
        for lane in others.iter().chain([case]).map(|it| self.review_lane(it)) {
            for job in self.app.store.jobs_in(&lane).await? {
                if let Job::Role { role, .. } = job {
                    ours.push(role);
                }
            }
        }
        // The member is read last: a role that is on its way out is then either gone or in `ours`.
        let held = self.look_up(&case.owner().user).await?.unwrap_or_default();
        roles.retain(|role| !held.roles.contains(role) || ours.contains(role));
        self.queue_roles(case, &roles, RoleChange::Grant);
        self.rely_on(others);
        Ok(roles)
    }

    /// Leaves out the roles that another standing approval grants.
    pub(super) async fn revoke_roles(&mut self, case: &Case) -> Result<()> {
        let mut roles = granted(case).to_vec();
        if !roles.is_empty() {
            let others = self.other_cases(case).await?;
            roles.retain(|role| !others.iter().any(|other| self.keeps(other, role)));
            self.queue_roles(case, &roles, RoleChange::Revoke);
            self.rely_on(others);
        }
        Ok(())
    }

    /// A decision may be made while the platform is being asked, so the approvals are read again.
    async fn settle_role(&self, user: &UserId, role: &RoleId, queued: RoleChange) -> Result<()> {
        let mut done = None;
        loop {
            let cases = self.cases_of(&self.address(user)).await?;
            let due = if cases.iter().any(|case| granted(case).contains(role)) {
                RoleChange::Grant
            } else if !cases.iter().any(|case| self.keeps(case, role)) {
                RoleChange::Revoke
            } else if queued == RoleChange::Grant {
                RoleChange::Grant
            } else {
                return Ok(());
            };
            if done.replace(due) == Some(due) {
                return Ok(());
            }
            match due {
                RoleChange::Grant => self.platform.grant(user, role).await?,
                RoleChange::Revoke => self.platform.revoke(user, role).await?,
            }
        }
    }

    /// An erased approval stands, though it no longer says what it granted.
    fn keeps(&self, case: &Case, role: &RoleId) -> bool {
        case.state().status == Status::Approved
            && !case.is_preview()
            && (granted(case).contains(role) || self.roles_of_form(case).contains(role))
    }

    /// Adds no event, but fails the commit if one of these has been decided or reopened meanwhile.
    fn rely_on(&mut self, cases: Vec<Case>) {
        for case in cases.into_iter().filter(|it| !it.state().erased) {
            if matches!(case.state().status, Status::Submitted | Status::Approved) {
                self.save(case);
            }
        }
    }

    fn queue_roles(&mut self, case: &Case, roles: &[RoleId], change: RoleChange) {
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
        let settings = review_settings(&self.latest_form_version(case), self.network());
        settings.grant.into_iter().map(RoleId).collect()
    }

    async fn other_cases(&self, case: &Case) -> Result<Vec<Case>> {
        let mut cases = self.cases_of(&case.owner()).await?;
        cases.retain(|it| !it.is_preview() && it.id() != case.id());
        Ok(cases)
    }
}

/// Empty unless the interview stands approved.
fn granted(case: &Case) -> &[RoleId] {
    case.state().decision.as_ref().map_or(&[], |it| &it.grants)
}
