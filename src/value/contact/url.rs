//! Web addresses.

use url::{Host, Url};

use crate::text::listed;
use crate::value::{Found, Reading, Value, grammar::search, region::is_country_code};

/// In bytes; what browsers and servers can be relied on to take.
const LIMIT: usize = 2_048;
const FILE_ENDINGS: &str = "txt|pdf|doc|docx|xls|xlsx|ppt|pptx|csv|png|jpg|jpeg|gif|mp4|zip|exe|html|\
    js|json|yaml";
/// Endings that mark an address with no scheme. Another country's may be a surname or a file's
/// ending ("wei.li", "main.py"), and is offered.
const COMMON_ENDINGS: &str = "com|org|net|edu|gov|mil|int|info|biz|io|dev|app|ai|co|me|tv|gg|ly|fm|\
    xyz|tech|site|online|store|shop|blog|cloud|design|studio|agency|academy|digital|media|news|\
    social|space|website|club|art|pro|eco|aws|eu|uk|us|ca|au|nz|ie|de|fr|nl|be|ch|at|es|pt|it|se|\
    dk|fi|no|pl|cz|sk|si|hu|ro|gr|tr|ua|ru|br|mx|ar|cl|in|jp|kr|cn|tw|hk|sg|za|ke|il|ae";
/// A file's name seldom has more words.
const MOST_WORDS_IN_A_PATH: usize = 5;

pub fn is_common_ending(ending: &str) -> bool {
    listed(COMMON_ENDINGS, ending)
}

pub fn is_domain(name: &str) -> bool {
    let label =
        |label: &str| !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || c == '-');
    name.rsplit_once('.').is_some_and(|(rest, ending)| {
        let lettered = ending.starts_with("xn--") || ending.chars().all(char::is_alphabetic);
        rest.split('.').all(label) && label(ending) && lettered && ending.len() >= 2
    })
}

pub fn is_valid(address: &str) -> bool {
    has_scheme(address) && parse(address).is_some()
}

fn has_scheme(address: &str) -> bool {
    matches!(address.split_once("://"), Some((scheme, _)) if !scheme.contains(['/', '.']))
}

fn parse(typed: &str) -> Option<Url> {
    let is_fragment = typed.starts_with(['/', '@', '\\']);
    if typed.len() > LIMIT || typed.contains(char::is_whitespace) || is_fragment {
        return None;
    }
    let explicit = has_scheme(typed);
    let scheme = if explicit { "" } else { "https://" };
    let url = Url::parse(&format!("{scheme}{typed}")).ok()?;
    let named = matches!(url.host()?, Host::Domain(name) if is_domain(name))
        && !listed(FILE_ENDINGS, ending(&url));
    let web = matches!(url.scheme(), "http" | "https")
        && url.username().is_empty()
        && url.password().is_none();
    (web && (explicit || named) && url.as_str().len() <= LIMIT).then_some(url)
}

fn ending(url: &Url) -> &str {
    let host = url.host_str().unwrap_or_default();
    host.rsplit_once('.').map_or(host, |(_, ending)| ending)
}

/// Without the punctuation around it. A closing bracket stays if the address opened it.
fn unwrapped(chunk: &str) -> &str {
    let mut address = chunk.trim_start_matches(['<', '(', '[', '"', '“', '\'', '*', '`']);
    loop {
        address = address.trim_end_matches([
            '>', '.', ',', ';', ':', '!', '?', '"', '”', '\'', '*', '`', ']',
        ]);
        match address.strip_suffix(')') {
            Some(shorter) if !shorter.contains('(') || shorter.ends_with(')') => address = shorter,
            _ => return address,
        }
    }
}

pub fn read(words: &str) -> Option<Reading> {
    let typed = unwrapped(words);
    reading(typed).or_else(|| {
        let found = find(typed).pop()?;
        (found.span == (0..typed.len())).then_some(found.reading)
    })
}

/// "john.smith" has a dot in it, but is no address.
fn reading(typed: &str) -> Option<Reading> {
    let url = parse(typed)?;
    let has_path = url.path() != "/";
    let is_evident = has_scheme(typed)
        || typed.to_lowercase().starts_with("www.")
        || is_common_ending(ending(&url));
    let is_countrys = is_country_code(&ending(&url).to_ascii_uppercase());
    let is_sure = is_evident || (has_path && is_countrys);
    (is_sure || has_path || is_countrys)
        .then(|| Reading::sure(Value::Url(url.into())).doubted_if(!is_sure))
}

pub fn find(message: &str) -> Vec<Found> {
    let chunks = search::chunks(message, char::is_whitespace);
    let mut taken = 0;
    let found = (0..chunks.len()).filter_map(|at| {
        let (offset, chunk) = chunks[at];
        let typed = unwrapped(chunk);
        let start = offset + chunk.find(typed)?;
        let mut reading =
            (start >= taken && typed.contains(['.', ':'])).then(|| reading(typed))??;
        taken = start + typed.len();
        let may_go_on = chunk.ends_with(typed) && parse(typed)?.path() != "/" && !is_file(typed);
        if let Some(end) = rest_of_path(&chunks[at + 1..]).filter(|_| may_go_on)
            && let Some(whole) = parse(&message.get(start..end)?.replace(' ', "%20"))
        {
            taken = end;
            reading = Reading::either([&Reading::sure(Value::Url(whole.into())), &reading]);
        }
        let span = start..taken;
        Some(Found { span, reading })
    });
    found.collect()
}

fn is_file(text: &str) -> bool {
    let ending = text.rsplit_once('.').map(|(_, it)| it.to_ascii_lowercase());
    ending.is_some_and(|it| listed(FILE_ENDINGS, &it))
}

/// Where a path with spaces in it ends: "…/My File.pdf", "…/Shared Documents/plan".
fn rest_of_path(chunks: &[(usize, &str)]) -> Option<usize> {
    let is_address = |chunk: &str| chunk.contains('@') || reading(unwrapped(chunk)).is_some();
    let words = chunks.iter().take(MOST_WORDS_IN_A_PATH);
    let ends = words
        .take_while(|(_, chunk)| !is_address(chunk))
        .filter_map(|&(offset, chunk)| {
            let word = unwrapped(chunk);
            let end = offset + chunk.find(word)? + word.len();
            (is_file(word) || (word.contains('/') && word.contains(char::is_alphabetic)))
                .then_some(end)
        });
    ends.last()
}
