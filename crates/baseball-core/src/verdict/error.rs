//! Why a verdict is refused.

use core::fmt;

/// Why text or counts are not a verdict under some rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerdictError {
    /// The text is in no known notation.
    Unrecognized,
    /// `포볼` with four or more digits, where it could mean out or four balls.
    Ambiguous,
    /// Strikes and balls together exceed the length.
    TooMany {
        /// The strikes given.
        strikes: u8,
        /// The balls given.
        balls: u8,
        /// The length of a code.
        length: usize,
    },
    /// One ball with every other place a strike: the ball has no other place to be in.
    LoneBall {
        /// The strikes given.
        strikes: u8,
    },
    /// Strikes, balls and outs were given, and do not add up to the length.
    OutsDoNotAddUp {
        /// Their sum.
        sum: usize,
        /// The length of a code.
        length: usize,
    },
    /// The variant does not go with its counts, as in `Verdict::Ball { balls: 0 }`.
    WrongKind,
}

impl fmt::Display for VerdictError {
    #[expect(clippy::too_many_lines, reason = "a flat table of messages")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unrecognized => f.write_str("expected a verdict such as 1S2B, 1 2 or out"),
            Self::Ambiguous => f.write_str("포볼 could mean out or four balls: write out or 4B"),
            Self::TooMany { strikes, balls, length } => {
                write!(f, "{strikes}S{balls}B is impossible: it counts more digits than {length}")
            }
            Self::LoneBall { strikes } => {
                write!(f, "{strikes}S1B is impossible: the ball has no other place to be in")
            }
            Self::OutsDoNotAddUp { sum, length } => {
                write!(f, "strikes, balls and outs add up to {sum}, not {length}")
            }
            Self::WrongKind => f.write_str("the kind of verdict does not go with its counts"),
        }
    }
}

impl core::error::Error for VerdictError {}
