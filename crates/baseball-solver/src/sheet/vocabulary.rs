//! What words mean. The words of verdicts stand only in `Verdict::parse`, which is asked here.

use baseball_core::{Rules, Verdict, VerdictError};

use super::words::{self, Word};

const GUESS_NAMES: [&str; 9] =
    ["guess", "number", "code", "digits", "try", "추측", "숫자", "입력", "질문"];

const VERDICT_NAMES: [&str; 8] =
    ["verdict", "result", "answer", "feedback", "response", "score", "판정", "결과"];

pub fn names_the_guess(word: &str) -> bool {
    is_one_of(&GUESS_NAMES, word)
}

pub fn names_the_verdict(word: &str) -> bool {
    is_one_of(&VERDICT_NAMES, word)
}

/// What four of `word` would mean, if it names a count. Two names of one count give the same.
pub fn count_named(word: &str) -> Option<Verdict> {
    if !word.chars().all(char::is_alphabetic) {
        return None;
    }
    Verdict::parse(Rules::MOO, &format!("4 {word}")).ok()
}

/// Whether two names are those of strikes and balls, and if so whether strikes come first.
pub fn strikes_come_first(one: &str, other: &str) -> Option<bool> {
    let verdict = Verdict::parse(Rules::MOO, &format!("1 {one} 2 {other}")).ok()?;
    Some(verdict.strikes() == 1)
}

/// Whether the text has the form of a verdict, possible or not.
pub fn is_verdict(text: &str) -> bool {
    Verdict::parse(Rules::MOO, text) != Err(VerdictError::Unrecognized)
}

/// Two counts without names.
pub fn is_bare(verdict: &str) -> bool {
    words::has_digit(verdict) && !verdict.contains(char::is_alphabetic)
}

/// Whether a word, or two in a row, are a count with its name or two counts that could be real.
pub fn holds_counts(words: &[Word]) -> bool {
    let mut texts = words.windows(1).chain(words.windows(2)).map(words::joined);
    texts.any(|text| words::has_digit(&text) && is_counts(&text))
}

fn is_counts(text: &str) -> bool {
    if is_bare(text) { Verdict::parse(Rules::MOO, text).is_ok() } else { is_verdict(text) }
}

/// A word of verdicts that could be little else. A single letter may name a player.
pub fn is_telling(word: &Word) -> bool {
    let is_letter = word.text.len() == 1;
    !is_letter && !word.has_digit() && (count_named(&word.text).is_some() || is_verdict(&word.text))
}

/// How a verdict uses the letter B.
#[derive(Clone, Copy, PartialEq)]
pub enum UseOfB {
    /// As in `1B 2C` and `1B 2W`.
    Strike,
    /// As in `1B`, where nothing says which it is.
    Alone,
    Other,
}

pub fn use_of_b(rules: Rules, verdict: &str) -> UseOfB {
    let has_b = verdict.split(|c: char| !c.is_alphabetic()).any(|w| w.eq_ignore_ascii_case("b"));
    let takes = |count: &str| is_verdict(&format!("{verdict} {count}"));
    match Verdict::parse(rules, verdict) {
        Ok(Verdict::Ball { .. }) if has_b && (takes("0C") || takes("C0")) => UseOfB::Alone,
        Ok(_) if has_b && !is_verdict(&verdict.replace(['b', 'B'], "ball")) => UseOfB::Strike,
        _ => UseOfB::Other,
    }
}

fn is_one_of(names: &[&str], word: &str) -> bool {
    let word = word.to_lowercase();
    names.iter().any(|name| matches!(word.strip_prefix(name), Some("" | "s" | "es")))
}
