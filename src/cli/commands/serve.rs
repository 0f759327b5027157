//! `intake serve`. Nothing is created or changed until the settings are known to work.

use std::{net::SocketAddr, sync::Arc};

use futures_util::future::{join, join_all};
use jiff::Timestamp;
use tokio::net::TcpListener;
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

use crate::{
    app::{App, Catalogue, Folder, Loaded},
    chat::Network,
    cli::{
        Config, Result,
        connecting::{self, patiently},
        examples, logging,
        platforms::{Edge, PlatformSettings, SetupError},
        progress, signals,
    },
    edge::monitor,
    edge::web::{self, Site},
    store::{IfMissing, Store, StoreError},
    worker::{Options, Worker},
};

const NO_FORM: &str =
    "No form can be used; mend the mistakes above, which `intake check` also lists.";

pub async fn run(config: &Config) -> Result {
    logging::log_panics_discreetly();
    logging::hide_xlsx_panics();
    let platforms = PlatformSettings::all(config)?;
    config.check_for_app()?;
    let webhooks = Arc::new(config.webhooks()?);
    let webhook_includes_private = config.webhook_includes_private()?;
    let (rate, address) = (config.rate()?, config.listen()?);
    let folder = config.folder()?;
    let location = config.location();
    // What is wrong with an existing database is found before any platform is called.
    let existing = Store::peek(&location).await?;
    let files = check_and_load(&folder, existing.as_ref()).await;
    if let Some(store) = &existing {
        store.close().await;
    }
    let files = files?;
    location.require_writable()?;
    let claim = existing.map(|_| location.claim()).transpose()?;
    if claim.is_none() && !files.is_empty() && files.iter().all(|(_, it)| it.is_err()) {
        return Err(NO_FORM.into());
    }
    let listener = bind(address).await?;
    let web = bind_web(config.web()?)?;

    let stop = CancellationToken::new();
    stop_on_signal(stop.clone())?;
    let connected = stop.run_until_cancelled(connecting::at_start(&platforms));
    let Some(edges) = connected.await.transpose()? else {
        return Ok(());
    };

    let _claim = claim.map_or_else(|| location.claim(), Ok)?;
    let store = Store::open(&location, IfMissing::Create).await?;
    let catalogue = Catalogue::load(&store, folder, &files, Timestamp::now()).await?;
    if catalogue.offered().is_empty() {
        if !files.is_empty() {
            return Err(NO_FORM.into());
        }
        tracing::warn!("The forms folder has no form; add one, or use /form publish.");
    }
    for current in catalogue.offered() {
        if let Some(missing) = webhooks.missing_for(&current.form) {
            tracing::warn!("{missing}");
        }
    }
    drop(files);
    store.watch_contents().await?;
    let mut app = config.app(store, catalogue).await?;
    app.webhooks = webhooks.has_general();
    app.webhooks_include_private = webhook_includes_private;
    app.web = config.reach(web.as_ref().map(|(settings, _)| settings));
    app.mailer = config.mailer()?;
    warn_of_unreviewable_forms(&app);
    let app = Arc::new(app);

    let mut networks: Vec<_> = platforms.iter().map(PlatformSettings::network).collect();
    networks.extend(web.is_some().then_some(Network::Web));
    for network in &networks {
        app.metrics.set_connected(*network, false);
    }
    let _monitor = listener.map(|listener| {
        AbortOnDropHandle::new(tokio::spawn(monitor::serve(
            listener,
            app.clone(),
            networks,
        )))
    });
    let options = || Options {
        webhook: Some(webhooks.clone()),
        rate,
        stop: stop.child_token(),
    };
    let serving = platforms.iter().zip(edges).map(async |(settings, edge)| {
        let served = serve(settings, edge, &app, options()).await;
        // The other platform carries on, so the end of the process may be far off.
        if let Err(error) = &served
            && (platforms.len() > 1 || app.web.url.is_some())
        {
            tracing::error!("{error}");
        }
        served
    });
    let pages = async {
        let Some((settings, listener)) = web else {
            return Ok(());
        };
        tracing::info!("serving the web page at {}", settings.url());
        Site::new(app.clone(), settings, options())
            .serve(listener)
            .await
    };
    let mut serving = std::pin::pin!(join(join_all(serving), pages));
    let (outcomes, pages) = tokio::select! {
        outcomes = &mut serving => outcomes,
        () = app.store.replaced() => {
            stop.cancel();
            drop(serving.await);
            app.store.close().await;
            return Err(StoreError::Replaced.into());
        }
    };
    app.store.close().await;
    pages?;
    Ok(outcomes.into_iter().collect::<Result<(), _>>()?)
}

/// Checks the database's pages, and loads the form files that it may be given.
async fn check_and_load(folder: &Folder, store: Option<&Store>) -> Result<Vec<(String, Loaded)>> {
    if let Some(store) = store {
        progress::check_pages(store).await?;
    }
    let files = examples::files_to_serve(folder, store).await?;
    if files.is_empty() && matches!(folder, Folder::Bundled) {
        tracing::warn!("{}", examples::ONLY_PUBLISHED);
    }
    for ignored in folder.ignored(&files) {
        tracing::warn!("{ignored}");
    }
    for (id, loaded) in &files {
        if let Err(error) = loaded {
            tracing::warn!("The form {id} has mistakes, so its file is left out:\n{error}");
        }
    }
    Ok(files)
}

async fn bind(address: Option<SocketAddr>) -> Result<Option<TcpListener>> {
    let Some(address) = address else {
        return Ok(None);
    };
    let listener = TcpListener::bind(address).await.map_err(|error| {
        format!("Cannot listen on {address} ({error}); set INTAKE_LISTEN to another address.")
    })?;
    tracing::info!(address = %listener.local_addr()?, "answering /healthz and /metrics");
    Ok(Some(listener))
}

/// The settings come back with the port that was taken, where any was asked for.
fn bind_web(web: Option<web::Settings>) -> Result<Option<(web::Settings, TcpListener)>> {
    let Some(mut settings) = web else {
        return Ok(None);
    };
    let listener = web::listen(settings.listen).map_err(|error| {
        let address = settings.listen;
        format!("Cannot listen on {address} ({error}); set INTAKE_WEB_LISTEN to another address.")
    })?;
    settings.listen = listener.local_addr()?;
    Ok(Some((settings, listener)))
}

fn warn_of_unreviewable_forms(app: &App) {
    let forms = app.catalogue.offered();
    for warning in forms.iter().filter_map(|it| app.web.warning(&it.form)) {
        tracing::warn!("{warning}");
    }
}

/// Serves one platform through its outages. With no `edge`, it was down at start-up.
async fn serve(
    settings: &PlatformSettings,
    edge: Option<Edge>,
    app: &Arc<App>,
    options: Options,
) -> Result<(), SetupError> {
    let stop = options.stop.clone();
    let late = stop.run_until_cancelled(patiently(&stop, || settings.connect()));
    let edge = match edge {
        Some(edge) => edge,
        None => match late.await.flatten() {
            Some(connected) => connected?,
            None => return Ok(()),
        },
    };
    let worker = Worker::new(app.clone(), edge.platform(), options);
    tracing::info!(platform = settings.network().as_str(), "serving");
    let listening = async {
        let listened = patiently(&stop, || edge.listen(worker.clone(), stop.clone())).await;
        stop.cancel();
        listened.unwrap_or(Ok(()))
    };
    let (listened, ()) = tokio::join!(listening, worker.run());
    listened
}

pub fn stop_on_signal(stop: CancellationToken) -> Result {
    let stop_requested = signals::stop_requested()?;
    tokio::spawn(async move {
        stop_requested.await;
        tracing::info!("finishing the turns in hand");
        stop.cancel();
    });
    Ok(())
}
