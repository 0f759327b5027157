//! Email addresses that are valid, but probably not what the person meant.

use crate::text::{
    fold, listed,
    spelling::{is_one_typo_from, transliterated},
};

/// Large providers whose names are long enough that a near miss is seldom another real domain.
const PROVIDERS: [&str; 8] = [
    "gmail",
    "googlemail",
    "hotmail",
    "outlook",
    "yahoo",
    "icloud",
    "protonmail",
    "comcast",
];
/// Real domains that are one letter from a provider.
const LOOKALIKES: &str = "mail|email|ymail|cloud";
/// Providers that are too short to correct, though their ending can be.
const SHORT_PROVIDERS: &str = "aol|live|msn|mail|ymail|me";
const TYPOS_FOR_COM: &str = "con|cmo|ocm|vom|xom|cim|cpm|comm|coom|ccom|comn";
/// Real endings, but not of the large providers.
const COUNTRIES_NEAR_COM: &str = "co|cm|om";
/// Shorter names have too many real neighbours: Jon and Jan, Mary and Mark.
const SHORTEST_NAME: usize = 5;

/// A likely typo in an email address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EmailTypo {
    /// `typed`, in the address, nearly matches `name`, a word of the person's name.
    Name {
        name: String,
        typed: String,
        fixed: String,
    },
    Domain {
        fixed: String,
    },
}

impl EmailTypo {
    /// `fixed` is the whole address, corrected. A typo in the domain is reported first.
    pub fn spot(address: &str, full_name: Option<&str>) -> Option<Self> {
        let (local, domain) = address.rsplit_once('@')?;
        match fixed_domain(&domain.to_lowercase()) {
            Some(domain) => Some(Self::Domain {
                fixed: format!("{local}@{domain}"),
            }),
            None => typo_in_name(local, domain, full_name?),
        }
    }
}

fn fixed_domain(domain: &str) -> Option<String> {
    let (typed, ending) = domain.split_once('.')?;
    let near = (PROVIDERS.into_iter()).find(|provider| is_one_typo_from(typed, provider));
    let large = near.filter(|_| !listed(LOOKALIKES, typed));
    let provider = large.or(listed(SHORT_PROVIDERS, typed).then_some(typed))?;
    let mistyped =
        listed(TYPOS_FOR_COM, ending) || (large.is_some() && listed(COUNTRIES_NEAR_COM, ending));
    let fixed = format!("{provider}.{}", if mistyped { "com" } else { ending });
    (fixed != domain).then_some(fixed)
}

fn typo_in_name(local: &str, domain: &str, full_name: &str) -> Option<EmailTypo> {
    const MOST_WORDS: usize = 8;
    let lower = local.to_ascii_lowercase();
    let folded_local = fold(local);
    let names = full_name.split([' ', '-', ',', '.']);
    let names: Vec<_> = names.filter(|it| !it.is_empty()).take(MOST_WORDS).collect();
    let folded: Vec<String> = names.iter().map(|name| fold(name)).collect();
    (0..names.len()).find_map(|position| {
        let (name, plain) = (names[position], &folded[position]);
        let is_there = folded_local.contains(plain) || lower.contains(&transliterated(name));
        if plain.len() < SHORTEST_NAME || !plain.is_ascii() || is_there {
            return None;
        }
        let others: Vec<_> = folded.iter().filter(|it| *it != plain).collect();
        let typed = pieces(&lower, &others).into_iter().find(|typed| {
            // A first name is often shortened on purpose: Daniela to daniel.
            (position > 0 || !plain.starts_with(typed))
                && typed.get(..1) == plain.get(..1)
                && strsim::osa_distance(typed, plain) == 1
        })?;
        let (before, rest) = local.split_at_checked(lower.find(typed)?)?;
        let (typed, after) = rest.split_at_checked(typed.len())?;
        Some(EmailTypo::Name {
            name: name.to_owned(),
            typed: typed.to_owned(),
            fixed: format!("{before}{plain}{after}@{domain}"),
        })
    })
}

/// The stretches of an address that could be one name. It may be run together with one of the
/// `others`, or with its initial.
fn pieces<'a>(local: &'a str, others: &[&String]) -> Vec<&'a str> {
    let mut pieces = Vec::new();
    for word in local.split(|c: char| !c.is_ascii_alphabetic()) {
        for other in others {
            pieces.extend(word.strip_prefix(*other));
            pieces.extend(word.strip_suffix(*other));
            pieces.extend(other.get(..1).and_then(|it| word.strip_prefix(it)));
        }
        pieces.push(word);
    }
    pieces.retain(|piece| others.iter().all(|it| it != piece));
    pieces
}
