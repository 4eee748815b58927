//! Mending a verdict that the duel has already accepted.

use baseball_core::{Clue, Duel, DuelError, Secret, Side};

use super::{Bout, BoutError};
use crate::Change;

const SIDES: [Side; 2] = [Side::First, Side::Second];

impl Bout {
    /// Takes back the verdict that the player has just supplied, so that it is due again, and
    /// returns its clue. There is none once the player has guessed again, or the bout is over.
    pub fn reopen(&mut self) -> Option<Clue> {
        self.check_turn(self.computer.opponent()).ok()?;
        let index = self.duel.history(self.computer).len().checked_sub(1)?;
        let earlier = before_last_verdict(&self.duel).ok()?;
        earlier.pending()?;
        self.duel = earlier;
        self.notebook.remove(index)
    }

    pub(super) fn correct_accepted(&mut self, clue: Clue) -> Result<Change, BoutError> {
        Clue::new(self.duel.rules(), clue.guess(), clue.verdict()).map_err(DuelError::from)?;
        let clues = self.position().clues();
        let index = clues.iter().position(|old| old.guess() == clue.guess());
        let index = index.ok_or(BoutError::NotGuessed(clue.guess()))?;
        let change = Change::Replaced { index, old: clues[index], new: clue };
        self.record_before_last(clue).map(|()| change)
    }

    /// A home run may end the duel at the corrected verdict, and the last one is then dropped.
    fn record_before_last(&mut self, clue: Clue) -> Result<(), BoutError> {
        let last = self.reopen().ok_or(BoutError::OutOfTurn)?;
        self.record_while_due(clue)?;
        if clue.guess() != last.guess() && self.duel.pending().is_some() {
            self.record_while_due(last)?;
        }
        Ok(())
    }
}

/// Plays a duel again, up to its last guess. That guess is then pending, if it is at a secret that
/// its side keeps to itself.
fn before_last_verdict(played: &Duel) -> Result<Duel, DuelError> {
    let mut duel = at_its_start(played)?;
    let attempts = SIDES.iter().map(|&side| played.history(side).len()).sum();
    for attempt in 0..attempts {
        let clue = played.history(SIDES[attempt % 2])[attempt / 2];
        if duel.guess(clue.guess())?.is_none() && attempt + 1 < attempts {
            duel.answer(clue.verdict())?;
        }
    }
    Ok(duel)
}

fn at_its_start(duel: &Duel) -> Result<Duel, DuelError> {
    let [first, second] = SIDES.map(|side| duel.reveal_secret(side).map(Secret::from));
    Ok(Duel::new(duel.rules(), first, second)?.with_equal_turns(duel.equal_turns()))
}
