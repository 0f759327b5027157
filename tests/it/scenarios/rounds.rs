//! Lists of invitations, the directory, rounds, and who still owes a form.

use intake::{
    chat::InterviewId,
    state::{Command, Interview},
    store::Change,
};
use jiff::Timestamp;
use serde_json::{Value, json};

use super::{
    clockwork::{let_days_pass, store},
    forms::form,
};
use crate::support::{
    bot::{Bot, on_both_platforms},
    discord::DiscordSim,
    slack::SlackSim,
    venue::{Place, User, Venue},
};

on_both_platforms!(
    a_list_with_a_mistake_sends_nothing_and_a_good_one_sends_once,
    whoever_gives_up_still_owes_the_round_until_excused,
    a_mandatory_form_is_owed_after_erasure_and_chased_weekly,
    an_unstarted_invitation_gets_the_current_version,
    only_admins_load_remind_and_excuse,
    delete_my_data_takes_nobody_off_a_mandatory_forms_roster,
    a_mandatory_form_stays_owed_when_its_given_answers_fit_only_the_old_version,
    a_given_person_is_held_to_the_fields_roles,
    nobody_gives_a_fixed_or_hidden_answer_of_their_own_form,
    delete_my_data_leaves_a_rounds_row_with_its_dates_and_reminders,
    a_form_begun_unasked_does_not_revive_a_settled_invitation,
);

const NOTE: &str = "{name: note, type: text, ask: 'Anything to declare?'}";

async fn serving<V: Venue>(settings: &str) -> Bot<V> {
    Bot::serving(&[("pledge", &form("Pledge", settings, &[NOTE]))]).await
}

async fn roster<V: Venue>(bot: &Bot<V>, round: &str) -> Value {
    let arguments = [
        "export", "pledge", "--roster", "--round", round, "--format", "json",
    ];
    serde_json::from_str(&bot.home.run(&arguments).await.succeeded()).unwrap()
}

/// No command sets a due date in the past.
pub async fn make_overdue<V>(bot: &Bot<V>, reference: &str) {
    let (store, now) = (store(bot).await, Timestamp::now());
    let stored = store
        .interview(&InterviewId(reference.to_owned()))
        .await
        .unwrap()
        .unwrap();
    let form = store.form(&stored.state.opening.form, 1).await.unwrap();
    let mut interview = Interview::resume(stored.state, form, now);
    interview.execute(Command::Reschedule { due: now }).unwrap();
    let appends = vec![store.seal(&interview, Some(&stored.head))];
    store
        .commit(
            &Change {
                appends,
                ..Change::default()
            },
            None,
            now,
        )
        .await
        .unwrap();
    store.close().await;
}

async fn invite<V: Venue>(bot: &Bot<V>, user: &User, round: &str, reply: &str) {
    let options = [("form", "pledge"), ("user", &user.id), ("round", round)];
    bot.admin("form start", &options, reply).await;
}

async fn a_list_with_a_mistake_sends_nothing_and_a_good_one_sends_once<V: Venue>() {
    let fields = [
        "{name: manager, type: person, fixed: true}",
        "{name: desk, type: integer, max: 9, label: Desk number}",
        NOTE,
    ];
    let bot = Bot::<V>::serving(&[("pledge", &form("Pledge", "", &fields))]).await;
    let [ada, bo, tom] = ["Ada", "Bo", "Tom Baker"].map(|name| bot.member(name));
    let (a, b, t) = (&ada.id, &bo.id, &tom.id);
    let run = async |list: String, more: &[&str]| {
        bot.home.write("list.csv", list);
        bot.home
            .run(&[&["invite", "pledge", "list.csv"], more].concat())
            .await
    };

    let bad = run(
        format!("person,manager,Desk number\n{a},{t},3\n{b},Tom,12\n{a},,\n"),
        &[],
    )
    .await;
    for mistake in [
        "Row 3, column manager: No member",
        "Row 3, column Desk number",
        "Row 4, column person: The same person is in row 2",
        "Row 4, column manager",
        "4 mistakes",
    ] {
        bad.failed_with(mistake);
    }
    let good = format!(
        "Hires\r\n\r\nPERSON;Manager;desk;Shoe size\r\n{a};{t};3;39\r\n{b};Tom Baker;;44\r\n"
    );
    assert_eq!(
        run(good.clone(), &["--dry-run"])
            .await
            .succeeded()
            .matches(",,would_invite")
            .count(),
        2
    );
    let first = run(good.clone(), &[]).await;
    assert!(
        first.err.contains("\"Shoe size\" names no field"),
        "{first:?}"
    );
    let printed = first.succeeded();
    assert_eq!(printed.matches(",invited").count(), 2);
    assert!(printed.contains(&format!("\n{a},")), "{printed}");
    let invitation = bot.hears(&ada, "has a form for you").await;
    bot.hears(&bo, "has a form for you").await;
    assert_eq!(
        run(good, &[])
            .await
            .succeeded()
            .matches(",already_invited")
            .count(),
        2
    );

    bot.taps(&ada, &invitation, "Start", "Anything to declare?")
        .await;
    let records = bot
        .home
        .run(&["export", "pledge", "--all"])
        .await
        .succeeded();
    assert!(
        records.contains("Tom Baker") && records.replace(' ', "").contains("\"desk\":3"),
        "{records}"
    );
    let options = [("form", "pledge"), ("user", t)];
    bot.admin(
        "form start",
        &options,
        "until an admin gives the answer to “manager”",
    )
    .await;
    bot.admin(
        "form start",
        &[
            options[0],
            options[1],
            ("answers", &format!("manager=<@{a}>; desk=4")),
        ],
        "Invited",
    )
    .await;
    bot.hears(&tom, "has a form for you").await;
    bot.finish();
}

async fn whoever_gives_up_still_owes_the_round_until_excused<V: Venue>() {
    let bot = serving::<V>("multiple: true").await;
    let (ada, bo) = (bot.member("Ada"), bot.member("Bo"));
    let directory = format!("person,manager,Team\n{},{},Maths\n", ada.id, bo.id);
    bot.venue
        .command_with_file(
            &bot.admin,
            "form directory",
            &[],
            "all.csv",
            directory.as_bytes(),
        )
        .await;
    bot.is_told(&bot.admin, "now has 1 person").await;
    invite(&bot, &ada, "2026", "Invited").await;
    bot.hears(&ada, "has a form for you").await;
    let list = format!("person\n{}\n{}\n", ada.id, bo.id);
    let options = [("form", "pledge"), ("round", "2027")];
    bot.venue
        .command_with_file(
            &bot.admin,
            "form start",
            &options,
            "all.csv",
            list.as_bytes(),
        )
        .await;
    bot.is_told(&bot.admin, "Invited 2 of the 2").await;

    let mut receipts = Vec::new();
    for user in [&ada, &bo] {
        let invitation = bot.hears(user, "has a form for you").await;
        bot.taps(user, &invitation, "Start", "Anything to declare?")
            .await;
        let summary = bot.answers(user, &["A bicycle"]).await;
        receipts.push(
            bot.taps(user, &summary, "Submit", "Your reference is")
                .await,
        );
        bot.shows(&Place::Review, "audit hash").await;
    }
    invite(&bot, &ada, "2027", "already").await;
    bot.taps(&bo, &receipts[1], "Withdraw", "Withdrew").await;
    let lines = roster(&bot, "2027").await;
    assert_eq!(
        (&lines[0]["owes"], &lines[0]["manager"], &lines[0]["team"]),
        (&json!(false), &json!("Bo"), &json!("Maths"))
    );
    assert_eq!(
        (&lines[1]["owes"], &lines[1]["status"]),
        (&json!(true), &json!("cancelled"))
    );

    bot.admin("form remind", &options, "Being reminded now: 1")
        .await;
    bot.hears(&bo, "waiting for you to start").await;
    bot.admin(
        "form remind",
        &options,
        "Already reminded in the last day: 1",
    )
    .await;
    let excuse = [options[0], ("user", &bo.id), ("reason", "On leave")];
    bot.admin("form excuse", &excuse, "is excused").await;
    bot.hears(&bo, "has excused you").await;
    let line = roster(&bot, "2027").await[1].take();
    assert_eq!(
        (&line["status"], &line["reason"], &line["reminders"]),
        (&json!("excused"), &json!("On leave"), &json!(1))
    );
    bot.admin(
        "form status",
        &options,
        "2 invited, 1 submitted, 1 excused, 0 owing",
    )
    .await;
    bot.home.run(&["audit", "verify"]).await.succeeded();
    bot.finish();
}

async fn a_mandatory_form_is_owed_after_erasure_and_chased_weekly<V: Venue>() {
    let mut bot = serving::<V>("mandatory: true").await;
    let ada = bot.member("Ada");
    invite(&bot, &ada, "2027", "Invited").await;
    let invitation = bot.hears(&ada, "has a form for you").await;
    bot.taps(&ada, &invitation, "Start", "Anything to declare?")
        .await;
    bot.answers(&ada, &["A bicycle"]).await;
    let mine = bot.my_forms(&ada, "Pledge").await;
    let question = bot.presses(&ada, &mine, "Delete my data", "").await;
    bot.presses(&ada, &question, &question.buttons[0], "").await;
    bot.hears(&ada, "still waiting for you").await;
    let records = bot
        .home
        .run(&["export", "pledge", "--all"])
        .await
        .succeeded();
    assert!(!records.contains("bicycle"), "{records}");
    assert_eq!(roster(&bot, "2027").await[0]["owes"], true);

    let sent = let_days_pass(&mut bot, 16).await;
    assert_eq!(sent.len(), 4);
    assert!(sent.iter().all(|(_, reminder)| reminder.buttons.len() == 1));
}

async fn a_mandatory_form_stays_owed_when_its_given_answers_fit_only_the_old_version<V: Venue>() {
    let bot = serving::<V>("mandatory: true").await;
    let ada = bot.member("Ada");
    invite(&bot, &ada, "2027", "Invited").await;
    bot.hears(&ada, "has a form for you").await;
    let fields = ["{name: desk, type: integer, fixed: true}", NOTE];
    let stricter = form("Pledge", "mandatory: true", &fields);
    bot.venue
        .publish(&bot.admin, "pledge.yaml", stricter.as_bytes())
        .await;
    bot.is_told(&bot.admin, "as version 2").await;

    let mine = bot.my_forms(&ada, "Pledge").await;
    let question = bot.presses(&ada, &mine, "Delete my data", "").await;
    bot.presses(&ada, &question, &question.buttons[0], "").await;
    let owed = bot.hears(&ada, "still waiting for you").await;
    assert_eq!(roster(&bot, "2027").await[0]["owes"], true);
    bot.taps(&ada, &owed, &owed.buttons[0], "Anything to declare?")
        .await;
    bot.finish();
}

async fn delete_my_data_takes_nobody_off_a_mandatory_forms_roster<V: Venue>() {
    let bot = serving::<V>("mandatory: true").await;
    let (ada, bo) = (bot.member("Ada"), bot.member("Bo"));
    invite(&bot, &ada, "2027", "Invited").await;
    let invitation = bot.hears(&ada, "has a form for you").await;
    bot.taps(&ada, &invitation, "Start", "").await;
    let summary = bot.answers(&ada, &["A bicycle"]).await;
    bot.taps(&ada, &summary, "Submit", "").await;
    bot.shows(&Place::Review, "A bicycle").await;
    invite(&bot, &bo, "2027", "Invited").await;
    bot.hears(&bo, "has a form for you").await;
    let excuse = [("form", "pledge"), ("user", &bo.id), ("reason", "On leave")];
    bot.admin("form excuse", &excuse, "is excused").await;
    bot.hears(&bo, "has excused you").await;

    for user in [&ada, &bo] {
        let mine = bot.my_forms(user, "").await;
        let question = bot.presses(user, &mine, "Delete my data", "").await;
        bot.presses(user, &question, &question.buttons[0], "").await;
    }
    bot.hears(&ada, "still waiting for you").await;
    bot.shows(&Place::Review, "has been erased").await;
    let lines = roster(&bot, "2027").await;
    assert_eq!(
        (&lines[0]["owes"], &lines[1]["reason"]),
        (&json!(true), &json!("On leave"))
    );
    bot.finish();
}

#[tokio::test]
async fn a_cell_that_reads_two_ways_is_refused_where_its_column_shows_the_other() {
    let fields = [
        "{name: size, type: number}",
        "{name: day, type: date}",
        NOTE,
    ];
    let bot =
        Bot::<DiscordSim>::serving(&[("pledge", &form("Pledge", "locale: en-GB", &fields))]).await;
    let [a, b] = ["Ada", "Bo"].map(|name| bot.member(name).id);
    for (column, [first, second], mistake) in [
        (
            "size",
            ["1.250,5", "2.400"],
            Some("Row 3, column size: This could mean"),
        ),
        ("size", ["1,250.5", "2.400"], None),
        (
            "day",
            ["03/15/2027", "04/03/2027"],
            Some("Row 3, column day: This could mean"),
        ),
        ("day", ["15/03/2027", "04/03/2027"], None),
    ] {
        bot.home.write(
            "list.csv",
            format!("person;{column}\n{a};{first}\n{b};{second}\n"),
        );
        let ran = bot
            .home
            .run(&["invite", "pledge", "list.csv", "--dry-run"])
            .await;
        match mistake {
            Some(mistake) => ran.failed_with(mistake),
            None => assert_eq!(ran.succeeded().matches("would_invite").count(), 2),
        }
    }
    bot.home.write("list.csv", "person\nada@example.org\n");
    let ran = bot.home.run(&["invite", "pledge", "list.csv"]).await;
    ran.failed_with("Discord does not tell");
}

async fn a_given_person_is_held_to_the_fields_roles<V: Venue>() {
    let mut bot = Bot::<V>::prepare().await;
    let [ada, tom, eve] = ["Ada", "Tom", "Eve"].map(|name| bot.member(name));
    let among = format!("{{{}: ['{}']}}", V::NAME, bot.venue.role(&[&tom]));
    let field = format!("{{name: manager, type: person, fixed: true, among: {among}}}");
    bot.home
        .form("pledge", &form("Pledge", "", &[&*field, NOTE]));
    bot.start().await;
    for (manager, reply) in [(&eve, "not in the roles"), (&tom, "Invited")] {
        let answers = format!("manager=<@{}>", manager.id);
        let options = [
            ("form", "pledge"),
            ("user", &*ada.id),
            ("answers", &answers),
        ];
        bot.admin("form start", &options, reply).await;
    }
    bot.hears(&ada, "has a form for you").await;
    bot.finish();
}

async fn a_form_begun_unasked_does_not_revive_a_settled_invitation<V: Venue>() {
    let (bot, pledge) = (serving::<V>("multiple: true").await, [("form", "pledge")]);
    let ada = bot.member("Ada");
    bot.submit("pledge", &ada, &["A bicycle"]).await;
    bot.presses(&ada, &bot.panel("pledge").await, "Start", "")
        .await;
    bot.hears(&ada, "Anything to declare?").await;
    let arguments = ["export", "pledge", "--roster", "--format", "json"];
    let lines: Value = serde_json::from_str(&bot.home.run(&arguments).await.succeeded()).unwrap();
    assert_eq!(
        (&lines[0]["status"], &lines[0]["owes"]),
        (&json!("submitted"), &json!(false))
    );
    bot.admin("form remind", &pledge, "").await;
    bot.finish();
}

async fn an_unstarted_invitation_gets_the_current_version<V: Venue>() {
    let bot = serving::<V>("").await;
    let ada = bot.member("Ada");
    let invitation = bot.invite("pledge", &ada).await;
    let second = form(
        "Pledge",
        "",
        &["{name: gift, type: text, ask: 'Any gifts?'}"],
    );
    bot.venue
        .publish(&bot.admin, "pledge.yaml", second.as_bytes())
        .await;
    bot.is_told(&bot.admin, "as version 2").await;
    bot.taps(&ada, &invitation, "Start", "Any gifts?").await;
    bot.answers(&ada, &["A bicycle"]).await;
    bot.home.run(&["audit", "verify"]).await.succeeded();
    bot.finish();
}

async fn only_admins_load_remind_and_excuse<V: Venue>() {
    let bot = serving::<V>("").await;
    let ada = bot.member("Ada");
    bot.invite("pledge", &ada).await;
    let excuse = [("form", "pledge"), ("user", &ada.id), ("reason", "Busy")];
    for (command, options) in [("form remind", &excuse[..1]), ("form excuse", &excuse[..])] {
        bot.venue.command(&ada, command, options).await;
        bot.is_told(&ada, "dmins").await;
    }
    let list = format!("person,manager\n{0},{0}\n", ada.id);
    bot.venue
        .command_with_file(&ada, "form directory", &[], "all.csv", list.as_bytes())
        .await;
    bot.is_told(&ada, "dmins").await;
    bot.finish();
}

#[tokio::test]
async fn past_25_people_discord_gets_one_button_that_only_they_can_use() {
    let bot = serving::<DiscordSim>("").await;
    let people = Vec::from_iter((0..26).map(|it| bot.member(&format!("Person {it}"))));
    let list = people
        .iter()
        .fold("person\n".to_owned(), |list, it| list + &it.id + "\n");
    bot.home.write("list.csv", &list);
    bot.home
        .run(&["invite", "pledge", "list.csv"])
        .await
        .failed_with("--channel");
    bot.venue
        .command_with_file(
            &bot.admin,
            "form start",
            &[("form", "pledge")],
            "all.csv",
            list.as_bytes(),
        )
        .await;
    bot.is_told(&bot.admin, "too many for DMs").await;
    let button = bot.shows(&Place::General, "press Start").await;
    bot.presses(&bot.member("Eve"), &button, "Start", "invit")
        .await;
    bot.presses(&people[3], &button, "Start", "a DM").await;
    bot.hears(&people[3], "Anything to declare?").await;
    bot.finish();
}

#[tokio::test]
async fn an_email_address_finds_a_slack_member_whose_manager_hears_when_they_are_overdue() {
    let mut bot = serving::<SlackSim>("").await;
    let (ada, tom) = (bot.member("Ada"), bot.member("Tom"));
    bot.venue.set_email(&ada, "ada@example.org");
    bot.home.write(
        "list.csv",
        format!("person,manager\nAda@Example.org,{}\n", tom.id),
    );
    bot.home.run(&["directory", "list.csv"]).await.succeeded();
    let printed = bot
        .home
        .run(&["invite", "pledge", "list.csv", "--due", "tomorrow"])
        .await
        .succeeded();
    bot.hears(&ada, "has a form for you").await;
    bot.stop().await;
    make_overdue(
        &bot,
        printed.lines().nth(1).unwrap().split(',').nth(1).unwrap(),
    )
    .await;
    bot.start().await;
    bot.admin(
        "form remind",
        &[("form", "pledge"), ("managers", "true")],
        "Managers being told who is overdue: 1",
    )
    .await;
    bot.hears(&tom, "overdue with Pledge").await.has("Ada");
    bot.hears(&ada, "A reminder").await;
    let again = [("form", "pledge"), ("managers", "true")];
    bot.admin(
        "form remind",
        &again,
        "Managers already told in the last day: 1",
    )
    .await;
    bot.home.run(&["audit", "verify"]).await.succeeded();
    bot.finish();
}

#[tokio::test]
async fn a_column_of_dates_in_the_other_order_is_not_half_misread() {
    let bot = Bot::<SlackSim>::prepare().await;
    bot.home.form(
        "pledge",
        &form("Pledge", "locale: en-US", &["{name: start, type: date}"]),
    );
    let (ada, bo) = (bot.member("Ada").id, bot.member("Bo").id);
    bot.home.write(
        "list.csv",
        format!("person,start\n{ada},04/03/2027\n{bo},15/03/2027\n"),
    );
    let ran = bot.home.run(&["invite", "pledge", "list.csv"]).await;
    ran.failed_with("Row 2, column start: This could mean more than one thing");
}

async fn nobody_gives_a_fixed_or_hidden_answer_of_their_own_form<V: Venue>() {
    let fields = [
        "{name: manager, type: person, fixed: true, required: false}",
        "{name: limit, type: integer, hidden: true, required: false}",
        NOTE,
    ];
    let bot = Bot::<V>::serving(&[("pledge", &form("Pledge", "", &fields))]).await;
    let (own, tom) = (&*bot.admin.id, bot.member("Tom").id);
    let start = async |answers: &str, reply: &str| {
        let options = [("form", "pledge"), ("user", own), ("answers", answers)];
        bot.admin("form start", &options, reply).await;
    };
    start(&format!("manager=<@{tom}>"), "cannot give “manager”").await;
    let list = format!("person,manager\n{tom},{own}\n{own},{tom}\n");
    let options = [("form", "pledge")];
    bot.venue
        .command_with_file(
            &bot.admin,
            "form start",
            &options,
            "all.csv",
            list.as_bytes(),
        )
        .await;
    bot.is_told(&bot.admin, "Row 3, column manager: You cannot give")
        .await;
    start("note=None", "Invited").await;
    bot.hears(&bot.admin, "Pledge").await;
    start("limit=9000", "cannot give “limit”").await;
    bot.finish();
}

async fn delete_my_data_leaves_a_rounds_row_with_its_dates_and_reminders<V: Venue>() {
    for is_mandatory in [true, false] {
        let bot = serving::<V>(&format!("mandatory: {is_mandatory}")).await;
        let ada = bot.member("Ada");
        let options = [
            ("form", "pledge"),
            ("user", &ada.id),
            ("round", "2027"),
            ("due", "tomorrow"),
        ];
        bot.admin("form start", &options, "Invited").await;
        let invitation = bot.hears(&ada, "has a form for you").await;
        bot.admin("form remind", &options[..1], "Being reminded now: 1")
            .await;
        bot.hears(&ada, "A reminder").await;
        bot.taps(&ada, &invitation, "Start", "").await;
        bot.answers(&ada, &["A bicycle"]).await;
        let before = roster(&bot, "2027").await[0].take();

        let mine = bot.my_forms(&ada, "Pledge").await;
        let question = bot.presses(&ada, &mine, "Delete my data", "").await;
        let reply = bot.presses(&ada, &question, &question.buttons[0], "").await;
        match is_mandatory {
            true => drop(bot.hears(&ada, "still waiting for you").await),
            false => _ = reply.has("still on the list of those invited to Pledge"),
        }
        let after = roster(&bot, "2027").await[0].take();
        assert_eq!(
            (&after["reminders"], &after["owes"]),
            (&json!(1), &json!(true))
        );
        for column in ["person", "invited_at", "due"] {
            assert!(
                after[column].is_string() && after[column] == before[column],
                "{after}"
            );
        }
        bot.admin(
            "form remind",
            &options[..1],
            "Already reminded in the last day: 1",
        )
        .await;
        let records = bot.home.run(&["export", "pledge", "--all"]).await;
        assert!(!records.succeeded().contains("bicycle"));
        bot.home.run(&["audit", "verify"]).await.succeeded();
        bot.finish();
    }
}
