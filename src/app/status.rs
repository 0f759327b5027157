//! `/form status` and `/form retry`.

use std::sync::Arc;

use super::{
    Current,
    work::{Answer, Result, Work, tell},
};
use crate::{
    chat::{Action, Button, Outgoing, Text},
    form::{Form, FormId},
    state::Status,
    store::Unreachable,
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

/// The interviews of one form that have one status.
struct Section {
    form: Arc<Form>,
    status: Status,
    count: u32,
}

impl Work<'_> {
    pub(super) async fn status(&self, only: Option<FormId>, page: u32) -> Answer {
        let (store, network) = (&self.app.store, self.network());
        let (mut text, sections) = self.tallies(only.as_ref()).await?;
        let total: u32 = sections.iter().map(|section| section.count).sum();
        let page = page.min(total.saturating_sub(1) / PAGE);
        text.paragraph(self.status_lines(&sections, page).await?);
        text.paragraph(admin::page_of(page, total.div_ceil(PAGE)));
        for stuck in store.stuck(network).await? {
            text.paragraph(admin::stuck(stuck.count, &stuck.error, stuck.dead));
        }

        let mut message = Outgoing::new(text);
        let turn_to = |label, page| Button::new(label, Action::Status(only.clone(), page));
        if page > 0 {
            message = message.button(turn_to(label::previous(), page - 1));
        }
        if (page + 1) * PAGE < total {
            message = message.button(turn_to(label::next(), page + 1));
        }
        Ok(Some(message))
    }

    /// A line of counts for each form, and the sections to list under them.
    async fn tallies(&self, only: Option<&FormId>) -> Result<(Text, Vec<Section>)> {
        let (mut text, mut sections) = (Text::default(), Vec::new());
        for Current { form, .. } in self.app.catalogue.all() {
            if only.is_some_and(|only| *only != form.id) {
                continue;
            }
            let mut tally = self.app.store.tally(self.network(), &form.id).await?;
            tally.sort_by_key(|(status, _)| rank(*status).unwrap_or(UNFINISHED.len()));
            if !tally.is_empty() {
                text.line(admin::tally(&form, &tally));
            }
            for (status, count) in tally {
                // A form that is only read has nothing waiting for review.
                if status.is_open() || status == Status::Submitted && form.review.decide {
                    let form = form.clone();
                    sections.push(Section {
                        form,
                        status,
                        count,
                    });
                }
            }
        }
        if text.is_empty() {
            text.line(admin::nobody_yet());
        }
        sections.sort_by_key(|section| rank(section.status));
        Ok((text, sections))
    }

    async fn status_lines(&self, sections: &[Section], page: u32) -> Result<Text> {
        let (store, network) = (&self.app.store, self.network());
        let (mut skip, mut take) = (page * PAGE, PAGE);
        let mut lines = Text::default();
        for Section {
            form,
            status,
            count,
        } in sections
        {
            if skip < *count && take > 0 {
                for listed in store.list(network, &form.id, *status, skip, take).await? {
                    let trouble = listed.unreachable.map(|why| match why {
                        Unreachable::DmsClosed => admin::dms_closed(),
                        Unreachable::Left => admin::has_left(),
                    });
                    lines.line(admin::status_line(form, &listed.state, trouble, self.now));
                }
                take -= take.min(count - skip);
            }
            skip = skip.saturating_sub(*count);
        }
        Ok(lines)
    }

    pub(super) async fn retry(&self) -> Answer {
        tell(admin::retrying(
            self.app.store.revive(self.network()).await?,
        ))
    }
}

fn rank(status: Status) -> Option<usize> {
    UNFINISHED.iter().position(|it| *it == status)
}
