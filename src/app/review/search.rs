//! `/form find`: submissions by form, person, words and status. Private values are never matched.

use std::{cmp::Reverse, sync::Arc};

use crate::{
    app::{
        App,
        access::standing::{export_request, forms_for},
        caller::Caller,
        error::{Result, unless_damaged},
        refusal::Standing,
    },
    chat::UserId,
    form::{Form, FormId},
    report::{PrivateAnswers, Record},
    state::{QualificationState, Status},
    store::Address,
    wording::review::answers::{Audience, shown},
};

const LISTED: usize = 15;
const READ_AT_ONCE: usize = 256;

pub struct Query {
    pub form: Option<FormId>,
    pub user: Option<UserId>,
    pub text: Option<String>,
    pub status: Option<Status>,
}

pub struct Matches {
    /// Newest first, each with the version that it was answered under.
    pub submissions: Vec<(Arc<Form>, QualificationState)>,
    pub has_more: bool,
}

pub async fn find(app: &App, caller: &Caller, query: &Query) -> Result<Matches> {
    let (store, mut submissions) = (&app.store, Vec::new());
    let person = query.user.as_ref().map(|it| caller.names(it));
    let text = query.text.as_deref().unwrap_or_default().to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    for (current, standing) in forms_for(app, caller, Standing::ChannelReviewer).await? {
        if query.form.as_ref().is_some_and(|it| *it != current.form.id) {
            continue;
        }
        let request = export_request(app, caller, current.form, standing).await?;
        let (mut selection, reader) = (request.selection, request.reader);
        selection.statuses.extend(query.status);
        let enough = submissions.len() + LISTED + 1;
        for page in store.select(&selection).await?.rchunks(READ_AT_ONCE) {
            for (_, stored) in store.selected(&selection, page).await?.into_iter().rev() {
                let Some(state) = unless_damaged(stored)?.map(|it| it.state) else {
                    continue;
                };
                let form = unless_damaged(app.catalogue.pinned(store, &state.opening).await)?;
                if let Some(form) = form
                    && person.as_ref().is_none_or(|it| is_by(&form, &state, it))
                    && has_words(&form, &state, &reader, &words)
                {
                    submissions.push((form, *state));
                }
            }
            if submissions.len() >= enough {
                break;
            }
        }
    }
    submissions.sort_by_key(|(_, state)| Reverse(state.submitted_at));
    let has_more = submissions.len() > LISTED;
    submissions.truncate(LISTED);
    Ok(Matches {
        submissions,
        has_more,
    })
}

fn is_by(form: &Form, state: &QualificationState, person: &Address) -> bool {
    !form.anonymous && Address::from(state.person()) == *person
}

/// Whether each of the lower-case words is in what a review post would show.
fn has_words(
    form: &Arc<Form>,
    state: &QualificationState,
    reader: &[Address],
    words: &[&str],
) -> bool {
    if words.is_empty() {
        return true;
    }
    let audience = Audience::Channel;
    let mut lines = vec![state.id.0.clone()];
    lines.extend((!form.anonymous).then(|| state.person().name.clone()));
    let record = Record::new(state, form, form, PrivateAnswers::Included).read_by(reader);
    for answer in record.answers.iter() {
        if audience.may_read(form, &answer.slot) && audience.may_know_of(form, &answer.slot) {
            let value = shown(form, answer, audience);
            // 1815 finds "1,815".
            lines.push(value.replace(',', ""));
            lines.push(value);
        }
    }
    let text = lines.join("\n").to_lowercase();
    words.iter().all(|word| text.contains(word))
}
