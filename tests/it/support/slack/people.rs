//! What people do in Slack's client, as the payloads that it causes.

use serde_json::{Value, json};

use super::{
    reading::{items, label, nodes},
    world::{TEAM, World},
};
use crate::support::venue::{Seen, User};

impl World {
    /// `text` is as Slack sends it, with mentions escaped.
    pub fn slash(&mut self, user: &User, channel: &str, command: &str, text: &str) {
        let payload = json!({
            "command": command, "text": text, "team_id": TEAM, "channel_id": channel,
            "user_id": user.id, "user_name": user.name.to_lowercase(),
            "response_url": self.response_url(user, channel, false),
        });
        let payload = self.triggered(user, payload);
        self.deliver("slash_commands", payload);
    }

    pub fn press(&mut self, user: &User, message: &Seen, wanted: &str) {
        let is_it = |node: &&Value| node["type"] == "button" && label(node) == wanted;
        let button = nodes(&message.raw["blocks"]).into_iter().find(is_it);
        let button = button.unwrap_or_else(|| panic!("no {wanted} among {:?}", message.buttons));
        self.act(user, message, button.clone(), json!({}));
    }

    /// In a multi-select, every pick is an event; then the button below it is pressed.
    pub fn pick(&mut self, user: &User, message: &Seen, labels: &[&str]) {
        let nodes = nodes(&message.raw["blocks"]);
        let picked = |menu: &Value| {
            let options = items(&menu["options"]);
            let option = |wanted: &&str| options.iter().find(|it| label(it) == *wanted).cloned();
            labels.iter().map(option).collect::<Option<Vec<_>>>()
        };
        let mut menus = nodes.iter().enumerate();
        let found = menus.find_map(|(at, menu)| Some((at, *menu, picked(menu)?)));
        let (at, menu, picks) =
            found.unwrap_or_else(|| panic!("no menu has {labels:?}: {:?}", message.options));
        let most = menu["max_selected_items"].as_u64().unwrap_or(1);
        assert!(
            (1..=most).contains(&(picks.len() as u64)),
            "the menu takes {most}"
        );
        let mut used = json!({"type": menu["type"], "action_id": menu["action_id"]});
        if menu["type"] == "static_select" {
            used["selected_option"] = picks[0].clone();
            return self.act(user, message, used, json!({}));
        }
        let mut values = json!({});
        for count in 1..=picks.len() {
            used["selected_options"] = json!(picks[..count]);
            let held = json!({"type": menu["type"], "selected_options": picks[..count]});
            values = json!({"block": {menu["action_id"].as_str().unwrap(): held}});
            self.act(user, message, used.clone(), values.clone());
        }
        let confirm = nodes[at..].iter().find(|node| node["type"] == "button");
        self.act(user, message, (*confirm.unwrap()).clone(), values);
    }

    pub fn pick_person(&mut self, user: &User, message: &Seen, picked: &User) {
        let nodes = nodes(&message.raw["blocks"]);
        let menu = nodes.iter().find(|it| it["type"] == "users_select");
        let id = &menu.expect("a menu of people")["action_id"];
        let used = json!({"type": "users_select", "action_id": id, "selected_user": picked.id});
        self.act(user, message, used, json!({}));
    }

    pub fn act(&mut self, user: &User, message: &Seen, mut action: Value, values: Value) {
        let mut stored = self.messages.iter();
        let stored = stored.rfind(|it| it.message["ts"] == message.id).unwrap();
        let (channel, ephemeral) = (stored.channel.clone(), stored.is_ephemeral());
        action["action_ts"] = self.ts().into();
        let payload = json!({
            "type": "block_actions", "team": {"id": TEAM}, "channel": {"id": channel},
            "user": {"id": user.id, "username": user.name.to_lowercase()},
            "container": {
                "type": "message", "message_ts": message.id,
                "channel_id": channel, "is_ephemeral": ephemeral,
            },
            "response_url": self.response_url(user, &channel, true),
            "actions": [action], "state": {"values": values},
        });
        let payload = self.triggered(user, payload);
        self.deliver("interactive", payload);
    }

    /// Submits a modal whose one input holds `held`.
    pub fn submit(&mut self, user: &User, mut view: Value, held: Value) {
        let block = view["blocks"][0].clone();
        assert_eq!(
            block["element"]["type"], held["type"],
            "another kind of modal is open"
        );
        let id = |id: &Value| id.as_str().unwrap().to_owned();
        let inputs = json!({id(&block["element"]["action_id"]): held});
        view["state"] = json!({"values": {id(&block["block_id"]): inputs}});
        let payload = json!({
            "type": "view_submission", "team": {"id": TEAM}, "user": {"id": user.id}, "view": view,
        });
        let payload = self.triggered(user, payload);
        self.deliver("interactive", payload);
    }
}
