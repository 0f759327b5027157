//! What somebody is to one form, which says what `/form` does for them there.

use std::sync::Arc;

use super::{clearance, guests::ids_of};
use crate::{
    app::{
        App,
        caller::Caller,
        catalogue::{Current, members_on, review_platform, review_settings},
        error::{AppError, Result, refuse},
        refusal::{RequestRefusal, Standing},
    },
    chat::{Member, Network, PlatformError, RoleId, UserId},
    form::Form,
    report::{ExportRequest, Format},
    wording::review::answers::Audience,
};

/// The caller's highest standing, unless that is below `least`.
pub async fn standing(
    app: &App,
    caller: &Caller,
    form: &Form,
    least: Standing,
) -> Result<Option<Standing>, PlatformError> {
    let network = caller.network();
    if caller.member.admin {
        return Ok(Some(Standing::Admin));
    }
    for (standing, id) in named(form, network, least) {
        if caller.holds_role(&RoleId(id)).await? {
            return Ok(Some(standing));
        }
    }
    let reviews = least == Standing::ChannelReviewer
        && form.steps.is_empty()
        && review_platform(form, network) == network
        && clearance(app, caller, form).await? == Some(Audience::Channel);
    Ok(reviews.then_some(Standing::ChannelReviewer))
}

pub async fn require_standing(
    app: &App,
    caller: &Caller,
    form: &Form,
    least: Standing,
) -> Result<Standing> {
    match standing(app, caller, form, least).await? {
        Some(standing) => Ok(standing),
        None => refuse(RequestRefusal::NotAllowed(least)),
    }
}

/// The forms on which the caller has at least this standing.
pub async fn forms_for(
    app: &App,
    caller: &Caller,
    least: Standing,
) -> Result<Vec<(Current, Standing)>, PlatformError> {
    let mut forms = Vec::new();
    for current in app.catalogue.all() {
        let standing = standing(app, caller, &current.form, least).await?;
        forms.extend(standing.map(|it| (current, it)));
    }
    Ok(forms)
}

/// Judged without asking the platform, so it misses those who review only by seeing a channel.
pub fn is_named(
    form: &Form,
    (network, user, member): (Network, &UserId, &Member),
    least: Standing,
) -> bool {
    let mut ids = named(form, network, least).map(|(_, id)| id);
    member.admin || ids.any(|id| id == user.0 || member.roles.contains(&RoleId(id)))
}

/// The roles and people that the form names on this platform, the highest standing first.
fn named(
    form: &Form,
    network: Network,
    least: Standing,
) -> impl Iterator<Item = (Standing, String)> + use<> {
    let reviewers = match review_platform(form, network) == network {
        true => review_settings(form, network).reviewers,
        false => Vec::new(),
    };
    let lists = [
        (Standing::Owner, members_on(&form.owners, network).to_vec()),
        (
            Standing::Auditor,
            members_on(&form.auditors, network).to_vec(),
        ),
        (Standing::Reviewer, reviewers),
    ];
    let mut named = Vec::new();
    for (standing, ids) in lists.into_iter().filter(|it| it.0 >= least) {
        named.extend(ids.into_iter().map(|id| (standing, id)));
    }
    named.into_iter()
}

/// All that the caller may export of a form, be it as a file, a table or a printable page.
pub async fn export_request(
    app: &App,
    caller: &Caller,
    form: Arc<Form>,
    standing: Standing,
) -> Result<ExportRequest, AppError> {
    // A named reviewer has private answers one by one, through Evidence.
    let private = (standing > Standing::Reviewer).into();
    let mut request = ExportRequest::new(form, Format::Csv, private);
    request.reader = ids_of(app, caller.address()).await?;
    request.selection.network = Some(caller.network());
    request.selection.only_reviewed_there = standing <= Standing::Reviewer;
    request.selection.only_posted = standing == Standing::ChannelReviewer;
    Ok(request)
}
