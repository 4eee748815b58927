//! Korean particles after codes and numbers.

use alloc::string::{String, ToString};
use core::fmt::Display;

/// The digits and letters that end in a consonant when read aloud. A final 0 does as 영, and as
/// 십, 백, 천 or 만.
const CLOSED: &str = "013678LMNR";

/// A code or a number with the form of a Korean particle that its last digit asks for, as in
/// `123을` and `RGBY를`. It is public only for this project's other crates.
#[doc(hidden)]
pub fn with_korean_particle(
    word: impl Display,
    after_consonant: &str,
    after_vowel: &str,
) -> String {
    let word = word.to_string();
    let is_closed = word.ends_with(|last| CLOSED.contains(last));
    word + if is_closed { after_consonant } else { after_vowel }
}
