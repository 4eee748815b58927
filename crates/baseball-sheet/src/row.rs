//! A line as the cells of a table.

use csv::{ReaderBuilder, Terminator};

use super::{vocabulary, words};

/// The surest first. A line with none of them is cut at its spaces.
pub const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', ':'];

pub struct Row {
    pub delimiter: char,
    pub cells: Vec<String>,
}

/// Some rows, by their delimiter and their width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Any,
    CutAt(char),
    Exactly(char, usize),
}

impl Row {
    pub fn new(text: &str) -> Self {
        let used = DELIMITERS.into_iter().find(|&delimiter| is_used(text, delimiter));
        Self::cut_at(used.unwrap_or(' '), text)
    }

    /// A note may hold other delimiters than that of its table.
    pub fn in_table(delimiter: char, text: &str) -> Self {
        let is_alike = delimiter != ' ' && is_used(text, delimiter);
        if is_alike { Self::cut_at(delimiter, text) } else { Self::new(text) }
    }

    pub fn shapes(&self) -> [Shape; 3] {
        [Shape::Any, Shape::CutAt(self.delimiter), Shape::Exactly(self.delimiter, self.width())]
    }

    /// The number of cells up to the last that is filled.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }

    /// Whether it has the delimiter of a table and a cell for a guess and two counts.
    pub fn is_table(&self) -> bool {
        !self.may_be_prose() && self.cells.iter().filter(|cell| !cell.is_empty()).count() >= 3
    }

    /// Sentences have spaces and colons too.
    pub fn may_be_prose(&self) -> bool {
        matches!(self.delimiter, ' ' | ':')
    }

    fn cut_at(delimiter: char, text: &str) -> Self {
        let cells = match delimiter {
            ' ' => words::split(text).into_iter().map(|word| word.text).collect(),
            '|' => cells(delimiter, text.trim().strip_prefix('|').unwrap_or(text)),
            _ => cells(delimiter, text),
        };
        Self { delimiter, cells }
    }
}

/// How the quotation marks of a row stand. A quoted cell may go on over several lines.
pub enum Quotes {
    Closed,
    /// The text ends inside a quoted cell.
    Open,
    /// A cell has taken in a clue from another line, so its quotation mark was a slip or a ditto.
    Stray,
}

impl Quotes {
    pub fn of(delimiter: char, row: &str) -> Self {
        if delimiter == ' ' || !words::uncommented(row).contains('"') {
            return Self::Closed;
        }
        let cells = record(delimiter, &format!("{row}\0"));
        match cells.last() {
            _ if cells.iter().any(|cell| has_taken_in_a_clue(delimiter, cell)) => Self::Stray,
            Some(last) if last.ends_with('\0') => Self::Open,
            _ => Self::Closed,
        }
    }
}

/// A note may well speak of a verdict. It is a row if it also has the table's delimiter, or a line
/// to itself.
fn has_taken_in_a_clue(delimiter: char, cell: &str) -> bool {
    let lines = Vec::from_iter(cell.trim_end_matches('\0').split('\n'));
    let is_whole = |index| index > 0 && index + 1 < lines.len();
    let rows =
        lines.iter().enumerate().filter(|&(at, line)| line.contains(delimiter) || is_whole(at));
    let mut rows =
        rows.map(|(_, line)| words::split(&with_whole_numbers(&words::normalized(line))));
    lines.len() > 1 && rows.any(|words| vocabulary::holds_verdict(&words))
}

/// A spreadsheet's `1.0` is 1, in a line that has cells.
pub fn with_whole_numbers(text: &str) -> String {
    let Some(delimiter) = DELIMITERS.into_iter().find(|&d| is_used(text, d)) else {
        return text.to_owned();
    };
    Vec::from_iter(text.split(delimiter).map(whole_number)).join(&delimiter.to_string())
}

fn whole_number(cell: &str) -> &str {
    match cell.trim_matches([' ', '"']).split_once('.') {
        Some((whole, "0" | "00")) if words::is_number(whole) => whole,
        _ => cell,
    }
}

fn is_used(text: &str, delimiter: char) -> bool {
    text.trim().split('"').step_by(2).any(|unquoted| unquoted.contains(delimiter))
}

/// Setting up a CSV reader takes far longer than cutting a line, so only quotes get one.
fn cells(delimiter: char, text: &str) -> Vec<String> {
    if !text.contains('"') {
        return text.split(delimiter).map(|cell| cell.trim().to_owned()).collect();
    }
    record(delimiter, text).iter().map(|cell| cell.trim().to_owned()).collect()
}

/// No line holds a zero byte, so that can end the record.
fn record(delimiter: char, text: &str) -> Vec<String> {
    let mut format = ReaderBuilder::new();
    format.delimiter(delimiter as u8).terminator(Terminator::Any(0)).has_headers(false);
    let first = format.from_reader(text.as_bytes()).into_records().flatten().next();
    first.iter().flatten().map(str::to_owned).collect()
}
