//! `/form table`: what somebody's export would hold, read in a browser. Every reading is journalled.

use std::io;

use jiff::SignedDuration;

use crate::{
    app::{
        App,
        access::{
            membership::look_up,
            standing::{export_request, standing},
        },
        admin::reports::export,
        caller::{Caller, person_at},
        error::{AppError, Result},
        refusal::{RequestRefusal, Standing},
        unit_of_work::UnitOfWork,
    },
    chat::{ChannelId, InterviewId},
    form::Form,
    report::{self, DamageCount, ExportError, ExportRequest, Listing},
    store::{Actor, Address, Entry, StoreError, TablePass},
};

const LASTS: SignedDuration = SignedDuration::from_hours(1);

pub struct Table {
    /// Its filters may be narrowed.
    pub request: ExportRequest,
    reader: Actor,
}

pub fn table_link(work: &mut UnitOfWork<'_>, caller: &Caller, form: &Form) -> Result<String> {
    let url = work.app.web.url.as_ref().ok_or(RequestRefusal::WebIsOff)?;
    let token = work.app.store.seal_pass(&TablePass {
        form: form.id.clone(),
        network: caller.network(),
        user: caller.person.id.clone(),
        until: work.now + LASTS,
    });
    let (form, by) = (form.id.clone(), caller.actor());
    work.change.entries.push(Entry::TableLinked { form, by });
    Ok(format!("{url}/t/{token}"))
}

impl Table {
    /// Rights are looked up afresh, so that a link dies with its holder's role.
    pub async fn open(app: &App, token: &str) -> Result<Option<Self>, AppError> {
        let Some(TablePass {
            form,
            network,
            user,
            ..
        }) = app.store.open_pass(token, app.now())
        else {
            return Ok(None);
        };
        let address = Address { network, user };
        let Some((member, current)) = look_up(app, &address).await?.zip(app.catalogue.get(&form))
        else {
            return Ok(None);
        };
        let (person, platform) = (
            person_at(&address, String::new()),
            app.platforms.get(network)?,
        );
        let mut caller = Caller::unprompted(person, platform, ChannelId(String::new()));
        caller.member = member;
        let standing = standing(app, &caller, &current.form, Standing::ChannelReviewer).await?;
        let Some(standing) = standing else {
            return Ok(None);
        };
        Ok(Some(Self {
            request: export_request(app, &caller, current.form, standing).await?,
            reader: caller.actor(),
        }))
    }

    pub async fn rows(
        &self,
        app: &App,
        words: &str,
        before: Option<i64>,
    ) -> Result<Listing, StoreError> {
        let listing = report::listing(&app.store, &self.request, words, before).await?;
        let entry = Entry::Exported {
            form: self.request.form.id.clone(),
            format: "table".to_owned(),
            records: listing.rows.len() as u64,
            by: self.reader.clone(),
        };
        app.journal(entry).await?;
        Ok(listing)
    }

    /// `None` for a record that is not in the table.
    pub async fn printable(
        &self,
        app: &App,
        id: InterviewId,
    ) -> Result<Option<String>, StoreError> {
        let Some(stored) = app
            .store
            .interview(&id)
            .await?
            .filter(|it| self.request.selection.holds(it))
        else {
            return Ok(None);
        };
        let page = report::printable(&app.store, &stored, &self.request).await?;
        let entry = Entry::Read {
            interview: id,
            file: None,
            by: self.reader.clone(),
        };
        app.journal(entry).await?;
        Ok(Some(page))
    }

    pub async fn download<W: io::Write + Send + 'static>(
        self,
        app: &App,
        to: W,
    ) -> Result<W, ExportError> {
        let (mut work, mut damaged) = (UnitOfWork::new(app), DamageCount::default());
        let exported = export(&mut work, self.reader, self.request, to, &mut damaged).await;
        work.commit(None).await?;
        Ok(exported?.output)
    }
}
