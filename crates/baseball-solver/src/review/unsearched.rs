//! Judging a guess where the search has not compared it with the best one.
//!
//! Whatever cannot be proven is held against the hint on the same budget. So a player who took
//! the hint is never shown another guess as better, unless a rating proves that.

use baseball_core::Guess;

use super::Grade;
use super::turn::Turn;
use crate::{Result, Watch};

/// Bits are shown to one place, so a gain of this much always shows.
const CLEARLY_MORE_BITS: f64 = 0.1;

impl Turn<'_> {
    /// Completes a grade that has no rating yet. `telling` is the most telling guess that was found.
    pub fn judge(self, grade: Grade, telling: Guess, watch: &Watch) -> Result<Grade> {
        if let Some(wins) = self.wins_if_at_risk(watch)? {
            return match self.position.evidence(telling, self.left).total() {
                Some(_) => Ok(grade.answered(self.by_wins(wins, telling, grade.remaining))),
                None => self.beside_the_hint(grade, wins, watch),
            };
        }
        match self.by_bounds(grade.total, telling) {
            Some(comparison) => Ok(grade.rated(comparison)),
            None => Ok(Grade { rival: self.more_telling(&grade, watch)?, ..grade }),
        }
    }

    /// With two attempts left, a guess wins for as many secrets as it makes parts. `None` if that
    /// is all of them, or more attempts are left.
    fn wins_if_at_risk(self, watch: &Watch) -> Result<Option<u64>> {
        if self.left != Some(2) {
            return Ok(None);
        }
        let wins = self.position.parts_watched(self.guess, watch)?.len() as u64;
        Ok((wins < self.position.remaining()).then_some(wins))
    }

    /// A hint from a sample proves nothing, so it is only named, and only if it wins more often.
    fn beside_the_hint(self, grade: Grade, wins: u64, watch: &Watch) -> Result<Grade> {
        let hint = self.hint(watch)?;
        let most = hint.wins.unwrap_or(hint.remaining);
        if hint.sampled {
            let rival = (most > wins).then_some(hint.guess);
            return Ok(Grade { wins: Some(wins), rival, ..grade });
        }
        Ok(grade.answered(self.by_wins(wins, hint.guess, most)))
    }

    /// The hint, if it tells clearly more than the guess. Where it tries no search, the hint is the
    /// most telling guess, and need not be worked out again. Nor is it for a wasted guess, of which
    /// a game may have thousands.
    fn more_telling(self, grade: &Grade, watch: &Watch) -> Result<Option<Guess>> {
        let is_clearly_more = |bits: f64| bits - grade.bits >= CLEARLY_MORE_BITS;
        if !is_clearly_more(grade.best_bits) {
            return Ok(None);
        }
        if grade.is_wasted() || !self.position.is_searched(self.left, watch.budget()) {
            return Ok(Some(grade.best_bits_guess));
        }
        let hint = self.hint(watch)?.guess;
        Ok(is_clearly_more(self.position.bits_of(hint, watch)?).then_some(hint))
    }
}
