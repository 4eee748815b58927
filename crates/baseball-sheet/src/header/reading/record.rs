//! The cells of one row, each read as its column's name says.

use baseball_core::{Guess, Rules, Verdict, VerdictError};

use super::Header;
use crate::error::{Fault, LineError};
use crate::header::{Column, Extra};
use crate::label::{Cell, Label};
use crate::line::{Line, WrittenClue};
use crate::row::Row;
use crate::{vocabulary, words};

/// A row, with the header that says what its cells hold.
pub struct Record<'a> {
    pub rules: Rules,
    pub header: &'a Header,
    pub row: Row,
}

impl Record<'_> {
    pub fn clue(&self, guess_column: usize) -> Result<WrittenClue, Fault> {
        let guess = self.guess(guess_column).map_err(|cause| cause.in_column(guess_column))?;
        let columns = self.verdict_columns();
        let written = WrittenClue::new(self.rules, guess, self.verdict(&columns)?);
        let written = written.map_err(|cause| self.fault_of_verdict(cause, &columns))?;
        for index in
            (0..self.row.cells.len()).filter(|i| *i != guess_column && !columns.contains(i))
        {
            self.check_ignored(index, &written).map_err(|cause| cause.in_column(index))?;
        }
        Ok(written)
    }

    /// Under `result` and `answer`, each cell may be good by itself.
    fn fault_of_verdict(&self, cause: LineError, columns: &[usize]) -> Fault {
        let is_named = |index| self.header.columns.get(index) == Some(&Column::Verdict);
        let filled = columns.iter().filter(|&&it| is_named(it) && !self.cell(it).is_empty());
        match Vec::from_iter(filled)[..] {
            [&first, &second, ..] => LineError::of_twins(first, second).into(),
            _ => cause.in_column(columns[0]),
        }
    }

    pub fn labelled(&self, written: WrittenClue, guess_column: usize) -> WrittenClue {
        let mut columns = self.header.columns_for(Extra::Secret).filter(|&it| it != guess_column);
        let secret = columns.find_map(|column| Some((self.guess(column).ok()?, column)));
        WrittenClue { label: self.label(guess_column), secret, ..written }
    }

    fn label(&self, guess_column: usize) -> Label {
        let verdict = self.verdict_columns();
        let others = (0..self.header.extras.len()).filter(|index| !verdict.contains(index));
        let telling = others.filter(|&index| self.is_in_the_label(index, guess_column));
        Label(telling.map(|index| self.told_by(index, guess_column)).collect())
    }

    /// A row that is not cut as its header is may have anything in the place of a note.
    fn is_in_the_label(&self, column: usize, guess_column: usize) -> bool {
        let is_cut_alike = self.row.delimiter == self.header.delimiter;
        match self.header.extras[column] {
            Extra::Label | Extra::Turn => column != guess_column,
            Extra::Note | Extra::Time | Extra::Secret if is_cut_alike => false,
            _ => column < guess_column,
        }
    }

    fn told_by(&self, column: usize, guess_column: usize) -> Cell {
        let words = words::split(self.cell(column));
        let cell = Cell::in_column(column, &words);
        match self.header.extras[column] {
            Extra::Label => Cell::of_a_side(column, &words),
            Extra::Turn if column > guess_column => Cell { says: None, ..cell },
            Extra::Turn => cell,
            Extra::Nothing => Cell { has_an_unknown_name: true, ..cell },
            _ => Cell { counters: Vec::new(), ..cell },
        }
    }

    /// If no column holds a guess, the longest cell is the one to blame.
    pub fn guess_column(&self) -> Result<usize, Fault> {
        let named = self.header.guess_columns();
        let holding = Vec::from_iter(named.iter().filter(|&&index| self.guess(index).is_ok()));
        match (self.header.guess, &holding[..]) {
            (Some(index), _) | (None, &[&index]) => Ok(index),
            (None, [_, second, ..]) => Err(LineError::TwoReadings.in_column(**second)),
            (None, []) => Ok(named.into_iter().max_by_key(|&i| self.cell(i).len()).unwrap_or(0)),
        }
    }

    pub fn guess(&self, index: usize) -> Result<Guess, LineError> {
        let cell = Line::new(self.rules, 0, self.cell(index));
        let placed = cell.guess_at(0)?;
        if placed.end < cell.words.len() {
            Guess::parse(self.rules, &words::joined(&cell.words))?;
        }
        Ok(placed.guess)
    }

    /// The counts if there are any, and else the verdict. Cells past the header go with them.
    fn verdict_columns(&self) -> Vec<usize> {
        let columns = &self.header.columns;
        let has_counts = columns.iter().any(Column::is_count);
        let is_used = |c: &Column| if has_counts { c.is_count() } else { *c == Column::Verdict };
        let named = (0..columns.len()).filter(|&index| is_used(&columns[index]));
        named.chain(columns.len()..self.row.cells.len()).collect()
    }

    /// Once one count is bare, all must be, and each gets the name of its column.
    fn verdict(&self, columns: &[usize]) -> Result<String, Fault> {
        let is_count = |index| self.header.columns.get(index).is_some_and(Column::is_count);
        let is_bare = columns.iter().any(|&i| is_count(i) && vocabulary::is_bare(self.cell(i)));
        let mut texts = Vec::new();
        for &index in columns {
            let text = if is_bare { self.with_names(index) } else { Some(self.plain(index)) };
            texts.push(text.ok_or(LineError::from(VerdictError::Unrecognized).in_column(index))?);
        }
        Ok(texts.join(" "))
    }

    /// An empty cell past the header is harmless, unless a shift could hide in an ignored column.
    fn with_names(&self, index: usize) -> Option<String> {
        let Some(column) = self.header.columns.get(index) else {
            let may_hide_shift = self.header.columns.last() == Some(&Column::Other);
            return (self.cell(index).is_empty() && !may_hide_shift).then(String::new);
        };
        named(&self.plain(index), &Vec::from_iter(column.counts()))
    }

    /// An ignored cell may hold neither another verdict nor, under such a name, another guess. A
    /// code of one or two digits there is more likely the number of the attempt.
    fn check_ignored(&self, index: usize, written: &WrittenClue) -> Result<(), LineError> {
        let text = self.plain(index);
        let is_a_time = self.header.holds_seconds(&self.row, index);
        let is_named = words::has_digit(&text) && !vocabulary::is_bare(&text) && !is_a_time;
        let verdict = Verdict::parse(self.rules, &text).ok().filter(|_| is_named);
        let other_verdict = verdict.is_some_and(|verdict| verdict != written.clue.verdict());
        let may_be_guess = self.header.columns[index] == Column::Guess && self.rules.length() > 2;
        let other_guess = may_be_guess && self.guess(index).is_ok();
        if other_verdict || other_guess { Err(LineError::TwoReadings) } else { Ok(()) }
    }

    fn plain(&self, index: usize) -> String {
        vocabulary::verdict_after_guess(&words::split(self.cell(index)))
    }

    fn cell(&self, index: usize) -> &str {
        self.row.cells.get(index).map_or("", String::as_str)
    }
}

/// `0 1` as `0 balls 1 strikes`, if the text is a bare count for each name.
pub fn named(text: &str, names: &[&str]) -> Option<String> {
    let counts = words::split(text);
    let all_bare = counts.iter().all(|count| words::is_number(&count.text));
    let pairs = counts.iter().zip(names).map(|(count, name)| format!("{} {name} ", count.text));
    (all_bare && counts.len() == names.len()).then(|| pairs.collect())
}
