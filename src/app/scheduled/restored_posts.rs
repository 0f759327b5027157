//! Review channels that are ahead of the database, as after a restore.
//!
//! A post that shows a lost decision is put back. A post that the database lacks may be the only
//! copy of a submission, so it stays until it is submitted again or erased, or an admin removes it.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use crate::{
    app::{
        App,
        catalogue::all_settings,
        effects::post,
        error::{AppError, Result},
        loaded::LoadedInterview,
        process::{messages, put_messages_back},
        review::refresh_post,
        unit_of_work::UnitOfWork,
    },
    chat::{
        Action, ChannelId, InterviewId, MessageId, Network, Platform, ReviewStep, Sent, StepTask,
    },
    state::Status,
    store::{Job, Lane, StrayPost},
    wording::review,
};

#[derive(Default, PartialEq)]
struct Differences {
    strays: Vec<StrayPost>,
    /// The interview of each stray post that has buttons, and its revision unless it is a step's.
    lost_submissions: Vec<(InterviewId, Option<u32>)>,
    /// Interviews whose post shows another status than theirs.
    outdated: Vec<InterviewId>,
}

pub fn review_channels(app: &App, platform: &dyn Platform) -> HashSet<ChannelId> {
    let forms = app.catalogue.all();
    let settings = forms
        .iter()
        .flat_map(|it| all_settings(&it.form, platform.network()));
    let own = settings.filter_map(|(_, it)| it.channel).map(ChannelId);
    own.chain([platform.review_channel()]).collect()
}

/// Holds a channel against the database, which has every post from before `since`. Gives `None` if
/// posts are in flight and it must be tried again.
pub async fn check_posts(
    app: &App,
    platform: &dyn Platform,
    channel: &ChannelId,
    since: Timestamp,
) -> Result<Option<Vec<Lane>>, AppError> {
    let mut work = UnitOfWork::new(app);
    let found = differences(&work, platform, channel, since).await?;
    if found == Differences::default() {
        return Ok(Some(Vec::new()));
    }
    if app.store.is_posting(platform.network()).await?
        || differences(&work, platform, channel, since).await? != found
    {
        return Ok(None);
    }
    tracing::warn!(
        %channel,
        unknown = found.strays.len(),
        outdated = found.outdated.len(),
        "this review channel is ahead of the database, as after a restore"
    );
    let done = mend(&mut work, platform.network(), channel, found).await;
    work.commit_after(done).await.map(Some)
}

async fn differences(
    work: &UnitOfWork<'_>,
    platform: &dyn Platform,
    channel: &ChannelId,
    since: Timestamp,
) -> Result<Differences, AppError> {
    let Some(history) = platform.history() else {
        return Ok(Differences::default());
    };
    let sent = history.own_posts(channel, since).await?;
    let under = sent.iter().filter_map(|it| it.under.as_ref());
    let ids: Vec<_> = sent.iter().map(|it| &it.id).chain(under).collect();
    let posts = work.app.store.posts_among(channel, &ids).await?;
    let lane = Lane::Channel(platform.network(), channel.clone());
    let noted = work.app.store.stray_posts(&lane).await?;
    let owners = owners(&sent, &posts);

    let mut found = Differences::default();
    for message in &sent {
        if let Some((id, revision)) = posts.get(&message.id) {
            if let Some(revision) = revision
                && let Ok(Some(interview)) = work.load(id).await
                && !interview.state().erased
                && is_outdated(message, *revision, &interview)
                && !found.outdated.contains(id)
            {
                found.outdated.push(id.clone());
            }
        } else if let Some(interview) = owners.get(&message.id)
            && message.at >= since
            && !noted.iter().any(|it| it.id == message.id)
        {
            found.lost_submissions.extend(submission_of(message));
            found.strays.push(StrayPost {
                channel: channel.clone(),
                id: message.id.clone(),
                interview: interview.clone(),
            });
        }
    }
    Ok(found)
}

/// Request changes, Take this and Reopen tell a waiting post, a decided one and any other apart.
/// `revision` is a serial number if the post is a step's.
fn is_outdated(sent: &Sent, revision: u32, interview: &LoadedInterview) -> bool {
    use ReviewStep::{Pick, Reopen};
    let state = interview.state();
    let buttons = match state.step_numbered(revision) {
        Ok((_, step)) => messages::buttons(&state.id, step),
        Err(_) if state.revision() == revision => post::buttons(interview),
        Err(_) => return false,
    };
    let tells_status = |it: &&Action| match it {
        Action::Review(_, _, press) | Action::Step(_, _, press) => {
            matches!(press, Pick(..) | Reopen)
        }
        other => matches!(other, Action::StepTask(_, _, StepTask::Take)),
    };
    let wanted = buttons.iter().map(|it| &it.action).find(tells_status);
    sent.actions.iter().find(tells_status) != wanted
}

async fn mend(
    work: &mut UnitOfWork<'_>,
    network: Network,
    channel: &ChannelId,
    found: Differences,
) -> Result<()> {
    for id in &found.outdated {
        if let Some(interview) = work.load(id).await? {
            put_post_back(work, &interview).await?;
            work.save(&interview);
        }
    }
    let (mut lost, mut put_back) = (Vec::new(), found.outdated);
    for (id, revision) in found.lost_submissions {
        // The post's buttons would decide answers other than those that it shows.
        let is_on_record = |it: &LoadedInterview| match revision {
            Some(revision) => it.state().revision() >= revision,
            None => !it.status().is_open(),
        };
        if let Ok(Some(interview)) = work.load(&id).await
            && (interview.state().erased || is_on_record(&interview))
        {
            // A step that was posted since shows that an earlier one has been finished since.
            if revision.is_none() && !interview.state().erased && !put_back.contains(&id) {
                put_messages_back(work, &interview);
                work.save(&interview);
                put_back.push(id.clone());
            }
            work.queue(Lane::Review(network, id), None, Job::DeleteStrayPosts);
        } else if !lost.contains(&id) {
            lost.push(id);
        }
    }
    if !found.strays.is_empty() {
        let lane = Lane::Channel(network, channel.clone());
        work.say(lane, review::stray_posts(&lost), None);
    }
    let strays = found.strays.into_iter().map(|post| (network, post));
    work.change.stray_posts.extend(strays);
    Ok(())
}

/// Makes the interview's post, or its steps' messages, show the status that the database holds.
pub async fn put_post_back(work: &mut UnitOfWork<'_>, interview: &LoadedInterview) -> Result<()> {
    put_messages_back(work, interview);
    if interview.status() != Status::Submitted {
        return refresh_post(work, interview).await;
    }
    let update = post::with_status(interview, review::post::put_back);
    work.queue_for(interview, update);
    Ok(())
}

fn submission_of(message: &Sent) -> Option<(InterviewId, Option<u32>)> {
    message.actions.iter().find_map(|action| match action {
        Action::Review(id, revision, _) => Some((id.clone(), Some(*revision))),
        Action::Step(id, ..) | Action::StepTask(id, ..) => Some((id.clone(), None)),
        _ => None,
    })
}

/// The interview that each message is about, as far as can be told. Messages that are about none,
/// such as a Start button, are left out.
fn owners(
    sent: &[Sent],
    posts: &HashMap<MessageId, (InterviewId, Option<u32>)>,
) -> HashMap<MessageId, Option<InterviewId>> {
    let recorded = posts
        .iter()
        .map(|(id, (interview, _))| (id.clone(), Some(interview.clone())));
    let mut owners: HashMap<_, _> = recorded.collect();
    // Only the last part of a long message has buttons, so the other parts go with the next one.
    let mut next = Some(None);
    for message in sent.iter().rev() {
        if !message.actions.is_empty() {
            next = submission_of(message).map(|(id, _)| Some(id));
        } else if message.under.is_some() {
            continue;
        }
        if let Some(owner) = &next {
            owners.entry(message.id.clone()).or_insert(owner.clone());
        }
    }
    for reply in sent.iter().filter(|it| it.actions.is_empty()) {
        if let Some(under) = &reply.under {
            let owner = owners.get(under).cloned().flatten();
            owners.entry(reply.id.clone()).or_insert(owner);
        }
    }
    owners
}
