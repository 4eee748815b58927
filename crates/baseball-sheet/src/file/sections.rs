//! Whether a line between two clues begins another game.

use std::collections::HashMap;

use super::marker::Marker;
use crate::error::{LineError, SheetError};
use crate::line::Line;
use crate::vocabulary::Subject;

/// A line is only blamed once a clue follows it, since any game may be named below the last clue.
#[derive(Default)]
pub struct Sections {
    clues: u64,
    /// The game and the side that were named last.
    names: HashMap<Subject, String>,
    /// For each word such as `round`, its last number and how many clues stood above that.
    rounds: HashMap<String, (u64, u64)>,
    /// The first line below the last clue that begins another game.
    boundary: Option<u64>,
}

impl Sections {
    /// Notes a comment, a title or a heading.
    pub fn note(&mut self, line: &Line) {
        if Marker::of(&line.text).is_some_and(|marker| self.changes_the_game(marker)) {
            self.begin_at(line);
        }
    }

    /// A header in a comment may only remind the reader of the columns.
    pub fn note_header(&mut self, line: &Line) {
        if line.is_a_comment() { self.note(line) } else { self.begin_at(line) }
    }

    /// Counts a clue, and gives the error of a line that parts it from the clue before.
    pub fn note_clue(&mut self) -> Option<SheetError> {
        self.clues += 1;
        Some(SheetError::at(self.boundary.take()?, LineError::AnotherGame))
    }

    fn begin_at(&mut self, line: &Line) {
        if self.clues > 0 {
            self.boundary.get_or_insert(line.number);
        }
    }

    fn changes_the_game(&mut self, marker: Marker) -> bool {
        match marker {
            Marker::Another => true,
            Marker::Named(subject, name) => self.names.insert(subject, name.clone()) != Some(name),
            Marker::Round(word, number) => self.ends_a_long_round(word, number),
        }
    }

    /// A round of one clue is a turn, and one of several is a game.
    fn ends_a_long_round(&mut self, word: String, number: u64) -> bool {
        let last_round = self.rounds.insert(word, (number, self.clues));
        let Some((last, clues_above)) = last_round else { return false };
        number.checked_sub(1) == Some(last) && self.clues - clues_above > 1
    }
}
