//! A zip that is written as a stream, and keeps each entry's hash.

use std::{
    fs::File,
    io::{self, Read, Seek, Write},
    sync::Arc,
};

use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use zip::{
    ZipWriter,
    write::{SimpleFileOptions, StreamWriter},
};

use super::blocking;

const MANIFEST: &str = "manifest.sha256";

pub struct Archive<W: Write>(Arc<Mutex<Option<Open<W>>>>);

/// Adds to an archive, whatever that is written to.
#[derive(Clone)]
pub struct ArchiveWriter(Arc<dyn AddEntry>);

struct Open<W: Write> {
    zip: ZipWriter<StreamWriter<W>>,
    /// As `sha256sum --check` reads it.
    manifest: String,
}

trait AddEntry: Send + Sync {
    fn add(&self, name: &str, content: &mut dyn Read) -> io::Result<()>;
}

impl<W: Write + Send> AddEntry for Mutex<Option<Open<W>>> {
    fn add(&self, name: &str, content: &mut dyn Read) -> io::Result<()> {
        let mut open = self.lock();
        let open = open.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        open.start(name)?;
        let (mut hash, mut buffer) = (Sha256::new(), [0; 1 << 14]);
        loop {
            match content.read(&mut buffer)? {
                0 => break,
                length => {
                    hash.update(&buffer[..length]);
                    open.zip.write_all(&buffer[..length])?;
                }
            }
        }
        open.manifest += &format!("{}  {name}\n", hex::encode(hash.finalize()));
        Ok(())
    }
}

impl<W: Write> Open<W> {
    fn start(&mut self, name: &str) -> io::Result<()> {
        let options = SimpleFileOptions::default().unix_permissions(0o600);
        Ok(self.zip.start_file(name, options)?)
    }
}

impl<W: Write + Send + 'static> Archive<W> {
    pub fn new(output: W) -> Self {
        Self(Arc::new(Mutex::new(Some(Open {
            zip: ZipWriter::new_stream(output),
            manifest: String::new(),
        }))))
    }

    pub fn entries(&self) -> ArchiveWriter {
        ArchiveWriter(self.0.clone())
    }

    /// The last entry lists the hash of each of the others.
    pub async fn finish(self) -> io::Result<W> {
        blocking(move || {
            let mut open = self.0.lock().take().ok_or(io::ErrorKind::BrokenPipe)?;
            open.start(MANIFEST)?;
            open.zip.write_all(open.manifest.as_bytes())?;
            Ok(open.zip.finish()?.into_inner())
        })
        .await
    }
}

impl ArchiveWriter {
    pub async fn add(&self, name: String, content: impl Into<Vec<u8>>) -> io::Result<()> {
        let (archive, content) = (self.0.clone(), content.into());
        blocking(move || archive.add(&name, &mut &content[..])).await
    }

    pub async fn add_file(&self, name: String, mut file: File) -> io::Result<()> {
        let archive = self.0.clone();
        blocking(move || file.rewind().and_then(|()| archive.add(&name, &mut file))).await
    }
}
