//! Files with answers in them that a platform keeps for a reviewer, so that erasure can reach them.

use jiff::Timestamp;

use crate::{
    chat::{FileId, InterviewId, Network},
    form::FormId,
    store::{
        Job, Lane, Result, Store, Write,
        database::{values::arguments, writer::begin},
    },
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
        let Disclosure { subject, read_at } = disclosure;
        let (interview, form) = match subject {
            Subject::Interview(id) => (Some(id), None),
            Subject::Form(form) => (None, Some(form)),
        };
        let mut writer = self.writer.borrow().await?;
        let mut transaction = begin(&mut writer).await?;
        let query = sqlx::query_scalar_with(
            "SELECT id FROM interviews WHERE (id = ? OR form = ?) AND erased = 1
               AND ? IN (platform, reviewed_on) AND active_at >= ?",
            arguments(&[&interview, &form, &network, read_at]),
        );
        let erased: Option<InterviewId> = query.fetch_optional(&mut *transaction).await?;
        let (mut write, interview) = (Write::default(), erased.as_ref().or(interview));
        for file in files {
            write.add(
                "INSERT OR IGNORE INTO shared_files (platform, file, interview, form, shared_at)
                 VALUES (?, ?, ?, ?, ?)",
                &[&network, file, &interview, &form, read_at],
            );
        }
        if let Some(id) = erased {
            let lane = Lane::Review(network, id);
            self.enqueue(&mut write, &lane, None, &Job::DeleteSharedFiles, *read_at);
        }
        write.run(&mut transaction).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn shared_files(
        &self,
        network: Network,
        interview: &InterviewId,
    ) -> Result<Vec<FileId>> {
        let sql = "SELECT file FROM shared_files WHERE platform = ? AND interview = ?";
        self.readers.column(sql, &[&network, interview]).await
    }

    pub async fn forget_shared(&self, network: Network, file: &FileId) -> Result<()> {
        let sql = "DELETE FROM shared_files WHERE platform = ? AND file = ?";
        self.writer.execute(sql, &[&network, file]).await
    }
}
