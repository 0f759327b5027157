//! Email addresses.

use email_address::{EmailAddress, Options};

use super::{Found, Reading, Value, link, search};

pub fn is_valid(address: &str) -> bool {
    let options = Options::default()
        .with_required_tld()
        .without_display_text()
        .without_domain_literal();
    !address.contains(divides)
        && EmailAddress::parse_with_options(address, options)
            .is_ok_and(|parsed| link::is_domain(parsed.domain()))
}

fn divides(c: char) -> bool {
    super::tokens::is_blank(c) || ",;:<>()[]\"“”|/`".contains(c)
}

/// The part before the @ keeps its case, since a server may tell cases apart.
fn normalised(address: &str) -> Option<String> {
    let (local, domain) = address.split_once('@')?;
    Some(format!("{local}@{}", domain.to_lowercase())).filter(|address| is_valid(address))
}

fn unwrapped(chunk: &str) -> &str {
    chunk
        .trim_start_matches(['\'', '‘', '*'])
        .trim_end_matches(|c: char| !c.is_alphanumeric())
}

pub fn read(words: &str) -> Option<String> {
    let address = words.trim_start_matches(divides);
    normalised(unwrapped(
        address.strip_prefix("mailto:").unwrap_or(address),
    ))
}

pub fn find(message: &str) -> Vec<Found> {
    let mut found: Vec<Found> = search::chunks(message, divides)
        .into_iter()
        .filter_map(|(offset, chunk)| {
            let typed = unwrapped(chunk);
            let reading = Reading::sure(Value::Email(normalised(typed)?));
            let start = offset + chunk.find(typed)?;
            Some(Found {
                span: start..start + typed.len(),
                reading,
            })
        })
        .collect();
    found.dedup_by(|a, b| a.reading == b.reading);
    found
}
