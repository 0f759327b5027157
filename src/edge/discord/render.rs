//! Messages and modals as Discord's request bodies.

use serde_json::{Value, json};
use serenity::{
    builder::{
        CreateActionRow, CreateButton, CreateInputText, CreateModal, CreateSelectMenu,
        CreateSelectMenuKind, CreateSelectMenuOption,
    },
    model::{
        application::{ButtonStyle, InputTextStyle},
        channel::MessageFlags,
    },
};

use super::{limits, markup};
use crate::{
    chat::{Action, Button, Dialog, Menu, Outgoing, PersonMenu, PlatformError, Tone, shorten},
    wording::catalogue::fixed,
};

pub fn split(message: Outgoing) -> Vec<Outgoing> {
    message.split(limits::CONTENT - Outgoing::ROOM_FOR_EDIT, markup::measure)
}

/// The body of a send or an edit. It pings nobody and unfurls nothing.
pub fn message(message: &Outgoing) -> Result<Value, PlatformError> {
    let content = markup::render(&message.text);
    let button_rows = message.buttons.chunks(limits::BUTTONS_IN_ROW);
    let rows: Vec<_> = (message.menus.iter().map(menu))
        .chain(message.person_menu.iter().map(person_menu))
        .chain(button_rows.map(|row| CreateActionRow::Buttons(row.iter().map(button).collect())))
        .collect();
    if limits::length(&content) > limits::CONTENT || rows.len() > limits::ROWS {
        return Err(PlatformError::Invalid(
            fixed("discord-message-too-long").to_owned(),
        ));
    }
    Ok(json!({
        "content": content,
        "components": rows,
        "allowed_mentions": no_mentions(),
        "flags": MessageFlags::SUPPRESS_EMBEDS,
    }))
}

/// The body of a reply that only its asker sees.
pub fn private(reply: &Outgoing) -> Result<Value, PlatformError> {
    let mut body = message(reply)?;
    body["flags"] = json!(MessageFlags::SUPPRESS_EMBEDS | MessageFlags::EPHEMERAL);
    Ok(body)
}

pub fn no_mentions() -> Value {
    json!({"parse": [], "replied_user": false})
}

pub fn modal(action: &Action, dialog: Dialog) -> CreateModal {
    let label = shorten(dialog.label, limits::MODAL_LABEL);
    let input = CreateInputText::new(InputTextStyle::Paragraph, label, "text")
        .max_length(dialog.max_length);
    CreateModal::new(action.encode(), shorten(dialog.title, limits::MODAL_LABEL))
        .components(vec![CreateActionRow::InputText(input)])
}

fn button(button: &Button) -> CreateButton {
    CreateButton::new(button.action.encode())
        .label(shorten(&button.label, limits::BUTTON_LABEL))
        .style(match button.tone {
            Tone::Plain => ButtonStyle::Secondary,
            Tone::Primary => ButtonStyle::Primary,
            Tone::Danger => ButtonStyle::Danger,
        })
}

fn person_menu(menu: &PersonMenu) -> CreateActionRow {
    let kind = CreateSelectMenuKind::User {
        default_users: None,
    };
    let placeholder = shorten(&menu.placeholder, limits::MENU_PLACEHOLDER);
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(menu.action.encode(), kind).placeholder(placeholder),
    )
}

fn menu(menu: &Menu) -> CreateActionRow {
    let options = menu.options.iter().map(|option| {
        let label = shorten(&option.label, limits::OPTION_LABEL);
        CreateSelectMenuOption::new(label, option.pick.to_string())
    });
    let options = options.collect();
    let max_picks = menu.max_picks.min(menu.options.len()).max(1);
    CreateActionRow::SelectMenu(
        CreateSelectMenu::new(
            menu.action.encode(),
            CreateSelectMenuKind::String { options },
        )
        .placeholder(shorten(&menu.placeholder, limits::MENU_PLACEHOLDER))
        .min_values(1)
        .max_values(u8::try_from(max_picks).unwrap_or(u8::MAX)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_refused_one_beyond_the_limit() {
        let full = "😀".repeat(limits::CONTENT / 2);
        assert!(message(&Outgoing::new(full.clone())).is_ok());
        assert!(message(&Outgoing::new(full + "é")).is_err());
    }
}
