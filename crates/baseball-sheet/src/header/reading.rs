//! Reading a row under its header.

mod record;

use baseball_core::{Guess, Rules, VerdictWord};

use super::{Column, Extra};
use crate::error::{Fault, LineError};
use crate::line::{Line, WrittenClue};
use crate::row::Row;
use crate::{vocabulary, words};
use record::{Record, named};

/// Columns that name a guess, and a verdict or both of its counts.
#[derive(Clone, Debug)]
pub struct Header {
    pub delimiter: char,
    columns: Vec<Column>,
    /// One for each column.
    extras: Vec<Extra>,
    /// Several columns may be named like a guess, as `guesses left` is. This is the one that held
    /// the guess of the first good row.
    guess: Option<usize>,
}

impl Header {
    /// `secret code` is named like a guess, but only holds the guesses if no other column can.
    pub fn new(delimiter: char, columns: Vec<Column>, extras: Vec<Extra>) -> Self {
        let mut header = Self { delimiter, columns, extras, guess: None };
        for index in header.guess_columns() {
            if header.extras[index] == Extra::Secret && header.guess_columns().len() > 1 {
                header.columns[index] = Column::Other;
            }
        }
        header
    }

    /// The number of a row's turn: from its column, or else from a label before the first column.
    pub fn turn(&self, line: &Line, guess: Guess) -> Option<u64> {
        let row = Row::in_table(self.delimiter, words::uncommented(&line.text));
        let is_row = row.delimiter == self.delimiter;
        let in_a_column = self.turn_among(&row.cells, line.rules, guess).filter(|_| is_row);
        let may_have_label = !is_row || self.guess_columns() == [0];
        in_a_column.or(line.turn(Some(guess)).filter(|_| may_have_label))
    }

    /// The first number of a row that may count its turn: before the guess, or else in a column
    /// that is not read.
    pub fn first_number(&self, line: &Line, guess: Guess) -> Option<u64> {
        let row = Row::in_table(self.delimiter, words::uncommented(&line.text));
        let cells = row.cells.iter().enumerate().filter(|_| row.delimiter == self.delimiter);
        let mut others = cells.filter(|&(index, cell)| self.may_count_turns(index, cell));
        let before_the_guess =
            line.first_number(guess).filter(|_| !self.opens_with_other_numbers());
        before_the_guess.or_else(|| others.find_map(|(_, cell)| vocabulary::number_in(cell)))
    }

    fn may_count_turns(&self, index: usize, cell: &str) -> bool {
        let is_other = self.columns.get(index) == Some(&Column::Other);
        is_other && !self.extras[index].may_fall() && !vocabulary::says_what_is_left(cell)
    }

    /// Whether the counts of the verdict, a time or the attempts left stand before the guess.
    fn opens_with_other_numbers(&self) -> bool {
        let precedes_the_guess = |index: usize| self.columns[index + 1..].contains(&Column::Guess);
        let mut falling = (0..self.extras.len()).filter(|&index| self.extras[index].may_fall());
        self.columns[0].holds_a_verdict() || falling.any(precedes_the_guess)
    }

    /// `guess` names a turn too, but not if no other column is left for the guess itself.
    fn turn_among(&self, cells: &[String], rules: Rules, guess: Guess) -> Option<u64> {
        let turns = self.columns_for(Extra::Turn).filter(|&index| self.guess_columns() != [index]);
        let mut cells = turns.filter_map(|index| cells.get(index));
        cells.find_map(|cell| Line::new(rules, 0, cell).turn(Some(guess)))
    }

    /// `alone` is how the line reads with no header. `1S 2B` means the same under any header, so
    /// the header is only used for bare counts, beside seconds, and for lines that do not read alone.
    pub fn read(
        &mut self,
        line: &Line,
        alone: Result<WrittenClue, LineError>,
    ) -> Result<WrittenClue, Fault> {
        let row = Row::in_table(self.delimiter, words::uncommented(&line.text));
        let is_no_row = row.may_be_prose() || row.width() < 2;
        let has_seconds = (0..self.extras.len()).any(|index| self.holds_seconds(&row, index));
        let not_a_clue = match alone {
            Ok(it) if !it.is_bare() && !has_seconds => return Ok(self.labelled(line, row, it)),
            Err(cause @ LineError::NotAClue { .. }) if is_no_row => Some(cause.into()),
            _ => None,
        };
        let by_cells = self.by_cells(line.rules, row);
        by_cells.or_else(|fault| self.loosely(line).ok_or(not_a_clue.unwrap_or(fault)))
    }

    /// Gives a lone `2 0` the names of the columns. Any other verdict stays as it is.
    pub fn with_names(&self, verdict: String) -> String {
        let is_out = |name: &&str| vocabulary::count_named(name) == Some(VerdictWord::Out);
        let mut names = Vec::from_iter(self.columns.iter().flat_map(Column::counts));
        if words::split(&verdict).len() < names.len() {
            names.retain(|name| !is_out(name));
        }
        named(&verdict, &names).unwrap_or(verdict)
    }

    /// Labels a row that reads alone by its columns, if its guess stands where the header has it.
    fn labelled(&self, line: &Line, row: Row, written: WrittenClue) -> WrittenClue {
        let record = Record { rules: line.rules, header: self, row };
        let holds_it = |&column: &usize| record.guess(column) == Ok(written.clue.guess());
        let column = self.guess_columns().into_iter().find(holds_it);
        match column.filter(|_| line.other_comment_sign().is_none()) {
            Some(column) => record.labelled(written, column),
            None => written,
        }
    }

    fn by_cells(&mut self, rules: Rules, row: Row) -> Result<WrittenClue, Fault> {
        let record = Record { rules, header: self, row };
        let guess_column = record.guess_column()?;
        let written = record.labelled(record.clue(guess_column)?, guess_column);
        self.guess = Some(guess_column);
        Ok(written)
    }

    /// A row that is not cut as its header is, such as `356 -> 0 1`, still has its order. That is
    /// only safe where no column is ignored, since a missing cell would shift the others unseen.
    fn loosely(&self, line: &Line) -> Option<WrittenClue> {
        if self.guess_columns() != [0] || self.columns.contains(&Column::Other) {
            return None;
        }
        let placed = line.labelled_guesses().next_back()?;
        let counts = Some(line.verdict_from(placed.end)).filter(|it| vocabulary::is_bare(it))?;
        let rest = words::split(&counts).into_iter().map(|word| word.text);
        let cells = std::iter::once(placed.guess.to_string()).chain(rest).collect();
        let row = Row { delimiter: self.delimiter, cells };
        let written = Record { rules: line.rules, header: self, row }.clue(0).ok()?;
        Some(line.labelled(written, placed))
    }

    /// Whether a cell is like `2s` under a name for a time, where it would pass for two strikes.
    fn holds_seconds(&self, row: &Row, index: usize) -> bool {
        let is_a_time = matches!(self.extras[index], Extra::Time | Extra::Duration);
        let cell = row.cells.get(index).filter(|_| is_a_time && row.delimiter == self.delimiter);
        let number = cell.and_then(|cell| cell.strip_suffix('s'));
        number.is_some_and(|number| words::is_number(number.trim_end()))
    }

    fn columns_for(&self, extra: Extra) -> impl Iterator<Item = usize> {
        (0..self.extras.len()).filter(move |&index| self.extras[index] == extra)
    }

    fn guess_columns(&self) -> Vec<usize> {
        (0..self.columns.len()).filter(|&index| self.columns[index] == Column::Guess).collect()
    }
}
