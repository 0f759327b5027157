//! Chasing the people who owe a form, or letting one off.

use std::collections::HashMap;

use super::{list::post_button, people::MOST_DMS};
use crate::{
    app::{
        access::eligibility::require_startable,
        admin::invite::PACE,
        caller::Caller,
        catalogue::Current,
        error::{Result, refuse, unless_damaged},
        refusal::RoundRefusal,
        replies::rounds::{Chased, ManagersTold, overdue},
        respondent::owed::latest,
        scheduled::was_reminded_today,
        unit_of_work::UnitOfWork,
    },
    chat::{Outgoing, Person, UserId},
    report::{self, DamageCount, RosterLine},
    say,
    state::{Command, DialogueEvent, Status},
    store::{Address, Lane, Selection, Timer},
    wording::phrase::title,
};

pub async fn roster(
    work: &UnitOfWork<'_>,
    by: &Caller,
    current: &Current,
    round: Option<String>,
) -> Result<Vec<RosterLine>> {
    let selection = Selection {
        network: Some(by.network()),
        round,
        ..Selection::of(current.form.id.clone())
    };
    let mut lines = report::roster(
        &work.app.store,
        &current.form,
        &selection,
        &mut DamageCount(0),
    )
    .await?;
    for line in lines.iter_mut().filter(|it| it.is_anonymous) {
        (line.person.id, line.person.name) = (UserId(line.id.0.clone()), line.id.0.clone());
    }
    Ok(lines)
}

pub async fn remind(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    current: &Current,
    round: Option<String>,
    managers: bool,
) -> Result<Chased> {
    require_startable(work.app, by.network(), current).await?;
    let mut lines = roster(work, by, current, round).await?;
    lines.retain(|line| line.owes);
    let mut chased = Chased::default();
    for line in &lines {
        if line.waits_at_button {
            chased.by_button += 1;
        } else if line.reminders_stopped && !current.form.mandatory {
            chased.stopped += 1;
        } else if was_reminded_today(line.reminded_at, work.now) {
            chased.today += 1;
        } else {
            let at = Some(work.now + PACE * chased.reminded as i32);
            work.change
                .timers
                .push((line.person.platform, line.id.clone(), Timer::Chase, at));
            chased.reminded += 1;
        }
    }
    if let Some(line) = lines
        .iter()
        .rfind(|line| line.waits_at_button && line.person.platform == by.network())
    {
        post_button(
            work,
            Lane::Channel(by.network(), by.channel.clone()),
            current,
            line.due,
        );
    }
    if managers {
        chased.managers = Some(tell_managers(work, current, &lines).await?);
    }
    Ok(chased)
}

/// Each manager hears at most once a day, which their people's logs tell.
async fn tell_managers(
    work: &mut UnitOfWork<'_>,
    current: &Current,
    lines: &[RosterLine],
) -> Result<ManagersTold> {
    let (mut teams, mut told) = (
        HashMap::<Address, Vec<&RosterLine>>::new(),
        ManagersTold::default(),
    );
    for line in lines.iter().filter(|line| line.is_overdue(work.now)) {
        let entry = work
            .app
            .store
            .directory_entry(&(&line.person).into())
            .await?;
        match entry.and_then(|entry| entry.manager) {
            Some(manager) => teams.entry((&manager).into()).or_default().push(line),
            None => told.unmanaged += 1,
        }
    }
    let (managers, now) = (teams.len(), work.now);
    teams.retain(|_, team| {
        !team
            .iter()
            .any(|it| was_reminded_today(it.manager_told_at, now))
    });
    (told.now, told.today) = (teams.len(), managers - teams.len());
    if teams
        .keys()
        .filter(|it| !it.network.capabilities().bulk_dms)
        .count()
        > MOST_DMS
    {
        return refuse(RoundRefusal::TooManyManagers(MOST_DMS).into());
    }
    let form = &current.form;
    for (manager, team) in teams {
        for line in &team {
            if let Some(mut interview) = unless_damaged(work.load(&line.id).await)?.flatten() {
                interview.note(DialogueEvent::ManagerTold);
                work.save(&interview);
            }
        }
        let people = Vec::from_iter(team.iter().map(|line| &line.person));
        let message = form.spoken_language().speak(|| overdue(form, &people));
        work.say(Lane::Dm(manager), message, None);
    }
    Ok(told)
}

/// With no round, it is the latest that they owe.
pub async fn excuse(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    current: &Current,
    user: &UserId,
    round: Option<String>,
    reason: String,
) -> Result<Person> {
    let (form, mut all) = (&current.form, work.load_all(&by.names(user)).await?);
    let owed = all.iter().position(|it| {
        let own = it.state().opening.round.as_deref();
        let is_latest = latest(&all, form, own).is_some_and(|newest| newest.id() == it.id());
        is_latest && it.state().is_owed() && round.as_deref().is_none_or(|round| own == Some(round))
    });
    let Some(mut interview) = owed.map(|index| all.swap_remove(index)) else {
        return refuse(RoundRefusal::OwesNothing(form.clone()).into());
    };
    if interview.owner() == by.address() {
        return refuse(RoundRefusal::OwnDuty.into());
    }
    // Excusing it would take a submission out of the exports.
    if interview.status() == Status::Returned {
        return refuse(RoundRefusal::OwesNothing(form.clone()).into());
    }
    let is_told = !interview.state().waits_at_button();
    interview.execute(Command::Excuse {
        by: by.person.clone(),
        reason,
    })?;
    if is_told {
        work.notify(&mut interview, None, |_, form| {
            Outgoing::new(say!("invitation-excused", title = title(form)))
        });
    }
    work.save(&interview);
    Ok(interview.state().person().clone())
}
