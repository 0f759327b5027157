//! The main job with a real model, which docs/guides/model.md says how to start.

use std::time::Duration;

use crate::support::{
    bot::Bot,
    discord::DiscordSim,
    venue::{Place, Seen, User, Venue},
};

const OLLAMA: [(&str, &str); 5] = [
    ("OPENAI_BASE_URL", "http://127.0.0.1:11434"),
    ("OPENAI_MODEL", "granite"),
    ("INTAKE_MODEL_TIMEOUT", "300"),
    ("INTAKE_MODEL_CONCURRENCY", "1"),
    ("INTAKE_MODEL_MAX_TOKENS", "160"),
];

/// Waits as long as a small model on a small machine may take.
async fn reply(bot: &Bot<DiscordSim>, user: &User) -> Seen {
    for _ in 0..330 {
        if bot.venue.unread().is_empty() {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
    let seen = bot.hears(user, "").await;
    println!("{}\n{:?}\n", seen.text, seen.buttons);
    seen
}

#[tokio::test]
#[ignore = "needs Ollama on loopback; --nocapture prints the conversation"]
async fn onboarding_goes_from_an_invitation_to_an_approved_post() {
    let mut bot = Bot::<DiscordSim>::prepare().await;
    OLLAMA
        .iter()
        .for_each(|(name, value)| bot.home.set(name, value));
    bot.start().await;
    let maya = bot.member("Maya");
    let mut seen = bot.begin("onboarding", &maya).await;
    for message in [
        "hiya! I'm Maya Okafor, email is maya.okafor@example.org",
        "my contract kicks off on 11 January 2027 and I'll be with the design folks",
        "from home pretty much always",
        "mac pls, and I'm a medium",
        "oh wait, make the laptop linux",
        "07400 123456",
        "I climb most weekends and bake terrible bread.",
    ] {
        // Where the model could not read the last message, the person picks the option.
        if message.starts_with("mac") && seen.buttons.iter().any(|it| it == "Remote") {
            println!("> [Remote]");
            seen = bot.taps(&maya, &seen, "Remote", "✓").await;
            println!("{}\n", seen.text);
        }
        println!("> {message}");
        bot.venue.dm(&maya, message).await;
        seen = reply(&bot, &maya).await;
        // A reading that is offered, or a doubt, costs the person a tap.
        let is_tap = |label: &&String| {
            ["Yes", "Keep mine"].contains(&label.as_str()) || label.starts_with("Use ")
        };
        while let Some(label) = seen.buttons.iter().find(is_tap) {
            println!("> [{label}]");
            bot.venue.press(&maya, &seen, label).await;
            seen = reply(&bot, &maya).await;
        }
    }
    bot.taps(&maya, &seen, "Submit", "Your reference is").await;
    let post = bot.shows(&Place::Review, "audit hash").await;
    println!("{}", post.text);
    for answer in [
        "Maya Okafor\n",
        "maya.okafor@example.org",
        "11 Jan 2027",
        "Design",
        "Remote",
        "Linux",
        "size: M",
        "7400 123456",
        "I climb most weekends and bake terrible bread.",
    ] {
        post.has(answer);
    }
    bot.presses(&bot.admin, &post, "Approve", "Approved").await;
    bot.hears(&maya, "approved").await;
    let log = bot
        .home
        .run(&["audit", "show", post.reference()])
        .await
        .succeeded();
    println!("{log}");
    assert!(log.contains("calls fill_qualification_form"));
    bot.finish();
}
