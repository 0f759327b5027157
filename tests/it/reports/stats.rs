use super::{NOTE, each, json, preview_note, submit, submit_note};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    model_server::{ModelServer, Reply},
    venue::Venue,
};

on_both_platforms!(statistics_count_this_platforms_people_and_show_where_they_stop);

async fn statistics_count_this_platforms_people_and_show_where_they_stop<V: Venue>() {
    let bot = Bot::<V>::serving(&[("note", NOTE)]).await;
    let form = [("form", "note")];
    submit(&bot.home, "note", "terminal", &["ships", "3"]).await;
    preview_note(&bot).await;
    bot.admin("form stats", &form, "not been started").await;

    submit_note(&bot, &bot.member("Ada"), "kites").await;
    let [paused, cancelled, unsure, invited] = ["Bo", "Cy", "Di", "Ed"].map(|it| bot.member(it));
    for user in [&paused, &cancelled, &unsure] {
        bot.begin("note", user).await;
        bot.says(user, "kites", "(2 of 2)").await;
    }
    bot.says(&unsure, "2", "Is it right?").await;
    let cancel = [form[0], ("user", &cancelled.id)];
    bot.admin("form cancel", &cancel, "").await;
    bot.hears(&cancelled, "").await;
    let invite = [form[0], ("user", &invited.id)];
    bot.admin("form start", &invite, "Invited").await;
    bot.hears(&invited, "has a form for you").await;

    let figures = "Started: 4\nFinished: 1 (25%)\nMedian time: ";
    let reply = bot.admin("form stats", &form, figures).await;
    let stops = "2. Seats: 2\nInvited, not started: 1\nSummary, not submitted: 1";
    assert!(reply.text.contains(stops), "{}", reply.text);
    assert!(reply.files[0].1.starts_with(b"\x89PNG"));
    bot.finish();
}

#[tokio::test]
async fn the_models_calls_and_tokens_are_those_in_the_log() {
    let model = ModelServer::start().await;
    model.script([Reply::fill(&[
        ("topic", "kites", "kites"),
        ("seats", "four", "4"),
    ])]);
    let mut bot = Bot::<DiscordSim>::prepare().await;
    bot.home.form("note", NOTE);
    for (name, value) in model.env() {
        bot.home.set(name, &value);
    }
    bot.start().await;
    let ada = bot.member("Ada");
    bot.begin("note", &ada).await;
    let said = "It is about kites, and four of us are coming";
    bot.says(&ada, said, "Is it right?").await;

    let records = json(&bot.home, &["export", "note", "--all"]).await;
    let show = ["audit", "show", each(&records, "/id")[0], "--json"];
    let log = json(&bot.home, &show).await;
    let spent = |key: &str| -> Vec<u64> {
        let events = log.as_array().unwrap().iter();
        events.filter_map(|it| it["event"][key].as_u64()).collect()
    };
    let calls = spent("prompt_tokens").len();
    let [read, written] =
        ["prompt_tokens", "completion_tokens"].map(|key| spent(key).iter().sum::<u64>());
    assert!(calls > 0 && read > 0);
    let figures = format!("Model calls: {calls}\nTokens: {read} in, {written} out");
    bot.admin("form stats", &[("form", "note")], &figures).await;
    bot.finish();
}
