//! From a button, pressed or typed, to its use case and its reply.

use jiff::Timestamp;

use super::{
    access::{guests::guests_of, own_interview, require_admin},
    admin::{
        erase::{self, KeptRecords},
        status::status,
    },
    caller::Caller,
    effects::say_job,
    error::{Result, UseCaseError},
    loaded::LoadedInterview,
    process::waiting::steps_for,
    refusal::RequestRefusal,
    replies::{self, HandlerResult},
    respondent::{conversation, my_data, my_forms, reviewer_questions, start},
    review::{self, decide, evidence, queue, remarks},
    step_buttons, tool_buttons,
    unit_of_work::UnitOfWork,
    web,
};
use crate::{
    chat::{Action, InterviewId, Manage, Outgoing, ReviewStep, Span},
    form::Form,
    interview::Input,
    say,
    store::{Job, Lane},
    wording::{phrase::title, review::field_name},
};

/// `picks` come from a menu, and `text` from a dialog.
pub async fn press(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    action: Action,
    picks: &[u16],
    text: Option<&str>,
) -> HandlerResult {
    Ok(Some(match action.picking(picks) {
        Action::Reply(id, serial, reply) => {
            let input = Input::Press {
                serial,
                reply,
                picks: picks.to_vec(),
                text: text.map(str::to_owned),
            };
            match conversation::answer(work, caller, &id, input).await? {
                Some(_) => my_forms(work, caller, 0).await?,
                None => return Ok(None),
            }
        }
        Action::Manage(id, step) => return manage(work, caller, &id, step).await,
        Action::Review(id, revision, step) => {
            let words = text.unwrap_or_default().trim().to_owned();
            return review(work, caller, &id, revision, step, words).await;
        }
        Action::Step(id, serial, step) => {
            let words = text.unwrap_or_default().trim().to_owned();
            return step_buttons::decide(work, caller, (id, serial), step, words).await;
        }
        Action::StepTask(id, serial, task) => {
            return step_buttons::task(work, caller, (id, serial), task).await;
        }
        Action::Tool(id, serial, tool) => {
            let words = text.unwrap_or_default().trim().to_owned();
            return Box::pin(tool_buttons::press(work, caller, (id, serial), tool, words)).await;
        }
        Action::Answer(id, question) => {
            let interview = own_interview(work, caller, &id).await?;
            reviewer_questions::reply(work, interview, question, text.unwrap_or_default()).await?
        }
        Action::EraseKept(id) => {
            require_admin(caller)?;
            let erased = erase::interview(work, caller, id, true).await?;
            Outgoing::new(replies::admin::erased(erased))
        }
        Action::ErasePerson(user, kept) => {
            let kept = kept.map_or(KeptRecords::Spare, KeptRecords::Erase);
            let erased = erase::person(work, caller, &user, kept).await?;
            Outgoing::new(replies::admin::erased(erased))
        }
        Action::Open(form) => {
            let form = start::open_form(work, caller, &form).await?;
            return Ok(started(caller, &form));
        }
        Action::Offer(form, role, due) => {
            let due = due.and_then(|seconds| Timestamp::from_second(seconds).ok());
            let form = start::take_offer(work, caller, &form, role, due).await?;
            return Ok(started(caller, &form));
        }
        Action::MyForms(page) => my_forms(work, caller, page).await?,
        Action::AskErase => my_data::ask(work, caller).await?,
        Action::Dismiss => my_data::keep(work, caller).await?,
        Action::Erase(user) => my_data::delete(work, caller, &user).await?,
        Action::AskRepost => {
            replies::review::which_to_repost(&queue::waiting_for(work, caller).await?)
        }
        Action::Repost(id) => {
            let channel = Span::Channel(queue::repost(work, caller, &id).await?);
            let text = say!("review-reposting", reference = id.0, channel = channel);
            Outgoing::new(text)
        }
        Action::Status(form, page) => {
            let report = status(work.app, caller, form.as_ref(), page).await?;
            replies::admin::status(report, form, work.now)
        }
        Action::DeleteStrayPosts => {
            require_admin(caller)?;
            let lane = Lane::Channel(caller.network(), caller.channel.clone());
            work.queue(lane, None, Job::DeleteStrayPosts);
            Outgoing::new(say!("notice-removing-stray-posts"))
        }
    }))
}

pub async fn my_forms(work: &UnitOfWork<'_>, caller: &Caller, page: u32) -> Result<Outgoing> {
    let forms = my_forms::list(work, caller).await?;
    let to_review = match page {
        0 => queue::waiting_for(work, caller).await?,
        _ => Vec::new(),
    };
    let mut reply = replies::my_forms::list(&forms, &to_review, page);
    if page == 0 {
        replies::steps::add_waiting(&mut reply, &steps_for(work, caller).await?);
    }
    Ok(reply)
}

/// Somebody who asked outside the DM is pointed to it.
pub fn started(caller: &Caller, form: &Form) -> Option<Outgoing> {
    let pointer = |_| Outgoing::new(say!("invitation-see-your-dms", title = title(form)));
    form.spoken_language()
        .speak(|| caller.reply.as_ref().map(pointer))
}

async fn manage(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    id: &InterviewId,
    step: Manage,
) -> HandlerResult {
    let (interview, is_on_the_web) = match own_interview(work, caller, id).await {
        Err(UseCaseError::Refused(RequestRefusal::NotYours)) => {
            (claimed(work, caller, id).await?, true)
        }
        own => (own?, false),
    };
    let own_answers = |it: &LoadedInterview| it.speak(|form| replies::my_forms::answers(it, form));
    Ok(match step {
        Manage::Start if is_on_the_web => {
            let link = web::link(work.app, &interview).ok_or(RequestRefusal::WebIsOff)?;
            Some(Outgoing::new(say!(
                "web-go-on-at",
                link = Span::Block(link)
            )))
        }
        Manage::Start => started(caller, &*start::start(work, caller, interview).await?),
        Manage::NotNow => Some(my_forms::put_off(work, interview)?),
        Manage::StopReminders => Some(my_forms::stop_reminders(work, interview)),
        Manage::Withdraw => Some(my_forms::withdraw(work, interview)?),
        Manage::See if caller.reply.is_some() || is_on_the_web => Some(own_answers(&interview)),
        // The DM is the interview's own, so that erasure reaches it if it is never delivered.
        Manage::See => {
            let answers = own_answers(&interview);
            let job = say_job(&Lane::Dm(interview.owner()), answers, None, None);
            work.queue_for(&interview, [job]);
            None
        }
    })
}

/// A web interview that was sent to the caller's address.
async fn claimed(
    work: &UnitOfWork<'_>,
    caller: &Caller,
    id: &InterviewId,
) -> Result<LoadedInterview> {
    let guests = guests_of(work.app, &caller.address()).await?;
    let interview = work
        .load(id)
        .await?
        .filter(|it| guests.contains(&it.owner()));
    Ok(interview.ok_or(RequestRefusal::NotYours)?)
}

async fn review(
    work: &mut UnitOfWork<'_>,
    by: &Caller,
    id: &InterviewId,
    revision: u32,
    step: ReviewStep,
    words: String,
) -> HandlerResult {
    let mut review = review::open(work, by, id, revision, &step).await?;
    let decided = match step {
        ReviewStep::Evidence => {
            let report = evidence::gather(work, by, &mut review).await?;
            return Ok(Some(replies::review::evidence(&review, report)));
        }
        ReviewStep::Pick(page, picked) => {
            let name = |slot| field_name(review.interview.form(), &slot);
            let labels = review.returnable().into_iter().map(name).collect();
            let action = |step| Action::Review(id.clone(), revision, step);
            return Ok(Some(replies::review::field_picker(
                labels, action, page, picked,
            )));
        }
        ReviewStep::Approve => decide::approve(work, by, review).await?,
        ReviewStep::ApproveWithNote => {
            let (interview, step) = (review.interview, None);
            let mut subject = remarks::RemarkTarget { interview, step };
            remarks::note(work, by, &mut subject, words)?;
            review.interview = subject.interview;
            decide::approve(work, by, review).await?
        }
        ReviewStep::Reject => decide::reject(work, by, review, words).await?,
        ReviewStep::Reopen => decide::reopen(work, by, review).await?,
        ReviewStep::Return(picks) => {
            decide::request_changes(work, by, review, &picks, words).await?
        }
    };
    // In a preview's DM, the outcome that follows says it all.
    let is_needed = by.reply.is_some() || !decided.interview.is_preview();
    Ok(is_needed.then(|| Outgoing::new(replies::review::decided(&decided))))
}
