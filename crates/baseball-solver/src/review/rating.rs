//! A word for each guess.

use super::Grade;
use super::comparison::{Comparison, Shortfall, Unlimited};
use crate::names::named;

/// How good a guess was, before its verdict was known. The first that applies is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rating {
    /// Its verdict was known beforehand, and it cannot win.
    Wasted,
    /// No guess has a better chance to win in time. Where the win is certain, none has a smaller
    /// total within the attempt limit either.
    Best,
    /// Where a win can be certain, it keeps that and loses under 0.10 attempts. Elsewhere it keeps
    /// nine tenths of the best chance.
    Good,
    /// Any other guess.
    Weak,
}

named!(Rating { Wasted => "wasted", Best => "best", Good => "good", Weak => "weak" });

/// Whether so many more guesses come to under 0.10 attempts for each secret.
pub fn is_slight(guesses: u64, secrets: u64) -> bool {
    10 * guesses < secrets
}

impl Grade {
    pub(super) fn rated(self, Comparison { shortfall, best }: Comparison) -> Self {
        let rating = self.rating_for(shortfall);
        let better = (rating != Rating::Best).then_some(best);
        Self { rating: Some(rating), better, ..self }
    }

    /// Whether the guess has a chance to show, or would be rated otherwise with no limit.
    pub(crate) fn limit_matters(&self) -> bool {
        let unlimited =
            self.unlimited().map(|totals| Comparison::without_a_limit(totals).shortfall);
        let ratings = self.rating.zip(unlimited.map(|shortfall| self.rating_for(shortfall)));
        self.wins.is_some() || ratings.is_some_and(|(limited, unlimited)| limited != unlimited)
    }

    pub(super) fn unlimited(&self) -> Option<Unlimited> {
        Some(Unlimited { total: self.total?, best: self.best?, best_total: self.best_total? })
    }

    /// Whether the verdict was known beforehand, and was no home run.
    pub(super) fn is_wasted(&self) -> bool {
        self.rating == Some(Rating::Wasted)
    }

    fn rating_for(&self, shortfall: Shortfall) -> Rating {
        match shortfall {
            _ if self.is_wasted() => Rating::Wasted,
            Shortfall::Guesses(0) => Rating::Best,
            Shortfall::Guesses(more) if is_slight(more, self.remaining) => Rating::Good,
            Shortfall::Chance { wins, best_wins } if wins == best_wins => Rating::Best,
            Shortfall::Chance { best_wins, .. } if best_wins == self.remaining => Rating::Weak,
            Shortfall::Chance { wins, best_wins } if 10 * wins >= 9 * best_wins => Rating::Good,
            _ => Rating::Weak,
        }
    }
}
