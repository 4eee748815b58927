//! How like a clue a line is that does not read as one.

use std::cmp::Reverse;

use baseball_core::Guess;

use super::{Line, PlacedGuess};
use crate::error::LineError;
use crate::vocabulary;
use crate::words;

impl Line {
    /// A title does not start like a guess, go on after a guess, or hold a verdict.
    pub fn looks_like_a_clue(&self) -> bool {
        let undated = self.without_date();
        let line = undated.as_ref().unwrap_or(self);
        let goes_on = line.guesses().any(|placed| placed.end < line.words.len());
        line.guess_at(0).is_ok()
            || line.is_numbered_like_a_row()
            || goes_on
            || line.holds_a_verdict()
    }

    /// Whether the line starts with a numeral and has digits that may be a mistyped guess, as in
    /// `1. 45 otu`. `4 digits` and `25 Dec 2026` have none.
    fn is_numbered_like_a_row(&self) -> bool {
        let Some(first) = self.words.first() else { return false };
        let is_numbered = first.text.starts_with(char::is_numeric) || numerals(&first.text) > 1;
        let mut codes = self.starts().filter(|&start| numerals(&self.code_at(start).0) > 1);
        is_numbered && codes.any(|start| !self.may_be_in_a_date(start) && !self.is_in_a_time(start))
    }

    /// Whether the line has a verdict anywhere, even one that is mistyped or joined to its guess.
    fn holds_a_verdict(&self) -> bool {
        let whole = self.verdict_from(0);
        let mut after_guesses = self.guesses().filter_map(|placed| self.words.get(placed.end));
        after_guesses.any(vocabulary::may_start_a_verdict)
            || (words::has_digit(&whole) && vocabulary::is_likely_verdict(&whole))
            || vocabulary::holds_verdict(&self.words)
            || (0..self.words.len()).any(|at| self.runs_into_a_verdict(at))
            || (0..self.words.len()).any(|at| self.has_counts_after(at))
    }

    /// At the end of a line and after a number, any two digits are counts, as in `1. 459 3 1`.
    fn has_counts_after(&self, at: usize) -> bool {
        let rest = vocabulary::whole_verdict(&self.words[at + 1..]);
        self.words[at].has_digit() && rest.len() == "3 1".len() && vocabulary::is_verdict(&rest)
    }

    /// Whether a word is like `123-1S1B`, `123/1/1` or `1231S`. Its verdict may end in the next.
    pub(super) fn runs_into_a_verdict(&self, at: usize) -> bool {
        let word = self.words[at].text.replace(|c: char| !c.is_alphanumeric(), " ");
        let next = self.words.get(at + 1).map_or("", |next| &next.text);
        let cuts = word.match_indices(' ').map(|(at, _)| at).chain([self.rules.length()]);
        let halves = cuts.filter_map(|cut| word.split_at_checked(cut));
        let is_code = |code: &str| words::has_digit(code) || Guess::parse(self.rules, code).is_ok();
        let rests = halves.filter(|(code, rest)| is_code(code) && !rest.is_empty());
        let mut texts = rests.flat_map(|(_, rest)| [rest.to_owned(), format!("{rest} {next}")]);
        texts.any(|text| vocabulary::is_likely_verdict(&text))
    }

    /// Blames the word that is most like a guess, if any is.
    pub(super) fn why_no_guess(&self) -> LineError {
        match self.likeliest_guess().map(|start| self.guess_at(start)) {
            _ if self.guesses().any(|placed| self.is_guess_of_a_clue(placed)) => {
                LineError::NotALabel
            }
            _ if vocabulary::is_verdict(&words::joined(&self.words)) => LineError::NoGuess,
            Some(Err(error)) => error,
            _ => LineError::NotAClue { rules: self.rules },
        }
    }

    /// A word such as `123/1/1` or `123은` is better told what a whole clue looks like.
    fn likeliest_guess(&self) -> Option<usize> {
        let is_prose = |sign: char| sign == '/' || (sign.is_alphabetic() && !sign.is_ascii());
        let labelled = self.starts().filter(|&start| self.is_label(start));
        let plain = labelled.filter(|&start| !self.words[start].text.contains(is_prose));
        let likeliest = plain.min_by_key(|&start| Reverse(self.likeness(start)));
        likeliest.filter(|&start| self.likeness(start) > 0)
    }

    fn is_guess_of_a_clue(&self, placed: PlacedGuess) -> bool {
        placed.end == placed.start + 1 && placed.end < self.words.len()
    }

    /// How many digits the word at `start` has, if it stands where a guess would: before a
    /// verdict, or with only numbering before it. `Game 2` and `2nd game` have nothing like one.
    fn likeness(&self, start: usize) -> usize {
        let (code, end) = self.code_at(start);
        let numerals = numerals(&code);
        let has_verdict =
            vocabulary::is_likely_verdict(&self.verdict_from(end)) && !self.is_in_a_time(start);
        let is_led_in = self.label_before(start).is_empty() || numerals == self.rules.length();
        let is_placed = has_verdict || (numerals > 1 && is_led_in && !self.is_dated());
        if is_placed { self.digits_in(&code) } else { 0 }
    }

    /// Whether the text has two digits or more. Where a code has only one, that is enough.
    pub(super) fn is_like_a_guess(&self, text: &str) -> bool {
        self.digits_in(text) >= self.rules.length().min(2)
    }

    /// Counts the digits of the rules, which may be letters, and any other numerals.
    pub(super) fn digits_in(&self, text: &str) -> usize {
        text.matches(|sign| words::is_like_a_digit(self.rules, sign)).count()
    }

    fn is_dated(&self) -> bool {
        self.has_a_time() || self.without_date().is_some()
    }
}

fn numerals(text: &str) -> usize {
    text.matches(char::is_numeric).count()
}
