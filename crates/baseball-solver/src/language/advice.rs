//! Advice as text.

use std::fmt;

use baseball_core::Language;

use super::{english, korean};
use crate::Advice;

impl Advice {
    /// The advice as plain sentences, with no final line break. The first line says what to guess.
    /// Any others say why the guess cannot be the secret, or that the attempts may not suffice.
    ///
    /// ```
    /// use baseball_core::{Language, Rules};
    /// use baseball_solver::Position;
    ///
    /// let text = Position::new(Rules::CLASSIC)?.advise()?.display(Language::English).to_string();
    /// assert_eq!(text, "504 secrets remain. Guess 123 (provably best).");
    /// # Ok::<(), baseball_solver::SolveError>(())
    /// ```
    pub fn display(&self, language: Language) -> impl fmt::Display + use<> {
        let lines = match language {
            Language::Korean => korean::advice::lines(self),
            _ => english::advice::lines(self),
        };
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }
}
