//! Whether a refused or skipped line was meant as a guess, so that the next verdict would be for it.

use baseball_core::Guess;

use super::Line;
use crate::{vocabulary, words};

impl Line {
    /// Whether a verdict that follows this refused line is still surely for `guess`.
    pub fn leaves_standing(&self, guess: Guess) -> bool {
        let mut legal = self.guesses().map(|placed| placed.guess).peekable();
        let holds_only_it = legal.peek().is_some() && legal.all(|other| other == guess);
        holds_only_it || !self.may_be_a_mistyped_guess()
    }

    /// Whether a line that only numbers a turn may as well be a mistyped guess, as `try 45` may.
    /// `Turn 12:`, `12회` and `Turn 1/9` may not.
    pub fn may_end_in_a_slip(&self) -> bool {
        let Some(last) = self.words.last() else { return false };
        let number = last.text.rsplit('/').next().unwrap_or_default();
        let is_closed = last.mark.contains(':') || number.ends_with(char::is_alphabetic);
        !is_closed && words::has_digit(number) && self.is_like_a_guess(number)
    }

    /// Whether a word is at most one slip away from a code of letters, as `GYP` is from `BGYP`. A
    /// word that is written as names are, such as `Bob`, is not.
    pub(super) fn is_nearly_a_code(&self, word: &str) -> bool {
        let is_a_name =
            word.starts_with(char::is_uppercase) && word.chars().skip(1).all(char::is_lowercase);
        let length = word.chars().count().max(self.rules.length());
        self.is_like_a_guess(word) && self.digits_in(word) + 1 >= length && !is_a_name
    }

    /// `45`, `4e8` and `4 5` may be, and `1S 1B 3O`, `2 1` and `hnit` are not.
    fn may_be_a_mistyped_guess(&self) -> bool {
        let has_a_number = self.words.iter().any(|word| has_two_numerals_in_a_row(&word.text));
        has_a_number || (self.is_like_a_guess(&words::joined(&self.words)) && !self.is_counts())
    }

    /// Bare numbers that are too large to be counts, as in `4 5`, are rather a part of a guess.
    fn is_counts(&self) -> bool {
        let text = self.without_verdict_name();
        let is_small = |count: &str| count.parse().is_ok_and(|n: usize| n <= self.rules.length());
        let is_spread_guess = vocabulary::is_bare(&text) && !words::numbers(&text).all(is_small);
        vocabulary::is_verdict(&text) && !is_spread_guess
    }
}

fn has_two_numerals_in_a_row(text: &str) -> bool {
    text.split(|sign: char| !sign.is_numeric()).any(|run| run.chars().count() > 1)
}
