//! Signals that would otherwise end the process without a word.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

/// A write past `ulimit -f` then fails as it would on a full disk.
pub fn survive_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    Ok(())
}

/// The job then carries on when its terminal is closed.
pub fn survive_hangup() -> io::Result<()> {
    #[cfg(unix)]
    drop(signal(SignalKind::hangup())?);
    Ok(())
}

/// Listens from now on. The future ends at Ctrl-C or SIGTERM.
pub fn stop_requested() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = (
        signal(SignalKind::interrupt())?,
        signal(SignalKind::terminate())?,
    );
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = (
        tokio::signal::windows::ctrl_c()?,
        tokio::signal::windows::ctrl_close()?,
    );
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}
