//! `intake serve`.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use futures_util::future::join_all;
use jiff::Timestamp;
use tokio_util::sync::CancellationToken;

use super::{
    Config, Result,
    edge::{Edge, Settings, SetupError},
};
use crate::{
    app::{App, Catalogue, limits},
    store::{IfMissing, Store},
    worker::{Options, Worker},
};

/// Slow enough that a platform which keeps failing never spends Discord's 1,000 logins a day.
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

pub async fn run(config: &Config) -> Result {
    let platforms = Settings::all(config)?;
    config.model()?;
    let rate = config.parsed(
        "INTAKE_MESSAGES_PER_MINUTE",
        "a whole number, or 0 for no limit",
    )?;
    let rate = NonZeroU32::new(rate.unwrap_or(limits::EVENTS_A_MINUTE));
    let folder = config.folder()?;
    let files = folder.load_all()?;
    for (id, loaded) in &files {
        if let Err(error) = loaded {
            tracing::warn!("The form {id} has mistakes, so its file is left out:\n{error}");
        }
    }

    let location = config.location();
    let _claim = location.claim()?;
    let store = Store::open(&location, IfMissing::Create).await?;
    let catalogue = Catalogue::load(&store, folder, &files, Timestamp::now()).await?;
    if catalogue.offered().is_empty() && !files.is_empty() {
        return Err(
            "No form can be used; mend the mistakes above, which `intake check` also lists.".into(),
        );
    }
    drop(files);
    let app = Arc::new(config.app(store, catalogue).await?);

    let stop = CancellationToken::new();
    stop_on_signal(stop.clone())?;
    let serving = platforms.iter().map(|settings| {
        let options = Options {
            webhook: None,
            rate,
            stop: stop.child_token(),
        };
        let (app, stop) = (&app, &stop);
        let alone = platforms.len() == 1;
        async move {
            let served = serve(settings, app, options).await;
            match &served {
                // A mistake is mended by restarting anyway, and must not go unnoticed.
                Err(Ended::AtStart(_)) => stop.cancel(),
                Err(Ended::Later(error)) if !alone => tracing::error!("{error}"),
                _ => {}
            }
            served
        }
    });
    let outcomes = join_all(serving).await;
    app.store.close().await;
    match outcomes.into_iter().find_map(std::result::Result::err) {
        Some(Ended::AtStart(error) | Ended::Later(error)) => Err(error.into()),
        None => Ok(()),
    }
}

enum Ended {
    AtStart(SetupError),
    Later(SetupError),
}

/// Rides out the platform's outages.
async fn serve(
    settings: &Settings,
    app: &Arc<App>,
    options: Options,
) -> std::result::Result<(), Ended> {
    let stop = options.stop.clone();
    let connecting = stop.run_until_cancelled(patiently(&stop, || settings.connect()));
    let edge: Edge = match connecting.await.flatten() {
        Some(connected) => connected.map_err(Ended::AtStart)?,
        None => return Ok(()),
    };
    let worker = Worker::new(app.clone(), edge.platform(), options);
    tracing::info!(platform = settings.network().as_str(), "serving");
    let listening = async {
        let listened = patiently(&stop, || edge.listen(worker.clone(), stop.clone())).await;
        stop.cancel();
        listened.unwrap_or(Ok(()))
    };
    let (listened, ()) = tokio::join!(listening, worker.run());
    listened.map_err(Ended::Later)
}

/// Tries again for as long as the failure is an outage. `None` if stopped while waiting.
async fn patiently<T, F>(
    stop: &CancellationToken,
    attempt: impl Fn() -> F,
) -> Option<std::result::Result<T, SetupError>>
where
    F: Future<Output = std::result::Result<T, SetupError>>,
{
    let mut pause = Duration::from_secs(1);
    loop {
        match attempt().await {
            Err(error) if error.is_transient() => {
                tracing::warn!("{error} Trying again in {} s.", pause.as_secs());
            }
            outcome => return Some(outcome),
        }
        stop.run_until_cancelled(tokio::time::sleep(pause)).await?;
        pause = (pause * 2).min(LONGEST_PAUSE);
    }
}

fn stop_on_signal(stop: CancellationToken) -> Result {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
        tracing::info!("finishing the turns in hand");
        stop.cancel();
    });
    Ok(())
}
