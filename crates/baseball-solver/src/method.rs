//! The ways to choose a guess.

use std::num::NonZeroUsize;

use baseball_core::Guess;

use crate::names::named;

/// A way to choose a guess among all legal ones.
///
/// A *part* is the set of remaining secrets that give the same verdict; the home run is a part
/// too. The first five methods look one step ahead. Their ties go to a guess that may be the
/// secret, then to the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The lowest secret still possible.
    First,
    /// The smallest largest part (Knuth).
    Minimax,
    /// The smallest sum of squared part sizes.
    Expected,
    /// The most parts.
    Parts,
    /// The most information.
    Entropy,
    /// The least total of guesses within the attempts left, by exact search.
    Optimal,
    /// The same search over only the most promising guesses of each set, with no attempt limit.
    /// It is never worse than [`Method::Entropy`]. See [`Plan::width`].
    Narrow,
    /// The most secrets found within the attempts left, by exact search. Where that is all of
    /// them, it is [`Method::Optimal`].
    Wins,
    /// The shortest longest game, by exact search. It ignores the attempt limit, and its total need
    /// not be the least.
    WorstCase,
}

named!(Method {
    First => "first",
    Minimax => "minimax",
    Expected => "expected",
    Parts => "parts",
    Entropy => "entropy",
    Optimal => "optimal",
    Narrow => "narrow",
    Wins => "wins",
    WorstCase => "worst-case",
});

impl Method {
    pub(crate) fn is_one_step(self) -> bool {
        !matches!(self, Self::Optimal | Self::Narrow | Self::Wins | Self::WorstCase)
    }
}

/// A method with its settings.
///
/// ```
/// use baseball_core::Rules;
/// use baseball_solver::{Method, Plan, Position, Watch};
///
/// let plan = Plan::new(Method::Optimal).opening("1122".parse()?);
/// let strategy = Position::new(Rules::MASTERMIND)?.strategy_with(plan, &Watch::new())?;
/// assert_eq!(strategy.total(), 5702);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Plan {
    pub(crate) method: Method,
    pub(crate) width: NonZeroUsize,
    pub(crate) opening: Option<Guess>,
}

impl Plan {
    /// The width of [`Method::Narrow`], unless another is set.
    pub const DEFAULT_WIDTH: NonZeroUsize = NonZeroUsize::new(5).unwrap();

    /// The method as it is.
    pub const fn new(method: Method) -> Self {
        Self { method, width: Self::DEFAULT_WIDTH, opening: None }
    }

    /// Sets how many guesses of each set [`Method::Narrow`] tries. Guesses that differ only by a
    /// symmetry of the set count as one.
    pub const fn width(self, width: NonZeroUsize) -> Self {
        Self { width, ..self }
    }

    /// Fixes the first guess of a strategy. Advice ignores it.
    pub const fn opening(self, guess: Guess) -> Self {
        Self { opening: Some(guess), ..self }
    }
}
