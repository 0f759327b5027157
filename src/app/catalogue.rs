//! The current version of each form.

use std::{
    collections::{BTreeMap, HashMap},
    ops::Range,
    sync::Arc,
};

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use parking_lot::{Mutex, RwLock};

use super::{
    error::unless_damaged,
    folder::{Folder, Loaded},
    refusal::RequestRefusal,
};
use crate::{
    chat::{ChannelId, Network, Platform},
    form::{Form, FormId, Members, Review, ReviewPlatform, ReviewSettings, Source},
    state::Opening,
    store::{JournalEntry, Provenance, Store, StoreError},
    text::Language,
};

#[derive(Default)]
pub struct Catalogue {
    pub(super) folder: Folder,
    forms: RwLock<BTreeMap<FormId, Current>>,
    /// Earlier versions made as private as the later ones, by form, own version and current version.
    tightened: Mutex<HashMap<(FormId, u32, u32), Arc<Form>>>,
    /// By form and current version, since only a newer version changes them.
    tenures: Mutex<HashMap<(FormId, u32), Vec<Tenure>>>,
}

/// When a version was the current one.
#[derive(Clone)]
pub struct Tenure {
    pub version: u32,
    pub during: Range<Timestamp>,
}

#[derive(Clone, Debug)]
pub struct Current {
    pub form: Arc<Form>,
    pub version: u32,
    /// False once its file is gone. Its interviews can still be finished, reviewed and erased.
    pub offered: bool,
}

impl Catalogue {
    /// Publishes the files that have changed. A file with mistakes leaves its last good version in use.
    pub async fn load(
        store: &Store,
        folder: Folder,
        files: &[(String, Loaded)],
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        let catalogue = Self {
            folder,
            ..Self::default()
        };
        for (_, source) in files.iter().filter_map(|(_, loaded)| loaded.as_ref().ok()) {
            catalogue.add(store, source, Provenance::File, now).await?;
        }
        for row in store.current_forms().await? {
            let current = Current {
                form: store.form(&row.id, row.version).await?,
                version: row.version,
                offered: row.published || files.iter().any(|(stem, _)| stem == row.id.as_str()),
            };
            catalogue.forms.write().insert(row.id, current);
        }
        Ok(catalogue)
    }

    /// One form to try, leaving what a running bot offers as it is.
    pub async fn trial(
        store: &Store,
        source: &Source,
        now: Timestamp,
    ) -> Result<(Self, Current), StoreError> {
        let catalogue = Self::default();
        let current = catalogue.add(store, source, Provenance::Trial, now).await?;
        Ok((catalogue, current))
    }

    /// The one way in for a version: from the folder, from `/form publish` or from the terminal.
    pub(super) async fn add(
        &self,
        store: &Store,
        source: &Source,
        provenance: Provenance,
        now: Timestamp,
    ) -> Result<Current, StoreError> {
        let version = store.add_form(source, provenance, now).await?;
        let current = Current {
            form: store.form(&source.id, version).await?,
            version,
            offered: true,
        };
        let mut forms = self.forms.write();
        if forms.get(&source.id).is_none_or(|it| it.version <= version) {
            forms.insert(source.id.clone(), current.clone());
        }
        Ok(current)
    }

    pub fn get(&self, id: &FormId) -> Option<Current> {
        self.forms.read().get(id).cloned()
    }

    pub fn all(&self) -> Vec<Current> {
        self.forms.read().values().cloned().collect()
    }

    pub fn offered(&self) -> Vec<Current> {
        self.all().into_iter().filter(|it| it.offered).collect()
    }

    /// The form that somebody named, by id or by title.
    pub(super) fn named(&self, words: &str) -> Result<Current, RequestRefusal> {
        let mut forms = self.all();
        // A renamed file leaves its old form behind, with the same title.
        forms.sort_by_key(|it| !it.offered);
        let by_id = forms.iter().find(|it| it.form.id.as_str() == words.trim());
        let found = by_id.or_else(|| forms.iter().find(|it| is_name_of(&it.form, words)));
        found.cloned().ok_or_else(|| {
            let known = self.offered().into_iter().map(|it| it.form.id.to_string());
            RequestRefusal::NoSuchForm(words.to_owned(), known.collect())
        })
    }

    /// The version that an interview began with, as private as any later version has made it, and
    /// anonymous if the current one is.
    pub async fn pinned(&self, store: &Store, opening: &Opening) -> Result<Arc<Form>, StoreError> {
        let (id, version) = (&opening.form, opening.version);
        let current = self.get(id).map_or(version, |it| it.version);
        let key = (id.clone(), version, current);
        if let Some(form) = self.tightened.lock().get(&key) {
            return Ok(form.clone());
        }
        let mut form = store.form(id, version).await?;
        for later in (version..=current).skip(1) {
            if let Some(later) = unless_damaged(store.form(id, later).await)? {
                form = form.with_privacy_of(&later);
            }
        }
        if !form.anonymous && self.get(id).is_some_and(|it| it.form.anonymous) {
            Arc::make_mut(&mut form).anonymous = true;
        }
        Ok(self.tightened.lock().entry(key).or_insert(form).clone())
    }

    /// Read from the journal, since a version may be stored long before it is published, or never be.
    pub async fn tenures(
        &self,
        store: &Store,
        current: &Current,
    ) -> Result<Vec<Tenure>, StoreError> {
        let key = (current.form.id.clone(), current.version);
        if let Some(tenures) = self.tenures.lock().get(&key) {
            return Ok(tenures.clone());
        }
        let mut tenures = Vec::<Tenure>::new();
        let reading = store.read_journal(|page| {
            for logged in page {
                if let JournalEntry::Published { form, version, .. } = &logged.event
                    && *form == current.form.id
                {
                    if let Some(earlier) = tenures.last_mut() {
                        earlier.during.end = logged.at;
                    }
                    let (version, during) = (*version, logged.at..Timestamp::MAX);
                    tenures.push(Tenure { version, during });
                }
            }
        });
        reading.await?;
        self.tenures.lock().insert(key, tenures.clone());
        Ok(tenures)
    }

    /// A version that cannot be read may have promised it.
    pub async fn is_anonymous(&self, store: &Store, opening: &Opening) -> Result<bool, StoreError> {
        let form = unless_damaged(self.pinned(store, opening).await)?;
        Ok(form.is_none_or(|it| it.anonymous))
    }

    pub fn review_channel(&self, form: &FormId, platform: &dyn Platform) -> ChannelId {
        let settings = self
            .get(form)
            .map(|it| review_settings(&it.form, platform.network()));
        channel_of(settings.as_ref(), platform)
    }

    pub async fn step_channel(
        &self,
        store: &Store,
        form: &FormId,
        step: Option<&str>,
        platform: &dyn Platform,
    ) -> Result<ChannelId, StoreError> {
        let settings = match step {
            Some(step) => {
                self.step_settings(store, form, step, platform.network())
                    .await?
            }
            None => return Ok(self.review_channel(form, platform)),
        };
        Ok(channel_of(Some(&settings), platform))
    }

    /// A step that has been dropped or renamed keeps the channel and reviewers that it last had.
    /// One that says nothing for this platform has the form's.
    pub async fn step_settings(
        &self,
        store: &Store,
        id: &FormId,
        step: &str,
        network: Network,
    ) -> Result<ReviewSettings, StoreError> {
        let Some(current) = self.get(id) else {
            return Ok(ReviewSettings::default());
        };
        let general = review_settings(&current.form, network);
        let own = self.last_review_of(store, &current, step).await?;
        let own = own.map(|it| settings_in(&it, network));
        Ok(match own.filter(|it| *it != ReviewSettings::default()) {
            Some(own) => ReviewSettings {
                channel: own.channel.or(general.channel),
                ..own
            },
            None => general,
        })
    }

    /// The step's `review` in the last version in force that had the step. A version that was only
    /// tried has no say.
    async fn last_review_of(
        &self,
        store: &Store,
        current: &Current,
        step: &str,
    ) -> Result<Option<Review>, StoreError> {
        let review_in = |form: &Form| {
            let step = form.steps.iter().find(|it| it.name == step);
            step.map(|it| it.review.clone())
        };
        if let Some(review) = review_in(&current.form) {
            return Ok(review);
        }
        for tenure in self.tenures(store, current).await?.iter().rev() {
            let form = unless_damaged(store.form(&current.form.id, tenure.version).await)?;
            if let Some(review) = form.and_then(|it| review_in(&it)) {
                return Ok(review);
            }
        }
        Ok(None)
    }
}

pub fn channel_of(settings: Option<&ReviewSettings>, platform: &dyn Platform) -> ChannelId {
    let own = settings.and_then(|it| it.channel.clone());
    own.map_or_else(|| platform.review_channel(), ChannelId)
}

pub fn review_settings(form: &Form, network: Network) -> ReviewSettings {
    settings_in(&form.review, network)
}

/// Whatever the form and its steps say for this platform, each with the step's name.
pub fn all_settings(form: &Form, network: Network) -> Vec<(Option<&str>, ReviewSettings)> {
    let steps = form
        .steps
        .iter()
        .filter_map(|it| Some((Some(it.name.as_str()), it.review.as_ref()?)));
    let all = [(None, &form.review)].into_iter().chain(steps);
    let all = all.map(|(step, review)| (step, settings_in(review, network)));
    all.filter(|(_, it)| *it != ReviewSettings::default())
        .collect()
}

fn settings_in(review: &Review, network: Network) -> ReviewSettings {
    match network {
        Network::Discord => review.discord.clone(),
        Network::Slack => review.slack.clone(),
        Network::Terminal | Network::Web => ReviewSettings::default(),
    }
}

pub fn members_on(members: &Members, network: Network) -> &[String] {
    match network {
        Network::Discord => &members.discord,
        Network::Slack => &members.slack,
        Network::Terminal | Network::Web => &[],
    }
}

/// Where the form is reviewed when somebody on `home` fills it in.
pub fn review_platform(form: &Form, home: Network) -> Network {
    match form.review.platform {
        _ if !home.capabilities().review_posts => home,
        Some(ReviewPlatform::Discord) => Network::Discord,
        Some(ReviewPlatform::Slack) => Network::Slack,
        None => home,
    }
}

/// Whether the words are the form's id or its title, in its first language or the one being spoken.
pub fn is_name_of(form: &Arc<Form>, words: &str) -> bool {
    let plain = |text: &str| text.trim().to_lowercase().replace(['_', '-'], " ");
    let translated = form.in_language(Language::current());
    let names = [form.id.as_str(), &form.title, &translated.title];
    names.map(plain).contains(&plain(words))
}

/// When this version's `keep` ends for something submitted at that time.
pub fn kept_until(form: &Form, submitted_at: Timestamp) -> Option<Timestamp> {
    let local = submitted_at.to_zoned_datetime(form.timezone.clone());
    Some(local.saturating_add(form.keep?).timestamp())
}

/// What has been idle since before this time is erased.
pub fn retention_cutoff(form: &Form, zone: &TimeZone, now: Timestamp) -> Option<Timestamp> {
    /// A day on which the clocks go forward. No form may ask for less, whatever an old version says.
    const SHORTEST: SignedDuration = SignedDuration::from_hours(23);
    let local = now.to_zoned_datetime(zone.clone());
    let cutoff = local.saturating_sub(form.retention?).timestamp();
    (now.duration_since(cutoff) >= SHORTEST).then_some(cutoff)
}
