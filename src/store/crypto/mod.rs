//! Keys, sealing and hash chains.

pub mod associated_data;
pub mod chain;
pub mod key;
pub mod master_key;
pub mod rotation;
pub mod table_pass;
