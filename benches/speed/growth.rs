//! The CPU time of a whole interview in `intake chat`, as its form grows tenfold.

use std::time::Duration;

use crate::{ROUNDS, compare, seed, support::home::Home};

/// A form of a given size, and the lines that answer it.
type Script = fn(usize) -> (String, Vec<String>);

const LONG_ANSWER: &str = "We moved the stock to the second floor and counted it again. ";

pub async fn at_ten_times_the_size() {
    let scripts: [(&str, usize, Script); _] = [
        ("fields", 50, fields),
        ("private fields", 50, private_fields),
        ("long answers", 20, long_answers),
        ("repeats", 10, repeats),
    ];
    for (what, size, script) in scripts {
        let (mut small, mut large) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            // CPU time is counted in hundredths of a second, so the small one runs ten times.
            small.push(cpu_time(script(size), 10).await);
            large.push(cpu_time(script(10 * size), 1).await);
        }
        let name = format!("An interview of {} {what}", 10 * size);
        compare(&name, large, &format!("one of {size}"), small);
    }
}

fn fields(count: usize) -> (String, Vec<String>) {
    (seed::form(count), seed::answers(0..count))
}

fn private_fields(count: usize) -> (String, Vec<String>) {
    let (form, lines) = fields(count);
    (form.replace(", type: ", ", private: true, type: "), lines)
}

fn long_answers(count: usize) -> (String, Vec<String>) {
    let field = |index| format!("{{name: f{index}, type: long_text}}");
    let fields = Vec::from_iter((0..count).map(field)).join(", ");
    let form = format!("title: Bench\ngroups: [{{name: all, fields: [{fields}]}}]");
    (form, vec![LONG_ANSWER.repeat(30); count])
}

fn repeats(count: usize) -> (String, Vec<String>) {
    let repeat = format!("    repeat: {{min: {count}, max: {count}}}\n    fields:");
    let lines = seed::answers(0..6).into_iter().cycle().take(6 * count);
    (
        seed::form(6).replace("    fields:", &repeat),
        lines.collect(),
    )
}

/// The mean of several runs, each of which makes its database too.
async fn cpu_time((form, lines): (String, Vec<String>), runs: u32) -> Duration {
    let before = cpu_time_of_children();
    for _ in 0..runs {
        let home = Home::new();
        home.form(seed::FORM, &form);
        home.write("input", lines.join("\n") + "\nsubmit\n");
        let mut chat = home.command(&["chat", seed::FORM]);
        chat.stdin(std::fs::File::open(home.path("input")).unwrap());
        let output = chat.output().await.unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(said.contains("reference"), "not submitted: {output:?}");
    }
    (cpu_time_of_children() - before) / runs
}

/// User and system time of the processes that have ended, from Linux's /proc.
fn cpu_time_of_children() -> Duration {
    let status = std::fs::read_to_string("/proc/self/stat").unwrap();
    let numbers = status.rsplit(')').next().unwrap().split_whitespace();
    let ticks = numbers
        .skip(13)
        .take(2)
        .map(|it| it.parse::<u64>().unwrap());
    Duration::from_millis(10 * ticks.sum::<u64>())
}
