//! Replies to a reviewer.

use std::collections::HashMap;

use jiff::SignedDuration;

use crate::{
    app::review::{
        Review,
        decide::Decided,
        evidence::{AnswerEvidence, EvidenceReport, FileContent},
        queue::Waiting,
    },
    chat::{Action, Button, Menu, MenuOption, Outgoing, ReviewStep, Span, Text, Tone},
    form::{Form, MASK},
    plain, say,
    state::{Giver, Origin, QualificationState, SubmittedAnswer},
    wording::{
        catalogue::fixed,
        label,
        phrase::title,
        review::{
            self,
            answers::{Audience, failures, marked_line, shown},
            field_name, set_in,
        },
    },
};

/// As many buttons as one message takes.
const REPOSTS_OFFERED: usize = 25;

pub fn decided(decided: &Decided) -> Text {
    let state = decided.interview.state();
    let (status, person) = (
        state.status.as_str(),
        review::person(decided.interview.form(), state),
    );
    let done = say!("review-done", status = status, reference = &state.id.0) + " ";
    match decided.has_left {
        true => done + say!("review-cannot-tell", person = person),
        false => done + say!("review-telling", person = person),
    }
}

pub fn queue(queue: &[Waiting]) -> Text {
    let mut text = say!("my-forms-review-heading");
    for waiting in queue {
        for it in &waiting.submissions {
            let line = say!(
                "my-forms-to-review",
                title = title(&waiting.form),
                person = review::person(&it.form, &it.state),
                reference = &it.state.id.0,
                channel = Span::Channel(waiting.channel.clone())
            );
            text.line(with_age(line, it.age, it.link.as_deref()));
        }
        let total = waiting.total;
        text.line(say!(
            "queue-total",
            title = title(&waiting.form),
            total = total
        ));
        if total > waiting.submissions.len() {
            text.line(say!(
                "my-forms-more-to-review",
                title = title(&waiting.form)
            ));
        }
    }
    text
}

/// A line of a queue.
pub fn with_age(line: Text, age: SignedDuration, link: Option<&str>) -> Text {
    let age = match age.as_hours().max(0) {
        hours @ ..24 => plain!("queue-age-hours", hours = hours),
        hours => plain!("queue-age-days", days = hours / 24),
    };
    line + " · " + age + link.map(|link| format!(" · {link}")).unwrap_or_default()
}

pub fn which_to_repost(waiting: &[Waiting]) -> Outgoing {
    if waiting.is_empty() {
        return Outgoing::new(fixed("review-nothing-waits"));
    }
    let mut message = Outgoing::new(queue(waiting));
    message.text.paragraph(fixed("review-which-to-repost"));
    let submissions = waiting.iter().flat_map(|it| &it.submissions);
    for id in submissions
        .take(REPOSTS_OFFERED)
        .map(|it| it.state.id.clone())
    {
        let button = Button::new(label::repost_reference(&id), Action::Repost(id));
        message.buttons.push(button);
    }
    message
}

/// One menu where that holds every field; otherwise pages, with the picks carried along.
pub fn field_picker(
    labels: Vec<String>,
    action: impl Fn(ReviewStep) -> Action,
    page: u16,
    picked: Vec<u16>,
) -> Outgoing {
    let options = (0..)
        .zip(labels)
        .map(|(pick, label)| MenuOption { pick, label });
    let options: Vec<MenuOption> = options.collect();
    let pages: Vec<&[MenuOption]> = options.chunks(Menu::MAX_OPTIONS).collect();
    let Some(shown) = pages.get(usize::from(page)) else {
        return Outgoing::new(fixed("review-nothing-to-return"));
    };
    let chosen = options.iter().filter(|it| picked.contains(&it.pick));
    let chosen: Vec<&str> = chosen.map(|option| option.label.as_str()).collect();
    let max = ReviewStep::MAX_PICKS;
    let mut message = Outgoing::new(match chosen.is_empty() {
        true => say!("review-pick-fields", max = max),
        false => say!("review-picked", max = max, fields = chosen.join(", ")),
    });
    message.menus.push(Menu {
        placeholder: plain!("button-fields-to-change"),
        action: action(match pages.len() {
            1 => ReviewStep::Return(Vec::new()),
            _ => ReviewStep::Pick(page, picked.clone()),
        }),
        options: shown.to_vec(),
        max_picks: shown.len().min(max),
    });
    if pages.len() > 1 {
        let next = ReviewStep::Pick((page + 1) % pages.len() as u16, picked.clone());
        message = message.button(Button::new(fixed("button-more"), action(next)));
    }
    if !picked.is_empty() {
        let send_back = action(ReviewStep::Return(picked));
        let write = Button::new(fixed("button-write-the-note"), send_back);
        message = message.button(write.toned(Tone::Primary));
    }
    message
}

pub fn evidence(review: &Review, report: EvidenceReport) -> Outgoing {
    let (form, state) = (review.interview.form(), review.interview.state());
    let mut message = Outgoing::new(evidence_heading(form, state));
    let mut quoted_under = HashMap::<String, String>::new();
    for AnswerEvidence {
        answer,
        whole_message,
        files,
    } in report.answers
    {
        let name = field_name(form, &answer.slot);
        let may_read = review.audience.may_read(form, &answer.slot);
        let value = match answer.value.files().len() {
            files @ 1.. if !may_read => {
                plain!("evidence-masked-files", mask = MASK, files = files)
            }
            _ => shown(form, &answer, review.audience),
        };
        let line = marked_line(&name, &value, answer.is_interpreted(), answer.doubted);
        message
            .text
            .line(match (&answer.evidence, &answer.given_by) {
                (None, None) => plain!("evidence-computed", answer = line),
                _ => line,
            });
        let origin = origin(&answer, &value).filter(|_| may_read);
        message.text.line(origin.unwrap_or_default());
        if let Some(words) = whole_message {
            message.text.line(match quoted_under.get(&words) {
                Some(first) => say!("evidence-same-message", name = first),
                None => say!("evidence-whole-message", words = set_in(&words)),
            });
            quoted_under.entry(words).or_insert(name);
        }
        for (file, content) in files {
            let (name, id) = (set_in(&file.name), form.id.as_str());
            let why = match content {
                FileContent::Attached(bytes) => {
                    message = message.file(file.name, bytes);
                    continue;
                }
                FileContent::TooLarge => say!("evidence-file-not-attached", file = name, form = id),
                FileContent::Missing => say!("evidence-file-missing", file = name),
            };
            message.text.line(why);
        }
    }
    let text = &mut message.text;
    text.paragraph(failures(form, state, review.audience));
    if report.has_private {
        text.paragraph(match review.audience {
            Audience::Trusted => fixed("evidence-revealed"),
            Audience::Channel => fixed("evidence-not-revealed"),
        });
    }
    message
}

/// For a step's people: who gave each plain answer, or in what words. An earlier step's holder
/// keeps their own words.
pub fn origins(form: &Form, state: &QualificationState, answers: &[SubmittedAnswer]) -> Text {
    let mut lines = Text::default();
    for answer in answers {
        let value = shown(form, answer, Audience::Channel);
        let has_words = answer
            .evidence
            .as_ref()
            .is_none_or(|it| !it.quote.is_empty());
        let is_told = has_words && Audience::Channel.may_read(form, &answer.slot);
        if let Some(origin) = origin(answer, &value).filter(|_| is_told) {
            lines.line(field_name(form, &answer.slot));
            lines.line(origin);
        }
    }
    match lines.is_empty() {
        true => lines,
        false => evidence_heading(form, state) + "\n" + lines,
    }
}

fn evidence_heading(form: &Form, state: &QualificationState) -> Text {
    say!(
        "evidence-heading",
        title = title(form),
        reference = &state.id.0,
        person = review::person(form, state)
    )
}

/// How the value was given. `None` if it was computed.
fn origin(answer: &SubmittedAnswer, value: &str) -> Option<Text> {
    let Some(evidence) = &answer.evidence else {
        return Some(match answer.given_by.as_ref()? {
            Giver::Person(person) => say!("evidence-given-by", person = person),
            Giver::Operator => say!("evidence-given-by-operator"),
            Giver::Api => say!("evidence-given-by-api"),
            Giver::Link => say!("evidence-given-by-link"),
        });
    };
    let words = set_in(&evidence.quote);
    Some(match evidence.source {
        _ if !answer.value.files().is_empty() => say!("evidence-uploaded"),
        Origin::Typed if evidence.quote == value => say!("evidence-same-words"),
        Origin::Typed => say!("evidence-typed", words = words),
        Origin::Tapped => say!("evidence-tapped", words = words),
        Origin::Quoted => say!("evidence-quoted", words = words),
        Origin::Interpreted => say!("evidence-interpreted", words = words),
    })
}
