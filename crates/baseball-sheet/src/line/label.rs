//! The labels of a line: the words before its guess or its verdict that can be dropped.

use baseball_core::Guess;

use super::{Line, PlacedGuess, WrittenClue};
use crate::label::{self, Cell, Label};
use crate::vocabulary;
use crate::words::{self, Word};

/// These start a comment in other programs. Here they are a label, which other clues then lack.
const OTHER_COMMENT_SIGNS: [&str; 2] = ["--", ";"];

impl Line {
    /// If the delimiter of a table follows the guess, the label is the cells before it.
    pub fn labelled(&self, written: WrittenClue, placed: PlacedGuess) -> WrittenClue {
        let delimiter =
            self.words[placed.end - 1].mark.chars().find(|sign| "\t,;|".contains(*sign));
        let cells = match delimiter.filter(|_| self.other_comment_sign().is_none()) {
            Some(delimiter) => self.cells_before(placed.start, delimiter),
            None => vec![self.as_one_cell(placed.start)],
        };
        WrittenClue { label: Label(cells), ..written }
    }

    /// `45 seconds:` says nothing, while `May 1:` may be a player's first turn.
    fn as_one_cell(&self, start: usize) -> Cell {
        let words = &self.words[..start];
        let opens_with_a_number = self.words[0].has_digit() && self.words[0].mark.is_empty();
        let is_a_time = opens_with_a_number && label::is_a_moment(words);
        let says = if is_a_time { String::new() } else { self.label_before(start) };
        let mut counters = label::counters(words);
        counters.extend(self.circled_number(start));
        Cell { says: Some(says), counters, ..Cell::default() }
    }

    fn cells_before(&self, start: usize, delimiter: char) -> Vec<Cell> {
        let mut cells = vec![&self.words[..0]; self.leading_empty_cells(delimiter)];
        for cell in self.words[..start].split_inclusive(|word| word.mark.contains(delimiter)) {
            let empty_ones = cell[cell.len() - 1].mark.matches(delimiter).skip(1);
            cells.push(cell);
            cells.extend(empty_ones.map(|_| &cell[..0]));
        }
        cells.into_iter().enumerate().map(|(column, cell)| Cell::in_column(column, cell)).collect()
    }

    /// A bar at the very start only opens the row.
    fn leading_empty_cells(&self, delimiter: char) -> usize {
        let text = self.text.trim_start_matches(' ');
        let row = text.strip_prefix('|').unwrap_or(text);
        row.chars().take_while(|sign| !sign.is_alphanumeric()).filter(|&it| it == delimiter).count()
    }

    /// What the words before `start` say beside numbering the line.
    pub fn label_before(&self, start: usize) -> String {
        let sign = self.other_comment_sign().unwrap_or_default();
        sign.to_owned() + &label::said_by(&self.words[..start])
    }

    /// The number of the turn, from what stands before the guess or on a line that has none. `3.`
    /// and `Try 3:` give one. `Lives 9:` says more, and a time of day has two numbers.
    pub fn turn(&self, guess: Option<Guess>) -> Option<u64> {
        let placed = self.guesses().find(|placed| Some(placed.guess) == guess);
        let start = placed.map_or(self.words.len(), |placed| placed.start);
        let [number] = self.numbers_before(start)[..] else { return None };
        let says_no_more = self.label_before(start).is_empty() || self.is_row_number(0);
        says_no_more.then_some(number)
    }

    /// The first number before the guess, unless it is the only one and counts what is left.
    pub fn first_number(&self, guess: Guess) -> Option<u64> {
        let placed = self.guesses().find(|placed| placed.guess == guess)?;
        let numbers = self.numbers_before(placed.start);
        let label = words::joined(&self.words[..placed.start]);
        let counts_what_is_left = numbers.len() == 1 && vocabulary::says_what_is_left(&label);
        numbers.first().copied().filter(|_| !counts_what_is_left)
    }

    fn numbers_before(&self, start: usize) -> Vec<u64> {
        let numbers =
            self.words[..start].iter().filter_map(|word| vocabulary::number_in(&word.text));
        numbers.chain(self.circled_number(start)).collect()
    }

    /// A number that is joined to the word at `start`, as in `②123`.
    fn circled_number(&self, start: usize) -> Option<u64> {
        vocabulary::number_in(self.words.get(start)?.text.trim_end_matches(|c: char| c.is_ascii()))
    }

    /// A semicolon that comes again is the delimiter of a table.
    pub fn other_comment_sign(&self) -> Option<&'static str> {
        let text = words::uncommented(&self.text).trim_start();
        let sign = OTHER_COMMENT_SIGNS.into_iter().find(|&sign| text.starts_with(sign))?;
        (!text.trim_start_matches(sign).contains(sign)).then_some(sign)
    }

    /// Whether the words before `start` can be dropped: they hold no guess and nothing of a
    /// verdict, and punctuation follows their last number.
    pub(super) fn is_label(&self, start: usize) -> bool {
        let label = &self.words[..start];
        let holds_guess = self.guesses_in(label).any(|at| !self.is_row_number(at));
        let holds_verdict = holds_counts(label) || label.iter().any(vocabulary::is_telling);
        !holds_guess && !holds_verdict && is_punctuated(label) && !self.lengthens_code(start)
    }

    fn guesses_in(&self, label: &[Word]) -> impl Iterator<Item = usize> {
        (0..label.len()).filter(move |&at| self.guess_at(at).is_ok_and(|p| p.end <= label.len()))
    }

    /// `123.`, `123)` and `Try 123:` number a row, even where 123 is a legal guess.
    fn is_row_number(&self, at: usize) -> bool {
        let Word { text, mark, .. } = &self.words[at];
        words::is_number(text) && (mark.starts_with(['.', ')']) || (at > 0 && mark.contains(':')))
    }

    /// In `1,2,3,4`, the 1 may as well be a digit of a longer code.
    fn lengthens_code(&self, start: usize) -> bool {
        let is_spread_out = self.code_at(start).1 > start + 1;
        let Some(before) = self.words[..start].last() else { return false };
        is_spread_out && before.is_single() && before.mark == self.words[start].mark
    }

    /// An unknown word may be part of the verdict, unless a colon makes it the name of a speaker.
    pub(super) fn is_verdict_label(&self, label: &[Word], next: &Word) -> bool {
        let is_known = |word: &Word| vocabulary::names_the_verdict(&word.text);
        match label {
            [speaker] if speaker.mark.contains(':') => self.is_speaker(speaker, next),
            [speaker, rest @ ..] if speaker.mark.contains(':') && !is_known(speaker) => {
                self.is_speaker(speaker, &rest[0]) && rest.iter().all(is_known)
            }
            _ => label.iter().all(is_known),
        }
    }

    fn is_speaker(&self, word: &Word, next: &Word) -> bool {
        let is_guess =
            Guess::parse(self.rules, &word.text).is_ok() || self.is_nearly_a_code(&word.text);
        let names_a_count = vocabulary::is_verdict(&format!("{} {}", word.text, next.text));
        !word.has_digit() && !is_guess && !names_a_count && !vocabulary::is_telling(word)
    }
}

/// The 1 in `2, 1 minute` is no count. That in `1 s` may be one.
fn holds_counts(label: &[Word]) -> bool {
    let is_a_unit = |word: &Word| !word.is_single() && vocabulary::speaks_of_time(&word.text);
    let is_timed =
        |at: usize| label[at].mark.is_empty() && label.get(at + 1).is_some_and(is_a_unit);
    let untimed =
        (0..label.len()).filter(|&at| !(words::is_number(&label[at].text) && is_timed(at)));
    vocabulary::holds_counts(&Vec::from_iter(untimed.map(|at| label[at].clone())))
}

/// A sign or a counter may stand in for the punctuation, as in `#1` and `1회`.
fn is_punctuated(label: &[Word]) -> bool {
    let Some(last_number) = label.iter().rposition(Word::has_digit) else { return true };
    let rest = &label[last_number..];
    let number = &rest[0].text;
    let has_counter =
        number.ends_with(char::is_alphabetic) && vocabulary::without_numbering(number).is_empty();
    number.starts_with('#') || has_counter || rest.iter().any(|word| !word.mark.is_empty())
}
