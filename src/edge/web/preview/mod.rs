//! `intake preview`: the person's own page, beside what their team would see, and the record.

mod office;
mod studio;

use std::{io, sync::Arc};

use axum::{
    Extension, Router,
    extract::{DefaultBodyLimit, Multipart, Path},
    http::HeaderMap,
    response::{Html, IntoResponse, Redirect},
    routing::{get, post},
};
use tokio::{net::TcpListener, sync::Mutex};

use super::{
    Site, fields::Fields, headers::attachment, limits::Client, page::choices::Chosen,
    refusal::WebRefusal, uploads,
};
use crate::{
    app::{
        App, Current, Folder,
        limits::BYTES_IN_A_MESSAGE,
        web::{self, Trial},
    },
    chat::{Body, ChannelId, Inbox, Incoming, MessageId, ReplyHandle},
    form::Source,
    plain,
    worker::{Options, Worker},
};
use office::{Card, CardPlace, Office};

pub struct Preview {
    site: Arc<Site>,
    office: Arc<Office>,
    office_worker: Arc<Worker>,
    folder: Folder,
    /// The form's id or path.
    name: String,
    run: Mutex<Attempt>,
}

/// One try at the form, as it was last saved without mistakes.
#[derive(Default)]
struct Attempt {
    form: Option<(Source, Current)>,
    mistakes: Option<String>,
    trial: Option<Trial>,
    /// Why the form could not be started.
    refusal: Option<String>,
}

type Shared = Extension<Arc<Preview>>;

impl Preview {
    pub fn new(site: Arc<Site>, options: Options, folder: Folder, name: String) -> Self {
        let office = Arc::new(Office::default());
        Self {
            office_worker: Worker::new(site.app.clone(), office.clone(), options),
            run: Mutex::default(),
            site,
            office,
            folder,
            name,
        }
    }

    pub async fn serve(self, listener: TcpListener) -> io::Result<()> {
        let (site, worker) = (self.site.clone(), self.office_worker.clone());
        let routes = Router::new()
            .route("/", get(show))
            .route("/preview/press", post(press))
            .route(
                "/preview/upload/{card}",
                post(upload).layer(DefaultBodyLimit::max(uploads::MAX_BODY)),
            )
            .route("/preview/table", get(table))
            .route("/preview/start", post(start))
            .route("/preview/restart", post(restart))
            .route("/preview/files/{card}/{index}", get(file))
            .layer(Extension(Arc::new(self)));
        tokio::join!(site.serve_with(listener, routes), Box::pin(worker.run())).0
    }

    fn app(&self) -> &App {
        &self.site.app
    }

    /// The page asks often, so reading the file each time stands in for watching it and its parts.
    async fn reload(&self, run: &mut Attempt) -> Result<(), WebRefusal> {
        let loaded = self.folder.load(&self.name);
        run.mistakes = loaded.as_ref().err().map(ToString::to_string);
        if let Ok((_, source)) = loaded
            && run.form.as_ref().is_none_or(|(known, _)| *known != source)
        {
            let current = web::publish_trial(self.app(), &source).await?;
            run.form = Some((source, current));
            self.begin(run, None).await?;
        }
        Ok(())
    }

    /// Hands in a press or a DM, as from whoever the card is for.
    async fn hand_in(&self, card: Card, body: Body) -> Result<Redirect, WebRefusal> {
        self.office.clear_private();
        let number = self.office.next_number().to_string();
        let (from, channel) = (office::person(&card.player), ChannelId(card.player.clone()));
        let incoming = Incoming {
            reply: (card.place != CardPlace::Dm).then_some(ReplyHandle(card.player)),
            ..Incoming::new(number.clone(), MessageId(number), from, channel, body)
        };
        let received = self.office_worker.receive(incoming).await;
        received.or(Err(WebRefusal::Unavailable))?;
        self.office_worker.until_idle().await;
        Ok(Redirect::to("/"))
    }

    /// With nothing `given`, a form that is started with answers waits for them.
    async fn begin(&self, run: &mut Attempt, given: Option<Fields>) -> Result<(), WebRefusal> {
        self.office.clear();
        (run.trial, run.refusal) = (None, None);
        if let Some((_, current)) = &run.form
            && (given.is_some() || studio::to_give(&current.form).is_empty())
        {
            match web::start_trial(self.app(), current, &given.unwrap_or_default().0).await? {
                Ok(trial) => run.trial = Some(trial),
                Err(why) => run.refusal = Some(why),
            }
        }
        Ok(())
    }
}

async fn show(Extension(preview): Shared) -> Result<Html<String>, WebRefusal> {
    let mut run = preview.run.lock().await;
    preview.reload(&mut run).await?;
    studio::draw(&preview, &run).await
}

async fn start(Extension(preview): Shared, given: Fields) -> Result<Redirect, WebRefusal> {
    preview
        .begin(&mut *preview.run.lock().await, Some(given))
        .await?;
    Ok(Redirect::to("/"))
}

async fn restart(Extension(preview): Shared) -> Result<Redirect, WebRefusal> {
    preview.begin(&mut *preview.run.lock().await, None).await?;
    Ok(Redirect::to("/"))
}

async fn press(Extension(preview): Shared, fields: Fields) -> Result<Redirect, WebRefusal> {
    let card = fields.get("card").and_then(|it| preview.office.card(it));
    let card = card.ok_or(WebRefusal::Stale)?;
    let body = match fields.get::<String>("text") {
        Some(text) => Body::message(text, Vec::new()),
        None => Chosen::read(&fields).press(&card.message)?.0,
    };
    preview.hand_in(card, body).await
}

/// The question's own rules judge the files, and its reply says what is wrong with one.
async fn upload(
    Extension(preview): Shared,
    client: Client,
    Path(card): Path<u32>,
    headers: HeaderMap,
    parts: Multipart,
) -> Result<Redirect, WebRefusal> {
    let card = preview.office.card(card).ok_or(WebRefusal::Stale)?;
    let files = uploads::read(&preview.site, client, &headers, BYTES_IN_A_MESSAGE, parts).await?;
    let _lent = preview.office.uploads.lend(&files);
    preview
        .hand_in(card, Body::message(String::new(), files.uploads()))
        .await
}

async fn table(Extension(preview): Shared) -> Result<Redirect, WebRefusal> {
    let run = preview.run.lock().await;
    let (_, current) = run.form.as_ref().ok_or(WebRefusal::NotFound)?;
    let reader = office::person(&plain!("preview-reviewer", number = 1));
    let link = web::trial_table(preview.app(), &current.form, reader);
    Ok(Redirect::to(&link.ok_or(WebRefusal::Unavailable)?))
}

async fn file(
    Extension(preview): Shared,
    Path((card, index)): Path<(u32, usize)>,
) -> Result<impl IntoResponse, WebRefusal> {
    let card = preview.office.card(card);
    let file = card.and_then(|it| it.message.files.into_iter().nth(index));
    let file = file.ok_or(WebRefusal::NotFound)?;
    Ok((attachment(&file.name), file.bytes))
}
