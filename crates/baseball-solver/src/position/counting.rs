//! When a position counts its secrets, and what it keeps of one count for the next.

use baseball_core::Clue;

use super::Position;
use super::candidates::Candidates;
use super::findings::Findings;
use crate::{SolveError, Watch};

impl Position {
    /// As [`Position::remaining`], in a way that another thread can stop. The count is kept, so
    /// the candidates and the suspects then come at once.
    ///
    /// # Errors
    /// If the watch was stopped during the count.
    pub fn remaining_watched(&self, watch: &Watch) -> Result<u64, SolveError> {
        if self.clues.is_empty() {
            return Ok(self.rules.code_count());
        }
        Ok(self.findings_watched(watch)?.candidates.count())
    }

    pub(super) fn findings_watched(&self, watch: &Watch) -> Result<&Findings, SolveError> {
        if let Some(findings) = self.findings.get() {
            return Ok(findings);
        }
        let findings = self.count(watch)?;
        Ok(self.findings.get_or_init(|| findings))
    }

    /// It takes all the clues to find the suspects of a contradiction.
    fn count(&self, watch: &Watch) -> Result<Findings, SolveError> {
        if let Some((diagram, &last)) = self.before_last.as_ref().zip(self.clues.last()) {
            let narrowed = diagram.narrowed_by(last, watch)?;
            if narrowed.count() > 0 {
                return Ok(Findings::without_a_contradiction(narrowed.into()));
            }
        }
        Findings::of(self.rules, &self.clues, watch)
    }

    pub(super) fn findings(&self) -> &Findings {
        self.findings_watched(&Watch::new()).expect("no one can stop this watch")
    }

    pub(crate) fn fitting(&self) -> &Candidates {
        &self.findings().candidates
    }

    /// A list is narrowed at once. A diagram takes longer, so it waits for a watch to stop it with.
    pub(super) fn narrow(&mut self, clue: Clue) {
        self.before_last = None;
        let Some(findings) = self.findings.take() else { return };
        if let Candidates::Counted(diagram) = findings.candidates {
            self.before_last = Some(diagram);
        } else if let Some(narrowed) = findings.after(clue) {
            self.findings = narrowed.into();
        }
    }
}
