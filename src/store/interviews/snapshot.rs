//! An interview's state as of its last event, stored so that the log need not be replayed.

use crate::{
    state::QualificationState,
    store::{LogHead, Result, StoredInterview, Write, crypto::associated_data},
};

const VERSION: u32 = QualificationState::SNAPSHOT_VERSION;

pub fn seal(head: &LogHead, state: &QualificationState) -> Vec<u8> {
    let bound_to = associated_data::snapshot(head, VERSION);
    head.key.seal(&bound_to, state)
}

pub fn open(head: &LogHead, sealed: &[u8]) -> Result<QualificationState> {
    let bound_to = associated_data::snapshot(head, VERSION);
    head.key.open(&bound_to, sealed)
}

/// Whether some release sealed it here, even one whose snapshots can no longer be read.
pub fn is_genuine(head: &LogHead, sealed: &[u8]) -> bool {
    (1..=VERSION).any(|version| {
        let bound_to = associated_data::snapshot(head, version);
        head.key.open_bytes(&bound_to, sealed).is_ok()
    })
}

/// Replaces an earlier release's snapshot with the state replayed from the log. An altered
/// snapshot stays, for an audit to find.
pub fn renew(write: &mut Write, replayed: &StoredInterview, old: Option<&[u8]>) {
    let StoredInterview { state, head, .. } = replayed;
    if old.is_some_and(|old| is_genuine(head, old)) {
        let sql = "UPDATE interviews SET snapshot = ? WHERE id = ? AND last_hash = ?";
        write.add(sql, &[&seal(head, state), &state.id, &head.hash]);
    }
}
