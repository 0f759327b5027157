//! SIGKILL between a step's decision and the opening of the next.

use std::time::Duration;

use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Place, Venue},
};

on_both_platforms!(no_kill_loses_or_doubles_a_step_or_revives_an_old_button);

/// From the reply to the kill, so that it falls before, amid and after the next step's opening.
const PAUSES: [u64; 5] = [0, 2, 5, 12, 40];

async fn no_kill_loses_or_doubles_a_step_or_revives_an_old_button<V: Venue>() {
    let steps = (0..=PAUSES.len()).map(|number| format!("{{name: s{number}, decide: true}}"));
    let form = format!(
        "title: Relay\ngroups: [{{name: all, fields: [{{name: town, type: text}}]}}]\nsteps: [{}]",
        steps.collect::<Vec<_>>().join(", ")
    );
    let mut bot = Bot::<V>::serving(&[("relay", &form)]).await;
    let mut post = bot.submit("relay", &bot.member("Ada"), &["Leeds"]).await;
    for (number, pause) in (1..).zip(PAUSES) {
        let reviewer = bot.member(&format!("Reviewer {number}"));
        bot.venue.admit_to_review(&reviewer);
        bot.presses(&reviewer, &post, "Approve", "Approved").await;
        tokio::time::sleep(Duration::from_millis(pause)).await;
        bot.kill().await;
        bot.start().await;
        let next = bot
            .shows(&Place::Review, &format!("S{number}: Relay"))
            .await;
        bot.presses(&bot.admin, &post, "Approve", "out of date")
            .await;
        bot.stamped(&post, "Approved by").await;
        post = next;
    }
    bot.stop().await;
    let export = bot.home.run(&["export", "relay"]).await.succeeded();
    assert_eq!(export.matches("\"open\"").count(), 1);
    assert_eq!(bot.venue.messages(&Place::Review).len(), PAUSES.len() + 1);
    bot.home.run(&["audit", "verify"]).await.succeeded();
    bot.finish();
}
