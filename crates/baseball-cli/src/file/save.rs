//! The file behind `--save`: the serde form of a `Game`, as JSON.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use baseball_core::Game;
use encoding_rs::UTF_8;

use super::atomic::{self, Readers};
use crate::event::{Problem, Result};

/// Room for some 70,000 attempts.
const MAX_MIB: usize = 4;
pub const MAX_BYTES: usize = MAX_MIB << 20;

/// The saved game, or `None` if there is no file.
pub fn load(path: &Path) -> Result<Option<Game>> {
    if !atomic::exists(path)? {
        return Ok(None);
    }
    read(File::open(path).map_err(Problem::Read)?).map(Some)
}

/// A game past the limit on size is not written, since it could not be loaded again.
pub fn store(path: &Path, game: &Game) -> Result<()> {
    let bytes = atomic::json_line(game)?;
    check_size(&bytes)?;
    atomic::replace(path, &bytes, Readers::Owner).map_err(Problem::Write)
}

/// Whether a file with this start is a JSON object, which no list of clues is.
pub fn starts_like_one(start: &[u8]) -> bool {
    let (text, ..) = UTF_8.decode(start);
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// An editor may have added a byte-order mark, or turned the file into UTF-16.
pub fn read(source: impl Read) -> Result<Game> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Problem::Read)?;
    check_size(&bytes)?;
    let (text, ..) = UTF_8.decode(&bytes);
    serde_json::from_str(&text).map_err(Problem::NotASave)
}

fn check_size(bytes: &[u8]) -> Result<()> {
    if bytes.len() > MAX_BYTES { Err(Problem::SaveTooLarge { mib: MAX_MIB }) } else { Ok(()) }
}
