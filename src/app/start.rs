//! A person begins, or picks up, an interview.

use jiff::Timestamp;

use super::{
    App, Current, Fault,
    eligibility::{bar, take_underway},
    work::{Answer, Caller, Case, Stop, Work, refuse, tell},
};
use crate::{
    chat::{InterviewId, Member, Outgoing, Person, Platform, RoleId},
    form::{Access, FormId},
    interview::Input,
    state::{Command, Interview, Opening, Purpose, Status},
    store::Lane,
    wording::invitation,
};

impl Work<'_> {
    /// A clash with an existing reference fails the commit, and the retry draws another.
    pub(super) fn open_case(&self, current: &Current, opening: Opening) -> Case {
        let letter = |_| InterviewId::ALPHABET[rand::random_range(..InterviewId::ALPHABET.len())];
        let id = InterviewId((0..6).map(letter).map(char::from).collect());
        Case::new(
            Interview::open(id, opening, current.form.clone(), self.now),
            None,
        )
    }

    pub(super) async fn start(&mut self, caller: &Caller, mut case: Case) -> Answer {
        if case.state().status == Status::Invited
            && !case.is_preview()
            && let Some(current) = self.app.catalogue.get(&case.state().opening.form)
        {
            self.check_startable(&current).await?;
        }
        if case.state().status.is_open() {
            case.rename(&caller.person.name);
            self.activate(&case);
        }
        let pointer = invitation::see_your_dms(case.title());
        self.converse(caller, case, Input::Start).await?;
        Ok(caller.reply.as_ref().map(|_| Outgoing::new(pointer)))
    }

    pub(super) async fn start_open_form(&mut self, caller: &Caller, form: &FormId) -> Answer {
        let current = self.form_named(form.as_str())?;
        if current.form.access != Access::Open {
            return refuse(invitation::by_invitation_only(&current.form));
        }
        self.start_or_resume(caller, &current, None).await
    }

    /// An admin's Start button is an invitation to whoever it is for.
    pub(super) async fn take_offer(
        &mut self,
        caller: &Caller,
        form: &FormId,
        role: Option<RoleId>,
        due: Option<i64>,
    ) -> Answer {
        let current = self.form_named(form.as_str())?;
        if let Some(role) = role {
            let (user, member) = (&caller.person.id, &caller.member);
            if !self.platform.holds_role(user, member, &role).await? {
                return refuse(invitation::for_role_only(role));
            }
        }
        let due = due.and_then(|seconds| Timestamp::from_second(seconds).ok());
        self.start_or_resume(caller, &current, due).await
    }

    pub(super) async fn start_or_resume(
        &mut self,
        caller: &Caller,
        current: &Current,
        due: Option<Timestamp>,
    ) -> Answer {
        let mut cases = self.cases_of(&caller.address()).await?;
        if let Some(case) = take_underway(&mut cases, &current.form) {
            return self.start(caller, case).await;
        }
        if let Some(bar) = bar(&current.form, &cases, self.now) {
            return refuse(invitation::barred(&current.form, &bar));
        }
        let opening = Opening {
            due,
            ..opening(current, &caller.person)
        };
        self.start(caller, self.open_case(current, opening)).await
    }

    /// Always on the current version, so an earlier unfinished preview is cancelled.
    pub(super) async fn preview(&mut self, caller: &Caller, form: &str) -> Answer {
        let current = self.form_named(form)?;
        self.check_permitted(&current.form)?;
        for mut case in self.cases_of(&caller.address()).await? {
            if case.is_preview()
                && case.state().opening.form == current.form.id
                && case.interview.execute(Command::Cancel { by: None }).is_ok()
            {
                self.save(case);
            }
        }
        let opening = Opening {
            purpose: Purpose::Preview,
            ..opening(&current, &caller.person)
        };
        self.start(caller, self.open_case(&current, opening))
            .await?;
        tell(invitation::preview_begun(&current.form))
    }
}

pub(super) fn opening(current: &Current, person: &Person) -> Opening {
    Opening {
        person: person.clone(),
        form: current.form.id.clone(),
        version: current.version,
        purpose: Purpose::Live,
        invited_by: None,
        due: None,
    }
}

impl App {
    /// For the terminal, where no rule of access applies. Gives the lanes that now have work.
    pub async fn start_unconditionally(
        &self,
        platform: &dyn Platform,
        person: &Person,
        current: &Current,
    ) -> Result<Vec<Lane>, Fault> {
        let caller = Caller {
            person: person.clone(),
            member: Member::default(),
            channel: platform.review_channel(),
            reply: None,
        };
        let mut work = Work::new(self, platform);
        let started = async {
            let mut cases = work.cases_of(&caller.address()).await?;
            let case = take_underway(&mut cases, &current.form);
            let case = case.unwrap_or_else(|| work.open_case(current, opening(current, person)));
            work.start(&caller, case).await
        };
        Stop::unless_refused(started.await)?;
        Ok(work.commit(None).await?)
    }
}
