//! Reading a file of clues, for `solve` and `review`.

use std::io::Read;
use std::path::Path;

use baseball_core::Clue;
use baseball_sheet::{Sheet, SheetEntry};

use crate::console::Console;
use crate::event::{Event, Problem, Result};

/// A file that has more errors than this is not worth more messages.
pub const MOST_ERRORS: usize = 20;

pub struct ClueFile<'a> {
    /// `None` for stdin.
    pub path: Option<&'a Path>,
    pub console: &'a mut Console,
}

impl ClueFile<'_> {
    /// Shows the skipped and the bad lines. The good lines alone would mislead, so after a bad one
    /// there are no clues.
    pub fn read(&mut self, sheet: Sheet<impl Read>) -> Result<Option<Vec<Clue>>> {
        let mut clues = Vec::new();
        let mut bad_lines = 0;
        for entry in sheet.entries() {
            if bad_lines == MOST_ERRORS {
                return self.reject(Problem::RestNotRead { bad_lines }).map(|()| None);
            }
            bad_lines += usize::from(entry.is_err());
            self.take(entry.map_err(Problem::from), &mut clues)?;
        }
        Ok((bad_lines == 0).then_some(clues))
    }

    pub fn reject(&mut self, problem: Problem) -> Result<()> {
        match self.path {
            Some(path) => self.console.reject(problem.in_file(path)),
            None => self.console.reject(problem),
        }
    }

    fn take(&mut self, entry: Result<SheetEntry>, clues: &mut Vec<Clue>) -> Result<()> {
        match entry {
            Ok(SheetEntry::Clue(clue)) => clues.push(clue),
            Ok(SheetEntry::Skipped { line, text }) => {
                self.console.show(Event::Skipped { line, text })?
            }
            Ok(_) => (),
            Err(problem) => self.reject(problem)?,
        }
        Ok(())
    }
}
