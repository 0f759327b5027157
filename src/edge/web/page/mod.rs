//! The pages' templates, and what they share.

pub mod choices;
mod composer;
pub mod interview;
pub mod prose;

use std::sync::Arc;

use askama::{Template, filters::Safe};
use axum::response::Html;

use super::{Site, assets::Assets, refusal::WebRefusal};
use crate::{form::Form, text::Language, wording::catalogue::fixed};

/// What `layout.html` needs.
pub struct Frame {
    pub title: String,
    pub language: Language,
    assets: Arc<Assets>,
}

#[derive(Template)]
#[template(path = "cover.html")]
pub struct Cover {
    pub frame: Frame,
    pub lead: String,
    /// What Start sends.
    pub hidden: Vec<(&'static str, String)>,
    /// The path of a draft to go on with.
    pub draft: Option<String>,
}

#[derive(Template)]
#[template(path = "erase.html")]
pub struct Erase {
    pub frame: Frame,
    pub path: String,
}

#[derive(Template)]
#[template(path = "notice.html")]
struct Notice<'a> {
    frame: Frame,
    mark: &'static str,
    text: &'a str,
}

impl Frame {
    pub fn name(&self) -> Option<&str> {
        self.assets.name.as_deref()
    }

    pub fn logo(&self) -> Option<&str> {
        self.assets.path("logo")
    }

    pub fn asset(&self, name: &str) -> &str {
        self.assets.path(name).unwrap_or_default()
    }
}

impl Site {
    pub(super) fn frame(&self, title: &str) -> Frame {
        Frame {
            title: title.to_owned(),
            language: Language::current(),
            assets: self.assets.clone(),
        }
    }

    /// A page with one thing to say, under one of the icons.
    pub(super) fn notice(
        &self,
        mark: &'static str,
        title: &str,
        text: &str,
    ) -> Result<Html<String>, WebRefusal> {
        let frame = self.frame(title);
        html(&Notice { frame, mark, text })
    }
}

pub fn html(page: &impl Template) -> Result<Html<String>, WebRefusal> {
    Ok(Html(page.render()?))
}

/// Draws with the form's texts, and the catalogue's, in this language.
pub fn in_language<T>(form: &Arc<Form>, language: Language, draw: impl FnOnce(&Form) -> T) -> T {
    let form = form.in_language(language);
    form.spoken_language().speak(|| draw(&form))
}

/// One of those that `layout.html` defines.
pub fn icon(name: &'static str) -> Safe<String> {
    Safe(format!(
        r##"<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#i-{name}"/></svg>"##
    ))
}
