//! Reading a row under its header.

use baseball_core::{Guess, Rules, Verdict, VerdictError};

use super::{Column, Header};
use crate::sheet::error::{Fault, LineError};
use crate::sheet::line::{Line, WrittenClue};
use crate::sheet::row::Row;
use crate::sheet::{vocabulary, words};

/// A row, with the header that says what its cells hold.
struct Record<'a> {
    rules: Rules,
    header: &'a Header,
    cells: Vec<String>,
}

impl Header {
    /// A row that is not cut as its header is, such as `356 -> 0 1`, still has its order.
    pub fn read(&self, line: &Line, text: &str) -> Result<WrittenClue, Fault> {
        let record = |cells| Record { rules: line.rules, header: self, cells };
        let row = Row::in_table(self.delimiter, words::uncommented(text));
        match (record(row.cells).clue(), self.loose_cells(line)) {
            (Err(fault), Some(cells)) => record(cells).clue().or(Err(fault)),
            (reading, _) => reading,
        }
    }

    /// Only where no column is ignored: there, a missing cell cannot shift the others unseen.
    fn loose_cells(&self, line: &Line) -> Option<Vec<String>> {
        if self.guess != 0 || self.columns.contains(&Column::Other) {
            return None;
        }
        let placed = line.labelled_guesses().next_back()?;
        let rest = words::split(&line.verdict_from(placed.end)).into_iter().map(|word| word.text);
        Some(std::iter::once(placed.guess.to_string()).chain(rest).collect())
    }
}

impl Record<'_> {
    fn clue(&self) -> Result<WrittenClue, Fault> {
        let guess = self.guess().map_err(|cause| cause.in_column(self.header.guess))?;
        let columns = self.verdict_columns();
        let written = WrittenClue::new(self.rules, guess, self.verdict(&columns)?);
        let written = written.map_err(|cause| cause.in_column(columns[0]))?;
        for index in (0..self.cells.len()).filter(|index| !columns.contains(index)) {
            self.check_ignored(index, &written).map_err(|cause| cause.in_column(index))?;
        }
        Ok(written)
    }

    fn guess(&self) -> Result<Guess, LineError> {
        let cell = Line::new(self.rules, self.cell(self.header.guess));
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
        named.chain(columns.len()..self.cells.len()).collect()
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
        let counts = words::split(self.cell(index));
        let all_there = counts.len() == column.counts().count();
        let all_bare = counts.iter().all(|count| words::is_number(&count.text));
        let named =
            counts.iter().zip(column.counts()).map(|(n, name)| format!("{} {name} ", n.text));
        (all_there && all_bare).then(|| named.collect())
    }

    /// An ignored cell may hold neither another verdict nor, under such a name, another guess.
    fn check_ignored(&self, index: usize, written: &WrittenClue) -> Result<(), LineError> {
        let text = self.plain(index);
        let is_named = words::has_digit(&text) && !vocabulary::is_bare(&text);
        let verdict = Verdict::parse(self.rules, &text).ok().filter(|_| is_named);
        let other_verdict = verdict.is_some_and(|verdict| verdict != written.clue.verdict());
        let may_be_guess =
            self.header.columns[index] == Column::Guess && index != self.header.guess;
        let other_guess = may_be_guess && text.len() >= self.rules.length().max(3);
        if other_verdict || other_guess { Err(LineError::TwoReadings) } else { Ok(()) }
    }

    fn plain(&self, index: usize) -> String {
        words::joined(&words::split(self.cell(index)))
    }

    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }
}
