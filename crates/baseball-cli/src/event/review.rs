//! What a review has to say.

use baseball_core::{Clue, Guess};
use baseball_solver::{GradedClue, Review};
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
        }
    }
}

#[derive(Serialize)]
pub struct Summary {
    pub attempts: usize,
    pub par: Option<f64>,
    pub loss: Option<f64>,
    pub luck: Option<f64>,
    #[serde(skip)]
    pub won: bool,
}

impl Summary {
    pub fn new(review: &Review) -> Self {
        Self {
            attempts: review.attempts.len(),
            par: review.par.map(to_four_places),
            loss: review.loss().map(to_four_places),
            luck: review.luck().map(to_four_places),
            won: review.attempts.last().is_some_and(|last| last.clue.verdict().is_home_run()),
        }
    }
}
