//! The world's objects in Discord's JSON.

use serde_json::{Value, json};

use super::{
    checks::{list, text},
    world::{
        ADMIN_ROLE, APPLICATION, BOT, BOT_ROLE, GUILD, Message, OWNER, THREAD_PARENT, Thread, World,
    },
};
use crate::support::venue::Place;

const MANAGE_GUILD: u64 = 1 << 5;
const VIEW_CHANNEL: u64 = 1 << 10;
const SEND_MESSAGES: u64 = 1 << 11;
const READ_HISTORY: u64 = 1 << 16;
const MANAGE_ROLES: u64 = 1 << 28;
const SEND_IN_THREADS: u64 = 1 << 38;
const SOME_TIME: &str = "2026-01-01T00:00:00.000000+00:00";

fn role_permissions(id: &str) -> u64 {
    match id {
        GUILD => VIEW_CHANNEL | SEND_MESSAGES | READ_HISTORY,
        ADMIN_ROLE => MANAGE_GUILD | MANAGE_ROLES,
        BOT_ROLE => MANAGE_ROLES | SEND_IN_THREADS,
        _ => 0,
    }
}

impl World {
    pub fn user_json(&self, id: &str) -> Value {
        let name = &self.people[id].user.name;
        json!({"id": id, "username": name.to_lowercase(), "global_name": name,
            "discriminator": "0", "avatar": null, "bot": id == BOT})
    }

    pub fn member_json(&self, id: &str) -> Value {
        json!({"user": self.user_json(id), "nick": null, "roles": self.people[id].roles,
            "joined_at": SOME_TIME, "deaf": false, "mute": false, "flags": 0})
    }

    /// As an interaction has it. Somebody from another server is an admin there.
    pub fn acting_member_json(&self, id: &str) -> Value {
        let roles = self
            .member(id)
            .map_or(vec![ADMIN_ROLE.to_owned()], |it| it.roles.clone());
        let held = roles.iter().map(|role| role_permissions(role));
        let mut member = self.member_json(id);
        member["permissions"] = json!(held.fold(role_permissions(GUILD), |a, b| a | b).to_string());
        member
    }

    pub fn role_json(&self, id: &str) -> Value {
        json!({"id": id, "name": format!("role-{id}"), "position": self.roles[id],
            "permissions": role_permissions(id).to_string(), "managed": id == BOT_ROLE,
            "color": 0, "colors": {"primary_color": 0}, "hoist": false, "mentionable": true,
            "flags": 0})
    }

    pub fn guild_json(&self) -> Value {
        let roles: Vec<_> = self.roles.keys().map(|id| self.role_json(id)).collect();
        json!({"id": GUILD, "name": "Example", "owner_id": OWNER, "roles": roles,
            "mfa_level": u8::from(self.requires_two_factor)})
    }

    pub fn channel_json(&self, place: &Place) -> Value {
        match self.review_thread.filter(|_| *place == Place::Review) {
            None => self.plain_channel_json(place),
            Some(thread) => json!({"id": self.channel_of(place), "type": 11, "guild_id": GUILD,
                "name": "review", "parent_id": THREAD_PARENT, "thread_metadata": {
                    "archived": thread != Thread::Active, "locked": thread == Thread::Locked}}),
        }
    }

    pub fn plain_channel_json(&self, place: &Place) -> Value {
        let id = self.channel_of(place);
        if let Place::Dm(user) = place {
            return json!({"id": id, "type": 1, "recipients": [self.user_json(&user.id)]});
        }
        let overwrite = |id: &str, allow: u64, deny: u64| {
            json!({"id": id, "type": u8::from(self.people.contains_key(id)),
                "allow": allow.to_string(), "deny": deny.to_string()})
        };
        let mut overwrites = Vec::new();
        if *place == Place::Review {
            overwrites.push(overwrite(GUILD, 0, VIEW_CHANNEL));
            overwrites.extend(
                self.reviewers
                    .iter()
                    .map(|id| overwrite(id, VIEW_CHANNEL, 0)),
            );
        }
        if self.unwritable.contains(place) {
            overwrites.push(overwrite(BOT, 0, SEND_MESSAGES | SEND_IN_THREADS));
        }
        let name = if *place == Place::Review {
            "review"
        } else {
            "general"
        };
        json!({"id": id, "type": 0, "guild_id": GUILD, "name": name, "position": 0,
            "permission_overwrites": overwrites})
    }

    /// As history has it: with no nonce and no server.
    pub fn message_json(&self, message: &Message) -> Value {
        let body = &message.body;
        let mut content = text(&body["content"]);
        if message.author == BOT {
            content = content.trim();
        }
        let uploads = list(&body["attachments"])
            .iter()
            .filter(|file| file["url"].is_string());
        let mut payload = json!({"id": message.id, "channel_id": message.channel, "type": 0,
            "author": self.user_json(&message.author), "content": content,
            "timestamp": SOME_TIME, "edited_timestamp": message.edited, "tts": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "pinned": false,
            "attachments": uploads.collect::<Vec<_>>(), "embeds": [],
            "components": list(&body["components"]), "flags": body["flags"].as_u64().unwrap_or(0)});
        for field in ["sticker_items", "message_snapshots"] {
            if body[field].is_array() {
                payload[field] = body[field].clone();
            }
        }
        if let Some(id) = body["message_reference"]["message_id"].as_str() {
            let is_forward = body["message_snapshots"].is_array();
            payload["type"] = json!(if is_forward { 0 } else { 19 });
            payload["message_reference"] = json!({"type": u8::from(is_forward),
                "message_id": id, "channel_id": message.channel});
        }
        payload
    }

    pub fn attach(&mut self, name: &str, bytes: &[u8]) -> Value {
        let id = self.new_id();
        let url = format!("{}/files/{id}", self.api_url);
        self.uploads.insert(id.clone(), bytes.to_vec());
        json!({"id": id, "filename": name, "size": bytes.len(), "url": url, "proxy_url": url})
    }

    pub fn ready_json(&self, session: &str) -> Value {
        json!({"v": 10, "user": self.user_json(BOT), "session_id": session, "shard": [0, 1],
            "guilds": [{"id": GUILD, "unavailable": true}], "resume_gateway_url": self.gateway_url,
            "application": {"id": APPLICATION, "flags": 0}})
    }
}
