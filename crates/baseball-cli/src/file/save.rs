//! The file behind `--save`: the serde form of a `Game`, as JSON.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use baseball_core::{Game, Status};
use encoding_rs::UTF_8;

use super::atomic::{self, Draft, Readers};
use crate::event::{Problem, Result};

/// Room for some 70,000 attempts.
const MAX_MIB: usize = 4;
pub const MAX_BYTES: usize = MAX_MIB << 20;

/// A save that other programs may write too. It has no lock.
pub struct SaveFile<'a> {
    pub path: &'a Path,
    /// What this program last read or wrote. No other game or text is ever replaced.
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
        self.check_unchanged(game)?;
        draft.put_in_place().map_err(Problem::Write)?;
        self.known = Some(bytes);
        Ok(())
    }

    /// Nothing is lost with a file that is gone or empty, or that only spells the known game in
    /// another way. `next` is the game that is about to replace it.
    fn check_unchanged(&self, next: &Game) -> Result<()> {
        let Some(bytes) = content_of(self.path)? else { return Ok(()) };
        if self.known.as_ref() == Some(&bytes) || UTF_8.decode(&bytes).0.trim().is_empty() {
            return Ok(());
        }
        let found = parse(&bytes).ok();
        if found.is_some() && found == self.game()? {
            return Ok(());
        }
        Err(conflict(found, next))
    }
}

/// The same command would replace a finished game, and its flags may contradict other rules.
fn conflict(found: Option<Game>, next: &Game) -> Problem {
    let unfinished = found.filter(|game| game.status() == Status::InProgress);
    let can_resume = unfinished.is_some_and(|game| game.rules() == next.rules());
    let loses_a_move = !next.history().is_empty() || next.status() != Status::InProgress;
    Problem::SaveChanged { can_resume, loses_a_move }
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
