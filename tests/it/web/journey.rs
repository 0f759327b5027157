use super::{ENQUIRY, HANDBOOK, records, serve, submit_enquiry};
use crate::{
    reports::webhook::{Receiver, SECRET},
    support::{
        bot::{Bot, eventually, on_both_platforms},
        discord::DiscordSim,
        home::Home,
        slack::SlackSim,
        tab::Tab,
        venue::{Place, Venue},
    },
};

on_both_platforms!(
    a_lead_answers_on_the_page_makes_the_change_asked_for_and_reaches_the_crm,
    a_personal_link_shows_the_outcome_and_dies_with_its_data,
);

async fn a_lead_answers_on_the_page_makes_the_change_asked_for_and_reaches_the_crm<V: Venue>() {
    let (mut bot, mut crm) = (Bot::<V>::prepare().await, Receiver::start(&[]).await);
    bot.home.set("INTAKE_WEBHOOK_URL", &crm.url);
    bot.home.set("INTAKE_WEBHOOK_SECRET", SECRET);
    let web = bot.start_with_web().await;

    let mut page = Tab::start(&format!("{web}/f/sales_lead")).await;
    for answer in [
        "Ada Lovelace",
        "ada@example.org",
        "Acme",
        "skip",
        "UK",
        "80",
    ] {
        page.says(answer).await.is(200);
    }
    page.ticks(&["Hosting", "Training"]).await;
    page.says("$12,000").await.presses("This month").await;
    page.presses("I agree").await.presses("Submit").await;
    page.has("Sent to the Sales team").lacks("score");

    let post = bot.shows(&Place::Review, "Lead score: 100").await;
    post.has("a web visitor").has("unverified");
    let first = crm.next("form.submitted").await.body;
    assert_eq!(first["data"]["person"]["platform"], "web");

    let note = "Is that the <b>legal</b> name?";
    bot.sends_back(&bot.admin, &post, &["Company"], note).await;
    bot.shows(&Place::Review, note).await;
    page.reload().await.has("legal").lacks("<b>");
    page.says("Acme Ltd").await.presses("Submit").await;
    page.has("Changes sent");

    bot.shows(&Place::Review, "Acme Ltd").await;
    crm.next("form.returned").await;
    let second = crm.next("form.submitted").await.body;
    assert_eq!(second["data"]["answers"]["company"], "Acme Ltd");
    let form = [("form", "sales_lead")];
    bot.admin("form export", &form, "1 submission").await;
    assert!(!bot.log().contains(page.url.rsplit('/').next().unwrap()));
    bot.finish();
}

async fn a_personal_link_shows_the_outcome_and_dies_with_its_data<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    bot.home.form("handbook", HANDBOOK);
    let web = bot.start_with_web().await;
    let options = [("form", "handbook"), ("name", "Maya Okafor")];
    let told = bot.admin("form link", &options, "personal link").await;
    let link = &told.text[told.text.find(&web).unwrap()..];

    let mut page = Tab::open(link.trim()).await;
    assert_eq!(records(&bot.home, "handbook").await[0]["status"], "invited");
    page.presses("Start").await.has("Hi Maya!");
    page.says("By the window").await.presses("Submit").await;
    let post = bot.shows(&Place::Review, "Maya Okafor").await;
    bot.venue.press(&bot.admin, &post, "Ask").await;
    bot.venue.fill_dialog(&bot.admin, "Which floor?").await;
    bot.is_told(&bot.admin, "your question").await;
    bot.shows(&Place::Review, "Which floor?").await;
    let box_is_hidden = r#"class="composer" hidden"#;
    assert!(page.html.contains(box_is_hidden));
    page.reload().await.has("Which floor?").lacks(box_is_hidden);
    page.says("The third").await.has("passed your reply on");
    bot.shows(&Place::Review, "The third").await;
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    page.reload().await.has("Approved");

    let mut question = Tab::open(&format!("{}/delete", page.url)).await;
    page.reload().await.is(200);
    question.presses("Yes, delete").await.has("is deleted");
    page.reload().await.is(404).lacks("window");
    bot.shows(&Place::Review, post.reference()).await;
    let is_gone = || {
        bot.venue
            .messages(&Place::Review)
            .iter()
            .all(|it| it.id != post.id)
    };
    eventually("the post to go", || is_gone().then_some(())).await;
    bot.finish();
}

#[tokio::test]
async fn with_two_platforms_the_form_says_which_one_reviews_and_closes_it() {
    let (mut bot, slack) = (Bot::<DiscordSim>::prepare().await, SlackSim::start().await);
    bot.home.set_all(slack.env());
    let on_discord = format!("review: {{platform: discord}}{ENQUIRY}");
    let regulated = on_discord.replace("private: true", "regulated: true");
    for (id, form) in [
        ("silent", ENQUIRY),
        ("named", &on_discord),
        ("barred", &regulated),
    ] {
        bot.home.form(id, form);
    }
    let checked = bot.home.run(&["check", "silent"]).await.succeeded();
    assert!(checked.contains("which one reviews it"), "{checked}");
    let web = bot.start_with_web().await;

    Tab::open(&format!("{web}/f/silent")).await.is(410);
    Tab::open(&format!("{web}/f/barred")).await.is(410);
    let mut page = Tab::start(&format!("{web}/f/named")).await;
    submit_enquiry(&mut page, "Leeds").await;
    bot.shows(&Place::Review, "Leeds").await.lacks("41,000");
    assert!(slack.unread().is_empty());

    let mut cover = Tab::open(&format!("{web}/f/named")).await;
    bot.admin("form close", &[("form", "named")], "closed")
        .await;
    cover
        .presses("Start")
        .await
        .is(410)
        .has("not taking answers");
    bot.finish();
}

#[tokio::test]
async fn a_guest_who_joins_slack_finds_their_record_there_and_can_erase_it() {
    let mut bot = Bot::<SlackSim>::prepare().await;
    bot.home
        .form("handbook", &HANDBOOK.replace("access: open", ""));
    let web = bot.start_with_web().await;
    let options = [
        ("form", "handbook"),
        ("name", "Maya Okafor"),
        ("email", "maya@example.org"),
    ];
    let told = bot.admin("form link", &options, "personal link").await;
    let link = told.text[told.text.find(&web).unwrap()..].trim();
    let mut page = Tab::open(link).await;
    page.presses("Start").await.has("Hi Maya!");

    let (maya, tom) = (bot.member("Maya"), bot.member("Tom"));
    bot.venue.set_email(&maya, "Maya@example.org");
    bot.venue.set_email(&tom, "tom@example.org");
    bot.my_forms(&tom, "no forms").await;
    let list = bot.my_forms(&maya, "Handbook").await;
    bot.presses(&maya, &list, &list.buttons[0], link).await;
    let question = bot
        .presses(&maya, &list, "Delete my data", "Delete all")
        .await;
    bot.presses(&maya, &question, "Yes, delete everything", "1 form")
        .await;
    page.reload().await.is(404);
    bot.finish();
}

#[tokio::test]
async fn a_visitor_can_name_a_member_but_is_not_shown_any() {
    let mut bot = Bot::<SlackSim>::prepare().await;
    bot.home.form(
        "enquiry",
        &ENQUIRY.replace("town, type: text", "host, type: person"),
    );
    bot.member("Tom Okafor");
    let web = bot.start_with_web().await;
    let mut page = Tab::start(&format!("{web}/f/enquiry")).await;
    page.says("Tom").await.lacks("Okafor");
    page.says("tom okafor").await.has("Host: Tom Okafor");
    bot.finish();
}

#[tokio::test]
async fn a_platform_that_is_set_up_later_takes_over_what_the_web_began_alone() {
    let mut bot = Bot::<SlackSim>::prepare().await;
    bot.home.form("enquiry", ENQUIRY);
    let mut alone = Home::new();
    alone.form("enquiry", ENQUIRY);
    alone.set(
        "INTAKE_DATABASE",
        bot.home.path("intake.db").to_str().unwrap(),
    );
    let (mut process, before) = serve(&alone).await;
    let cover = format!("{before}/f/enquiry");
    let (mut sent, mut draft) = (Tab::start(&cover).await, Tab::start(&cover).await);
    submit_enquiry(&mut sent, "Leeds").await;
    draft.says("York").await.says("42000").await;
    process.kill().await.unwrap();

    draft.url = draft.url.replace(&before, &bot.start_with_web().await);
    draft.presses("Submit").await;
    let post = bot.shows(&Place::Review, "York").await;
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    let reference = &sent.url.rsplit('/').next().unwrap()[..6];
    bot.admin("form show", &[("id", reference)], "Leeds").await;
    bot.admin("form export", &[("form", "enquiry")], "2 submissions")
        .await;
    bot.finish();
}

#[tokio::test]
async fn a_visitor_who_asks_for_a_person_can_be_reached_on_their_page() {
    let mut bot = Bot::<SlackSim>::prepare().await;
    bot.home.form("enquiry", ENQUIRY);
    let web = bot.start_with_web().await;
    let mut page = Tab::start(&format!("{web}/f/enquiry")).await;
    page.says("human").await;
    let note = bot.shows(&Place::Review, "use Ask to reach them").await;
    bot.venue.press(&bot.admin, &note, "Ask").await;
    bot.venue.fill_dialog(&bot.admin, "How can I help?").await;
    bot.is_told(&bot.admin, "your question").await;
    bot.shows(&Place::Review, "How can I help?").await;

    page.reload().await.has("How can I help?");
    let mut reply = page.choosing(&["Send"]);
    reply.push(("note".into(), "I have moved twice".into()));
    page.load(page.post(&reply)).await.unwrap();
    bot.shows(&Place::Review, "I have moved twice").await;
    page.says("Leeds").await.has("Town: Leeds");
    bot.finish();
}
