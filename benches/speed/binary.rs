//! The real binary, against the loopback Discord and model. Memory is read from Linux's /proc.

use std::{
    process::Stdio,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use tokio::io::{AsyncBufReadExt, BufReader};

use crate::{
    ROUNDS, median,
    seed::{self, FIELDS},
    stored,
    support::{
        bot::Bot,
        discord::DiscordSim,
        home::Home,
        model_server::{ModelServer, Reply},
        slack::SlackSim,
        venue::User,
    },
};

const PEOPLE: usize = 200;

/// The most that the process has had resident, in MB.
pub fn peak_memory(pid: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

pub async fn start_up() {
    let (mut times, mut chat_memory) = (Vec::new(), 0.0_f64);
    for _ in 0..3 * ROUNDS {
        let home = Home::new();
        let mut command = home.command(&[]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let start = Instant::now();
        let mut chat = command.spawn().unwrap();
        let mut lines = BufReader::new(chat.stdout.take().unwrap()).lines();
        while !lines.next_line().await.unwrap().unwrap().contains("(1 of") {}
        times.push(start.elapsed());
        chat_memory = chat_memory.max(peak_memory(chat.id().unwrap()).unwrap());
    }
    println!(
        "First question, making the database too: {:.1?}, in {chat_memory:.1} MB",
        median(times)
    );

    let bot = Bot::<DiscordSim>::serving(&[]).await;
    tokio::time::sleep(Duration::from_secs(5)).await;
    println!(
        "Serving and idle: {:.1} MB",
        peak_memory(bot.pid()).unwrap()
    );
}

async fn crowd(bot: &Bot<DiscordSim>, round: usize) -> Vec<User> {
    let member = |number| bot.member(&format!("Person {round}.{number}"));
    let people: Vec<User> = (0..PEOPLE).map(member).collect();
    join_all(people.iter().map(|user| bot.says(user, "hi", "(1 of"))).await;
    people
}

pub async fn memory_under_load() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    seed::stored(&bot.home.path(""), stored(), &seed::answers(0..2)).await;
    bot.start().await;
    let people = crowd(&bot, 0).await;
    for answer in seed::answers(0..FIELDS) {
        join_all(people.iter().map(|user| bot.says(user, &answer, "✓"))).await;
    }
    let submit = |user| bot.says(user, "submit", "reference");
    join_all(people.iter().map(submit)).await;
    let (peak, stored) = (peak_memory(bot.pid()).unwrap(), stored());
    println!("Serving {PEOPLE} people with {stored} drafts stored: {peak:.1} MB at most");
}

pub async fn waiting_on_a_slow_model() {
    let model = ModelServer::start().await;
    let name = [("f0", "Ada Lovelace", "Ada Lovelace")];
    model.respond_with(move |_| Reply::fill(&name).after(Duration::from_secs(2)));
    let mut bot = Bot::<DiscordSim>::prepare().await;
    bot.home.form(seed::FORM, &seed::form(FIELDS));
    for (name, value) in model.env() {
        bot.home.set(name, &value);
    }
    bot.home
        .set("INTAKE_MODEL_CONCURRENCY", &PEOPLE.to_string());
    bot.start().await;
    let mut times = Vec::new();
    for round in 0..ROUNDS {
        let people = crowd(&bot, round).await;
        let start = Instant::now();
        join_all(
            people
                .iter()
                .map(|user| bot.says(user, "Ada Lovelace", ": Ada Lovelace\n")),
        )
        .await;
        times.push(start.elapsed());
    }
    assert_eq!(model.requests().len(), ROUNDS * PEOPLE);
    println!(
        "The last of {PEOPLE} people waiting on a 2 s model: {:.2?}",
        median(times)
    );
}

pub async fn export() {
    let export = |file| ["export", seed::FORM, "--output", file];
    on_submissions(
        &[&export("all.json"), &export("all.csv"), &export("all.xlsx")],
        3,
    )
    .await;
}

pub async fn verify() {
    on_submissions(&[&["audit", "verify"]], 1).await;
}

pub async fn invite() {
    const ROWS: usize = 10_000;
    let bot = Bot::<SlackSim>::prepare().await;
    let people = Vec::from_iter((0..ROWS).map(|it| bot.member(&format!("Person {it}"))));
    let rows = people.iter().enumerate().map(|(number, it)| {
        format!(
            "{},{},{},2099-01-04\n",
            it.id,
            it.name,
            people[number / 10].id
        )
    });
    bot.home.write(
        "hires.csv",
        "person,full_name,manager,start_date\n".to_owned() + &String::from_iter(rows),
    );
    let (time, peak) = time_and_memory(&bot.home, &["invite", "new_starter", "hires.csv"]).await;
    println!("`intake invite` on {ROWS} rows: {time:.1?}, in {peak:.1} MB");
}

async fn time_and_memory(home: &Home, arguments: &[&str]) -> (Duration, f64) {
    let start = Instant::now();
    let mut command = home.command(arguments);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let (mut child, mut peak) = (command.spawn().unwrap(), 0.0);
    while let Some(now) = child.id().and_then(peak_memory) {
        peak = now;
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    assert!(child.wait().await.unwrap().success());
    (start.elapsed(), peak)
}

async fn on_submissions(commands: &[&[&str]], rounds: usize) {
    let lines = [seed::answers(0..FIELDS), vec!["submit".to_owned()]].concat();
    let home = Home::new();
    seed::stored(&home.path(""), stored(), &lines).await;
    for arguments in commands {
        let (mut times, mut peak) = (Vec::new(), 0.0_f64);
        for _ in 0..rounds {
            let (time, memory) = time_and_memory(&home, arguments).await;
            peak = peak.max(memory);
            times.push(time);
        }
        let (time, command, stored) = (median(times), arguments.join(" "), stored());
        println!("`intake {command}` on {stored} submissions: {time:.1?}, in {peak:.1} MB");
    }
}
