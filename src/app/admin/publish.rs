//! `/form publish`, and the checks that it shares with `intake doctor`.

use jiff::{Timestamp, tz::TimeZone};
use strum::VariantArray;

use crate::{
    app::{
        App,
        access::{require_admin, standing::require_standing},
        caller::{Caller, no_roles},
        catalogue::{
            Current, all_settings, members_on, retention_cutoff, review_platform, review_settings,
        },
        error::{Result, refuse},
        refusal::{RequestRefusal, Standing},
    },
    chat::{ChannelId, Finding, Network, Platform, PlatformError, RoleId, Upload, UserId},
    form::{Form, Source},
    import::{self, Imported},
    plain,
    store::Provenance,
};

pub struct Published {
    pub current: Current,
    pub is_unchanged: bool,
    pub shortens_retention: bool,
    /// What will keep the form from being posted, reviewed or granted.
    pub warnings: Vec<String>,
    /// Present if the file was another tool's.
    pub imported: Option<Imported>,
}

/// Storing a version is a transaction of its own, since the reply needs its number. A repeat
/// after a crash finds the same text, and makes no second version.
pub async fn publish(app: &App, caller: &Caller, file: &Upload) -> Result<Published> {
    let (catalogue, now) = (&app.catalogue, app.now());
    let (name, bytes, imported) = fetch(caller, file).await?;
    let checked = Form::check(&name, &bytes, &|part| catalogue.folder.read(part));
    let (form, source) = checked.map_err(RequestRefusal::Mistakes)?;
    let before = catalogue.get(&form.id);
    let earlier = before.as_ref().map(|it| &*it.form);
    require_permitted_change(app, caller, earlier, &form).await?;
    require_own_platform_only(app, caller.network(), earlier, &form).await?;
    require_own_standing(caller, earlier, &form).await?;

    let by = Provenance::Published(caller.actor());
    let current = catalogue.add(&app.store, &source, by, now).await?;
    Ok(Published {
        is_unchanged: before.as_ref().map(|it| it.version) == Some(current.version),
        shortens_retention: shortens_retention(earlier, &form, now),
        warnings: publish_warnings(app, &form, &*caller.platform).await,
        current,
        imported,
    })
}

/// The name and the text of the form, which is imported if the file is another tool's.
async fn fetch(caller: &Caller, file: &Upload) -> Result<(String, Vec<u8>, Option<Imported>)> {
    let (stem, ending) = file.name.rsplit_once('.').unwrap_or_default();
    let may_be_foreign = import::EXTENSIONS.contains(&&*ending.to_lowercase());
    let limit = if may_be_foreign {
        import::MAX_BYTES
    } else {
        Source::MAX_BYTES
    };
    let bytes = match caller.download(file, limit).await {
        Err(PlatformError::TooLarge) => refuse(RequestRefusal::FormTooLarge(limit))?,
        fetched => fetched?,
    };
    if !may_be_foreign {
        return Ok((file.name.clone(), bytes, None));
    }
    let (name, copy) = (file.name.clone(), bytes.clone());
    let converted = tokio::task::spawn_blocking(move || import::convert(&name, &copy)).await;
    let converted = converted
        .map_err(|why| why.to_string())
        .and_then(|it| it.map_err(|why| why.to_string()));
    Ok(match converted.map_err(RequestRefusal::NotImported)? {
        None => (file.name.clone(), bytes, None),
        Some(imported) => (
            format!("{}.yaml", stem.trim_end_matches(".schema")),
            imported.yaml.clone().into_bytes(),
            Some(imported),
        ),
    })
}

/// Only an admin adds a form, or changes who sees or gets what.
async fn require_permitted_change(
    app: &App,
    by: &Caller,
    old: Option<&Form>,
    new: &Form,
) -> Result<()> {
    let Some(old) = old else {
        return require_admin(by);
    };
    let standing = require_standing(app, by, old, Standing::Owner).await?;
    refuse(
        match (old.restricted_change(new), old.rerouting_change(new)) {
            _ if standing == Standing::Admin => return Ok(()),
            (Some(key), _) => RequestRefusal::RestrictedChange(key),
            (None, Some(name)) => RequestRefusal::RestrictedField(name.to_owned()),
            (None, None) => return Ok(()),
        },
    )
}

/// An admin decides nothing for another platform: not its reviewers, not how long its people's
/// answers are kept, and not that those answers are sent elsewhere.
async fn require_own_platform_only(
    app: &App,
    own: Network,
    old: Option<&Form>,
    new: &Form,
) -> Result<()> {
    for &other in Network::VARIANTS {
        if other == own || !other.capabilities().review_posts {
            continue;
        }
        if all_settings(new, other) != old.map(|it| all_settings(it, other)).unwrap_or_default() {
            return refuse(RequestRefusal::AnotherPlatformsSettings(other));
        }
        let readers =
            |it: &Form| [&it.owners, &it.auditors].map(|it| members_on(it, other).to_vec());
        if readers(new) != old.map(readers).unwrap_or_default() {
            return refuse(RequestRefusal::AnotherPlatformsMembers(other));
        }
        let has_records = !app.store.tally(other, &new.id).await?.is_empty();
        if has_records && shortens_retention(old, new, app.now()) {
            return refuse(RequestRefusal::AnotherPlatformsRetention);
        }
        let sent_to = review_platform(new, other);
        let is_in_use = has_records || app.platforms.get(other).is_ok();
        let is_diverted = |old| ![other, review_platform(old, other)].contains(&sent_to);
        if is_in_use && old.is_some_and(is_diverted) {
            return refuse(RequestRefusal::AnotherPlatformsReviews(other));
        }
    }
    Ok(())
}

/// Publishing must not reach a role or a channel that the admin could not reach without it.
async fn require_own_standing(caller: &Caller, old: Option<&Form>, new: &Form) -> Result<()> {
    let (user, member) = (&caller.person.id, &caller.member);
    let settings = review_settings(new, caller.network());
    for role in settings.grant.into_iter().map(RoleId) {
        let roles = caller.platform.roles().ok_or_else(no_roles)?;
        if !roles.outranks(user, member, &role).await? {
            return refuse(RequestRefusal::RoleTooHigh(role));
        }
    }
    let channels = |form| {
        all_settings(form, caller.network())
            .into_iter()
            .filter_map(|it| it.1.channel)
    };
    let known: Vec<String> = old.into_iter().flat_map(channels).collect();
    let added: Vec<String> = channels(new).filter(|it| !known.contains(it)).collect();
    for channel in added.into_iter().map(ChannelId) {
        if !caller.can_see(&channel).await? {
            return refuse(RequestRefusal::ChannelOutOfSight(channel));
        }
    }
    Ok(())
}

fn shortens_retention(old: Option<&Form>, new: &Form, now: Timestamp) -> bool {
    let cutoff = |form| retention_cutoff(form, &TimeZone::UTC, now);
    old.is_some_and(|old| cutoff(new) > cutoff(old))
}

async fn publish_warnings(app: &App, form: &Form, platform: &dyn Platform) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(first) = form.warnings.first() {
        let (count, first) = (form.warnings.len(), first.to_string());
        warnings.push(plain!("admin-form-warnings", count = count, first = first));
    }
    if let Err(error) = app.platforms.get(review_platform(form, platform.network())) {
        warnings.push(plain!("admin-posts-will-wait", why = error.to_string()));
    }
    let settings = review_settings(form, platform.network());
    let all = all_settings(form, platform.network()).into_iter();
    let channels: Vec<_> = all
        .filter_map(|(_, it)| it.channel)
        .map(ChannelId)
        .collect();
    let roles: Vec<_> = settings.grant.into_iter().map(RoleId).collect();
    if let Some(directory) = platform.directory()
        && !(channels.is_empty() && roles.is_empty())
    {
        for finding in directory.examine(&channels, &roles).await {
            if let Finding::Problem(problem) = finding {
                warnings.push(problem);
            }
        }
    }
    warnings.extend(reviewer_warnings(form, platform).await);
    warnings
}

/// A mistyped id shuts its reviewers out, and nothing else would show it.
pub async fn reviewer_warnings(form: &Form, platform: &dyn Platform) -> Vec<String> {
    let mut warnings = Vec::new();
    let all = all_settings(form, platform.network()).into_iter();
    let ids: Vec<String> = all.flat_map(|(_, it)| it.reviewers).collect();
    for id in ids {
        let (form, network) = (form.id.as_str(), platform.network().as_str());
        warnings.push(match names_anybody(&id, platform).await {
            Ok(true) => continue,
            Ok(false) | Err(PlatformError::Invalid(_)) => {
                plain!(
                    "admin-unknown-reviewer",
                    id = id,
                    form = form,
                    platform = network
                )
            }
            Err(error) => {
                let why = error.to_string();
                plain!("admin-reviewer-unchecked", id = id, form = form, why = why)
            }
        });
    }
    warnings
}

async fn names_anybody(id: &str, platform: &dyn Platform) -> Result<bool, PlatformError> {
    let directory = platform.directory().ok_or_else(no_roles)?;
    Ok(directory.role_exists(&RoleId(id.to_owned())).await?
        || platform.member(&UserId(id.to_owned())).await?.is_some())
}
