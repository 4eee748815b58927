//! The figures that set a guess beside the best one, from which its rating follows.

use baseball_core::Guess;

/// The figures of a grade that ignore the limit, where all three are known.
#[derive(Clone, Copy)]
pub struct Unlimited {
    pub total: u64,
    pub best: Guess,
    pub best_total: u64,
}

/// For how many secrets the game can still be won after the guess, and after the best one.
#[derive(Clone, Copy)]
pub struct Chance {
    pub wins: u64,
    pub best: Guess,
    pub best_wins: u64,
}

/// How far a guess falls short of the best one, within the attempt limit.
#[derive(Clone, Copy)]
pub struct Comparison {
    pub shortfall: Shortfall,
    pub best: Guess,
}

#[derive(Clone, Copy)]
pub enum Shortfall {
    /// All secrets together take so many more guesses. Where that is slight, it is exact, and the
    /// guess keeps a certain win.
    Guesses(u64),
    /// The secrets that can still be won after the guess, and after the best one.
    Chance { wins: u64, best_wins: u64 },
}

impl Comparison {
    pub fn without_a_limit(totals: Unlimited) -> Self {
        Self { shortfall: Shortfall::Guesses(totals.total - totals.best_total), best: totals.best }
    }

    pub fn by_chance(Chance { wins, best, best_wins }: Chance) -> Self {
        Self { shortfall: Shortfall::Chance { wins, best_wins }, best }
    }
}
