//! The words of errors, in each language of the core.

mod english;
mod korean;

use baseball_core::{DigitSet, Rules, worded_by};

use crate::{LineError, SheetError};

worded_by! {
    LineError => line_error,
    SheetError => sheet_error,
}

/// A clue that the rules allow, such as `1234 1S0B`.
fn example(rules: Rules) -> String {
    format!("{} 1S0B", example_guess(rules))
}

/// A guess that a person might play, such as `1234`, for messages to show. It is public only for
/// the command line.
#[doc(hidden)]
pub fn example_guess(rules: Rules) -> String {
    let mut digits = Vec::from_iter(rules.digit_set().iter().filter_map(DigitSet::symbol));
    if digits[0] == '0' && !rules.leading_zero() {
        digits.swap(0, 1);
    }
    digits.into_iter().cycle().take(rules.length()).collect()
}
