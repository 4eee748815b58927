//! The sizes of problem that the solver takes.

use baseball_core::Rules;

use crate::error::SolveError;
use crate::partition::MAX_DIGITS;

pub const POSITION_CODES: u64 = 10_000_000_000;

/// The most guesses that are ever laid out on a board, whatever the method or the budget.
pub const BOARD_GUESSES: u64 = 10_000_000;

pub const STRATEGY_CODES: u64 = 40_000;

/// JSON readers stop at 128 levels, and a step takes two.
pub const STRATEGY_DEPTH: usize = 63;

/// The attempts left, or `None` for no limit. `solve` accepts more clues than the rules have
/// attempts, and from then on it advises as if there were no limit.
pub fn attempts_left(rules: Rules, clues: usize) -> Option<u32> {
    rules.attempts_after(clues).filter(|&left| left > 0)
}

pub fn check_position(rules: Rules) -> Result<(), SolveError> {
    let digits = rules.digit_set().count();
    if digits > MAX_DIGITS {
        return Err(SolveError::TooManyDigits { digits, limit: MAX_DIGITS });
    }
    check_codes(rules, POSITION_CODES)
}

/// A strategy takes rules of up to `STRATEGY_CODES` guesses. After clues it also takes larger
/// rules that a board can hold, if guesses times remaining secrets is no more than at the largest
/// opening.
pub fn check_strategy(rules: Rules, remaining: u64) -> Result<(), SolveError> {
    let is_narrowed = remaining < rules.code_count();
    let fits_a_board = rules.guess_count() <= BOARD_GUESSES;
    if is_narrowed && fits_a_board && rules.guess_count() * remaining <= STRATEGY_CODES.pow(2) {
        return Ok(());
    }
    check_codes(rules, STRATEGY_CODES)
}

pub fn check_depth(depth: usize) -> Result<(), SolveError> {
    if depth > STRATEGY_DEPTH { Err(SolveError::TooDeep { limit: STRATEGY_DEPTH }) } else { Ok(()) }
}

fn check_codes(rules: Rules, limit: u64) -> Result<(), SolveError> {
    let codes = rules.guess_count();
    if codes > limit { Err(SolveError::TooManyCodes { codes, limit }) } else { Ok(()) }
}
