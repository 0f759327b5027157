//! Which people a typed name can mean.

use super::{Menu, Person};
use crate::text::fold;

/// Those with exactly that name, or else those whose name has a word beginning with each one typed.
pub fn best_matches<'p>(typed: &str, people: impl Iterator<Item = &'p Person>) -> Vec<Person> {
    let words = |name: &str| -> Vec<String> {
        let words = name.split(|c: char| c.is_whitespace() || "@.-_".contains(c));
        words.filter(|it| !it.is_empty()).map(fold).collect()
    };
    let typed = words(typed);
    let (mut exact, mut partial) = (Vec::new(), Vec::new());
    for person in people.filter(|_| !typed.is_empty()) {
        let name = words(&person.name);
        if name == typed {
            exact.push(person);
        } else if typed
            .iter()
            .all(|start| name.iter().any(|it| it.starts_with(start)))
        {
            partial.push(person);
        }
    }
    let best = if exact.is_empty() { partial } else { exact };
    best.into_iter().take(Menu::MAX_OPTIONS).cloned().collect()
}
