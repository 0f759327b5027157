//! Who belongs to the served organisation.

use std::{
    collections::HashMap,
    sync::{Mutex, PoisonError},
};

use jiff::{SignedDuration, Timestamp};

use super::App;
use crate::{
    chat::{Action, Body, Failure, Incoming, Member, Platform, Reply},
    store::Address,
};

/// A look-up for every answer would spend the platform's whole allowance.
const TRUSTED_FOR: SignedDuration = SignedDuration::from_secs(60);
const CAPACITY: usize = 4096;

#[derive(Default)]
pub(super) struct Recent(Mutex<HashMap<Address, (Timestamp, Member)>>);

impl App {
    /// Answers to a draft may rest on a recent check. Everything else is checked now.
    pub(super) async fn member(
        &self,
        platform: &dyn Platform,
        incoming: &Incoming,
    ) -> Result<Option<Member>, Failure> {
        if incoming.member.is_some() {
            return Ok(incoming.member.clone());
        }
        let address = Address::from(&incoming.from);
        let now = self.now();
        let recent = || {
            self.members
                .0
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
        };
        if is_answer(&incoming.body)
            && let Some((checked, member)) = recent().get(&address)
            && now.duration_since(*checked) < TRUSTED_FOR
        {
            return Ok(Some(member.clone()));
        }
        let member = platform.member(&address.user).await?;
        let mut recent = recent();
        if recent.len() >= CAPACITY {
            recent.clear();
        }
        match &member {
            Some(member) => recent.insert(address, (now, member.clone())),
            None => recent.remove(&address),
        };
        Ok(member)
    }
}

fn is_answer(body: &Body) -> bool {
    match body {
        Body::Message { text, .. } => !text.trim().eq_ignore_ascii_case("submit"),
        Body::Edit { .. } => true,
        Body::Press { action, .. } => {
            matches!(action, Action::Reply(_, _, reply) if *reply != Reply::Submit)
        }
        Body::Command(_) => false,
    }
}
