//! Clues as a person enters them: with mistakes.

use std::collections::HashMap;

use baseball_core::{Clue, ClueError, Guess, Rules};

use crate::{Position, SolveError};

/// A [`Position`] with one clue per guess, which can be corrected and taken back.
///
/// ```
/// use baseball_core::{Clue, Rules, Verdict};
/// use baseball_solver::{Change, Notebook};
///
/// let mut notebook = Notebook::new(Rules::CLASSIC)?;
/// notebook.record(Clue::new(Rules::CLASSIC, "123".parse()?, Verdict::Out)?)?;
/// let corrected = Clue::new(Rules::CLASSIC, "123".parse()?, Verdict::Ball { balls: 2 })?;
/// assert!(matches!(notebook.record(corrected)?, Change::Replaced { index: 0, .. }));
/// notebook.undo();
/// assert_eq!(notebook.position().clues()[0].verdict(), Verdict::Out);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Notebook {
    position: Position,
    indexes: HashMap<Guess, usize>,
    changes: Vec<Change>,
}

/// What recording a clue did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The clue was added at the end.
    Added {
        /// Its index.
        index: usize,
        /// The clue.
        clue: Clue,
    },
    /// The guess had a clue, and the new one took its place.
    Replaced {
        /// Its index.
        index: usize,
        /// The clue that was there.
        old: Clue,
        /// The clue that took its place.
        new: Clue,
    },
}

impl Notebook {
    /// An empty notebook.
    ///
    /// # Errors
    /// If [`Position::new`] refuses the rules.
    pub fn new(rules: Rules) -> Result<Self, SolveError> {
        Ok(Self { position: Position::new(rules)?, indexes: HashMap::new(), changes: Vec::new() })
    }

    /// As [`Position::with_candidates_only`].
    #[must_use]
    pub fn with_candidates_only(self, candidates_only: bool) -> Self {
        Self { position: self.position.with_candidates_only(candidates_only), ..self }
    }

    /// The clues as they stand.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Adds a clue, or replaces the one with the same guess.
    ///
    /// # Errors
    /// If the clue was made under other rules, and these forbid it.
    pub fn record(&mut self, new: Clue) -> Result<Change, ClueError> {
        let change = match self.indexes.get(&new.guess()) {
            Some(&index) => {
                Change::Replaced { index, old: self.position.replace(index, new)?, new }
            }
            None => self.add(new)?,
        };
        self.changes.push(change);
        Ok(change)
    }

    /// Takes back the last change that still stands, and returns it.
    pub fn undo(&mut self) -> Option<Change> {
        let change = self.changes.pop()?;
        match change {
            Change::Added { index, .. } => _ = self.take_out(index),
            Change::Replaced { index, old, .. } => _ = self.position.replace(index, old),
        }
        Some(change)
    }

    /// Removes the clue at `index`, and returns it if there is one. Later clues move up. That is
    /// final: [`Notebook::undo`] takes back neither it nor any earlier change.
    pub fn remove(&mut self, index: usize) -> Option<Clue> {
        let clue = self.take_out(index)?;
        self.seal();
        Some(clue)
    }

    pub(crate) fn holds(&self, guess: Guess) -> bool {
        self.indexes.contains_key(&guess)
    }

    /// Makes the changes so far final, so that `undo` no longer takes them back.
    pub(crate) fn seal(&mut self) {
        self.changes.clear();
    }

    /// The clues recorded since the last seal, which can still be taken back.
    #[cfg(feature = "serde")]
    pub(crate) fn unsealed(&self) -> impl Iterator<Item = Clue> {
        self.changes.iter().map(|change| match *change {
            Change::Added { clue, .. } | Change::Replaced { new: clue, .. } => clue,
        })
    }

    fn take_out(&mut self, index: usize) -> Option<Clue> {
        let clue = self.position.remove(index)?;
        self.indexes.remove(&clue.guess());
        for (index, later) in self.position.clues().iter().enumerate().skip(index) {
            self.indexes.insert(later.guess(), index);
        }
        Some(clue)
    }

    fn add(&mut self, clue: Clue) -> Result<Change, ClueError> {
        let index = self.position.clues().len();
        self.position.push(clue)?;
        self.indexes.insert(clue.guess(), index);
        Ok(Change::Added { index, clue })
    }
}
