//! What may stand above the clues.

use baseball_core::{Guess, Rules, Verdict};

use super::{LineError, SheetError, fields};

/// A number on a line of its own. It is only known to be a count once the clues have been read.
#[derive(Clone, Copy)]
pub struct RowCount {
    line: u64,
    stated: u64,
}

impl RowCount {
    pub fn read(line: u64, text: &str) -> Option<Self> {
        let text = fields::plain(text);
        let number = text.trim_matches(fields::is_separator);
        let stated: u64 = number.parse().ok()?;
        (stated.to_string() == number).then_some(Self { line, stated })
    }

    pub fn mismatch(self, found: u64) -> Option<SheetError> {
        let cause = LineError::RowCount { stated: self.stated, found };
        (self.stated != found).then_some(SheetError { line: self.line, cause })
    }
}

/// A title cannot be a mistyped clue: it does not start like a guess, hold a guess with digits
/// after it, or end in a verdict.
pub fn is_title(rules: Rules, line: &str) -> bool {
    let text = fields::plain(line);
    let words: Vec<_> = fields::words(&text).collect();
    let tails = || (0..words.len()).map(|start| &words[start..]);
    let ends_in_verdict = |tail: &[&str]| Verdict::parse(rules, &tail.join(" ")).is_ok();
    let may_be_clue = words.first().is_some_and(|first| starts_like_a_guess(first))
        || tails().any(|tail| is_guess_and_more(rules, tail))
        || tails().rev().take(8).any(ends_in_verdict);
    !may_be_clue
}

fn starts_like_a_guess(word: &str) -> bool {
    word.starts_with(fields::is_digit) || word.matches(fields::is_digit).count() > 1
}

fn is_guess_and_more(rules: Rules, words: &[&str]) -> bool {
    let has_digit = |word: &&str| word.contains(fields::is_digit);
    Guess::parse(rules, words[0]).is_ok() && words[1..].iter().any(has_digit)
}
