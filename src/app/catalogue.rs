//! The current version of each form.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use jiff::Timestamp;
use parking_lot::{Mutex, RwLock};

use super::{Folder, folder::Loaded};
use crate::{
    chat::{ChannelId, Network, Platform},
    form::{Form, FormId, ReviewSettings, Source},
    state::Opening,
    store::{Provenance, Store, StoreError},
};

pub struct Catalogue {
    pub(super) folder: Folder,
    forms: RwLock<BTreeMap<FormId, Current>>,
    /// Earlier versions made as private as the later ones, by form, own version and current version.
    tightened: Mutex<HashMap<(FormId, u32, u32), Arc<Form>>>,
}

#[derive(Clone, Debug)]
pub struct Current {
    pub form: Arc<Form>,
    pub version: u32,
    /// False once its file is gone. Its interviews can still be finished, reviewed and erased.
    pub offered: bool,
}

impl Catalogue {
    /// Records files that have changed. A file with mistakes leaves its last good version in use.
    pub async fn load(
        store: &Store,
        folder: Folder,
        files: &[(String, Loaded)],
        now: Timestamp,
    ) -> Result<Self, StoreError> {
        for (_, source) in files.iter().filter_map(|(_, loaded)| loaded.as_ref().ok()) {
            store.add_form(source, Provenance::File, now).await?;
        }
        let mut forms = BTreeMap::new();
        for row in store.current_forms().await? {
            let current = Current {
                form: store.form(&row.id, row.version).await?,
                version: row.version,
                offered: row.published || files.iter().any(|(stem, _)| stem == row.id.as_str()),
            };
            forms.insert(row.id, current);
        }
        Ok(Self {
            folder,
            forms: RwLock::new(forms),
            tightened: Mutex::default(),
        })
    }

    /// One form to try, leaving what a running bot offers as it is.
    pub async fn trial(
        store: &Store,
        source: &Source,
        now: Timestamp,
    ) -> Result<(Self, Current), StoreError> {
        let catalogue = Self {
            folder: Folder::Bundled,
            forms: RwLock::default(),
            tightened: Mutex::default(),
        };
        let current = catalogue.add(store, source, Provenance::Trial, now).await?;
        Ok((catalogue, current))
    }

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
        let newer = forms.get(&source.id).filter(|it| it.version > version);
        if newer.is_none() {
            forms.insert(source.id.clone(), current.clone());
        }
        Ok(current)
    }

    pub fn get(&self, id: &FormId) -> Option<Current> {
        let forms = self.forms.read();
        forms.get(id).cloned()
    }

    pub fn all(&self) -> Vec<Current> {
        let forms = self.forms.read();
        forms.values().cloned().collect()
    }

    pub fn offered(&self) -> Vec<Current> {
        self.all().into_iter().filter(|it| it.offered).collect()
    }

    /// The version that an interview began with, as private as any later version has made it.
    pub async fn pinned(&self, store: &Store, opening: &Opening) -> Result<Arc<Form>, StoreError> {
        let (id, version) = (&opening.form, opening.version);
        let current = self.get(id).map_or(version, |it| it.version);
        let key = (id.clone(), version, current);
        let cache = || self.tightened.lock();
        if let Some(form) = cache().get(&key) {
            return Ok(form.clone());
        }
        let mut form = store.form(id, version).await?;
        for later in (version..=current).skip(1) {
            match store.form(id, later).await {
                Err(error) if !error.is_outage() => tracing::error!("{error}"),
                later => form = form.with_privacy_of(&*later?),
            }
        }
        Ok(cache().entry(key).or_insert(form).clone())
    }

    /// The version whose access and review settings apply to an interview pinned to `pinned`.
    pub(super) fn latest_form_version(&self, pinned: &Arc<Form>) -> Arc<Form> {
        let current = self.get(&pinned.id);
        current.map_or_else(|| pinned.clone(), |current| current.form)
    }

    pub fn review_channel(&self, form: &FormId, platform: &dyn Platform) -> ChannelId {
        let own = self
            .get(form)
            .and_then(|current| review_settings(&current.form, platform.network()).channel);
        own.map_or_else(|| platform.review_channel(), ChannelId)
    }
}

pub fn review_settings(form: &Form, network: Network) -> ReviewSettings {
    match network {
        Network::Discord => form.review.discord.clone(),
        Network::Slack => form.review.slack.clone(),
        Network::Terminal => ReviewSettings::default(),
    }
}

/// Whether the words are the form's id or its title.
pub(super) fn names(form: &Form, words: &str) -> bool {
    let plain = |text: &str| text.trim().to_lowercase().replace(['_', '-'], " ");
    [form.id.as_str(), &form.title]
        .map(plain)
        .contains(&plain(words))
}
