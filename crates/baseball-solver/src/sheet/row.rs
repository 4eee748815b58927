//! A line as the cells of a table.

use csv::{ReaderBuilder, Terminator};

use super::words;

/// The surest first. A line with none of them is cut at its spaces.
const DELIMITERS: [char; 5] = ['\t', ';', '|', ',', ':'];

pub struct Row {
    pub delimiter: char,
    pub cells: Vec<String>,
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

    /// The delimiter, and the number of cells up to the last that is filled.
    pub fn shape(&self) -> (char, usize) {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty());
        (self.delimiter, last.map_or(0, |last| last + 1))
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

/// Whether the text ends inside a quoted cell, which then goes on in the next line.
pub fn is_unfinished(delimiter: char, text: &str) -> bool {
    if delimiter == ' ' || !text.contains('"') {
        return false;
    }
    record(delimiter, &format!("{text}\0")).last().is_some_and(|cell| cell.ends_with('\0'))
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

fn cells(delimiter: char, text: &str) -> Vec<String> {
    record(delimiter, text).iter().map(|cell| cell.trim().to_owned()).collect()
}

/// No line holds a zero byte, so that can end the record.
fn record(delimiter: char, text: &str) -> Vec<String> {
    let mut format = ReaderBuilder::new();
    format.delimiter(delimiter as u8).terminator(Terminator::Any(0)).has_headers(false);
    let first = format.from_reader(text.as_bytes()).into_records().flatten().next();
    first.iter().flatten().map(str::to_owned).collect()
}
