//! What `/form link` says.

use super::admin::invited;
use crate::{
    app::{admin::invite::Invited, web::Linked},
    chat::{Person, Span, Text},
    form::Form,
    say,
    wording::phrase::title,
};

pub fn linked(form: &Form, outcome: Linked) -> Text {
    let title = title(form);
    match outcome {
        Linked::Ready(id, link) => say!(
            "admin-link",
            title = title,
            reference = id.0,
            link = Span::Block(link)
        ),
        Linked::Undisclosed => say!("admin-link-undisclosed", title = title),
        Linked::Begun(id) => say!("admin-link-begun", title = title, reference = id.0),
        Linked::Ineligible(email, why) => {
            invited(form, Invited::Ineligible(Person::guest(&email), why))
        }
    }
}
