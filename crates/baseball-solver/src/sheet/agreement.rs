//! The rules that hold between lines. Each remembers a little of the lines so far, and blames a
//! line as soon as two are seen to disagree, whichever came first.

use baseball_core::{Verdict, VerdictWord};

use super::error::{LineError, SheetError};
use super::header::Heading;
use super::line::{Line, WrittenClue};
use super::row::Row;
use super::{vocabulary, words};

#[derive(Clone, Debug, Default)]
pub struct Agreement {
    /// The lines that break a rule, for the reader to take.
    pub errors: Vec<SheetError>,
    speaks_of_bulls: bool,
    /// The lines with a verdict like `1B` that have not been blamed.
    lone_b: Vec<u64>,
    has_bare_counts: bool,
    /// A line whose dropped text names balls before strikes.
    balls_first: Option<u64>,
    /// The titles and comments that no row of bare counts has followed yet.
    pub possible_headers: Vec<(u64, String)>,
    /// The label of the last clue, and its line.
    label: Option<(String, u64)>,
}

impl Agreement {
    /// Holds a clue to the first two rules. On a line of bare counts, every name is dropped text.
    pub fn note_clue(&mut self, line: &Line, written: &WrittenClue) {
        if written.is_bare() {
            self.note_bare_counts(line);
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

    /// Rule 2: bare counts have one order.
    pub fn note_dropped(&mut self, number: u64, text: &str) {
        if vocabulary::names_balls_first(text) {
            self.balls_first = Some(number);
        }
        if let Some(number) = self.balls_first.take_if(|_| self.has_bare_counts) {
            self.errors.push(SheetError::at(number, LineError::BallsFirst));
        }
    }

    /// Keeps a title or comment until bare counts show whether it is their header.
    pub fn note_possible_header(&mut self, line: &Line) {
        if !line.text.trim().is_empty() {
            self.possible_headers.push((line.number, line.text.clone()));
        }
    }

    /// Rule 3: the clues are about one secret.
    pub fn note_label(&mut self, number: u64, label: &str) {
        let previous = self.label.replace((label.to_owned(), number));
        if let Some((_, line)) = previous.filter(|(previous, _)| previous != label) {
            self.errors.push(SheetError::at(number, LineError::OtherLabel { line }));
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

    fn note_bare_counts(&mut self, line: &Line) {
        self.has_bare_counts = true;
        for (number, text) in std::mem::take(&mut self.possible_headers) {
            let row = Row::new(words::uncommented(&line.text));
            if matches!(Heading::of(&text, Some(&row)), Heading::Doubtful) {
                self.balls_first.take_if(|blamed| *blamed == number);
                self.errors.push(SheetError::at(number, LineError::UnknownHeader));
            }
        }
    }
}
