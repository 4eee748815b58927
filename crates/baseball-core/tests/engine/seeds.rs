use std::collections::HashMap;

#[cfg(feature = "proptest")]
use baseball_core::strategies;
use baseball_core::{Guess, Rules, Secret};
use proptest::prelude::*;

use crate::{PRESETS, reference, seeded};

fn drawn(rules: Rules, seed: u64) -> String {
    Secret::from_seed(rules, seed).reveal().to_string()
}

fn no_leading_zero() -> Rules {
    Rules::MOO.to_builder().leading_zero(false).build().unwrap()
}

#[test]
fn seeds_give_their_released_secrets() {
    let ten = Rules::MOO.to_builder().length(10).build().unwrap();
    for (rules, secrets) in [
        (Rules::STANDARD, ["1397", "8364", "7356", "8319"]),
        (Rules::CLASSIC, ["139", "836", "735", "831"]),
        (Rules::MOO, ["8190", "9387", "1958", "3617"]),
        (Rules::MASTERMIND, ["1424", "2651", "4623", "2636"]),
        (ten, ["8190365742", "9387642051", "1958324760", "3617842509"]),
    ] {
        assert_eq!([0, 1, 42, u64::MAX].map(|seed| drawn(rules, seed)), secrets);
    }
}

#[test]
fn a_forbidden_leading_zero_is_drawn_again() {
    assert_eq!([5, 27].map(|seed| drawn(Rules::MOO, seed)), ["0248", "0473"]);
    assert_eq!([5, 27].map(|seed| drawn(no_leading_zero(), seed)), ["3805", "4106"]);
}

/// One of this seed's words is 4294967290, the lowest that would favour a digit of ten.
#[test]
fn a_word_past_the_last_whole_multiple_is_dropped() {
    let rules = Rules::MOO.to_builder().length(10).repeats(true).build().unwrap();
    assert_eq!(drawn(rules, 415_045_276), "1326072695");
}

#[test]
fn secrets_are_uniform() {
    const PER_CODE: u64 = 30;
    for rules in PRESETS.into_iter().chain([no_leading_zero()]) {
        let mut seen: HashMap<Guess, f64> = rules.codes().map(|code| (code, 0.0)).collect();
        for seed in 0..PER_CODE * rules.code_count() {
            *seen.get_mut(&Secret::from_seed(rules, seed).reveal()).unwrap() += 1.0;
        }
        let expected = PER_CODE as f64;
        let chi_square: f64 =
            seen.values().map(|count| (count - expected).powi(2) / expected).sum();
        let freedom = (seen.len() - 1) as f64;
        let deviations = (chi_square - freedom) / (2.0 * freedom).sqrt();
        assert!(deviations.abs() < 4.0, "{rules:?} is {deviations} deviations off");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[cfg(feature = "proptest")]
    #[test]
    fn a_drawn_secret_obeys_its_rules(rules in prop_oneof![strategies::rules(), strategies::any_rules()], seed: u64) {
        let digits = reference::digits(Secret::from_seed(rules, seed).reveal());
        prop_assert!(reference::allows(rules, &digits));
    }
}
