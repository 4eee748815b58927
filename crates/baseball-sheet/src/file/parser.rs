//! What each kind of line means in a file, where titles come first and a clue may take two lines.

use std::collections::VecDeque;

use baseball_core::{Rules, VerdictError};

use super::SheetEntry;
use super::sections::Sections;
use super::turns::Turns;
use crate::error::{Fault, LineError, SheetError};
use crate::header::{self, Header};
use crate::kind::Kind;
use crate::line::{Line, PlacedGuess, WrittenClue};
use crate::reader::ClueReader;
use crate::row::Row;

/// Up to this many titles are held back until the first clue, which may show that one is a header.
/// So many closing lines are held back too, since another clue may yet follow them.
const MOST_HELD_TITLES: usize = 100;

pub struct Parser {
    pub reader: ClueReader,
    pub found: VecDeque<Result<SheetEntry, SheetError>>,
    /// These two are as in `Text`.
    pub lacks_korean: bool,
    pub hidden_order: Option<u64>,
    pub turns: Turns,
    sections: Sections,
    /// The lines that were clues, good or bad.
    pub rows: u64,
    /// The line of a number above the clues, and that number.
    row_count: Option<(u64, u64)>,
    first_title: Option<u64>,
    /// Why a line above the clues is no header. It explains the rows that then have no verdict.
    twin_columns: Option<LineError>,
    /// A guess whose verdict may be on the next line, with its line as read and as written.
    waiting: Option<(PlacedGuess, Line, String)>,
    below: Below,
    /// The titles below the last clue so far, each with its fault in case another clue comes.
    closing: Vec<(Line, String, Fault)>,
}

/// What the next line stands below, which decides whether it may be a closing line.
#[derive(PartialEq)]
enum Below {
    Clue,
    ClueAndBlankLine,
    HomeRun,
}

impl Parser {
    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    pub fn new(rules: Rules) -> Self {
        Self {
            reader: ClueReader::new(rules),
            found: VecDeque::new(),
            lacks_korean: false,
            hidden_order: None,
            turns: Turns::default(),
            sections: Sections::default(),
            rows: 0,
            row_count: None,
            first_title: None,
            twin_columns: None,
            waiting: None,
            below: Below::Clue,
            closing: Vec::new(),
        }
    }

    pub fn has_entry(&self) -> bool {
        self.found.len() > if self.rows == 0 { MOST_HELD_TITLES } else { 0 }
    }

    pub fn read(&mut self, number: u64, written: &str) {
        let line = Line::new(self.reader.rules, number, written);
        if let Some(hidden) = self.hidden_order.take_if(|hidden| *hidden <= number) {
            self.reader.agreement.note_hidden_order(hidden);
        }
        if line.words.is_empty() || !self.answers_waiting_guess(&line) {
            let kind = Kind::of(&line, self.reader.header.as_mut());
            self.take(kind, line, written);
        }
        self.report_disagreements();
    }

    pub fn finish(&mut self) {
        self.stop_waiting();
        for (line, written, _) in std::mem::take(&mut self.closing) {
            self.skip(&line, &written);
        }
        self.reader.agreement.errors.extend(std::mem::take(&mut self.turns).finish());
        self.report_disagreements();
        self.check_rows();
    }

    fn check_rows(&mut self) {
        let found = self.rows;
        if let Some((number, stated)) = self.row_count.take().filter(|count| count.1 != found) {
            self.report(SheetError::at(number, LineError::RowCount { stated, found }));
        }
        if let Some(number) = self.first_title.take().filter(|_| found == 0) {
            self.report(SheetError::at(number, LineError::NotAClue { rules: self.reader.rules }));
        }
    }

    pub fn refuse(&mut self, number: u64, fault: impl Into<Fault>) {
        self.refuse_closing();
        self.rows += 1;
        let error = SheetError::at(number, fault);
        let is_prose = error.cause == VerdictError::Unrecognized.into();
        self.report(SheetError { prose_under: is_prose.then_some(self.reader.rules), ..error });
    }

    fn take(&mut self, kind: Kind, line: Line, written: &str) {
        match kind {
            Kind::Clue(clue) => self.accept(&line, &clue, &line),
            Kind::Header(header) => self.take_header(&line, header),
            Kind::Blank => self.take_blank(&line),
            Kind::Guess(placed) => self.waiting = Some((placed, line, written.to_owned())),
            Kind::Number(count, _) if self.may_count_rows() => self.expect_rows(&line, count),
            Kind::Title(fault) => self.take_title(line, written, fault),
            Kind::Number(_, fault) | Kind::Broken(fault) => self.take_other(&line, written, fault),
        }
    }

    fn may_count_rows(&self) -> bool {
        self.rows == 0 && self.row_count.is_none()
    }

    fn expect_rows(&mut self, line: &Line, count: u64) {
        self.row_count = Some((line.number, count));
    }

    fn take_header(&mut self, line: &Line, header: Header) {
        self.sections.note_header(line);
        self.reader.set_header(line, header);
        self.reader.agreement.note_dropped(line.number, &line.text);
    }

    fn take_blank(&mut self, line: &Line) {
        if self.below == Below::Clue && !line.text.contains(char::is_alphanumeric) {
            self.below = Below::ClueAndBlankLine;
        }
        self.turns.announce(line);
        self.drop_text(line);
    }

    fn drop_text(&mut self, line: &Line) {
        self.sections.note(line);
        self.reader.drop_text(line);
        if self.rows == 0 && self.twin_columns.is_none() {
            self.twin_columns = header::twin_columns(&line.text);
        }
    }

    fn take_title(&mut self, line: Line, written: &str, fault: Fault) {
        if self.rows == 0 {
            self.skip(&line, written);
        } else if self.may_close(&line) {
            self.closing.push((line, written.to_owned(), fault));
        } else {
            self.take_other(&line, written, fault);
        }
    }

    /// Below a home run, a line may speak of the secret, as the screen of a won game does.
    fn take_other(&mut self, line: &Line, written: &str, fault: Fault) {
        if self.below == Below::HomeRun && !line.has_a_guess_and_verdict() {
            self.skip(line, written);
        } else {
            self.refuse(line.number, self.explained(line, fault));
        }
    }

    fn answers_waiting_guess(&mut self, line: &Line) -> bool {
        let Some((placed, above, _)) = self.waiting.take_if(|_| line.is_verdict()) else {
            self.stop_waiting();
            return false;
        };
        match self.reader.pair(placed, &above, line) {
            Ok(clue) => self.accept(line, &clue, &above),
            Err(cause) => self.refuse(line.number, cause),
        }
        true
    }

    fn stop_waiting(&mut self) {
        if let Some((placed, line, written)) = self.waiting.take() {
            self.take(Kind::without_verdict(&line, placed), line, &written);
        }
    }

    fn accept(&mut self, line: &Line, written: &WrittenClue, line_of_guess: &Line) {
        self.refuse_closing();
        self.below =
            if written.clue.verdict().is_home_run() { Below::HomeRun } else { Below::Clue };
        self.reader.agreement.errors.extend(self.sections.note_clue());
        self.reader.agreement.note_clue(line, written);
        self.reader.agreement.note_label(line_of_guess.number, &written.label);
        self.check_turn(line_of_guess, written);
        self.report_disagreements();
        self.rows += 1;
        self.found.push_back(Ok(SheetEntry::Clue(written.clue)));
    }

    fn may_close(&self, line: &Line) -> bool {
        let has_room = self.closing.len() < MOST_HELD_TITLES;
        self.below == Below::ClueAndBlankLine && !line.text.contains(char::is_numeric) && has_room
    }

    fn refuse_closing(&mut self) {
        for (line, _, fault) in std::mem::take(&mut self.closing) {
            self.refuse(line.number, fault);
        }
    }

    /// The number in `P1` comes back too, but that row has been blamed for its label already.
    fn check_turn(&mut self, line: &Line, written: &WrittenClue) {
        let error = self.turns.check(line, written, self.reader.header.as_ref());
        let errors = &mut self.reader.agreement.errors;
        let is_blamed = errors.iter().any(|blamed| blamed.line == line.number);
        errors.extend(error.filter(|_| !is_blamed));
    }

    /// Titles and closing lines are held to the same rules. One that is cut into cells heads the
    /// rows, even where their verdicts do not need it.
    fn skip(&mut self, line: &Line, written: &str) {
        self.drop_text(line);
        if Row::new(&line.text).is_table() {
            self.reader.agreement.note_header(line);
        }
        self.first_title.get_or_insert(line.number);
        let text = written.trim().to_owned();
        self.found.push_back(Ok(SheetEntry::Skipped { line: line.number, text }));
    }

    /// A verdict that is not recognized may have a cause that is not in its line. A file with very
    /// little Korean can be taken for another language, whose letters then make no verdict.
    fn explained(&self, line: &Line, fault: Fault) -> Fault {
        if fault.cause != VerdictError::Unrecognized.into() {
            return fault;
        }
        let is_strange = |sign: char| !sign.is_ascii() && sign.is_alphanumeric();
        if self.lacks_korean && line.text.contains(is_strange) {
            return LineError::NotText.into();
        }
        let twins = self.twin_columns.filter(|_| self.reader.header.is_none());
        twins.map_or(fault, Fault::from)
    }

    fn report_disagreements(&mut self) {
        for error in std::mem::take(&mut self.reader.agreement.errors) {
            self.report(error);
        }
    }

    /// A line that is blamed is not also said to be skipped. The clues with a lone `B` are not
    /// looked for, since none was skipped and there may be very many at once.
    fn report(&mut self, error: SheetError) {
        if error.cause != LineError::LoneB {
            self.found.retain(|entry| skipped_line(entry) != Some(error.line));
        }
        self.found.push_back(Err(error));
    }
}

fn skipped_line(entry: &Result<SheetEntry, SheetError>) -> Option<u64> {
    match entry {
        Ok(SheetEntry::Skipped { line, .. }) => Some(*line),
        _ => None,
    }
}
