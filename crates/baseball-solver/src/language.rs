//! The words of the solver's errors, advice and reviews, in each language of the core.

mod advice;
mod english;
mod figure;
mod korean;
mod phrase;
mod review;
mod table;

use baseball_core::{DigitSet, Language, worded_by};

pub use figure::SMALLEST_SHOWN;
pub use review::ReviewText;

use crate::{BoutError, SolveError};
use phrase::{Column, Phrase};

worded_by! {
    SolveError => solve_error,
    BoutError => bout_error,
}

impl Phrase {
    fn said(self, language: Language) -> String {
        match language {
            Language::Korean => korean::review::phrase(self),
            _ => english::review::phrase(self),
        }
    }
}

impl Column {
    fn heading_and_meaning(self, language: Language) -> (&'static str, Option<&'static str>) {
        match language {
            Language::Korean => korean::review::column(self),
            _ => english::review::column(self),
        }
    }
}

/// Digits as in `1, 5, A`.
fn listed(digits: &[u8]) -> String {
    let symbols = digits.iter().filter_map(|&digit| DigitSet::symbol(digit));
    Vec::from_iter(symbols.map(String::from)).join(", ")
}
