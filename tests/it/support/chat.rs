//! A conversation with the interviewer, in process, with a scripted model or with none.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::Duration,
};

use async_trait::async_trait;
use intake::{
    chat::{Action, InterviewId, MessageId, Network, Outgoing, Person, UserId},
    form::{Form, Slot},
    interview::{self, Input, Outcome, Received, Setting, Timing},
    model::{Completion, Message, Model, ModelError, Request, ToolCall},
    state::{
        Command, Event, Interview, Opening, Purpose, QualificationState, Recorded, Status, Verdict,
    },
};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value as Json, json};

pub enum Step {
    Reply(Completion),
    Fail(ModelError),
    Hang,
}

/// Plays its steps in order, and records what it is sent.
#[derive(Default)]
pub struct ScriptedModel {
    steps: Mutex<VecDeque<Step>>,
    requests: Mutex<Vec<Request>>,
}

#[async_trait]
impl Model for ScriptedModel {
    async fn complete(&self, request: &Request, _: Duration) -> Result<Completion, ModelError> {
        self.requests.lock().unwrap().push(request.clone());
        let step = self.steps.lock().unwrap().pop_front();
        match step.unwrap_or_else(|| panic!("unscripted call: {:?}", request.messages.last())) {
            Step::Reply(completion) => Ok(completion),
            Step::Fail(error) => Err(error),
            Step::Hang => std::future::pending().await,
        }
    }
}

pub fn prose(text: &str) -> Step {
    Step::Reply(Completion {
        text: text.to_owned(),
        ..Completion::default()
    })
}

pub fn calls(name: &str, arguments: impl ToString) -> Step {
    let call = ToolCall {
        id: "call".to_owned(),
        name: name.to_owned(),
        arguments: arguments.to_string(),
    };
    Step::Reply(Completion {
        calls: vec![call],
        ..Completion::default()
    })
}

/// Each answer is a field, a quote and a value.
pub fn fills(answers: &[(&str, &str, &str)]) -> Step {
    let answers = answers.iter().map(|(field, quote, value)| {
        json!({ "field": field, "quote": quote, "value": value, "doubt": null })
    });
    calls(
        "fill_qualification_form",
        json!({ "answers": answers.collect::<Vec<_>>() }),
    )
}

pub fn form(yaml: &str) -> Arc<Form> {
    let no_includes = |_: &str| Err(std::io::ErrorKind::NotFound.into());
    let checked = Form::check("test.yaml", yaml.as_bytes(), &no_includes);
    Arc::new(checked.unwrap_or_else(|mistakes| panic!("{mistakes}")).0)
}

/// A form of one group, with a field a line.
pub fn fields(lines: &str) -> String {
    let fields: Vec<_> = lines
        .lines()
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .collect();
    format!(
        "title: Test\nlocale: en-GB\ngroups: [{{name: main, fields: [{}]}}]",
        fields.join(", ")
    )
}

pub fn person(id: &str, name: &str) -> Person {
    Person {
        platform: Network::Discord,
        id: UserId(id.to_owned()),
        name: name.to_owned(),
    }
}

pub struct Chat {
    form: Arc<Form>,
    state: QualificationState,
    log: Vec<Recorded>,
    now: Timestamp,
    model: Option<ScriptedModel>,
    messages: u64,
    pub time_budget: Duration,
    /// Whom the platform finds for the next input.
    pub people: Vec<Person>,
    /// Empty after a turn that said nothing.
    pub reply: Outgoing,
}

impl Chat {
    pub async fn guided(yaml: &str) -> Self {
        Self::start(yaml, None).await
    }

    pub async fn with_model(yaml: &str) -> Self {
        Self::start(yaml, Some(ScriptedModel::default())).await
    }

    async fn start(yaml: &str, model: Option<ScriptedModel>) -> Self {
        let mut chat = Self::invited(yaml, model);
        chat.takes(Input::Start).await;
        chat
    }

    /// On Tuesday 1 December 2026.
    pub fn invited(yaml: &str, model: Option<ScriptedModel>) -> Self {
        let (form, now) = (form(yaml), "2026-12-01T10:00:00Z".parse().unwrap());
        let opening = Opening {
            person: person("1", "Ada"),
            form: form.id.clone(),
            version: 1,
            purpose: Purpose::Live,
            invited_by: Some(person("2", "Sam")),
            due: None,
            round: None,
        };
        let opened = Interview::open(InterviewId("7K3F9Q".into()), opening, form.clone(), now);
        Self {
            form,
            state: opened.state().clone(),
            log: opened.pending().to_vec(),
            now,
            model,
            messages: 0,
            time_budget: Duration::from_secs(60),
            people: Vec::new(),
            reply: Outgoing::default(),
        }
    }

    pub async fn takes(&mut self, input: Input) -> Outcome {
        let (mut interview, people) = (self.interview(), std::mem::take(&mut self.people));
        let setting = Setting {
            model: self.model.as_ref().map(|model| model as &dyn Model),
            time_budget: self.time_budget,
            team: &|_| Some("the People team".to_owned()),
            people: &people,
        };
        let outcome = interview::turn(&mut interview, input, setting).await;
        self.reply = match &outcome {
            Outcome::Say(reply) => reply.clone(),
            _ => Outgoing::default(),
        };
        interview.note_said(&self.reply);
        println!("{}\n{:?}\n", self.reply.text, self.buttons());
        self.commit(&interview);
        outcome
    }

    pub fn interview(&self) -> Interview {
        Interview::resume(self.state.clone().into(), self.form.clone(), self.now)
    }

    pub fn commit(&mut self, interview: &Interview) {
        self.state = interview.state().clone();
        self.log.extend_from_slice(interview.pending());
    }

    pub async fn sends(&mut self, text: &str, files: Vec<Received>, timing: Timing) -> MessageId {
        println!("> {text}");
        self.messages += 1;
        let id = MessageId(self.messages.to_string());
        let input = Input::Message {
            id: id.clone(),
            text: text.to_owned(),
            files,
            timing,
        };
        self.takes(input).await;
        id
    }

    pub async fn says(&mut self, text: &str) -> MessageId {
        self.sends(text, Vec::new(), Timing::AfterQuestion).await
    }

    pub async fn says_each(&mut self, messages: &[&str]) {
        for message in messages {
            self.says(message).await;
        }
    }

    /// Gets to a later question without spending the model's script.
    pub async fn says_unaided(&mut self, messages: &[&str]) {
        let model = self.model.take();
        self.says_each(messages).await;
        self.model = model;
    }

    pub async fn says_early(&mut self, text: &str) -> MessageId {
        self.sends(text, Vec::new(), Timing::Early).await
    }

    pub async fn edits(&mut self, id: &MessageId, text: &str) -> Outcome {
        println!("> (edit) {text}");
        let (id, text) = (id.clone(), text.to_owned());
        self.takes(Input::Edit { id, text }).await
    }

    #[track_caller]
    pub fn button(&self, label: &str) -> Action {
        let button = self.reply.buttons.iter().find(|it| it.label == label);
        button
            .unwrap_or_else(|| panic!("no {label} in {:?}", self.buttons()))
            .action
            .clone()
    }

    pub async fn presses(&mut self, action: Action, picks: Vec<u16>, text: Option<&str>) {
        let Action::Reply(_, serial, reply) = action else {
            panic!("{action:?} is not the interviewer's");
        };
        println!("> [{reply:?}] {picks:?}");
        let text = text.map(str::to_owned);
        let input = Input::Press {
            serial,
            reply,
            picks,
            text,
        };
        self.takes(input).await;
    }

    pub async fn taps(&mut self, label: &str) {
        self.presses(self.button(label), Vec::new(), None).await;
    }

    pub async fn confides(&mut self, text: &str) {
        self.presses(self.button("Answer privately"), Vec::new(), Some(text))
            .await;
    }

    /// From the one menu that has all these options.
    pub async fn picks(&mut self, labels: &[&str]) {
        let found = self.reply.menus.iter().find_map(|menu| {
            let options = menu
                .options
                .iter()
                .filter(|it| labels.contains(&it.label.as_str()));
            let picks: Vec<u16> = options.map(|option| option.pick).collect();
            (picks.len() == labels.len()).then(|| (menu.action.clone(), picks))
        });
        let (action, picks) = found.unwrap_or_else(|| panic!("no menu has {labels:?}"));
        self.presses(action, picks, None).await;
    }

    pub async fn is_sent_back(&mut self, slots: &[&str], note: &str) {
        let mut interview = self.interview();
        let verdict = Verdict::Return {
            slots: slots.iter().map(|slot| slot.parse().unwrap()).collect(),
            note: note.to_owned(),
        };
        let review = Command::Review {
            by: person("3", "Rae"),
            revision: self.state.revision(),
            verdict,
        };
        interview.execute(review).unwrap();
        self.commit(&interview);
        self.takes(Input::Returned).await;
    }

    pub fn days_pass(&mut self, days: i64) {
        self.now += SignedDuration::from_hours(24 * days);
    }

    pub fn model_will(&self, step: Step) {
        self.model
            .as_ref()
            .unwrap()
            .steps
            .lock()
            .unwrap()
            .push_back(step);
    }

    pub fn requests(&self) -> Vec<Request> {
        self.model
            .as_ref()
            .unwrap()
            .requests
            .lock()
            .unwrap()
            .clone()
    }

    /// Each request's messages and tool definitions, as a server would get them.
    pub fn sent_to_model(&self) -> Vec<String> {
        let message = |message: &Message| match message {
            Message::System(content) => json!({ "role": "system", "content": content }),
            Message::User(content) => json!({ "role": "user", "content": content }),
            Message::ToolResult { content, .. } => json!({ "role": "tool", "content": content }),
            Message::Assistant(reply) => {
                json!({ "role": "assistant", "content": format!("{reply:?}") })
            }
        };
        let body = |request: &Request| {
            let tools = request.tools.iter().map(|tool| {
                let (name, description, parameters) = (tool.name, tool.description, &tool.parameters);
                json!({ "type": "function", "function":
                    { "name": name, "description": description, "parameters": parameters, "strict": true } })
            });
            let messages: Vec<_> = request.messages.iter().map(message).collect();
            json!({ "messages": messages, "tools": tools.collect::<Vec<_>>() }).to_string()
        };
        self.requests().iter().map(body).collect()
    }

    #[track_caller]
    pub fn hears(&self, words: &str) {
        let reply = self.reply.text.to_string();
        assert!(reply.contains(words), "expected {words:?} in:\n{reply}");
    }

    #[track_caller]
    pub fn does_not_hear(&self, words: &str) {
        let reply = self.reply.text.to_string();
        assert!(
            !reply.contains(words),
            "did not expect {words:?} in:\n{reply}"
        );
    }

    pub fn buttons(&self) -> Vec<&str> {
        self.reply
            .buttons
            .iter()
            .map(|it| it.label.as_str())
            .collect()
    }

    /// As an export has it; null if there is none, or it does not apply.
    pub fn answer(&self, slot: &str) -> Json {
        let slot: Slot = slot.parse().unwrap();
        let answers = self.state.current_answers(&self.form, self.now);
        let answer = answers.iter().find(|answer| answer.slot == slot);
        answer.map_or(Json::Null, |answer| answer.value.to_json())
    }

    pub fn state(&self) -> &QualificationState {
        &self.state
    }

    pub fn status(&self) -> Status {
        self.state.status
    }

    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.log.iter().map(|recorded| &recorded.event)
    }

    /// Fails unless the model's script is used up, and the log, through its JSON, replays to the
    /// live state.
    pub fn finish(self) {
        let unused = self
            .model
            .as_ref()
            .map_or(0, |it| it.steps.lock().unwrap().len());
        assert_eq!(unused, 0, "scripted replies were not asked for");
        let stored = self.log.iter().map(|Recorded { at, event }| Recorded {
            at: *at,
            event: serde_json::from_str(&serde_json::to_string(event).unwrap()).unwrap(),
        });
        let replayed =
            QualificationState::replay(self.state.id.clone(), &stored.collect::<Vec<_>>());
        assert_eq!(replayed.as_ref(), Some(&self.state));
        let snapshot = serde_json::to_string(&self.state).unwrap();
        assert_eq!(
            serde_json::from_str::<QualificationState>(&snapshot).unwrap(),
            self.state
        );
    }
}
