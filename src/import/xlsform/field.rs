//! One row of the survey as one field.

use serde_json::{Value as Json, json};

use super::{
    MENTION, choices,
    survey::{RowRole, Survey, SurveyRow},
    term::OdkType,
    translate::Translator,
    xpath::{self, XPath},
};
use crate::{
    form::mistake::quoted,
    import::{
        IMAGES, SOUNDS, VIDEOS, block::Block, code::Code, condition::Predicate, pattern, words,
    },
};

/// `None` for a note that says nothing.
pub fn of(survey: &Survey<'_>, index: usize) -> Option<Block> {
    let question = &survey.questions[index];
    let (record, mut translator) = (question.record, Translator::new(survey, index));
    let mut field = Block::field(&question.origin, &question.subject.name, "computed");
    field.when = relevance(&mut translator);
    let [label, hint] = ["label", "hint"].map(|column| survey.languages.text(record, column));
    match question.role {
        RowRole::Asked(kind) => {
            field.set("type", kind);
            let wording = if label.is_null() { &hint } else { &label };
            field.ask(&template(&mut translator, wording));
            field.set_text("help", &without_mentions(&hint));
            set_default(&mut translator, &mut field);
            set_details(question, &mut field);
            set_required(&mut translator, &mut field);
        }
        RowRole::Computed => {
            field.ask(&without_mentions(&label));
            set_value(&mut translator, &mut field);
        }
        _ if label.is_null() && hint.is_null() => return None,
        // A required note cannot be passed, so it is a rule.
        _ if record.flag("required") == Some(true)
            && !field.when.is_constant()
            && question.type_name == "note" =>
        {
            let blocks = std::mem::take(&mut field.when);
            field.set("value", blocks.code().text);
            field.add_rule(
                Code::atom(&question.subject.name).negated(),
                without_mentions(&joined(&label, &hint)),
            );
        }
        _ => {
            field.set("type", "note");
            field.ask(&template(&mut translator, &joined(&label, &hint)));
            if question.type_name != "note" {
                field.omit("it cannot be answered, so it is a note");
            }
        }
    }
    if question.role != RowRole::Note && !record.get("constraint").is_empty() {
        set_constraint(&mut translator, &mut field).unwrap_or_else(|why| {
            field.omit(format!(
                "its constraint {} is left out: {why}",
                quoted(record.get("constraint"))
            ));
        });
    }
    if ["image", "audio", "video"]
        .iter()
        .any(|media| !record.get(media).is_empty())
    {
        field.omit("its picture, sound or video is left out");
    }
    for column in ["hint", "constraint_message"] {
        if field.text("type") != "note" && MENTION.is_match(record.get(column)) {
            field.omit(format!(
                "its {column} does not show the answers that it mentions"
            ));
        }
    }
    if !record.get("required_message").is_empty() {
        field.omit("its required_message is left out");
    }
    field.notes.extend(translator.notes);
    Some(field)
}

pub fn relevance(translator: &mut Translator<'_>) -> Predicate {
    let record = translator.survey.questions[translator.own].record;
    let source = record.get("relevant");
    let condition = match record.flag("relevant") {
        Some(holds) => Ok((holds || source.is_empty()).into()),
        None => xpath::parse(source).and_then(|node| translator.applies(&node)),
    };
    condition.unwrap_or_else(|why| {
        translator.note(format!(
            "its condition {} is left out, so it always applies: {why}",
            quoted(source)
        ));
        Predicate::ALWAYS
    })
}

fn template(translator: &mut Translator<'_>, text: &Json) -> Json {
    words::each(text, |text| {
        words::template(text, &MENTION, |name| match translator.find(name.trim()) {
            Ok(index) if index == translator.own => None,
            Ok(index) => {
                let term = translator.answer(index);
                Some(match term.kind {
                    OdkType::Entries => term.code.filter("join(\", \")").text,
                    _ => term.code.text,
                })
            }
            Err(why) => {
                translator.note(format!("a mention in its label is left out: {why}"));
                None
            }
        })
    })
}

fn without_mentions(text: &Json) -> Json {
    words::each(text, |text| words::literal(&MENTION.replace_all(text, "…")))
}

/// One text below the other, in each language that either has.
fn joined(first: &Json, second: &Json) -> Json {
    let pick = |text: &Json, language: &str| {
        let own = text.get(language).and_then(Json::as_str);
        own.or(words::versions(text).first().copied())
            .unwrap_or_default()
            .to_owned()
    };
    let both = |language: &str| {
        format!("{}\n{}", pick(first, language), pick(second, language))
            .trim()
            .to_owned()
    };
    match first.as_object().or(second.as_object()) {
        Some(languages) => languages.keys().map(|it| (it.clone(), both(it))).collect(),
        None => both("").into(),
    }
}

/// A form offers its default as one tap, where ODK fills it in.
fn set_default(translator: &mut Translator<'_>, field: &mut Block) {
    let question = &translator.survey.questions[translator.own];
    let mut sources = ["calculation", "default"]
        .map(|it| question.record.get(it))
        .into_iter();
    let Some(source) = sources.find(|it| !it.is_empty()) else {
        return;
    };
    let is_expression = source != question.record.get("default")
        || source.contains("${")
        || source.ends_with(')') && xpath::parse(source).is_ok();
    let default = match is_expression {
        true => xpath::parse(source)
            .and_then(|node| translator.term(&node))
            .map(|it| json!(format!("{{{{ {} }}}}", it.code))),
        false if question.kind == OdkType::Options => Ok(source.split(' ').collect()),
        false => Ok(json!(words::literal(source))),
    };
    match default {
        Ok(default) => {
            field.set("default", default);
            field.omit(format!(
                "its default {} is offered, and not filled in",
                quoted(source)
            ));
        }
        Err(why) => field.omit(format!("its default {} is left out: {why}", quoted(source))),
    }
}

fn set_details(question: &SurveyRow<'_>, field: &mut Block) {
    let record = question.record;
    if !question.choices.is_empty() {
        choices::write(question, field);
    }
    match &*question.type_name {
        "image" | "photo" => field.set("accept", IMAGES),
        "audio" => field.set("accept", SOUNDS),
        "video" => field.set("accept", VIDEOS),
        "range" => {
            let number = |name, usual| {
                record
                    .parameter(name)
                    .and_then(|it| it.parse().ok())
                    .unwrap_or(json!(usual))
            };
            let [mut min, mut max, step] =
                [number("start", 1), number("end", 10), number("step", 1)];
            if min.as_f64() > max.as_f64() {
                (min, max) = (max, min);
            }
            match (min.as_i64(), max.as_i64()) {
                (Some(min), Some(max)) if step == 1 => field.rate(min, max, [&Json::Null; 2]),
                _ => {
                    let check =
                        format!("({} - {min}) is divisibleby({step})", question.subject.name);
                    field.add_rule(check, format!("It goes in steps of {step}, from {min}."));
                    field.set("min", min);
                    field.set("max", max);
                }
            }
        }
        "rank" if record.get("type").ends_with("or_other") => {
            field.omit("a ranking has no `or_other`")
        }
        kind if ["text", "long_text"].contains(&field.text("type"))
            && question.list.is_empty()
            && !["text", "string"].contains(&kind) =>
        {
            field.omit(format!("the type {} is asked as text", quoted(kind)));
        }
        _ => {}
    }
    if field.text("type") == "file" {
        field.set("max_files", 1);
    }
    if record.flag("read_only").is_none() {
        field.omit(format!(
            "`read_only` {} is left out, so it can always be answered",
            quoted(record.get("read_only"))
        ));
    }
}

fn set_required(translator: &mut Translator<'_>, field: &mut Block) {
    let record = translator.survey.questions[translator.own].record;
    let source = record.get("required");
    let required = match record.flag("required") {
        Some(flag) => Ok(flag.into()),
        None => xpath::parse(source).and_then(|node| Ok(translator.term(&node)?.truth())),
    };
    field.require_when(&required.unwrap_or_else(|why| {
        translator.note(format!(
            "`required` {} is left out, so it is optional: {why}",
            quoted(source)
        ));
        Predicate::NEVER
    }));
}

fn set_value(translator: &mut Translator<'_>, field: &mut Block) {
    let question = &translator.survey.questions[translator.own];
    let (source, kind) = (question.record.get("calculation"), &*question.type_name);
    match translator.calculation() {
        Ok(term) => field.set("value", term.code.text),
        Err(why) => {
            field.set("value", "none");
            return field.omit(format!(
                "its calculation {} is left out, so it has no value: {why}",
                quoted(source)
            ));
        }
    }
    if kind == "hidden" && source.is_empty() {
        field.omit("nothing can fill in a hidden field, so it has only its default");
    } else if kind != "calculate" && question.record.flag("read_only") != Some(true) {
        field.omit("it has a calculation, so it is worked out and not asked");
    }
}

fn set_constraint(translator: &mut Translator<'_>, field: &mut Block) -> Result<(), String> {
    let (survey, own) = (translator.survey, translator.own);
    let record = survey.questions[own].record;
    let message = without_mentions(&survey.languages.text(record, "constraint_message"));
    let mut parts = xpath::parse(record.get("constraint"))?.conjuncts();
    // A limit has Intake's own message, so it suits a constraint that has none.
    parts.retain(|part| !message.is_null() || !set_limit(part, field));
    translator.read.clear();
    translator.losses.clear();
    let condition = translator.term(&XPath::Call("and".into(), parts))?.truth();
    if condition == Predicate::ALWAYS {
        return Ok(());
    }
    let may_be_blank = |index: &usize| {
        let other = &survey.questions[*index];
        let is_certain =
            other.record.flag("required") == Some(true) && other.record.get("relevant").is_empty();
        *index != own && other.role != RowRole::Clock && !is_certain
    };
    let mut check = condition.code();
    if !translator.losses.is_empty() {
        field.omit("its constraint needs a calculation that is left out");
        let lost = translator
            .losses
            .iter()
            .map(|it| !survey.questions[*it].subject.answered());
        check = Predicate::any(lost.chain([condition])).code();
    } else if translator.read.iter().any(may_be_blank) {
        // In ODK a comparison with a blank fails, where a rule would pass.
        check = check.filter("default(false)");
    }
    match message.is_null() {
        true => field.add_rule(check, "That answer is not allowed here."),
        false => field.add_rule(check, message),
    }
    Ok(())
}

/// Sets `min`, `max` or `pattern`, if that says all that this part of a constraint does.
fn set_limit(part: &XPath, field: &mut Block) -> bool {
    let XPath::Call(operator, operands) = part else {
        return false;
    };
    let side = if operator.starts_with('>') {
        "min"
    } else {
        "max"
    };
    let (key, value) = match (field.text("type"), &**operator, &operands[..]) {
        ("integer" | "number", ">=" | "<=", [XPath::Own, XPath::Number(number)]) => {
            (side, number.to_string().parse().ok())
        }
        ("date", ">=" | "<=", [XPath::Own, XPath::Call(name, _)]) if name == "today" => {
            (side, Some(json!("today")))
        }
        ("text" | "long_text", "regex", [XPath::Own, XPath::Text(it)]) => {
            ("pattern", Some(json!(pattern::portable(it))))
        }
        _ => return false,
    };
    let value: Option<Json> = value.filter(|_| !field.keys.contains_key(key));
    field.set(key, value.clone());
    value.is_some()
}
