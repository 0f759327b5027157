//! ODK's functions in the form language.

use rust_decimal::Decimal;

use super::{
    survey::RowRole,
    term::{OdkTerm, OdkType, TermSource},
    translate::Translator,
    xpath::XPath,
};
use crate::{
    form::mistake::quoted,
    import::{code::Code, condition::Predicate, pattern, words},
};

/// ODK's parts of a date, as `format_date` spells them.
const DATE_PARTS: [(&str, &str); 3] = [("%n", "%-m"), ("%e", "%-d"), ("%h", "%-H")];

impl<'s> Translator<'s> {
    pub fn call(&mut self, name: &str, arguments: &[XPath]) -> Result<OdkTerm<'s>, String> {
        match (name, arguments) {
            ("position", [XPath::Parent] | []) if self.choice.is_none() => {
                return Ok(match self.inside {
                    Some(_) => OdkTerm::of(Code::atom("loop.index"), OdkType::Whole),
                    None => OdkTerm::figure(Decimal::ONE),
                });
            }
            ("indexed-repeat", [XPath::Answer(name), _, position]) => {
                return self.entry(name, position);
            }
            ("jr:choice-name", [value, XPath::Text(name)]) => {
                let name = name.trim().trim_start_matches("${").trim_end_matches('}');
                return self.choice_label(value, name);
            }
            ("jr:choice-name", [value, XPath::Answer(name)]) => {
                return self.choice_label(value, name);
            }
            _ => {}
        }
        let terms: Vec<OdkTerm<'s>> = arguments
            .iter()
            .map(|it| self.term(it))
            .collect::<Result<_, _>>()?;
        match self.decide(name, &terms)? {
            Some(term) => Ok(term),
            None => self.work_out(name, &terms),
        }
    }

    /// The operators, and the functions that give true or false.
    fn decide(&mut self, name: &str, terms: &[OdkTerm<'s>]) -> Result<Option<OdkTerm<'s>>, String> {
        Ok(Some(OdkTerm::test(match (name, terms) {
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
                a.text().matches(&pattern::portable(written)).into()
            }
            _ => return Ok(None),
        })))
    }

    fn work_out(&mut self, name: &str, terms: &[OdkTerm<'s>]) -> Result<OdkTerm<'s>, String> {
        let (text, whole, number) = (OdkType::Text, OdkType::Whole, OdkType::Number);
        let (code, kind) = match (name, terms) {
            ("if", [test, yes, no]) => {
                let (yes, no, kind) = alike(yes, no);
                match test.truth() {
                    test if test == Predicate::ALWAYS => (yes, kind),
                    test if test == Predicate::NEVER => (no, kind),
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
                (Code::atom("today"), OdkType::Date)
            }
            ("date", [value]) => return value.date(),
            // A date stands for its count of days wherever a number is needed.
            ("int", [value]) if value.kind == OdkType::DateTime => return value.date(),
            ("int" | "number" | "date-time" | "decimal-date-time", [value])
                if value.kind.is_date() =>
            {
                return Ok(value.clone());
            }
            ("date-time" | "decimal-date-time", [value]) => return value.date(),
            ("decimal-time", [time]) => {
                let hours = time.code.part(".hour").binary("*", &Code::atom(60));
                let minutes = hours.binary("+", &time.code.part(".minute"));
                (minutes.binary("/", &Code::atom(24 * 60)), number)
            }
            ("format-date" | "format-date-time", [date, format]) => {
                (formatted(date, format)?, text)
            }
            ("number", [value]) if value.kind == whole => (value.number()?, whole),
            ("number", [value]) => (value.number()?, number),
            ("int" | "round" | "floor", [value]) => (value.number()?.filter(name), whole),
            ("ceiling", [value]) => (value.number()?.filter("ceil"), whole),
            ("round", [value, places]) if places.as_literal() == Some("0") => {
                (value.number()?.filter(name), whole)
            }
            ("round", [value, places]) => {
                let (value, places) = (value.number()?, places.number()?);
                (value.filter(&format!("round({places})")), number)
            }
            ("abs" | "sqrt", [value]) => (value.number()?.filter(name), number),
            ("pow", [base, power]) if power.as_literal() == Some("0.5") => {
                (base.number()?.filter("sqrt"), number)
            }
            ("pow", [base, power]) => (base.number()?.binary("**", &power.number()?), number),
            ("pi", []) => (Code::atom(std::f64::consts::PI), number),
            ("sum" | "min" | "max", [_, ..]) => aggregate(name, terms)?,
            ("count", [entries])
                if entries.kind == OdkType::Entries
                    && matches!(entries.source, TermSource::Other) =>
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
            ("string-length", []) => (self.answer(self.own).text().filter("length"), whole),
            ("string-length", [value]) => (value.text().filter("length"), whole),
            ("pulldata", [list, column, key, value]) => {
                (self.look_up([list, column, key], value)?, text)
            }
            _ => (text_function(name, terms)?, text),
        };
        Ok(OdkTerm::of(code, kind))
    }

    fn selected(&mut self, list: &OdkTerm<'s>, option: &OdkTerm<'s>) -> Result<Predicate, String> {
        Ok(match (&list.source, option.as_literal()) {
            (TermSource::Literal(names), _) => {
                let tests = names
                    .split_whitespace()
                    .map(|name| self.compare(option, "=", &OdkTerm::literal(name)));
                Predicate::any(tests.collect::<Result<Vec<_>, _>>()?)
            }
            (TermSource::Answer(question), Some(name))
                if !question.choices.is_empty() && list.kind != OdkType::Entries =>
            {
                self.picked(question, "==", &OdkTerm::literal(name.trim()))
            }
            _ if is_one_option(list) || list.kind.is_number() => self.compare(list, "=", option)?,
            _ => {
                let [yes, no] =
                    ["in", "not in"].map(|test| option.text().binary(test, &ticks_of(list)));
                Predicate::test(yes, no, None)
            }
        })
    }

    /// `indexed-repeat`, which counts from 1 and gives nothing below that.
    fn entry(&mut self, name: &str, position: &XPath) -> Result<OdkTerm<'s>, String> {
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
        Ok(OdkTerm::of(code, question.kind))
    }

    fn choice_label(&mut self, value: &XPath, name: &str) -> Result<OdkTerm<'s>, String> {
        let (value, question) = (self.term(value)?, &self.survey.questions[self.find(name)?]);
        let code = match &value.source {
            _ if question.choices.is_empty() => value.code,
            TermSource::Answer(own)
                if own.list == question.list && value.kind != OdkType::Entries =>
            {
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
        Ok(OdkTerm::of(code, OdkType::Text))
    }

    /// Reads a column of one of the workbook's own lists.
    fn look_up(&self, names: [&OdkTerm<'s>; 3], value: &OdkTerm<'s>) -> Result<Code, String> {
        let [list, column, key] = names.map(|it| it.as_literal().unwrap_or_default());
        let Some(records) = self.survey.lists.get(list) else {
            let file = quoted(list);
            return Err(format!(
                "it reads the file {file}, which the workbook lacks"
            ));
        };
        let [column, key] = [column, key].map(str::to_lowercase);
        let rows = records.iter().map(|it| (it.get(&key), it.get(&column)));
        Ok(table(rows, value))
    }
}

/// `sum`, `min` or `max`.
fn aggregate(name: &str, terms: &[OdkTerm<'_>]) -> Result<(Code, OdkType), String> {
    let kind = match &terms[0].source {
        TermSource::Answer(question) if question.kind == OdkType::Date => OdkType::Date,
        TermSource::Answer(question) if question.kind == OdkType::Whole && terms.len() == 1 => {
            OdkType::Whole
        }
        _ => OdkType::Number,
    };
    let each = |it: &OdkTerm<'_>| match kind {
        OdkType::Date => Ok(it.code.clone()),
        _ => it.number(),
    };
    Ok((list(terms, each)?.filter(name), kind))
}

/// The functions that make text out of text.
fn text_function(name: &str, terms: &[OdkTerm<'_>]) -> Result<Code, String> {
    Ok(match (name, terms) {
        ("string", [value]) => value.text(),
        ("normalize-space", [value]) => {
            ticks_of(&OdkTerm::of(value.text(), OdkType::Text)).filter("join(\" \")")
        }
        ("upper-case" | "lower-case", [value]) => value.text().filter(&name[..5]),
        ("substring-before", [value, mark]) => {
            let (value, mark) = (value.text(), mark.text());
            let before = value.filter(&format!("split({mark}) | first"));
            let has_mark = mark.binary("in", &value);
            has_mark.choose(&before, &Code::atom("none"))
        }
        ("substring-after", [value, mark]) => {
            let mark = mark.text();
            let pieces = value.text().filter(&format!("split({mark})"));
            pieces.part("[1:]").filter(&format!("join({mark})"))
        }
        ("substr", [value, from, to @ ..]) => {
            let to = to
                .first()
                .map(OdkTerm::number)
                .transpose()?
                .map(|it| it.text);
            let range = format!("[{}:{}]", from.number()?, to.unwrap_or_default());
            value.text().part(&range)
        }
        ("concat", [only]) if only.kind != OdkType::Entries => only.text(),
        ("concat", [_, ..]) => {
            let piece = |it: &OdkTerm<'_>| match it.kind {
                OdkType::Entries => it.code.filter("join(\"\")"),
                OdkType::Whole | OdkType::Number | OdkType::Unknown => it.code.clone(),
                _ => it.text(),
            };
            Code::chain("~", &Vec::from_iter(terms.iter().map(piece)))
        }
        ("join", [separator, parts @ ..]) => {
            list(parts, |it| Ok(it.text()))?.filter(&format!("join({})", separator.text()))
        }
        _ => {
            let call = quoted(&format!("{name}()"));
            return Err(format!("the form language has nothing like {call}"));
        }
    })
}

fn table<'a>(rows: impl Iterator<Item = (&'a str, &'a str)>, key: &OdkTerm<'_>) -> Code {
    let pairs = rows.map(|(key, value)| format!("{}: {}", Code::quoted(key), Code::quoted(value)));
    let pairs = Vec::from_iter(pairs).join(", ");
    Code::atom(format!("{{{pairs}}}[{}]", key.text()))
}

fn is_one_option(term: &OdkTerm<'_>) -> bool {
    let is_asked = matches!(term.source, TermSource::Answer(question) if matches!(question.role, RowRole::Asked(_)));
    is_asked && term.kind == OdkType::Text
}

/// A multiple choice, or text that lists names with spaces between them.
fn ticks_of(term: &OdkTerm<'_>) -> Code {
    match term.kind {
        OdkType::Options => term.code.clone(),
        _ => term
            .text()
            .filter("default(\"\") | split | reject(\"eq\", \"\")"),
    }
}

/// The entries of a repeat, or several values, as one list.
fn list(
    terms: &[OdkTerm<'_>],
    each: impl Fn(&OdkTerm<'_>) -> Result<Code, String>,
) -> Result<Code, String> {
    match terms {
        [entries] if entries.kind == OdkType::Entries => Ok(entries.code.clone()),
        _ if terms.iter().any(|it| it.kind == OdkType::Entries) => {
            Err("it mixes a repeat's entries with other values".into())
        }
        _ => Ok(Code::list(
            &terms.iter().map(each).collect::<Result<Vec<_>, _>>()?,
        )),
    }
}

/// Two outcomes of one expression, as the same kind of value. ODK tells no text from a number.
fn alike(a: &OdkTerm<'_>, b: &OdkTerm<'_>) -> (Code, Code, OdkType) {
    let (a, b) = (a.clone().single(), b.clone().single());
    let figure = |term: &OdkTerm<'_>| term.as_literal()?.parse::<Decimal>().ok().map(Code::atom);
    match (a.kind, b.kind) {
        (kind, _) if b.as_literal() == Some("") => (a.code, b.code, kind),
        (_, kind) if a.as_literal() == Some("") => (a.code, b.code, kind),
        (one, other) if one == other => (a.code, b.code, one),
        (OdkType::Unknown, _) | (_, OdkType::Unknown) => (a.code, b.code, OdkType::Unknown),
        (OdkType::Whole | OdkType::Number, OdkType::Whole | OdkType::Number | OdkType::Truth) => {
            (a.code, b.code, OdkType::Number)
        }
        (kind, OdkType::Text) if kind.is_number() && figure(&b).is_some() => {
            (a.code, figure(&b).unwrap_or(b.code), OdkType::Number)
        }
        (OdkType::Text, kind) if kind.is_number() && figure(&a).is_some() => {
            (figure(&a).unwrap_or(a.code), b.code, OdkType::Number)
        }
        _ => {
            // `string` would turn a blank into text, which `default` does not replace.
            let text = |it: &OdkTerm<'_>| {
                if it.kind == OdkType::Text || it.as_literal().is_some() {
                    it.text()
                } else {
                    it.code
                        .is("defined")
                        .choose(&it.text(), &Code::atom("none"))
                }
            };
            (text(&a), text(&b), OdkType::Text)
        }
    }
}

fn formatted(date: &OdkTerm<'_>, format: &OdkTerm<'_>) -> Result<Code, String> {
    let format = format
        .as_literal()
        .ok_or("its date format is not fixed text")?;
    let has_time = ["%H", "%h", "%M", "%S", "%3"]
        .iter()
        .any(|part| format.contains(part));
    if has_time && date.kind != OdkType::DateTime {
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
