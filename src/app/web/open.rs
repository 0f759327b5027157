//! Opening an interview for somebody with no chat account.

use std::sync::Arc;

use super::link::{has_expired, path};
use crate::{
    app::{
        App,
        access::eligibility::{regulated_field, require_startable},
        caller::Caller,
        catalogue::{Current, review_platform},
        error::{Result, refuse},
        loaded::LoadedInterview,
        refusal::RequestRefusal,
        respondent::start::{opening, start},
        unit_of_work::UnitOfWork,
    },
    chat::{ChannelId, Manage, Network, Outgoing, Person, Tone},
    form::{Field, Form, Slot},
    plain,
    state::{Command, Giver, Opening},
    store::StoreError,
    value::Reading,
    wording::{invitation, label},
};

/// What is set up around the web.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// The public address, with no slash at its end. `None` while the web is off.
    pub url: Option<String>,
    /// The platforms on which submissions can be reviewed.
    pub chat: Vec<Network>,
}

impl Reach {
    /// Where the form's web submissions are posted. `None` if there are two platforms, and it
    /// names neither. With no platform they are only stored, and sent to any webhook.
    pub fn review_platform(&self, form: &Form) -> Option<Network> {
        match (&self.chat[..], form.review.platform) {
            (&[only @ Network::Terminal], _) | (&[only], None) => Some(only),
            ([], None) => Some(Network::Web),
            (_, None) => None,
            (_, Some(_)) => Some(review_platform(form, Network::Slack)),
        }
    }

    /// For a public form that cannot be answered on the web as things are set up.
    pub fn warning(&self, form: &Form) -> Option<String> {
        let is_stuck = form.public && self.review_platform(form).is_none();
        is_stuck.then(|| plain!("admin-no-review-platform", title = &form.title))
    }
}

/// Hands what was begun with no chat platform to the one that now reviews each form, or else
/// nobody could see, decide or erase it there.
pub async fn hand_over(app: &App) -> Result<(), StoreError> {
    for Current { form, .. } in app.catalogue.all() {
        let is_fit = |it: &Network| *it != Network::Web && regulated_field(&form, *it).is_none();
        if let Some(host) = app.web.review_platform(&form).filter(is_fit) {
            app.store.review_web_interviews_on(host, &form.id).await?;
        }
    }
    Ok(())
}

/// Gives the platform that reviews the form, whose admins also open and close it for the web.
pub(super) async fn require_open(app: &App, current: &Current) -> Result<Network> {
    let unnamed = || RequestRefusal::NoReviewPlatform(Arc::clone(&current.form));
    let host = app.web.review_platform(&current.form).ok_or_else(unnamed)?;
    require_startable(app, host, current).await?;
    Ok(host)
}

/// The interviews of whoever has this address that could stand in the way of a new link.
pub async fn earlier_interviews(
    work: &UnitOfWork<'_>,
    form: &Form,
    email: Option<&str>,
    round: Option<&str>,
) -> Result<Vec<LoadedInterview>> {
    let is_limited = round.is_some() || !form.multiple || form.cooldown.is_some();
    let Some(email) = email.filter(|_| is_limited) else {
        return Ok(Vec::new());
    };
    let mut all = Vec::new();
    for address in work.app.store.guests_with_address(email).await? {
        all.extend(work.load_all(&address).await?);
    }
    // Outside a round, an unfinished one is a request of its own if the form is taken many times.
    let is_apart = |it: &LoadedInterview| {
        round.is_none()
            && it.status().is_open()
            && (form.multiple || has_expired(it.state(), work.now))
    };
    all.retain(|it| it.is_of(&form.id) && !is_apart(it));
    Ok(all)
}

/// For a personal link. `name` may be empty, and `amend` adds what the invitation says.
pub async fn open(
    work: &UnitOfWork<'_>,
    current: &Current,
    name: &str,
    amend: impl FnOnce(&mut Opening),
) -> Result<LoadedInterview> {
    if work.app.web.url.is_none() {
        return refuse(RequestRefusal::WebIsOff);
    }
    if current.form.anonymous && work.app.mailer.is_none() {
        return refuse(RequestRefusal::NoLinkToAnonymous);
    }
    let mut opening = opening(current, &Person::guest(name));
    amend(&mut opening);
    open_as(work, current, opening).await
}

pub(super) async fn open_as(
    work: &UnitOfWork<'_>,
    current: &Current,
    opening: Opening,
) -> Result<LoadedInterview> {
    let host = require_open(work.app, current).await?;
    let mut interview = LoadedInterview::open(current, opening, work.now);
    interview.reviewed_on = host;
    Ok(interview)
}

/// Puts the invitation on the new interview's page, saves it, and gives its link.
///
/// An anonymous form's link goes by mail alone, or its maker would know whose answers it opens.
pub fn invite(
    work: &mut UnitOfWork<'_>,
    mut interview: LoadedInterview,
    email: Option<&str>,
) -> Result<Option<String>> {
    let is_anonymous = interview.form().anonymous;
    if is_anonymous && email.is_none() {
        return refuse(RequestRefusal::NoLinkToAnonymous);
    }
    let url = work.app.web.url.as_ref().ok_or(RequestRefusal::WebIsOff)?;
    work.activate(&interview);
    work.notify(&mut interview, None, |it, form| {
        let text = invitation::invitation(form, it.state(), None);
        let start = it.button(label::start(), Manage::Start);
        Outgoing::new(text).button(start.toned(Tone::Primary))
    });
    let address = email.map(|email| (interview.owner(), email.to_owned()));
    work.change.guest_addresses.extend(address);
    work.save(&interview);
    let head = work.change.appends.last().map(|append| append.head());
    let head = head.ok_or(RequestRefusal::NoSuchInterview)?;
    Ok((!is_anonymous).then(|| format!("{url}{}", path(&interview.id(), head))))
}

/// Starts a new interview at once, for somebody who is already at the page.
pub(super) async fn start_on_page(work: &mut UnitOfWork<'_>, it: LoadedInterview) -> Result<()> {
    let (person, platform) = (it.state().person(), work.app.platforms.get(Network::Web)?);
    let caller = Caller::unprompted(person.clone(), platform, ChannelId(person.id.0.clone()));
    start(work, &caller, it).await.map(drop)
}

/// Gives a known answer, if the words can mean only one valid value.
pub(super) fn give_in_words(
    interview: &mut LoadedInterview,
    field: &Field,
    words: &str,
    by: Giver,
) -> Option<()> {
    let context = interview.form().context(interview.now());
    let Reading::Sure { value, .. } = field.kind.read(words, context) else {
        return None;
    };
    let slot = Slot::single(&field.name);
    interview.execute(Command::Give { slot, value, by }).ok()
}
