//! `intake preview`. It reads no token, and touches no database of the operator's.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::{DEFAULT_FORM, serve::stop_on_signal};
use crate::{
    app::{Catalogue, Folder, FolderError, web::Reach},
    chat::Network,
    cli::{Config, Result, progress::note},
    edge::web::{Preview, Settings, Site},
    store::{IfMissing, Location, Store},
    worker::Options,
};

#[derive(clap::Args)]
pub struct PreviewArguments {
    /// A form's id or path [default: onboarding]
    form: Option<String>,
    /// The port to answer on, at 127.0.0.1 [default: any free one]
    #[arg(long)]
    port: Option<u16>,
}

pub async fn run(arguments: PreviewArguments, config: &Config) -> Result {
    let name = arguments.form.as_deref().unwrap_or(DEFAULT_FORM);
    let folder = config.folder()?;
    // Mistakes are shown on the page, where mending the file clears them.
    let folder = match folder.load(name) {
        Ok(_) | Err(FolderError::Mistakes(_)) => folder,
        Err(FolderError::Unknown { .. }) if Folder::Bundled.load(name).is_ok() => Folder::Bundled,
        Err(error) => return Err(error.into()),
    };
    config.check_for_app()?;
    let address = SocketAddr::from((Ipv4Addr::LOCALHOST, arguments.port.unwrap_or(0)));
    let listener = TcpListener::bind(address).await;
    let listener = listener
        .map_err(|error| format!("Cannot listen on {address} ({error}); give another --port."))?;
    let settings = Settings::for_preview(&|name| config.var(name), listener.local_addr()?)?;

    let throwaway = tempfile::tempdir()?;
    let location = Location {
        database: throwaway.path().join("preview.db"),
        key: None,
    };
    let store = Store::open(&location, IfMissing::Create).await?;
    let mut app = config.app(store, Catalogue::default()).await?;
    app.web = Reach {
        url: Some(settings.url()),
        chat: vec![Network::Terminal],
    };
    let (app, stop) = (Arc::new(app), CancellationToken::new());
    stop_on_signal(stop.clone())?;
    let options = || Options {
        webhook: None,
        rate: None,
        stop: stop.clone(),
    };
    writeln!(io::stdout(), "{}/", settings.url())?;
    note("Open that address in a browser. Ctrl-C ends the preview.");
    let site = Site::new(app.clone(), settings, options());
    let preview = Preview::new(site, options(), folder, name.to_owned());
    let served = preview.serve(listener).await;
    app.store.close().await;
    Ok(served?)
}
