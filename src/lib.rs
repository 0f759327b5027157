//! Intake is a program. These modules are public for its binary, tests and benchmarks only.
//!
//! A module imports only those listed above it.
#![doc(hidden)]

pub mod http;
pub mod text;

pub mod value;

pub mod form;

pub mod chat;
pub mod import;

pub mod state;

pub mod wording;

pub mod store;

pub mod model;

pub mod interview;

pub mod report;

pub mod app;

pub mod worker;

pub mod edge;
pub mod eval;

pub mod cli;
