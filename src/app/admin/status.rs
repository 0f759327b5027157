//! `/form status`: how far everybody has come, and what cannot be delivered.

use std::sync::Arc;

use crate::{
    app::{
        App,
        access::standing::forms_for,
        caller::Caller,
        catalogue::Current,
        error::{Result, refuse},
        refusal::{RequestRefusal, Standing},
    },
    form::{Form, FormId},
    state::Status,
    store::{ListedInterview, StuckWork, Tally},
};

const PAGE: u32 = 15;

/// What needs somebody to act, in the order that it is listed.
const UNFINISHED: [Status; 4] = [
    Status::Submitted,
    Status::Returned,
    Status::Draft,
    Status::Invited,
];

#[derive(Default)]
pub struct StatusPage {
    /// Submissions that wait for nobody are counted apart.
    pub tallies: Vec<(Arc<Form>, Tally, u32)>,
    pub unfinished: Vec<(Arc<Form>, ListedInterview)>,
    /// Counted from 0.
    pub page: u32,
    pub pages: u32,
    pub stuck: Vec<StuckWork>,
}

pub async fn status(
    app: &App,
    caller: &Caller,
    only: Option<&FormId>,
    page: u32,
) -> Result<StatusPage> {
    let rank = |status| UNFINISHED.iter().take_while(|it| **it != status).count();
    let (mut report, mut sections) = (StatusPage::default(), Vec::new());
    let (network, mut forms) = (
        caller.network(),
        forms_for(app, caller, Standing::Auditor).await?,
    );
    forms.retain(|(it, _)| only.is_none_or(|only| *only == it.form.id));
    if forms.is_empty() && !caller.member.admin {
        return refuse(RequestRefusal::NotAllowed(Standing::Auditor));
    }
    for (Current { form, .. }, _) in forms {
        let mut tally = app.store.tally(network, &form.id).await?;
        let completed = app.store.completed(network, &form.id).await?;
        for (_, count) in tally.iter_mut().filter(|it| it.0 == Status::Submitted) {
            *count = count.saturating_sub(completed);
        }
        tally.retain(|(_, count)| *count > 0);
        tally.sort_by_key(|(status, _)| rank(*status));
        for &(status, count) in &tally {
            // A reference that appears as somebody is invited would say whose it is.
            if form.anonymous && matches!(status, Status::Invited | Status::Draft) {
                continue;
            }
            // A form that is only read has nothing waiting for review.
            if status.is_open()
                || status == Status::Submitted && (form.review.decide || !form.steps.is_empty())
            {
                sections.push((form.clone(), status, count));
            }
        }
        if !tally.is_empty() || completed > 0 {
            report.tallies.push((form, tally, completed));
        }
    }
    sections.sort_by_key(|(_, status, _)| rank(*status));
    let total: u32 = sections.iter().map(|(.., count)| count).sum();
    report.pages = total.div_ceil(PAGE);
    report.page = page.min(report.pages.saturating_sub(1));
    let (mut skip, mut take) = (report.page * PAGE, PAGE);
    for (form, status, count) in sections {
        if skip < count && take > 0 {
            let listed = app.store.list(network, &form.id, status, skip, take);
            for line in listed.await? {
                // What an earlier version promised still holds.
                let mut form = form.clone();
                let is_anonymous = app.catalogue.is_anonymous(&app.store, &line.state.opening);
                if is_anonymous.await? && !form.anonymous {
                    Arc::make_mut(&mut form).anonymous = true;
                }
                report.unfinished.push((form, line));
            }
            take -= take.min(count - skip);
        }
        skip = skip.saturating_sub(count);
    }
    if caller.member.admin {
        report.stuck = app.store.stuck(network).await?;
    }
    Ok(report)
}
