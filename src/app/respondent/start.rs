//! A person begins, or picks up, an interview. Each use case gives the form that it began.

use std::{collections::BTreeMap, sync::Arc};

use jiff::Timestamp;

use super::{conversation::converse, owed};
use crate::{
    app::{
        access::eligibility::{ineligibility, require_permitted, require_startable, take_underway},
        caller::Caller,
        catalogue::Current,
        error::{Result, refuse},
        loaded::LoadedInterview,
        refusal::RequestRefusal,
        unit_of_work::UnitOfWork,
    },
    chat::{Person, RoleId},
    form::{Access, Form, FormId},
    interview::Input,
    state::{Command, Opening, Purpose, Status, StepCommand, StepEvent},
};

pub async fn start(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    mut interview: LoadedInterview,
) -> Result<Arc<Form>> {
    if interview.status() == Status::Invited
        && interview.state().opening.purpose == Purpose::Live
        && let Some(current) = work.app.catalogue.get(&interview.form().id)
    {
        require_startable(work.app, interview.host(), &current).await?;
        owed::bring_up_to_date(&mut interview, &current);
    }
    if interview.status() == Status::Invited {
        interview.prefer(caller.language)?;
        read_directory(work, &mut interview).await?;
        Box::pin(offer_previous(work, &mut interview)).await?;
    }
    if interview.status().is_open() {
        interview.rename(&caller.person.name)?;
        work.activate(&interview);
    }
    let form = interview.own_form();
    converse(work, caller, interview, Input::Start).await?;
    Ok(form)
}

async fn offer_previous(work: &UnitOfWork<'_>, interview: &mut LoadedInterview) -> Result<()> {
    let is_live = |it: &LoadedInterview| it.state().opening.purpose == Purpose::Live;
    if !interview.form().offer_previous || !is_live(interview) {
        return Ok(());
    }
    let all = work.load_all(&interview.owner()).await?;
    let submitted = all.iter().filter(|it| {
        is_live(it)
            && it.form().id == interview.form().id
            && it.status() != Status::Cancelled
            && !it.state().erased
    });
    if let Some(last) = submitted.max_by_key(|it| it.state().submitted_at) {
        interview.offer_previous(last.state());
    }
    Ok(())
}

pub async fn open_form(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    id: &FormId,
) -> Result<Arc<Form>> {
    let current = work.app.catalogue.named(id.as_str())?;
    let all = work.load_all(&caller.address()).await?;
    let is_open = |it: &LoadedInterview| it.is_of(&current.form.id) && it.status().is_open();
    let is_invited = all.iter().any(is_open) || owed::given_up(&all, &current.form).is_some();
    if current.form.access != Access::Open && !is_invited {
        return refuse(RequestRefusal::ByInvitationOnly(current.form));
    }
    start_or_resume(work, caller, &current, None).await
}

/// An admin's Start button is an invitation to whoever it is for.
pub async fn take_offer(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    form: &FormId,
    role: Option<RoleId>,
    due: Option<Timestamp>,
) -> Result<Arc<Form>> {
    let current = work.app.catalogue.named(form.as_str())?;
    if let Some(role) = role
        && !caller.holds_role(&role).await?
    {
        return refuse(RequestRefusal::ForRoleOnly(role));
    }
    start_or_resume(work, caller, &current, due).await
}

pub async fn start_or_resume(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    current: &Current,
    due: Option<Timestamp>,
) -> Result<Arc<Form>> {
    if !caller.network().capabilities().members {
        return refuse(RequestRefusal::MembersOnly);
    }
    let mut interviews = work.load_all(&caller.address()).await?;
    if let Some(interview) = take_underway(&mut interviews, &current.form) {
        return start(work, caller, interview).await;
    }
    if let Some(earlier) = owed::given_up(&interviews, &current.form) {
        let interview = owed::renewed(current, earlier, work.now)?;
        return start(work, caller, interview).await;
    }
    owed::require_fixed(&current.form, &[])?;
    if let Some(why) = ineligibility(&current.form, &interviews, work.now) {
        return refuse(RequestRefusal::Ineligible(current.form.clone(), why));
    }
    let mut opening = opening(current, &caller.person);
    opening.due = due;
    let interview = LoadedInterview::open(current, opening, work.now);
    start(work, caller, interview).await
}

/// A preview is always of the current version, so an earlier unfinished one is cancelled.
pub async fn preview(
    work: &mut UnitOfWork<'_>,
    caller: &Caller,
    current: &Current,
) -> Result<Arc<Form>> {
    require_permitted(&current.form, caller.network())?;
    for mut earlier in work.load_all(&caller.address()).await? {
        if earlier.is_preview()
            && earlier.form().id == current.form.id
            && earlier.execute(Command::Cancel { by: None }).is_ok()
        {
            work.save(&earlier);
        }
    }
    let mut opening = opening(current, &caller.person);
    opening.purpose = Purpose::Preview;
    let interview = LoadedInterview::open(current, opening, work.now);
    start(work, caller, interview).await
}

/// Keeps the directory's columns that the form reads with the request, the first time it is asked.
pub async fn read_directory(work: &UnitOfWork<'_>, interview: &mut LoadedInterview) -> Result<()> {
    let (form, process) = (interview.form().clone(), &interview.state().process);
    let wanted = form.requester_columns();
    if wanted.is_empty() || process.requester.is_some() || process.part_of.is_some() {
        return Ok(());
    }
    let mut columns = BTreeMap::new();
    if let Some(entry) = work.app.store.directory_entry(&interview.owner()).await? {
        columns.extend(entry.columns);
        columns.extend(entry.manager.map(|it| ("manager".to_owned(), it.name)));
    }
    columns.retain(|name, _| wanted.contains(name.as_str()));
    interview.execute_step(StepCommand::Advance(StepEvent::DirectoryRead { columns }))?;
    interview.use_directory();
    Ok(())
}

pub fn opening(current: &Current, person: &Person) -> Opening {
    Opening {
        person: person.clone(),
        form: current.form.id.clone(),
        version: current.version,
        purpose: Purpose::Live,
        invited_by: None,
        due: None,
        round: None,
    }
}
