//! What each sealed thing is bound to, so that it opens nowhere else. These are storage formats.

use super::chain::LogHead;
use crate::{
    chat::InterviewId,
    form::FormId,
    store::{Address, Lane},
};

/// `owner` is an interview's id, or `root`.
pub fn key(owner: &str) -> String {
    format!("key {owner}")
}

pub fn next_event(head: &LogHead) -> String {
    format!("event {} {}", head.log, head.count + 1)
}

/// A snapshot opens only at the event that it was taken at, and in a version that knows it.
pub fn snapshot(head: &LogHead, version: u32) -> String {
    format!("snapshot {} {version} {}", head.log, head.last_hash())
}

pub fn file(head: &LogHead) -> String {
    format!("file {}", head.log)
}

pub fn step_names(head: &LogHead) -> String {
    format!("step names {}", head.log)
}

pub fn form(id: &FormId, version: u32) -> String {
    format!("form {id} {version}")
}

pub fn post(interview: &InterviewId) -> String {
    format!("post {interview}")
}

pub fn inbox(lane: &Lane) -> String {
    format!("inbox {lane}")
}

pub fn outbox(lane: &Lane) -> String {
    format!("outbox {lane}")
}

pub fn page(person: &Address) -> String {
    format!("page {person}")
}

pub fn guest(person: &Address) -> String {
    format!("guest {person}")
}

pub fn directory(person: &Address) -> String {
    format!("directory {person}")
}

pub fn kept_reply(key: &str) -> String {
    format!("kept reply {key}")
}

pub const TABLE_PASS: &str = "table pass";
