//! Writing verdicts.

use alloc::format;
use alloc::string::String;
use core::fmt;

use crate::{Verdict, named};

/// A way to write verdicts. [`Verdict::parse`] reads them all.
///
/// As text and with serde, a notation is its [name](Notation::name).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `Strike : 1 Ball : 1`, `Out!`, `Home Run!`
    #[default]
    English,
    /// `1 스트라이크 1볼`, `낫싱`
    Korean,
    /// `1볼 1스트라이크`, `낫싱`
    BallFirst,
    /// `1S1B`
    Sb,
    /// `1A1B`
    Ab,
}

/// The text is not the name of a [`Notation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseNotationError;

named!(Notation {
    English => "english",
    Korean => "korean",
    BallFirst => "ball-first",
    Sb => "sb",
    Ab => "ab",
} else ParseNotationError = ParseNotationError);

impl Notation {
    #[expect(clippy::too_many_lines, reason = "a flat table of notations")]
    fn write(self, verdict: Verdict) -> String {
        match (self, verdict.strikes(), verdict.balls()) {
            (Self::English, ..) if verdict.is_home_run() => "Home Run!".into(),
            (Self::English, 0, 0) => "Out!".into(),
            (Self::English, strikes, balls) => format!("Strike : {strikes} Ball : {balls}"),
            (Self::Korean | Self::BallFirst, 0, 0) => "낫싱".into(),
            (Self::Korean | Self::BallFirst, 0, balls) => format!("{balls}볼"),
            (Self::Korean, strikes, 0) => format!("{strikes} 스트라이크"),
            (Self::Korean, strikes, balls) => format!("{strikes} 스트라이크 {balls}볼"),
            (Self::BallFirst, strikes, 0) => format!("{strikes}스트라이크"),
            (Self::BallFirst, strikes, balls) => format!("{balls}볼 {strikes}스트라이크"),
            (Self::Sb, strikes, balls) => format!("{strikes}S{balls}B"),
            (Self::Ab, strikes, balls) => format!("{strikes}A{balls}B"),
        }
    }
}

impl fmt::Display for ParseNotationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: alloc::vec::Vec<_> = Notation::ALL.iter().map(|known| known.name()).collect();
        write!(f, "expected one of {}", names.join(", "))
    }
}

impl core::error::Error for ParseNotationError {}

impl Verdict {
    /// The verdict in a notation.
    ///
    /// ```
    /// use baseball_core::{Notation, Verdict};
    ///
    /// assert_eq!(Verdict::Ball { balls: 2 }.display(Notation::Ab).to_string(), "0A2B");
    /// ```
    pub fn display(self, notation: Notation) -> impl fmt::Display {
        notation.write(self)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display(Notation::English).fmt(f)
    }
}
