//! What one side of a duel may know.

use alloc::vec::Vec;

use crate::{Clue, Duel, DuelStatus, Guess, Rules, Side};

/// A duel without its secrets, safe to send to one side.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct DuelView {
    /// The rules of the duel.
    pub rules: Rules,
    /// Whether the second side always gets as many turns as the first.
    pub equal_turns: bool,
    /// The side that the view is for.
    pub side: Side,
    /// That side's attempts, oldest first.
    pub history: Vec<Clue>,
    /// The other side's attempts, oldest first.
    pub opponent_history: Vec<Clue>,
    /// The side that guesses next, or whose guess is pending.
    pub turn: Side,
    /// The guess that waits for its verdict.
    pub pending: Option<Guess>,
    /// How the duel stands.
    pub status: DuelStatus,
    /// This side's [`Duel::attempts_left`], which is 1 on a last turn.
    pub attempts_left: Option<u32>,
}

impl Duel {
    /// What `side` may know. It hides both secrets, even after the end.
    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    pub fn view(&self, side: Side) -> DuelView {
        DuelView {
            rules: self.rules,
            equal_turns: self.equal_turns,
            side,
            history: self.history(side).to_vec(),
            opponent_history: self.history(side.opponent()).to_vec(),
            turn: self.turn(),
            pending: self.pending,
            status: self.status(),
            attempts_left: self.attempts_left(side),
        }
    }
}
