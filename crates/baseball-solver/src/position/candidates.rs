//! The secrets that fit some clues.

use std::collections::BTreeSet;

use baseball_core::{Clue, Guess, Rules, Secret, Verdict};

use super::diagram::Diagram;
use crate::partition::{Board, VerdictIndex, scramble};
use crate::{Result, Watch};

/// So many clues nearly always leave few enough secrets to list.
const FIRST_CLUES: usize = 32;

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

    /// The clues come with their indexes. Of very many, only the first ones go into a diagram:
    /// twice as many each time, until what they leave can be listed and held against the rest.
    pub fn of(&mut self, clues: &[(usize, Clue)]) -> Result<Candidates> {
        let mut taken = clues.len().min(FIRST_CLUES);
        let mut diagram = self.diagram(&clues[..taken])?;
        while !can_be_listed(&diagram) && taken < clues.len() {
            taken = clues.len().min(2 * taken);
            diagram = self.diagram(&clues[..taken])?;
        }
        if !can_be_listed(&diagram) {
            return Ok(Candidates::Counted(diagram));
        }
        self.sift(diagram.codes(), &clues[taken..]).map(Candidates::Listed)
    }

    fn diagram(&mut self, clues: &[(usize, Clue)]) -> Result<Diagram> {
        let Self { rules, watch, .. } = *self;
        let mut diagram = Diagram::by_digits_in_common(rules, clues, &mut self.telling, watch)?;
        for &(index, clue) in clues {
            let before = diagram.count();
            diagram = diagram.with_strikes_of(clue, watch)?;
            if diagram.count() < before {
                self.telling.insert(index);
            }
        }
        Ok(diagram)
    }

    fn sift(&mut self, mut codes: Vec<Guess>, clues: &[(usize, Clue)]) -> Result<Vec<Guess>> {
        for &(index, clue) in clues {
            self.watch.check()?;
            let before = codes.len();
            codes.retain(|&code| clue.fits(code.into()));
            if codes.len() < before {
                self.telling.insert(index);
            }
        }
        Ok(codes)
    }
}

impl Candidates {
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

    /// Up to `most` candidates in ascending order, and the same on every run. All are cut into
    /// stretches of equal length, and one is drawn from each.
    pub fn sample(&self, most: u64) -> Vec<Guess> {
        let stretches = self.count().min(most);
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
}

impl From<Diagram> for Candidates {
    fn from(diagram: Diagram) -> Self {
        if can_be_listed(&diagram) { Self::Listed(diagram.codes()) } else { Self::Counted(diagram) }
    }
}

fn can_be_listed(diagram: &Diagram) -> bool {
    diagram.count() <= Board::MAX_SECRETS as u64
}

fn summed(verdicts: impl Iterator<Item = (Verdict, u64)>) -> Vec<(Verdict, u64)> {
    let mut parts = [(Verdict::Out, 0); VerdictIndex::COUNT];
    for (verdict, count) in verdicts {
        let part = &mut parts[VerdictIndex::from(verdict).get()];
        *part = (verdict, part.1 + count);
    }
    parts.into_iter().filter(|&(_, size)| size > 0).collect()
}
