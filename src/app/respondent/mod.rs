//! What the person who fills in a form does.
//!
//! What is said in a conversation is logged with it, so these use cases queue their own DMs. One
//! that gives an `Action` has read the person's words as that button.

pub mod conversation;
pub mod edits;
mod help_request;
pub mod message;
pub mod my_data;
pub mod my_forms;
pub mod owed;
pub mod people;
pub mod reviewer_questions;
pub mod start;
mod still_invited;
pub mod trial;
pub mod typed_button;
mod uploads;
