//! Verdicts added up by field type and by kind of message.

use std::{collections::BTreeMap, fmt};

use super::{Case, Trial, Verdict};

#[derive(Debug, Default)]
pub struct Table {
    by_type: BTreeMap<String, Counts>,
    by_kind: BTreeMap<String, Counts>,
    total: Counts,
    unscored: usize,
    /// A line for each case that stored something wrong.
    wrong: Vec<String>,
    calls: u64,
    prompt_tokens: u64,
    completion_tokens: u64,
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    right: u32,
    offered: u32,
    asked_back: u32,
    stored_wrong: u32,
}

impl Counts {
    fn add(&mut self, verdict: Verdict) {
        *match verdict {
            Verdict::Right => &mut self.right,
            Verdict::Offered => &mut self.offered,
            Verdict::AskedBack => &mut self.asked_back,
            Verdict::StoredWrong => &mut self.stored_wrong,
        } += 1;
    }

    fn write(self, f: &mut fmt::Formatter<'_>, name: &str) -> fmt::Result {
        let counts = [self.right, self.offered, self.asked_back, self.stored_wrong];
        let cases: u32 = counts.iter().sum();
        write!(f, "{name:<22}{cases:>6}")?;
        for count in counts {
            let share = 100.0 * f64::from(count) / f64::from(cases.max(1));
            write!(f, "{count:>7} {share:>5.1}%")?;
        }
        writeln!(f)
    }
}

impl Table {
    /// A case counts under the type of the field being asked or, failing that, first expected.
    pub fn add(&mut self, case: &Case, trial: &Trial) {
        self.calls += trial.model_calls;
        self.prompt_tokens = self.prompt_tokens.saturating_add(trial.prompt_tokens);
        self.completion_tokens = self
            .completion_tokens
            .saturating_add(trial.completion_tokens);
        let Some(verdict) = Verdict::of(case, trial) else {
            self.unscored += 1;
            return;
        };
        let expected = case.expect.iter().flatten().map(|(slot, _)| slot);
        let slot = case.asking.iter().chain(expected).next();
        let field = slot.and_then(|slot| case.form.field(&slot.field));
        let name = field.map_or("(no field)", |(_, field)| field.kind.name());
        self.by_type
            .entry(name.to_owned())
            .or_default()
            .add(verdict);
        if let Some(kind) = &case.kind {
            self.by_kind.entry(kind.clone()).or_default().add(verdict);
        }
        self.total.add(verdict);
        if verdict == Verdict::StoredWrong {
            self.wrong.push(format!(
                "{}: {:?} stored {}",
                case.id,
                case.says,
                trial.changes()
            ));
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, rows) in [("type", &self.by_type), ("kind", &self.by_kind)] {
            if rows.is_empty() {
                continue;
            }
            let [cases, right, offered, asked, wrong] =
                ["cases", "right", "offered", "asked", "wrong"];
            writeln!(
                f,
                "{heading:<22}{cases:>6}{right:>14}{offered:>14}{asked:>14}{wrong:>14}"
            )?;
            rows.iter().try_for_each(|(name, row)| row.write(f, name))?;
            self.total.write(f, "all")?;
            writeln!(f)?;
        }
        if !self.wrong.is_empty() {
            writeln!(f, "Stored wrong:\n  {}\n", self.wrong.join("\n  "))?;
        }
        if self.unscored > 0 {
            let count = self.unscored;
            writeln!(
                f,
                "Not scored, having no `expect`: {count}. --json shows what they stored."
            )?;
        }
        writeln!(
            f,
            "Model calls: {}, with {} prompt and {} completion tokens.",
            self.calls, self.prompt_tokens, self.completion_tokens
        )
    }
}
