//! The file behind `--save`: the serde form of a `Game`, as JSON.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use baseball_core::Game;

use crate::file;
use crate::problem::Problem;

/// Room for some 70,000 attempts.
pub const MAX_MIB: u64 = 4;
const MAX_BYTES: u64 = MAX_MIB << 20;

/// The saved game, or `None` if there is no file.
pub fn load(path: &Path) -> Result<Option<Game>, Problem> {
    let load = |exists: bool| exists.then(|| parse(&read(path)?)).transpose();
    file::exists(path).and_then(load).map_err(|problem| problem.in_file(path))
}

/// A game that could not be loaded again is not written.
pub fn store(path: &Path, game: &Game) -> Result<(), Problem> {
    let store = |bytes: Vec<u8>| file::replace(path, &bytes, file::Readers::Owner);
    file::json_line(game)
        .and_then(within_limit)
        .and_then(store)
        .map_err(|problem| problem.in_file(path))
}

fn read(path: &Path) -> Result<Vec<u8>, Problem> {
    let (file, mut bytes) = (File::open(path).map_err(Problem::Read)?, Vec::new());
    file.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(Problem::Read)?;
    within_limit(bytes)
}

/// An editor may have added a byte-order mark, or turned the file into UTF-16.
fn parse(bytes: &[u8]) -> Result<Game, Problem> {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    serde_json::from_str(&text).map_err(Problem::NotASave)
}

fn within_limit(bytes: Vec<u8>) -> Result<Vec<u8>, Problem> {
    if bytes.len() as u64 > MAX_BYTES { Err(Problem::SaveTooLarge) } else { Ok(bytes) }
}
