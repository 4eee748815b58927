//! Particles after numbers. Their form depends on whether the last digit, read aloud, ends in a
//! consonant: 영, 일, 삼, 육, 칠 and 팔 do, and so do 십, 백, 천 and 만.

use std::fmt::Display;

/// 은 or 는.
pub fn topic(number: impl Display) -> String {
    attach(number, "은", "는")
}

/// 이 or 가.
pub fn subject(number: impl Display) -> String {
    attach(number, "이", "가")
}

/// 을 or 를.
pub fn object(number: impl Display) -> String {
    attach(number, "을", "를")
}

fn attach(number: impl Display, after_consonant: &str, after_vowel: &str) -> String {
    let number = number.to_string();
    let vowel = number.ends_with(['2', '4', '5', '9']);
    number + if vowel { after_vowel } else { after_consonant }
}
