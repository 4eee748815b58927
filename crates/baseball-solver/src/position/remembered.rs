//! The advice that a position remembers. `advice/` works it out.

use std::time::Duration;

use baseball_core::Guess;

use crate::{Method, Plan};

/// What to guess next, and what kind of advice that is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Advice {
    /// How many secrets fit the clues.
    pub remaining: u64,
    /// What to guess.
    pub guess: Guess,
    /// Whether the guess is one of those secrets. If not, it splits them better than any that is.
    pub possible: bool,
    /// The method that chose the guess, which may not be the one asked for.
    pub method: Method,
    /// Whether only some of the guesses were weighed, on a fixed sample of the secrets.
    pub sampled: bool,
    /// The digits of the guess that no remaining secret holds, in ascending order. They fill
    /// places, so that the verdict speaks of the other digits alone.
    pub absent: Vec<u8>,
    /// For how many secrets this guess wins within the attempts left, counted exactly. Under
    /// [`Method::Wins`] no guess wins for more. On a [sample](Self::sampled), another may.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub wins: Option<u64>,
    /// From [`Method::WorstCase`]: how many guesses always suffice, this one included. No fewer do.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub worst: Option<usize>,
    /// Whether only candidates were considered, now and for all later guesses.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "std::ops::Not::not"))]
    pub candidates_only: bool,
    /// The attempts left, if they are fewer than `worst`.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) too_few_attempts: Option<u32>,
    /// Whether this is the last chance of a bout.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) is_a_race: bool,
}

/// All that advice depends on beside the position.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    /// The default advice, on this budget.
    Best(Duration),
    Named(Plan),
}
