//! `/form link`.

use super::open::{invite, open};
use crate::{
    app::{
        caller::Caller,
        catalogue::Current,
        error::{Result, refuse},
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::InterviewId,
};

/// Longer than anybody's name, and short enough for a post's heading.
pub const MAX_NAME: usize = 100;

/// Gives the new interview's reference, and its link.
pub async fn make_link(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    current: &Current,
    name: &str,
    email: Option<&str>,
) -> Result<(InterviewId, String)> {
    // Where a command is one line, an address comes as the end of the name.
    let (addresses, words): (Vec<_>, Vec<_>) =
        name.split_whitespace().partition(|it| it.contains('@'));
    let email = email.or(addresses.first().copied()).map(str::trim);
    if let Some(faulty) = email.filter(|it| !email_address::EmailAddress::is_valid(it)) {
        return refuse(RequestRefusal::NotAnEmail(faulty.to_owned()));
    }
    let name = String::from_iter(words.join(" ").chars().take(MAX_NAME));
    if let Some(field) = current.form.fields().find(|it| it.must_be_given()) {
        return refuse(RequestRefusal::UnusableAnswer(field.label.clone()));
    }
    let invited_by = Some(by.person.clone());
    let interview = open(work, current, &name, |it| it.invited_by = invited_by).await?;
    Ok((interview.id(), invite(work, interview, email)?))
}
