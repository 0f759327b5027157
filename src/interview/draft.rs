//! The interview while a turn changes it, with the report of what has happened so far.

use super::{
    Setting, previous,
    report::{Remark, Report},
    view::InterviewView,
};
use crate::{
    form::{Form, Slot},
    state::{Command, DialogueEvent, Doubt, Interview, Progress, Refusal, Undecided},
};

pub struct Draft<'a> {
    interview: &'a mut Interview,
    form: &'a Form,
    /// Worked out again after each change that can alter it.
    progress: Progress<'a>,
    /// Its time budget runs down as the model is waited for.
    pub setting: Setting<'a>,
    pub report: Report,
}

impl<'a> Draft<'a> {
    pub fn new(interview: &'a mut Interview, form: &'a Form, setting: Setting<'a>) -> Self {
        Self {
            progress: interview.state().progress(form, interview.now()),
            interview,
            form,
            setting,
            report: Report::default(),
        }
    }

    /// For a turn that has switched the language.
    pub fn in_form(self, form: &'a Form) -> Self {
        Self::new(self.interview, form, self.setting)
    }

    pub fn view(&self) -> InterviewView<'_> {
        InterviewView::new(self.interview, self.form, &self.progress)
    }

    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        self.interview.execute(command)?;
        self.refresh_progress();
        Ok(())
    }

    pub fn note(&mut self, event: impl Undecided) {
        self.interview.note(event);
    }

    pub fn raise_doubt(&mut self, slot: Slot, doubt: Doubt) {
        self.note(DialogueEvent::Doubted { slot, doubt });
        self.refresh_progress();
    }

    pub fn carry_over_previous(&mut self) {
        previous::carry_over(self.interview);
        self.refresh_progress();
    }

    pub fn say(&mut self, remark: Remark) {
        self.report.remarks.push(remark);
    }

    fn refresh_progress(&mut self) {
        self.progress = self
            .interview
            .state()
            .progress(self.form, self.interview.now());
    }
}
