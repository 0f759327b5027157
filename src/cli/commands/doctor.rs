//! `intake doctor`. Every check runs whatever the others find, and none creates or changes a file.

use std::{
    collections::BTreeMap,
    fmt::Display,
    io::{self, Write},
    sync::Arc,
};

use jiff::Timestamp;

use crate::{
    app::{Folder, all_settings, members_on, regulated_field, reviewer_warnings},
    chat::{ChannelId, Finding, Network, RoleId},
    cli::{
        Config, Result, examples, logging,
        platforms::{PlatformSettings, SetupError, sentence},
        progress,
    },
    form::Form,
    model,
    store::{Location, Store},
};

struct Doctor<'a> {
    config: &'a Config,
    /// Those that `serve` would offer, by id.
    forms: BTreeMap<String, Arc<Form>>,
    faults: usize,
}

pub async fn run(config: &Config) -> Result {
    let mut doctor = Doctor {
        config,
        forms: BTreeMap::new(),
        faults: 0,
    };
    doctor.settings();
    doctor.form_files().await;
    doctor.database().await;
    doctor.named_webhooks();
    // The line that cannot be read may be the one that says where a token is to be sent.
    if config.file.fault.is_some() {
        line(
            "note",
            "The platforms and the model wait until .env is mended",
        );
    } else {
        doctor.platforms().await;
        doctor.model().await;
    }
    match doctor.faults {
        0 => Ok(writeln!(io::stdout(), "\nNo faults.")?),
        1 => Err("\n1 fault; mend it and run this again.".into()),
        faults => Err(format!("\n{faults} faults; mend them and run this again.").into()),
    }
}

/// A closed pipe must not hide the verdict, which is in the exit code.
fn line(mark: &str, text: impl Display) {
    let text = text.to_string();
    let text = match text.contains('\n') || text.starts_with(".env") {
        true => text.trim_end().replace('\n', "\n       "),
        false => sentence(&text),
    };
    let _ = writeln!(io::stdout(), "{mark:<6} {text}");
}

impl Doctor<'_> {
    fn fault(&mut self, text: impl Display) {
        self.faults += 1;
        line("FAULT", text);
    }

    fn passed<T>(&mut self, outcome: Result<T, impl Display>) -> Option<T> {
        outcome.map_err(|error| self.fault(error)).ok()
    }

    fn settings(&mut self) {
        let config = self.config;
        self.passed(config.require_readable());
        config.file.warnings.iter().for_each(|it| line("note", it));
        self.passed(logging::format(config));
        self.passed(logging::level(config));
        self.passed(config.caps());
        self.passed(config.rate());
        self.passed(config.confirmed_date());
        self.passed(config.webhook_includes_private());
        match self.passed(config.webhooks()) {
            Some(webhooks) if webhooks.has_general() => {
                line("ok", "The webhook's address and secret are well formed")
            }
            Some(_) if config.var("INTAKE_WEBHOOK_SECRET").is_some() => {
                line(
                    "note",
                    "INTAKE_WEBHOOK_URL is not set, so no webhook is sent",
                );
            }
            _ => {}
        }
        if let Some(Some(address)) = self.passed(config.listen()) {
            line("ok", format!("/healthz and /metrics are set for {address}"));
        }
    }

    fn named_webhooks(&mut self) {
        let Ok(webhooks) = self.config.webhooks() else {
            return;
        };
        for form in self.forms.clone().values() {
            if let Some(missing) = webhooks.missing_for(form) {
                self.fault(missing);
            }
        }
    }

    async fn form_files(&mut self) {
        let Some(folder) = self.passed(self.config.folder()) else {
            return;
        };
        // The database's own faults are named later.
        let store = Store::peek(&self.config.location()).await.ok().flatten();
        let files = examples::files_to_serve(&folder, store.as_ref()).await;
        if let Some(store) = store {
            store.close().await;
        }
        let Some(files) = self.passed(files) else {
            return;
        };
        match folder {
            Folder::Bundled if files.is_empty() => line("note", examples::ONLY_PUBLISHED),
            Folder::Bundled => line(
                "note",
                "There is no forms folder, so the bundled examples are served",
            ),
            Folder::Disk(_) => folder
                .ignored(&files)
                .iter()
                .for_each(|it| line("note", it)),
        }
        for (id, loaded) in files {
            match loaded {
                Ok((form, _)) => {
                    line("ok", format!("The form {id} has no mistakes"));
                    self.forms.insert(id, Arc::new(form));
                }
                Err(error) => self.fault(format!("The form {id} needs mending:\n{error}")),
            }
        }
    }

    async fn database(&mut self) {
        let location = self.config.location();
        let path = location.database.display();
        self.passed(location.require_writable());
        match self.passed(Store::peek(&location).await) {
            Some(Some(store)) => {
                if self.passed(progress::check_pages(&store).await).is_some() {
                    line(
                        "ok",
                        format!("The database {path} is sound, and its key fits"),
                    );
                    let read = self.contents(&store).await;
                    self.passed(read);
                }
                store.close().await;
            }
            Some(None) => line(
                "note",
                format!("There is no {path} yet; the first start makes it"),
            ),
            None => {}
        }
        #[cfg(unix)]
        self.key_file(&location);
    }

    async fn contents(&mut self, store: &Store) -> Result {
        for row in store.current_forms().await? {
            if row.published {
                let form = store.form(&row.id, row.version).await?;
                self.forms.insert(row.id.to_string(), form);
            }
        }
        if let Some(trusted) = store.clock_leap(Timestamp::now()).await? {
            self.fault(format!(
                "The clock has leapt since {}, so retention is paused; correct the clock, or \
                 start the bot with INTAKE_CONFIRM_DATE set to today's date",
                trusted.strftime("%F")
            ));
        }
        for network in [Network::Discord, Network::Slack] {
            for stuck in store.stuck(network).await? {
                let (count, on) = (stuck.count, network.as_str());
                let why = stuck.error.trim_end_matches('.');
                let state = if stuck.dead { "given up on" } else { "failing" };
                self.fault(format!(
                    "Deliveries or messages {state} on {on}: {count} ({why}); mend that, then \
                     use /form retry"
                ));
            }
        }
        Ok(())
    }

    #[cfg(unix)]
    fn key_file(&mut self, location: &Location) {
        use std::os::unix::fs::PermissionsExt;
        let path = location.key_file();
        let is_shared = |it: std::fs::Metadata| it.permissions().mode() & 0o077 != 0;
        if path.metadata().is_ok_and(is_shared) {
            let path = path.display();
            self.fault(format!(
                "Other users can read the key; run `chmod 600 {path}`"
            ));
        }
    }

    async fn platforms(&mut self) {
        let each = PlatformSettings::each(self.config);
        if each.is_empty() && !self.config.has_platform() {
            self.fault(SetupError::NoPlatform);
        }
        let only_one = each.len() == 1;
        if let [Ok(only)] = &each[..] {
            self.settings_for_other_platform(only.network());
        }
        for settings in each {
            if let Some(settings) = self.passed(settings) {
                self.regulated_forms(settings.network(), only_one);
                self.platform(&settings).await;
            }
        }
    }

    /// A form's ids for a platform that is not set up do nothing, which its author may not expect.
    fn settings_for_other_platform(&self, served: Network) {
        let other = match served {
            Network::Discord => Network::Slack,
            _ => Network::Discord,
        };
        for (id, form) in &self.forms {
            let here = all_settings(form, served);
            let mut there = all_settings(form, other).into_iter();
            let lacks_review = there.any(|(step, _)| here.iter().all(|it| it.0 != step));
            let lacks_members = [&form.owners, &form.auditors].into_iter().any(|members| {
                members_on(members, served).is_empty() && !members_on(members, other).is_empty()
            });
            if lacks_review || lacks_members {
                let (served, other) = (served.as_str(), other.as_str());
                line(
                    "note",
                    format!(
                        "The form {id} names channels or people under `{other}` alone, which is \
                         not set up, so they do not apply; name them under `{served}`"
                    ),
                );
            }
        }
    }

    fn regulated_forms(&mut self, network: Network, only_platform: bool) {
        for (id, form) in self.forms.clone() {
            let Some(field) = regulated_field(&form, network) else {
                continue;
            };
            let barred = format!(
                "The form {id} cannot be started on Discord, whose policy forbids its regulated \
                 field {field}"
            );
            match only_platform {
                true => self.fault(format!("{barred}; remove the field, or serve it on Slack")),
                false => line("note", barred),
            }
        }
    }

    async fn platform(&mut self, settings: &PlatformSettings) {
        let Some(edge) = self.passed(settings.connect().await) else {
            return;
        };
        let platform = edge.platform();
        let (mut channels, mut roles) = (vec![platform.review_channel()], Vec::new());
        for form in self.forms.values() {
            for (_, review) in all_settings(form, platform.network()) {
                add_new(&mut channels, review.channel.map(ChannelId));
                add_new(&mut roles, review.grant.into_iter().map(RoleId));
            }
        }
        let Some(directory) = platform.directory() else {
            return;
        };
        for finding in directory.examine(&channels, &roles).await {
            match finding {
                Finding::Fine(text) => line("ok", text),
                Finding::Problem(text) => self.fault(text),
            }
        }
        for form in self.forms.clone().values() {
            for fault in reviewer_warnings(form, &*platform).await {
                self.fault(fault);
            }
        }
    }

    async fn model(&mut self) {
        let settings = match self.passed(self.config.model()) {
            Some(Some(settings)) => settings,
            Some(None) => return line("note", "No model is set, so code alone reads the replies"),
            None => return,
        };
        let (name, time_budget) = (settings.to_string(), settings.time_limit);
        let Some(form) = self.forms.values().next() else {
            return line("note", "The model is tried once there is a form to serve");
        };
        let tools = crate::interview::tool_definitions(form);
        if let Some(client) = self.passed(model::ModelClient::new(settings))
            && self
                .passed(model::probe(&client, tools, time_budget).await)
                .is_some()
        {
            line("ok", format!("The model {name} calls tools"));
        }
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
