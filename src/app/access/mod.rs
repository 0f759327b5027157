//! Who may do what: whose interview it is, who reviews it, and whose admins see it.

pub mod anonymity;
pub mod eligibility;
pub mod guests;
pub mod membership;
pub mod standing;

use super::{
    App,
    caller::Caller,
    catalogue::review_settings,
    error::{Result, refuse},
    loaded::LoadedInterview,
    refusal::{RequestRefusal, Standing},
    unit_of_work::UnitOfWork,
};
use crate::{
    chat::{ChannelId, InterviewId, Network, PlatformError, RoleId},
    form::Form,
    state::Refusal,
    store::Actor,
    wording::review::answers::Audience,
};

pub fn require_admin(caller: &Caller) -> Result<()> {
    match caller.member.admin {
        true => Ok(()),
        false => refuse(RequestRefusal::NotAllowed(Standing::Admin)),
    }
}

/// The platform whose records the actor is limited to. The operator has them all.
pub fn scope_of(actor: &Actor) -> Option<Network> {
    match actor {
        Actor::Person(network, _) => Some(*network),
        Actor::Operator | Actor::Retention | Actor::Api => None,
    }
}

/// An interview exists for its person's platform, and for the one that it is reviewed on.
pub fn is_visible_on(network: Network, home: Network, reviewed_on: Network) -> bool {
    network == home || network == reviewed_on
}

pub async fn own_interview(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    id: &InterviewId,
) -> Result<LoadedInterview> {
    match work.load(id).await? {
        None => refuse(RequestRefusal::NoSuchInterview),
        Some(it) if it.owner() != caller.address() => refuse(RequestRefusal::NotYours),
        Some(it) if it.state().erased => refuse(RequestRefusal::Erased),
        Some(it) => Ok(it),
    }
}

/// Gives how much of the interview the caller may see.
pub async fn require_reviewer(
    app: &App,
    caller: &Caller,
    it: &LoadedInterview,
) -> Result<Audience> {
    let form = &it.latest_form;
    // An owner who tries their form plays its reviewer too.
    let audience = match it.is_preview() && it.owner() == caller.address() {
        true => (standing::standing(app, caller, form, Standing::Owner).await?)
            .map(|_| Audience::Trusted),
        false => clearance(app, caller, form).await?,
    };
    // A step's own interview is seen only through its request.
    let is_here = it.reviewed_on == caller.network() && it.state().process.part_of.is_none();
    match audience.filter(|_| is_here) {
        None => refuse(RequestRefusal::NotAReviewer),
        Some(_) if it.state().erased => refuse(RequestRefusal::Erased),
        Some(audience) => {
            if is_own_from_web(app, caller, it).await? {
                let state = Box::new(it.state().clone());
                return refuse(RequestRefusal::Step(Refusal::OwnSubmission, state));
            }
            Ok(audience)
        }
    }
}

pub async fn is_own(app: &App, caller: &Caller, it: &LoadedInterview) -> Result<bool> {
    Ok(it.owner() == caller.address() || is_own_from_web(app, caller, it).await?)
}

/// The state's own rules cannot tell that a guest and a member are one person.
pub async fn is_own_from_web(app: &App, caller: &Caller, it: &LoadedInterview) -> Result<bool> {
    let (owner, member) = (it.owner(), caller.address());
    Ok(!it.is_preview() && guests::is_guest_of(app, &owner, &member).await?)
}

/// Admins and named reviewers are trusted. Where a form names none, whoever sees its channel reviews.
pub async fn clearance(
    app: &App,
    caller: &Caller,
    form: &Form,
) -> Result<Option<Audience>, PlatformError> {
    let channel = app.catalogue.review_channel(&form.id, &*caller.platform);
    let reviewers = review_settings(form, caller.network()).reviewers;
    clearance_among(caller, reviewers, channel).await
}

/// As [`clearance`], for the reviewers and the channel of a form or of a step.
pub async fn clearance_among(
    caller: &Caller,
    reviewers: Vec<String>,
    channel: ChannelId,
) -> Result<Option<Audience>, PlatformError> {
    if caller.member.admin || caller.platform.directory().is_none() {
        return Ok(caller.member.admin.then_some(Audience::Trusted));
    }
    if reviewers.is_empty() {
        return Ok(caller.can_see(&channel).await?.then_some(Audience::Channel));
    }
    for role in reviewers.into_iter().map(RoleId) {
        if caller.holds_role(&role).await? {
            return Ok(Some(Audience::Trusted));
        }
    }
    Ok(None)
}
