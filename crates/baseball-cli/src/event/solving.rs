//! What the solver has to say.

use baseball_core::{Clue, Guess, Rules, Verdict};
use baseball_solver::{Method, Position, Strategy};
use serde::{Serialize, Serializer};

#[derive(Serialize)]
pub struct Advice {
    pub remaining: u64,
    pub guess: Guess,
    pub possible: bool,
    #[serde(serialize_with = "by_name")]
    pub method: Method,
    pub sampled: bool,
    pub absent: Vec<u8>,
}

impl From<baseball_solver::Advice> for Advice {
    fn from(advice: baseball_solver::Advice) -> Self {
        let baseball_solver::Advice { remaining, guess, possible, method, sampled, .. } = advice;
        Self { remaining, guess, possible, method, sampled, absent: advice.absent }
    }
}

/// There may be millions, so they are written as they are found.
pub struct Candidates<'a>(pub &'a Position);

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

pub struct Suspect(pub Entry);

impl Serialize for Suspect {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Named {
            clue: usize,
            guess: Guess,
        }
        Named { clue: self.0.number, guess: self.0.clue.guess() }.serialize(serializer)
    }
}

#[derive(Serialize)]
pub struct Report {
    #[serde(serialize_with = "by_name")]
    pub method: Method,
    pub secrets: u64,
    pub total: u64,
    /// To four places.
    pub average: f64,
    pub worst: usize,
    pub histogram: Vec<u64>,
    /// The first guess.
    pub guess: Guess,
    pub rules: Rules,
}

impl Report {
    pub fn new(method: Method, strategy: &Strategy) -> Self {
        Self {
            method,
            secrets: strategy.secrets(),
            total: strategy.total(),
            average: (strategy.average() * 1e4).round() / 1e4,
            worst: strategy.worst(),
            histogram: strategy.histogram(),
            guess: strategy.root().guess(),
            rules: strategy.rules(),
        }
    }
}

fn by_name<S: Serializer>(method: &Method, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(method.name())
}
