//! What each guess cost against perfect play.

mod afresh;
mod chance;
mod comparison;
mod engine;
mod rating;
mod relabelling;
mod reviewer;
mod summary;
mod turn;
mod unsearched;
mod whole_game;

use baseball_core::{Clue, Guess, Rules};

pub use rating::Rating;
pub use reviewer::Reviewer;
pub use summary::Summary;

use crate::advice::{Evidence, Task};
use crate::{Position, Result, Watch};
use chance::Answer;
use comparison::Chance;
use engine::Best;
use turn::Turn;

/// Bits that differ by less are the same, and were only summed in another order.
const ROUNDING: f64 = 1e-12;

/// A guess beside the best one, over the secrets that fitted before it. The totals and the bits
/// ignore the attempt limit, and the chances and the rating heed it.
///
/// It names four guesses. Show a player [`better`](Self::better), which is the best under the
/// limit. [`best`](Self::best) is the quickest with no limit, [`best_chance`](Self::best_chance)
/// the likeliest to win in time, and [`best_bits_guess`](Self::best_bits_guess) the most telling.
///
/// Apart from bits on a sample, every figure is exact. One that is not proven is `None`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Grade {
    /// How many secrets fitted before the guess.
    pub remaining: u64,
    /// Whether the guess was one of them.
    pub possible: bool,
    /// The information that the guess gives, on average.
    pub bits: f64,
    /// The most that any guess gives.
    pub best_bits: f64,
    /// A guess that gives `best_bits`: the graded one, if that does.
    pub best_bits_guess: Guess,
    /// Whether `best_bits` is only that of the best guess that was found, as for
    /// [`Advice::sampled`](crate::Advice::sampled).
    pub sampled: bool,
    /// The guesses that all those secrets take together, this one included, with perfect play after
    /// it. It is only given together with `best_total`.
    pub total: Option<u64>,
    /// A guess with the least total: the graded one, if its `total` is known to be that.
    pub best: Option<Guess>,
    /// The least total there is. It is given together with `best`.
    pub best_total: Option<u64>,
    /// For how many of the secrets the game can still be won in time after this guess.
    ///
    /// It is only given where the limit matters: the guess does not keep a certain win, or the
    /// limit changes which guess is best. It is `None` elsewhere, and beyond the budget.
    pub wins: Option<u64>,
    /// The same after the best guess. It is given together with `wins`, unless two attempts are
    /// left and the guesses are too many to weigh.
    pub best_wins: Option<u64>,
    /// A guess that has `best_wins`: the graded one, if that does.
    pub best_chance: Option<Guess>,
    /// The guess in a word, where that is known.
    pub rating: Option<Rating>,
    /// A guess that is [`Rating::Best`], if this one has another rating and such a guess is known.
    pub better: Option<Guess>,
    /// Where no best guess is known, one that was found to do better by the wins or the bits.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) rival: Option<Guess>,
    /// Whether no guess has a smaller total, by evidence that takes no search.
    #[cfg_attr(feature = "serde", serde(skip))]
    is_proven_quickest: bool,
}

/// One attempt of a [`Review`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct GradedClue {
    /// The guess, and the verdict that came.
    pub clue: Clue,
    /// The guess, before its verdict was known.
    pub grade: Grade,
    /// How many secrets fitted after it.
    pub left: u64,
    /// How many guesses the verdict saved beside the average one. Bad luck is negative.
    pub luck: Option<f64>,
}

/// A game beside perfect play. In a won game, attempts = par + loss - luck.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Review {
    /// Every attempt, oldest first.
    pub attempts: Vec<GradedClue>,
    /// The guesses that perfect play takes from the start, on average.
    pub par: Option<f64>,
    /// Whether the game ends in a home run within the attempt limit.
    pub won_in_time: bool,
    /// A figure for skill that even the largest games have: the sum of `best_bits - bits` over the
    /// guesses that are not rated best, and had more than two attempts left.
    pub bits_missed: f64,
    /// Whether figures are missing that a larger [budget](Watch::with_budget) might give. Those of
    /// the largest positions are out of reach on any.
    pub budget_may_help: bool,
    /// Whether a duel made the last guess a last attempt, though the rules allow more.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) is_cut_short: bool,
}

impl Grade {
    /// How many guesses more than the quickest one this guess takes, on average. It ignores the
    /// attempt limit, so even a guess that is [`Rating::Best`] may have a loss.
    pub fn loss(&self) -> Option<f64> {
        match self.total {
            _ if self.is_wasted() => Some(1.0),
            _ if self.is_proven_quickest => Some(0.0),
            total => Some((total? - self.best_total?) as f64 / self.remaining as f64),
        }
    }

    /// Whether another guess had a better chance to win in time.
    pub fn lowers_the_chance(&self) -> bool {
        self.wins < self.best_wins
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.total.is_some() && self.rating.is_some()
    }

    /// A grade with the bits and the best total. That of the guess, and the chances, come later.
    fn new(turn: Turn, bits: f64, best: Best) -> Self {
        let mut grade = Self::alone(turn, bits);
        if bits == 0.0 && !grade.possible {
            grade.rating = Some(Rating::Wasted);
        }
        grade.compare_bits(best);
        grade.find_the_quickest(turn, best);
        grade
    }

    /// A grade that has been compared with no other guess yet.
    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    fn alone(Turn { position, guess, .. }: Turn, bits: f64) -> Self {
        Self {
            remaining: position.remaining(),
            possible: position.may_be(guess),
            bits,
            best_bits: bits,
            best_bits_guess: guess,
            sampled: false,
            total: None,
            best: None,
            best_total: None,
            wins: None,
            best_wins: None,
            best_chance: None,
            rating: None,
            better: None,
            rival: None,
            is_proven_quickest: false,
        }
    }

    fn compare_bits(&mut self, best: Best) {
        self.sampled = best.sampled;
        self.best_bits = best.bits.max(self.bits);
        if best.bits - self.bits > ROUNDING {
            self.best_bits_guess = best.guess;
        }
    }

    /// The graded guess is named if its evidence gives its total, and else the one that was found.
    fn find_the_quickest(&mut self, Turn { position, guess, .. }: Turn, best: Best) {
        let evidence = position.evidence(guess, None);
        let proven = evidence.total().map(|total| (guess, total));
        (self.best, self.best_total) = proven.or(best.optimum).unzip();
        self.is_proven_quickest = evidence != Evidence::Lacking;
    }

    /// Adds the figures that heed the attempt limit, and the rating that follows from them.
    fn answered(mut self, answer: Answer) -> Self {
        if let Some(Chance { wins, best, best_wins }) = answer.chance {
            self.wins = Some(wins);
            self.best_wins = Some(best_wins);
            self.best_chance = Some(best);
        }
        answer.comparison.map_or(self, |comparison| self.rated(comparison))
    }

    /// The luck of a verdict that leaves a position with this perfect average.
    fn luck(&self, average_after: Option<f64>) -> Option<f64> {
        if self.is_wasted() {
            return Some(0.0);
        }
        let expected_after = self.total? as f64 / self.remaining as f64 - 1.0;
        Some(expected_after - average_after?)
    }
}

impl Review {
    /// The sum of the losses, if all are known.
    pub fn loss(&self) -> Option<f64> {
        self.attempts.iter().map(|attempt| attempt.grade.loss()).sum()
    }

    /// Whether the last attempt is a home run, even one past the attempt limit.
    pub fn is_won(&self) -> bool {
        self.attempts.last().is_some_and(|last| last.clue.verdict().is_home_run())
    }

    /// The sum of the luck, if all of it is known.
    pub fn luck(&self) -> Option<f64> {
        self.attempts.iter().map(|attempt| attempt.luck).sum()
    }

    fn before_any_guess(par: Option<f64>, is_cut_short: bool) -> Self {
        Self {
            attempts: Vec::new(),
            par,
            won_in_time: false,
            bits_missed: 0.0,
            budget_may_help: false,
            is_cut_short,
        }
    }

    /// `left` is the attempts that the player had before this one.
    fn add(&mut self, attempt: GradedClue, left: Option<u32>, rules: Rules) {
        let GradedClue { clue, grade, .. } = attempt;
        if grade.rating != Some(Rating::Best) && left.is_none_or(|left| left > 2) {
            self.bits_missed += grade.best_bits - grade.bits;
        }
        let can_be_searched = Task::Total.is_within_limits(rules.guess_count(), grade.remaining);
        self.budget_may_help |= can_be_searched && !grade.is_exact();
        let is_in_time = rules.attempts_after(self.attempts.len()) != Some(0);
        self.won_in_time = is_in_time && clue.verdict().is_home_run();
        self.attempts.push(attempt);
    }
}

impl Position {
    fn bits_of(&self, guess: Guess, watch: &Watch) -> Result<f64> {
        Ok(bits(self.parts_watched(guess, watch)?.iter().map(|&(_, size)| size)))
    }
}

/// The information in a verdict, given the sizes of the parts.
fn bits(sizes: impl Iterator<Item = u64> + Clone) -> f64 {
    let all = sizes.clone().sum::<u64>() as f64;
    sizes.map(|size| size as f64 / all * (all / size as f64).log2()).sum()
}
