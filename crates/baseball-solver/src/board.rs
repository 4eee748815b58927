//! The secrets and guesses of one problem, ready to be played against each other.

use baseball_core::Rules;

use crate::code::{Code, Slot, Tally};
use crate::family::Family;
use crate::kernel::{Kernel, LANES, Splats};

/// A secret on a board. Secrets are numbered by family, and a set lists them in ascending order.
pub type Id = u16;

/// A guess on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pick {
    pub code: Code,
    pub family: usize,
}

pub struct Candidate {
    pub code: Code,
    pub key: u128,
    /// Its family among the guesses.
    pub family: u32,
    /// Where its row of `Board::shared` starts.
    pub row: u32,
}

pub struct Board {
    pub rules: Rules,
    pub kernel: Kernel,
    pub families: Vec<Family>,
    pub secrets: Vec<Candidate>,
    pub splats: Vec<Splats>,
    /// The digits in common: a row per family of secrets, a byte per family of guesses, padded
    /// with 0 to whole vectors.
    pub shared: Vec<u8>,
}

impl Board {
    pub const MAX_SECRETS: usize = Id::MAX as usize;

    /// A board with every legal guess.
    pub fn new(rules: Rules, secrets: &[Code]) -> Self {
        Self::with_guesses(rules, secrets, rules.codes().map(Code::from))
    }

    /// `guesses` ascend, and include the secrets.
    pub fn with_guesses(
        rules: Rules,
        secrets: &[Code],
        guesses: impl Iterator<Item = Code>,
    ) -> Self {
        let (kernel, families) = (Kernel::best(), Family::all(rules.length(), guesses));
        let (splats, shared) = (Vec::new(), Vec::new());
        let mut board = Self { rules, kernel, families, secrets: Vec::new(), splats, shared };
        board.seat(secrets);
        board
    }

    pub fn everyone(&self) -> Vec<Id> {
        (0..self.secrets.len() as Id).collect()
    }

    #[inline]
    pub fn length(&self) -> usize {
        self.rules.length()
    }

    #[inline]
    pub fn secret(&self, id: Id) -> &Candidate {
        &self.secrets[usize::from(id)]
    }

    /// The guess that wins against this secret.
    #[inline]
    pub fn winner(&self, id: Id) -> Pick {
        Pick { code: self.secret(id).code, family: self.secret(id).family as usize }
    }

    pub fn may_win(&self, set: &[Id], guess: Pick) -> bool {
        let order = |pick: Pick| (pick.family, pick.code);
        set.binary_search_by_key(&order(guess), |&id| order(self.winner(id))).is_ok()
    }

    pub fn pick(&self, code: Code) -> Pick {
        let tally = code.tally(self.length());
        Pick { code, family: self.families.partition_point(|family| family.tally < tally) }
    }

    /// The digits that a secret has in common with any guess of a family.
    #[inline(always)]
    pub fn shared_with(&self, id: Id, family: usize) -> usize {
        self.shared[self.secret(id).row as usize + family].into()
    }

    #[inline]
    pub fn slot(&self, id: Id, guess: Pick) -> Slot {
        let strikes = self.length() - self.secret(id).code.misses(guess.code);
        Slot::new(self.shared_with(id, guess.family), strikes)
    }

    #[inline]
    pub fn home_run(&self) -> Slot {
        Slot::new(self.length(), self.length())
    }

    /// The length of a row of `shared`.
    #[inline]
    pub fn stride(&self) -> usize {
        self.families.len().next_multiple_of(LANES)
    }

    fn seat(&mut self, secrets: &[Code]) {
        let mut picks: Vec<Pick> = secrets.iter().map(|&code| self.pick(code)).collect();
        picks.sort_unstable_by_key(|pick| (pick.family, pick.code));
        let counts: Vec<_> = self.families.iter().map(|family| family.tally.counts()).collect();
        for kin in picks.chunk_by(|one, other| one.family == other.family) {
            let row = self.add_row(self.families[kin[0].family].tally, &counts);
            self.secrets.extend(kin.iter().map(|&pick| Candidate::new(pick, row)));
        }
        self.splats = picks.iter().map(|pick| Splats::of(pick.code)).collect();
    }

    fn add_row(&mut self, tally: Tally, families: &[[u8; 16]]) -> u32 {
        let (start, own) = (self.shared.len(), tally.counts());
        let shared = |other: &[u8; 16]| own.iter().zip(other).map(|(a, b)| a.min(b)).sum::<u8>();
        self.shared.extend(families.iter().map(shared));
        self.shared.resize(start + self.stride(), 0);
        start as u32
    }
}

impl Candidate {
    fn new(pick: Pick, row: u32) -> Self {
        Self { code: pick.code, key: pick.code.key(), family: pick.family as u32, row }
    }
}
