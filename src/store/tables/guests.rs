//! The email addresses that admins and the API gave with personal links.

use crate::store::{
    Address, Result, Store, Write,
    crypto::{associated_data, key::Hash},
};

impl Store {
    pub async fn guest_address(&self, person: &Address) -> Result<Option<String>> {
        let sql = "SELECT body FROM guest_addresses WHERE person = ?";
        let body: Option<Vec<u8>> = self.readers.column(sql, &[person]).await?.pop();
        let open = |body: Vec<u8>| self.key.open(&associated_data::guest(person), &body);
        body.map(open).transpose()
    }

    pub async fn has_guest_addresses(&self) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM guest_addresses)";
        self.readers.value(sql, &[]).await
    }

    /// Newest first.
    pub async fn guests_with_address(&self, email: &str) -> Result<Vec<Address>> {
        let sql = "SELECT person FROM guest_addresses WHERE tag = ? ORDER BY rowid DESC";
        self.readers.column(sql, &[&self.address_tag(email)]).await
    }

    pub(in crate::store) fn add_guest(&self, write: &mut Write, person: &Address, email: &str) {
        let body = self.key.seal(&associated_data::guest(person), &email);
        let sql = "INSERT INTO guest_addresses (person, tag, body) VALUES (?, ?, ?)";
        write.add(sql, &[person, &self.address_tag(email), &body]);
    }

    fn address_tag(&self, email: &str) -> Hash {
        self.key.hash(&[b"email", email.to_lowercase().as_bytes()])
    }
}
