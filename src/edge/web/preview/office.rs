//! A stand-in chat platform, which keeps its messages for the preview's page to show.
//!
//! A person's id is their name, and everybody is an admin, so that one author can play every part.

use async_trait::async_trait;
use parking_lot::Mutex;

use crate::{
    chat::{
        Action, ChannelId, Directory, Finding, Member, MessageId, Network, Outgoing, Person,
        Platform, PlatformError, Post, ReplyHandle, RoleId, Upload, UserId,
    },
    edge::web::platform::Pages,
    plain,
};

type Result<T> = std::result::Result<T, PlatformError>;

/// No name is empty, so this is nobody's DM.
const REVIEW_CHANNEL: &str = "";
const MAX_ATTACHMENT: u64 = 8_000_000;

#[derive(Default)]
pub struct Office {
    board: Mutex<Board>,
    pub uploads: Pages,
}

#[derive(Default)]
struct Board {
    cards: Vec<Card>,
    last_number: u32,
}

#[derive(Clone)]
pub struct Card {
    pub number: u32,
    pub place: CardPlace,
    /// Whoever presses its buttons.
    pub player: String,
    pub message: Outgoing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardPlace {
    Channel,
    Dm,
    /// The answer to a press.
    Private,
}

pub fn person(name: &str) -> Person {
    Person {
        platform: Network::Terminal,
        id: UserId(name.to_owned()),
        name: name.to_owned(),
    }
}

impl Office {
    pub fn cards(&self) -> Vec<Card> {
        self.board.lock().cards.clone()
    }

    pub fn card(&self, number: u32) -> Option<Card> {
        let board = self.board.lock();
        board.cards.iter().find(|it| it.number == number).cloned()
    }

    pub fn clear(&self) {
        self.board.lock().cards.clear();
    }

    /// The answer to one press gives way to the next.
    pub fn clear_private(&self) {
        self.board
            .lock()
            .cards
            .retain(|it| it.place != CardPlace::Private);
    }

    pub fn next_number(&self) -> u32 {
        let mut board = self.board.lock();
        board.last_number += 1;
        board.last_number
    }

    fn add(&self, place: CardPlace, player: String, message: Outgoing) -> MessageId {
        let number = self.next_number();
        self.board.lock().cards.push(Card {
            number,
            place,
            player,
            message,
        });
        MessageId(number.to_string())
    }

    /// Nobody decides two steps of one request, so each step's post has a reviewer of its own.
    fn next_reviewer(&self) -> String {
        let is_post = |it: &&Card| {
            let mut actions = it.message.buttons.iter().map(|it| &it.action);
            it.place == CardPlace::Channel
                && actions.any(|it| matches!(it, Action::Step(..) | Action::StepTask(..)))
        };
        let earlier = self.board.lock().cards.iter().filter(is_post).count();
        plain!("preview-reviewer", number = earlier + 1)
    }
}

#[async_trait]
impl Platform for Office {
    fn network(&self) -> Network {
        Network::Terminal
    }

    fn review_channel(&self) -> ChannelId {
        ChannelId(REVIEW_CHANNEL.to_owned())
    }

    async fn member(&self, user: &UserId) -> Result<Option<Member>> {
        Ok(Some(Member {
            name: user.0.clone(),
            admin: true,
            ..Member::default()
        }))
    }

    async fn open_dm(&self, user: &UserId) -> Result<ChannelId> {
        Ok(ChannelId(user.0.clone()))
    }

    async fn send(&self, post: &Post<'_>) -> Result<MessageId> {
        let message = post.message.clone();
        Ok(match post.channel.0.as_str() {
            REVIEW_CHANNEL => self.add(CardPlace::Channel, self.next_reviewer(), message),
            name => self.add(CardPlace::Dm, name.to_owned(), message),
        })
    }

    async fn download(&self, upload: &Upload, limit: u64) -> Result<Vec<u8>> {
        self.uploads.download(upload, limit).await
    }

    fn directory(&self) -> Option<&dyn Directory> {
        Some(self)
    }

    async fn edit(&self, _: &ChannelId, id: &MessageId, new: &Outgoing) -> Result<()> {
        let mut board = self.board.lock();
        if let Some(card) = board
            .cards
            .iter_mut()
            .find(|it| it.number.to_string() == id.0)
        {
            card.message = new.clone();
        }
        Ok(())
    }

    async fn delete(&self, _: &ChannelId, id: &MessageId) -> Result<()> {
        self.board
            .lock()
            .cards
            .retain(|it| it.number.to_string() != id.0);
        Ok(())
    }

    async fn reply(&self, handle: &ReplyHandle, message: Outgoing) -> Result<()> {
        self.add(CardPlace::Private, handle.0.clone(), message);
        Ok(())
    }

    fn max_attachment(&self) -> u64 {
        MAX_ATTACHMENT
    }
}

#[async_trait]
impl Directory for Office {
    async fn holds_role(&self, _: &UserId, _: &Member, _: &RoleId) -> Result<bool> {
        Ok(true)
    }

    async fn role_exists(&self, _: &RoleId) -> Result<bool> {
        Ok(true)
    }

    async fn can_see(&self, _: &UserId, _: &Member, _: &ChannelId) -> Result<bool> {
        Ok(true)
    }

    async fn role_holders(&self, _: &RoleId) -> Result<Option<Vec<UserId>>> {
        Ok(None)
    }

    async fn find_people(&self, name: &str) -> Result<Vec<Person>> {
        let name = Some(name.trim_start_matches('@').trim()).filter(|it| !it.is_empty());
        Ok(name.map(person).into_iter().collect())
    }

    async fn examine(&self, _: &[ChannelId], _: &[RoleId]) -> Vec<Finding> {
        Vec::new()
    }
}
