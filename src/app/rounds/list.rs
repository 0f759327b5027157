//! Inviting everybody on a list: every row is checked before any is queued.

use std::ops::Range;

use jiff::Timestamp;
use rand::seq::SliceRandom;

use super::{
    known,
    notation::Notations,
    people::{Addressee, List, MOST_DMS, People},
};
use crate::{
    app::{
        access::{
            anonymity::require_company,
            eligibility::{ineligibility_in, require_startable},
        },
        admin::{
            due_date,
            invite::{PACE, reschedule},
        },
        catalogue::Current,
        error::{Result, refuse},
        loaded::LoadedInterview,
        refusal::{Ineligible, RoundRefusal},
        respondent::{
            owed::{give, latest, not_for_oneself},
            start::opening,
        },
        unit_of_work::UnitOfWork,
        web,
    },
    chat::{Action, Button, ChannelId, InterviewId, Network, Outgoing, Person, Platform, Tone},
    form::{Field, Slot},
    plain, say,
    state::{Command, Giver, Opening, Status},
    store::{Address, Lane, Timer},
    value::{Kind, Value},
    wording::{
        label,
        phrase::{title, with_due},
    },
};

/// What all the invitations of one list share.
pub struct Terms {
    pub form: Current,
    /// `None` for the operator.
    pub by: Option<Person>,
    pub due: Option<Timestamp>,
    pub round: Option<String>,
    /// Where the Start button goes, if there are too many people for DMs.
    pub channel: Option<ChannelId>,
}

/// A list with no mistake in it.
pub struct Invitations {
    terms: Terms,
    rows: Vec<CheckedRow>,
    /// Headings that name no field.
    pub ignored: Vec<String>,
    /// The platform whose people get a button and no DM.
    by_button: Option<Network>,
    /// What has become of the rows so far.
    pub outcomes: Vec<RowOutcome>,
}

struct CheckedRow {
    /// As the list has it.
    person: String,
    who: Addressee,
    answers: Vec<(Slot, Value)>,
}

impl CheckedRow {
    async fn interviews(&self, work: &UnitOfWork<'_>) -> Result<Vec<LoadedInterview>> {
        let addresses = match &self.who {
            Addressee::Member(person) => vec![Address::from(person)],
            Addressee::Guest(email) => work.app.store.guests_with_address(email).await?,
        };
        let mut all = Vec::new();
        for address in &addresses {
            all.extend(work.load_all(address).await?);
        }
        Ok(all)
    }
}

pub struct RowOutcome {
    status: &'static str,
    id: Option<InterviewId>,
    link: Option<String>,
}

impl RowOutcome {
    const INVITED: &str = "invited";

    fn of(status: &'static str, interview: Option<&LoadedInterview>) -> Self {
        Self {
            status,
            id: interview.map(LoadedInterview::id),
            link: None,
        }
    }
}

impl Terms {
    pub fn set_due(&mut self, words: String, now: Timestamp) -> Result<()> {
        self.due = Some(due_date::read(&self.form.form, words, true, now)?);
        Ok(())
    }

    fn is_by(&self, who: &Addressee) -> bool {
        matches!((who, &self.by), (Addressee::Member(who), Some(by)) if who.id == by.id)
    }

    fn giver(&self) -> Giver {
        self.by.clone().map_or(Giver::Operator, Giver::Person)
    }

    fn amend(&self, opening: &mut Opening) {
        (opening.invited_by, opening.due, opening.round) =
            (self.by.clone(), self.due, self.round.clone());
    }
}

impl Invitations {
    /// With no platform, every row has to be an email address, and gets a link.
    pub async fn check(
        work: &UnitOfWork<'_>,
        terms: Terms,
        list: &List,
        platform: Option<&dyn Platform>,
    ) -> Result<Self> {
        let (form, network) = (&terms.form.form, platform.map(Platform::network));
        if let Some(network) = network {
            require_startable(work.app, network, &terms.form).await?;
        }
        let (mut people, mut ignored) = (People::on(platform), Vec::new());
        let (mut fields, mut rows) = (Vec::<(usize, &Field, &str)>::new(), Vec::new());
        let header = list.header;
        for (at, heading) in &list.columns {
            match known::field(form, heading) {
                Some(Ok(field)) if fields.iter().any(|it| it.1.name == field.name) => {
                    people.mistake(header, heading, plain!("admin-list-repeated"));
                }
                Some(Ok(field)) => fields.push((*at, field, heading)),
                Some(Err(why)) => people.mistake(header, heading, why),
                None => ignored.push(heading.clone()),
            }
        }
        if let Some(field) = form
            .fields()
            .find(|it| it.must_be_given() && fields.iter().all(|own| own.1.name != it.name))
        {
            return refuse(RoundRefusal::NotGiven(field.name.clone()).into());
        }
        let mut notations = Notations::default();
        for row in &list.rows {
            let who = people
                .subject(list, row, work.app.web.url.is_some())
                .await?;
            let cells = Vec::from_iter(fields.iter().map(|(at, field, _)| match field.kind {
                Kind::Integer(_) | Kind::Number(_) | Kind::Money { .. } => {
                    (*field, row.figure(*at))
                }
                _ => (*field, row.get(*at).into()),
            }));
            let cells = Vec::from_iter(cells.iter().map(|(field, cell)| (*field, &**cell)));
            let (answers, mut mistakes) =
                known::read(work, &terms.form, &cells, &mut people).await?;
            if who.as_ref().is_some_and(|who| terms.is_by(who))
                && let Some(field) = not_for_oneself(form, &answers)
            {
                mistakes.push((field, plain!("admin-own-answer", field = field)));
            }
            for (name, why) in mistakes {
                let heading = fields
                    .iter()
                    .find(|it| it.1.name == name)
                    .map_or(name, |it| it.2);
                people.mistake(row.number, heading, why);
            }
            for (at, field, heading) in &fields {
                let answer = answers.iter().find(|(slot, _)| slot.field == field.name);
                answer.iter().for_each(|(_, value)| {
                    notations.note(row.number, heading, row.get(*at), value)
                });
            }
            let person = list.person_in(row).to_owned();
            rows.extend(who.map(|who| CheckedRow {
                person,
                who,
                answers,
            }));
        }
        for (row, heading) in notations.doubtful() {
            people.mistake(row, heading, plain!("admin-list-unclear"));
        }
        people.require_no_mistakes()?;
        if form.anonymous {
            // Records come in the order in which they were opened, which must not be the list's.
            rows.shuffle(&mut rand::rng());
        }
        let members = rows
            .iter()
            .filter(|it| matches!(it.who, Addressee::Member(_)))
            .count();
        if members < rows.len() {
            web::open(work, &terms.form, "", |_| {}).await?;
        }
        let by_button = network.filter(|it| !it.capabilities().bulk_dms && members > MOST_DMS);
        if by_button.is_some() && terms.channel.is_none() {
            return refuse(RoundRefusal::NeedsAChannel(MOST_DMS).into());
        }
        let invitations = Self {
            terms,
            rows,
            ignored,
            by_button,
            outcomes: Vec::new(),
        };
        if invitations.terms.form.form.anonymous {
            invitations.require_company_for_newcomers(work).await?;
        }
        Ok(invitations)
    }

    /// Only a new interview gets the list's terms, so nobody else on the list is company.
    async fn require_company_for_newcomers(&self, work: &UnitOfWork<'_>) -> Result<()> {
        let (form, round) = (&self.terms.form.form, self.terms.round.as_deref());
        let mut each = Vec::new();
        for row in &self.rows {
            let all = row.interviews(work).await?;
            if self.repeated(&all, row).is_none()
                && ineligibility_in(round, form, &all, work.now).is_none()
            {
                each.push(&row.answers[..]);
            }
        }
        require_company(work, form, round, self.terms.due, each).await
    }

    /// The rows that have not been queued yet.
    pub fn waiting(&self) -> Range<usize> {
        self.outcomes.len()..self.rows.len()
    }

    pub fn invited(&self) -> usize {
        self.outcomes
            .iter()
            .filter(|it| it.status == RowOutcome::INVITED)
            .count()
    }

    pub fn has_button(&self) -> bool {
        self.by_button.is_some()
    }

    /// Queues up to `count` more rows. The button goes with the first, so no rerun can miss it.
    pub async fn queue(&mut self, work: &mut UnitOfWork<'_>, count: usize) -> Result<()> {
        let before = self.invited();
        let mut turn = before;
        for index in self.waiting().take(count) {
            let outcome = self.invite(work, &self.rows[index], turn).await?;
            turn += usize::from(outcome.status == RowOutcome::INVITED);
            self.outcomes.push(outcome);
        }
        if let Some((network, channel)) = self
            .by_button
            .zip(self.terms.channel.clone())
            .filter(|_| before == 0 && turn > 0)
        {
            post_button(
                work,
                Lane::Channel(network, channel),
                &self.terms.form,
                self.terms.due,
            );
        }
        Ok(())
    }

    async fn invite(
        &self,
        work: &mut UnitOfWork<'_>,
        row: &CheckedRow,
        turn: usize,
    ) -> Result<RowOutcome> {
        let (terms, form, round) = (
            &self.terms,
            &self.terms.form.form,
            self.terms.round.as_deref(),
        );
        let mut all = row.interviews(work).await?;
        let repeated = self.repeated(&all, row);
        if let Some(mut earlier) = all.extract_if(.., |it| Some(it.id()) == repeated).next() {
            return self.invite_again(work, &mut earlier, row);
        }
        match ineligibility_in(round, form, &all, work.now) {
            Some(Ineligible::AlreadySubmitted(id)) => {
                return Ok(RowOutcome {
                    id: Some(id),
                    ..RowOutcome::of("submitted", None)
                });
            }
            Some(Ineligible::CoolingDown(_)) => return Ok(RowOutcome::of("cooling_down", None)),
            Some(Ineligible::TooManyOpen) => return Ok(RowOutcome::of("too_many_open", None)),
            None => {}
        }
        let mut interview = match &row.who {
            Addressee::Guest(_) => web::open(work, &terms.form, "", |it| terms.amend(it)).await?,
            Addressee::Member(person) => {
                let mut opening = opening(&terms.form, person);
                terms.amend(&mut opening);
                LoadedInterview::open(&terms.form, opening, work.now)
            }
        };
        give(&mut interview, &row.answers, &terms.giver())?;
        let mut outcome = RowOutcome::of(RowOutcome::INVITED, Some(&interview));
        if let Addressee::Guest(email) = &row.who {
            outcome.link = web::invite(work, interview, Some(email))?;
            return Ok(outcome);
        }
        match self.by_button {
            Some(_) => interview.execute(Command::PointToButton)?,
            None => work.set_timer(
                &interview,
                Timer::Invite,
                Some(work.now + PACE * turn as i32),
            ),
        }
        work.save(&interview);
        Ok(outcome)
    }

    fn repeated(&self, all: &[LoadedInterview], row: &CheckedRow) -> Option<InterviewId> {
        latest(all, &self.terms.form.form, self.terms.round.as_deref())
            .filter(|it| self.repeats(it, row))
            .map(LoadedInterview::id)
    }

    /// Whether the row asks for what this interview already was. Outside a round, one that is
    /// finished counts only if it was invited with the same answers.
    fn repeats(&self, earlier: &LoadedInterview, row: &CheckedRow) -> bool {
        let state = earlier.state();
        let is_same = |(slot, value): &(Slot, Value)| {
            !state.given.contains_key(slot) || state.answers.values.get(slot) == Some(value)
        };
        let is_same_request = state.was_invited()
            && row.answers.iter().all(is_same)
            && self
                .terms
                .due
                .is_none_or(|due| state.opening.due == Some(due));
        !state.duty.called_off
            && (state.status.is_open() || self.terms.round.is_some() || is_same_request)
    }

    /// Sends nothing, but takes corrected answers and a new due date.
    fn invite_again(
        &self,
        work: &mut UnitOfWork<'_>,
        earlier: &mut LoadedInterview,
        row: &CheckedRow,
    ) -> Result<RowOutcome> {
        let status = match earlier.status() {
            _ if earlier.state().duty.excused.is_some() => "excused",
            Status::Invited | Status::Draft => {
                let moved =
                    reschedule(earlier, self.terms.due)?.is_some() || web::renew_link(earlier);
                match give(earlier, &row.answers, &self.terms.giver()) {
                    // The version that they were invited to may not take the new answers.
                    Err(_) => "not_updated",
                    Ok(changed) if changed || moved => {
                        work.save(earlier);
                        "updated"
                    }
                    Ok(_) => "already_invited",
                }
            }
            other => other.as_str(),
        };
        let is_guest = matches!(row.who, Addressee::Guest(_));
        let link = web::link_to_pass_on(work.app, earlier)
            .filter(|_| is_guest && earlier.status() == Status::Invited);
        Ok(RowOutcome {
            link,
            ..RowOutcome::of(status, Some(earlier))
        })
    }

    /// A row for each person. For an anonymous form it tells neither references nor who has submitted.
    pub fn table(&self, is_dry_run: bool) -> impl Iterator<Item = Vec<String>> {
        let is_anonymous = self.terms.form.form.anonymous;
        let width = 3 + usize::from(
            self.rows
                .iter()
                .any(|it| matches!(it.who, Addressee::Guest(_))),
        );
        let mut rows = Vec::from_iter(self.rows.iter().zip(&self.outcomes));
        if is_anonymous {
            rows.sort_by(|a, b| a.0.person.cmp(&b.0.person));
        }
        let rows = rows.into_iter().map(move |(row, outcome)| {
            let is_unreal = is_dry_run && outcome.status == RowOutcome::INVITED;
            let id = outcome.id.as_ref().filter(|_| !is_unreal && !is_anonymous);
            let link = outcome.link.clone().filter(|_| !is_unreal);
            let status = match outcome.status {
                _ if is_unreal => "would_invite",
                status if is_anonymous && status != RowOutcome::INVITED => "already_invited",
                status => status,
            };
            [
                row.person.clone(),
                id.map(ToString::to_string).unwrap_or_default(),
                status.to_owned(),
                link.unwrap_or_default(),
            ]
        });
        let headings = ["person", "id", "status", "link"].map(str::to_owned);
        let table = [headings].into_iter().chain(rows);
        table.map(move |row| row[..width].to_vec())
    }
}

/// Only somebody who owes the form, or who may begin it anyway, can use this button.
pub(super) fn post_button(
    work: &mut UnitOfWork<'_>,
    lane: Lane,
    current: &Current,
    due: Option<Timestamp>,
) {
    let form = &current.form;
    let message = form.spoken_language().speak(|| {
        let text = with_due(
            say!("invitation-for-the-listed", title = title(form)),
            form,
            due,
        );
        Outgoing::new(text)
            .button(Button::new(label::start(), Action::Open(form.id.clone())).toned(Tone::Primary))
    });
    work.say(lane, message, None);
}
