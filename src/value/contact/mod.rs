//! Where somebody is, and how to reach or pay them.

pub mod country;
pub mod email;
pub mod email_typo;
pub mod iban;
pub mod phone;
pub mod url;
