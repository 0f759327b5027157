use intake::{
    chat::{Network, UserId},
    form::Form,
    store::{Actor, IfMissing, Location, Provenance, Store},
};

use super::*;

const OWN_HELLO: &str =
    "title: Ours\ngroups: [{name: all, fields: [{name: badge_number, type: text}]}]\n";

#[tokio::test]
async fn the_examples_never_replace_forms_whose_folder_is_missing() {
    let mut bot = Bot::<DiscordSim>::serving(&[("hello", OWN_HELLO)]).await;
    bot.stop().await;
    fs::rename(bot.home.path("forms"), bot.home.path("moved")).unwrap();
    is_refused(&bot.home, &["serve"], "has forms of its own").await;
    let doctor = bot.home.run(&["doctor"]).await;
    assert!(
        doctor.out.contains("FAULT  There is no forms folder"),
        "{doctor:?}"
    );
    let tried = bot.home.run(&["chat", "hello"]).await.succeeded();
    assert!(tried.contains("(1 of 1)"), "{tried}");

    bot.home.set("INTAKE_FORMS", "moved");
    bot.start().await;
    bot.begin("hello", &bot.member("Ada")).await.has("(1 of 1)");
    bot.finish();
}

#[tokio::test]
async fn the_examples_are_served_again_until_a_form_is_published() {
    let mut bot = Bot::<DiscordSim>::serving(&[]).await;
    bot.stop().await;
    bot.start().await;
    bot.begin("hello", &bot.member("Ada")).await.has("(1 of 3)");
    bot.stop().await;

    let location = Location {
        database: bot.home.path("intake.db"),
        key: None,
    };
    let store = Store::open(&location, IfMissing::Fail).await.unwrap();
    let (_, source) = Form::check("ours.yaml", OWN_HELLO.as_bytes(), &|_| unreachable!()).unwrap();
    let by = Provenance::Published(Actor::Person(
        Network::Discord,
        UserId(bot.admin.id.clone()),
    ));
    store
        .add_form(&source, by, jiff::Timestamp::now())
        .await
        .unwrap();
    store.close().await;
    bot.start().await;
    bot.begin("ours", &bot.member("Bo")).await;
    let unknown = bot
        .admin("form status", &[("form", "nothing")], "ours")
        .await;
    unknown.lacks("onboarding");
    assert!(bot.log().contains("only forms from /form publish"));
    bot.finish();
}
