//! Replies about lists, rounds, and who owes a form.

use jiff::Timestamp;

use crate::{
    app::refusal::RoundRefusal,
    chat::{Outgoing, Person, Text},
    form::Form,
    plain,
    report::RosterLine,
    say,
    wording::{interview::excerpt, phrase::title},
};

/// A longer list of mistakes comes as a file as well.
const MISTAKES_SHOWN: usize = 10;
const NAMES_SHOWN: usize = 25;

/// What `/form remind` did about the people who owe a form.
#[derive(Default)]
pub struct Chased {
    pub reminded: usize,
    pub today: usize,
    pub stopped: usize,
    pub by_button: usize,
    pub managers: Option<ManagersTold>,
}

#[derive(Clone, Copy, Default)]
pub struct ManagersTold {
    pub now: usize,
    pub today: usize,
    /// How many of the overdue have no manager.
    pub unmanaged: usize,
}

pub fn refusal(refusal: RoundRefusal) -> Outgoing {
    Outgoing::new(match refusal {
        RoundRefusal::Mistakes(mistakes) => {
            let mut text = nothing_done(mistakes.len());
            for mistake in mistakes.iter().take(MISTAKES_SHOWN) {
                text.line(excerpt(mistake, 200));
            }
            return match mistakes.len() > MISTAKES_SHOWN {
                true => Outgoing::new(text)
                    .file("mistakes.txt".to_owned(), mistakes.join("\n").into_bytes()),
                false => Outgoing::new(text),
            };
        }
        RoundRefusal::Unreadable(why) => say!("admin-list-unreadable", why = why),
        RoundRefusal::NotGiven(field) => say!("invitation-not-given", field = field),
        RoundRefusal::BadRound(limit) => say!("admin-bad-round", limit = limit),
        RoundRefusal::NeedsAChannel(limit) => say!("admin-list-needs-channel", limit = limit),
        RoundRefusal::RosterIsATable => say!("admin-roster-is-a-table"),
        RoundRefusal::TooFewToBeAnonymous(least) => say!("admin-anonymous-too-few", least = least),
        RoundRefusal::OwnDuty => say!("admin-own-duty"),
        RoundRefusal::OwnAnswer(field) => say!("admin-own-answer", field = field),
        RoundRefusal::NeedsAList => say!("admin-needs-a-list"),
        RoundRefusal::ListAndMore => say!("admin-list-and-more"),
        RoundRefusal::TooManyManagers(limit) => say!("admin-too-many-managers", limit = limit),
        RoundRefusal::OwesNothing(form) => say!("admin-owes-nothing", title = title(&form)),
    })
}

pub fn nothing_done(mistakes: usize) -> Text {
    say!("admin-list-mistakes", mistakes = mistakes)
}

pub fn listed(
    form: &Form,
    invited: usize,
    rows: usize,
    has_button: bool,
    ignored: &[String],
) -> Text {
    let mut text = say!(
        "admin-list-invited",
        invited = invited,
        rows = rows,
        title = title(form)
    );
    if has_button && invited > 0 {
        text.line(say!("admin-list-button"));
    }
    if !ignored.is_empty() {
        text.line(say!("admin-list-ignored", headings = ignored.join(", ")));
    }
    text
}

pub fn chased(form: &Form, chased: &Chased) -> Text {
    let owing = chased.reminded + chased.today + chased.stopped + chased.by_button;
    let mut text = say!(
        "admin-chased",
        owing = owing,
        reminded = chased.reminded,
        title = title(form)
    );
    let managers = chased.managers.unwrap_or_default();
    for (applies, line) in [
        (
            chased.today > 0,
            say!("admin-chased-today", number = chased.today),
        ),
        (
            chased.stopped > 0,
            say!("admin-chased-stopped", number = chased.stopped),
        ),
        (
            chased.by_button > 0,
            say!("admin-chased-button", number = chased.by_button),
        ),
        (
            chased.managers.is_some(),
            say!("admin-chased-managers", number = managers.now),
        ),
        (
            managers.today > 0,
            say!("admin-chased-managers-today", number = managers.today),
        ),
        (
            managers.unmanaged > 0,
            say!("admin-chased-unmanaged", number = managers.unmanaged),
        ),
    ] {
        if applies {
            text.line(line);
        }
    }
    text
}

/// For a manager.
pub fn overdue(form: &Form, team: &[&Person]) -> Outgoing {
    let mut text = say!("invitation-team-overdue", title = title(form));
    for person in team {
        text.line(say!("invitation-team-member", person = *person));
    }
    Outgoing::new(text)
}

pub fn status(form: &Form, round: &str, lines: &[RosterLine], now: Timestamp) -> Text {
    let owing = Vec::from_iter(lines.iter().filter(|line| line.owes));
    let excused = lines.iter().filter(|line| line.excused.is_some()).count();
    let submitted = lines
        .iter()
        .filter(|line| !line.owes && line.submitted_at.is_some())
        .count();
    let mut text = say!(
        "admin-round",
        title = title(form),
        round = round,
        invited = lines.len(),
        submitted = submitted,
        excused = excused,
        owing = owing.len()
    );
    if form.anonymous {
        return text;
    }
    for line in owing.iter().take(NAMES_SHOWN) {
        let status = match line.is_overdue(now) {
            true => plain!("admin-round-overdue", status = line.standing()),
            false => line.standing().to_owned(),
        };
        // A long list's people are known by id until they press Start.
        let name: Text = match line.person.name == line.person.id.0 && !line.is_anonymous {
            true => (&line.person).into(),
            false => line.person.name.as_str().into(),
        };
        text.line(say!(
            "admin-round-line",
            name = name,
            reference = &line.id.0,
            status = status
        ));
    }
    if owing.len() > NAMES_SHOWN {
        text.line(say!("admin-round-more", number = owing.len() - NAMES_SHOWN));
    }
    text
}
