//! Review channels that are ahead of the database, as after a restore.
//!
//! A post that shows a lost decision is put back. A post that the database lacks may be the only
//! copy of a submission, so it stays until it is submitted again or erased, or an admin removes it.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::{
    App, Fault,
    work::{Answer, Caller, Case, Result, Stop, Work, tell},
};
use crate::{
    chat::{
        Action, Button, ChannelId, InterviewId, MessageId, Outgoing, Platform, ReviewStep, Sent,
        Tone,
    },
    state::Status,
    store::{Job, Lane, StrayPost},
    wording::notice,
};

#[derive(Default, PartialEq)]
struct Differences {
    strays: Vec<StrayPost>,
    /// The interview and revision of each stray post that has buttons.
    lost_submissions: Vec<(InterviewId, u32)>,
    /// Interviews whose post shows another status than theirs.
    outdated: Vec<InterviewId>,
}

impl App {
    pub fn review_channels(&self, platform: &dyn Platform) -> HashSet<ChannelId> {
        let forms = self.catalogue.all().into_iter();
        let own = forms.map(|it| self.catalogue.review_channel(&it.form.id, platform));
        own.chain([platform.review_channel()]).collect()
    }

    /// Holds a channel against the database, which has every post from before `since`. Gives the
    /// lanes that now have work, or `None` if posts are in flight and it must be tried again.
    pub async fn check_posts(
        &self,
        platform: &dyn Platform,
        channel: &ChannelId,
        since: Timestamp,
    ) -> std::result::Result<Option<Vec<Lane>>, Fault> {
        let mut work = Work::new(self, platform);
        let found = work.differences(channel, since).await?;
        if found == Differences::default() {
            return Ok(Some(Vec::new()));
        }
        if self.store.is_posting(platform.network()).await?
            || work.differences(channel, since).await? != found
        {
            return Ok(None);
        }
        tracing::warn!(
            %channel,
            unknown = found.strays.len(),
            outdated = found.outdated.len(),
            "this review channel is ahead of the database, as after a restore"
        );
        Stop::unless_refused(work.mend(channel, found).await)?;
        Ok(Some(work.commit(None).await?))
    }
}

impl Work<'_> {
    async fn differences(
        &self,
        channel: &ChannelId,
        since: Timestamp,
    ) -> std::result::Result<Differences, Fault> {
        let store = &self.app.store;
        let sent = self.platform.own_posts(channel, since).await?;
        let ids: Vec<_> = sent
            .iter()
            .flat_map(|it| [Some(&it.id), it.under.as_ref()])
            .flatten()
            .collect();
        let posts = store.posts_among(channel, &ids).await?;
        let lane = Lane::Channel(self.network(), channel.clone());
        let noted = store.stray_posts(&lane).await?;
        let owners = owners(&sent, &posts);

        let mut found = Differences::default();
        for message in &sent {
            if let Some((id, revision)) = posts.get(&message.id) {
                if let Some(revision) = revision
                    && let Ok(case) = self.case(id).await
                    && !case.state().erased
                    && case.state().revision() == *revision
                    && self.is_outdated(message, &case)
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

    /// Request changes and Reopen tell a waiting post, a decided one and any other apart.
    fn is_outdated(&self, post: &Sent, case: &Case) -> bool {
        let tells_status = |action: &&Action| {
            matches!(
                action,
                Action::Review(_, _, ReviewStep::Pick(..) | ReviewStep::Reopen)
            )
        };
        let buttons = self.review_buttons(case);
        let wanted = buttons.iter().map(|it| &it.action).find(tells_status);
        post.actions.iter().find(tells_status) != wanted
    }

    async fn mend(&mut self, channel: &ChannelId, found: Differences) -> Result<()> {
        for id in &found.outdated {
            let case = self.case(id).await?;
            self.put_post_back(&case).await?;
            self.save(case);
        }
        let mut references = Vec::new();
        for (id, revision) in found.lost_submissions {
            // Its buttons would decide answers other than those that it shows.
            let is_overtaken =
                |case: Case| case.state().erased || case.state().revision() >= revision;
            if self.case(&id).await.is_ok_and(is_overtaken) {
                let lane = Lane::Review(self.network(), id);
                self.change.jobs.push((lane, None, Job::DeleteStrayPosts));
            } else if !references.contains(&id) {
                references.push(id);
            }
        }
        let network = self.network();
        if !found.strays.is_empty() {
            let remove = Button::new(notice::remove_stray_posts(), Action::DeleteStrayPosts);
            let note =
                Outgoing::new(notice::stray_posts(&references)).button(remove.toned(Tone::Danger));
            self.queue(
                &Lane::Channel(network, channel.clone()),
                None,
                note,
                None,
                None,
            );
        }
        let strays = found.strays.into_iter().map(|post| (network, post));
        self.change.stray_posts.extend(strays);
        Ok(())
    }

    /// Makes the interview's post show the status that the database holds.
    pub(super) async fn put_post_back(&mut self, case: &Case) -> Result<()> {
        let state = case.state();
        if state.status != Status::Submitted || case.is_preview() {
            return match self.refresh_post(case).await {
                // A broken log must not keep the person's other forms from going on.
                Err(Stop::Fault(Fault::Store(error))) if !error.is_outage() => {
                    tracing::error!("{error}");
                    Ok(())
                }
                refreshed => refreshed,
            };
        }
        let job = Job::Stamp {
            revision: state.revision(),
            line: notice::post_put_back(),
            buttons: self.review_buttons(case),
        };
        self.change
            .jobs
            .push((self.review_lane(case), Some(case.id()), job));
        Ok(())
    }

    pub(super) fn delete_stray_posts(&mut self, caller: &Caller) -> Answer {
        let lane = Lane::Channel(self.network(), caller.channel.clone());
        self.change.jobs.push((lane, None, Job::DeleteStrayPosts));
        tell(notice::removing_stray_posts())
    }
}

fn submission_of(message: &Sent) -> Option<(InterviewId, u32)> {
    message.actions.iter().find_map(|action| match action {
        Action::Review(id, revision, _) => Some((id.clone(), *revision)),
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
