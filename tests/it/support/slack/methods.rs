//! The Web API's methods. An error is Slack's code for it.

use serde_json::{Value, json};

use super::{
    reading::{self, items},
    rules,
    socket::DEADLINE,
    world::{BOT, Channel, TEAM, World, dm_of},
};
use crate::support::venue::{Membership, Seen};

/// Slack may give fewer than were asked for, and few make every caller turn pages.
const PAGE: usize = 15;

type Answer = Result<Value, &'static str>;

fn text<'a>(arguments: &'a Value, name: &str) -> &'a str {
    arguments[name].as_str().unwrap_or_default()
}

fn page(name: &str, all: Vec<Value>, arguments: &Value) -> Answer {
    let start = text(arguments, "cursor").parse().unwrap_or(0);
    let is_crowd = name == "members" && all.len() > 1000;
    let size = if is_crowd { 999 } else { PAGE };
    let more = start + size < all.len();
    let next = if more {
        (start + size).to_string()
    } else {
        String::new()
    };
    let page: Vec<_> = all.into_iter().skip(start).take(size).collect();
    Ok(json!({name: page, "has_more": more, "response_metadata": {"next_cursor": next}}))
}

impl World {
    pub fn answer(&mut self, method: &str, arguments: &Value) -> Answer {
        let channel = text(arguments, "channel");
        match method {
            "auth.test" => Ok(json!({"team_id": TEAM, "user_id": BOT, "user": "intake"})),
            "apps.connections.open" => Ok(json!({"url": self.socket_url})),
            "chat.postMessage" => self.post_message(channel, arguments),
            "chat.postEphemeral" => {
                self.joined(channel)?;
                self.check(rules::message(arguments))?;
                let place = self.private_place(text(arguments, "user"));
                Ok(json!({"message_ts": self.add_from_bot(channel, place, arguments)}))
            }
            "chat.update" => self.update(channel, arguments),
            "chat.delete" => {
                let stored = self.find(channel, text(arguments, "ts"));
                let stored = stored.ok_or("message_not_found")?;
                stored.seen.as_ref().ok_or("cant_delete_message")?;
                stored.deleted = true;
                Ok(json!({}))
            }
            "conversations.open" => match self.accounts.get(text(arguments, "users")) {
                None => Err("user_not_found"),
                Some(account) if account.deleted => Err("user_disabled"),
                Some(account) => Ok(json!({"channel": {"id": dm_of(&account.user.id)}})),
            },
            "conversations.info" => {
                let found = self.visible(channel)?;
                Ok(json!({"channel": {
                    "id": channel, "name": channel.to_lowercase(), "is_archived": false,
                    "is_private": found.private, "is_member": self.joined(channel).is_ok(),
                }}))
            }
            "conversations.members" => {
                let members = self.visible(channel)?.members.iter().map(|id| json!(id));
                page("members", members.collect(), arguments)
            }
            "conversations.history" => {
                let mut messages = self.history(channel, arguments)?;
                messages.retain(|it| {
                    let starts_thread = it["thread_ts"].is_null() || it["thread_ts"] == it["ts"];
                    starts_thread || it["subtype"] == "thread_broadcast"
                });
                messages.reverse();
                page("messages", messages, arguments)
            }
            "conversations.replies" => {
                let ts = text(arguments, "ts");
                let mut messages = self.history(channel, arguments)?;
                messages.retain(|it| it["thread_ts"] == ts && it["ts"] != ts);
                let first = self.find(channel, ts).ok_or("thread_not_found")?;
                messages.insert(0, first.message.clone());
                page("messages", messages, arguments)
            }
            "users.info" => {
                let id = text(arguments, "user");
                let mut answer = self.user(id)?;
                answer["user"]["profile"]["email"] = json!(self.emails.get(id));
                if text(arguments, "include_locale") == "true" {
                    answer["user"]["locale"] =
                        self.locales.get(id).map_or("en-US", String::as_str).into();
                }
                Ok(answer)
            }
            "users.lookupByEmail" => {
                let address = text(arguments, "email");
                let found = self
                    .emails
                    .iter()
                    .find(|(_, it)| it.eq_ignore_ascii_case(address));
                self.user(found.ok_or("users_not_found")?.0)
            }
            "users.list" => {
                let mut ids = Vec::from_iter(self.accounts.keys());
                ids.sort();
                let users = ids.into_iter().filter_map(|id| {
                    let mut user = self.user(id).ok()?["user"].take();
                    user["profile"]["email"] = json!(self.emails.get(id));
                    Some(user)
                });
                page("members", users.collect(), arguments)
            }
            "usergroups.list" => {
                let group = |id: &String| json!({"id": id, "handle": format!("group-{id}")});
                Ok(json!({"usergroups": Vec::from_iter(self.groups.keys().map(group))}))
            }
            "usergroups.users.list" => {
                let users = self.groups.get(text(arguments, "usergroup"));
                Ok(json!({"users": users.ok_or("no_such_subteam")?}))
            }
            "views.open" => self.open_view(arguments),
            "files.getUploadURLExternal" => {
                let length = text(arguments, "length").parse().ok().filter(|&n| n > 0);
                let slot = vec![0; length.ok_or("invalid_arguments")?];
                let file = self.store_file(text(arguments, "filename"), &slot);
                let url = format!("{}/upload/{}", self.base, text(&file, "id"));
                Ok(json!({"upload_url": url, "file_id": file["id"]}))
            }
            "files.completeUploadExternal" => self.share(arguments),
            "files.delete" => self.delete_file(text(arguments, "file")),
            _ => {
                self.violations.push(format!("unknown method {method}"));
                Err("unknown_method")
            }
        }
    }

    fn check(&mut self, checked: Result<(), String>) -> Result<(), &'static str> {
        checked.map_err(|rule| {
            self.violations.push(rule);
            "invalid_blocks"
        })
    }

    fn visible(&self, id: &str) -> Result<&Channel, &'static str> {
        let shows = |it: &&Channel| !it.private || it.members.iter().any(|id| id == BOT);
        self.channels
            .get(id)
            .filter(shows)
            .ok_or("channel_not_found")
    }

    fn joined(&self, id: &str) -> Result<&Channel, &'static str> {
        let has_bot = |it: &&Channel| it.members.iter().any(|id| id == BOT);
        Some(self.visible(id)?)
            .filter(has_bot)
            .ok_or("not_in_channel")
    }

    fn post_message(&mut self, channel: &str, arguments: &Value) -> Answer {
        if self.joined(channel)?.read_only {
            return Err("restricted_action_read_only_channel");
        }
        self.check(rules::message(arguments))?;
        let mut body = arguments.clone();
        if let Some(under) = arguments["thread_ts"].as_str() {
            let under = &self.find(channel, under).ok_or("thread_not_found")?.message;
            body["thread_ts"] = under.get("thread_ts").unwrap_or(&under["ts"]).clone();
        }
        let ts = self.add_from_bot(channel, self.place_of(channel), &body);
        Ok(json!({"channel": channel, "ts": ts}))
    }

    fn update(&mut self, channel: &str, arguments: &Value) -> Answer {
        self.joined(channel)?;
        self.check(rules::message(arguments))?;
        let ts = text(arguments, "ts");
        let stored = self.find(channel, ts).ok_or("message_not_found")?;
        let old = stored.seen.clone().ok_or("cant_update_message")?;
        stored.seen = Some(Seen {
            id: old.id,
            under: old.under,
            ..reading::seen(old.place, arguments)
        });
        let fields = json!({"text": arguments["text"], "blocks": arguments["blocks"]});
        self.change(channel, ts, fields);
        Ok(json!({"channel": channel, "ts": ts}))
    }

    /// Oldest first, thread replies included.
    fn history(&self, channel: &str, arguments: &Value) -> Result<Vec<Value>, &'static str> {
        self.joined(channel)?;
        let listed = self.messages.iter().filter(|stored| {
            let recent = text(&stored.message, "ts") > text(arguments, "oldest");
            stored.channel == channel && recent && !stored.deleted && !stored.is_ephemeral()
        });
        let mut messages: Vec<_> = listed.map(|stored| stored.message.clone()).collect();
        if arguments["include_all_metadata"] != "true" {
            for metadata in messages.iter_mut().filter_map(|it| it.get_mut("metadata")) {
                *metadata = json!({"event_type": metadata["event_type"]});
            }
        }
        Ok(messages)
    }

    fn user(&self, id: &str) -> Answer {
        if id == BOT {
            return Ok(json!({"user": {"id": id, "team_id": TEAM, "is_bot": true}}));
        }
        let account = self.accounts.get(id).ok_or("user_not_found")?;
        let outsider = account.standing == Membership::Outsider;
        Ok(json!({"user": {
            "id": id, "team_id": if outsider { "T0AWAY0001" } else { TEAM },
            "name": account.user.name.to_lowercase(), "real_name": account.user.name,
            // An outsider may well be an admin, of their own workspace.
            "is_admin": account.standing != Membership::Member,
            "deleted": account.deleted, "is_bot": false,
        }}))
    }

    fn open_view(&mut self, arguments: &Value) -> Answer {
        self.check(rules::modal(&arguments["view"]))?;
        let trigger = self.triggers.get_mut(text(arguments, "trigger_id"));
        let trigger = trigger.ok_or("invalid_trigger_id")?;
        if trigger.used {
            return Err("exchanged_trigger_id");
        } else if trigger.issued.elapsed() > DEADLINE {
            self.violations.push("a modal was opened late".into());
            return Err("expired_trigger_id");
        }
        trigger.used = true;
        self.modals
            .insert(trigger.user.clone(), arguments["view"].clone());
        Ok(json!({"view": arguments["view"]}))
    }

    fn delete_file(&mut self, id: &str) -> Answer {
        self.files.remove(id).ok_or("file_deleted")?;
        for stored in &mut self.messages {
            if let Some(place) = stored.files.iter().position(|it| it == id) {
                stored.files.remove(place);
                stored.seen.as_mut().unwrap().files.remove(place);
            }
        }
        Ok(json!({}))
    }

    fn share(&mut self, arguments: &Value) -> Answer {
        let channel = text(arguments, "channel_id");
        self.joined(channel)?;
        if !channel.starts_with('D') {
            self.violations
                .push(format!("a file was shared in {channel}"));
        }
        for file in items(&arguments["files"]) {
            let id = text(file, "id");
            self.files.get(id).ok_or("file_not_found")?;
            self.shared
                .entry(channel.to_owned())
                .or_default()
                .push(id.to_owned());
        }
        let message = json!({
            "subtype": "file_share", "user": BOT, "text": "", "files": arguments["files"],
        });
        self.add(channel, message, None);
        Ok(json!({"files": arguments["files"]}))
    }
}
