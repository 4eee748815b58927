//! What a review has to say.

use baseball_core::{Clue, Guess};
use baseball_solver::{Grade, GradedClue, Review, Summary};
use serde::Serialize;

use super::to_four_places;

#[derive(Serialize)]
pub struct GradeRow {
    pub attempt: usize,
    #[serde(flatten)]
    pub clue: Clue,
    pub remaining: u64,
    pub left: u64,
    pub possible: bool,
    pub total: Option<u64>,
    pub best: Option<Guess>,
    pub best_total: Option<u64>,
    pub loss: Option<f64>,
    pub luck: Option<f64>,
    pub bits: f64,
    pub best_bits: f64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sampled: bool,
    #[serde(flatten)]
    pub chance: Option<Chance>,
}

/// Where the attempt limit matters, these judge the guess.
#[derive(Clone, Copy, Serialize)]
pub struct Chance {
    pub wins: u64,
    pub best_wins: u64,
    pub best_chance: Guess,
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
            total: grade.totals.map(|totals| totals.total),
            best: grade.totals.map(|totals| totals.best),
            best_total: grade.totals.map(|totals| totals.best_total),
            loss: grade.loss().map(to_four_places),
            luck: luck.map(to_four_places),
            bits: to_four_places(grade.bits),
            best_bits: to_four_places(grade.best_bits),
            sampled: grade.sampled,
            chance: Chance::of(&grade),
        }
    }
}

impl Chance {
    fn of(grade: &Grade) -> Option<Self> {
        Some(Self {
            wins: grade.wins?,
            best_wins: grade.best_wins?,
            best_chance: grade.best_chance?,
        })
    }
}

/// The figures of a whole game.
#[derive(Serialize)]
pub struct Closing<'a> {
    pub attempts: usize,
    pub par: Option<f64>,
    pub loss: Option<f64>,
    pub luck: Option<f64>,
    /// What the closing sentences are worded from.
    #[serde(skip)]
    pub review: &'a Review,
}

impl<'a> Closing<'a> {
    pub fn new(review: &'a Review) -> Self {
        Self {
            attempts: review.attempts.len(),
            par: review.par.map(to_four_places),
            loss: review.loss().map(to_four_places),
            luck: review.luck().map(to_four_places),
            review,
        }
    }
}

/// The means over several games.
#[derive(Serialize)]
pub struct Means {
    pub games: u64,
    pub won: u64,
    pub attempts: Option<f64>,
    pub loss: Option<f64>,
    pub luck: Option<f64>,
}

impl Means {
    pub fn new(summary: &Summary) -> Self {
        Self {
            games: summary.games(),
            won: summary.won(),
            attempts: summary.attempts().map(to_four_places),
            loss: summary.loss().map(to_four_places),
            luck: summary.luck().map(to_four_places),
        }
    }
}
