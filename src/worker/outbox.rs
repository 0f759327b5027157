//! Carrying out one job from the outbox, so that it takes effect once.

use std::time::Duration;

use super::{
    Worker, catch_panic, deletion,
    failed_job::{postpone, report_permanent_failure},
};
use crate::{
    app::{self, AppError},
    chat::{ChannelId, MessageId, Outgoing, PlatformError, Post},
    plain,
    store::{Address, Job, Lane, QueuedJob, Receipt, StoreError},
};

const OUTAGE_PAUSE: Duration = Duration::from_secs(1);

/// The key is random, and the same for every attempt at one job.
pub fn span(QueuedJob { lane, key, .. }: &QueuedJob) -> tracing::Span {
    let (platform, to) = (lane.network().as_str(), app::destination(lane));
    tracing::info_span!("job", platform, to, %key)
}

/// True if a message was sent, which leaves nothing new in the lane.
pub async fn deliver(worker: &Worker, queued: &QueuedJob) -> Result<bool, StoreError> {
    let app = &worker.app;
    let mut attempt = match catch_panic(perform(worker, queued)).await {
        Ok(receipt) => Ok(receipt),
        Err(AppError::Platform(error)) => {
            (report_permanent_failure(worker, queued, &error).await).ok_or(error)
        }
        Err(AppError::Store(error)) if error.is_outage() => return Err(error),
        Err(AppError::Store(error)) => Err(PlatformError::Invalid(error.to_string())),
    };
    app.metrics.attempted(&queued.lane, attempt.is_ok());
    // Until the outcome is stored the job looks untried, so it must not be read again.
    loop {
        let stored = match &attempt {
            Ok(receipt) => app.store.finish(queued, receipt, app.now()).await,
            Err(error) => postpone(worker, queued, error).await,
        };
        match stored {
            Ok(()) => return Ok(matches!(attempt, Ok(Receipt::Sent(..)))),
            Err(error) if !error.is_outage() && attempt.is_ok() => {
                attempt = Err(PlatformError::Invalid(error.to_string()));
            }
            Err(error) if worker.stop.is_cancelled() => return Err(error),
            Err(error) => {
                tracing::error!(lane = %queued.lane, "{error}");
                worker.pause(OUTAGE_PAUSE).await;
            }
        }
    }
}

async fn perform(worker: &Worker, queued: &QueuedJob) -> Result<Receipt, AppError> {
    let (app, platform, lane) = (&worker.app, &*worker.platform, &queued.lane);
    match (lane, &queued.job) {
        (Lane::Dm(person), Job::Say { message, .. }) => {
            let channel = match &queued.dm_channel {
                Some(channel) => channel.clone(),
                None => platform.open_dm(&person.user).await?,
            };
            let last = match queued.maybe_sent {
                true => app.store.contact(person).await?.last_sent,
                false => None,
            };
            return send(worker, queued, channel, message, None, last.as_ref()).await;
        }
        (Lane::Channel(_, channel), Job::Say { message, .. }) => {
            return send(worker, queued, channel.clone(), message, None, None).await;
        }
        (
            Lane::Review(_, id),
            Job::Post {
                form,
                message,
                under_first,
                revision,
                step,
            },
        ) => {
            // The buttons of a post from before a restore would decide this submission.
            if revision.is_some() {
                deletion::stray_posts(worker, lane).await?;
            }
            let channel = (app.catalogue).step_channel(&app.store, form, step.as_deref(), platform);
            let channel = channel.await?;
            let mut posts = app.store.posts_on(lane.network(), id).await?;
            posts.retain(|post| post.channel == channel);
            // A note that somebody is stuck may have come before the submission's own post.
            let mut with_controls = posts.iter().filter(|post| post.controls.is_some());
            let first = match step {
                Some(_) => with_controls.next_back(),
                None => with_controls.next(),
            };
            let under = first.filter(|_| *under_first).map(|post| &post.id);
            let last = posts.last().map(|post| &post.id);
            return send(worker, queued, channel, message, under, last).await;
        }
        (
            Lane::Review(_, id),
            Job::UpdatePostStatus {
                revision,
                line,
                buttons,
            },
        ) => {
            for post in app.store.posts_on(lane.network(), id).await? {
                if let Some((_, mut message)) = post.controls.filter(|it| it.0 == *revision) {
                    message.text.line(line.clone());
                    message.buttons.clone_from(buttons);
                    // A deleted post must not keep its copy from being marked.
                    deletion::unless_gone(platform.edit(&post.channel, &post.id, &message).await)?;
                }
            }
        }
        (Lane::Review(_, id), Job::Unpost) => deletion::everything(worker, lane, id).await?,
        (Lane::Review(_, id), Job::DeleteSharedFiles) => deletion::shared_files(worker, id).await?,
        (Lane::Steps(_, id), Job::Advance) => {
            let lanes = Box::pin(app::advance(app, id)).await?;
            lanes.into_iter().for_each(|lane| worker.wake(lane));
        }
        (_, Job::DeleteStrayPosts) => deletion::stray_posts(worker, lane).await?,
        (
            _,
            Job::Role {
                user, role, change, ..
            },
        ) => {
            let (network, user) = (lane.network(), user.clone());
            app::settle_role(app, &Address { network, user }, role, *change).await?;
        }
        (
            Lane::Mail(_, id),
            Job::Mail {
                subject,
                text,
                typed_address,
            },
        ) => {
            let typed = typed_address.as_deref();
            app::web::send_mail(app, (id, &queued.key), subject, text, typed).await?;
        }
        (_, Job::Webhook { to, body }) => match &worker.webhook {
            Some(webhook) => webhook.deliver(to.as_deref(), &queued.key, body).await?,
            None => Err(PlatformError::Invalid(plain!("notice-no-webhook")))?,
        },
        _ => Err(PlatformError::Invalid(plain!("notice-wrong-queue")))?,
    }
    Ok(Receipt::Nothing)
}

/// `last` is the last message known to have been sent in that conversation.
async fn send(
    Worker { platform, .. }: &Worker,
    queued: &QueuedJob,
    channel: ChannelId,
    message: &Outgoing,
    under: Option<&MessageId>,
    last: Option<&MessageId>,
) -> Result<Receipt, AppError> {
    let post = Post {
        channel: &channel,
        message,
        key: &queued.key,
        under,
    };
    let found = match platform.history().filter(|_| queued.maybe_sent) {
        Some(history) => history.find_sent(&post, queued.created_at, last).await,
        None => Ok(None),
    };
    let id = match found {
        Ok(Some(id)) => id,
        Err(error) if error.is_transient() => return Err(error.into()),
        // Where history cannot be read at all, a repeat is better than a loss.
        Ok(None) | Err(_) => platform.send(&post).await?,
    };
    Ok(Receipt::Sent(channel, id))
}
