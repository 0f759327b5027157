//! Formatting is no part of an answer, and the addresses in a form's texts are links.

use intake::chat::{Body, Outgoing, Span, Text, Unreadable};
use serde_json::{Value, json};

use super::{Edge, text_of};
use crate::support::{bot::Bot, slack::SlackSim};

fn styled(text: &str, style: &str) -> Value {
    json!({"type": "text", "text": text, "style": {style: true}})
}

fn plain(text: &str) -> Value {
    json!({"type": "text", "text": text})
}

fn emoji(name: &str) -> Value {
    json!({"type": "emoji", "name": name})
}

fn part(kind: &str, elements: &[Value]) -> Value {
    json!({"type": format!("rich_text_{kind}"), "elements": elements})
}

fn line(elements: &[Value]) -> Value {
    part("section", elements)
}

fn message(text: &str, part: Value) -> Value {
    json!({"text": text, "blocks": [{"type": "rich_text", "elements": [part]}]})
}

fn italic_address() -> (&'static str, Value) {
    let (url, text) = ("mailto:ada_l@example.org", "ada_l@example.org");
    let link = json!({"type": "link", "url": url, "text": text, "style": {"italic": true}});
    (
        "_<mailto:ada_l@example.org|ada_l@example.org>_",
        line(&[link]),
    )
}

#[tokio::test]
async fn marks_are_dropped_whether_or_not_the_blocks_come() {
    let mut edge = Edge::start().await;
    let (address, link) = italic_address();
    let as_it_is = |text| (text, line(&[plain(text)]), text);
    for (text, part, words) in [
        (
            "*Ada Lovelace*",
            line(&[styled("Ada Lovelace", "bold")]),
            "Ada Lovelace",
        ),
        (address, link, "ada_l@example.org"),
        (
            "*_A_* *B*.",
            line(&[styled("A", "italic"), plain(" B.")]),
            "A B.",
        ),
        (
            "~Mon~ Tue",
            line(&[styled("Mon", "strike"), plain(" Tue")]),
            "Tue",
        ),
        ("`*a* :b:`", line(&[styled("*a* :b:", "code")]), "*a* :b:"),
        (
            "```a &lt; b\nc```",
            part("preformatted", &[plain("a < b\nc")]),
            "a < b\nc",
        ),
        ("&gt; Ada", part("quote", &[plain("Ada")]), "Ada"),
        (
            "&gt; 5 years",
            part("quote", &[plain("5 years")]),
            "> 5 years",
        ),
        ("good :+1:", line(&[plain("good "), emoji("+1")]), "good 👍"),
        (
            "7 :party-2::100:",
            line(&[plain("7 "), emoji("party-2"), emoji("100")]),
            "7",
        ),
        as_it_is("2*3*4 and 5 * 3 * 2"),
        as_it_is("snake_case_name, __init__"),
        as_it_is("~5 to ~10 at 10:30:00: aa:bb:cc"),
    ] {
        for fields in [message(text, part), json!({"text": text})] {
            edge.sim.dm_with_fields(&edge.ada, fields.clone());
            assert_eq!(text_of(&edge.stored().await), words, "{fields}");
        }
    }
    edge.finish().await;
}

#[tokio::test]
async fn blocks_settle_what_the_text_leaves_open() {
    let mut edge = Edge::start().await;
    let thumb = json!({"type": "emoji", "name": "+1", "unicode": "1f44d-1f3fd", "skin_tone": 4});
    let mut dated = part("list", &[line(&[plain("May")])]);
    (dated["style"], dated["offset"]) = (json!("ordered"), json!(3));
    let mentions = [
        json!({"type": "user", "user_id": edge.ada.id}),
        json!({"type": "channel", "channel_id": "C1"}),
    ];
    for (text, part, words) in [
        (
            "*unformatted*",
            line(&[plain("*unformatted*")]),
            "*unformatted*",
        ),
        (":+1::skin-tone-4:", line(&[thumb]), "👍🏽"),
        ("4. May", dated, "4. May"),
        ("• Ada", part("list", &[line(&[plain("Ada")])]), "Ada"),
        (
            &format!("<@{}><#C1|ops>", edge.ada.id),
            line(&mentions),
            "@Ada#ops",
        ),
        (
            "*new* kind",
            line(&[plain("new "), json!({"type": "novel"})]),
            "new kind",
        ),
    ] {
        edge.sim.dm_with_fields(&edge.ada, message(text, part));
        assert_eq!(text_of(&edge.stored().await), words);
    }
    let custom = message(":our-logo:", line(&[emoji("our-logo")]));
    edge.sim.dm_with_fields(&edge.ada, custom);
    let Body::Message { unreadable, .. } = edge.stored().await.body else {
        panic!("not a message");
    };
    assert_eq!(unreadable, Some(Unreadable::Sticker));
    edge.finish().await;
}

#[tokio::test]
async fn a_shortened_link_is_one_address() {
    let mut edge = Edge::start().await;
    let url = "https://www.example.org/a/long/path?q=1";
    for (label, words) in [
        ("example.org", url),
        ("example.org/a/long/path", url),
        ("www.example.org/a/lo...", url),
        ("https://example.org/a[…]path", url),
        ("exam…", url),
        ("my site", &format!("my site ({url})")),
        ("example.com", &format!("example.com ({url})")),
    ] {
        let text = format!("<{url}|{label}>");
        let link = line(&[json!({"type": "link", "url": url, "text": label})]);
        for fields in [message(&text, link), json!({"text": text})] {
            edge.sim.dm_with_fields(&edge.ada, fields);
            assert_eq!(text_of(&edge.stored().await), words);
        }
    }
    edge.finish().await;
}

#[tokio::test]
async fn formatted_answers_are_stored_as_their_words() {
    let fields =
        "{name: name, type: text}, {name: email, type: email}, {name: seats, type: integer}";
    let form = format!("title: Club\ngroups: [{{name: all, fields: [{fields}]}}]");
    let bot = Bot::<SlackSim>::serving(&[("club", &form)]).await;
    let ada = bot.member("Ada");
    bot.begin("club", &ada).await;
    let bold = message("*Ada Lovelace*", line(&[styled("Ada Lovelace", "bold")]));
    bot.venue.dm_with_fields(&ada, bold);
    bot.hears(&ada, "✓").await.has("Ada Lovelace").lacks("*");
    let (text, link) = italic_address();
    bot.venue.dm_with_fields(&ada, message(text, link));
    bot.hears(&ada, " ada_l@example.org").await.has("✓");
    let thumb = json!({"text": "sounds good :+1:"});
    bot.venue.dm_with_fields(&ada, thumb);
    bot.hears(&ada, "").await.lacks("✓");
    bot.finish();
}

#[tokio::test]
async fn an_address_is_a_link_that_shows_where_it_leads() {
    let edge = Edge::start().await;
    let mut text = Text::strong("Read https://example.org/rules?a=1&b=2.")
        + " [This](https://example.org/a_(b)), or www.example.org!"
        + " Not https://example.org@example.com, https:// or https://example.org/lo…";
    text.line(Span::Block("https://example.org/code".into()));
    let seen = edge.show(Outgoing::new(text.clone())).await;
    assert_eq!(seen.text, text.to_string());
    let parts = seen.raw["blocks"][0]["elements"].as_array().unwrap();
    let elements = parts
        .iter()
        .flat_map(|it| it["elements"].as_array().unwrap());
    let links: Vec<_> = elements.filter_map(|it| it["url"].as_str()).collect();
    assert_eq!(
        links,
        [
            "https://example.org/rules?a=1&b=2",
            "https://example.org/a_(b)",
            "https://www.example.org/"
        ]
    );
    edge.finish().await;
}
