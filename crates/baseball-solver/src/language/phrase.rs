//! What a review can say, apart from the language that says it.

use super::figure::{SMALLEST_SHOWN, percentages};
use crate::{Grade, Rating, Review, Summary};

/// A column of the table of attempts.
#[derive(Clone, Copy)]
pub enum Column {
    Number,
    Rating,
    Guess,
    Verdict,
    Left,
    Better,
    /// The same column where some row names a guess that is not proven to be the best.
    BetterOrRival,
    Loss,
    Chance,
    Luck,
    Bits,
    /// The same column where some row is from a sample.
    SampledBits,
}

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
    /// A last turn or a race made the last guess a last attempt.
    CutShort,
    WhyCutShort,
    /// The chances are percentages.
    LoweredChance {
        attempt: usize,
        from: f64,
        to: f64,
    },
    LostEveryChance {
        attempt: usize,
    },
    Perfect,
    NoLoss,
    /// A loss that blames no one, since its guesses may have been the best.
    Loss(f64),
    LossToWeakerGuesses(f64),
    /// A loss with no cause named. A limit can make a slower guess the best, or merely tie it with
    /// a quicker one.
    LossOfBestGuesses(f64),
    LimitIsIgnored,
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
    pub fn of_outcome(review: &Review) -> Self {
        match review.attempts.len() as u64 {
            0 => Self::NoGuess,
            attempts if review.is_won() => Self::Won { attempts },
            attempts => Self::NotWon { attempts },
        }
    }

    /// `None` if the guess kept the best chance.
    pub fn of_chance(attempt: usize, grade: &Grade) -> Option<Self> {
        let wins = grade.wins.filter(|_| grade.lowers_the_chance())?;
        if wins == 0 {
            return Some(Self::LostEveryChance { attempt });
        }
        let [from, to] = percentages([grade.best_wins?, wins], grade.remaining);
        Some(Self::LoweredChance { attempt, from, to })
    }

    /// What the guesses that were not the best have cost. Where a guess has no rating, the whole
    /// loss is told, and no one is blamed.
    pub fn of_skill(review: &Review) -> Option<Self> {
        if grades(review).all(is_best) {
            return Some(Self::Perfect);
        }
        if grades(review).any(|grade| grade.rating.is_none()) {
            return review.loss().map(Self::of_loss);
        }
        loss_of(grades(review).filter(|grade| !is_best(grade))).map(Self::LossToWeakerGuesses)
    }

    /// The rest of the loss: that of the best guesses.
    pub fn of_best_guesses(review: &Review) -> Option<Self> {
        if grades(review).any(|grade| grade.rating.is_none()) {
            return None;
        }
        loss_of(grades(review).filter(|grade| is_best(grade))).map(Self::LossOfBestGuesses)
    }

    pub fn of_loss(loss: f64) -> Self {
        if loss == 0.0 { Self::NoLoss } else { Self::Loss(loss) }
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

pub fn grades(review: &Review) -> impl Iterator<Item = &Grade> {
    review.attempts.iter().map(|attempt| &attempt.grade)
}

fn is_best(grade: &Grade) -> bool {
    grade.rating == Some(Rating::Best)
}

/// The sum of the losses, unless it is 0 or unknown.
fn loss_of<'a>(grades: impl Iterator<Item = &'a Grade>) -> Option<f64> {
    grades.map(Grade::loss).sum::<Option<f64>>().filter(|&loss| loss > 0.0)
}
