//! The words of the solver's errors, advice and reviews, in each language of the core.

mod advice;
mod english;
mod figure;
mod korean;
mod phrase;
mod review;
mod table;

use baseball_core::{DigitSet, worded_by};

pub use review::ReviewText;

use crate::{BoutError, SolveError};

worded_by! {
    SolveError => solve_error,
    BoutError => bout_error,
}

/// Digits as in `1, 5, A`.
fn listed(digits: &[u8]) -> String {
    let symbols = digits.iter().filter_map(|&digit| DigitSet::symbol(digit));
    Vec::from_iter(symbols.map(String::from)).join(", ")
}
