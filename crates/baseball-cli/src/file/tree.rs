//! The file behind `--tree`.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use baseball_solver::Strategy;

use super::atomic::{self, Draft, Readers};
use crate::event::{Problem, Result};

pub enum TreeFile<'a> {
    Stdout,
    /// Something that is already open, such as `/dev/fd/3`, or a pipe. It is never replaced.
    Stream(&'a Path),
    Regular(&'a Path),
}

impl<'a> TreeFile<'a> {
    /// Finds out now, not after long work, whether a regular file can be written.
    pub fn at(path: &'a Path) -> Result<Self> {
        let descriptor = descriptor_behind(path);
        if path == Path::new("-") || descriptor == Some(1) {
            return Ok(Self::Stdout);
        }
        if descriptor.is_some() || fs::metadata(path).is_ok_and(|m| !m.is_file() && !m.is_dir()) {
            return Ok(Self::Stream(path));
        }
        atomic::check_writable(path).map_err(|problem| problem.in_file(path))?;
        Ok(Self::Regular(path))
    }

    pub fn write(&self, strategy: &Strategy) -> Result<()> {
        let bytes = atomic::json_line(strategy)?;
        let draft = |path| Draft::new(path, &bytes, Readers::AsBefore);
        let (path, written) = match *self {
            Self::Stdout => return io::stdout().write_all(&bytes).map_err(Problem::Output),
            Self::Stream(path) => (path, append(path, &bytes)),
            Self::Regular(path) => (path, draft(path).and_then(Draft::put_in_place)),
        };
        written.map_err(|error| Problem::Write(error).in_file(path))
    }
}

fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::options().append(true).open(path)?.write_all(bytes)
}

/// The descriptor that a path stands for, such as 1 for `/dev/stdout`. Following the path's links
/// would lead past it, to a file that the shell has already opened and that must not be replaced.
fn descriptor_behind(path: &Path) -> Option<u32> {
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let is_descriptor = |link: &Path| {
        link.parent().and_then(|folder| folder.canonicalize().ok()).as_ref() == Some(&descriptors)
    };
    let link = atomic::links_from(path).find(|link| is_descriptor(link))?;
    link.file_name()?.to_str()?.parse().ok()
}
