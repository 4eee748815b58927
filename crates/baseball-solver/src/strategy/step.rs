//! One guess of a strategy, and the tree below it.

use baseball_core::{Guess, Verdict};

/// One guess of a [`Strategy`](crate::Strategy), and what follows each verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub(crate) guess: Guess,
    pub(crate) wins: bool,
    /// In order of `VerdictIndex`.
    pub(crate) next: Vec<(Verdict, Step)>,
}

impl Step {
    /// What to guess.
    pub fn guess(&self) -> Guess {
        self.guess
    }

    /// The step after this verdict. There is none after a home run, or a verdict that no
    /// remaining secret gives.
    pub fn after(&self, verdict: Verdict) -> Option<&Self> {
        self.branches().find(|&(given, _)| given == verdict).map(|(_, step)| step)
    }

    /// Each verdict that the guess can get, short of a home run, with the step after it. They
    /// are ordered by the digits in common, then by strikes.
    pub fn branches(&self) -> impl ExactSizeIterator<Item = (Verdict, &Self)> {
        self.next.iter().map(|(verdict, step)| (*verdict, step))
    }

    /// How many secrets this step and those after it find.
    pub fn secrets(&self) -> u64 {
        self.histogram().iter().sum()
    }

    pub(crate) fn children(&self) -> impl Iterator<Item = &Self> {
        self.branches().map(|(_, step)| step)
    }

    pub(crate) fn worst(&self) -> usize {
        self.histogram().len()
    }

    pub(crate) fn total(&self) -> u64 {
        self.histogram().into_iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum()
    }

    pub(crate) fn found_within(&self, attempts: Option<u32>) -> u64 {
        self.histogram().iter().take(attempts.map_or(usize::MAX, |left| left as usize)).sum()
    }

    pub(crate) fn histogram(&self) -> Vec<u64> {
        let mut histogram = Vec::new();
        self.count_wins(0, &mut histogram);
        histogram
    }

    fn count_wins(&self, depth: usize, histogram: &mut Vec<u64>) {
        histogram.resize(histogram.len().max(depth + 1), 0);
        histogram[depth] += u64::from(self.wins);
        for child in self.children() {
            child.count_wins(depth + 1, histogram);
        }
    }
}
