//! The words of the solver's errors, advice and reviews, in each language of the core.

mod advice;
mod english;
mod figure;
mod korean;
mod phrase;
mod review;
mod table;

use std::fmt;

use baseball_core::{DigitSet, Language, Rules};

pub use review::ReviewText;

use crate::{BoutError, LineError, SheetError, SolveError};

/// Words each error by the function of that name in every language's module. Those functions match
/// every variant, so the compiler asks for the sentences of a new one.
macro_rules! worded_by {
    ($($type:ty => $function:ident),* $(,)?) => {$(
        impl $type {
            /// The same as `Display`, in a language. It has no final full stop.
            pub fn display(self, language: Language) -> impl fmt::Display {
                match language {
                    Language::Korean => korean::$function(self),
                    _ => english::$function(self),
                }
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.display(Language::English).fmt(f)
            }
        }

        impl std::error::Error for $type {}
    )*};
}

worded_by! {
    SolveError => solve_error,
    BoutError => bout_error,
    LineError => line_error,
    SheetError => sheet_error,
}

/// A clue that the rules allow, such as `1234 1S0B`.
fn example(rules: Rules) -> String {
    rules.codes().take(1).map(|guess| format!("{guess} 1S0B")).collect()
}

/// Digits as in `1, 5, A`.
fn listed(digits: &[u8]) -> String {
    let symbols = digits.iter().filter_map(|&digit| DigitSet::symbol(digit));
    Vec::from_iter(symbols.map(String::from)).join(", ")
}
