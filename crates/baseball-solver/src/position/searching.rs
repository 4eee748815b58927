//! When advice can afford the exact search.

use baseball_core::Guess;
use rayon::ThreadPoolBuilder;

use super::Position;
use crate::one_step::bans_zero;
use crate::{Method, SolveError, Strategy, Watch};

/// The default advice searches if codes times secrets is at most this, which takes in every
/// position of the presets.
const QUICK_PAIRS: u64 = 10_000_000;

/// Laying out the guesses costs as much as this many secrets.
const FEWEST_SECRETS: u64 = 8;

/// About a second, in the units of `Watch::spend`.
const BUDGET: u64 = 1_200_000_000;

/// The optimal guess, unless there is no strategy or the position is too large.
pub type Found = Result<Option<Guess>, SolveError>;

impl Position {
    pub(super) fn search(&self, watch: &Watch) -> Found {
        let small = self.remaining() <= Strategy::MAX_CODES;
        match small.then(|| self.tree(Method::Optimal, watch)) {
            None | Some(Err(SolveError::NoStrategy { .. })) => Ok(None),
            Some(tree) => Ok(Some(tree?.guess())),
        }
    }

    pub(super) fn quick_search(&self) -> Option<Guess> {
        match self.rules.code_count() * self.remaining().max(FEWEST_SECRETS) {
            ..=QUICK_PAIRS if self.is_tame() => self.search(&Watch::new()).ok()?,
            ..=QUICK_PAIRS => self.search_on_a_budget(),
            _ => None,
        }
    }

    /// With up to four distinct digits, all alike, and room for the seven guesses that perfect play
    /// may take there, size alone tells the time.
    fn is_tame(&self) -> bool {
        let roomy = self.attempts_left().is_none_or(|left| left >= 7);
        roomy && self.rules.length() <= 4 && !self.rules.repeats() && !bans_zero(self.rules)
    }

    /// Elsewhere, positions of one size differ a hundredfold in time. With one thread, whether the
    /// budget suffices depends on the position alone.
    fn search_on_a_budget(&self) -> Option<Guess> {
        let thread = ThreadPoolBuilder::new().num_threads(1).build().ok()?;
        thread.install(|| self.search(&Watch::with_budget(BUDGET))).ok()?
    }
}
