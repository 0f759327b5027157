//! `/form table`: what somebody's export would hold, read in a browser. Every reading is journalled.

use std::{
    hash::{BuildHasher, RandomState},
    io,
    sync::LazyLock,
};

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
    store::{Actor, Address, JournalEntry, StoreError, TablePass},
};

const LASTS: SignedDuration = SignedDuration::from_hours(1);

/// Keyed, so that nobody can work out a fingerprint and test a guess without leaving an entry.
static FINGERPRINTS: LazyLock<RandomState> = LazyLock::new(RandomState::new);

pub struct TableView {
    pub listing: Listing,
    /// Changes when what is shown does, or what was asked for.
    pub fingerprint: u64,
}

pub struct RecordTable {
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
    work.change
        .entries
        .push(JournalEntry::TableLinked { form, by });
    Ok(format!("{url}/t/{token}"))
}

impl RecordTable {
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

    /// `None` if the reader is already `showing` it. That tells nothing new, so has no entry.
    pub async fn view(
        &self,
        app: &App,
        before: Option<i64>,
        showing: Option<u64>,
    ) -> Result<Option<TableView>, StoreError> {
        let listing = report::listing(&app.store, &self.request, before).await?;
        let asked = (
            &self.request.search,
            format!("{:?}", self.request.selection),
        );
        let fingerprint = FINGERPRINTS.hash_one((&listing, asked, before));
        if showing == Some(fingerprint) {
            return Ok(None);
        }
        let entry = JournalEntry::Exported {
            form: self.request.form.id.clone(),
            format: "table".to_owned(),
            records: listing.rows.len() as u64,
            by: self.reader.clone(),
        };
        app.journal(entry).await?;
        Ok(Some(TableView {
            listing,
            fingerprint,
        }))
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
        let entry = JournalEntry::Read {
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
