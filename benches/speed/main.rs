//! `cargo bench` runs every part; `cargo bench -- turn` runs those whose name has that word.

mod binary;
mod loopback;
mod seed;
#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../tests/it/support/mod.rs"]
mod support;
mod turns;

use std::time::Duration;

const ROUNDS: usize = 7;

#[tokio::main]
async fn main() {
    let filter = std::env::args().skip(1).find(|it| !it.starts_with('-'));
    let wanted = |name: &str| filter.as_ref().is_none_or(|it| name.contains(it.as_str()));
    if wanted("turn") {
        turns::against_a_bare_commit().await;
    }
    if wanted("drafts") {
        turns::as_drafts_grow().await;
    }
    if wanted("messages") {
        turns::as_a_conversation_grows().await;
    }
    if wanted("fields") {
        turns::as_a_form_grows().await;
    }
    if wanted("start") {
        binary::start_up().await;
    }
    if wanted("memory") {
        binary::memory_under_load().await;
    }
    if wanted("model") {
        binary::waiting_on_a_slow_model().await;
    }
    if wanted("export") {
        binary::export().await;
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// Prints the median of each, and their ratio.
fn compare(name: &str, times: Vec<Duration>, base_name: &str, base: Vec<Duration>) {
    let (time, base) = (median(times), median(base));
    let ratio = time.as_secs_f64() / base.as_secs_f64();
    println!("{name}: {time:.2?}, which is {ratio:.2} times {base_name} ({base:.2?})");
}
