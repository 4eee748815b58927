//! Whether a line below a home run is a mistyped clue, or only a remark on the game.

use super::Line;
use crate::{vocabulary, words};

impl Line {
    /// Whether a word like a guess has a verdict after it, as in `2. 45 1S1B`, `4x6 out` and
    /// `4561S`. `Home run!`, `took 45s` and `Answer: 7356 (4 tries)` have none.
    pub fn has_a_guess_and_verdict(&self) -> bool {
        let undated = self.without_date();
        let line = undated.as_ref().unwrap_or(self);
        (0..line.words.len()).any(|at| line.has_a_verdict_after(at) || line.is_a_joined_clue(at))
    }

    /// A remark may follow the verdict, so its first two words are enough.
    fn has_a_verdict_after(&self, start: usize) -> bool {
        let (code, end) = self.code_at(start);
        let rest = &self.words[end..];
        let first_words = (1..=rest.len().min(2)).map(|n| vocabulary::whole_verdict(&rest[..n]));
        let mut texts = first_words.chain([self.verdict_from(end)]);
        self.is_like_a_guess(&code) && texts.any(|text| may_be_a_verdict(&text))
    }

    fn is_a_joined_clue(&self, at: usize) -> bool {
        let start = self.words[at].text.get(..self.rules.length()).unwrap_or_default();
        let is_joined =
            self.digits_in(start) == self.rules.length() && self.runs_into_a_verdict(at);
        is_joined && !self.is_a_fraction_of_seconds(at)
    }

    /// As in `Time: 3.141592s`. With only numbering before it, as in `Try 3.4561s`, it is a clue.
    fn is_a_fraction_of_seconds(&self, at: usize) -> bool {
        let Some(whole) = at.checked_sub(1) else { return false };
        let is_seconds = self.words[at].text.strip_suffix('s').is_some_and(words::is_number);
        let number = &self.words[whole];
        let is_a_decimal = number.mark == "." && words::are_one_number(number, &self.words[at]);
        is_seconds && is_a_decimal && !self.label_before(whole).is_empty()
    }
}

/// `45s` is a time, since a count has one digit. `1S1X` starts as a verdict does, and `1st` does
/// not.
fn may_be_a_verdict(text: &str) -> bool {
    let has_a_second_count = text.as_bytes().get(2).is_some_and(u8::is_ascii_digit);
    let starts_like_one = has_a_second_count && text.get(..2).is_some_and(vocabulary::is_verdict);
    let has_only_counts = words::numbers(text).all(|number| number.len() == 1);
    has_only_counts && (starts_like_one || vocabulary::is_likely_verdict(text))
}
