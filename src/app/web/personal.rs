//! `/form link`.

use super::{
    link::link_to_pass_on,
    open::{earlier_interviews, invite, open},
};
use crate::{
    app::{
        access::eligibility::{ineligibility, take_underway},
        caller::Caller,
        catalogue::Current,
        error::{Result, refuse},
        refusal::{Ineligible, RequestRefusal},
        unit_of_work::UnitOfWork,
    },
    chat::InterviewId,
    state::Status,
};

/// Longer than anybody's name, and short enough for a post's heading.
pub const MAX_NAME: usize = 100;

pub enum Linked {
    Ready(InterviewId, String),
    /// The form is anonymous, so nothing is told of the link, or of whether they have had one.
    Undisclosed,
    /// Their link is not repeated, since it would open their draft.
    Begun(InterviewId),
    /// With their address.
    Ineligible(String, Ineligible),
}

pub async fn make_link(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    current: &Current,
    name: &str,
    email: Option<&str>,
) -> Result<Linked> {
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
    let form = &current.form;
    let mut earlier = earlier_interviews(work, form, email, None).await?;
    let linked = if let Some(underway) = take_underway(&mut earlier, form) {
        match link_to_pass_on(work.app, &underway) {
            Some(link) if underway.status() == Status::Invited => {
                Linked::Ready(underway.id(), link)
            }
            _ => Linked::Begun(underway.id()),
        }
    } else if let Some(why) = ineligibility(form, &earlier, work.now) {
        Linked::Ineligible(email.unwrap_or_default().to_owned(), why)
    } else {
        let id = interview.id();
        invite(work, interview, email)?.map_or(Linked::Undisclosed, |it| Linked::Ready(id, it))
    };
    Ok(match form.anonymous {
        true => Linked::Undisclosed,
        false => linked,
    })
}
