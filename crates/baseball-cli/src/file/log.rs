//! The output of `play --json` or `duel --json`, read back as games.

mod games;
mod logged;

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::UTF_8;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub use games::LoggedGame;

use crate::event::Result;
use games::Games;
use logged::{Logged, MAX_LINE};

/// The games of a log, one at a time. A damaged line gives an error in place of its game.
pub struct Log<R> {
    lines: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    games: Games,
}

/// Whether a file that starts so holds events. Its first line may be damaged.
pub fn starts_like_one(start: &[u8]) -> bool {
    UTF_8.decode(start).0.replace(' ', "").contains("\"event\":")
}

impl<R: Read> Log<R> {
    /// A shell on Windows may have written the log as UTF-16.
    pub fn new(source: R) -> Self {
        let lines = BufReader::new(DecodeReaderBytesBuilder::new().build(source));
        Self { lines, games: Games::default() }
    }

    /// A game is complete at its `end`, unless that only suspends it, and otherwise at the next
    /// `start` or the end of the log.
    pub fn next_game(&mut self) -> io::Result<Option<Result<LoggedGame>>> {
        while self.games.found.is_empty() {
            let Some(line) = self.next_line()? else {
                self.games.close();
                break;
            };
            self.games.take(Logged::parse(&line));
        }
        Ok(self.games.found.pop_front())
    }

    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        self.lines.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)?;
        if line.len() > MAX_LINE && !line.ends_with(b"\n") {
            self.lines.skip_until(b'\n')?;
        }
        Ok((!line.is_empty()).then_some(line))
    }
}
