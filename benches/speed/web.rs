//! The real binary's web page, asked as its script asks it. CPU time is read from Linux's /proc.

use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::{
    ROUNDS,
    binary::peak_memory,
    compare,
    seed::{self, FIELDS},
    support::{
        bot::Bot,
        discord::DiscordSim,
        tab::{Tab, client},
    },
};

const AT_ONCE: usize = 1000;
const PEOPLE: usize = 50;

/// Every browser is on one address here, so the limits for each client are lifted.
async fn serving() -> (Bot<DiscordSim>, String) {
    let mut bot = Bot::prepare().await;
    let form = format!(
        "access: public\n{}",
        seed::form(FIELDS).replace("access: open", "")
    );
    bot.home.form(seed::FORM, &form);
    bot.home.set("INTAKE_WEB_STARTS_PER_HOUR", "0");
    bot.home.set("INTAKE_MESSAGES_PER_MINUTE", "0");
    let web = bot.start_with_web().await;
    (bot, format!("{web}/f/{}", seed::FORM))
}

/// Each has a connection of its own, which stays open.
async fn visitors(cover: &str, count: usize) -> Vec<Tab> {
    let browser = client(&[]);
    let mut tabs = join_all((0..count).map(|_| Tab::open_with(browser.clone(), cover))).await;
    join_all(tabs.iter_mut().map(|tab| tab.presses("Start"))).await;
    tabs
}

async fn say(tab: &mut Tab, text: &str, reply: &str) {
    let fields = tab.typing(text);
    let link = tab.url.split('?').next().unwrap();
    tab.url = format!("{link}?after={}", fields[0].1);
    tab.load(tab.post(&fields)).await.unwrap().is(200);
    assert!(tab.html.contains(reply), "{}", tab.text());
}

/// What the process's threads have used so far.
fn cpu_time(pid: u32) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap();
    let used = threads.flatten().filter_map(|thread| {
        let figures = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse::<u64>().ok()
    });
    Duration::from_nanos(used.sum())
}

pub async fn many_at_once() {
    let (bot, cover) = serving().await;
    let start = Instant::now();
    let mut tabs = visitors(&cover, AT_ONCE).await;
    for answer in seed::answers(0..FIELDS) {
        join_all(tabs.iter_mut().map(|tab| say(tab, &answer, "line tick"))).await;
    }
    join_all(tabs.iter_mut().map(|tab| say(tab, "submit", "reference"))).await;
    let (time, peak) = (start.elapsed(), peak_memory(bot.pid()).unwrap());
    let exported = bot.home.run(&["export", seed::FORM]).await.succeeded();
    let records: Vec<serde_json::Value> = serde_json::from_str(&exported).unwrap();
    let lost = AT_ONCE - records.len();
    println!("{AT_ONCE} web interviews at once: {time:.1?}, {lost} lost, {peak:.1} MB at most");
}

/// One turn at a time, so that no two share a commit.
pub async fn against_a_chat_turn() {
    let (bot, cover) = serving().await;
    let (answers, turns) = (seed::answers(0..FIELDS), (PEOPLE * FIELDS) as u32);
    let (mut web, mut chat) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        let member = |number| bot.member(&format!("Person {round}.{number}"));
        let members = Vec::from_iter((0..PEOPLE).map(member));
        join_all(members.iter().map(|user| bot.says(user, "hi", "(1 of"))).await;
        let mut tabs = visitors(&cover, PEOPLE).await;

        let before = cpu_time(bot.pid());
        for answer in &answers {
            for tab in &mut tabs {
                say(tab, answer, "line tick").await;
            }
        }
        let between = cpu_time(bot.pid());
        for answer in &answers {
            for user in &members {
                bot.says(user, answer, "✓").await;
            }
        }
        web.push((between - before) / turns);
        chat.push((cpu_time(bot.pid()) - between) / turns);
    }
    compare("A web turn's CPU time", web, "a Discord turn's", chat);
}
