//! The words of errors and rules, in English and in Korean.

mod english;
mod korean;
mod number;
mod particle;

use alloc::string::{String, ToString};
use core::fmt;

pub use number::{counted, separated};
pub use particle::with_korean_particle;

use crate::{
    ClueError, CodeError, DigitSet, DuelError, GameError, Rules, RulesError, VerdictError, named,
};

/// A language for errors and rules. Their `Display` is English, and their `display` takes one of
/// these. As text and with serde, a language is its [name](Language::name).
///
/// ```
/// use baseball_core::{Guess, Language, Rules};
///
/// let error = Guess::parse(Rules::CLASSIC, "12").unwrap_err();
/// assert_eq!(error.to_string(), "expected 3 digits, not 2");
/// let korean = error.display(Language::Korean).to_string();
/// assert_eq!(korean, "3자리 숫자가 필요한데 2자리를 입력했습니다");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Korean.
    Korean,
}

/// The text is not the name of a [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseLanguageError;

named!(Language { English => "en", Korean => "ko" } else ParseLanguageError = ParseLanguageError);

impl fmt::Display for ParseLanguageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected en or ko")
    }
}

impl core::error::Error for ParseLanguageError {}

/// Gives each type `display(Language)` and `Display`, by the function of that name in the modules
/// `english` and `korean` of the caller. It is public only for this project's other crates.
#[doc(hidden)]
#[macro_export]
macro_rules! worded_by {
    ($($type:ty => $function:ident),* $(,)?) => {$(
        impl $type {
            /// The same as `Display`, in a language. It has no final full stop.
            pub fn display(self, language: $crate::Language) -> impl core::fmt::Display {
                match language {
                    $crate::Language::Korean => korean::$function(self),
                    _ => english::$function(self),
                }
            }
        }

        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Display::fmt(&english::$function(*self), f)
            }
        }
    )*};
}

worded_by! {
    Rules => rules,
    RulesError => rules_error,
    CodeError => code_error,
    VerdictError => verdict_error,
    ClueError => clue_error,
    GameError => game_error,
    DuelError => duel_error,
}

/// A value that is no digit stays a number.
fn symbol(digit: u8) -> String {
    DigitSet::symbol(digit).map_or_else(|| digit.to_string(), String::from)
}

/// A digit outside a range that ends at `high`. Where there are no letters, 12 is not C.
fn stray(digit: u8, high: u8) -> String {
    if high > 9 { symbol(digit) } else { digit.to_string() }
}
