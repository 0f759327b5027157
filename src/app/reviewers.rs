//! Checking the ids that a form gives as its reviewers.

use super::review_settings;
use crate::{
    chat::{Platform, PlatformError, RoleId, UserId},
    form::Form,
    wording::admin,
};

/// A mistyped id shuts its reviewers out, and nothing else would show it.
pub async fn reviewer_faults(form: &Form, platform: &dyn Platform) -> Vec<String> {
    let mut faults = Vec::new();
    for id in review_settings(form, platform.network()).reviewers {
        match names_anybody(&id, platform).await {
            Ok(true) => {}
            Ok(false) | Err(PlatformError::Invalid(_)) => {
                faults.push(admin::unknown_reviewer(form, &id, platform.network()))
            }
            Err(failure) => faults.push(admin::reviewer_unchecked(form, &id, &failure.to_string())),
        }
    }
    faults
}

async fn names_anybody(id: &str, platform: &dyn Platform) -> Result<bool, PlatformError> {
    Ok(platform.role_exists(&RoleId(id.to_owned())).await?
        || platform.member(&UserId(id.to_owned())).await?.is_some())
}
