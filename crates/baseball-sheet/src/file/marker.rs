//! What a comment or a heading says of the game that the clues below it belong to.

use crate::vocabulary::{self, Subject};
use crate::words::{self, Word};

pub enum Marker {
    /// `Game 2`, `player: Ann` or `her guesses`. The name is the same for `second game` and `2판`.
    Named(Subject, String),
    /// `new game`
    Another,
    /// `Round 2`, with its word and its number.
    Round(String, u64),
}

impl Marker {
    pub fn of(text: &str) -> Option<Self> {
        let words = plain_words(text);
        let texts = Vec::from_iter(words.iter().map(|word| word.text.as_str()));
        if vocabulary::announces_another(&texts.concat()) {
            return Some(Self::Another);
        }
        let named = named_at_the_start(&words).or_else(|| named_by_the_whole(&texts));
        named.or_else(|| round(&texts))
    }
}

/// The words without the signs around them and without `the`. `Game#2` and `P2` are two words.
fn plain_words(text: &str) -> Vec<Word> {
    let mut words = words::split(&with_numbers_apart(text));
    for word in &mut words {
        word.text = word.text.trim_matches(|sign: char| !sign.is_alphanumeric()).to_owned();
    }
    words.retain(|word| !word.text.is_empty() && !vocabulary::is_an_article(&word.text));
    words
}

fn with_numbers_apart(text: &str) -> String {
    let mut apart = String::new();
    for sign in text.chars() {
        if matches!(sign, '0'..='9' | '#' | '-') && apart.ends_with(char::is_alphabetic) {
            apart.push(' ');
        }
        apart.push(sign);
    }
    apart
}

/// A start like `2판`, `Game 2` or `Game no. 2`.
fn named_at_the_start(words: &[Word]) -> Option<Marker> {
    let (first, rest) = words.split_first()?;
    let subject = vocabulary::subject_named(first.text.trim_start_matches(char::is_numeric))?;
    let name = match rest {
        _ if words::has_digit(&first.text) => numbers_of(&first.text),
        [ending, rest @ ..] if vocabulary::is_an_ending(&ending.text) => name_after(ending, rest)?,
        _ => name_after(first, rest)?,
    };
    Some(Marker::Named(subject, name))
}

/// A number or a letter is a name, and so are any words behind a colon. `game plan` has none, and
/// nor has `game (3 tries left)`.
fn name_after(lead: &Word, rest: &[Word]) -> Option<String> {
    if lead.mark.contains([',', '(']) {
        return None;
    }
    let phrase = rest.split_inclusive(|word| !word.mark.is_empty()).next()?;
    let name = short_name(&phrase[0].text, phrase.len() == 1);
    if name.is_none() && lead.mark.contains(':') {
        return Some(words::joined(phrase).to_lowercase());
    }
    name
}

/// `a` and `one` must stand alone, since `game a bit slow` and `player one step away` are prose.
fn short_name(word: &str, stands_alone: bool) -> Option<String> {
    match word {
        _ if !word.contains(char::is_alphabetic) && words::has_digit(word) => {
            Some(numbers_of(word))
        }
        _ if !stands_alone && vocabulary::may_go_on_as_prose(word) => None,
        _ if words::is_a_letter_or_roman(word) => Some(word.to_lowercase()),
        _ => vocabulary::counted(word).map(|number| number.to_string()),
    }
}

/// A whole line like `P2`, `her guesses` or `second game`.
fn named_by_the_whole(words: &[&str]) -> Option<Marker> {
    if let Some(side) = vocabulary::side_spelled_by(words) {
        return Some(Marker::Named(Subject::Side, side.to_lowercase()));
    }
    let (last, ordinal) = words.split_last()?;
    let subject = vocabulary::subject_named(last)?;
    Some(Marker::Named(subject, name_of_ordinal(ordinal)?))
}

/// Its number, or else the word itself, as for `last` and `둘째`.
fn name_of_ordinal(words: &[&str]) -> Option<String> {
    match (vocabulary::number_spelled_by(words), words) {
        (Some(number), _) => Some(number.to_string()),
        (None, [word]) if vocabulary::is_ordinal(word) => Some(word.to_lowercase()),
        _ => None,
    }
}

/// A whole line like `Round 2` or `2회`.
fn round(words: &[&str]) -> Option<Marker> {
    let mut names = words.iter().flat_map(|word| words::names(word));
    let word = names.find(|name| vocabulary::names_a_round(name))?;
    Some(Marker::Round(word.to_lowercase(), vocabulary::number_spelled_by(words)?))
}

/// All the numbers of a word such as `01` or `2026-12-25`, without their leading zeros.
fn numbers_of(word: &str) -> String {
    Vec::from_iter(words::numbers(word).map(|number| number.trim_start_matches('0'))).join(" ")
}
