//! A form that changes while people are answering it.

use super::forms::form;
use crate::support::{
    bot::{Bot, on_both_platforms},
    venue::{Place, Venue},
};

on_both_platforms!(making_a_field_private_covers_those_who_began_earlier);

async fn making_a_field_private_covers_those_who_began_earlier<V: Venue>() {
    let clinic = |more: &str| {
        let condition = format!("{{name: condition, type: text{more}}}");
        form("Clinic", "", &["{name: nickname, type: text}", &condition])
    };
    let bot = Bot::<V>::serving(&[("clinic", &clinic(""))]).await;
    let ada = bot.member("Ada");
    bot.begin("clinic", &ada).await;
    let summary = bot.answers(&ada, &["Countess", "Epilepsy"]).await;

    let stricter = clinic(", private: true");
    bot.venue
        .publish(&bot.admin, "clinic.yaml", stricter.as_bytes())
        .await;
    bot.is_told(&bot.admin, "as version 2").await;
    bot.taps(&ada, &summary, "Submit", "Your reference is")
        .await;
    let post = bot.shows(&Place::Review, "Countess").await;
    post.has("••••").lacks("Epilepsy");
    bot.finish();
}
