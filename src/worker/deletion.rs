//! Taking back what the bot has put on a platform. Each row goes once its copy there has gone.

use super::Worker;
use crate::{
    app::Fault,
    chat::{InterviewId, PlatformError},
    store::Lane,
};

impl Worker {
    /// Tries every kind, so that one which keeps failing does not leave the others standing.
    pub(super) async fn unpost(&self, lane: &Lane, interview: &InterviewId) -> Result<(), Fault> {
        let posts = self.delete_posts(interview).await;
        let strays = self.delete_stray_posts(lane).await;
        let files = self.delete_shared_files(interview).await;
        posts.and(strays).and(files)
    }

    async fn delete_posts(&self, interview: &InterviewId) -> Result<(), Fault> {
        for post in self.app.store.posts(interview).await?.iter().rev() {
            unless_gone(self.platform.delete(&post.channel, &post.id).await)?;
            self.app.store.forget_post(interview, &post.id).await?;
        }
        Ok(())
    }

    pub(super) async fn delete_stray_posts(&self, lane: &Lane) -> Result<(), Fault> {
        for post in self.app.store.stray_posts(lane).await? {
            unless_gone(self.platform.delete(&post.channel, &post.id).await)?;
            self.app
                .store
                .forget_stray_post(lane.network(), &post)
                .await?;
        }
        Ok(())
    }

    pub(super) async fn delete_shared_files(&self, interview: &InterviewId) -> Result<(), Fault> {
        for file in self
            .app
            .store
            .shared_files(self.platform.network(), interview)
            .await?
        {
            unless_gone(self.platform.delete_file(&file).await)?;
            self.app
                .store
                .forget_shared(self.platform.network(), &file)
                .await?;
        }
        Ok(())
    }
}

fn unless_gone(deleted: Result<(), PlatformError>) -> Result<(), PlatformError> {
    match deleted {
        Err(PlatformError::Gone(_)) => Ok(()),
        other => other,
    }
}
