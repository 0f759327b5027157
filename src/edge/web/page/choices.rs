//! A message's buttons and menus as forms, and what comes back from them.

use askama::Template;

use crate::{
    app::page::PageVisit,
    chat::{Action, Body, Dialog, Manage, MenuOption, Outgoing, Reply, Tone},
    edge::web::{fields::Fields, refusal::WebRefusal},
    store::PageMessage,
    wording::{catalogue::fixed, dialog::opened_by},
};

/// More options than this go into a list that drops down.
const MAX_OPTION_BUTTONS: usize = 12;

/// The class of a button that steers, and is no answer.
const QUIET: &str = "quiet";

#[derive(Template)]
#[template(path = "choices.html")]
pub struct Choices<'a> {
    action: &'a str,
    hidden: Vec<(&'static str, u32)>,
    menu: Option<MergedMenus<'a>>,
    buttons: Vec<Choice<'a>>,
}

/// All of a message's menus as one, since a page has room for them.
struct MergedMenus<'a> {
    label: &'a str,
    options: Vec<&'a MenuOption>,
    takes_several: bool,
    dialog: Option<Dialog>,
}

struct Choice<'a> {
    index: usize,
    label: &'a str,
    class: &'static str,
    /// The link dies with it, so the person is asked first.
    withdraws: bool,
    dialog: Option<Dialog>,
}

/// A button by its place in its message, or else picks from the menus.
pub struct Chosen {
    button: Option<usize>,
    picks: Vec<u16>,
    note: Option<String>,
}

impl<'a> Choices<'a> {
    /// `label` names the menu, and `hidden` says which message a press is on.
    pub fn new(
        message: &'a Outgoing,
        label: Option<&'a str>,
        action: &'a str,
        hidden: (&'static str, u32),
    ) -> Self {
        let menu = message.menus.first().map(|first| MergedMenus {
            label: label.unwrap_or(&first.placeholder),
            options: message.menus.iter().flat_map(|it| &it.options).collect(),
            takes_several: first.max_picks > 1,
            dialog: opened_by(&first.action),
        });
        let buttons = message.buttons.iter().enumerate();
        let buttons = buttons.filter_map(|(index, button)| {
            let class = match (&button.action, button.tone) {
                // The private box and the tick boxes' own button stand in for these.
                (Action::Reply(_, _, Reply::Private | Reply::Done), _) => return None,
                (Action::Reply(_, _, Reply::Back | Reply::Skip | Reply::Later), _)
                | (Action::Manage(_, Manage::Withdraw | Manage::StopReminders), _) => QUIET,
                (_, Tone::Primary) => "primary",
                (_, Tone::Danger) => "danger",
                (_, Tone::Plain) => "",
            };
            Some(Choice {
                index,
                label: &button.label,
                class,
                withdraws: matches!(button.action, Action::Manage(_, Manage::Withdraw)),
                dialog: opened_by(&button.action),
            })
        });
        Self {
            action,
            hidden: vec![hidden],
            menu,
            buttons: buttons.collect(),
        }
    }

    /// Takes out Back, Skip and the like, which a page sets apart from the answers.
    pub fn take_steering(&mut self) -> Self {
        Self {
            action: self.action,
            hidden: self.hidden.clone(),
            menu: None,
            buttons: self
                .buttons
                .extract_if(.., |it| it.class == QUIET)
                .collect(),
        }
    }

    /// As a reviewer's question does.
    pub fn asks_for_words(&self) -> bool {
        self.buttons.iter().any(|it| it.dialog.is_some())
    }

    pub fn is_empty(&self) -> bool {
        self.menu.is_none() && self.buttons.is_empty()
    }
}

impl MergedMenus<'_> {
    fn is_long(&self) -> bool {
        self.options.len() > MAX_OPTION_BUTTONS
    }
}

impl Chosen {
    pub fn read(fields: &Fields) -> Self {
        Self {
            button: fields.get("button"),
            picks: fields.all("pick").collect(),
            note: fields.get("note"),
        }
    }

    pub fn option(pick: u16) -> Self {
        Self {
            button: None,
            picks: vec![pick],
            note: None,
        }
    }

    /// Gives the press, and the labels that were pressed.
    pub fn press(&self, message: &Outgoing) -> Result<(Body, String), WebRefusal> {
        let options = message.menus.iter().flat_map(|it| &it.options);
        let picked = Vec::from_iter(options.filter(|it| self.picks.contains(&it.pick)));
        let (action, words) = match (self.button, message.menus.first()) {
            (Some(index), _) => {
                let button = message.buttons.get(index).ok_or(WebRefusal::Malformed)?;
                (button.action.clone(), button.label.clone())
            }
            (None, Some(_)) if picked.is_empty() => return Err(WebRefusal::NothingPicked),
            (None, Some(menu)) => {
                let mut actions = message.buttons.iter().map(|it| &it.action);
                let done = actions.find(|it| matches!(it, Action::Reply(_, _, Reply::Done)));
                let labels = Vec::from_iter(picked.iter().map(|it| it.label.as_str()));
                (done.unwrap_or(&menu.action).clone(), labels.join(", "))
            }
            (None, None) => return Err(WebRefusal::Malformed),
        };
        let text = opened_by(&action).and(self.note.clone());
        let words = text.clone().unwrap_or(words);
        let picks = picked.iter().map(|it| it.pick).collect();
        Ok((
            Body::Press {
                action,
                picks,
                text,
            },
            words,
        ))
    }
}

/// The last message's controls or, after a notice that has none, those of the open question.
pub fn on_offer(visit: &PageVisit) -> Option<&Outgoing> {
    let state = visit.interview.state();
    let mut said = visit.messages.iter().rev().filter_map(|(_, it)| match it {
        PageMessage::Bot(message) => Some(message),
        PageMessage::Person { .. } => None,
    });
    let actions = |it: &Outgoing| {
        let menus = it.menus.iter().map(|menu| menu.action.clone());
        Vec::from_iter(menus.chain(it.buttons.iter().map(|button| button.action.clone())))
    };
    let is_current = |action: &Action| matches!(action, Action::Reply(_, serial, _) if *serial == state.conversation.serial());
    let last = said.next().filter(|it| !actions(it).is_empty());
    let question = || said.find(|it| actions(it).iter().any(is_current));
    last.or_else(|| state.status.takes_answers().then(question)?)
}
