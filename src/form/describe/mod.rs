//! Forms described for other programs.

mod file_schema;
mod graph;
pub mod schema;

pub use file_schema::file_schema;
pub use graph::graph;
pub use schema::answers_schema;
