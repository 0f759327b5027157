//! The files that people upload. A file that is only on offer is deleted if it is declined.

use crate::{
    store::{
        Append, LogHead, Result, Store,
        crypto::{associated_data, key::Hash},
    },
    value::FileRef,
};

const END_OFFER: &str = "DELETE FROM offered_files WHERE interview = ? AND tag = ?";

/// What a file is found by. The tag is keyed, so that it tells nothing of the content.
pub fn tag(head: &LogHead, sha256: &str) -> Hash {
    head.key.hash(&[b"file", sha256.as_bytes()])
}

impl Append {
    pub fn attach(&mut self, file: &FileRef, bytes: &[u8]) {
        let sealed = (self.head.key).seal_bytes(&associated_data::file(&self.head), bytes);
        self.write.add(
            "INSERT OR IGNORE INTO files (interview, tag, body) VALUES (?, ?, ?)",
            &[&self.head.log, &tag(&self.head, &file.sha256), &sealed],
        );
        if !self.makes_an_answer_of(file) {
            let offer_if_new = "INSERT OR IGNORE INTO offered_files (interview, tag)
                                SELECT ?, ? WHERE changes() > 0";
            self.add_about(file, offer_if_new);
        }
    }

    pub fn makes_an_answer_of(&self, file: &FileRef) -> bool {
        let mut answered = self.answered_files.iter();
        answered.any(|it| it.sha256 == file.sha256)
    }

    /// Deletes a file that is no longer on offer, unless it is or ever was an answer.
    pub fn decline(&mut self, file: &FileRef) {
        let delete = "DELETE FROM files WHERE interview = ?1 AND tag = ?2
                      AND tag IN (SELECT tag FROM offered_files WHERE interview = ?1)";
        self.add_about(file, delete);
        self.add_about(file, END_OFFER);
    }

    pub(super) fn make_answer(&mut self, file: &FileRef) {
        self.add_about(file, END_OFFER);
        self.answered_files.push(file.clone());
    }

    fn add_about(&mut self, file: &FileRef, sql: &str) {
        let tag = tag(&self.head, &file.sha256);
        self.write.add(sql, &[&self.head.log, &tag]);
    }
}

impl Store {
    pub async fn has_file(&self, head: &LogHead, file: &FileRef) -> Result<bool> {
        let sql = "SELECT EXISTS (SELECT 1 FROM files WHERE interview = ? AND tag = ?)";
        let tag = tag(head, &file.sha256);
        self.readers.value(sql, &[&head.log, &tag]).await
    }

    /// `None` if no bytes are stored. Version 0.1.0 lost files that came before their question.
    pub async fn read_file(&self, head: &LogHead, file: &FileRef) -> Result<Option<Vec<u8>>> {
        let sql = "SELECT body FROM files WHERE interview = ? AND tag = ?";
        let tag = tag(head, &file.sha256);
        let body = self.readers.row(sql, &[&head.log, &tag]).await?;
        let open = |(body,): (Vec<u8>,)| head.key.open_bytes(&associated_data::file(head), &body);
        body.map(open).transpose()
    }
}
