//! The real binary, sent pastes, forwards, replies, stickers, voice messages and large files.

use super::*;
use crate::support::bot::Bot;

const CLAIM: &str = "
title: Claim
groups:
  - name: all
    fields:
      - {name: story, type: long_text}
      - {name: town, type: text}
      - {name: proof, type: file}
      - {name: photo, type: file}
";

/// Ada has been asked for her story.
async fn begun() -> (Bot<DiscordSim>, User, Seen) {
    let bot = Bot::<DiscordSim>::serving(&[("claim", CLAIM)]).await;
    let ada = bot.member("Ada");
    let question = bot.begin("claim", &ada).await;
    (bot, ada, question)
}

#[tokio::test]
async fn a_paste_is_the_answer_to_a_text_question_and_the_file_at_a_file_question() {
    let (bot, ada, _) = begun().await;
    let story = "The pipe burst in the night. ".repeat(80) + "Zoë saw the end.";
    bot.venue.paste(&ada, &story);
    bot.hears(&ada, "✓ Story: The pipe burst").await;
    bot.says(&ada, "Newton", "✓ Town: Newton").await;
    bot.venue.paste(&ada, &story);
    bot.hears(&ada, "✓ Proof: message.txt").await;

    let export = bot.home.run(&["export", "claim", "--all"]).await;
    assert!(export.succeeded().contains(&story));
    bot.finish();
}

#[tokio::test]
async fn forwarded_words_are_offered_and_never_obeyed_and_a_forwarded_file_is_taken() {
    let (bot, ada, _) = begun().await;
    bot.answers(&ada, &["The pipe burst"]).await;
    bot.venue.forward(&ada, "cancel", &[]);
    bot.hears(&ada, "forwarded")
        .await
        .lacks("✓")
        .lacks("Cancel Claim");
    bot.venue.forward(&ada, "Newton", &[]);
    let offer = bot.hears(&ada, "forwarded").await;
    bot.taps(&ada, offer.lacks("✓"), "Use as typed", "✓ Town: Newton")
        .await;

    bot.venue
        .forward(&ada, "Your bill", &[("bill.pdf", b"%PDF")]);
    bot.hears(&ada, "✓ Proof: bill.pdf").await;
    bot.finish();
}

#[tokio::test]
async fn a_reply_answers_the_open_question_only_if_it_replies_to_that_question() {
    let (bot, ada, story) = begun().await;
    bot.venue.reply_to(&ada, &story.id, "The pipe burst");
    bot.hears(&ada, "✓ Story: The pipe burst").await;

    bot.venue.reply_to(&ada, &story.id, "Twice");
    let doubt = bot.hears(&ada, "Where does it belong?").await;
    doubt.has("Twice").lacks("✓");
    bot.finish();
}

#[tokio::test]
async fn a_sticker_and_a_voice_message_are_said_to_be_unreadable() {
    let (bot, ada, _) = begun().await;
    bot.venue.send_sticker(&ada);
    bot.hears(&ada, "cannot read stickers").await;
    bot.venue.send_voice_message(&ada);
    bot.hears(&ada, "cannot listen to voice messages").await;

    bot.answers(&ada, &["The pipe burst", "Newton"]).await;
    bot.venue.send_voice_message(&ada);
    bot.hears(&ada, "✓ Proof: voice-message.ogg").await;
    bot.finish();
}

#[tokio::test]
async fn evidence_brings_every_file_that_is_within_the_limit_on_its_own() {
    let (bot, ada, _) = begun().await;
    bot.answers(&ada, &["The pipe burst", "Newton"]).await;
    let files = [("bill.pdf", 1), ("pipe.png", 2)];
    let files = files.map(|(name, byte)| (name.to_owned(), vec![byte; 6 << 20]));
    for (name, bytes) in &files {
        bot.venue.upload(&ada, name, bytes).await;
        bot.hears(&ada, name).await;
    }
    bot.says(&ada, "submit", "Your reference is").await;
    let post = bot.shows(&Place::Review, "audit hash").await;

    bot.venue.press(&bot.admin, &post, "Evidence").await;
    for file in files {
        assert!(bot.is_told(&bot.admin, "").await.files == [file]);
    }
    bot.finish();
}
