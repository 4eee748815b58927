//! Whole strategies.

mod grower;
#[cfg(feature = "serde")]
mod stored;

use baseball_core::{Clue, Guess, Rules, Verdict};

pub(crate) use grower::Grower;

/// A guess for every position that can arise, down to each home run.
///
/// With the feature `serde` it is stored as a versioned tree. Loading replays the tree against
/// every secret, so a strategy that exists finds them all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strategy {
    pub(crate) rules: Rules,
    /// The clues that it starts from.
    pub(crate) clues: Vec<Clue>,
    pub(crate) root: Step,
}

/// One guess of a [`Strategy`], and what follows each verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    guess: Guess,
    wins: bool,
    /// In order of slot.
    next: Vec<(Verdict, Step)>,
}

impl Strategy {
    /// The most codes that the rules of a strategy may allow.
    pub const MAX_CODES: u64 = 40_000;

    /// The rules that it plays by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The first guess.
    pub fn root(&self) -> &Step {
        &self.root
    }

    /// How many secrets it finds with its first guess, its second, and so on.
    pub fn histogram(&self) -> Vec<u64> {
        self.root.histogram()
    }

    /// How many secrets it finds.
    pub fn secrets(&self) -> u64 {
        self.root.secrets()
    }

    /// The guesses that it takes for all secrets together.
    pub fn total(&self) -> u64 {
        self.root.total()
    }

    /// The guesses that it takes for a secret, on average.
    pub fn average(&self) -> f64 {
        self.total() as f64 / self.secrets() as f64
    }

    /// The most guesses that it takes for any secret.
    pub fn worst(&self) -> usize {
        self.root.worst()
    }
}

impl Step {
    /// What to guess.
    pub fn guess(&self) -> Guess {
        self.guess
    }

    /// The step after this verdict. There is none after a home run, or a verdict that no
    /// remaining secret gives.
    pub fn after(&self, verdict: Verdict) -> Option<&Self> {
        self.next.iter().find(|(given, _)| *given == verdict).map(|(_, step)| step)
    }

    pub(crate) fn children(&self) -> impl Iterator<Item = &Self> {
        self.next.iter().map(|(_, step)| step)
    }

    pub(crate) fn secrets(&self) -> u64 {
        self.histogram().iter().sum()
    }

    pub(crate) fn worst(&self) -> usize {
        self.histogram().len()
    }

    pub(crate) fn total(&self) -> u64 {
        self.histogram().into_iter().zip(1..).map(|(secrets, guesses)| secrets * guesses).sum()
    }

    fn histogram(&self) -> Vec<u64> {
        let mut histogram = Vec::new();
        self.count_wins(0, &mut histogram);
        histogram
    }

    fn count_wins(&self, depth: usize, histogram: &mut Vec<u64>) {
        histogram.resize(histogram.len().max(depth + 1), 0);
        histogram[depth] += u64::from(self.wins);
        self.children().for_each(|child| child.count_wins(depth + 1, histogram));
    }
}
