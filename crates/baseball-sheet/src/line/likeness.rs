//! How like a clue a line is that does not read as one.

use std::cmp::Reverse;

use baseball_core::{Guess, Rules};

use super::{Line, PlacedGuess};
use crate::error::LineError;
use crate::vocabulary;
use crate::words::{self, Word};

impl Line {
    /// A title does not start like a guess, go on after a guess, or hold a verdict.
    pub fn looks_like_a_clue(&self) -> bool {
        let first = self.words.first().map_or("", |word| &word.text);
        let starts_like_a_guess = first.starts_with(char::is_numeric)
            || first.matches(char::is_numeric).count() > 1
            || self.guess_at(0).is_ok();
        let goes_on = self.guesses().any(|placed| placed.end < self.words.len());
        starts_like_a_guess || goes_on || self.holds_a_verdict()
    }

    /// Whether the line has a verdict anywhere, even one that is mistyped or joined to its guess.
    pub fn holds_a_verdict(&self) -> bool {
        let is_run_together = (0..self.words.len()).any(|at| self.runs_into_a_verdict(at));
        let mut after_guesses = self.guesses().filter_map(|placed| self.words.get(placed.end));
        let is_mistyped = after_guesses.any(vocabulary::may_start_a_verdict);
        is_run_together || is_mistyped || vocabulary::holds_verdict(&self.words)
    }

    /// Whether a word is like `123-1S1B`, `123/1/1` or `1231S`. Its verdict may end in the next.
    fn runs_into_a_verdict(&self, at: usize) -> bool {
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
        let labelled = self.starts().filter(|&start| self.is_label(start));
        let likeliest = labelled.min_by_key(|&start| Reverse(self.likeness(start))).unwrap_or(0);
        match self.guess_at(likeliest) {
            _ if self.guesses().any(|placed| self.is_guess_of_a_clue(placed)) => {
                LineError::NotALabel
            }
            _ if vocabulary::is_verdict(&words::joined(&self.words)) => LineError::NoGuess,
            Err(error) if self.likeness(likeliest) > 0 => error,
            _ => LineError::NotAClue { rules: self.rules },
        }
    }

    fn is_guess_of_a_clue(&self, placed: PlacedGuess) -> bool {
        placed.end == placed.start + 1 && placed.end < self.words.len()
    }

    /// How many digits the word at `start` has, if it stands where a guess would: before a
    /// verdict, or with only numbering before it. `Game 2` and `2nd game` have nothing like one.
    fn likeness(&self, start: usize) -> usize {
        let (code, end) = self.code_at(start);
        let is_digit = |c: char| c.is_numeric() || is_among_digits(self.rules, c);
        let numerals = code.matches(char::is_numeric).count();
        let has_verdict = vocabulary::is_verdict(&self.verdict_from(end));
        let is_led_in = self.label_before(start).is_empty() || numerals == self.rules.length();
        let is_placed = has_verdict || (numerals > 1 && is_led_in && !self.has_a_time());
        if is_placed && !self.is_date_or_time(start) { code.matches(is_digit).count() } else { 0 }
    }

    /// Whether the line has a time of day, as the export of a chat has.
    pub fn has_a_time(&self) -> bool {
        self.words.windows(2).any(is_time)
    }

    /// Whether the word is like `12/25`, `2026-12-25` or `25일`, or part of `9:12` or `2026. 12. 25.`.
    fn is_date_or_time(&self, at: usize) -> bool {
        let word = &self.words[at].text;
        let has_dashes = word.matches('-').count() > 1 && !word.contains(char::is_alphabetic);
        let has_sign = word.contains(|c: char| c == '/' || (c.is_alphabetic() && !c.is_ascii()));
        let is_in_a_time =
            self.words.windows(2).take(at + 1).skip(at.saturating_sub(1)).any(is_time);
        let is_dotted = |word: &Word| words::is_number(&word.text) && word.mark.starts_with('.');
        let has_dots = self.words.windows(3).any(|three| three.iter().all(is_dotted));
        has_dashes || has_sign || is_in_a_time || has_dots
    }
}

/// `9:12`, but not `Try 9: 12`, which has a space.
fn is_time(pair: &[Word]) -> bool {
    let is_short = |word: &Word| words::is_number(&word.text) && word.text.len() <= 2;
    matches!(pair, [hour, minute] if is_short(hour) && is_short(minute) && !minute.is_single() && hour.is_joined_by_colon)
}

fn is_among_digits(rules: Rules, symbol: char) -> bool {
    symbol.to_digit(36).is_some_and(|digit| rules.digit_set().contains(digit as u8))
}
