//! Web addresses.

use url::{Host, Url};

use super::tokens::listed;
use super::{Found, Reading, Value, search};

/// In bytes; what browsers and servers can be relied on to take.
const LIMIT: usize = 2_048;
const FILE_ENDINGS: &str = "txt|pdf|doc|docx|xls|xlsx|csv|png|jpg|jpeg|gif|exe|html|js|json|yaml";
/// Endings that mark an address even in a sentence, where "ok.so" may just lack a space.
const COMMON_ENDINGS: &str =
    "com|org|net|edu|gov|io|dev|app|ai|co|info|uk|de|fr|nl|eu|ca|au|ch|gg|ly";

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
    address
        .split_once("://")
        .is_some_and(|(scheme, _)| !scheme.contains(['/', '.']))
}

fn parse(typed: &str) -> Option<Url> {
    if typed.len() > LIMIT
        || typed.contains(char::is_whitespace)
        || typed.starts_with(['/', '@', '\\'])
    {
        return None;
    }
    let explicit = has_scheme(typed);
    let url = if explicit {
        Url::parse(typed)
    } else {
        Url::parse(&format!("https://{typed}"))
    }
    .ok()?;
    let named = matches!(url.host()?, Host::Domain(name) if is_domain(name))
        && !listed(FILE_ENDINGS, ending(&url));
    let web = matches!(url.scheme(), "http" | "https")
        && url.username().is_empty()
        && url.password().is_none();
    (web && (explicit || named) && url.as_str().len() <= LIMIT).then_some(url)
}

fn ending(url: &Url) -> &str {
    url.host_str()
        .and_then(|host| host.rsplit('.').next())
        .unwrap_or_default()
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

pub fn read(words: &str) -> Option<String> {
    parse(unwrapped(words)).map(String::from)
}

pub fn find(message: &str) -> Vec<Found> {
    search::chunks(message, char::is_whitespace)
        .into_iter()
        .filter_map(|(offset, chunk)| {
            let typed = unwrapped(chunk);
            let url = typed.contains(['.', ':']).then(|| parse(typed))??;
            let evident = has_scheme(typed)
                || typed.starts_with("www.")
                || url.path() != "/"
                || listed(COMMON_ENDINGS, ending(&url));
            let reading = Reading::sure(Value::Url(url.into()));
            let start = offset + chunk.find(typed)?;
            Some(Found {
                span: start..start + typed.len(),
                reading: if evident { reading } else { reading.doubted() },
            })
        })
        .collect()
}
