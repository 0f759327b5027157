//! An admin starts a form for somebody, or calls it off.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use rand::seq::SliceRandom;

use crate::{
    app::{
        access::{
            anonymity::require_company,
            eligibility::{ineligibility_in, take_underway, take_underway_in},
            membership::look_up,
        },
        caller::{Caller, person_at},
        catalogue::Current,
        effects::reminders,
        error::{Result, refuse},
        loaded::LoadedInterview,
        refusal::{Ineligible, RequestRefusal, RoundRefusal},
        respondent::{
            conversation::other_draft,
            owed::{Given, give, not_for_oneself, require_fixed},
            start::opening,
        },
        review::decide::ask_for_changes,
        unit_of_work::UnitOfWork,
    },
    chat::{Manage, Outgoing, Person, RoleId, Target, Tone, UserId},
    form::Form,
    say,
    state::{Command, Giver, Status},
    store::{Lane, Timer},
    wording::{invitation, label, phrase::title},
};

/// Between the invitations to a group's members.
pub const PACE: SignedDuration = SignedDuration::from_millis(1500);

/// What became of one person or role that the admin named.
pub enum Invited {
    NotAMember,
    Ineligible(Person, Ineligible),
    /// With the due time that now holds.
    Sent(Person, Option<Timestamp>),
    /// The last DM had failed, so the request for changes or a reminder goes out again.
    Resent(Person, Status, Option<Timestamp>),
    DueMoved(Person, Timestamp),
    HasItAlready(Person),
    AnswersChanged(Person),
    /// The form is anonymous, so the admin is not told whether they have had it.
    Undisclosed(Person),
    /// Where bulk DMs are barred, or for everybody.
    ButtonPosted(Option<RoleId>),
    /// How many were invited, of how many members, and by when.
    Group(RoleId, u32, usize, Option<Timestamp>),
}

pub struct Invitation<'a> {
    pub by: &'a Caller,
    pub form: &'a Current,
    pub due: Option<Timestamp>,
    pub round: Option<&'a str>,
    pub answers: &'a Given,
}

impl<'a> Invitation<'a> {
    pub fn new(by: &'a Caller, form: &'a Current) -> Self {
        Self {
            by,
            form,
            due: None,
            round: None,
            answers: &[],
        }
    }

    /// Says whether any answer was new.
    fn give(&self, interview: &mut LoadedInterview) -> Result<bool> {
        if interview.owner() == self.by.address()
            && let Some(field) = not_for_oneself(interview.form(), self.answers)
                .or_else(|| not_for_oneself(&self.form.form, self.answers))
        {
            return refuse(RoundRefusal::OwnAnswer(field.to_owned()).into());
        }
        Ok(give(
            interview,
            self.answers,
            &Giver::Person(self.by.person.clone()),
        )?)
    }
}

/// Whom one command has come to so far.
#[derive(Default)]
struct Reached {
    people: Vec<UserId>,
    /// How many of them got a new interview.
    opened: usize,
}

pub async fn invite(
    work: &mut UnitOfWork<'_>,
    invitation: &Invitation<'_>,
    targets: &[Target],
) -> Result<Vec<Invited>> {
    let (mut outcomes, mut reached) = (Vec::new(), Reached::default());
    for (place, target) in in_opening_order(&invitation.form.form, targets) {
        let outcome = match target {
            Target::User(user) if reached.people.contains(user) => continue,
            Target::User(user) => {
                reached.people.push(user.clone());
                invite_user(work, invitation, user, &mut reached).await?
            }
            Target::Role(role) => invite_role(work, invitation, role, &mut reached).await?,
        };
        outcomes.push((place, outcome));
    }
    let strangers = outcomes
        .iter()
        .filter(|it| matches!(it.1, Invited::NotAMember));
    // Only a new interview gets these terms. Where there is none, everybody named is counted, or
    // the lack of a refusal would tell that one person has had the form.
    let sharing = match reached.opened {
        0 => reached.people.len() - strangers.count(),
        opened => opened,
    };
    let each = vec![invitation.answers; sharing];
    require_company(
        work,
        &invitation.form.form,
        invitation.round,
        invitation.due,
        each,
    )
    .await?;
    outcomes.sort_by_key(|(place, _)| *place);
    Ok(outcomes.into_iter().map(|(_, outcome)| outcome).collect())
}

/// Each with its place. Records come in the order in which they were opened, so an anonymous form's
/// is a random one.
fn in_opening_order<'t, T>(form: &Form, all: &'t [T]) -> Vec<(usize, &'t T)> {
    let mut all = Vec::from_iter(all.iter().enumerate());
    if form.anonymous {
        all.shuffle(&mut rand::rng());
    }
    all
}

async fn invite_user(
    work: &mut UnitOfWork<'_>,
    invitation: &Invitation<'_>,
    user: &UserId,
    reached: &mut Reached,
) -> Result<Invited> {
    let (address, form) = (invitation.by.names(user), &invitation.form.form);
    let Some(member) = look_up(work.app, &address).await? else {
        return Ok(Invited::NotAMember);
    };
    let person = person_at(&address, member.name);
    let mut interviews = work.load_all(&address).await?;
    let is_anonymous = |it: &LoadedInterview| it.is_of(&form.id) && it.form().anonymous;
    let undisclosed = (form.anonymous || interviews.iter().any(is_anonymous))
        .then(|| Invited::Undisclosed(person.clone()));
    if let Some(mut interview) = take_underway_in(invitation.round, &mut interviews, form) {
        // Any change to a submission would show whose it is.
        if undisclosed.is_some() && interview.state().submission.is_some() {
            return Ok(Invited::Undisclosed(person));
        }
        let changed = invitation.give(&mut interview)?;
        let outcome = match invite_again(work, invitation, person, &mut interview).await? {
            Invited::HasItAlready(person) if changed => Invited::AnswersChanged(person),
            outcome => outcome,
        };
        work.save(&interview);
        return Ok(undisclosed.unwrap_or(outcome));
    }
    if let Some(why) = ineligibility_in(invitation.round, form, &interviews, work.now) {
        return Ok(undisclosed.unwrap_or(Invited::Ineligible(person, why)));
    }
    let mut interview = open(invitation, &person, work.now)?;
    interview.prefer(member.language)?;
    send_invitation(work, &mut interview, Some(invitation.by)).await?;
    work.save(&interview);
    reached.opened += 1;
    Ok(undisclosed.unwrap_or(Invited::Sent(person, invitation.due)))
}

/// Sends nothing, unless the last DM failed or the due date moves.
async fn invite_again(
    work: &mut UnitOfWork<'_>,
    &Invitation { by, due, .. }: &Invitation<'_>,
    person: Person,
    interview: &mut LoadedInterview,
) -> Result<Invited> {
    let moved = reschedule(interview, due)?;
    let due = interview.state().opening.due;
    let contact = work.app.store.contact(&interview.owner()).await?;
    if contact.unreachable.is_none() {
        let Some(due) = moved else {
            return Ok(Invited::HasItAlready(person));
        };
        work.notify(interview, Some(by), |it, form| {
            Outgoing::new(invitation::now_due(form, due)).button(it.resume_button())
        });
        return Ok(Invited::DueMoved(person, due));
    }
    work.set_timer(interview, Timer::Remind, reminders::next(interview));
    match interview.status() {
        Status::Invited => {
            send_invitation(work, interview, Some(by)).await?;
            return Ok(Invited::Sent(person, due));
        }
        Status::Returned => {
            if let Some(due) = moved {
                work.notify(interview, None, |_, form| {
                    Outgoing::new(invitation::now_due(form, due))
                });
            }
            ask_for_changes(work, by, interview).await?;
        }
        _ => work.notify(interview, Some(by), |it, form| {
            let reminder = invitation::reminder(form, it.state(), it.now());
            Outgoing::new(reminder).button(it.resume_button())
        }),
    }
    Ok(Invited::Resent(person, interview.status(), due))
}

/// Gives the due time if it is a new one. An anonymous form keeps its own, since a due time that
/// only one person has would mark their record.
pub fn reschedule(it: &mut LoadedInterview, due: Option<Timestamp>) -> Result<Option<Timestamp>> {
    let moved = due.filter(|_| due != it.state().opening.due && !it.form().anonymous);
    if let Some(due) = moved {
        it.execute(Command::Reschedule { due })?;
    }
    Ok(moved)
}

async fn invite_role(
    work: &mut UnitOfWork<'_>,
    invitation: &Invitation<'_>,
    role: &RoleId,
    reached: &mut Reached,
) -> Result<Invited> {
    let (by, form, due) = (invitation.by, &invitation.form.form, invitation.due);
    let Some(holders) = by.directory()?.role_holders(role).await? else {
        if invitation.round.is_some() || !invitation.answers.is_empty() {
            return refuse(RoundRefusal::NeedsAList.into());
        }
        require_fixed(form, &[])?;
        return Ok(post_button(work, invitation, Some(role)));
    };
    let mut invited = 0;
    for (_, user) in in_opening_order(form, &holders) {
        if reached.people.contains(user) {
            continue;
        }
        reached.people.push(user.clone());
        let address = by.names(user);
        let mut interviews = work.load_all(&address).await?;
        if let Some(mut interview) = take_underway_in(invitation.round, &mut interviews, form) {
            if reschedule(&mut interview, due)?.is_some() | invitation.give(&mut interview)? {
                work.save(&interview);
            }
        } else if ineligibility_in(invitation.round, form, &interviews, work.now).is_none() {
            // Looking up hundreds of names at once would pass the platform's rate limit, so each
            // is filled in when its invitation goes out.
            let interview = open(invitation, &person_at(&address, user.0.clone()), work.now)?;
            let at = work.now + PACE * invited;
            work.set_timer(&interview, Timer::Invite, Some(at));
            work.save(&interview);
            invited += 1;
            reached.opened += 1;
        }
    }
    let invited = invited.unsigned_abs();
    Ok(Invited::Group(role.clone(), invited, holders.len(), due))
}

/// Posts a Start button in the channel where the admin is.
pub fn post_button(
    work: &mut UnitOfWork<'_>,
    &Invitation { by, form, due, .. }: &Invitation<'_>,
    role: Option<&RoleId>,
) -> Invited {
    let lane = Lane::Channel(by.network(), by.channel.clone());
    let offer = || invitation::offer(&form.form, role, due);
    work.say(lane, form.form.spoken_language().speak(offer), Some(by));
    Invited::ButtonPosted(role.cloned())
}

fn open(invitation: &Invitation<'_>, person: &Person, now: Timestamp) -> Result<LoadedInterview> {
    require_fixed(&invitation.form.form, invitation.answers)?;
    let mut opening = opening(invitation.form, person);
    (opening.invited_by, opening.due) = (Some(invitation.by.person.clone()), invitation.due);
    opening.round = invitation.round.map(str::to_owned);
    let mut interview = LoadedInterview::open(invitation.form, opening, now);
    invitation.give(&mut interview)?;
    Ok(interview)
}

/// The interview becomes the active one, unless the person is in the middle of another.
pub async fn send_invitation(
    work: &mut UnitOfWork<'_>,
    interview: &mut LoadedInterview,
    tell: Option<&Caller>,
) -> Result<()> {
    let other = other_draft(work, interview).await?;
    if other.is_none() {
        work.activate(interview);
    }
    let busy_with = other.map(|it| it.own_form());
    work.notify(interview, tell, |it, form| {
        let text = invitation::invitation(form, it.state(), busy_with.as_deref());
        let start = it.button(label::start(), Manage::Start);
        Outgoing::new(text)
            .button(start.toned(Tone::Primary))
            .button(it.button(label::not_now(), Manage::NotNow))
    });
    Ok(())
}

pub async fn cancel(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    form: &Arc<Form>,
    user: &UserId,
) -> Result<Person> {
    let mut interviews = work.load_all(&caller.names(user)).await?;
    // Its post would change, and so show whose it is.
    interviews.retain(|it| !it.form().anonymous || it.state().submission.is_none());
    let interview = take_underway(&mut interviews, form).or_else(|| {
        // Of several requests that wait for their steps, it is not clear which is meant.
        interviews.retain(|it| it.is_of(&form.id) && it.state().awaits_steps(it.form()));
        interviews.pop().filter(|_| interviews.is_empty())
    });
    let mut interview = interview.ok_or_else(|| RequestRefusal::NothingToCancel(form.clone()))?;
    let is_duty = form.mandatory || interview.state().opening.round.is_some();
    if is_duty && interview.owner() == caller.address() {
        return refuse(RoundRefusal::OwnDuty.into());
    }
    let by = Some(caller.person.clone());
    interview.execute(Command::Cancel { by })?;
    work.notify(&mut interview, None, |_, form| {
        Outgoing::new(say!("invitation-called-off", title = title(form)))
    });
    work.save(&interview);
    Ok(interview.state().person().clone())
}
