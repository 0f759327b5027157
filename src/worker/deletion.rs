//! Taking back what the bot has put on a platform. Each row goes once its copy there has gone.

use super::Worker;
use crate::{
    app::AppError,
    chat::{InterviewId, PlatformError},
    store::Lane,
};

/// Tries every kind, so that one which keeps failing does not leave the others standing.
pub async fn everything(worker: &Worker, lane: &Lane, id: &InterviewId) -> Result<(), AppError> {
    let posts = posts(worker, id).await;
    let strays = stray_posts(worker, lane).await;
    posts.and(strays).and(shared_files(worker, id).await)
}

async fn posts(Worker { app, platform, .. }: &Worker, id: &InterviewId) -> Result<(), AppError> {
    for post in app
        .store
        .posts_on(platform.network(), id)
        .await?
        .iter()
        .rev()
    {
        unless_gone(platform.delete(&post.channel, &post.id).await)?;
        app.store.forget_post(id, &post.id).await?;
    }
    Ok(())
}

pub async fn stray_posts(worker: &Worker, lane: &Lane) -> Result<(), AppError> {
    let store = &worker.app.store;
    for post in store.stray_posts(lane).await? {
        unless_gone(worker.platform.delete(&post.channel, &post.id).await)?;
        store.forget_stray_post(lane.network(), &post).await?;
    }
    Ok(())
}

pub async fn shared_files(worker: &Worker, id: &InterviewId) -> Result<(), AppError> {
    let (store, network) = (&worker.app.store, worker.platform.network());
    for file in store.shared_files(network, id).await? {
        unless_gone(worker.platform.delete_file(&file).await)?;
        store.forget_shared(network, &file).await?;
    }
    Ok(())
}

pub fn unless_gone(done: Result<(), PlatformError>) -> Result<(), PlatformError> {
    match done {
        Err(PlatformError::Gone(_)) => Ok(()),
        other => other,
    }
}
