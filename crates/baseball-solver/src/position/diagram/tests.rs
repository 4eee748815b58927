//! Diagrams against plain enumeration. A position lists its secrets where they are few, so on small
//! rules only these tests reach all of a diagram.
#![allow(clippy::too_many_lines, clippy::excessive_nesting)]

use std::collections::{BTreeMap, BTreeSet};

use baseball_core::{Clue, Guess, Rules, Secret, Verdict, strategies};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Diagram;
use crate::{SolveError, Watch};

fn diagram(rules: Rules, clues: &[Clue], watch: &Watch) -> Result<Diagram, SolveError> {
    let numbered = Vec::from_iter(clues.iter().copied().enumerate());
    let all = Diagram::by_digits_in_common(rules, &numbered, &mut BTreeSet::new(), watch)?;
    clues.iter().try_fold(all, |diagram, &clue| diagram.with_strikes_of(clue, watch))
}

fn summed(verdicts: impl IntoIterator<Item = (Verdict, u64)>) -> BTreeMap<(u8, u8), u64> {
    let mut parts = BTreeMap::new();
    for (verdict, count) in verdicts {
        *parts.entry((verdict.strikes(), verdict.balls())).or_default() += count;
    }
    parts
}

fn small_rules() -> impl Strategy<Value = Rules> {
    let digits = prop::sample::select(&["0-1", "0-2", "0-5", "1-9", "0-F", "RGBYOP", "0AZ"][..]);
    let rules = (1..=10_usize, digits, any::<[bool; 3]>());
    rules.prop_filter_map("small rules", |(length, digits, [repeats, zero, free])| {
        let rules = Rules::MOO.to_builder().length(length).digit_set(digits.parse().ok()?);
        let rules = rules.repeats(repeats).leading_zero(zero).free_guesses(free).build().ok()?;
        (rules.code_count() <= 8000).then_some(rules)
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(425),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// One clue in twenty is about another secret.
    #[test]
    fn counts_ranks_digits_and_parts_are_those_of_enumeration(
        (rules, guesses, next) in small_rules().prop_flat_map(|rules| {
            let guesses = |most| prop::collection::vec((strategies::guess(rules), 0..20_u64), 0..most);
            (Just(rules), prop_oneof![guesses(3), guesses(14)], strategies::guess(rules))
        }),
        seed: u32,
    ) {
        let secret = |which| Secret::from_seed(rules, u64::from(seed) + which / 19);
        let clues = Vec::from_iter(guesses.iter().map(|&(guess, which)| secret(which).clue(guess)));
        let fits = |&code: &Guess| clues.iter().all(|clue| clue.fits(code.into()));
        let plain = Vec::from_iter(rules.codes().filter(fits));

        let diagram = diagram(rules, &clues, &Watch::new())?;
        prop_assert_eq!(&Vec::from_iter((0..diagram.count()).map(|rank| diagram.code(rank))), &plain);
        prop_assert_eq!(&diagram.codes(), &plain);
        for digit in rules.digit_set().iter() {
            let is_held = plain.iter().any(|code| code.digits().any(|own| own == digit));
            prop_assert_eq!(diagram.holds(digit), is_held);
        }
        for code in rules.codes().step_by(7) {
            prop_assert_eq!(diagram.contains(code), plain.binary_search(&code).is_ok());
        }
        let last = secret(0).clue(next);
        let narrowed = Vec::from_iter(plain.iter().copied().filter(|&code| last.fits(code.into())));
        prop_assert_eq!(diagram.narrowed_by(last, &Watch::new())?.codes(), narrowed);
        let scores = plain.iter().map(|&code| (Secret::from(code).score(next), 1));
        prop_assert_eq!(summed(diagram.verdicts(next, &Watch::new())?), summed(scores));
    }
}

#[test]
fn every_stage_heeds_a_stop() {
    let clue = Secret::from_seed(Rules::MOO, 1).clue("0123".parse().unwrap());
    let all = diagram(Rules::MOO, &[], &Watch::new()).unwrap();
    let stopped = Watch::new();
    stopped.stop();
    assert!(diagram(Rules::MOO, &[], &stopped).is_err());
    assert!(all.with_strikes_of(clue, &stopped).is_err());
    assert!(all.narrowed_by(clue, &stopped).is_err());
    assert!(all.verdicts(clue.guess(), &stopped).is_err());
}
