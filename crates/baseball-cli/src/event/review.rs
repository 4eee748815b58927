//! What a review has to say.

use baseball_core::{Clue, Guess};
use baseball_solver::{GradedClue, Rating, Review, Summary};
use serde::Serialize;

#[derive(Serialize)]
pub struct GradeRow {
    attempt: usize,
    #[serde(flatten)]
    clue: Clue,
    remaining: u64,
    left: u64,
    possible: bool,
    total: Option<u64>,
    best: Option<Guess>,
    best_total: Option<u64>,
    loss: Option<f64>,
    luck: Option<f64>,
    bits: f64,
    best_bits: f64,
    best_bits_guess: Guess,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    sampled: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_wins: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_chance: Option<Guess>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<Guess>,
}

impl GradeRow {
    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    pub fn at(index: usize, &GradedClue { clue, grade, left, luck, .. }: &GradedClue) -> Self {
        Self {
            attempt: index + 1,
            clue,
            remaining: grade.remaining,
            left,
            possible: grade.possible,
            total: grade.total,
            best: grade.best,
            best_total: grade.best_total,
            loss: grade.loss(),
            luck,
            bits: grade.bits,
            best_bits: grade.best_bits,
            best_bits_guess: grade.best_bits_guess,
            sampled: grade.sampled,
            wins: grade.wins,
            best_wins: grade.best_wins,
            best_chance: grade.best_chance,
            rating: grade.rating,
            better: grade.better,
        }
    }
}

/// What only a log tells of a player: the hints taken, and the lines that were refused.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Conduct {
    pub hints: u64,
    pub refused: u64,
}

/// The figures of a whole game.
#[derive(Serialize)]
pub struct Closing<'a> {
    attempts: usize,
    par: Option<f64>,
    loss: Option<f64>,
    luck: Option<f64>,
    won: bool,
    bits_missed: f64,
    #[serde(flatten)]
    conduct: Option<Conduct>,
    #[serde(skip)]
    pub review: &'a Review,
}

impl<'a> Closing<'a> {
    pub fn new(review: &'a Review, conduct: Option<Conduct>) -> Self {
        Self {
            attempts: review.attempts.len(),
            par: review.par,
            loss: review.loss(),
            luck: review.luck(),
            won: review.won_in_time,
            bits_missed: review.bits_missed,
            conduct,
            review,
        }
    }
}

#[derive(Default, Serialize)]
#[serde(tag = "event", rename = "file_summary")]
pub struct FileSummary {
    /// `None` for stdin.
    pub file: Option<String>,
    #[serde(flatten)]
    pub summary: Summary,
    /// Only a log has this.
    #[serde(flatten)]
    pub conduct: Option<Conduct>,
}
