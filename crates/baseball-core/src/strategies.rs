//! [`proptest`] strategies for valid rules, secrets, guesses and games.
//!
//! ```
//! use baseball_core::strategies::{Revealed, guess, rules, secret};
//! use proptest::prelude::*;
//!
//! let pairs = rules().prop_flat_map(|rules| (secret(rules).prop_map(Revealed), guess(rules)));
//! proptest!(|((Revealed(secret), guess) in pairs)| {
//!     prop_assert_eq!(secret.score(guess).is_home_run(), secret.reveal() == guess);
//! });
//! ```

use alloc::vec::Vec;
use core::fmt;

use proptest::prelude::{Strategy, any};
use proptest::sample::Index;

use crate::code::Code;
use crate::digits::RADIX;
use crate::{DigitSet, Game, Guess, Rules, RulesBuilder, Secret, Status};

/// A [`Secret`] or a [`Game`] whose `Debug` shows the secret, so that a failing property prints its
/// whole input. Wrap a strategy with `.prop_map(Revealed)`.
#[derive(Clone, Copy)]
pub struct Revealed<T>(pub T);

impl fmt::Debug for Revealed<Secret> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Secret({})", self.0.reveal())
    }
}

impl fmt::Debug for Revealed<Game> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let secret = Revealed(Secret::from(self.0.reveal_secret()));
        f.debug_tuple("Revealed").field(&secret).field(&self.0).finish()
    }
}

/// Any length, range of decimal digits, repeats and leading zero, with 1 to 20 attempts or no
/// limit.
pub fn rules() -> impl Strategy<Value = Rules> {
    let settings = (shape(), any::<bool>(), proptest::option::of(1..=20_u32));
    settings.prop_filter_map("no code is allowed", |(shape, leading_zero, attempts)| {
        shape.leading_zero(leading_zero).attempts(attempts).build().ok()
    })
}

/// As [`rules`], but with any set of digits and letters, and with or without free guesses.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    rules_of_up_to(RADIX.into())
}

/// As [`any_rules`], but with at most 16 digits and `most` legal guesses, and so at most that
/// many secrets. A solver or a brute-force test can take these.
pub fn small_rules(most: u64) -> impl Strategy<Value = Rules> {
    rules_of_up_to(most.clamp(1, 16) as usize).prop_map(move |rules| shortened(rules, most))
}

/// A game under `rules` that is still in progress. It has a random secret, and 0 to 9 random
/// guesses have been made.
pub fn game(rules: Rules) -> impl Strategy<Value = Game> {
    let guesses = proptest::collection::vec(guess(rules), 0..10);
    (any::<u64>(), guesses).prop_map(move |(seed, guesses)| {
        guesses.into_iter().fold(Game::from_seed(rules, seed), played_unless_it_ends)
    })
}

/// Any guess that `rules` allow, shrinking towards the lowest.
pub fn guess(rules: Rules) -> impl Strategy<Value = Guess> {
    code(rules.for_guesses())
}

fn code(rules: Rules) -> impl Strategy<Value = Guess> {
    let picks = proptest::collection::vec(any::<Index>(), rules.length());
    let extend = move |prefix, pick| extended(rules, prefix, pick);
    picks.prop_map(move |picks| Guess(picks.into_iter().fold(Code::EMPTY, extend)))
}

/// Any secret that `rules` allow. A failing case shows its digits only if it is [`Revealed`].
pub fn secret(rules: Rules) -> impl Strategy<Value = Secret> {
    code(rules).prop_map(Secret::from)
}

fn rules_of_up_to(digits: usize) -> impl Strategy<Value = Rules> {
    let digits = proptest::sample::subsequence(Vec::from_iter(0..RADIX), 1..=digits);
    let settings = (rules(), digits, any::<[bool; 2]>());
    settings.prop_filter_map("no code is allowed", |(rules, mut digits, [free, has_zero])| {
        digits[0] *= u8::from(!has_zero);
        rules.to_builder().digit_set(DigitSet::new(digits)?).free_guesses(free).build().ok()
    })
}

fn shortened(rules: Rules, most: u64) -> Rules {
    let with_length = |length| rules.to_builder().length(length).build().ok();
    let mut shorter = (1..=rules.length()).rev().filter_map(with_length);
    shorter.find(|rules| rules.guess_count() <= most.max(1)).unwrap_or(rules)
}

fn played_unless_it_ends(game: Game, guess: Guess) -> Game {
    let mut played = game.clone();
    let goes_on = played.guess(guess).is_ok() && played.status() == Status::InProgress;
    if goes_on { played } else { game }
}

fn shape() -> impl Strategy<Value = RulesBuilder> {
    (1..=10_u8, any::<[Index; 2]>(), any::<bool>()).prop_map(|(size, [low, length], repeats)| {
        let low = low.index(usize::from(11 - size)) as u8;
        let length = 1 + length.index(if repeats { Rules::MAX_LENGTH } else { size.into() });
        Rules::STANDARD.to_builder().digits(low..=low + size - 1).length(length).repeats(repeats)
    })
}

fn extended(rules: Rules, prefix: Code, pick: Index) -> Code {
    let fresh = |&digit: &u8| rules.repeats() || prefix.digits().all(|held| held != digit);
    let may_lead = |&digit: &u8| digit != 0 || prefix.len() > 0 || rules.leading_zero();
    let choices: Vec<u8> = rules.digit_set().iter().filter(fresh).filter(may_lead).collect();
    prefix.pushed(*pick.get(&choices))
}
