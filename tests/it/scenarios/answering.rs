use super::forms::{club, form};
use crate::support::{
    bot::{Bot, on_both_platforms},
    slack::SlackSim,
    venue::{Place, Venue},
};

on_both_platforms!(
    buttons_and_menus_answer_however_long_the_list,
    a_private_answer_and_a_consent_are_the_persons_own,
    a_file_is_checked_and_opens_later_from_stored_bytes,
    an_edit_is_read_again_until_the_form_is_submitted,
    a_message_sent_before_its_question_is_never_taken_as_the_answer,
    markup_and_mentions_stay_text,
    answers_that_look_like_buttons_are_answers,
    an_expression_that_fails_is_logged_without_the_answers,
);

async fn buttons_and_menus_answer_however_long_the_list<V: Venue>() {
    let desks: Vec<_> = (1..=130).map(|number| format!("Desk {number}")).collect();
    let fields = [
        "{name: place, type: choice, options: [Office, Remote]}",
        "{name: parking, type: boolean}",
        &format!(
            "{{name: desk, type: choice, options: [{}]}}",
            desks.join(", ")
        ),
        "{name: tools, type: multi_choice, options: [Laptop, Phone, Screen]}",
        "{name: notes, type: text, required: false}",
    ];
    let bot = Bot::<V>::serving(&[("desk", &form("Desk", "", &fields))]).await;
    let ada = bot.member("Ada");
    let place = bot.begin("desk", &ada).await;
    assert_eq!(place.buttons, ["Office", "Remote"]);
    let parking = bot.taps(&ada, &place, "Remote", "✓ Place: Remote").await;
    bot.taps(&ada, &place, "Office", "from an earlier message")
        .await;
    let desk = bot.taps(&ada, &parking, "No", "Page 1 of 2").await;
    assert_eq!(desk.options, desks[..100]);
    let desk = bot.taps(&ada, &desk, "More options", "Page 2 of 2").await;
    bot.venue.pick(&ada, &desk, &["Desk 127"]).await;
    let tools = bot.hears(&ada, "✓ Desk: Desk 127").await;
    bot.venue.pick(&ada, &tools, &["Laptop", "Screen"]).await;
    let notes = bot.hears(&ada, "✓ Tools: Laptop, Screen").await;
    let summary = bot.taps(&ada, &notes, "Skip", "Is it right?").await;

    let change = bot.taps(&ada, &summary, "Change", "like to change").await;
    bot.venue.pick(&ada, &change, &["Place"]).await;
    bot.hears(&ada, "You gave: Remote").await;
    let summary = bot.says(&ada, "office please", "Remote → Office").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    let answers = "Place: Office\nParking: No\nDesk: Desk 127\nTools: Laptop, Screen\n\n";
    bot.shows(&Place::Review, answers).await;
    bot.finish();
}

async fn a_private_answer_and_a_consent_are_the_persons_own<V: Venue>() {
    let fields = [
        "{name: address, type: long_text, private: true}",
        "{name: terms, type: consent, ask: I accept the club's rules.}",
    ];
    let bot = Bot::<V>::serving(&[("club", &form("Club", "", &fields))]).await;
    let ada = bot.member("Ada");
    let address = bot.begin("club", &ada).await;
    bot.venue.press(&ada, &address, "Answer privately").await;
    bot.venue.fill_dialog(&ada, "12 Marmalade Road").await;
    bot.hears(&ada, "I accept the club's rules.").await;
    let terms = bot.says(&ada, "whatever", "Only “I agree” counts").await;
    let summary = bot.taps(&ada, &terms, "I agree", "12 Marmalade Road").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    let post = bot.shows(&Place::Review, "Address: ••••\nTerms: ").await;
    assert!(!post.raw.to_string().contains("Marmalade"));
    bot.finish();
}

async fn a_file_is_checked_and_opens_later_from_stored_bytes<V: Venue>() {
    let fields = ["{name: certificate, type: file, accept: [pdf], max_size: 1 KB}"];
    let mut bot = Bot::<V>::serving(&[("proof", &form("Proof", "", &fields))]).await;
    let ada = bot.member("Ada");
    bot.begin("proof", &ada).await.has("PDF, up to 1 KB");
    bot.venue.upload(&ada, "cert.exe", b"MZ").await;
    bot.hears(&ada, "that type of file").await;
    bot.venue.upload(&ada, "cert.pdf", &[b'x'; 2000]).await;
    bot.hears(&ada, "over 1 KB").await;
    bot.venue
        .upload(&ada, "cert.pdf", b"%PDF-1.7 first aid")
        .await;
    let summary = bot.hears(&ada, "✓ Certificate: cert.pdf").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    let post = bot.shows(&Place::Review, "Certificate: •••• (a file").await;

    bot.stop().await;
    bot.start().await;
    let evidence = bot.presses(&bot.admin, &post, "Evidence", "cert.pdf").await;
    assert_eq!(
        evidence.files,
        [("cert.pdf".to_owned(), b"%PDF-1.7 first aid".to_vec())]
    );
    bot.finish();
}

async fn an_edit_is_read_again_until_the_form_is_submitted<V: Venue>() {
    let bot = Bot::<V>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    bot.begin("club", &ada).await;
    let message = bot.venue.dm(&ada, "Countes").await;
    bot.hears(&ada, "(2 of 2)").await;
    bot.venue.edit(&ada, &message, "Countess").await;
    bot.hears(&ada, "Countes → Countess").await.has("(2 of 2)");
    let summary = bot.says(&ada, "1815", "Is it right?").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    let post = bot.shows(&Place::Review, "Nickname: Countess").await;

    bot.venue.edit(&ada, &message, "Duchess").await;
    bot.hears(&ada, "nothing has changed").await;
    bot.presses(&bot.admin, &post, "Evidence", "Countess")
        .await
        .lacks("Duchess");
    bot.finish();
}

async fn a_message_sent_before_its_question_is_never_taken_as_the_answer<V: Venue>() {
    let fields = ["{name: street, type: text}", "{name: town, type: text}"];
    let mut bot = Bot::<V>::serving(&[("home", &form("Home", "", &fields))]).await;
    let ada = bot.member("Ada");
    bot.begin("home", &ada).await;
    // With the bot away, both are sure to come before its next question.
    bot.stop().await;
    bot.venue.dm(&ada, "12 Example Road").await;
    bot.venue.dm(&ada, "flat 4").await;
    bot.start().await;

    bot.hears(&ada, "✓ Street: 12 Example Road").await;
    let asked = bot.hears(&ada, "Where does it belong?").await;
    bot.taps(&ada, &asked, "Add to Street", "12 Example Road, flat 4")
        .await
        .has("(2 of 2)");
    bot.finish();
}

async fn markup_and_mentions_stay_text<V: Venue>() {
    let fields = [
        "{name: motto, type: long_text}",
        "{name: email, type: email}",
    ];
    let bot = Bot::<V>::serving(&[("motto", &form("Motto", "", &fields))]).await;
    let ada = bot.member("Ada *the* <!here>");
    let motto = "**bold** _it_ `x` ||y|| @everyone <!channel> <@123> & [a](b)";
    let post = bot
        .submit(
            "motto",
            &ada,
            &[&format!("{motto}\nEmail: forged"), "a_b@example.org"],
        )
        .await;
    post.has(&format!(
        "Motto: {motto}\n│ Email: forged\nEmail: a_b@example.org"
    ));
    bot.rejects(&bot.admin, &post, motto, "Rejected").await;
    for seen in [
        post,
        bot.hears(&ada, motto).await,
        bot.shows(&Place::Review, motto).await,
    ] {
        let quiet = match V::NAME {
            "discord" => seen.raw["allowed_mentions"]["parse"] == serde_json::json!([]),
            _ => !seen.raw["text"].to_string().contains("<!"),
        };
        assert!(quiet, "{}", seen.raw);
    }
    bot.finish();
}

async fn answers_that_look_like_buttons_are_answers<V: Venue>() {
    let fields = [
        "{name: enclosure, type: choice, options: [Resume, Portfolio]}",
        "{name: referee, type: text}",
        "{name: wishes, type: choice, options: [Please stop postal reminders, Carry on]}",
    ];
    let bot = Bot::<V>::serving(&[("job", &form("Job", "", &fields))]).await;
    let ada = bot.member("Ada");
    bot.begin("job", &ada).await;
    bot.answers(&ada, &["Resume"]).await;
    // It might be an aside, so it takes a tap, but it is never read as the button “See ANDREW”.
    let offer = bot.says(&ada, "See Andrew", "use it as typed").await;
    bot.taps(&ada, &offer, "Use as typed", "✓").await;
    let summary = bot.answers(&ada, &["Please stop postal reminders"]).await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    let post = bot.shows(&Place::Review, "audit hash").await;
    post.has("Enclosure: Resume\nReferee: See Andrew\nWishes: Please stop postal reminders");
    bot.finish();
}

async fn an_expression_that_fails_is_logged_without_the_answers<V: Venue>() {
    let fields = [
        "{name: bill, type: integer}",
        "{name: guests, type: integer}",
        "{name: share, type: computed, value: bill / guests}",
    ];
    let bot = Bot::<V>::serving(&[("bill", &form("Bill", "", &fields))]).await;
    bot.submit("bill", &bot.member("Ada"), &["918273645", "0"])
        .await;
    let log = bot.log();
    assert!(log.contains("an expression of share failed"), "{log}");
    assert!(!log.contains("918273645"));
    bot.finish();
}

#[tokio::test]
async fn on_slack_a_reply_in_a_thread_is_an_answer() {
    let bot = Bot::<SlackSim>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    let question = bot.begin("club", &ada).await;
    bot.venue.reply_in_thread(&ada, &question.id, "Countess");
    bot.hears(&ada, "✓ Nickname: Countess").await;
    bot.finish();
}

#[tokio::test]
async fn on_slack_a_rush_of_answers_leaves_look_ups_for_what_matters() {
    let began = std::time::Instant::now();
    let bot = Bot::<SlackSim>::serving(&[("club", &club(""))]).await;
    let ada = bot.member("Ada");
    bot.begin("club", &ada).await;
    bot.answers(&ada, &["Countess"]).await;
    for _ in 0..60 {
        bot.says(&ada, "help", "Answer in your own words").await;
    }
    bot.answers(&ada, &["1815"]).await;
    let spent = bot.venue.calls_to("users.info");
    let minutes = 1 + began.elapsed().as_secs() as usize / 60;
    assert!(spent <= 25 * minutes, "{spent} look-ups");

    bot.says(&ada, "Submit.", "Your reference is").await;
    bot.shows(&Place::Review, "Countess").await;
    assert_eq!(bot.venue.calls_to("users.info"), spent + 1);
    bot.finish();
}
