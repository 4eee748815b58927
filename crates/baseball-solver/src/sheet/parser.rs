//! What each line of a file means, given the lines before it.

use std::collections::VecDeque;

use baseball_core::{Clue, Guess, Rules};

use super::error::{Fault, LineError, SheetError};
use super::header::Heading;
use super::line::{Line, WrittenClue};
use super::reader::{ClueReader, tidied};
use super::title::{self, DoubtfulLines, RowCount};
use super::vocabulary::{self, UseOfB};
use super::words;

/// Something that a [`Sheet`](crate::Sheet) found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SheetEntry {
    /// A clue.
    Clue(Clue),
    /// A title above the clues.
    Skipped {
        /// The number of the line, from 1.
        line: u64,
        /// The line, trimmed.
        text: String,
    },
}

#[derive(Clone)]
pub struct SourceLine {
    number: u64,
    original: String,
    tidy: String,
}

impl SourceLine {
    pub fn new(number: u64, text: &str) -> Self {
        Self { number, original: text.trim().to_owned(), tidy: tidied(text) }
    }
}

pub struct Parser {
    pub reader: ClueReader,
    pub found: VecDeque<Result<SheetEntry, SheetError>>,
    /// The lines that were clues, good or bad.
    rows: u64,
    row_count: Option<RowCount>,
    first_title: Option<u64>,
    doubtful: DoubtfulLines,
    /// A guess whose verdict may be on the next line.
    waiting: Option<(Guess, SourceLine)>,
    b_is_strike: bool,
    lone_b: Option<u64>,
}

impl Parser {
    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    pub fn new(rules: Rules) -> Self {
        Self {
            reader: ClueReader::new(rules),
            found: VecDeque::new(),
            rows: 0,
            row_count: None,
            first_title: None,
            doubtful: DoubtfulLines::default(),
            waiting: None,
            b_is_strike: false,
            lone_b: None,
        }
    }

    pub fn read(&mut self, source: &SourceLine) {
        let is_blank = words::is_blank(words::uncommented(&source.tidy));
        if !is_blank && self.answers_waiting_guess(source) {
            return;
        }
        match self.reader.read_tidy(&source.tidy) {
            Ok(Some(written)) => self.accept(source, &written),
            Ok(None) => self.doubtful.note(source.number, &Heading::new(&source.tidy)),
            Err(fault) => self.hold_or_refuse(source, fault),
        }
    }

    fn answers_waiting_guess(&mut self, source: &SourceLine) -> bool {
        let Some((guess, _)) = self.waiting else { return false };
        let verdict = self.line(source).verdict_from(0);
        if !vocabulary::is_verdict(&verdict) {
            self.stop_waiting();
            return false;
        }
        self.waiting = None;
        self.read(&SourceLine::new(source.number, &format!("{guess} {verdict}")));
        true
    }

    fn stop_waiting(&mut self) {
        let Some((_, source)) = self.waiting.take() else { return };
        if source.tidy.contains(':') || !self.takes_as_preamble(&source) {
            self.refuse(source.number, LineError::NoVerdict);
        }
    }

    fn hold_or_refuse(&mut self, source: &SourceLine, fault: Fault) {
        let line = self.line(source);
        if let Some(guess) = line.lone_guess().filter(|_| fault.cause != LineError::TwoSecrets) {
            self.waiting = Some((guess, source.clone()));
        } else if !self.takes_as_preamble(source) {
            self.refuse(source.number, fault);
        }
    }

    fn takes_as_preamble(&mut self, source: &SourceLine) -> bool {
        let line = self.line(source);
        match RowCount::read(source.number, &line) {
            _ if self.rows > 0 => return false,
            Some(count) if self.row_count.is_none() => self.row_count = Some(count),
            _ if title::is_title(&line) => self.skip(source),
            _ => return false,
        }
        true
    }

    fn skip(&mut self, source: &SourceLine) {
        self.doubtful.note(source.number, &Heading::new(&source.tidy));
        self.first_title.get_or_insert(source.number);
        let text = source.original.clone();
        self.found.push_back(Ok(SheetEntry::Skipped { line: source.number, text }));
    }

    fn accept(&mut self, source: &SourceLine, written: &WrittenClue) {
        if self.reader.header.is_none() && vocabulary::is_bare(&written.verdict) {
            self.check_no_header_above(source);
        }
        self.check_meaning_of_b(source.number, &written.verdict);
        self.rows += 1;
        self.found.push_back(Ok(SheetEntry::Clue(written.clue)));
    }

    fn check_no_header_above(&mut self, source: &SourceLine) {
        if let Some(number) = self.doubtful.take_header_of(&source.tidy) {
            self.report(SheetError::at(number, LineError::UnknownHeader));
        }
    }

    /// In a file that has `1B 2W`, a lone `1B` may as well be a black peg.
    fn check_meaning_of_b(&mut self, number: u64, verdict: &str) {
        match vocabulary::use_of_b(self.reader.rules, verdict) {
            UseOfB::Strike => self.b_is_strike = true,
            UseOfB::Alone => self.lone_b = Some(number),
            UseOfB::Other => (),
        }
        if let Some(number) = self.lone_b.take_if(|_| self.b_is_strike) {
            self.report(SheetError::at(number, LineError::LoneB));
        }
    }

    pub fn finish(&mut self) {
        self.stop_waiting();
        if let Some(error) = self.row_count.take().and_then(|count| count.mismatch(self.rows)) {
            self.report(error);
        }
        if let Some(number) = self.first_title.take().filter(|_| self.rows == 0) {
            self.report(SheetError::at(number, LineError::NoClues));
        }
    }

    pub fn refuse(&mut self, number: u64, fault: impl Into<Fault>) {
        self.rows += 1;
        self.report(SheetError::at(number, fault));
    }

    fn report(&mut self, error: SheetError) {
        self.found.push_back(Err(error));
    }

    fn line(&self, source: &SourceLine) -> Line {
        Line::new(self.reader.rules, &source.tidy)
    }
}
