//! Other tools' regular expressions as a form's.

/// Spells out what Java and JavaScript take literally and the `regex` crate does not: the dash in
/// `[\w-.]`, a bracket inside a class, and a needless backslash.
pub fn portable(pattern: &str) -> String {
    let (mut out, mut in_class, mut after_set) = (String::new(), false, false);
    let mut rest = pattern;
    let is_set = |text: &str| {
        ["\\w", "\\d", "\\s"]
            .iter()
            .any(|set| text.starts_with(set))
    };
    while let Some(character) = rest.chars().next() {
        let was_set = std::mem::replace(&mut after_set, is_set(rest));
        rest = &rest[character.len_utf8()..];
        match (character, rest.chars().next()) {
            ('\\', Some(next)) => {
                rest = &rest[next.len_utf8()..];
                out.extend((next.is_ascii() && !"<>".contains(next)).then_some('\\'));
                out.push(next);
            }
            ('-', next) if in_class && next != Some(']') && (was_set || is_set(rest)) => {
                out.push_str("\\-")
            }
            ('[', _) if in_class => out.push_str("\\["),
            _ => {
                in_class = character == '[' || (in_class && character != ']');
                out.push(character);
            }
        }
    }
    out
}

/// A schema's pattern may match anywhere; a form's has to match the whole answer.
pub fn whole_match(pattern: &str) -> String {
    let pattern = &portable(pattern);
    if pattern.starts_with('^') && pattern.ends_with('$') && !has_outer_bar(pattern) {
        pattern.to_owned()
    } else {
        format!("(?s:.*)(?:{pattern})(?s:.*)")
    }
}

/// Whether it is like `^a|b$`, in which each anchor holds only one side.
fn has_outer_bar(pattern: &str) -> bool {
    let (mut depth, mut in_class) = (0, false);
    let mut characters = pattern.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '[' | ']' => in_class = character == '[',
            _ if in_class => {}
            '(' => depth += 1,
            ')' => depth -= 1,
            '|' if depth == 0 => return true,
            _ => {}
        }
    }
    false
}
