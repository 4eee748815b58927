//! Verdicts as numbers.

use baseball_core::Verdict;

/// Verdicts are numbered by shared digits, then by strikes, so the home run is the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct VerdictIndex(u8);

impl VerdictIndex {
    /// How many there are with ten places.
    pub const COUNT: usize = 66;

    #[inline]
    pub const fn new(shared: usize, strikes: usize) -> Self {
        Self((shared * (shared + 1) / 2 + strikes) as u8)
    }

    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }
}

impl From<Verdict> for VerdictIndex {
    fn from(verdict: Verdict) -> Self {
        Self::new(usize::from(verdict.strikes() + verdict.balls()), verdict.strikes().into())
    }
}

/// How many verdicts there are with `shared` digits in common: any number of them may strike,
/// except all but one of a whole code.
#[inline]
pub const fn verdicts_sharing(shared: usize, length: usize) -> usize {
    if shared < length { shared + 1 } else { length }
}
