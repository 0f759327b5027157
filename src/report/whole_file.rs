//! A file that has no name until it is whole, so that no failure or kill leaves a part behind.

use std::{
    fs::File,
    io::{self, Seek},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

pub struct WholeFile {
    file: File,
    path: PathBuf,
}

impl WholeFile {
    /// Readable only by its owner.
    pub fn create(path: PathBuf) -> io::Result<Self> {
        let file = tempfile::tempfile_in(path.with_file_name("."))?;
        // Some file systems have no permissions to set.
        #[cfg(unix)]
        drop(file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600)));
        Ok(Self { file, path })
    }

    pub fn contents(&mut self) -> &mut File {
        &mut self.file
    }

    /// Gives the file its name, in place of any other file that has it.
    pub fn finish(mut self) -> io::Result<()> {
        if link(&self.file, &self.path).is_ok() {
            return Ok(());
        }
        // Only a rename replaces a file in one step, and that needs a name to start from.
        let folder = self.path.with_file_name(".");
        match tempfile::Builder::new().make_in(&folder, |name| link(&self.file, name)) {
            Ok(linked) => linked.persist(&self.path)?,
            Err(_) => {
                let mut copy = NamedTempFile::new_in(&folder)?;
                self.file.rewind()?;
                io::copy(&mut self.file, copy.as_file_mut())?;
                copy.as_file().sync_all()?;
                copy.persist(&self.path)?;
            }
        }
        Ok(())
    }
}

#[cfg(target_os = "linux")]
fn link(file: &File, path: &Path) -> io::Result<()> {
    use rustix::fs::{AtFlags, CWD, linkat};
    use std::os::fd::AsRawFd;
    let source = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(linkat(CWD, source, CWD, path, AtFlags::SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
