//! The open question's controls, drawn as buttons and menus.

use crate::{
    chat::{Action, Button, Menu, MenuOption, Outgoing, PersonMenu, Reply, Text, Tone},
    interview::{
        controls::{self, OPTIONS_PER_PAGE, SHORT_LABEL},
        view::InterviewView,
    },
    plain,
    state::Question,
    value::Kind,
    wording::interview::excerpt,
};

/// The rest can still be typed.
const MAX_BUTTONS_BESIDE_MENUS: usize = 5;

pub fn attach(view: InterviewView<'_>, text: Text, is_stuck: bool) -> Outgoing {
    let mut message = Outgoing::new(text);
    let buttons = controls::buttons(view, is_stuck)
        .into_iter()
        .filter_map(|reply| {
            let button = Button::new(controls::label(view, reply)?, action(view, reply));
            Some(button.toned(tone(view, reply)))
        });
    message.buttons.extend(buttons);
    if controls::has_menu(view) {
        add_menus(view, &mut message);
        message.buttons.truncate(MAX_BUTTONS_BESIDE_MENUS);
    }
    let asks_field = matches!(view.conversation.question, Some(Question::Field { .. }));
    if asks_field && view.focus().is_some_and(|it| it.field.kind == Kind::Person) {
        message.person_menu = Some(PersonMenu {
            placeholder: plain!("menu-pick-person"),
            action: action(view, Reply::Menu(0)),
        });
    }
    message
}

fn action(view: InterviewView<'_>, reply: Reply) -> Action {
    Action::Reply(view.state.id.clone(), view.conversation.serial(), reply)
}

fn tone(view: InterviewView<'_>, reply: Reply) -> Tone {
    match (reply, &view.conversation.question) {
        (Reply::Yes, Some(Question::Cancel { .. })) => Tone::Danger,
        (Reply::Yes, Some(Question::Previous)) => Tone::Primary,
        (Reply::Yes, _) if view.is_confirming() => Tone::Primary,
        (Reply::Offered(_), _) if !view.is_confirming() => Tone::Primary,
        (Reply::Submit | Reply::Agree | Reply::Private | Reply::Done, _) => Tone::Primary,
        _ => Tone::Plain,
    }
}

fn add_menus(view: InterviewView<'_>, message: &mut Outgoing) {
    let options = controls::options(view);
    let takes_several = view
        .focus()
        .is_some_and(|it| matches!(it.field.kind, Kind::MultiChoice(_)));
    let picked = options
        .iter()
        .filter(|it| view.conversation.picks.contains(&it.pick));
    if let Some(options) = picked
        .map(|it| it.label.clone())
        .reduce(|first, second| first + ", " + &second)
    {
        message
            .text
            .line(plain!("question-picked", options = options));
    }
    let (page, pages) = controls::page(view, options.len());
    if pages > 1 {
        message
            .text
            .line(plain!("question-page", number = page + 1, pages = pages));
    }
    let per_page = OPTIONS_PER_PAGE / Menu::MAX_OPTIONS;
    let menus = (0..).zip(options.chunks(Menu::MAX_OPTIONS));
    for (number, chunk) in menus.skip(page * per_page).take(per_page) {
        let short = |option: &MenuOption| excerpt(&option.label, SHORT_LABEL);
        let placeholder = match chunk {
            [first, .., last] if chunk.len() < options.len() => {
                format!("{} … {}", short(first), short(last))
            }
            _ if takes_several => plain!("menu-pick-any"),
            _ => plain!("menu-pick-one"),
        };
        message.menus.push(Menu {
            placeholder,
            action: action(view, Reply::Menu(number)),
            options: chunk.to_vec(),
            max_picks: if takes_several { chunk.len() } else { 1 },
        });
    }
}
