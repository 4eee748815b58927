//! The words of errors, in each language of the core.

mod english;
mod korean;

use baseball_core::{Rules, worded_by};

use crate::{LineError, SheetError};

worded_by! {
    LineError => line_error,
    SheetError => sheet_error,
}

/// A clue that the rules allow, such as `1234 1S0B`.
fn example(rules: Rules) -> String {
    format!("{} 1S0B", rules.example())
}
