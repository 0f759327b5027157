//! The roles that an approval grants on the person's own platform, and that reopening takes back.
//!
//! Each interview has its own queue, so two that grant one role can overtake each other. A job
//! therefore brings the role into line with the approvals as they stand when it runs.

use crate::{
    app::{
        App,
        access::membership::look_up,
        caller::no_roles,
        catalogue::review_settings,
        error::{AppError, Result},
        loaded::LoadedInterview,
        unit_of_work::UnitOfWork,
    },
    chat::RoleId,
    state::Status,
    store::{Address, Job, Lane, RoleChange},
};

/// Queues the form's roles, and gives them. It leaves out those that the person holds apart from
/// any approval, so that reopening does too.
pub async fn grant(work: &mut UnitOfWork<'_>, interview: &LoadedInterview) -> Result<Vec<RoleId>> {
    let mut roles = roles_of_form(interview);
    if interview.is_preview() || roles.is_empty() {
        return Ok(Vec::new());
    }
    let others = rely_on_others(work, interview).await?;
    let mut ours: Vec<RoleId> = others.iter().flat_map(granted).cloned().collect();
    let lanes: Vec<Lane> = others.iter().chain([interview]).map(lane).collect();
    for lane in &lanes {
        for job in work.app.store.jobs_in(lane).await? {
            if let Job::Role { role, .. } = job {
                ours.push(role);
            }
        }
    }
    // The member is read last: a role that is on its way out is then either gone or in `ours`.
    let member = look_up(work.app, &interview.owner()).await?;
    let held = member.unwrap_or_default().roles;
    roles.retain(|role| !held.contains(role) || ours.contains(role));
    queue(work, interview, &roles, RoleChange::Grant);
    Ok(roles)
}

/// Leaves out the roles that another standing approval grants.
pub async fn revoke(work: &mut UnitOfWork<'_>, interview: &LoadedInterview) -> Result<()> {
    let mut roles = granted(interview).to_vec();
    if !roles.is_empty() {
        let others = rely_on_others(work, interview).await?;
        roles.retain(|role| !others.iter().any(|other| keeps(other, role)));
        queue(work, interview, &roles, RoleChange::Revoke);
    }
    Ok(())
}

/// Carries out a queued change of role, or its opposite if a later decision has undone it. A
/// decision may be made while the platform is being asked, so the approvals are read again.
pub async fn settle_role(
    app: &App,
    person: &Address,
    role: &RoleId,
    queued: RoleChange,
) -> Result<(), AppError> {
    let (work, platform) = (UnitOfWork::new(app), app.platforms.get(person.network)?);
    let (roles, mut done) = (platform.roles().ok_or_else(no_roles)?, None);
    loop {
        let interviews = work.load_all(person).await?;
        let due = if interviews.iter().any(|it| granted(it).contains(role)) {
            RoleChange::Grant
        } else if !interviews.iter().any(|it| keeps(it, role)) {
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
            RoleChange::Grant => roles.grant(&person.user, role).await?,
            RoleChange::Revoke => roles.revoke(&person.user, role).await?,
        }
    }
}

/// The person's other interviews. The commit fails if one is decided or reopened meanwhile.
async fn rely_on_others(
    work: &mut UnitOfWork<'_>,
    interview: &LoadedInterview,
) -> Result<Vec<LoadedInterview>> {
    let mut others = work.load_all(&interview.owner()).await?;
    others.retain(|it| !it.is_preview() && it.id() != interview.id());
    for other in others.iter().filter(|it| !it.state().erased) {
        if matches!(other.status(), Status::Submitted | Status::Approved) {
            work.save(other);
        }
    }
    Ok(others)
}

fn queue(work: &mut UnitOfWork<'_>, it: &LoadedInterview, roles: &[RoleId], change: RoleChange) {
    for role in roles {
        let job = Job::Role {
            form: it.form().id.clone(),
            user: it.owner().user,
            role: role.clone(),
            change,
        };
        work.queue(lane(it), None, job);
    }
}

fn lane(interview: &LoadedInterview) -> Lane {
    Lane::Review(interview.owner().network, interview.id())
}

/// An erased approval stands, though it no longer says what it granted.
fn keeps(interview: &LoadedInterview, role: &RoleId) -> bool {
    interview.status() == Status::Approved
        && !interview.is_preview()
        && (granted(interview).contains(role) || roles_of_form(interview).contains(role))
}

fn roles_of_form(interview: &LoadedInterview) -> Vec<RoleId> {
    let settings = review_settings(&interview.latest_form, interview.owner().network);
    settings.grant.into_iter().map(RoleId).collect()
}

/// Empty unless the interview stands approved.
fn granted(interview: &LoadedInterview) -> &[RoleId] {
    let decision = interview.state().decision.as_ref();
    decision.map_or(&[], |it| &it.grants)
}
