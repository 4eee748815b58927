//! The file behind `--save`: the serde form of a `Game`, as JSON.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use baseball_core::Game;
use encoding_rs::UTF_8;

use super::atomic::{self, Draft, Readers};
use crate::event::{Problem, Result};

/// Room for some 70,000 attempts.
const MAX_MIB: usize = 4;
pub const MAX_BYTES: usize = MAX_MIB << 20;

/// A save that other programs may write too. It has no lock.
pub struct SaveFile<'a> {
    pub path: &'a Path,
    /// What this program last read or wrote. Nothing else is ever replaced.
    known: Option<Vec<u8>>,
}

impl<'a> SaveFile<'a> {
    pub fn open(path: &'a Path) -> Result<Self> {
        Ok(Self { path, known: content_of(path).map_err(|problem| problem.in_file(path))? })
    }

    /// The saved game, or `None` if there was no file.
    pub fn game(&self) -> Result<Option<Game>> {
        self.known.as_deref().map(parse).transpose().map_err(|problem| problem.in_file(self.path))
    }

    /// A game past the limit on size is not written, since it could not be loaded again. The old
    /// file is looked at last, as writing takes long enough for another program to come between.
    pub fn store(&mut self, game: &Game) -> Result<()> {
        let bytes = within_the_limit(atomic::json_line(game)?)?;
        let draft = Draft::new(self.path, &bytes, Readers::Owner).map_err(Problem::Write)?;
        let found = content_of(self.path)?;
        if found.is_some() && found != self.known {
            return Err(Problem::SaveChanged);
        }
        draft.put_in_place().map_err(Problem::Write)?;
        self.known = Some(bytes);
        Ok(())
    }
}

/// Whether a file with this start is a JSON object, which no list of clues is.
pub fn starts_like_one(start: &[u8]) -> bool {
    let (text, ..) = UTF_8.decode(start);
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub fn read(source: impl Read) -> Result<Game> {
    parse(&bytes_of(source)?)
}

/// An editor may have added a byte-order mark, or turned the file into UTF-16.
fn parse(bytes: &[u8]) -> Result<Game> {
    serde_json::from_str(&UTF_8.decode(bytes).0).map_err(Problem::NotASave)
}

fn content_of(path: &Path) -> Result<Option<Vec<u8>>> {
    if !atomic::exists(path)? {
        return Ok(None);
    }
    bytes_of(File::open(path).map_err(Problem::Read)?).map(Some)
}

fn bytes_of(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Problem::Read)?;
    within_the_limit(bytes)
}

fn within_the_limit(bytes: Vec<u8>) -> Result<Vec<u8>> {
    if bytes.len() > MAX_BYTES { Err(Problem::SaveTooLarge { mib: MAX_MIB }) } else { Ok(bytes) }
}
