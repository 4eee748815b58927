//! What counting has found out: the candidates or, where there is none, the clues to suspect.

use baseball_core::{Clue, Guess, Rules};
use rustc_hash::FxHashMap;

use super::candidates::{Candidates, Count};
use crate::{Result, Watch};

#[derive(Clone)]
pub struct Findings {
    pub candidates: Candidates,
    /// Where no secret fits: the index of each clue without which some would, and one such secret.
    pub suspects: Vec<(usize, Guess)>,
    /// Where no secret fits: the clues from this index on were not needed to show that, nor to
    /// clear any clue of suspicion.
    horizon: usize,
}

impl Findings {
    /// The clues that ruled out a code already contradict each other, so only they can be suspects.
    pub fn of(rules: Rules, clues: &[Clue], watch: &Watch) -> Result<Self> {
        let clues = numbered(clues);
        let mut count = Count::new(rules, watch);
        let candidates = count.of(&clues)?;
        let suspects = if candidates.count() == 0 { suspects(&mut count, &clues)? } else { vec![] };
        // Counting without a clue can show that a later one rules out a code too. That later clue
        // is what clears the first of suspicion, so `telling` is only whole after the suspects.
        let horizon = count.telling.last().map_or(0, |last| last + 1);
        Ok(Self { candidates, suspects, horizon })
    }

    pub fn without_a_contradiction(candidates: Candidates) -> Self {
        Self { candidates, suspects: Vec::new(), horizon: 0 }
    }

    /// The findings after one more clue, unless that takes a new count.
    pub fn after(mut self, clue: Clue) -> Option<Self> {
        let Candidates::Listed(codes) = &mut self.candidates else { return None };
        let had_some = !codes.is_empty();
        codes.retain(|&code| clue.fits(code.into()));
        let is_newly_contradictory = had_some && codes.is_empty();
        let suspects_stand = self.suspects.iter().all(|&(_, secret)| clue.fits(secret.into()));
        (suspects_stand && !is_newly_contradictory).then_some(self)
    }

    /// Whether changing the clue at `index` can change them.
    pub fn depend_on(&self, index: usize) -> bool {
        self.candidates.count() > 0 || index < self.horizon || !self.suspects.is_empty()
    }
}

/// The clues with their indexes. A clue that stands twice is no suspect, and a third copy changes
/// nothing more, so that is left out.
fn numbered(clues: &[Clue]) -> Vec<(usize, Clue)> {
    let mut copies = FxHashMap::<Clue, usize>::default();
    let is_needed = |&(_, clue): &_| *copies.entry(clue).and_modify(|n| *n += 1).or_insert(1) <= 2;
    clues.iter().copied().enumerate().filter(is_needed).collect()
}

/// Counts again without each telling clue in turn.
fn suspects(count: &mut Count, clues: &[(usize, Clue)]) -> Result<Vec<(usize, Guess)>> {
    let mut suspects = Vec::new();
    for index in count.telling.clone() {
        let others = Vec::from_iter(clues.iter().copied().filter(|&(other, _)| other != index));
        let without_it = count.of(&others)?;
        suspects.extend(without_it.ascending().next().map(|secret| (index, secret)));
    }
    Ok(suspects)
}
