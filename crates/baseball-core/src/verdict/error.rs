//! Why a verdict is refused.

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

impl core::error::Error for VerdictError {}
