//! The organisation's list of people: who manages whom, and whatever else it says of them.

use serde::{Deserialize, Serialize};

use crate::{
    chat::{Network, Person},
    store::{Address, Result, Store, Write, crypto::associated_data},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct DirectoryEntry {
    pub manager: Option<Person>,
    /// Each heading as an expression names it, with the cell's text. A blank cell is empty.
    pub columns: Vec<(String, String)>,
}

pub enum DirectoryChange {
    /// These take the place of all of the platform's entries.
    Replace(Network, Vec<(Address, DirectoryEntry)>),
    Remove(Address),
}

impl Store {
    pub async fn directory_entry(&self, person: &Address) -> Result<Option<DirectoryEntry>> {
        let sql = "SELECT body FROM directory WHERE person = ?";
        let body: Option<Vec<u8>> = self.readers.column(sql, &[person]).await?.pop();
        let open = |body: Vec<u8>| self.key.open(&associated_data::directory(person), &body);
        body.map(open).transpose()
    }

    pub(in crate::store) fn change_directory(&self, write: &mut Write, change: &DirectoryChange) {
        match change {
            DirectoryChange::Remove(person) => {
                write.add("DELETE FROM directory WHERE person = ?", &[person]);
            }
            DirectoryChange::Replace(network, entries) => {
                write.add(
                    "DELETE FROM directory WHERE person GLOB ? || ':*'",
                    &[network],
                );
                for (person, entry) in entries {
                    let body = self.key.seal(&associated_data::directory(person), entry);
                    write.add(
                        "INSERT INTO directory (person, body) VALUES (?, ?)",
                        &[person, &body],
                    );
                }
            }
        }
    }
}
