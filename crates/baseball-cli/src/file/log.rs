//! The output of `play --json` or `duel --json`, read back as games.

use std::io::{self, BufRead, BufReader, Read};

use baseball_core::{Clue, Guess, Rules};
use baseball_solver::LineError;
use encoding_rs::UTF_8;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use serde::Deserialize;

use crate::event::{Party, Place, Problem};

/// Room for the `start` event of the longest game that can be saved.
const MAX_LINE: usize = 16 << 20;

/// The games of a log, one at a time. A damaged line gives an error in place of its game.
pub struct Log<R> {
    lines: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    number: u64,
    state: State,
}

pub struct LoggedGame {
    /// The line of its `start` event.
    pub line: u64,
    pub rules: Rules,
    pub clues: Vec<Clue>,
}

#[derive(Default)]
enum State {
    #[default]
    BetweenGames,
    InGame(LoggedGame),
    /// The rest of a game that lost a line is passed over, as its review would mislead.
    Damaged,
}

/// The events and fields that a review needs.
#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case", expecting = "an event")]
enum Logged {
    Start {
        rules: Rules,
        #[serde(default)]
        history: Vec<Attempt>,
    },
    Verdict(Attempt),
    End {
        attempts: usize,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct Attempt {
    attempt: Option<usize>,
    #[serde(flatten)]
    clue: Clue,
    by: Option<Party>,
    /// Only a verdict from `score` has this.
    secret: Option<Guess>,
}

/// Whether a file that starts so holds events. Its first line may be damaged.
pub fn starts_like_one(start: &[u8]) -> bool {
    UTF_8.decode(start).0.replace(' ', "").contains("\"event\":")
}

impl<R: Read> Log<R> {
    /// A shell on Windows may have written the log as UTF-16.
    pub fn new(source: R) -> Self {
        let lines = BufReader::new(DecodeReaderBytesBuilder::new().build(source));
        Self { lines, number: 0, state: State::default() }
    }

    /// A game is complete at its `end`, at the next `start`, or at the end of the log.
    pub fn next_game(&mut self) -> io::Result<Option<Result<LoggedGame, Problem>>> {
        while let Some(line) = self.next_line()? {
            let taken = parse(&line).and_then(|event| self.take(event));
            if let Some(outcome) = taken.map_err(|problem| self.blame(problem)).transpose() {
                return Ok(Some(outcome));
            }
        }
        Ok(self.change_to(State::BetweenGames).map(Ok))
    }

    fn next_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        self.lines.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)?;
        if line.len() > MAX_LINE && !line.ends_with(b"\n") {
            self.lines.skip_until(b'\n')?;
        }
        self.number += 1;
        Ok((!line.is_empty()).then_some(line))
    }

    /// Returns the game that the event completes, if any.
    fn take(&mut self, event: Logged) -> Result<Option<LoggedGame>, Problem> {
        match event {
            Logged::Start { rules, history } => Ok(self.start(rules, &history)),
            Logged::Verdict(attempt) if attempt.is_the_players() => {
                self.add(&attempt).map(|()| None)
            }
            Logged::End { attempts } => self.end(attempts),
            Logged::Verdict(_) | Logged::Other => Ok(None),
        }
    }

    fn start(&mut self, rules: Rules, history: &[Attempt]) -> Option<LoggedGame> {
        let clues = history.iter().map(|attempt| attempt.clue).collect();
        self.change_to(State::InGame(LoggedGame { line: self.number, rules, clues }))
    }

    fn add(&mut self, &Attempt { attempt, clue, .. }: &Attempt) -> Result<(), Problem> {
        match &mut self.state {
            State::Damaged => (),
            State::InGame(game) if attempt == Some(game.clues.len() + 1) => game.add(clue)?,
            _ => return Err(Problem::LogOutOfOrder),
        }
        Ok(())
    }

    fn end(&mut self, attempts: usize) -> Result<Option<LoggedGame>, Problem> {
        match self.change_to(State::BetweenGames) {
            Some(game) if game.clues.len() < attempts => Err(Problem::LogOutOfOrder),
            game => Ok(game),
        }
    }

    fn blame(&mut self, problem: Problem) -> Problem {
        self.state = State::Damaged;
        problem.at(Place::Line(self.number))
    }

    /// Returns the game that was open.
    fn change_to(&mut self, state: State) -> Option<LoggedGame> {
        match std::mem::replace(&mut self.state, state) {
            State::InGame(game) => Some(game),
            State::BetweenGames | State::Damaged => None,
        }
    }
}

impl LoggedGame {
    fn add(&mut self, clue: Clue) -> Result<(), LineError> {
        self.clues.push(Clue::new(self.rules, clue.guess(), clue.verdict())?);
        Ok(())
    }
}

impl Attempt {
    fn is_the_players(&self) -> bool {
        self.by != Some(Party::Computer) && self.secret.is_none()
    }
}

/// Logs that were joined may each have a byte-order mark.
fn parse(line: &[u8]) -> Result<Logged, Problem> {
    match line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii() {
        _ if line.len() > MAX_LINE => Err(LineError::TooLong { limit: MAX_LINE }.into()),
        [] => Ok(Logged::Other),
        json => serde_json::from_slice(json).map_err(Problem::NotAnEvent),
    }
}
