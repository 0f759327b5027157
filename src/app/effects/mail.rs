//! Which of a web interview's events are worth a mail, and which typed address may get one.

use crate::{
    app::loaded::LoadedInterview,
    chat::{Network, Text},
    form::{Form, Slot},
    plain, say,
    state::{
        DialogueEvent, Event, Purpose, QualificationState, RecordEvent, Status, StepEvent,
        TranscriptEvent,
    },
    store::Job,
    value::Value,
    wording::{invitation, phrase, review},
};

/// A field whose name has any other word, such as `manager_email`, may be about somebody else.
const OWN_ADDRESS_WORDS: [&str; 9] = [
    "email", "e", "mail", "address", "your", "my", "work", "business", "personal",
];

enum Occasion<'e> {
    Invitation,
    Reminder,
    Decision,
    /// The last step has ended, and none decided.
    Completion,
    Question(&'e str),
}

pub fn after(interview: &LoadedInterview) -> Option<Job> {
    let state = interview.state();
    if state.person().platform != Network::Web || state.opening.purpose != Purpose::Live {
        return None;
    }
    let mut events = interview.pending().iter().rev();
    let occasion = events.find_map(|it| Occasion::of(&it.event, state))?;
    let (subject, text) = interview.speak(|form| occasion.words(form, interview));
    // Anybody can type anybody's address, so only a reviewer can cause a mail to it.
    let is_by_reviewer = matches!(occasion, Occasion::Decision | Occasion::Question(_));
    let footer = interview.speak(|_| plain!("mail-link"));
    Some(Job::Mail {
        subject,
        text: format!("{text}\n\n{footer}"),
        typed_address: typed_address(state).filter(|_| is_by_reviewer),
    })
}

impl<'e> Occasion<'e> {
    fn of(event: &'e Event, state: &QualificationState) -> Option<Self> {
        Some(match event {
            Event::Record(RecordEvent::Opened(_)) if state.status == Status::Invited => {
                Self::Invitation
            }
            Event::Dialogue(DialogueEvent::Reminded) => Self::Reminder,
            Event::Record(
                RecordEvent::Approved { .. }
                | RecordEvent::Rejected { .. }
                | RecordEvent::Returned { .. }
                | RecordEvent::Reopened { .. },
            ) => Self::Decision,
            Event::Record(RecordEvent::Step(StepEvent::Completed))
                if state.status == Status::Submitted && !state.process.steps.is_empty() =>
            {
                Self::Completion
            }
            Event::Transcript(TranscriptEvent::ReviewerAsked { text, .. }) => Self::Question(text),
            _ => return None,
        })
    }

    /// The subject and the text. Neither holds an answer.
    fn words(&self, form: &Form, interview: &LoadedInterview) -> (String, Text) {
        let (state, title) = (interview.state(), &form.title);
        match self {
            Self::Invitation => (
                plain!("mail-subject-invitation", title = title),
                invitation::invitation(form, state, None),
            ),
            Self::Reminder => (
                plain!("mail-subject-reminder", title = title),
                invitation::reminder(form, state, interview.now()),
            ),
            Self::Decision | Self::Completion => (
                plain!(
                    "mail-subject-decision",
                    title = title,
                    reference = &state.id.0
                ),
                // Without the subject, which a stranger could fill with words for somebody's inbox.
                review::outcome_of(phrase::title(form), state),
            ),
            Self::Question(question) => (
                plain!(
                    "mail-subject-question",
                    title = title,
                    reference = &state.id.0
                ),
                say!("mail-question", title = phrase::title(form)) + "\n\n" + *question,
            ),
        }
    }
}

/// The first address that the person gave as their own: as submitted, or else in their draft.
fn typed_address(state: &QualificationState) -> Option<String> {
    let is_own = |name: &str| name.split('_').all(|it| OWN_ADDRESS_WORDS.contains(&it));
    let address = |(slot, value): (&Slot, &Value)| match value {
        Value::Email(address) if slot.entry.is_none() && is_own(&slot.field) => {
            (!state.given.contains_key(slot)).then(|| address.clone())
        }
        _ => None,
    };
    match &state.submission {
        Some(sent) => {
            let mut typed = sent.answers.iter().filter(|it| it.given_by.is_none());
            typed.find_map(|it| address((&it.slot, &it.value)))
        }
        None => state.answers.values.iter().find_map(address),
    }
}
