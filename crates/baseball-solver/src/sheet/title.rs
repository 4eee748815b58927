//! What may stand above the clues.

use std::collections::HashMap;

use super::error::{LineError, SheetError};
use super::header::Heading;
use super::line::Line;
use super::row::Row;
use super::{vocabulary, words};

/// A guess and two counts.
const PLAIN_CELLS: usize = 3;

/// A title cannot be a mistyped clue: it does not start like a guess, go on after a guess, hold
/// counts, or end in a verdict.
pub fn is_title(line: &Line) -> bool {
    let Some(first) = line.words.first() else { return false };
    let starts_like_a_guess = first.text.starts_with(char::is_numeric)
        || first.text.matches(char::is_numeric).count() > 1
        || line.guess_at(0).is_ok();
    let goes_on = line.guesses().any(|placed| placed.end < line.words.len());
    !starts_like_a_guess && !goes_on && !holds_verdict(line)
}

fn holds_verdict(line: &Line) -> bool {
    let mut tails = (0..line.words.len()).rev().take(2).map(|start| &line.words[start..]);
    let is_word = |tail: String| !words::has_digit(&tail) && vocabulary::is_verdict(&tail);
    vocabulary::holds_counts(&line.words) || tails.any(|tail| is_word(words::joined(tail)))
}

/// A number on a line of its own. It is only known to be a count once the clues have been read.
#[derive(Clone, Copy, Debug)]
pub struct RowCount {
    line: u64,
    stated: u64,
}

impl RowCount {
    pub fn read(number: u64, line: &Line) -> Option<Self> {
        let text = words::joined(&line.words);
        let stated: u64 = text.parse().ok()?;
        (stated.to_string() == text).then_some(Self { line: number, stated })
    }

    pub fn mismatch(self, found: u64) -> Option<SheetError> {
        let cause = LineError::RowCount { stated: self.stated, found };
        (self.stated != found).then(|| SheetError::at(self.line, cause))
    }
}

/// The titles and comments that turn out to be headers if bare counts follow them.
#[derive(Debug, Default)]
pub struct DoubtfulLines {
    /// The number of the last such line of each shape. `None` stands for every shape.
    by_shape: HashMap<Option<(char, usize)>, u64>,
}

impl DoubtfulLines {
    pub fn note(&mut self, number: u64, heading: &Heading) {
        if heading.may_reorder_counts() {
            let shape = (!heading.names_guess_and_count()).then(|| heading.row.shape());
            self.by_shape.insert(shape, number);
        }
    }

    /// The line that heads this row of bare counts, if one does. It is blamed only once.
    pub fn take_header_of(&mut self, text: &str) -> Option<u64> {
        if self.by_shape.is_empty() {
            return None;
        }
        let (delimiter, cells) = Row::new(words::uncommented(text)).shape();
        let shapes = [Some((delimiter, cells)), Some((delimiter, PLAIN_CELLS)), None];
        shapes.iter().find_map(|shape| self.by_shape.remove(shape))
    }
}
