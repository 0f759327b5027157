//! Makes the database that stands for this version's storage format.

use std::fs;

use intake::{
    chat::{Body, ChannelId, Incoming, MessageId, Network, Person, UserId},
    store::Arrival,
};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{DATABASE_FILES, contents, folder, open};
use crate::scenarios::rounds::make_overdue;
use crate::support::{
    bot::Bot,
    discord::DiscordSim,
    home::Home,
    model_server::{ModelServer, Reply},
    slack::SlackSim,
    tab::{Tab, client},
    venue::{Place, Venue},
};

pub const FORMS: [&str; 5] = ["everything", "club", "hello", "request", "hire"];

/// The `Idempotency-Key` of [`invitation`].
pub const KEY: &str = "once";
const TOKEN: &str = "0123456789abcdef0123456789abcdef";

const EVERYTHING: &str = r#"
title: Everything
locale: en-GB
include: [parts/person]
groups:
  - name: job
    fields:
      - {name: place, type: choice, options: [Office, {value: remote, label: At home}]}
      - {name: desk, type: text, when: place == "Office"}
      - {name: days, type: multi_choice, options: [Mon, Tue, Wed]}
      - {name: start_date, type: date, ask: "When do you start, {{ full_name }}?"}
      - {name: start_time, type: time}
      - {name: hours, type: integer}
      - {name: yearly_hours, type: computed, value: hours * 52}
      - name: commute
        type: number
        unit: km
        rules: [{check: commute < 200, message: That is a long way., level: warning}]
      - {name: salary, type: money, currency: GBP}
      - {name: parking, type: boolean}
      - {name: site, type: url}
      - {name: notes, type: long_text, required: false}
      - {name: account, type: iban}
      - {name: proof, type: file}
      - {name: terms, type: consent, ask: You may keep my details.}
  - name: contacts
    repeat: {min: 1, max: 2}
    fields:
      - {name: contact_phone, type: phone}
"#;

const PERSON: &str = "
groups:
  - name: person
    fields:
      - {name: full_name, type: text}
      - {name: email, type: email}
      - {name: country, type: country}
      - {name: address, type: long_text, private: true}
";

const REQUEST: &str = "
title: Request
access: public
languages: [en, de]
groups:
  - name: all
    fields:
      - {name: starts, type: datetime}
      - {name: cities, type: ranking, options: [Rome, Oslo]}
      - {name: source, type: text, hidden: true, from_link: true, required: false}
steps:
  - {name: first, decide: true}
  - {name: second, decide: true}
";

const HIRE: &str = "
title: Hire
groups:
  - {name: you, fields: [{name: town, type: text}]}
  - {name: kit, fields: [{name: laptop, type: text}]}
steps:
  - {name: kit, by: requester.manager, fill: [kit], when: requester.team == 'Maths'}
";

pub fn invitation() -> Value {
    json!({"person": {"name": "Maya"}})
}

fn club(grant: &str) -> String {
    let settings = format!("cooldown: 14 days\nreview: {{discord: {{grant: ['{grant}']}}}}");
    let fields = "[{name: nickname, type: text}, {name: rating, type: integer}]";
    format!("title: Chess club\n{settings}\ngroups: [{{name: all, fields: {fields}}}]")
}

fn copy_database(from: &Home, to: impl Fn(&str) -> std::path::PathBuf) {
    for name in DATABASE_FILES {
        fs::copy(from.path(name), to(name)).unwrap();
    }
}

#[tokio::test]
#[ignore = "writes tests/released/VERSION; run it once for each new storage format"]
async fn record_this_version() {
    let slack = every_type_on_slack().await;
    let discord = every_outcome_on_discord(&slack.home).await;
    let home = Home::new();
    copy_database(&discord.home, |name| home.path(name));
    let chat = ["chat", "hello", "--user", "Grace"];
    let draft = home.run_with(&chat, "Grace Hopper\napple pie\n").await;
    draft.succeeded();
    leave_a_message_unhandled(&home).await;

    let release = folder().join(env!("CARGO_PKG_VERSION"));
    fs::create_dir_all(folder()).unwrap();
    fs::create_dir(&release).expect("a released database is never replaced");
    copy_database(&home, |name| release.join(name));
    let contents = contents(&home).await.to_string();
    fs::write(release.join("contents.json"), contents + "\n").unwrap();
}

async fn every_type_on_slack() -> Bot<SlackSim> {
    let (mut bot, model) = (Bot::<SlackSim>::prepare().await, ModelServer::start().await);
    bot.home.form("everything", EVERYTHING);
    bot.home.form("parts/person", PERSON);
    for (name, value) in model.env() {
        bot.home.set(name, &value);
    }
    model.respond_with(|_| Reply::prose(""));
    bot.start().await;
    let (zoe, sam) = (bot.member("Zoë"), bot.admin.clone());
    bot.begin("everything", &zoe).await;
    let name = bot.venue.dm(&zoe, "Zoe Müller").await;
    bot.hears(&zoe, "✓").await;
    bot.venue.edit(&zoe, &name, "Zoë Müller").await;
    bot.hears(&zoe, "→ Zoë Müller").await;
    bot.says(&zoe, "zoe@gmial.com", "Did you mean").await;
    let address = bot.answers(&zoe, &["yes", "UK"]).await;
    bot.venue.press(&zoe, &address, "Answer privately").await;
    bot.venue
        .fill_dialog(&zoe, "12 Marmalade Road\nLeeds")
        .await;
    bot.hears(&zoe, "✓").await;
    model.script([Reply::fill(&[(
        "place",
        "at home beats commuting",
        "remote",
    )])]);
    let answers = [
        "at home beats commuting",
        "Mon and Wed",
        "4 Jan 2027",
        "9:30 am",
        "35",
    ];
    bot.answers(&zoe, &answers).await;
    let doubt = bot.says(&zoe, "150 miles", "long way").await;
    bot.taps(&zoe, &doubt, "Keep mine", "✓").await;
    bot.answers(&zoe, &["£41,200.50", "no", "example.org/zoe"])
        .await;
    bot.says(&zoe, "skip", "ccount").await;
    bot.answers(&zoe, &["GB82 WEST 1234 5698 7654 32"]).await;
    bot.venue.upload(&zoe, "proof.txt", b"First aid").await;
    bot.hears(&zoe, "You may keep").await;
    bot.answers(&zoe, &["I agree", "020 7946 0018"]).await;
    bot.says(&zoe, "yes", "phone").await;
    bot.says(&zoe, "+1 202 555 0143", "Is it right?").await;
    bot.says(&zoe, "submit", "Your reference is").await;

    let post = bot.shows(&Place::Review, "audit hash").await;
    bot.presses(&sam, &post, "Evidence", "Marmalade").await;
    bot.sends_back(&sam, &post, &["Hours"], "Full time?").await;
    bot.shows(&Place::Review, "Full time?").await;
    bot.hears(&zoe, "Full time?").await;
    bot.says(&zoe, "40", "Is it right?").await;
    bot.says(&zoe, "submit", "Changes sent").await;
    let revision = bot.shows(&Place::Review, "35 → 40").await;
    bot.presses(&sam, &revision, "Approve", "Approved").await;
    bot.hears(&zoe, "approved").await;
    bot.stamped(&post, "Approved by").await;
    bot.stop().await;
    bot
}

async fn every_outcome_on_discord(earlier: &Home) -> Bot<DiscordSim> {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    copy_database(earlier, |name| bot.home.path(name));
    let club = club(&bot.venue.role(&[]));
    bot.home.form("club", &club);
    // The simulator has no such page, so deliveries stay queued.
    let unheard = bot.venue.env().pop().unwrap().1 + "/files/0";
    bot.home.set("INTAKE_WEBHOOK_URL", &unheard);
    let secret = "whsec_YSBzZWNyZXQgZm9yIGxvb3BiYWNrIG9ubHkhISE=";
    bot.home.set("INTAKE_WEBHOOK_SECRET", secret);
    bot.home.form("request", REQUEST);
    bot.home.form("hire", HIRE);
    bot.home.set("INTAKE_API_TOKEN", TOKEN);
    let web = bot.start_with_web().await;
    half_decided_request(&bot, &web).await;
    invite_by_api(&web).await;
    round_with_a_directory(&bot).await;
    let sam = bot.admin.clone();
    let [ada, bo, cy, di, ed] = ["Ada", "Bo", "Cy", "Di", "Ed"].map(|name| bot.member(name));

    let post = bot.submit("club", &bo, &["Rook", "900"]).await;
    bot.rejects(&sam, &post, "We are full.", "Rejected").await;
    bot.hears(&bo, "We are full.").await;
    bot.shows(&Place::Review, "We are full.").await;
    bot.admin("form erase", &[("user", &bo.id)], "").await;
    bot.shows(&Place::Review, "erased").await;

    bot.submit("club", &cy, &["Pawn", "1200"]).await;
    bot.says(&cy, "withdraw", "Withdrew").await;
    bot.invite("club", &di).await;
    let second = club.replace("Chess club", "Chess society");
    bot.venue
        .publish(&sam, "club.yaml", second.as_bytes())
        .await;
    bot.is_told(&sam, "version 2").await;
    bot.begin("club", &ed).await;
    bot.answers(&ed, &["Knight"]).await;

    let post = bot.submit("club", &ada, &["Countess", "1815"]).await;
    bot.rejects(&sam, &post, "By mistake.", "Rejected").await;
    bot.hears(&ada, "By mistake.").await;
    bot.shows(&Place::Review, "By mistake.").await;
    let rejected = bot.stamped(&post, "Rejected by").await;
    bot.venue.set_writable(&Place::Review, false);
    bot.presses(&sam, &rejected, "Reopen", "Reopened").await;
    bot.hears(&ada, "reopened").await;
    bot.presses(&sam, &post, "Approve", "Approved").await;
    bot.hears(&ada, "approved").await;
    bot.admin("form close", &[("form", "club")], "").await;
    bot.stop().await;
    bot
}

/// Also somebody who still owes the form, in a round.
async fn half_decided_request(bot: &Bot<DiscordSim>, web: &str) {
    let mut page = Tab::start(&format!("{web}/f/request?source=poster")).await;
    page.says("4 January 2030 at 14:30").await;
    page.says("Oslo, Rome").await.presses("Submit").await;
    let first = bot.shows(&Place::Review, "Oslo").await;
    bot.presses(&bot.admin, &first, "Approve", "Approved").await;
    while !bot
        .venue
        .next(&Place::Review)
        .await
        .buttons
        .contains(&"Approve".to_owned())
    {}

    let flo = bot.member("Flo");
    let options = [("form", "request"), ("user", &flo.id), ("round", "2030")];
    bot.admin("form start", &options, "").await;
    bot.hears(&flo, "Request").await;
}

async fn invite_by_api(web: &str) {
    let request = client(&[]).post(format!("{web}/api/v1/forms/request/invitations"));
    let request = request.bearer_auth(TOKEN).header("Idempotency-Key", KEY);
    let response = request.json(&invitation()).send().await.unwrap();
    assert_eq!(response.status(), 201);
}

/// Hal fills in his step of Gus's request, and is told that Ivy is overdue.
async fn round_with_a_directory(bot: &Bot<DiscordSim>) {
    let [gus, hal, ivy] = ["Gus", "Hal", "Ivy"].map(|name| bot.member(name));
    let list = format!(
        "person,manager,team\n{0},{1},Maths\n{2},{1},Music\n",
        gus.id, hal.id, ivy.id
    );
    bot.home.write("list.csv", list);
    bot.home.run(&["directory", "list.csv"]).await.succeeded();
    let invite = ["invite", "hire", "list.csv", "--round", "2030"];
    let invited = bot.home.run(&invite).await.succeeded();

    for (who, words, answer) in [
        (&gus, "has a form for you", "Leeds"),
        (&hal, "yours to fill in", "Linux"),
    ] {
        let invitation = bot.hears(who, words).await;
        bot.taps(who, &invitation, "Start", "").await;
        let summary = bot.answers(who, &[answer]).await;
        bot.taps(who, &summary, "Submit", "").await;
    }
    bot.hears(&gus, "is complete").await;

    bot.hears(&ivy, "has a form for you").await;
    let reference = invited.lines().last().unwrap().split(',').nth(1).unwrap();
    make_overdue(bot, reference).await;
    let options = [("form", "hire"), ("managers", "true")];
    bot.admin("form remind", &options, "who is overdue: 1")
        .await;
    bot.hears(&hal, "overdue with Hire").await;
    bot.hears(&ivy, "A reminder").await;
}

async fn leave_a_message_unhandled(home: &Home) {
    let incoming = Incoming {
        key: "9".to_owned(),
        order: MessageId("9".to_owned()),
        from: Person {
            platform: Network::Discord,
            id: UserId("7".to_owned()),
            name: "Flo".to_owned(),
        },
        channel: ChannelId("8".to_owned()),
        member: None,
        language: None,
        mentions: Vec::new(),
        reply: None,
        body: Body::Message {
            text: "Hello?".to_owned(),
            files: Vec::new(),
            reply_to: None,
            unreadable: None,
            forwarded: false,
        },
    };
    let arrival = Arrival {
        incoming,
        refused: None,
    };
    let store = open(home).await;
    store.receive(&arrival, Timestamp::now()).await.unwrap();
    store.close().await;
}
