//! Writing a file whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::event::{Problem, Result};

/// Who may read a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Readers {
    Owner,
    /// Those who could read the file that it replaces, or else those that the umask allows.
    AsBefore,
}

/// A temporary file beside its target. It is then renamed, so that a reader finds the old content
/// or the new, and never a part. A symbolic link is kept, and its target replaced.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    pub fn new(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<Self> {
        let target = target_of(path);
        let mut file = temporary_beside(&target, readers)?;
        if let Some(permissions) = kept_permissions(&target, readers) {
            file.as_file().set_permissions(permissions)?;
        }
        file.as_file_mut().write_all(bytes)?;
        sync(file.as_file())?;
        Ok(Self { file, target })
    }

    /// A rename is only safe from a power cut once its folder is on the disk. Where a folder cannot
    /// be opened, as on Windows, the file is in place all the same.
    pub fn put_in_place(self) -> io::Result<()> {
        rename(self.file, &self.target)?;
        let Ok(folder) = File::open(folder_of(&self.target)) else { return Ok(()) };
        sync(&folder)
    }
}

/// On Windows, `persist` fails while a scanner or a sync program has the target open, and
/// `fs::rename` tries a second way. `keep` clears the mark of a temporary file there.
fn rename(file: NamedTempFile, target: &Path) -> io::Result<()> {
    let draft = file.into_temp_path().keep()?;
    let renamed = fs::rename(&draft, target);
    if renamed.is_err() {
        fs::remove_file(&draft).ok();
    }
    renamed
}

pub fn json_line(value: &impl serde::Serialize) -> Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(value).map_err(|error| Problem::Write(error.into()))?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// Finds out now, not after long work, whether the file can be replaced.
pub fn check_writable(path: &Path) -> Result<()> {
    exists(path)?;
    temporary_beside(&target_of(path), Readers::Owner).map(drop).map_err(Problem::Write)
}

/// Whether a regular file is there. Anything else, such as a folder or a device, is a problem.
pub fn exists(path: &Path) -> Result<bool> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(true),
        Ok(_) => Err(Problem::NotAFile),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(Problem::Read(error)),
    }
}

/// The path, then where its symbolic link points, and so on. The last need not exist yet. The limit
/// of 40 ends a cycle of links.
pub fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40)
}

fn target_of(path: &Path) -> PathBuf {
    links_from(path).last().unwrap_or_default()
}

fn folder_of(target: &Path) -> &Path {
    target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn kept_permissions(target: &Path, readers: Readers) -> Option<Permissions> {
    let old = fs::metadata(target).ok().filter(|_| readers == Readers::AsBefore)?;
    Some(old.permissions())
}

/// Waits until the file is on the disk, if its file system can tell.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if means_unable_to_sync(&error) => Ok(()),
        synced => synced,
    }
}

/// On an SMB share macOS gives ENOTSUP, which has no `ErrorKind` there.
fn means_unable_to_sync(error: &io::Error) -> bool {
    #[cfg(unix)]
    if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) {
        return true;
    }
    matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::Unsupported)
}

#[cfg_attr(not(unix), expect(unused_variables, unused_mut, reason = "only Unix has modes"))]
fn temporary_beside(target: &Path, readers: Readers) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    let mode = if readers == Readers::Owner { 0o600 } else { 0o666 };
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
    builder.tempfile_in(folder_of(target)).map_err(without_random_name)
}

/// The temporary file's random name would mean nothing to the user.
fn without_random_name(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::NotFound => io::Error::new(error.kind(), "its folder does not exist"),
        kind => kind.into(),
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use rustix::io::Errno;

    #[test]
    fn a_draft_that_cannot_be_put_in_place_is_removed() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("g");
        let draft = super::Draft::new(&target, b"{}", super::Readers::Owner).unwrap();
        std::fs::create_dir(&target).unwrap();
        assert!(draft.put_in_place().is_err());
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn only_a_file_system_that_cannot_sync_is_forgiven() {
        let unable = std::fs::File::open("/dev/null").unwrap();
        assert!(unable.sync_all().is_err() && super::sync(&unable).is_ok());
        let errors = [Errno::NOTSUP, Errno::IO, Errno::NOSPC].map(std::io::Error::from);
        assert_eq!(errors.each_ref().map(super::means_unable_to_sync), [true, false, false]);
    }
}
