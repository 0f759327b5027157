//! `cargo bench` runs every part, and `cargo bench -- turn verify` runs the parts named.
//!
//! `INTAKE_TEST_BINARY` names another build of this version, or for `interview` any version.
//! `INTAKE_BENCH_STORED` sets how many interviews are stored, in place of 100,000.

mod binary;
mod growth;
mod loopback;
mod seed;
#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../tests/it/support/mod.rs"]
mod support;
mod turns;
mod web;

use std::{env, time::Duration};

use futures_util::{FutureExt, future::LocalBoxFuture};

const ROUNDS: usize = 7;

#[tokio::main]
async fn main() {
    let parts: [(&str, LocalBoxFuture<()>); _] = [
        ("turn", turns::against_a_bare_commit().boxed_local()),
        ("drafts", turns::as_drafts_grow().boxed_local()),
        ("messages", turns::as_a_conversation_grows().boxed_local()),
        ("fields", turns::as_a_form_grows().boxed_local()),
        ("interview", growth::at_ten_times_the_size().boxed_local()),
        ("start", binary::start_up().boxed_local()),
        ("memory", binary::memory_under_load().boxed_local()),
        ("model", binary::waiting_on_a_slow_model().boxed_local()),
        ("web", web::many_at_once().boxed_local()),
        ("web-turn", web::against_a_chat_turn().boxed_local()),
        ("invite", binary::invite().boxed_local()),
        ("export", binary::export().boxed_local()),
        ("verify", binary::verify().boxed_local()),
    ];
    let names = parts.each_ref().map(|(name, _)| *name);
    let wanted = Vec::from_iter(env::args().skip(1).filter(|it| !it.starts_with('-')));
    let is_known = |it: &String| names.contains(&it.as_str());
    assert!(wanted.iter().all(is_known), "the parts are {names:?}");
    for (name, part) in parts {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            part.await;
        }
    }
}

fn stored() -> usize {
    env::var("INTAKE_BENCH_STORED").map_or(100_000, |count| count.parse().unwrap())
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
