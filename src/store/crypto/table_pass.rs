//! The secret in a link to a form's table. It is sealed and never stored.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::associated_data::TABLE_PASS;
use crate::{
    chat::{Network, UserId},
    form::FormId,
    store::Store,
};

#[derive(Serialize, Deserialize)]
pub struct TablePass {
    pub form: FormId,
    pub network: Network,
    pub user: UserId,
    pub until: Timestamp,
}

impl Store {
    pub fn seal_pass(&self, pass: &TablePass) -> String {
        BASE64_URL_SAFE_NO_PAD.encode(self.key.seal(TABLE_PASS, pass))
    }

    /// `None` unless it is one of ours, and has not run out.
    pub fn open_pass(&self, token: &str, now: Timestamp) -> Option<TablePass> {
        let sealed = BASE64_URL_SAFE_NO_PAD.decode(token).ok()?;
        let pass: TablePass = self.key.open(TABLE_PASS, &sealed).ok()?;
        (now < pass.until).then_some(pass)
    }
}
