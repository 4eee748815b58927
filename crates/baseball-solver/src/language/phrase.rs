//! What a review can say, apart from the language that says it.

use baseball_core::Language;

use super::{english, korean};
use crate::{Grade, Rating, Review, Summary};

/// Figures are shown to two places, so anything smaller would be shown as 0.00.
pub const SMALLEST_SHOWN: f64 = 0.005;

pub enum Phrase {
    Rating(Rating),
    Par(f64),
    Won {
        attempts: u64,
    },
    NotWon {
        attempts: u64,
    },
    NoGuess,
    PastTheLimit,
    /// The chances are percentages.
    LoweredChance {
        attempt: usize,
        from: u64,
        to: u64,
    },
    LoweredChanceSlightly {
        attempt: usize,
    },
    LostEveryChance {
        attempt: usize,
    },
    Perfect,
    NoLoss,
    SlightLoss,
    Loss(f64),
    GoodLuck(f64),
    BadLuck(f64),
    NoLuck,
    BeyondReach,
    NoGameWon {
        games: u64,
    },
    GamesWon {
        won: u64,
        games: u64,
        attempts: f64,
    },
    MeansOfAll,
    MeansOfSome {
        graded: u64,
    },
}

impl Phrase {
    pub fn said(self, language: Language) -> String {
        match language {
            Language::Korean => korean::review::phrase(self),
            _ => english::review::phrase(self),
        }
    }

    pub fn of_outcome(review: &Review) -> Self {
        match review.attempts.len() as u64 {
            0 => Self::NoGuess,
            attempts if review.is_won() => Self::Won { attempts },
            attempts => Self::NotWon { attempts },
        }
    }

    /// `None` if the guess kept the best chance.
    pub fn of_chance(attempt: usize, grade: &Grade) -> Option<Self> {
        let from = percent(grade.best_wins?, grade.remaining);
        match percent(grade.wins?, grade.remaining) {
            _ if !grade.lowers_the_chance() => None,
            0 => Some(Self::LostEveryChance { attempt }),
            to if to == from => Some(Self::LoweredChanceSlightly { attempt }),
            to => Some(Self::LoweredChance { attempt, from, to }),
        }
    }

    /// `None` where the loss is unknown, or the weaker guesses cost only chances.
    pub fn of_skill(review: &Review) -> Option<Self> {
        let mut ratings = review.attempts.iter().map(|attempt| attempt.grade.rating);
        if ratings.all(|rating| rating == Some(Rating::Best)) {
            return Some(Self::Perfect);
        }
        review.rated_loss().filter(|&loss| loss > 0.0).map(Self::of_loss)
    }

    pub fn of_loss(loss: f64) -> Self {
        match loss {
            0.0 => Self::NoLoss,
            ..SMALLEST_SHOWN => Self::SlightLoss,
            _ => Self::Loss(loss),
        }
    }

    pub fn of_luck(luck: f64) -> Self {
        match luck {
            _ if luck.abs() < SMALLEST_SHOWN => Self::NoLuck,
            ..0.0 => Self::BadLuck(-luck),
            _ => Self::GoodLuck(luck),
        }
    }

    pub fn of_wins(summary: &Summary) -> Self {
        let games = summary.games();
        match summary.attempts_to_win() {
            Some(attempts) => Self::GamesWon { won: summary.won(), games, attempts },
            None => Self::NoGameWon { games },
        }
    }

    /// Says which games the means are over, if there are any.
    pub fn of_means(summary: &Summary) -> Option<Self> {
        match summary.graded() {
            0 => None,
            graded if graded == summary.games() => Some(Self::MeansOfAll),
            graded => Some(Self::MeansOfSome { graded }),
        }
    }
}

/// Only a certain win is 100%, and only a certain loss 0%.
pub fn percent(wins: u64, secrets: u64) -> u64 {
    let rounded = (100 * wins + secrets / 2) / secrets;
    rounded.clamp(u64::from(wins > 0), 99 + u64::from(wins == secrets))
}
