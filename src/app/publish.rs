//! Admins and the forms themselves: list, publish, get, close and open.

use super::{
    Current, barred_field, retention, review_settings, reviewer_faults,
    work::{Answer, Caller, Result, Work, refuse, tell},
};
use crate::{
    chat::{ChannelId, Finding, Network, Outgoing, PlatformError, RoleId, Text, Upload},
    form::{Form, Source},
    store::Provenance,
    wording::{admin, invitation},
};

impl Work<'_> {
    pub(super) async fn list(&self) -> Answer {
        let closed = self.app.store.closed_forms(self.network()).await?;
        let mut text = Text::default();
        for Current { form, version, .. } in self.app.catalogue.offered() {
            let barred = barred_field(&form, self.network());
            text.line(admin::listed(
                &form,
                version,
                closed.contains(&form.id),
                barred,
            ));
        }
        tell(if text.is_empty() {
            admin::no_forms().into()
        } else {
            text
        })
    }

    pub(super) async fn publish(&self, caller: &Caller, file: &Upload) -> Answer {
        let fetched = match file.size > Source::MAX_BYTES {
            true => Err(PlatformError::TooLarge),
            false => self.platform.download(file, Source::MAX_BYTES).await,
        };
        let bytes = match fetched {
            Err(PlatformError::TooLarge) => {
                return refuse(admin::form_too_large(Source::MAX_BYTES));
            }
            fetched => fetched?,
        };
        let catalogue = &self.app.catalogue;
        let (form, source) = match Form::check(&file.name, &bytes, &|it| catalogue.folder.read(it))
        {
            Ok(checked) => checked,
            Err(mistakes) => return Ok(Some(admin::mistakes(&mistakes))),
        };
        let before = catalogue.get(&form.id);
        self.check_authority(caller, &form, before.as_ref()).await?;

        let by = Provenance::Published((&caller.person).into());
        let current = catalogue
            .add(&self.app.store, &source, by, self.now)
            .await?;
        let unchanged = before.as_ref().map(|it| it.version) == Some(current.version);
        let mut text = admin::published(&form, current.version, unchanged);
        if self.shortens_retention(&form, before.as_ref()) {
            text.line(admin::retention_shortened());
        }
        text.line(self.hindrances(&form).await);
        tell(text)
    }

    /// What will keep the form from being started, posted, reviewed or granted here.
    async fn hindrances(&self, form: &Form) -> Text {
        let mut text = Text::default();
        if let Some(field) = barred_field(form, self.network()) {
            text.line(invitation::regulated(form, field));
        }
        let settings = review_settings(form, self.network());
        let channels: Vec<_> = settings.channel.into_iter().map(ChannelId).collect();
        let roles: Vec<_> = settings.grant.into_iter().map(RoleId).collect();
        if !(channels.is_empty() && roles.is_empty()) {
            for finding in self.platform.examine(&channels, &roles).await {
                if let Finding::Fault(fault) = finding {
                    text.line(admin::warning(&fault));
                }
            }
        }
        for fault in reviewer_faults(form, self.platform).await {
            text.line(admin::warning(&fault));
        }
        text
    }

    fn shortens_retention(&self, form: &Form, before: Option<&Current>) -> bool {
        before.is_some_and(|before| retention::is_shortened(&before.form, form, self.now))
    }

    /// Publishing must not reach further than the admin's own standing does.
    async fn check_authority(
        &self,
        caller: &Caller,
        form: &Form,
        before: Option<&Current>,
    ) -> Result<()> {
        let earlier = |network| {
            let settings = before.map(|it| review_settings(&it.form, network));
            settings.unwrap_or_default()
        };
        let other = match self.network() {
            Network::Discord => Network::Slack,
            Network::Slack | Network::Terminal => Network::Discord,
        };
        if review_settings(form, other) != earlier(other) {
            return refuse(admin::other_platforms_settings(other));
        }
        if self.shortens_retention(form, before)
            && !self.app.store.tally(other, &form.id).await?.is_empty()
        {
            return refuse(admin::other_platforms_retention());
        }
        let (user, member) = (&caller.person.id, &caller.member);
        let settings = review_settings(form, self.network());
        for role in settings.grant.into_iter().map(RoleId) {
            if !self.platform.outranks(user, member, &role).await? {
                return refuse(admin::role_too_high(&role));
            }
        }
        if settings.channel != earlier(self.network()).channel
            && let Some(channel) = settings.channel.map(ChannelId)
            && !self.platform.can_see(user, member, &channel).await?
        {
            return refuse(admin::channel_out_of_sight(&channel));
        }
        Ok(())
    }

    pub(super) async fn hand_back(&self, form: &str) -> Answer {
        let Current { form, version, .. } = self.form_named(form)?;
        let source = self.app.store.form_source(&form.id, version).await?;
        let parts: Vec<&str> = source.includes.keys().map(String::as_str).collect();
        let message = Outgoing::new(admin::handed_back(&form, version, &parts));
        Ok(Some(message.file(
            format!("{}.yaml", form.id),
            source.text.into_bytes(),
        )))
    }

    pub(super) async fn set_closed(&self, caller: &Caller, form: &str, closed: bool) -> Answer {
        let Current { form, offered, .. } = self.form_named(form)?;
        if !offered && !closed {
            return refuse(admin::file_is_gone(&form));
        }
        let (store, by) = (&self.app.store, (&caller.person).into());
        store
            .set_closed(&form.id, self.network(), closed, by, self.now)
            .await?;
        tell(admin::closed_or_opened(&form, closed))
    }
}
