//! The real binary, from a command to a decision, on both platforms.

mod acknowledging;
mod across_platforms;
mod answering;
mod both_at_once;
mod clockwork;
mod deciding;
mod erasure;
mod evidence;
mod forms;
mod help_requests;
mod inviting;
mod languages;
mod late_roles;
mod main_job;
mod my_forms;
mod permissions;
mod publishing;
mod reaching;
mod real_model;
mod reminders;
mod retention;
mod review_post;
mod rules_of_entry;
mod typed_labels;
mod versions;
mod with_a_model;
