//! The kinds of DM that only Discord has.

use serde_json::{Value, json};

use super::{DiscordSim, world::World};
use crate::support::venue::{Place, User};

const VOICE_MESSAGE: u64 = 1 << 13;

impl DiscordSim {
    fn write_dm(&self, user: &User, body: impl FnOnce(&mut World) -> Value) -> String {
        self.shared.change(|world| {
            let body = body(world);
            world.write(user, Place::Dm(user.clone()), body)
        })
    }

    /// Answers an earlier message with Discord's Reply.
    pub fn reply_to(&self, user: &User, message: &str, text: &str) -> String {
        let body = json!({"content": text, "message_reference": {"message_id": message}});
        self.write_dm(user, |_| body)
    }

    /// Sends text as the client does when it is too long for a message.
    pub fn paste(&self, user: &User, text: &str) -> String {
        self.write_dm(
            user,
            |world| json!({"attachments": [world.attach("message.txt", text.as_bytes())]}),
        )
    }

    /// Forwards somebody else's message. The forward has no text or files of its own.
    pub fn forward(&self, user: &User, text: &str, files: &[(&str, &[u8])]) -> String {
        self.write_dm(user, |world| {
            let files = files.iter().map(|(name, bytes)| world.attach(name, bytes));
            let original = json!({"type": 0, "content": text, "mentions": [], "flags": 0,
                "attachments": files.collect::<Vec<_>>()});
            json!({"message_snapshots": [{"message": original}],
                "message_reference": {"message_id": world.new_id()}})
        })
    }

    pub fn send_sticker(&self, user: &User) -> String {
        let sticker = json!({"id": "749054660769218631", "name": "Wave", "format_type": 3});
        self.write_dm(user, |_| json!({"sticker_items": [sticker]}))
    }

    pub fn send_voice_message(&self, user: &User) -> String {
        self.write_dm(user, |world| {
            let audio = world.attach("voice-message.ogg", b"OggS");
            json!({"attachments": [audio], "flags": VOICE_MESSAGE})
        })
    }
}
