//! Loading the list of who manages whom.

use super::people::{Addressee, List, People};
use crate::{
    app::{
        error::{Result, refuse},
        refusal::RoundRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::Platform,
    import::heading_key,
    plain,
    store::{Actor, Address, DirectoryChange, DirectoryEntry, JournalEntry},
};

/// Replaces the platform's directory, unless the list has a mistake. Gives how many it now holds.
pub async fn load_directory(
    work: &mut UnitOfWork<'_>,
    by: Actor,
    list: &List,
    platform: &dyn Platform,
) -> Result<usize> {
    let (mut people, mut entries) = (People::on(Some(platform)), Vec::new());
    let mut columns = Vec::<(usize, String)>::new();
    for (at, heading) in &list.columns {
        let name = heading_key(heading).replace(' ', "_");
        if columns.iter().any(|(_, earlier)| *earlier == name) {
            people.mistake(list.header, heading, plain!("admin-list-repeated"));
        }
        columns.push((*at, name));
    }
    let Some((manager, _)) = columns.extract_if(.., |(_, name)| name == "manager").next() else {
        return refuse(RoundRefusal::Unreadable(plain!("admin-list-no-manager")).into());
    };
    for row in &list.rows {
        let who = people.subject(list, row, false).await?;
        let manager = match row.get(manager) {
            "" => None,
            cell => people
                .member(cell)
                .await?
                .map_err(|why| people.mistake(row.number, "manager", why))
                .ok(),
        };
        let columns = columns
            .iter()
            .map(|(at, name)| (name.clone(), row.get(*at).to_owned()))
            .collect();
        if let Some(Addressee::Member(person)) = who {
            entries.push((Address::from(&person), DirectoryEntry { manager, columns }));
        }
    }
    people.require_no_mistakes()?;
    let people = entries.len();
    work.change.directory = Some(DirectoryChange::Replace(platform.network(), entries));
    work.change
        .entries
        .push(JournalEntry::DirectoryLoaded { people, by });
    Ok(people)
}
