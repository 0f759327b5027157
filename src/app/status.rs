//! `/form status` and `/form retry`.

use super::work::{Answer, Work, tell};
use crate::{
    chat::{Action, Button, Outgoing, Text},
    form::FormId,
    state::Status,
    store::{Listed, Unreachable},
    wording::{admin, label},
};

const PAGE: u32 = 15;

/// What needs somebody to act, in the order that it is listed.
const UNFINISHED: [Status; 4] = [
    Status::Submitted,
    Status::Returned,
    Status::Draft,
    Status::Invited,
];

impl Work<'_> {
    pub(super) async fn status(&self, only: Option<FormId>, page: u32) -> Answer {
        let (store, network) = (&self.app.store, self.network());
        let mut sections = Vec::new();
        let mut text = Text::default();
        for current in self.app.catalogue.all() {
            let form = current.form;
            if only.as_ref().is_some_and(|only| *only != form.id) {
                continue;
            }
            let tally = store.tally(network, &form.id).await?;
            if !tally.is_empty() {
                text.line(admin::tally(&form, &tally));
            }
            for (status, count) in tally {
                // A form that is only read has nothing waiting for review.
                let waits = status != Status::Submitted || form.review.decide;
                if let Some(rank) = UNFINISHED.iter().position(|it| *it == status && waits) {
                    sections.push((rank, form.clone(), status, count));
                }
            }
        }
        if text.is_empty() {
            text.line(admin::nobody_yet());
        }
        sections.sort_by_key(|section| section.0);

        let total: u32 = sections.iter().map(|section| section.3).sum();
        let page = page.min(total.saturating_sub(1) / PAGE);
        let (mut skip, mut take) = (page * PAGE, PAGE);
        let mut lines = Text::default();
        for (_, form, status, count) in sections {
            if skip < count && take > 0 {
                for listed in store.list(network, &form.id, status, skip, take).await? {
                    let Listed { state, unreachable } = listed;
                    let trouble = unreachable.map(|why| match why {
                        Unreachable::DmsClosed => admin::DMS_CLOSED,
                        Unreachable::Left => admin::HAS_LEFT,
                    });
                    lines.line(admin::status_line(&form, &state, trouble, self.now));
                }
                take -= take.min(count - skip);
            }
            skip = skip.saturating_sub(count);
        }
        text.paragraph(lines);
        text.paragraph(admin::page_of(page, total.div_ceil(PAGE)));
        for stuck in store.stuck(network).await? {
            text.paragraph(admin::stuck(stuck.count, &stuck.error, stuck.dead));
        }

        let mut message = Outgoing::new(text);
        let turn_to = |label, page| Button::new(label, Action::Status(only.clone(), page));
        if page > 0 {
            message = message.button(turn_to(label::PREVIOUS, page - 1));
        }
        if (page + 1) * PAGE < total {
            message = message.button(turn_to(label::NEXT, page + 1));
        }
        Ok(Some(message))
    }

    pub(super) async fn retry(&self) -> Answer {
        tell(admin::retrying(
            self.app.store.revive(self.network()).await?,
        ))
    }
}
