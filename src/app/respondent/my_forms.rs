//! A person's own interviews: listing them, and what can be done with each.

use crate::{
    app::{
        access::{eligibility::startable, guests::guests_of},
        caller::Caller,
        catalogue::Current,
        error::{Result, refuse},
        loaded::LoadedInterview,
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::{InterviewId, Manage, Outgoing},
    say,
    state::{Command, DialogueEvent, Status},
    wording::{catalogue::fixed, interview::withdrawn, label, phrase::title},
};

/// How many forms are offered beside a reply that ends an interview.
const OFFERS: usize = 3;

pub struct MyForms {
    pub interviews: Vec<LoadedInterview>,
    pub active: Option<InterviewId>,
    pub startable: Vec<Current>,
    pub holds_data: bool,
}

pub async fn list(work: &UnitOfWork<'_>, caller: &Caller) -> Result<MyForms> {
    let (store, person) = (&work.app.store, caller.address());
    let mut interviews = work.load_all(&person).await?;
    let startable = startable(work, person.network, &interviews).await?;
    let guests = guests_of(work.app, &person).await?;
    for guest in &guests {
        interviews.extend(work.load_all(guest).await?);
    }
    interviews.retain(|it| !it.state().erased && it.status() != Status::Cancelled);
    interviews.retain(|it| it.state().process.part_of.is_none() || it.status().is_open());
    Ok(MyForms {
        interviews,
        startable,
        active: store.contact(&person).await?.active,
        holds_data: !guests.is_empty() || store.holds_data_of(&person).await?,
    })
}

/// Adds to a reply from a finished interview whatever waits, or else what could be begun.
pub async fn offer_next(
    work: &UnitOfWork<'_>,
    finished: &LoadedInterview,
    reply: &mut Outgoing,
) -> Result<()> {
    let person = finished.owner();
    let interviews = work.load_all(&person).await?;
    let waits = |it: &&LoadedInterview| it.status().is_open() && it.id() != finished.id();
    if let Some(next) = interviews.iter().rfind(waits) {
        let waiting = say!("my-forms-still-waiting", title = title(&next.own_form()));
        reply.text.paragraph(waiting);
        reply.buttons.push(next.resume_button());
    } else if !finished.status_at_start().is_open() {
        let startable = startable(work, person.network, &interviews).await?;
        let offered = startable.iter().take(OFFERS);
        (reply.buttons).extend(offered.map(|it| label::start_button(&it.form)));
    }
    Ok(())
}

pub fn put_off(work: &mut UnitOfWork<'_>, interview: LoadedInterview) -> Result<Outgoing> {
    if interview.status() != Status::Invited {
        return refuse(RequestRefusal::PastInvitation(interview.form().clone()));
    }
    let reply = interview.speak(|_| {
        let start = interview.button(label::start(), Manage::Start);
        with_stop_button(
            Outgoing::new(fixed("invitation-put-off")).button(start),
            &interview,
        )
    });
    Ok(logged(work, interview, reply))
}

pub fn with_stop_button(message: Outgoing, interview: &LoadedInterview) -> Outgoing {
    match interview.latest_form.mandatory {
        true => message,
        false => message.button(interview.button(label::stop_reminders(), Manage::StopReminders)),
    }
}

pub fn stop_reminders(work: &mut UnitOfWork<'_>, mut interview: LoadedInterview) -> Outgoing {
    if interview.latest_form.mandatory {
        let refusal = |form: &_| say!("invitation-mandatory-reminders", title = title(form));
        let reply = interview.speak(|form| Outgoing::new(refusal(form)));
        return logged(work, interview, reply);
    }
    interview.note(DialogueEvent::RemindersStopped);
    let stopped = |form: &_| say!("invitation-reminders-stopped", title = title(form));
    let reply = interview.speak(|form| Outgoing::new(stopped(form)));
    logged(work, interview, reply)
}

pub fn withdraw(work: &mut UnitOfWork<'_>, mut interview: LoadedInterview) -> Result<Outgoing> {
    interview.execute(Command::Withdraw)?;
    let reply = interview.speak(|form| Outgoing::new(withdrawn(&form.title)));
    Ok(logged(work, interview, reply))
}

pub fn logged(work: &mut UnitOfWork<'_>, mut within: LoadedInterview, said: Outgoing) -> Outgoing {
    within.note_said(&said);
    work.save(&within);
    said
}
