//! Telling what kind of file is to be reviewed.

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read};
use std::path::Path;

use super::{log, save};

/// So many bytes mostly tell what kind of file it is. Any logged game is longer, so a game that
/// arrives through a pipe is reviewed without waiting for the next.
const START: usize = 256;

#[derive(PartialEq)]
pub enum Format {
    Log,
    Save,
    Clues,
}

/// `None` stands for stdin.
pub fn open(path: Option<&Path>) -> io::Result<(Format, impl Read + use<>)> {
    let source: Box<dyn Read> = match path {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    peek(BufReader::new(source), Vec::new())
}

/// What has arrived beyond the start helps too, in case the first line of a log is damaged. A log
/// may open with another program's JSON, so what looks like a save is read on, twice as far.
fn peek<R: Read>(mut source: BufReader<R>, mut start: Vec<u8>) -> io::Result<(Format, impl Read)> {
    let wanted = start.len().max(START);
    let has_ended = source.by_ref().take(wanted as u64).read_to_end(&mut start)? < wanted;
    let format = format_of(&[&start, source.buffer()].concat());
    if format == Format::Save && !has_ended && start.len() < save::MAX_BYTES {
        return peek(source, start);
    }
    // A terminal that is read past its end waits for another.
    let rest = if has_ended { 0 } else { u64::MAX };
    Ok((format, Cursor::new(start).chain(source.take(rest))))
}

fn format_of(start: &[u8]) -> Format {
    match start {
        _ if log::starts_like_one(start) => Format::Log,
        _ if save::starts_like_one(start) => Format::Save,
        _ => Format::Clues,
    }
}
