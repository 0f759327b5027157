//! A job that failed: giving it another try, or ending it and telling whoever should know.

use std::time::Duration;

use jiff::SignedDuration;

use super::{Worker, backoff::Backoff, replying::reply};
use crate::{
    chat::{InterviewId, Outgoing, Person, PlatformError, UserId},
    say,
    store::{Job, Lane, QueuedJob, Receipt, RoleChange, StoreError, StoredInterview, Unreachable},
    wording::{invitation, review},
};

/// A rate limit is no fault of the job's, so it costs no attempt and is bounded by age.
const THROTTLED_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);
const SHORTEST_THROTTLE: Duration = Duration::from_secs(1);

pub async fn postpone(
    Worker { app, .. }: &Worker,
    queued: &QueuedJob,
    error: &PlatformError,
) -> Result<(), StoreError> {
    let QueuedJob { lane, key, .. } = queued;
    let backoff = match lane {
        Lane::Review(..) | Lane::Steps(..) => Backoff::POST,
        Lane::Webhook(..) | Lane::Mail(..) => Backoff::WEBHOOK,
        _ => Backoff::DM,
    };
    let failures = queued.attempts + u32::from(!matches!(error, PlatformError::Throttled(_)));
    let wait = match error {
        PlatformError::Invalid(_) | PlatformError::TooLarge => None,
        PlatformError::Throttled(wait) => {
            let age = app.now().duration_since(queued.created_at);
            (age < THROTTLED_FOR).then_some(SHORTEST_THROTTLE.max(*wait))
        }
        _ => backoff.after(failures),
    };
    match wait {
        Some(_) => tracing::warn!(%lane, failures, "a delivery failed: {error}"),
        None => tracing::error!(%lane, failures, "gave up on a delivery: {error}"),
    }
    let until = wait.and_then(|wait| app.now().checked_add(wait).ok());
    let why = error.to_string();
    app.store.postpone(lane, key, failures, &why, until).await
}

/// Ends a job that trying again would not help. `None` if it is not such a job.
pub async fn report_permanent_failure(
    worker: &Worker,
    QueuedJob {
        lane,
        job,
        interview,
        ..
    }: &QueuedJob,
    error: &PlatformError,
) -> Option<Receipt> {
    if error.is_transient() {
        return None;
    }
    if let (
        Lane::Review(home, id),
        Job::Role {
            form,
            user,
            role,
            change,
        },
    ) = (lane, job)
    {
        let (who, stored) = person_of(worker, Some(id), user).await;
        let text = review::role_unchanged(*change == RoleChange::Grant, role, &who, error);
        let note = Job::Post {
            form: form.clone(),
            message: Outgoing::new(text),
            revision: None,
            under_first: true,
            step: None,
        };
        let reviewed_on = stored.map_or(*home, |it| it.reviewed_on);
        let lane = Lane::Review(reviewed_on, id.clone());
        return Some(Receipt::Replaced(lane, Box::new(note)));
    }
    let Job::Say {
        message,
        tell,
        tell_on,
        tells_addressee,
        ..
    } = job
    else {
        return None;
    };
    let (receipt, text) = match lane {
        Lane::Channel(..) => (
            Receipt::Nothing,
            invitation::not_posted(&error.to_string()).into(),
        ),
        Lane::Dm(person) => {
            let why = match error {
                PlatformError::DmsClosed => Unreachable::DmsClosed,
                PlatformError::Left => Unreachable::Left,
                _ => return None,
            };
            let (who, stored) = person_of(worker, interview.as_ref(), &person.user).await;
            let (app, mut is_anonymous) = (&worker.app, interview.is_some());
            if let Some(stored) = &stored {
                let found = app
                    .catalogue
                    .is_anonymous(&app.store, &stored.state.opening);
                is_anonymous = found.await.unwrap_or(true);
            }
            let status = stored.map(|it| it.state.status);
            let text = match tells_addressee {
                true => message
                    .language()
                    .speak(|| say!("invitation-cannot-dm-you", platform = who.platform.as_str())),
                false => {
                    invitation::cannot_dm(&who, is_anonymous, status, why == Unreachable::Left)
                }
            };
            (Receipt::Unreachable(person.clone(), why), text)
        }
        _ => return None,
    };
    let platform = worker.app.platforms.get(tell_on.unwrap_or(lane.network()));
    if let (Some(handle), Ok(platform)) = (tell, platform) {
        reply(worker, &*platform, handle, Outgoing::new(text), None).await;
    }
    Some(receipt)
}

/// The person, by their id alone if the interview cannot be read.
async fn person_of(
    worker: &Worker,
    interview: Option<&InterviewId>,
    user: &UserId,
) -> (Person, Option<StoredInterview>) {
    if let Some(id) = interview
        && let Ok(Some(stored)) = worker.app.store.interview(id).await
    {
        return (stored.state.person().clone(), Some(stored));
    }
    let person = Person {
        platform: worker.platform.network(),
        id: user.clone(),
        name: user.0.clone(),
    };
    (person, None)
}
