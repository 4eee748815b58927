//! The line that names the columns of a table.

mod column;
mod reading;

use baseball_core::Verdict;

use super::row::Row;
use super::{vocabulary, words};
use column::Column;

/// Columns that name one guess, and a verdict or both of its counts.
#[derive(Clone, Debug)]
pub struct Header {
    pub delimiter: char,
    columns: Vec<Column>,
    guess: usize,
}

/// Any line, taken as the names of columns.
pub struct Heading {
    pub row: Row,
    columns: Vec<Column>,
    is_comment: bool,
}

impl Heading {
    /// A header in a comment holds too, as ignoring it would swap strikes and balls.
    pub fn new(text: &str) -> Self {
        let comment = text.trim_start().strip_prefix('#');
        let row = Row::new(comment.unwrap_or(text));
        let columns = row.cells.iter().map(|cell| Column::named(cell)).collect();
        Self { row, columns, is_comment: comment.is_some() }
    }

    pub fn header(&self) -> Option<Header> {
        if self.holds_data() || !(self.names_both_counts() || self.names_guess_and_verdict()) {
            return None;
        }
        let header = match self.columns.iter().rposition(|column| *column == Column::Guess) {
            Some(guess) => self.with_guess_at(guess),
            None => self.with_guess_before_counts()?,
        };
        (!self.row.may_be_prose() || header.is_side_by_side()).then_some(header)
    }

    /// Whether this is a header that was not understood, if rows of its shape follow. One that
    /// has strikes before balls changes nothing, and nor does a comment that is a sentence.
    pub fn may_reorder_counts(&self) -> bool {
        let is_known = |column: &Column| *column != Column::Other;
        match self.columns.first() {
            _ if self.strikes_come_first() == Some(true) => false,
            _ if self.counts().next().is_some() => true,
            Some(first) if self.is_comment => is_known(first) && !self.has(&Column::Verdict),
            _ => !self.row.may_be_prose() || self.columns.iter().any(is_known),
        }
    }

    /// Whether it is surely meant as a header, whatever the shape of the rows.
    pub fn names_guess_and_count(&self) -> bool {
        self.has(&Column::Guess) && self.counts().next().is_some()
    }

    fn with_guess_at(&self, guess: usize) -> Header {
        Header { delimiter: self.row.delimiter, columns: self.columns.clone(), guess }
    }

    /// With no name for the guess, `Two balls, two strikes` is only a title.
    fn with_guess_before_counts(&self) -> Option<Header> {
        let mut named = self.row.cells.iter().zip(&self.columns);
        let is_phrase = named.any(|(cell, column)| column.is_count() && is_phrase(cell));
        if is_phrase || (self.is_comment && self.has(&Column::Other) && self.row.may_be_prose()) {
            return None;
        }
        let counts = self.columns.iter().position(Column::is_count)?;
        Some(self.with_guess_at(counts.saturating_sub(1)).with_unnamed_guess())
    }

    fn holds_data(&self) -> bool {
        self.row.cells.iter().zip(&self.columns).any(|(cell, column)| column.is_data(cell))
    }

    fn names_both_counts(&self) -> bool {
        self.strikes_come_first().is_some()
    }

    fn names_guess_and_verdict(&self) -> bool {
        self.has(&Column::Guess) && self.has(&Column::Verdict) && self.counts().next().is_none()
    }

    fn strikes_come_first(&self) -> Option<bool> {
        let is_out = |name: &&str| vocabulary::count_named(name) == Some(Verdict::Out);
        match Vec::from_iter(self.counts().filter(|name| !is_out(name)))[..] {
            [one, other] => vocabulary::strikes_come_first(one, other),
            _ => None,
        }
    }

    fn counts(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().flat_map(Column::counts)
    }

    fn has(&self, column: &Column) -> bool {
        self.columns.contains(column)
    }
}

impl Header {
    fn with_unnamed_guess(mut self) -> Self {
        if self.columns[self.guess].is_count() {
            self.columns.insert(0, Column::Guess);
        }
        self.columns[self.guess] = Column::Guess;
        self
    }

    /// Tells `Guess Result Note` from `Number Baseball results` and `Bulls and Cows`.
    fn is_side_by_side(&self) -> bool {
        let is_known = |column: &&Column| **column != Column::Other;
        let from_first = self.columns.iter().skip_while(|column| !is_known(column));
        from_first.skip_while(is_known).all(|column| matches!(column, Column::Other))
    }
}

fn is_phrase(cell: &str) -> bool {
    let is_more = |word: &words::Word| !matches!(word.text.to_lowercase().as_str(), "pegs" | "#");
    words::split(cell).iter().filter(|word| is_more(word)).count() > 1
}
