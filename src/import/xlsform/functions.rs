//! ODK's functions in the form language.

use rust_decimal::Decimal;

use super::{
    survey::Role,
    translate::{Kind, Source, Term, Translator},
    xpath::Node,
};
use crate::{
    form::mistake::quoted,
    import::{code::Code, condition::Condition, pattern, words},
};

/// ODK's parts of a date, as `format_date` spells them.
const DATE_PARTS: [(&str, &str); 3] = [("%n", "%-m"), ("%e", "%-d"), ("%h", "%-H")];

impl<'s> Translator<'s> {
    pub fn call(&mut self, name: &str, arguments: &[Node]) -> Result<Term<'s>, String> {
        match (name, arguments) {
            ("position", [Node::Parent] | []) if self.choice.is_none() => {
                return Ok(match self.inside {
                    Some(_) => Term::of(Code::atom("loop.index"), Kind::Whole),
                    None => Term::figure(Decimal::ONE),
                });
            }
            ("indexed-repeat", [Node::Answer(name), _, position]) => {
                return self.entry(name, position);
            }
            ("jr:choice-name", [value, Node::Text(name)]) => {
                let name = name.trim().trim_start_matches("${").trim_end_matches('}');
                return self.choice_label(value, name);
            }
            ("jr:choice-name", [value, Node::Answer(name)]) => {
                return self.choice_label(value, name);
            }
            _ => {}
        }
        let terms: Vec<Term<'s>> = arguments
            .iter()
            .map(|it| self.term(it))
            .collect::<Result<_, _>>()?;
        match self.decide(name, &terms)? {
            Some(term) => Ok(term),
            None => self.work_out(name, &terms),
        }
    }

    /// The operators, and the functions that give true or false.
    fn decide(&mut self, name: &str, terms: &[Term<'s>]) -> Result<Option<Term<'s>>, String> {
        Ok(Some(Term::test(match (name, terms) {
            ("and" | "or", _) => return Ok(Some(self.logic(name, terms))),
            ("+" | "-" | "*" | "div" | "mod", [a, b]) => return a.calculate(name, b).map(Some),
            ("=" | "!=" | "<" | "<=" | ">" | ">=", [a, b]) => self.compare(a, name, b)?,
            ("true" | "false", []) => (name == "true").into(),
            ("not", [a]) => !a.truth(),
            ("boolean", [a]) => a.truth(),
            ("boolean-from-string", [a]) => a
                .text()
                .binary("in", &Code::atom(r#"["1", "true"]"#))
                .into(),
            ("selected", [list, option]) => self.selected(list, option)?,
            ("contains", [a, b]) => b.text().binary("in", &a.text()).into(),
            ("starts-with", [a, b]) => a.text().is(&format!("startingwith({})", b.text())).into(),
            ("ends-with", [a, b]) => a.text().is(&format!("endingwith({})", b.text())).into(),
            ("regex", [a, b]) => {
                let written = b.as_literal().ok_or("its pattern is not fixed text")?;
                a.text()
                    .is(&format!(
                        "matching({})",
                        Code::quoted(&pattern::portable(written))
                    ))
                    .into()
            }
            _ => return Ok(None),
        })))
    }

    fn work_out(&mut self, name: &str, terms: &[Term<'s>]) -> Result<Term<'s>, String> {
        let (text, whole, number) = (Kind::Text, Kind::Whole, Kind::Number);
        let (code, kind) = match (name, terms) {
            ("if", [test, yes, no]) => {
                let (yes, no, kind) = alike(yes, no);
                match test.truth() {
                    test if test == Condition::ALWAYS => (yes, kind),
                    test if test == Condition::NEVER => (no, kind),
                    test => (test.code().choose(&yes, &no), kind),
                }
            }
            ("coalesce", [first, second]) => {
                let (first, second, kind) = alike(first, second);
                (first.filter(&format!("default({second})")), kind)
            }
            ("once", [value]) => {
                self.note("`once` is left out, so the value follows later changes".into());
                return Ok(value.clone());
            }
            ("today" | "now", []) => {
                if name == "now" {
                    self.note("it reads today's date in place of `now()`".into());
                }
                (Code::atom("today"), Kind::Date)
            }
            ("date", [value]) => return value.date(),
            // A date stands for its count of days wherever a number is needed.
            ("int", [value]) if value.kind == Kind::DateTime => return value.date(),
            ("int" | "number" | "date-time" | "decimal-date-time", [value])
                if matches!(value.kind, Kind::Date | Kind::DateTime) =>
            {
                return Ok(value.clone());
            }
            ("date-time" | "decimal-date-time", [value]) => return value.date(),
            ("decimal-time", [time]) => {
                let hours = time.code.part(".hour").binary("*", &Code::atom(60));
                (
                    hours
                        .binary("+", &time.code.part(".minute"))
                        .binary("/", &Code::atom(24 * 60)),
                    number,
                )
            }
            ("format-date" | "format-date-time", [date, format]) => {
                (formatted(date, format)?, text)
            }
            ("number", [value]) => (
                value.number()?,
                if value.kind == whole { whole } else { number },
            ),
            ("int" | "round" | "floor", [value]) => (value.number()?.filter(name), whole),
            ("ceiling", [value]) => (value.number()?.filter("ceil"), whole),
            ("round", [value, places]) if places.as_literal() == Some("0") => {
                (value.number()?.filter(name), whole)
            }
            ("round", [value, places]) => (
                value
                    .number()?
                    .filter(&format!("round({})", places.number()?)),
                number,
            ),
            ("abs" | "sqrt", [value]) => (value.number()?.filter(name), number),
            ("pow", [base, power]) if power.as_literal() == Some("0.5") => {
                (base.number()?.filter("sqrt"), number)
            }
            ("pow", [base, power]) => (base.number()?.binary("**", &power.number()?), number),
            ("pi", []) => (Code::atom(std::f64::consts::PI), number),
            ("sum" | "min" | "max", [_, ..]) => {
                let kind = match &terms[0].source {
                    Source::Answer(question) if [whole, Kind::Date].contains(&question.kind) => {
                        question.kind
                    }
                    _ => number,
                };
                let each = |it: &Term<'_>| {
                    if kind == Kind::Date {
                        Ok(it.code.clone())
                    } else {
                        it.number()
                    }
                };
                (
                    list(terms, each)?.filter(name),
                    if kind == whole && terms.len() > 1 {
                        number
                    } else {
                        kind
                    },
                )
            }
            ("count", [entries])
                if entries.kind == Kind::Entries && matches!(entries.source, Source::Other) =>
            {
                (entries.code.filter("length"), whole)
            }
            ("count" | "count-non-empty", [_]) => (
                list(terms, |it| Ok(it.code.clone()))?.filter("select(\"defined\") | length"),
                whole,
            ),
            ("count-selected", [ticks]) => (ticks_of(ticks).filter("length"), whole),
            ("selected-at", [only, index])
                if is_one_option(only) && index.as_literal() == Some("0") =>
            {
                return Ok(only.clone());
            }
            ("selected-at", [ticks, index]) => (
                ticks_of(ticks).part(&format!("[{}]", index.number()?)),
                text,
            ),
            ("string", [value]) => (value.text(), text),
            ("string-length", [value]) => (value.text().filter("length"), whole),
            ("string-length", []) => (self.answer(self.own).text().filter("length"), whole),
            ("normalize-space", [value]) => (
                ticks_of(&Term::of(value.text(), text)).filter("join(\" \")"),
                text,
            ),
            ("upper-case" | "lower-case", [value]) => (value.text().filter(&name[..5]), text),
            ("substring-before", [value, mark]) => {
                let before = value
                    .text()
                    .filter(&format!("split({}) | first", mark.text()));
                (
                    mark.text()
                        .binary("in", &value.text())
                        .choose(&before, &Code::atom("none")),
                    text,
                )
            }
            ("substring-after", [value, mark]) => {
                let pieces = value.text().filter(&format!("split({})", mark.text()));
                (
                    pieces
                        .part("[1:]")
                        .filter(&format!("join({})", mark.text())),
                    text,
                )
            }
            ("substr", [value, from, to @ ..]) => {
                let to = to.first().map(Term::number).transpose()?.map(|it| it.text);
                (
                    value
                        .text()
                        .part(&format!("[{}:{}]", from.number()?, to.unwrap_or_default())),
                    text,
                )
            }
            ("concat", [only]) if only.kind != Kind::Entries => (only.text(), text),
            ("concat", [_, ..]) => {
                let piece = |it: &Term<'_>| match it.kind {
                    Kind::Entries => it.code.filter("join(\"\")"),
                    Kind::Whole | Kind::Number | Kind::Unknown => it.code.clone(),
                    _ => it.text(),
                };
                (
                    Code::chain("~", &Vec::from_iter(terms.iter().map(piece))),
                    text,
                )
            }
            ("join", [separator, parts @ ..]) => (
                list(parts, |it| Ok(it.text()))?.filter(&format!("join({})", separator.text())),
                text,
            ),
            ("pulldata", [list, column, key, value]) => {
                (self.look_up([list, column, key], value)?, text)
            }
            _ => {
                return Err(format!(
                    "the form language has nothing like {}",
                    quoted(&format!("{name}()"))
                ));
            }
        };
        Ok(Term::of(code, kind))
    }

    fn selected(&mut self, list: &Term<'s>, option: &Term<'s>) -> Result<Condition, String> {
        Ok(match (&list.source, option.as_literal()) {
            (Source::Literal(names), _) => {
                let tests = names
                    .split_whitespace()
                    .map(|name| self.compare(option, "=", &Term::literal(name)));
                Condition::any(tests.collect::<Result<Vec<_>, _>>()?)
            }
            (Source::Answer(question), Some(name))
                if !question.choices.is_empty() && list.kind != Kind::Entries =>
            {
                self.picked(question, "==", &Term::literal(name.trim()))
            }
            _ if is_one_option(list) || list.kind.is_number() => self.compare(list, "=", option)?,
            _ => {
                let [yes, no] =
                    ["in", "not in"].map(|test| option.text().binary(test, &ticks_of(list)));
                Condition::test(yes, no, None)
            }
        })
    }

    /// `indexed-repeat`, which counts from 1 and gives nothing below that.
    fn entry(&mut self, name: &str, position: &Node) -> Result<Term<'s>, String> {
        let (index, position) = (self.find(name)?, self.term(position)?.number()?);
        let (question, whole) = (&self.survey.questions[index], self.answer(index));
        let is_current = position.text == "loop.index";
        let Some(repeat) = question
            .repeat
            .filter(|it| !is_current || self.inside != Some(*it))
        else {
            return Ok(whole);
        };
        let entries = &self.survey.questions[repeat].subject.name;
        let at = |index: Code| Code::atom(format!("{entries}[{index}].{}", question.subject.name));
        let before = at(position.binary("-", &Code::atom(1)));
        let code = match position.text.parse::<usize>() {
            Ok(number @ 1..) => at(Code::atom(number - 1)),
            _ if is_current => before,
            _ => position
                .binary(">", &Code::atom(0))
                .choose(&before, &Code::atom("none")),
        };
        Ok(Term::of(code, question.kind))
    }

    fn choice_label(&mut self, value: &Node, name: &str) -> Result<Term<'s>, String> {
        let (value, question) = (self.term(value)?, &self.survey.questions[self.find(name)?]);
        let code = match &value.source {
            _ if question.choices.is_empty() => value.code,
            Source::Answer(own) if own.list == question.list && value.kind != Kind::Entries => {
                value.code.filter("label")
            }
            _ => {
                let labels = question
                    .choices
                    .iter()
                    .map(|it| (it.name, words::versions(&it.label)[0]));
                table(labels, &value)
            }
        };
        Ok(Term::of(code, Kind::Text))
    }

    /// Reads a column of one of the workbook's own lists.
    fn look_up(&self, names: [&Term<'s>; 3], value: &Term<'s>) -> Result<Code, String> {
        let [list, column, key] = names.map(|it| it.as_literal().unwrap_or_default());
        let records = self.survey.lists.get(list);
        let records = records.ok_or_else(|| {
            format!(
                "it reads the file {}, which the workbook lacks",
                quoted(list)
            )
        })?;
        let [column, key] = [column, key].map(str::to_lowercase);
        Ok(table(
            records.iter().map(|it| (it.get(&key), it.get(&column))),
            value,
        ))
    }
}

fn table<'a>(rows: impl Iterator<Item = (&'a str, &'a str)>, key: &Term<'_>) -> Code {
    let pairs = rows.map(|(key, value)| format!("{}: {}", Code::quoted(key), Code::quoted(value)));
    Code::atom(format!(
        "{{{}}}[{}]",
        Vec::from_iter(pairs).join(", "),
        key.text()
    ))
}

fn is_one_option(term: &Term<'_>) -> bool {
    let is_asked =
        matches!(term.source, Source::Answer(question) if matches!(question.role, Role::Asked(_)));
    is_asked && term.kind == Kind::Text
}

/// A multiple choice, or text that lists names with spaces between them.
fn ticks_of(term: &Term<'_>) -> Code {
    match term.kind {
        Kind::Options => term.code.clone(),
        _ => term
            .text()
            .filter("default(\"\") | split | reject(\"eq\", \"\")"),
    }
}

/// The entries of a repeat, or several values, as one list.
fn list(
    terms: &[Term<'_>],
    each: impl Fn(&Term<'_>) -> Result<Code, String>,
) -> Result<Code, String> {
    match terms {
        [entries] if entries.kind == Kind::Entries => Ok(entries.code.clone()),
        _ if terms.iter().any(|it| it.kind == Kind::Entries) => {
            Err("it mixes a repeat's entries with other values".into())
        }
        _ => Ok(Code::list(
            &terms.iter().map(each).collect::<Result<Vec<_>, _>>()?,
        )),
    }
}

/// Two outcomes of one expression, as the same kind of value. ODK tells no text from a number.
fn alike(a: &Term<'_>, b: &Term<'_>) -> (Code, Code, Kind) {
    let (a, b) = (a.clone().single(), b.clone().single());
    let figure = |term: &Term<'_>| term.as_literal()?.parse::<Decimal>().ok().map(Code::atom);
    match (a.kind, b.kind) {
        (kind, _) if b.as_literal() == Some("") => (a.code, b.code, kind),
        (_, kind) if a.as_literal() == Some("") => (a.code, b.code, kind),
        (one, other) if one == other => (a.code, b.code, one),
        (Kind::Unknown, _) | (_, Kind::Unknown) => (a.code, b.code, Kind::Unknown),
        (Kind::Whole | Kind::Number, Kind::Whole | Kind::Number | Kind::Truth) => {
            (a.code, b.code, Kind::Number)
        }
        (kind, Kind::Text) if kind.is_number() && figure(&b).is_some() => {
            (a.code, figure(&b).unwrap_or(b.code), Kind::Number)
        }
        (Kind::Text, kind) if kind.is_number() && figure(&a).is_some() => {
            (figure(&a).unwrap_or(a.code), b.code, Kind::Number)
        }
        _ => {
            // `string` would turn a blank into text, which `default` does not replace.
            let text = |it: &Term<'_>| {
                if it.kind == Kind::Text || it.as_literal().is_some() {
                    it.text()
                } else {
                    it.code
                        .is("defined")
                        .choose(&it.text(), &Code::atom("none"))
                }
            };
            (text(&a), text(&b), Kind::Text)
        }
    }
}

fn formatted(date: &Term<'_>, format: &Term<'_>) -> Result<Code, String> {
    let format = format
        .as_literal()
        .ok_or("its date format is not fixed text")?;
    let has_time = ["%H", "%h", "%M", "%S", "%3"]
        .iter()
        .any(|part| format.contains(part));
    if has_time && date.kind != Kind::DateTime {
        return Err("it needs the time of day, which a form does not know".to_owned());
    }
    let format = DATE_PARTS
        .iter()
        .fold(format.to_owned(), |format, (odk, own)| {
            format.replace(odk, own)
        });
    let date = if has_time { date.clone() } else { date.date()? };
    Ok(date
        .code
        .filter(&format!("format_date({})", Code::quoted(&format))))
}
