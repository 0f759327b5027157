//! What an admin does with `/form`, and the operator on the command line.

pub mod due_date;
pub mod erase;
pub mod export_options;
pub mod forms;
pub mod invite;
pub mod publish;
pub mod reports;
pub mod status;
