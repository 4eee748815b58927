//! The ways to choose a guess.

use std::fmt;

/// A way to choose a guess among all legal ones.
///
/// A *part* is the set of remaining secrets that give the same verdict; the home run is a part
/// too. All methods but [`Method::Optimal`] look one step ahead. Their ties go to a guess that
/// may be the secret, then to the lowest.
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
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] =
        &[Self::First, Self::Minimax, Self::Expected, Self::Parts, Self::Entropy, Self::Optimal];

    /// The name in lower case, as `Display` writes it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Minimax => "minimax",
            Self::Expected => "expected",
            Self::Parts => "parts",
            Self::Entropy => "entropy",
            Self::Optimal => "optimal",
        }
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
