//! Files with answers in them that a platform keeps for a reviewer, so that erasure can reach them.

use jiff::Timestamp;

use super::{Job, Lane, Result, Store, begin};
use crate::{
    chat::{FileId, InterviewId, Network},
    form::FormId,
};

/// Whose answers a reply's files hold, and when those were read.
#[derive(Clone, Debug)]
pub struct Disclosure {
    pub subject: Subject,
    pub read_at: Timestamp,
}

#[derive(Clone, Debug)]
pub enum Subject {
    Interview(InterviewId),
    /// Every submission so far.
    Form(FormId),
}

impl Store {
    /// If an erasure came between the reading and now, the files' deletion is queued at once.
    pub async fn note_shared(
        &self,
        network: Network,
        files: &[FileId],
        disclosure: &Disclosure,
    ) -> Result<()> {
        let (interview, form) = match &disclosure.subject {
            Subject::Interview(id) => (Some(id.0.as_str()), None),
            Subject::Form(form) => (None, Some(form.as_str())),
        };
        let mut writer = self.writer.borrow().await?;
        let mut transaction = begin(&mut writer).await?;
        let erased: Option<String> = sqlx::query_scalar(
            "SELECT id FROM interviews
             WHERE (id = ? OR form = ?) AND erased = 1 AND platform = ? AND active_at >= ?",
        )
        .bind(interview)
        .bind(form)
        .bind(network.as_str())
        .bind(disclosure.read_at.as_millisecond())
        .fetch_optional(&mut *transaction)
        .await?;
        for file in files {
            sqlx::query(
                "INSERT OR IGNORE INTO shared_files (platform, file, interview, form, shared_at)
                 VALUES (?, ?, ?, ?, ?)",
            )
            .bind(network.as_str())
            .bind(&file.0)
            .bind(erased.as_deref().or(interview))
            .bind(form)
            .bind(disclosure.read_at.as_millisecond())
            .execute(&mut *transaction)
            .await?;
        }
        if let Some(id) = erased {
            let lane = Lane::Review(network, InterviewId(id));
            let job = Job::DeleteSharedFiles;
            self.enqueue(&mut transaction, &lane, None, &job, disclosure.read_at)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn shared_files(&self, interview: &InterviewId) -> Result<Vec<FileId>> {
        let query = sqlx::query_scalar("SELECT file FROM shared_files WHERE interview = ?");
        let files = query.bind(&interview.0).fetch_all(&self.readers).await?;
        Ok(files.into_iter().map(FileId).collect())
    }

    pub async fn forget_shared(&self, network: Network, file: &FileId) -> Result<()> {
        sqlx::query("DELETE FROM shared_files WHERE platform = ? AND file = ?")
            .bind(network.as_str())
            .bind(&file.0)
            .execute(&mut *self.writer.borrow().await?)
            .await?;
        Ok(())
    }
}
