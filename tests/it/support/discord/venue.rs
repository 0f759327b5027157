//! What people do on the simulated Discord.

use async_trait::async_trait;
use intake::chat::Action;
use serde_json::json;

use super::{
    DiscordSim,
    checks::{controls, list, text},
    gateway::close,
    interactions::Kind,
    world::{ADMIN_ROLE, ORDINARY_POSITION, REVIEW, TOKEN, World},
};
use crate::support::venue::{Fault, Membership, PATIENCE, Place, Seen, User, Venue};

/// With Nitro. The client sends anything longer as a file.
const LONGEST_DM: usize = 4_000;

#[async_trait]
impl Venue for DiscordSim {
    const NAME: &'static str = "discord";

    async fn start() -> Self {
        Self::listen().await
    }

    fn env(&self) -> Vec<(String, String)> {
        let api_url = self.shared.look(|world| world.api_url.clone());
        [
            ("DISCORD_TOKEN", TOKEN),
            ("DISCORD_REVIEW_CHANNEL", REVIEW),
            ("DISCORD_API_URL", &api_url),
        ]
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .into()
    }

    /// The socket of a bot that was just killed may still look open, hence the probe.
    async fn connected(&self) {
        let probe = |world: &mut World| world.commands.first().and_then(|_| world.gateway.probe());
        loop {
            let answered = self.shared.until("the bot to connect", probe).await;
            let answered = tokio::time::timeout(PATIENCE, answered).await;
            if answered.expect("the bot answers a ping").is_ok() {
                return;
            }
        }
    }

    fn join(&self, name: &str, standing: Membership) -> User {
        self.shared.change(|world| {
            let id = world.new_id();
            let user = world.add_person(id, name, standing != Membership::Outsider);
            world.set_role(&user.id, ADMIN_ROLE, standing == Membership::Admin);
            user
        })
    }

    fn leave(&self, user: &User) {
        self.shared.change(|world| {
            let person = world.people.get_mut(&user.id).unwrap();
            person.is_member = false;
            person.roles.clear();
        });
    }

    fn demote(&self, user: &User) {
        self.shared
            .change(|world| world.people.get_mut(&user.id).unwrap().roles.clear());
    }

    fn role(&self, holders: &[&User]) -> String {
        self.shared.change(|world| {
            let role = world.add_role(ORDINARY_POSITION);
            holders
                .iter()
                .for_each(|user| world.set_role(&user.id, &role, true));
            role
        })
    }

    async fn dm(&self, user: &User, text: &str) -> String {
        if text.chars().count() > LONGEST_DM {
            return self.paste(user, text);
        }
        let place = Place::Dm(user.clone());
        self.shared
            .change(|world| world.write(user, place, json!({"content": text})))
    }

    async fn upload(&self, user: &User, name: &str, bytes: &[u8]) {
        self.shared.change(|world| {
            let body = json!({"attachments": [world.attach(name, bytes)]});
            world.write(user, Place::Dm(user.clone()), body);
        });
    }

    async fn edit(&self, user: &User, message: &str, text: &str) {
        self.shared.change(|world| {
            assert_eq!(world.messages[message].author, user.id, "not their message");
            world.amend(message, &json!({"content": text}));
        });
    }

    async fn command(&self, user: &User, command: &str, options: &[(&str, &str)]) {
        let data = self.command_data(command, options).await;
        self.interact(user, &Place::General, Kind::Command, data, None)
            .await;
    }

    async fn command_with_file(
        &self,
        user: &User,
        command: &str,
        options: &[(&str, &str)],
        name: &str,
        bytes: &[u8],
    ) {
        let file = self.shared.change(|world| world.attach(name, bytes));
        let id = text(&file["id"]);
        let mut data = self
            .command_data(command, &[options, &[("file", id)]].concat())
            .await;
        data["resolved"] = json!({"attachments": {id: file}});
        self.interact(user, &Place::General, Kind::Command, data, None)
            .await;
    }

    async fn press(&self, user: &User, message: &Seen, label: &str) {
        let Some(button) = controls(&message.raw).find(|button| button["label"] == label) else {
            panic!(
                "no {label:?} among {:?} on {:?}",
                message.buttons, message.text
            );
        };
        self.press_id(user, message, text(&button["custom_id"]))
            .await;
    }

    async fn press_action(&self, user: &User, message: &Seen, action: &Action) {
        self.press_id(user, message, &action.encode()).await;
    }

    async fn pick(&self, user: &User, message: &Seen, labels: &[&str]) {
        let picked = controls(&message.raw).find_map(|menu| {
            let option = |label: &&str| {
                list(&menu["options"])
                    .iter()
                    .find(|it| it["label"] == *label)
            };
            let values = labels.iter().map(|label| Some(&option(label)?["value"]));
            Some((menu, values.collect::<Option<Vec<_>>>()?))
        });
        let (menu, values) =
            picked.unwrap_or_else(|| panic!("no one menu has {labels:?}: {:?}", message.options));
        let most = menu["max_values"].as_u64().unwrap_or(1);
        assert!(values.len() as u64 <= most, "the menu allows only {most}");
        let data = json!({"component_type": 3, "custom_id": menu["custom_id"], "values": values});
        self.use_control(user, message, data).await;
    }

    async fn pick_person(&self, user: &User, message: &Seen, picked: &User) {
        let menu = controls(&message.raw).find(|it| it["type"] == 5);
        let id = &menu.expect("a menu of people")["custom_id"];
        let data = json!({"component_type": 5, "custom_id": id, "values": [picked.id]});
        self.use_control(user, message, data).await;
    }

    fn set_language(&self, user: &User, locale: &str) {
        self.shared
            .change(|world| world.locales.insert(user.id.clone(), locale.to_owned()));
    }

    async fn fill_dialog(&self, user: &User, text: &str) {
        let open = |world: &mut World| world.modals.remove(&user.id);
        let (modal, source) = self.shared.until("a modal", open).await;
        let input = controls(&modal).next().unwrap();
        let data = json!({"custom_id": modal["custom_id"], "components": [{"type": 1,
            "components": [{"type": 4, "custom_id": input["custom_id"], "value": text}]}]});
        let source = source.expect("a control opened the modal");
        self.interact_from(user, source, Kind::Submission, data)
            .await;
    }

    async fn next(&self, place: &Place) -> Seen {
        let what = format!("a message in {place:?}");
        self.shared
            .until(&what, |world| world.read_next(place))
            .await
    }

    fn messages(&self, place: &Place) -> Vec<Seen> {
        self.shared.look(|world| world.seen_in(place))
    }

    fn unread(&self) -> Vec<Seen> {
        self.shared.look(|world| world.unread())
    }

    fn violations(&self) -> Vec<String> {
        self.shared.look(|world| world.violations.clone())
    }

    fn admit_to_review(&self, user: &User) {
        self.let_review(&user.id);
    }

    fn purge_review(&self) {
        self.shared.change(|world| {
            for message in world.messages.values_mut() {
                message.is_deleted |= message.place == Place::Review;
            }
        });
    }

    fn set_writable(&self, place: &Place, writable: bool) {
        self.shared.change(|world| match writable {
            true => world.unwritable.remove(place),
            false => world.unwritable.insert(place.clone()),
        });
    }

    fn inject(&self, place: &Place, faults: &[Fault]) {
        self.shared.change(|world| {
            world
                .faults
                .entry(place.clone())
                .or_default()
                .extend(faults)
        });
    }

    fn inject_in_history(&self, user: &User, faults: &[Fault]) {
        self.shared.change(|world| {
            let queued = world.history_faults.entry(Place::Dm(user.clone()));
            queued.or_default().extend(faults);
        });
    }

    fn histories_read(&self) -> usize {
        self.count_gets(|path| path.ends_with("/messages"))
    }

    fn members_looked_up(&self) -> usize {
        self.count_gets(|path| path.contains("/members/"))
    }

    fn forget_nonces(&self) {
        self.shared.change(|world| world.forgets_nonces = true);
    }

    fn swap_next_events(&self) {
        self.shared.change(|world| world.gateway.swap_next = true);
    }

    async fn redeliver(&self) {
        self.shared.change(|world| world.gateway.redeliver());
    }

    async fn drop_connection(&self, resumable: bool) {
        self.close_with(match resumable {
            true => close::UNKNOWN_ERROR,
            false => close::SESSION_TIMED_OUT,
        });
    }
}
