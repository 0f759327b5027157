//! The ways in and out. An edge translates and renders, holds no rules, and imports no other edge.

pub mod discord;
pub mod mail;
pub mod monitor;
pub mod slack;
pub mod terminal;
pub mod web;
pub mod webhook;
