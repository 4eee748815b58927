//! Reading a row by its columns.

mod header;

use baseball_core::{Clue, CodeError, Guess, Rules, Verdict, VerdictError};

use super::{LineError, fields};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Column {
    Guess,
    Strikes,
    Balls,
    Outs,
    Verdict,
    /// Balls, or beside cows the bulls.
    B,
    Cows,
    /// Anything else, such as the number of the attempt or a note.
    Other,
}

/// Empty until a header says otherwise: the guess, then its verdict in any form.
#[derive(Clone, Debug, Default)]
pub struct Columns(Vec<Column>);

impl Columns {
    pub fn read(&self, rules: Rules, line: &str) -> Result<Clue, LineError> {
        let text = fields::plain(line);
        let (guess, cells) = self.cut(&text, rules.length());
        let guess = Guess::parse(rules, &guess).map_err(|error| explain(rules, &guess, error))?;
        let verdict = self.verdict_text(&cells)?;
        Ok(Clue::new(rules, guess, Verdict::parse(rules, &verdict)?)?)
    }

    /// The guess, and the other cells. A guess that comes first may hold separators of its own.
    fn cut<'a>(&self, text: &'a str, length: usize) -> (String, Vec<&'a str>) {
        let place = self.0.iter().position(|&column| column == Column::Guess).unwrap_or(0);
        if place == 0 {
            let (guess, rest) = fields::split_guess(text, length);
            return (guess, if self.0.is_empty() { vec![rest] } else { fields::cells(rest) });
        }
        let mut cells = fields::cells(text);
        (if place < cells.len() { cells.remove(place).into() } else { String::new() }, cells)
    }

    /// Bare counts get the letter of their column; then every count must be there.
    fn verdict_text(&self, cells: &[&str]) -> Result<String, LineError> {
        let columns = self.0.iter().copied().filter(|&column| column != Column::Guess);
        let cell = |index: usize| cells.get(index).copied().unwrap_or_default();
        let mut row: Vec<_> = columns.enumerate().map(|(i, column)| (column, cell(i))).collect();
        row.extend(cells.iter().skip(row.len()).map(|&extra| (Column::Verdict, extra)));
        let bare = row.iter().any(|&(column, cell)| column.is_count() && fields::is_number(cell));
        let texts = row.into_iter().map(|(column, cell)| column.text(cell, bare));
        let text = texts.collect::<Option<Vec<_>>>().ok_or(VerdictError::Unrecognized)?.join(" ");
        if fields::is_blank(&text) { Err(LineError::NoVerdict) } else { Ok(text) }
    }
}

impl Column {
    fn is_count(self) -> bool {
        matches!(self, Self::Strikes | Self::Balls | Self::Outs)
    }

    fn text(self, cell: &str, bare: bool) -> Option<String> {
        match self {
            Self::Other => Some(String::new()),
            Self::Strikes if bare => fields::is_number(cell).then(|| format!("{cell}S")),
            Self::Balls if bare => fields::is_number(cell).then(|| format!("{cell}B")),
            Self::Outs if bare => fields::is_number(cell).then(|| format!("{cell}O")),
            _ => Some(cell.into()),
        }
    }
}

fn explain(rules: Rules, guess: &str, error: CodeError) -> LineError {
    let padded = || Guess::parse(rules, &format!("{guess:0>0$}", rules.length()));
    match error {
        CodeError::WrongLength { expected, found } if found > 0 && padded().is_ok() => {
            LineError::DroppedZero { expected, found }
        }
        error => error.into(),
    }
}
