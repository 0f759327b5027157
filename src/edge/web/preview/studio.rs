//! The preview's own page.

use askama::Template;
use axum::response::Html;

use super::{
    Attempt, Preview,
    office::{Card, CardPlace, person},
};
use crate::{
    app::web,
    chat::Action,
    edge::web::{
        page::{Frame, choices::Choices, html, icon, prose::Prose},
        refusal::WebRefusal,
    },
    form::{Field, Form},
    plain,
    wording::catalogue::fixed,
};

#[derive(Template)]
#[template(path = "preview.html")]
struct Studio<'a> {
    frame: Frame,
    mistakes: Option<&'a str>,
    path: Option<&'a str>,
    to_give: Vec<&'a Field>,
    refusal: Option<&'a str>,
    cards: Vec<ShownCard>,
    /// Each line of its JSON, cut after any key.
    record: Vec<(&'a str, &'a str)>,
}

struct ShownCard {
    number: u32,
    heading: String,
    icon: &'static str,
    is_private: bool,
    /// This and `choices` are HTML.
    prose: String,
    choices: String,
    files: Vec<String>,
    /// The label of a box to type in.
    reply_as: Option<String>,
    takes_files: bool,
}

pub async fn draw(preview: &Preview, run: &Attempt) -> Result<Html<String>, WebRefusal> {
    let form = run.form.as_ref().map(|(_, current)| &*current.form);
    let record = match &run.trial {
        Some(trial) => web::trial_record(preview.app(), trial).await?,
        None => String::new(),
    };
    let cards = preview.office.cards();
    let mut shown = Vec::new();
    for card in &cards {
        let mut it = show(card, &cards)?;
        it.takes_files = it.reply_as.is_some()
            && web::is_asked_for_a_file(preview.app(), &person(&card.player)).await?;
        shown.push(it);
    }
    html(&Studio {
        frame: preview
            .site
            .frame(form.map_or(&preview.name, |it| &it.title)),
        mistakes: run.mistakes.as_deref(),
        path: run.trial.as_ref().map(|it| it.path.as_str()),
        to_give: form.map(to_give).unwrap_or_default(),
        refusal: run.refusal.as_deref(),
        cards: shown,
        record: record.lines().map(after_key).collect(),
    })
}

/// The answers that only whoever starts the form can give, if it cannot start without some.
pub fn to_give(form: &Form) -> Vec<&Field> {
    let fields = Vec::from_iter(
        form.fields()
            .filter(|it| (it.fixed || it.hidden) && it.can_be_given()),
    );
    match fields.iter().any(|it| it.must_be_given()) {
        true => fields,
        false => Vec::new(),
    }
}

fn after_key(line: &str) -> (&str, &str) {
    line.split_at(line.find("\": ").map_or(0, |at| at + 2))
}

fn show(card: &Card, all: &[Card]) -> askama::Result<ShownCard> {
    let (message, name) = (&card.message, card.player.as_str());
    let follows =
        |it: &Card| it.place == CardPlace::Dm && it.player == name && it.number > card.number;
    let is_last_dm = card.place == CardPlace::Dm && !all.iter().any(follows);
    let choices = Choices::new(message, None, "/preview/press", ("card", card.number));
    let is_question = |action: &_| matches!(action, Action::Reply(..));
    let is_outdated = !is_last_dm && message.buttons.iter().any(|it| is_question(&it.action));
    Ok(ShownCard {
        number: card.number,
        heading: match card.place {
            CardPlace::Channel => plain!("preview-channel"),
            CardPlace::Dm => plain!("preview-dm", name = name),
            CardPlace::Private => plain!("preview-private", name = name),
        },
        icon: match card.place {
            CardPlace::Channel => "channel",
            CardPlace::Dm => "talk",
            CardPlace::Private => "lock",
        },
        is_private: card.place == CardPlace::Private,
        prose: Prose::new(&message.text, is_last_dm).render()?,
        choices: match is_outdated {
            true => String::new(),
            false => choices.render()?,
        },
        files: message.files.iter().map(|it| it.name.clone()).collect(),
        reply_as: is_last_dm.then(|| plain!("preview-reply-as", name = name)),
        takes_files: false,
    })
}
