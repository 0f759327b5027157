//! The course of one turn: take the input, act on it, and put one reply together.

use std::{mem::take, time::Duration};

use jiff::SignedDuration;

use super::{
    Input, Outcome, Setting, agenda, asking, reader::Control, scene::InterviewView, ticks::Change,
    words::is_phrase,
};
use crate::{
    chat::{Action, Button, Manage, Outgoing, Text},
    form::{Form, Sensitivity, Slot},
    state::{
        Command, DialogueEvent, Interview, Progress, Question, Refusal, Status, TranscriptEvent,
        Undecided,
    },
    wording::{
        interview::{course, refusal},
        label,
    },
};

/// After this long a silence, the reply begins by saying where things stand.
const RECAP_AFTER: SignedDuration = SignedDuration::from_hours(12);

pub struct Turn<'a> {
    interview: &'a mut Interview,
    pub form: &'a Form,
    pub setting: Setting<'a>,
    /// What is left of the time that the turn may wait for the model.
    pub patience: Duration,
    standing: Progress<'a>,
    preface: Text,
    pub changes: Vec<Change>,
    /// Said between the ticks and the question.
    notes: Text,
    pub next: Next,
    pub page: u16,
    /// Shows Later beside the question.
    pub stuck: bool,
    /// The summary is on the person's screen, and they did not ask to see it again.
    pub summary_in_view: bool,
}

/// Which question ends the reply.
#[derive(Clone, Debug, PartialEq)]
pub enum Next {
    /// The open one again, unless something more pressing has come up.
    Same,
    /// The open one is dealt with.
    Onward,
    Ask(Question),
}

impl<'a> Turn<'a> {
    pub fn new(interview: &'a mut Interview, form: &'a Form, setting: Setting<'a>) -> Self {
        Self {
            standing: interview.state().standing(form, interview.now()),
            interview,
            form,
            setting,
            patience: setting.patience,
            preface: Text::default(),
            changes: Vec::new(),
            notes: Text::default(),
            next: Next::Same,
            page: 0,
            stuck: false,
            summary_in_view: false,
        }
    }

    pub fn scene(&self) -> InterviewView<'_> {
        InterviewView::new(self.interview, self.form, &self.standing)
    }

    /// A copy of the interview, to try an answer on.
    pub fn trial(&self) -> Interview {
        self.interview.clone()
    }

    pub fn question(&self) -> Option<Question> {
        self.scene().conversation.question.clone()
    }

    pub fn focus(&self) -> Option<Slot> {
        self.scene().focus().map(|item| item.slot.clone())
    }

    pub fn execute(&mut self, command: Command) -> Result<(), Refusal> {
        self.interview.execute(command)?;
        self.take_stock();
        Ok(())
    }

    pub fn log(&mut self, event: impl Undecided) {
        self.interview.note(event);
    }

    pub fn take_stock(&mut self) {
        self.standing = self
            .interview
            .state()
            .standing(self.form, self.interview.now());
    }

    pub fn say(&mut self, line: impl Into<Text>) {
        self.notes.line(line);
    }

    pub fn ask_about(&mut self, slot: Slot) {
        self.next = Next::Ask(Question::Field { slot });
    }

    fn status(&self) -> Status {
        self.interview.state().status
    }

    pub async fn take(mut self, input: Input) -> Outcome {
        let state = self.interview.state();
        let takes_answers = state.status.takes_answers() && !state.erased;
        let last_turn_at = state.conversation.last_turn_at;
        let away = last_turn_at.map(|then| self.interview.now().duration_since(then));
        self.log_input(&input);
        if input.own_words().and_then(Control::read) == Some(Control::Forms) {
            return Outcome::ListForms;
        }
        if !takes_answers {
            return self.outside_a_draft(&input).await;
        }
        let resumed = matches!(input, Input::Start | Input::Returned);
        match input {
            Input::Start | Input::Returned => {}
            Input::Message {
                id,
                text,
                files,
                timing,
            } if files.is_empty() => self.hear(&id, text.trim(), timing).await,
            Input::Message {
                id,
                text,
                files,
                timing,
            } => self.receive(&id, text.trim(), &files, timing).await,
            Input::Edit { id, text } => {
                if !self.reread(&id, text.trim()) {
                    return Outcome::Silence;
                }
            }
            Input::Press {
                serial,
                reply,
                picks,
                text,
            } => self.pressed(serial, reply, &picks, text.as_deref()).await,
        }
        match &self.interview.state().returned {
            Some(returned) if resumed => {
                self.preface =
                    course::sent_back(&self.form.title, self.setting.team, &returned.note);
            }
            // The first opening may never have arrived, and it says who will read the answers.
            _ if resumed && self.scene().progress().0 == 0 => self.preface = self.opening(),
            _ if resumed || away.is_some_and(|away| away >= RECAP_AFTER) => {
                let (done, total) = self.scene().progress();
                self.preface = course::recap(&self.form.title, done, total);
            }
            _ => {}
        }
        Outcome::Say(self.reply().await)
    }

    fn log_input(&mut self, input: &Input) {
        let event = match input {
            Input::Start | Input::Returned => return,
            Input::Message {
                id, text, timing, ..
            } => TranscriptEvent::Heard {
                message: id.clone(),
                text: text.clone(),
                private: self.is_private_message(id, text, *timing),
            },
            Input::Edit { id, text } => TranscriptEvent::Edited {
                message: id.clone(),
                text: text.clone(),
                private: self.is_private_edit(id, text),
            },
            Input::Press {
                serial,
                reply,
                picks,
                ..
            } => TranscriptEvent::Pressed {
                label: self.label_of(*serial, *reply, picks),
            },
        };
        self.log(event);
        if let Input::Press {
            text: Some(text), ..
        } = input
        {
            self.log(TranscriptEvent::PrivateTextEntered { text: text.clone() });
        }
    }

    async fn outside_a_draft(&mut self, input: &Input) -> Outcome {
        let is_edit = matches!(input, Input::Edit { .. });
        if is_edit && self.status() == Status::Invited {
            return Outcome::Silence;
        }
        if self.execute(Command::Start).is_ok() {
            self.preface = self.opening();
            return Outcome::Say(self.reply().await);
        }
        let withdraws = input
            .own_words()
            .is_some_and(|it| is_phrase(it, label::withdraw()));
        if withdraws && self.execute(Command::Withdraw).is_ok() {
            return Outcome::Say(Outgoing::new(course::withdrawn(&self.form.title)));
        }
        let attempt = match input.own_words().and_then(Control::read) {
            _ if is_edit => course::Attempt::Edit,
            Some(Control::Status | Control::Help) => course::Attempt::Ask,
            _ => course::Attempt::Answer,
        };
        let mut closed = course::closed(&self.form.title, self.interview.state(), attempt);
        if let Input::Message { files, .. } = input {
            files
                .iter()
                .for_each(|file| closed.line(refusal::file_unwanted(file.name())));
        }
        Outcome::Say(self.parting(closed))
    }

    fn opening(&self) -> Text {
        let scene = self.scene();
        let opening = &scene.state.opening;
        let admin = opening.invited_by.as_ref();
        let admin = admin.filter(|admin| admin.id != opening.person.id && !admin.name.is_empty());
        let shown = scene.standing.evaluation.items().count();
        course::opening(&course::Opening {
            name: &opening.person.name,
            invited_by: admin.map(|admin| admin.name.as_str()),
            title: &self.form.title,
            description: self.form.description.as_deref(),
            questions: scene.progress().1,
            may_grow: self.form.fields().count() != shown
                || self.form.groups.iter().any(|group| group.repeat.is_some()),
            team: self.setting.team,
            uses_model: self.setting.model.is_some(),
            has_private: self
                .form
                .fields()
                .any(|it| it.sensitivity > Sensitivity::Plain),
        })
    }

    fn parting(&self, text: Text) -> Outgoing {
        let state = self.interview.state();
        let withdraw = Action::Manage(state.id.clone(), Manage::Withdraw);
        match state.status == Status::Submitted && !state.erased {
            true => Outgoing::new(text).button(Button::new(label::withdraw(), withdraw)),
            false => Outgoing::new(text),
        }
    }

    async fn reply(&mut self) -> Outgoing {
        let state = self.interview.state();
        match state.status {
            Status::Cancelled => return self.parting(course::cancelled(&self.form.title)),
            Status::Submitted => {
                return self.parting(course::receipt(
                    self.setting.team,
                    &state.id,
                    state.revision(),
                ));
            }
            _ => {}
        }
        let mut question = agenda::next(self.scene(), &self.next);
        if question == Question::Summary && self.look_over().await {
            question = agenda::next(self.scene(), &Next::Onward);
        }
        let unchanged =
            question == Question::Summary && self.scene().conversation.is_asking(&question);
        let brief = unchanged && self.summary_in_view && self.preface.is_empty();
        let mut text = take(&mut self.preface);
        text.paragraph(self.ticks(&question));
        text.line(take(&mut self.notes));
        self.log(DialogueEvent::Asked {
            masked: asking::masked(self.scene(), &question),
            question,
            page: self.page,
        });
        let mut reply = asking::open_question(self.scene(), self.stuck);
        text.paragraph(match brief {
            true => course::submit_or_change().into(),
            false => take(&mut reply.text),
        });
        Outgoing { text, ..reply }
    }
}
