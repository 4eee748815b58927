//! What the solver has to say.

use baseball_core::{Clue, Guess, Rules, Verdict};
use baseball_solver::{Method, Position, Strategy, Watch};
use serde::{Serialize, Serializer};

/// There may be millions, so they are written as they are found. The watch stops them as text.
pub struct Candidates<'a>(pub &'a Position, pub &'a Watch);

impl Serialize for Candidates<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.candidates())
    }
}

/// A clue and its number, from 1.
#[derive(Clone, Copy, Serialize)]
pub struct Entry {
    #[serde(rename = "clue")]
    pub number: usize,
    #[serde(flatten)]
    pub clue: Clue,
}

impl Entry {
    pub fn at(index: usize, clue: Clue) -> Self {
        Self { number: index + 1, clue }
    }
}

#[derive(Serialize)]
pub struct Correction {
    #[serde(flatten)]
    pub now: Entry,
    pub was: Verdict,
}

impl Correction {
    pub fn at(index: usize, was: Clue, now: Clue) -> Self {
        Self { now: Entry::at(index, now), was: was.verdict() }
    }
}

/// JSON has only its number and its guess.
#[derive(Serialize)]
pub struct Suspect {
    pub clue: usize,
    pub guess: Guess,
    #[serde(skip)]
    pub entry: Entry,
}

#[derive(Serialize)]
pub struct Report {
    pub method: Method,
    pub secrets: u64,
    pub total: u64,
    pub average: f64,
    pub worst: usize,
    pub histogram: Vec<u64>,
    /// The first guess.
    pub guess: Guess,
    pub rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub candidates_only: bool,
    /// The secrets that the attempts run out for.
    #[serde(skip)]
    pub missed: u64,
}

impl Report {
    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    pub fn new(method: Method, position: &Position, strategy: &Strategy) -> Self {
        Self {
            method,
            secrets: strategy.secrets(),
            total: strategy.total(),
            average: strategy.average(),
            worst: strategy.worst(),
            histogram: strategy.histogram(),
            guess: strategy.root().guess(),
            rules: strategy.rules(),
            wins: (method == Method::Wins).then(|| strategy.wins()),
            candidates_only: position.candidates_only(),
            missed: strategy.secrets() - strategy.wins(),
        }
    }
}
