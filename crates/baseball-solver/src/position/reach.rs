//! Which positions the exact search finishes within about a second.
//!
//! Size alone tells the time only in games like the presets. Elsewhere, positions of one size
//! differ a hundredfold, so a search that may be quick also gets a budget.

use baseball_core::Rules;

use super::Position;
use crate::partition::Alphabet;

/// About a second, in the units of `Work::spend`.
pub const BUDGET: u64 = 1_800_000_000;

/// Guesses times secrets. This takes in every position of the presets but the opening of `moo`.
const TOTAL_PAIRS: u64 = 10_000_000;
const WINS_PAIRS: u64 = 50_000_000;

/// Laying out the guesses costs as much as this many secrets.
const FEWEST_SECRETS: u64 = 8;

/// The most guesses that perfect play takes under the presets.
const PERFECT_DEPTH: u32 = 7;

pub type Test = fn(&Position) -> bool;

pub fn total_may_be_quick(position: &Position) -> bool {
    pairs(position) <= TOTAL_PAIRS
}

pub fn total_is_quick(position: &Position) -> bool {
    let rules = position.rules;
    let has_room = position.attempts_left().is_none_or(|left| left >= PERFECT_DEPTH);
    let all_alike = !rules.repeats() && !rules.free_guesses() && !Alphabet::bans_zero(rules);
    has_room && all_alike && is_like_a_preset(rules)
}

pub fn wins_may_be_quick(position: &Position) -> bool {
    pairs(position) <= WINS_PAIRS
}

pub fn wins_are_quick(position: &Position) -> bool {
    position.attempts_left().is_some_and(|left| left <= 3) && is_like_a_preset(position.rules)
}

/// No more digits, places or secrets than `moo`. The guesses may be free.
pub fn is_like_a_preset(rules: Rules) -> bool {
    let few_digits = rules.digit_set().count() <= Rules::MOO.digit_set().count();
    few_digits
        && rules.length() <= Rules::MOO.length()
        && rules.code_count() <= Rules::MOO.code_count()
}

fn pairs(position: &Position) -> u64 {
    position.rules.guess_count() * position.remaining().max(FEWEST_SECRETS)
}
