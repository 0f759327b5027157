//! Running one turn of an interview, and queueing its reply.

use std::sync::atomic::AtomicU32;

use super::{help_request, my_forms, people, uploads};
use crate::{
    app::{
        access::own_interview,
        caller::Caller,
        catalogue::kept_until,
        effects::{record_events, say_job},
        error::{Result, unless_damaged},
        language,
        loaded::LoadedInterview,
        meter::Metered,
        unit_of_work::UnitOfWork,
    },
    chat::{Action, InterviewId, Outgoing, Person, Text},
    interview::{self, Input, Outcome, Setting},
    say,
    state::{Purpose, Question, RecordEvent, Status, StepCommand},
    store::{Address, Contact, Lane},
    wording::interview::period,
};

/// Where a person's DM stands, and the interview that their messages go to.
pub struct Dm {
    pub contact: Contact,
    pub active: Option<LoadedInterview>,
}

/// An interview that cannot be read is set aside, and the person is told.
pub async fn load_dm(work: &mut UnitOfWork<'_>, person: &Address) -> Result<Dm> {
    let store = &work.app.store;
    if let Some((contact, stored)) = store.active(person).await?
        && let active @ Some(_) = unless_damaged(work.resume(stored).await)?
    {
        return Ok(Dm { contact, active });
    }
    // Somebody else may have made a sound interview the active one since the first read.
    let contact = store.contact(person).await?;
    let mut active = None;
    if let Some(id) = &contact.active {
        active = unless_damaged(work.load(id).await)?.flatten();
        if active.is_none() {
            store.set_aside(id).await?;
            let language = Box::pin(language::of_person(work, person, None)).await;
            let notice = || Outgoing::new(say!("notice-interview-damaged", reference = &id.0));
            work.say(Lane::Dm(person.clone()), language.speak(notice), None);
        }
    }
    Ok(Dm { contact, active })
}

/// A different interview that the same person is answering now.
pub async fn other_draft(
    work: &UnitOfWork<'_>,
    interview: &LoadedInterview,
) -> Result<Option<LoadedInterview>> {
    let active = work.app.store.contact(&interview.owner()).await?.active;
    let Some(id) = active.filter(|id| *id != interview.id()) else {
        return Ok(None);
    };
    let other = work.load(&id).await?;
    Ok(other.filter(|it| it.status().takes_answers()))
}

/// A press on one of the interview's own questions.
pub async fn answer(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    id: &InterviewId,
    press: Input,
) -> Result<Option<Action>> {
    let interview = own_interview(work, caller, id).await?;
    if interview.status().takes_answers() {
        work.activate(&interview);
    }
    converse(work, caller, interview, press).await
}

/// Runs one turn, queues its reply and saves the interview.
pub async fn converse(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    mut interview: LoadedInterview,
    input: Input,
) -> Result<Option<Action>> {
    uploads::withdraw_lost_offers(work, &mut interview).await?;
    let mut next = None;
    let people = Box::pin(people::meant_by(work, caller, &interview, &input)).await?;
    match turn(work, caller, &mut interview, input, &people).await {
        Outcome::Say(mut message) => {
            if needs_no_review(&interview) {
                interview.execute_step(StepCommand::Complete { grants: Vec::new() })?;
                message
                    .text
                    .line(interview.speak(|_| say!("step-needs-no-review")));
            }
            if let Some(notice) = longer_keep(&interview) {
                message.text.line(notice);
            }
            if !interview.status().is_open() {
                let offering = my_forms::offer_next(work, &interview, &mut message);
                Box::pin(interview.spoken_language().speak_in(offering)).await?;
            }
            ask(work, caller, &mut interview, message);
        }
        Outcome::ListForms => next = Some(Action::MyForms(0)),
        Outcome::Silence => {}
    }
    Box::pin(help_request::pass_on(work, &interview)).await?;
    if record_events(interview.pending()).any(|it| matches!(it, RecordEvent::Submitted(_))) {
        log_failures(&interview);
    }
    if !interview.pending().is_empty() {
        work.save(&interview);
    }
    Ok(next)
}

pub async fn turn(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    interview: &mut LoadedInterview,
    input: Input,
    people: &[Person],
) -> Outcome {
    let (meter, latest) = (work.app.meter.as_ref(), interview.latest_form.clone());
    let model = meter.map(|meter| Metered {
        metrics: &work.app.metrics,
        meter,
        platform: &*caller.platform,
        channel: &caller.channel,
        person: interview.owner(),
        now: work.now,
        calls: AtomicU32::new(0),
    });
    // Any step may have asked for the changes, so the form's own team is not named for them.
    let is_teams = interview.status() != Status::Returned || interview.form().steps.is_empty();
    let setting = Setting {
        model: model.as_ref().map(|model| model as _),
        time_budget: meter.map(|meter| meter.time_budget).unwrap_or_default(),
        team: &|language| (latest.in_language(language).review.team.clone()).filter(|_| is_teams),
        people,
    };
    let outcome = interview::turn(interview, input, setting).await;
    let calls = model.map(|model| (model.person, model.calls.into_inner()));
    work.change.model_calls = calls.filter(|(_, calls)| *calls > 0);
    outcome
}

/// Queues and logs the DM that shows the interview's open question.
pub fn ask(work: &mut UnitOfWork<'_>, caller: &Caller, it: &mut LoadedInterview, dm: Outgoing) {
    it.note_said(&dm);
    let shows = Some(it.state().conversation.serial());
    let job = say_job(&Lane::Dm(it.owner()), dm, shows, Some(caller));
    work.queue_for(it, [job]);
}

/// Whether this turn has submitted what `review.when` leaves out. Changes that a reviewer asked for
/// always go back to them.
fn needs_no_review(interview: &LoadedInterview) -> bool {
    let (form, state, now) = (interview.form(), interview.state(), interview.now());
    let is_first =
        |event: &RecordEvent| matches!(event, RecordEvent::Submitted(it) if it.revision == 1);
    form.steps.is_empty() && record_events(interview.pending()).any(is_first) && {
        let known = state.known_to(form, 0, now);
        !form.evaluate_record(&known, form.today(now)).needs_review()
    }
}

/// The opening could not tell of a `keep` that came after it, so the summary does. So does the
/// receipt, since the summary too may have come first.
fn longer_keep(interview: &LoadedInterview) -> Option<Text> {
    let (state, latest, now) = (interview.state(), &interview.latest_form, interview.now());
    let is_submitting = matches!(state.conversation.question, Some(Question::Summary))
        || state.submitted_at == Some(now);
    let keep = latest
        .keep
        .filter(|_| is_submitting && state.opening.purpose == Purpose::Live)?;
    (kept_until(latest, now) > kept_until(interview.form(), now))
        .then(|| interview.speak(|_| say!("interview-kept-for", period = period(keep))))
}

/// An expression that fails is passed over, so the form's author would never learn of it.
fn log_failures(interview: &LoadedInterview) {
    let (form, state) = (interview.form(), interview.state());
    let evaluation = form.evaluate(&state.answers, form.today(interview.now()));
    for failure in &evaluation.failures {
        tracing::warn!(
            interview = %state.id,
            form = %form.id,
            version = state.opening.version,
            "an expression of {} failed: {}",
            failure.owner,
            failure.reason
        );
    }
}
