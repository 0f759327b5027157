//! On generated Typeforms, the imported form asks what following the jumps does.

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{
    typeform::{always, field, jump, test},
    *,
};

const KINDS: [&str; 7] = [
    "yes_no",
    "multiple_choice",
    "several",
    "number",
    "opinion_scale",
    "short_text",
    "statement",
];
const OPTIONS: [&str; 5] = ["A", "B", "C", "D", "E"];

fn condition(kinds: &[&str], depth: u8, random: &mut StdRng) -> Json {
    if depth > 0 && random.random_bool(0.3) {
        let parts = [(); 2].map(|()| condition(kinds, depth - 1, random));
        return json!({"op": (["and", "or"].choose(random)), "vars": parts});
    }
    let index = if random.random_bool(0.6) {
        kinds.len() - 1
    } else {
        random.random_range(0..kinds.len())
    };
    let (name, option) = (format!("q{index}"), OPTIONS.choose(random).unwrap());
    let (operators, kind, value): (&[&str], _, Json) = match kinds[index] {
        "statement" => return always(),
        "yes_no" => (
            &["is", "is_not"],
            "constant",
            random.random_bool(0.5).into(),
        ),
        "multiple_choice" | "several" => (
            &["is", "is_not"],
            "choice",
            format!("{name}-{option}").into(),
        ),
        "short_text" => (
            &["equal", "not_equal", "begins_with", "not_contains"],
            "constant",
            json!(option),
        ),
        _ => (
            &[
                "equal",
                "not_equal",
                "lower_than",
                "greater_equal_than",
                "greater_than",
            ],
            "constant",
            random.random_range(0..5).into(),
        ),
    };
    test(&name, operators.choose(random).unwrap(), kind, value)
}

fn answer(kind: &str, random: &mut StdRng) -> Json {
    match kind {
        "yes_no" => random.random_bool(0.5).into(),
        "multiple_choice" => json!(OPTIONS.choose(random)),
        "several" => {
            let first = random.random_range(0..OPTIONS.len());
            let ticked = (0..OPTIONS.len()).filter(|it| *it == first || random.random_bool(0.3));
            ticked.map(|it| OPTIONS[it]).collect()
        }
        "short_text" => json!(["A", "B", "AB", "CE"].choose(random)),
        _ => random.random_range(0..5).into(),
    }
}

fn holds(condition: &Json, answers: &Json) -> bool {
    let (operands, value) = (items(&condition["vars"]), &condition["vars"][1]["value"]);
    let answer = &answers[string(&condition["vars"][0]["value"])];
    let option = json!(string(value).rsplit('-').next());
    let is = answer == value || *answer == option || items(answer).contains(&option);
    let order = answer.as_i64().zip(value.as_i64()).map(|(a, b)| a.cmp(&b));
    match string(&condition["op"]) {
        "always" => true,
        "and" => operands.iter().all(|it| holds(it, answers)),
        "or" => operands.iter().any(|it| holds(it, answers)),
        "is" | "equal" => is,
        "is_not" | "not_equal" => !is,
        "begins_with" => string(answer).starts_with(string(value)),
        "not_contains" => !string(answer).contains(string(value)),
        "lower_than" => order.is_some_and(|it| it.is_lt()),
        "greater_than" => order.is_some_and(|it| it.is_gt()),
        _ => order.is_some_and(|it| it.is_ge()),
    }
}

/// The questions that a person meets, by Typeform's own rules.
fn follow(form: &Json, given: &Json) -> Vec<String> {
    let (mut asked, mut answers, mut next) = (Vec::new(), json!({}), 0);
    while let Some(field) = form["fields"].get(next) {
        let name = string(&field["ref"]);
        if field["type"] != "statement" {
            asked.push(name.to_owned());
            answers[name] = given[name].clone();
        }
        let taken = items(&form["logic"][next]["actions"])
            .iter()
            .find(|it| holds(&it["condition"], &answers));
        next = taken.map_or(next + 1, |it| {
            string(&it["details"]["to"]["value"])[1..]
                .parse()
                .unwrap_or(usize::MAX)
        });
    }
    asked
}

#[test]
fn an_imported_typeform_asks_what_its_jumps_do() {
    for seed in 0..60 {
        let random = &mut StdRng::seed_from_u64(seed);
        let count = random.random_range(3..14);
        let kinds = Vec::from_iter(
            (0..count).map(|it| KINDS[random.random_range(0..if it == 0 { 6 } else { 7 })]),
        );
        let required = Vec::from_iter((0..count).map(|_| random.random_bool(0.6)));
        let logic = Vec::from_iter((0..count).map(|from| {
            let actions = (0..random.random_range(0..3)).map(|_| {
                let to = from + random.random_range(1..5);
                let to = if to < count {
                    format!("q{to}")
                } else {
                    "end".to_owned()
                };
                jump(condition(&kinds[..=from], 2, random), &to)
            });
            json!({"ref": format!("q{from}"), "actions": Vec::from_iter(actions)})
        }));
        let fields = (0..count).map(|it| field(&format!("q{it}"), kinds[it], required[it]));
        let form = json!({"fields": Vec::from_iter(fields), "logic": logic});
        let outcome = Outcome::of_json(form.clone());
        for _ in 0..25 {
            let mut given = json!({});
            for index in 0..count {
                if required[index] || random.random_bool(0.7) {
                    given[format!("q{index}")] = answer(kinds[index], random);
                }
            }
            let (expected, yaml) = (follow(&form, &given), &outcome.yaml);
            assert_eq!(
                outcome.asked(given.clone()),
                expected,
                "seed {seed}: {given}\n{yaml}{:#?}",
                outcome.omissions
            );
        }
    }
}
