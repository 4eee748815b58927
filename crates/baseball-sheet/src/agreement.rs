//! The rules that hold between lines. Each remembers a little of the lines so far, and blames a
//! line as soon as two are seen to disagree, whichever came first.

use std::collections::HashMap;

use baseball_core::{Guess, Verdict, VerdictWord};

use super::error::{LineError, SheetError};
use super::header::Heading;
use super::label::Label;
use super::line::{Line, WrittenClue};
use super::row::{DELIMITERS, Row, Shape};
use super::{vocabulary, words};

#[derive(Clone, Debug, Default)]
pub struct Agreement {
    /// The lines that break a rule, for the reader to take.
    pub errors: Vec<SheetError>,
    speaks_of_bulls: bool,
    /// The lines with a verdict like `1B` that have not been blamed.
    pub lone_b: Vec<u64>,
    /// The text of the last clue that had bare counts.
    bare_row: Option<String>,
    /// A line whose dropped text names balls before strikes, or may do so in another encoding.
    other_order: Option<SheetError>,
    /// For each shape of row, the first title or comment that may be its header. Each is held to
    /// the last row of bare counts above it, and to the first below it.
    pub possible_headers: HashMap<Shape, u64>,
    /// The label of the last clue, and its line.
    label: Option<(Label, u64)>,
    /// The last code in a column for the secret, and its line.
    secret: Option<(Guess, u64)>,
}

impl Agreement {
    /// Holds a clue to the first two rules, and to any secret that its row gives. On a line of bare
    /// counts, every name is dropped text.
    pub fn note_clue(&mut self, line: &Line, written: &WrittenClue) {
        self.note_secret(line.number, written);
        if written.is_bare() {
            self.bare_row = Some(line.text.clone());
            self.blame_possible_header();
            self.possible_headers.clear();
            self.note_dropped(line.number, &line.without(written.clue.guess()));
        } else {
            self.note_named_counts(line.number, written);
            self.note_dropped(line.number, &line.text[words::uncommented(&line.text).len()..]);
        }
    }

    /// Rule 1: B has one meaning.
    pub fn note_header(&mut self, line: &Line) {
        self.speaks_of_bulls |= vocabulary::speaks_of_bulls(&line.text);
        self.blame_lone_b();
    }

    /// Rule 2: bare counts have one order. Most dropped text has no letter, and is passed quickly.
    pub fn note_dropped(&mut self, number: u64, text: &str) {
        if text.contains(char::is_alphabetic) && vocabulary::names_balls_first(text) {
            self.other_order = Some(SheetError::at(number, LineError::BallsFirst));
        }
        self.errors.extend(self.other_order.take_if(|_| self.bare_row.is_some()));
    }

    /// Rule 2 for a line that names balls first in another encoding than the one guessed.
    pub fn note_hidden_order(&mut self, number: u64) {
        self.other_order.get_or_insert(SheetError::at(number, LineError::NotText));
    }

    pub fn note_possible_header(&mut self, line: &Line) {
        let used = DELIMITERS.into_iter().filter(|&delimiter| line.text.contains(delimiter));
        for delimiter in used.chain([' ']) {
            let Heading::Doubtful(shapes) = Heading::of(&line.text, delimiter) else { continue };
            for shape in shapes {
                self.possible_headers.entry(shape).or_insert(line.number);
            }
        }
        self.blame_possible_header();
    }

    /// Rule 3: the clues are about one secret.
    pub fn note_label(&mut self, number: u64, label: &Label) {
        let previous = self.label.take();
        let (label, _) = self.label.insert((label.clone(), number));
        let Some((above, line)) = previous else { return };
        label.fill_from(&above);
        if let Some(cell) = label.difference_from(&above) {
            let cause = LineError::OtherLabel { line };
            self.errors.push(SheetError::at(number, cause.in_column(cell.column)));
        }
    }

    fn note_secret(&mut self, number: u64, written: &WrittenClue) {
        let Some((secret, column)) = written.secret else { return };
        let Some((above, line)) = self.secret.replace((secret, number)) else { return };
        if secret != above {
            let cause = LineError::OtherLabel { line };
            self.errors.push(SheetError::at(number, cause.in_column(column)));
        }
    }

    /// No bulls is no balls, so `0B` is safe.
    fn note_named_counts(&mut self, number: u64, written: &WrittenClue) {
        let words = VerdictWord::split(&written.verdict).unwrap_or_default();
        if vocabulary::has_lone_b(&words) && written.clue.verdict() != Verdict::Out {
            self.lone_b.push(number);
        }
        self.speaks_of_bulls |=
            words.contains(&VerdictWord::Bull) || words.contains(&VerdictWord::Cow);
        self.blame_lone_b();
    }

    fn blame_lone_b(&mut self) {
        if self.speaks_of_bulls {
            let lines = self.lone_b.drain(..);
            self.errors.extend(lines.map(|number| SheetError::at(number, LineError::LoneB)));
        }
    }

    fn blame_possible_header(&mut self) {
        let Some(number) = self.header_of_bare_row() else { return };
        self.possible_headers.clear();
        let blamed = self.other_order.take_if(|blamed| blamed.line == number);
        let garbled = blamed.filter(|blamed| blamed.cause == LineError::NotText);
        if self.errors.iter().all(|error| error.line != number) {
            self.errors.push(garbled.unwrap_or(SheetError::at(number, LineError::UnknownHeader)));
        }
    }

    fn header_of_bare_row(&self) -> Option<u64> {
        let row = self.bare_row.as_ref().filter(|_| !self.possible_headers.is_empty())?;
        let shapes = Row::new(words::uncommented(row)).shapes();
        shapes.iter().filter_map(|shape| self.possible_headers.get(shape)).min().copied()
    }
}
