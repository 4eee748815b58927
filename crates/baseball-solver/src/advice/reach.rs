//! What is worth trying within a budget.
//!
//! The size of a position is its guesses times its secrets. Positions of one size differ a
//! hundredfold in time, so size only says what is hopeless, and all else gets a count of steps.

use std::time::Duration;

use crate::limits::BOARD_GUESSES;
use crate::partition::Board;
use crate::{Position, Strategy};

/// To a search, laying out the guesses costs as much as this many secrets.
const FEWEST_SECRETS: u64 = 8;

/// To weighing, it costs as much as this many more.
const LAYOUT_SECRETS: u64 = 600;

/// A position of up to this size is weighed whole on any budget, in about 5 ms. A larger one that
/// is sampled has as much set aside for it.
const SAMPLE_SIZE: u64 = 15_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    /// The search for the least total.
    Total,
    /// The search for the most wins, or for whether every secret can be won.
    Wins,
    /// Weighing every guess one step ahead.
    Weighing,
}

#[derive(PartialEq)]
pub enum Reach {
    /// The task runs to its end.
    Sure,
    /// The task is tried, and given up if it takes too many steps.
    OnBudget,
    TooLarge,
}

impl Reach {
    /// With no budget, only the limits of the solver hold.
    pub fn of(position: &Position, task: Task, budget: Option<Duration>) -> Self {
        let is_possible = task.is_within_limits(position.guess_count(), position.remaining());
        let size = task.size(position);
        let is_affordable = budget.is_none_or(|time| size <= scaled(task.size_per_second(), time));
        match task {
            _ if !is_possible => Self::TooLarge,
            Task::Weighing if is_affordable || size <= SAMPLE_SIZE => Self::Sure,
            _ if budget.is_none() => Self::Sure,
            _ if is_affordable => Self::OnBudget,
            _ => Self::TooLarge,
        }
    }
}

impl Position {
    /// Whether default advice tries a search here, with so many attempts left. What is in reach
    /// for the least total is so for the most wins too.
    pub(crate) fn is_searched(&self, left: Option<u32>, budget: Duration) -> bool {
        let task = if are_few(left) { Task::Wins } else { Task::Total };
        Reach::of(self, task, Some(budget)) != Reach::TooLarge
    }

    /// Whether the guesses are too many to weigh them all.
    pub(crate) fn is_sampled(&self, budget: Duration) -> bool {
        Reach::of(self, Task::Weighing, Some(budget)) == Reach::TooLarge
    }
}

impl Task {
    /// The time that weighing takes, on a sample if need be. It is at most half of the budget.
    pub fn time_to_weigh(position: &Position, budget: Duration) -> Duration {
        let is_sampled = position.is_sampled(budget);
        let size = if is_sampled { SAMPLE_SIZE } else { Self::Weighing.size(position) };
        Duration::from_nanos(size / (2 * Self::Weighing.size_per_second() / 1_000_000_000))
    }

    /// The kernel for candidates only takes twice as long for a guess and a secret.
    fn size(self, position: &Position) -> u64 {
        let secrets = match self {
            Self::Weighing if position.candidates_only() => {
                2 * position.remaining() + LAYOUT_SECRETS
            }
            Self::Weighing => position.remaining() + LAYOUT_SECRETS,
            _ => position.remaining().max(FEWEST_SECRETS),
        };
        position.guess_count().saturating_mul(secrets)
    }

    /// With the default budget, `Total` takes in every position of the presets but the opening of
    /// `moo`.
    fn size_per_second(self) -> u64 {
        match self {
            Self::Total => 5_000_000,
            Self::Wins => 25_000_000,
            Self::Weighing => 1_500_000_000,
        }
    }

    /// Whether some budget would be large enough for the task to be tried.
    pub fn is_within_limits(self, guesses: u64, secrets: u64) -> bool {
        let is_weighing = self == Self::Weighing;
        let most = if is_weighing { Board::MAX_SECRETS as u64 } else { Strategy::MAX_CODES };
        guesses <= BOARD_GUESSES && secrets <= most
    }
}

/// With so few attempts left, the most wins may be in reach where the least total is not.
pub fn are_few(attempts: Option<u32>) -> bool {
    attempts.is_some_and(|left| left <= 5)
}

/// What a rate per second comes to in a time. Whole numbers keep it the same on every machine.
pub fn scaled(per_second: u64, time: Duration) -> u64 {
    let amount = u128::from(per_second).saturating_mul(time.as_nanos()) / 1_000_000_000;
    u64::try_from(amount).unwrap_or(u64::MAX)
}
