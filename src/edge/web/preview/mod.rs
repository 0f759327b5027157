//! `intake preview`: the person's own page, beside what their team would see, and the record.

mod office;
mod studio;

use std::{io, sync::Arc};

use axum::{
    Extension, Router,
    extract::Path,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{Html, IntoResponse, Redirect},
    routing::{get, post},
};
use tokio::{net::TcpListener, sync::Mutex};

use super::{Site, failure::Failure, fields::Fields, page::choices::Chosen, turn::message};
use crate::{
    app::{
        App, Current, Folder,
        web::{self, Trial},
    },
    chat::{ChannelId, Inbox, Incoming, MessageId, ReplyHandle},
    form::Source,
    worker::{Options, Worker},
};
use office::{Office, Place};

pub struct Preview {
    site: Arc<Site>,
    office: Arc<Office>,
    office_worker: Arc<Worker>,
    folder: Folder,
    /// The form's id or path.
    name: String,
    run: Mutex<Run>,
}

/// One try at the form, as it was last saved without mistakes.
#[derive(Default)]
struct Run {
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
    async fn reload(&self, run: &mut Run) -> Result<(), Failure> {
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

    /// With nothing `given`, a form that is started with answers waits for them.
    async fn begin(&self, run: &mut Run, given: Option<Fields>) -> Result<(), Failure> {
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

async fn show(Extension(preview): Shared) -> Result<Html<String>, Failure> {
    let mut run = preview.run.lock().await;
    preview.reload(&mut run).await?;
    studio::draw(&preview, &run).await
}

async fn start(Extension(preview): Shared, given: Fields) -> Result<Redirect, Failure> {
    preview
        .begin(&mut *preview.run.lock().await, Some(given))
        .await?;
    Ok(Redirect::to("/"))
}

async fn restart(Extension(preview): Shared) -> Result<Redirect, Failure> {
    preview.begin(&mut *preview.run.lock().await, None).await?;
    Ok(Redirect::to("/"))
}

/// Hands in a press or a DM, as from whoever the card is for.
async fn press(Extension(preview): Shared, fields: Fields) -> Result<Redirect, Failure> {
    let office = &preview.office;
    let card = fields.get("card").and_then(|number| office.card(number));
    let card = card.ok_or(Failure::Stale)?;
    let body = match fields.get::<String>("text") {
        Some(text) => message(&text, Vec::new()),
        None => Chosen::read(&fields).press(&card.message)?.0,
    };
    office.clear_private();
    let number = office.next_number().to_string();
    let incoming = Incoming {
        key: number.clone(),
        order: MessageId(number),
        from: office::person(&card.player),
        channel: ChannelId(card.player.clone()),
        member: None,
        reply: (card.place != Place::Dm).then_some(ReplyHandle(card.player)),
        language: None,
        mentions: Vec::new(),
        body,
    };
    let received = preview.office_worker.receive(incoming).await;
    received.or(Err(Failure::Unavailable))?;
    preview.office_worker.until_idle().await;
    Ok(Redirect::to("/"))
}

async fn file(
    Extension(preview): Shared,
    Path((card, index)): Path<(u32, usize)>,
) -> Result<impl IntoResponse, Failure> {
    let card = preview.office.card(card);
    let file = card.and_then(|it| it.message.files.into_iter().nth(index));
    let headers = [
        (CONTENT_TYPE, "application/octet-stream"),
        (CONTENT_DISPOSITION, "attachment"),
    ];
    Ok((headers, file.ok_or(Failure::NotFound)?.bytes))
}
