//! The same interview in a browser.

mod api;
mod assets;
mod colour;
mod fields;
mod headers;
mod limits;
mod page;
mod personal;
mod platform;
mod preview;
mod public;
mod refusal;
mod settings;
mod table;
mod turn;
mod uploads;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::DefaultBodyLimit,
    middleware::from_fn_with_state,
    routing::{get, post},
    serve::ListenerExt,
};
use tokio::net::{TcpListener, TcpSocket};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower_http::{csrf::CsrfLayer, timeout::RequestBodyDeadlineLayer};

pub use preview::Preview;
pub use settings::{Settings, SettingsError};

use crate::{
    app::{App, web},
    chat::{Inbox, Network},
    store::Lane,
    worker::{Options, Worker},
};
use refusal::WebRefusal;

/// How long open connections may hold up the end, once their turns are finished.
const GOODBYE: Duration = Duration::from_secs(2);
const BACKLOG: u32 = 2048;
const TIDY_EVERY: Duration = Duration::from_secs(60);

/// What every request shares.
pub struct Site {
    app: Arc<App>,
    settings: Settings,
    assets: Arc<assets::Assets>,
    limits: limits::Limits,
    platform: Arc<platform::Pages>,
    /// For webhooks and timers. Turns run in their requests.
    worker: Arc<Worker>,
    turns: TaskTracker,
    stop: CancellationToken,
}

impl Site {
    pub fn new(app: Arc<App>, settings: Settings, options: Options) -> Arc<Self> {
        let platform = Arc::new(platform::Pages::default());
        Arc::new(Self {
            assets: Arc::new(assets::Assets::new(&settings.brand)),
            limits: limits::Limits::new(options.rate, settings.starts_an_hour),
            stop: options.stop.clone(),
            worker: Worker::new(app.clone(), platform.clone(), options),
            turns: TaskTracker::new(),
            app,
            settings,
            platform,
        })
    }

    /// Answers until it is stopped, and then finishes the turns in hand.
    pub async fn serve(self: Arc<Self>, listener: TcpListener) -> io::Result<()> {
        web::hand_over(&self.app).await.map_err(io::Error::other)?;
        self.serve_with(listener, Router::new()).await
    }

    async fn serve_with(
        self: Arc<Self>,
        listener: TcpListener,
        more: Router<Arc<Self>>,
    ) -> io::Result<()> {
        let routes = router(&self, more).into_make_service_with_connect_info::<SocketAddr>();
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let stopped = self.stop.clone().cancelled_owned();
        let answering = axum::serve(listener, routes).with_graceful_shutdown(stopped);
        let answering = async {
            tokio::select! {
                answered = answering => answered,
                () = self.until_finished() => Ok(()),
            }
        };
        self.worker.connected(Network::Web);
        tokio::join!(answering, Box::pin(self.worker.run())).0
    }

    async fn until_finished(&self) {
        let rest = || {
            self.stop
                .run_until_cancelled(tokio::time::sleep(TIDY_EVERY))
        };
        while rest().await.is_some() {
            self.limits.forget_the_quiet();
        }
        self.turns.close();
        self.turns.wait().await;
        tokio::time::sleep(GOODBYE).await;
    }

    /// A page is written with its turn, so its lane never has work.
    fn wake(&self, lanes: Vec<Lane>) {
        let others = lanes.into_iter().filter(|it| it.correspondent().is_none());
        others.for_each(|lane| self.worker.wake(lane));
    }
}

/// With room for a crowd that arrives at once.
pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

fn router(site: &Arc<Site>, more: Router<Arc<Site>>) -> Router {
    // A proxy may rewrite `Host`, so the public address counts as our own too.
    let same_origin = CsrfLayer::new().add_trusted_origin(site.settings.url());
    let upload = post(personal::upload).layer(DefaultBodyLimit::max(uploads::MAX_BODY));
    Router::new()
        .route("/f/{form}", get(public::show).post(public::start))
        .route("/i/{token}", get(personal::show).post(personal::send))
        .route("/i/{token}/files", upload)
        .route(
            "/i/{token}/delete",
            get(personal::ask_to_erase).post(personal::erase),
        )
        .route("/assets/{name}", get(assets::serve))
        .merge(table::router(site))
        .merge(more)
        .layer(same_origin.unwrap_or_default())
        // A browser never adds the API's token by itself, so its calls may come from anywhere.
        .merge(api::router(site))
        .fallback(async || WebRefusal::NotFound)
        .layer(DefaultBodyLimit::max(limits::MAX_BODY))
        .layer(RequestBodyDeadlineLayer::new(limits::BODY_DEADLINE))
        .layer(from_fn_with_state(site.clone(), headers::finish))
        .with_state(site.clone())
}
