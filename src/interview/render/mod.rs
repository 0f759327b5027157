//! A report and the open question, put into words and buttons. Nothing here changes the interview.

mod answers;
mod bookends;
mod buttons;
mod question;
mod remark;

pub use bookends::ending;
pub use question::for_model;

use super::{
    Setting,
    report::{Remark, Report},
    view::InterviewView,
};
use crate::{
    chat::{Outgoing, Text},
    text::Language,
    wording::catalogue::fixed,
};

pub fn reply(view: InterviewView<'_>, setting: Setting<'_>, report: &Report) -> Outgoing {
    let preface = report
        .preface
        .map(|it| bookends::preface(view, setting, it));
    let mut text = preface.unwrap_or_default();
    text.paragraph(answers::ticks(view, &report.changes));
    let mut remarks = Text::default();
    for it in &report.remarks {
        remarks.line(remark::words(view, &team(setting), it));
    }
    text.line(remarks);
    report
        .notes
        .iter()
        .for_each(|note| text.paragraph(note.trim()));
    text.paragraph(match report.summary_in_view {
        true => fixed("interview-submit-or-change").into(),
        false => question::open_question(view),
    });
    let told_of_way_out = report
        .remarks
        .iter()
        .any(|it| matches!(it, Remark::Stuck { .. }));
    buttons::attach(view, text, told_of_way_out || view.conversation.is_stuck())
}

fn team(setting: Setting<'_>) -> String {
    (setting.team)(Language::current()).unwrap_or_else(|| fixed("interview-reviewers").to_owned())
}
