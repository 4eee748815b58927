//! Dates and times, whose numbers are neither guesses nor counts.

use baseball_core::{Guess, Verdict};

use super::Line;
use crate::vocabulary;
use crate::words::{self, Word};

const DATE_SIGNS: [char; 3] = ['-', '/', '.'];

impl Line {
    /// The line without a date of three numbers, such as `2026-12-25`, `1/2/26` or `2026. 1. 2.`,
    /// if it has one.
    pub(super) fn without_date(&self) -> Option<Self> {
        let undated =
            self.cut_date(&self.text).or_else(|| self.cut_date(&self.text.replace(". ", ".")))?;
        Some(Self::new(self.rules, self.number, &undated))
    }

    fn cut_date(&self, text: &str) -> Option<String> {
        let mut runs = text.split(|c: char| !c.is_ascii_digit() && !DATE_SIGNS.contains(&c));
        runs.find(|run| self.is_date(run)).map(|date| text.replace(date, " "))
    }

    /// `2019-1-2` is none where 2019 is a legal guess.
    fn is_date(&self, run: &str) -> bool {
        let numbers = Vec::from_iter(run.split(DATE_SIGNS).filter(|number| !number.is_empty()));
        let [first, second, third] = numbers[..] else { return false };
        let may_be_a_clue = Guess::parse(self.rules, first).is_ok()
            && Verdict::parse(self.rules, &format!("{second} {third}")).is_ok();
        let is_in_order =
            |year: &str, other| (words::is_year(year) || year.len() == 2) && is_day(other);
        !may_be_a_clue && is_day(second) && (is_in_order(first, third) || is_in_order(third, first))
    }

    /// Whether the word is like `12/25`, `12월`, `20261225`, or the number in `25 Dec`. A number
    /// that is followed by something like a count is more likely a mistyped guess.
    pub(super) fn may_be_in_a_date(&self, at: usize) -> bool {
        let text = &self.words[at].text;
        let has_verdict = self.words.get(at + 1).is_some_and(vocabulary::may_start_a_verdict);
        let is_guess = words::is_number(text) && has_verdict && !self.is_in_a_time(at + 1);
        words::numbers(text).all(is_part) && !is_guess
    }

    /// Whether the line has a time of day, as the export of a chat has.
    pub fn has_a_time(&self) -> bool {
        self.words.windows(2).any(is_time)
    }

    pub(super) fn is_in_a_time(&self, at: usize) -> bool {
        words::pairs_with(&self.words, at).any(is_time)
    }
}

fn is_part(number: &str) -> bool {
    is_day(number) || words::is_year(number) || is_whole_date(number)
}

/// As in `261225` and `20261225`.
fn is_whole_date(number: &str) -> bool {
    matches!(number.len(), 6 | 8) && is_day(&number[number.len() - 2..])
}

/// The number of a month passes too.
fn is_day(number: &str) -> bool {
    number.len() <= 2 && matches!(number.parse(), Ok(1..=31))
}

/// `9:12`, but not `Try 9: 12`, which has a space.
fn is_time(pair: &[Word]) -> bool {
    let [hour, minute] = pair else { return false };
    let is_short = |word: &Word| words::is_number(&word.text) && word.text.len() <= 2;
    hour.joint == Some(':') && is_short(hour) && is_short(minute) && !minute.is_single()
}
