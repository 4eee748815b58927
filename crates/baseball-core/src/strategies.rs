//! [`proptest`] strategies for valid rules, secrets and guesses.
//!
//! ```
//! use baseball_core::strategies::{guess, rules, secret};
//! use proptest::prelude::*;
//!
//! let pairs = rules().prop_flat_map(|rules| (secret(rules), guess(rules)));
//! proptest!(|((secret, guess) in pairs)| {
//!     prop_assert_eq!(secret.score(guess).is_home_run(), secret.reveal() == guess);
//! });
//! ```

use alloc::vec::Vec;

use proptest::prelude::{Strategy, any};
use proptest::sample::Index;

use crate::code::Code;
use crate::{Guess, Rules, RulesBuilder, Secret};

/// Any length, digits, repeats and leading zero, with 1 to 20 attempts or no limit.
pub fn rules() -> impl Strategy<Value = Rules> {
    let settings = (shape(), any::<bool>(), proptest::option::of(1..=20_u32));
    settings.prop_filter_map("no code is allowed", |(shape, leading_zero, attempts)| {
        shape.leading_zero(leading_zero).attempts(attempts).build().ok()
    })
}

/// Any guess that `rules` allow, shrinking towards the lowest.
pub fn guess(rules: Rules) -> impl Strategy<Value = Guess> {
    let picks = proptest::collection::vec(any::<Index>(), rules.length());
    let extend = move |prefix, pick| extended(rules, prefix, pick);
    picks.prop_map(move |picks| Guess(picks.into_iter().fold(Code::EMPTY, extend)))
}

/// Any secret that `rules` allow. A failing case prints as `Secret(..)`; to see its digits, draw
/// a [`guess`] and convert it.
pub fn secret(rules: Rules) -> impl Strategy<Value = Secret> {
    guess(rules).prop_map(Secret::from)
}

fn shape() -> impl Strategy<Value = RulesBuilder> {
    (1..=10_u8, any::<[Index; 2]>(), any::<bool>()).prop_map(|(size, [low, length], repeats)| {
        let low = low.index(usize::from(11 - size)) as u8;
        let length = 1 + length.index(if repeats { Rules::MAX_LENGTH } else { size.into() });
        Rules::STANDARD.to_builder().digits(low..=low + size - 1).length(length).repeats(repeats)
    })
}

fn extended(rules: Rules, prefix: Code, pick: Index) -> Code {
    let fresh = |&digit: &u8| rules.repeats() || prefix.count(digit) == 0;
    let may_lead = |&digit: &u8| digit != 0 || prefix.len() > 0 || rules.leading_zero();
    let choices: Vec<u8> = rules.digits().filter(fresh).filter(may_lead).collect();
    prefix.pushed(*pick.get(&choices))
}
