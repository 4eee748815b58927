#[cfg(feature = "proptest")]
use baseball_core::strategies::{self, Revealed};
use baseball_core::{Guess, Rules, Secret, Verdict};
use proptest::prelude::*;

use crate::{PRESETS, reference, seeded};

fn counts(secret: Guess, guess: Guess) -> (u8, u8) {
    let verdict = Secret::from(secret).score(guess);
    (verdict.strikes(), verdict.balls())
}

/// The rules that allow every row of this length.
pub fn loosest(length: usize) -> Rules {
    Rules::MASTERMIND.to_builder().length(length).digit_set("0-Z".parse().unwrap()).build().unwrap()
}

pub fn code(digits: impl IntoIterator<Item = u8>) -> Guess {
    let digits = Vec::from_iter(digits);
    Guess::from_digits(loosest(digits.len()), &digits).unwrap()
}

/// Two codes of any lengths, mostly the same. They draw on a few of the 36 digits or on many, so
/// that they often share some.
fn pairs() -> impl Strategy<Value = (Guess, Guess)> {
    let digits = prop::collection::vec(0..36_u8, 1..14);
    (digits, 1..=10_usize, 1..=10_usize, any::<bool>()).prop_flat_map(
        |(digits, one, other, same)| {
            let row = |length| prop::collection::vec(prop::sample::select(digits.clone()), length);
            (row(one).prop_map(code), row(if same { one } else { other }).prop_map(code))
        },
    )
}

/// Each digit meets each other one, with every number of copies, in codes of every length.
#[test]
fn no_count_of_any_digit_spills_into_another() {
    for (one, other) in (0..36).flat_map(|one| (0..36).map(move |other| (one, other))) {
        for (length, copies) in (1..=10).flat_map(|length| (0..=length).map(move |n| (length, n))) {
            let secret = [vec![one; copies], vec![other; length - copies]].concat();
            for guess in
                [vec![one; 10], vec![other; length], Vec::from_iter(secret.iter().copied().rev())]
            {
                let plain = reference::score(&secret, &guess);
                assert_eq!(counts(code(secret.clone()), code(guess)), plain, "{secret:?}");
            }
        }
    }
}

#[cfg(feature = "proptest")]
#[test]
fn a_failing_property_prints_the_secret_only_where_it_is_revealed() {
    fn failure(strategy: impl Strategy) -> String {
        let mut runner = proptest::test_runner::TestRunner::new(seeded());
        runner.run(&strategy, |_| Err(TestCaseError::fail("always"))).unwrap_err().to_string()
    }
    let secrets = || strategies::secret(Rules::CLASSIC);
    assert!(failure(secrets().prop_map(Revealed)).contains("Secret(123)"));
    assert!(!failure(secrets()).contains("123"));
    let games = || strategies::game(Rules::STANDARD);
    let lowest = Secret::from_seed(Rules::STANDARD, 0).reveal().to_string();
    assert!(failure(games().prop_map(Revealed)).contains(&format!("Secret({lowest})")));
    assert!(!failure(games()).contains(&lowest));
}

#[test]
fn every_pair_of_every_preset_equals_the_reference() {
    for rules in PRESETS {
        let codes: Vec<_> = rules.codes().map(|code| (code, reference::digits(code))).collect();
        for (secret, secret_digits) in &codes {
            for (guess, guess_digits) in &codes {
                assert_eq!(counts(*secret, *guess), reference::score(secret_digits, guess_digits));
            }
        }
    }
}

#[test]
fn each_kind_of_verdict_has_its_variant() {
    for (secret, guess, verdict) in [
        ("1123", "0111", Verdict::Strike { strikes: 1, balls: 1 }),
        ("425", "123", Verdict::Strike { strikes: 1, balls: 0 }),
        ("425", "254", Verdict::Ball { balls: 3 }),
        ("425", "789", Verdict::Out),
        ("0123", "0123", Verdict::HomeRun { strikes: 4 }),
        ("9999999999", "9999999999", Verdict::HomeRun { strikes: 10 }),
        ("0123456789", "1234567890", Verdict::Ball { balls: 10 }),
        ("123", "1230", Verdict::Strike { strikes: 3, balls: 0 }),
        ("1230", "123", Verdict::Strike { strikes: 3, balls: 0 }),
    ] {
        assert_eq!(secret.parse::<Secret>().unwrap().score(guess.parse().unwrap()), verdict);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4096, ..seeded() })]

    #[test]
    fn codes_of_any_two_lengths_equal_the_reference((a, b) in pairs()) {
        prop_assert_eq!(counts(a, b), reference::score(&reference::digits(a), &reference::digits(b)));
        prop_assert_eq!(a.cmp(&b), a.to_string().cmp(&b.to_string()));
    }

    #[test]
    fn scoring_is_symmetric((a, b) in pairs()) {
        prop_assert_eq!(Secret::from(a).score(b), Secret::from(b).score(a));
    }

    #[test]
    fn counts_fit_the_length((a, b) in pairs()) {
        let (strikes, balls) = counts(a, b);
        prop_assert!(usize::from(strikes + balls) <= a.digits().len().min(b.digits().len()));
        prop_assert_ne!((usize::from(strikes) + 1, balls), (a.digits().len().max(b.digits().len()), 1));
    }

    #[test]
    fn only_equal_codes_give_a_home_run((a, b) in pairs()) {
        prop_assert_eq!(Secret::from(a).score(b).is_home_run(), a == b);
        prop_assert!(Secret::from(a).score(a).is_home_run());
    }

    #[test]
    fn relabelling_digits_changes_nothing(
        (a, b) in pairs(),
        labels in Just((0..36).collect::<Vec<u8>>()).prop_shuffle(),
    ) {
        let relabel = |x: Guess| code(x.digits().map(|digit| labels[usize::from(digit)]));
        prop_assert_eq!(counts(relabel(a), relabel(b)), counts(a, b));
    }

    /// Only the places that both codes have can trade with each other.
    #[test]
    fn permuting_places_changes_nothing(
        (a, b) in pairs(),
        places in Just((0..10).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let shared = a.digits().len().min(b.digits().len());
        let order = places.into_iter().filter(|&place| place < shared).chain(shared..10);
        let permute = |x: Guess| code(order.clone().filter_map(|place| x.digits().nth(place)));
        prop_assert_eq!(counts(permute(a), permute(b)), counts(a, b));
    }

    #[test]
    fn a_clue_fits_the_secrets_of_its_length_that_give_its_verdict((secret, guess) in pairs(), shift in 0..3_usize) {
        let length = guess.digits().len();
        let other = code(secret.digits().cycle().skip(shift).take(length));
        let clue = Secret::from(other).clue(guess);
        let gives_it = Secret::from(secret).score(guess) == clue.verdict();
        prop_assert_eq!(clue.fits(secret.into()), gives_it && secret.digits().len() == length);
    }
}

#[test]
fn a_clue_fits_only_the_secrets_that_give_its_verdict() {
    let rules = baseball_core::Rules::CLASSIC;
    let verdict = baseball_core::Verdict::Ball { balls: 1 };
    let clue = baseball_core::Clue::new(rules, "123".parse().unwrap(), verdict).unwrap();
    let fits = |secret: &str| clue.fits(secret.parse().unwrap());
    assert_eq!(["451", "145", "456", "4516"].map(fits), [true, false, false, false]);
}
