//! Carrying out one job from the outbox, so that it takes effect once.

use std::time::Duration;

use jiff::SignedDuration;

use super::{Worker, backoff::Backoff, contained};
use crate::{
    app::Fault,
    chat::{
        Button, ChannelId, InterviewId, MessageId, Outgoing, Person, PlatformError, Post, Text,
        UserId,
    },
    form::FormId,
    state::Status,
    store::{Address, Job, Lane, Queued, Receipt, RoleChange, StoreError, Unreachable},
    wording::{admin, invitation, review},
};

const OUTAGE_PAUSE: Duration = Duration::from_secs(1);

/// A rate limit is no fault of the job's, so it costs no attempt and is bounded by age.
const THROTTLED_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);
const SHORTEST_THROTTLE: Duration = Duration::from_secs(1);

impl Worker {
    pub(super) async fn deliver(&self, queued: &Queued) -> Result<(), StoreError> {
        let mut attempt = match contained(self.perform(queued)).await {
            Ok(receipt) => Ok(receipt),
            Err(Fault::Platform(failure)) => self.accept(queued, &failure).await.ok_or(failure),
            Err(Fault::Store(error)) if error.is_outage() => return Err(error),
            Err(Fault::Store(error)) => Err(PlatformError::Invalid(error.to_string())),
        };
        self.app.metrics.attempted(&queued.lane, attempt.is_ok());
        // Until the outcome is stored the job looks untried, so it must not be read again.
        loop {
            let stored = match &attempt {
                Ok(receipt) => self.app.store.finish(queued, receipt, self.app.now()).await,
                Err(failure) => self.postpone(queued, failure).await,
            };
            match stored {
                Ok(()) => return Ok(()),
                Err(error) if !error.is_outage() && attempt.is_ok() => {
                    attempt = Err(PlatformError::Invalid(error.to_string()));
                }
                Err(error) if self.stop.is_cancelled() => return Err(error),
                Err(error) => {
                    tracing::error!(lane = %queued.lane, "{error}");
                    self.pause(OUTAGE_PAUSE).await;
                }
            }
        }
    }

    async fn postpone(&self, queued: &Queued, failure: &PlatformError) -> Result<(), StoreError> {
        let backoff = match queued.lane {
            Lane::Review(..) => Backoff::POST,
            Lane::Webhook(..) => Backoff::WEBHOOK,
            _ => Backoff::DM,
        };
        let failures = queued.attempts + u32::from(!matches!(failure, PlatformError::Throttled(_)));
        let wait = match failure {
            PlatformError::Invalid(_) | PlatformError::TooLarge => None,
            PlatformError::Throttled(wait) => {
                let age = self.app.now().duration_since(queued.created_at);
                (age < THROTTLED_FOR).then_some(SHORTEST_THROTTLE.max(*wait))
            }
            _ => backoff.after(failures),
        };
        let Queued { lane, key, .. } = queued;
        match wait {
            Some(_) => tracing::warn!(%lane, failures, "a delivery failed: {failure}"),
            None => tracing::error!(%lane, failures, "gave up on a delivery: {failure}"),
        }
        let until = wait.and_then(|wait| self.app.now().checked_add(wait).ok());
        let error = failure.to_string();
        self.app
            .store
            .postpone(lane, key, failures, &error, until)
            .await
    }

    /// Ends a job that trying again would not help, telling whoever should know.
    async fn accept(&self, queued: &Queued, failure: &PlatformError) -> Option<Receipt> {
        if matches!(
            failure,
            PlatformError::Throttled(_) | PlatformError::Uncertain(_)
        ) {
            return None;
        }
        let (receipt, tell, text) = match (&queued.lane, &queued.job) {
            (
                Lane::Dm(person),
                Job::Say {
                    tell,
                    tells_addressee,
                    ..
                },
            ) => {
                let why = match failure {
                    PlatformError::DmsClosed => Unreachable::DmsClosed,
                    PlatformError::Left => Unreachable::Left,
                    _ => return None,
                };
                let (who, status) = self.named(queued.interview.as_ref(), &person.user).await;
                let text = match tells_addressee {
                    true => invitation::cannot_dm_you(person.network),
                    false => invitation::cannot_dm(&who, status, why == Unreachable::Left),
                };
                (Receipt::Unreachable(person.clone(), why), tell, text)
            }
            (Lane::Channel(..), Job::Say { tell, .. }) => {
                let text = admin::not_posted(&failure.to_string());
                (Receipt::Nothing, tell, text.into())
            }
            (
                Lane::Review(_, id),
                Job::Role {
                    form,
                    user,
                    role,
                    change,
                },
            ) => {
                let (granting, (who, _)) = (
                    *change == RoleChange::Grant,
                    self.named(Some(id), user).await,
                );
                let text = review::role_unchanged(granting, role, &who, failure);
                return Some(Receipt::Replaced(
                    queued.lane.clone(),
                    Job::Post {
                        form: form.clone(),
                        message: Outgoing::new(text),
                        revision: None,
                        under_first: true,
                    },
                ));
            }
            _ => return None,
        };
        if let Some(handle) = tell {
            self.reply(handle, Outgoing::new(text), None).await;
        }
        Some(receipt)
    }

    /// With the status of their interview.
    async fn named(
        &self,
        interview: Option<&InterviewId>,
        user: &UserId,
    ) -> (Person, Option<Status>) {
        if let Some(id) = interview
            && let Ok(Some(stored)) = self.app.store.interview(id).await
        {
            return (stored.state.opening.person, Some(stored.state.status));
        }
        let person = Person {
            platform: self.platform.network(),
            id: user.clone(),
            name: user.0.clone(),
        };
        (person, None)
    }

    async fn perform(&self, queued: &Queued) -> Result<Receipt, Fault> {
        let platform = &self.platform;
        match (&queued.lane, &queued.job) {
            (Lane::Dm(person), Job::Say { message, .. }) => {
                return self.dm(queued, person, message).await;
            }
            (Lane::Channel(_, channel), Job::Say { message, .. }) => {
                return self.send(queued, channel, message, None, None).await;
            }
            (
                Lane::Review(_, id),
                Job::Post {
                    form,
                    message,
                    under_first,
                    revision,
                },
            ) => {
                // The buttons of a post from before a restore would decide this submission.
                if revision.is_some() {
                    self.delete_stray_posts(&queued.lane).await?;
                }
                return self.post(queued, id, form, message, *under_first).await;
            }
            (
                Lane::Review(_, id),
                Job::Stamp {
                    revision,
                    line,
                    buttons,
                },
            ) => {
                self.stamp(id, *revision, line, buttons).await?;
            }
            (Lane::Review(_, id), Job::Unpost) => self.unpost(&queued.lane, id).await?,
            (Lane::Review(_, id), Job::DeleteSharedFiles) => self.delete_shared_files(id).await?,
            (lane, Job::DeleteStrayPosts) => self.delete_stray_posts(lane).await?,
            (
                _,
                Job::Role {
                    user, role, change, ..
                },
            ) => {
                self.app
                    .settle_role(&**platform, user, role, *change)
                    .await?
            }
            (_, Job::Webhook { body }) => match &self.webhook {
                Some(webhook) => webhook.deliver(&queued.key, body).await?,
                None => Err(PlatformError::Invalid(
                    "INTAKE_WEBHOOK_URL is no longer set".to_owned(),
                ))?,
            },
            _ => Err(PlatformError::Invalid(
                "the job is in the wrong queue".to_owned(),
            ))?,
        }
        Ok(Receipt::Nothing)
    }

    async fn dm(
        &self,
        queued: &Queued,
        person: &Address,
        message: &Outgoing,
    ) -> Result<Receipt, Fault> {
        let channel = match &queued.dm_channel {
            Some(channel) => channel.clone(),
            None => self.platform.open_dm(&person.user).await?,
        };
        let last = match queued.maybe_sent {
            true => self.app.store.contact(person).await?.last_sent,
            false => None,
        };
        self.send(queued, &channel, message, None, last.as_ref())
            .await
    }

    async fn post(
        &self,
        queued: &Queued,
        interview: &InterviewId,
        form: &FormId,
        message: &Outgoing,
        under_first: bool,
    ) -> Result<Receipt, Fault> {
        let channel = self.app.catalogue.review_channel(form, &*self.platform);
        let mut posts = self.app.store.posts(interview).await?;
        posts.retain(|post| post.channel == channel);
        // A note that somebody is stuck may have come before the submission's own post.
        let first = posts.iter().find(|post| post.controls.is_some());
        let under = first.filter(|_| under_first).map(|post| &post.id);
        let last = posts.last().map(|post| &post.id);
        self.send(queued, &channel, message, under, last).await
    }

    async fn send(
        &self,
        queued: &Queued,
        channel: &ChannelId,
        message: &Outgoing,
        under: Option<&MessageId>,
        last: Option<&MessageId>,
    ) -> Result<Receipt, Fault> {
        let post = Post {
            channel,
            message,
            key: &queued.key,
            under,
        };
        if queued.maybe_sent {
            match self
                .platform
                .find_sent(&post, queued.created_at, last)
                .await
            {
                Ok(Some(id)) => return Ok(Receipt::Sent(channel.clone(), id)),
                Err(failure @ (PlatformError::Throttled(_) | PlatformError::Uncertain(_))) => {
                    return Err(failure.into());
                }
                // Where history cannot be read at all, a repeat is better than a loss.
                Ok(None) | Err(_) => {}
            }
        }
        Ok(Receipt::Sent(
            channel.clone(),
            self.platform.send(&post).await?,
        ))
    }

    async fn stamp(
        &self,
        interview: &InterviewId,
        revision: u32,
        line: &Text,
        buttons: &[Button],
    ) -> Result<(), Fault> {
        for post in self.app.store.posts(interview).await? {
            if let Some((_, mut message)) = post.controls.filter(|it| it.0 == revision) {
                message.text.line(line.clone());
                message.buttons = buttons.to_vec();
                match self.platform.edit(&post.channel, &post.id, &message).await {
                    // A deleted post must not keep its copy from being marked.
                    Err(PlatformError::Gone(_)) => {}
                    edited => edited?,
                }
            }
        }
        Ok(())
    }
}
