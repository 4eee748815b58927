//! When the other side is about to find the secret, so that only a home run now can help.

use baseball_core::Side;

use super::{Bout, Level};
use crate::{Position, Result, Review, Reviewer, SolveError, Watch};

impl Bout {
    /// Whether the player's latest guess was made in a [race](Bout#the-race). It follows from the
    /// verdicts as they stand, so a correction may change it.
    pub fn was_last_chance(&self) -> bool {
        let player = self.computer.opponent();
        let Some(earlier) = self.duel.history(player).len().checked_sub(1) else { return false };
        self.is_a_race(player, earlier, &Watch::new()) == Ok(true)
    }

    /// Whether the turn that `side` has after so many guesses of its own is a race. That is not
    /// known while the other side's guess before it still waits for its verdict.
    pub(super) fn is_a_race(&self, side: Side, guesses: usize, watch: &Watch) -> Result<bool> {
        let answered = guesses + usize::from(side == Side::Second);
        let has_an_attempt = self.duel.rules().attempts_after(answered) != Some(0);
        let would_get_a_last_turn = side == Side::Second && self.duel.equal_turns();
        if self.level() == Level::Easy || !has_an_attempt || would_get_a_last_turn {
            return Ok(false);
        }
        self.knows_the_secret(side.opponent(), answered, watch)
    }

    /// Whether the first clues of `side` leave one secret. The computer's clues have been counted
    /// already, and if all of them leave several, so do the first ones.
    fn knows_the_secret(&self, side: Side, clues: usize, watch: &Watch) -> Result<bool> {
        let Some(clues) = self.duel.history(side).get(..clues) else { return Ok(false) };
        if side == self.computer && self.position().remaining() > 1 {
            return Ok(false);
        }
        Ok(Position::with_clues(self.duel.rules(), clues)?.remaining_watched(watch)? == 1)
    }
}

/// What the player of a bout knows. On a last turn or in a [race](Bout#the-race), its rules end
/// with that attempt, so its advice is a guess that can hit.
impl TryFrom<&Bout> for Position {
    type Error = SolveError;

    fn try_from(bout: &Bout) -> Result<Self> {
        let player = bout.computer.opponent();
        let position = Self::try_from(&bout.duel.view(player))?;
        let is_a_race = bout.duel.has_a_guess_left(player)
            && bout.is_a_race(player, position.clues().len(), &Watch::new())?;
        Ok(if is_a_race { position.in_a_race() } else { position })
    }
}

impl Reviewer {
    /// As [`Reviewer::review_duel`], for the player of a bout. A guess in a [race](Bout#the-race) is
    /// judged as a last attempt too.
    ///
    /// # Errors
    /// As [`Reviewer::review`].
    pub fn review_bout(&mut self, bout: &Bout, watch: &Watch) -> Result<Review> {
        let view = bout.duel.view(bout.computer.opponent());
        let left = if bout.was_last_chance() { Some(0) } else { view.attempts_left };
        self.review_with(&view.history, left, watch)
    }
}
