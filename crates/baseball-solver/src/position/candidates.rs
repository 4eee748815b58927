//! The secrets that fit some clues.

use std::collections::BTreeSet;

use baseball_core::{Clue, Guess, Rules, Secret, Verdict};
use rustc_hash::FxHashSet;

use super::diagram::Diagram;
use crate::partition::{Board, VerdictIndex, scramble};
use crate::{Result, Watch};

/// The most secrets in the sample that is weighed in place of a position that is too large.
const SAMPLE_SECRETS: u64 = 1024;

/// Scoring so few secrets against a clue is quicker than making another diagram.
const FEW: u64 = 32;

/// They are always found by counting. If a board can hold them, they are then listed, so that a
/// further clue only has to be scored against each.
#[derive(Clone)]
pub enum Candidates {
    Counted(Diagram),
    /// In ascending order.
    Listed(Vec<Guess>),
}

/// One count of the secrets that fit.
pub struct Count<'a> {
    rules: Rules,
    watch: &'a Watch,
    /// The indexes of the clues that have ruled out a code. The others changed nothing.
    pub telling: BTreeSet<usize>,
}

impl<'a> Count<'a> {
    pub fn new(rules: Rules, watch: &'a Watch) -> Self {
        Self { rules, watch, telling: BTreeSet::new() }
    }

    /// The clues come with their indexes.
    pub fn of(&mut self, clues: &[(usize, Clue)]) -> Result<Candidates> {
        let all = Diagram::by_digits_in_common(self.rules, clues, &mut self.telling, self.watch)?;
        let mut candidates = Candidates::Counted(all);
        let mut seen = FxHashSet::default();
        for &(index, clue) in clues.iter().filter(|&&(_, clue)| seen.insert(clue)) {
            candidates = self.narrow(candidates.listed_up_to(FEW), index, clue)?;
        }
        Ok(candidates)
    }

    fn narrow(&mut self, candidates: Candidates, index: usize, clue: Clue) -> Result<Candidates> {
        let before = candidates.count();
        let narrowed = match candidates {
            Candidates::Counted(all) => Candidates::Counted(all.with_strikes_of(clue, self.watch)?),
            Candidates::Listed(all) => Candidates::fitting(all, clue),
        };
        if narrowed.count() < before {
            self.telling.insert(index);
        }
        Ok(narrowed)
    }
}

impl Candidates {
    /// Lists them if a board can hold them.
    pub fn listed(self) -> Self {
        self.listed_up_to(Board::MAX_SECRETS as u64)
    }

    pub fn fitting(mut codes: Vec<Guess>, clue: Clue) -> Self {
        codes.retain(|&code| clue.fits(code.into()));
        Self::Listed(codes)
    }

    pub fn count(&self) -> u64 {
        match self {
            Self::Counted(diagram) => diagram.count(),
            Self::Listed(codes) => codes.len() as u64,
        }
    }

    /// The candidate that has `rank` lower ones. The rank must be below the count.
    pub fn code(&self, rank: u64) -> Guess {
        match self {
            Self::Counted(diagram) => diagram.code(rank),
            Self::Listed(codes) => codes[rank as usize],
        }
    }

    pub fn ascending(&self) -> impl Iterator<Item = Guess> {
        (0..self.count()).map(|rank| self.code(rank))
    }

    /// Some candidates in ascending order, and the same on every run. All are cut into stretches of
    /// equal length, and one is drawn from each.
    pub fn sample(&self) -> Vec<Guess> {
        let stretches = self.count().min(SAMPLE_SECRETS);
        let start = |stretch: u64| stretch * self.count() / stretches;
        let drawn = |it: u64| start(it) + scramble(it) % (start(it + 1) - start(it));
        (0..stretches).map(|stretch| self.code(drawn(stretch))).collect()
    }

    /// Whether some candidate has this digit.
    pub fn hold(&self, digit: u8) -> bool {
        match self {
            Self::Counted(diagram) => diagram.holds(digit),
            Self::Listed(codes) => codes.iter().any(|code| code.digits().any(|own| own == digit)),
        }
    }

    /// As `Position::parts`.
    pub fn parts(&self, guess: Guess, watch: &Watch) -> Result<Vec<(Verdict, u64)>> {
        Ok(match self {
            Self::Counted(diagram) => summed(diagram.verdicts(guess, watch)?.into_iter()),
            Self::Listed(codes) => {
                summed(codes.iter().map(|&it| (Secret::from(it).score(guess), 1)))
            }
        })
    }

    fn listed_up_to(self, most: u64) -> Self {
        match self {
            Self::Counted(diagram) if diagram.count() <= most => Self::Listed(diagram.codes()),
            _ => self,
        }
    }
}

fn summed(verdicts: impl Iterator<Item = (Verdict, u64)>) -> Vec<(Verdict, u64)> {
    let mut parts = [(Verdict::Out, 0); VerdictIndex::COUNT];
    for (verdict, count) in verdicts {
        let part = &mut parts[VerdictIndex::from(verdict).get()];
        *part = (verdict, part.1 + count);
    }
    parts.into_iter().filter(|&(_, size)| size > 0).collect()
}
