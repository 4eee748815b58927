//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::problem::Problem;

/// Who may read a file, as its Unix mode before the umask.
#[derive(Clone, Copy)]
pub enum Readers {
    Owner = 0o600,
    Anyone = 0o666,
}

/// Replaces the file in one step. A symbolic link is kept, and its target replaced.
pub fn replace(path: &Path, bytes: &[u8], readers: Readers) -> Result<(), Problem> {
    let target = target_of(path);
    let write = |mut draft: NamedTempFile| {
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist(&target).map(drop).map_err(io::Error::from)
    };
    draft_beside(&target, readers).and_then(write).map_err(Problem::Write)
}

pub fn json_line(value: &impl serde::Serialize) -> Result<Vec<u8>, Problem> {
    let mut bytes = serde_json::to_vec(value).map_err(|error| Problem::Write(error.into()))?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// Finds out now, not after long work, whether the file can be replaced.
pub fn check_writable(path: &Path) -> Result<(), Problem> {
    exists(path)?;
    draft_beside(&target_of(path), Readers::Owner).map(drop).map_err(Problem::Write)
}

/// Whether a regular file is there. Anything else, such as a folder or a device, is a problem.
pub fn exists(path: &Path) -> Result<bool, Problem> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_file() => Ok(true),
        Ok(_) => Err(Problem::NotAFile),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(Problem::Read(error)),
    }
}

/// Follows links even to a target that does not exist yet. The count guards against a cycle.
fn target_of(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

#[cfg_attr(not(unix), expect(unused_variables, unused_mut, reason = "only Unix has modes"))]
fn draft_beside(target: &Path, readers: Readers) -> io::Result<NamedTempFile> {
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(readers as u32));
    builder.tempfile_in(folder.unwrap_or(Path::new("."))).map_err(plain)
}

/// Drops the draft's random name from an error: it would mean nothing to the user.
fn plain(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::NotFound => io::Error::new(error.kind(), "its folder does not exist"),
        kind => kind.into(),
    }
}
