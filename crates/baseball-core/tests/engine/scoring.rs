#[cfg(feature = "proptest")]
use baseball_core::strategies::{self, Revealed};
use baseball_core::{Guess, Rules, Secret, Verdict};
use proptest::prelude::*;

use crate::{PRESETS, reference, seeded};

fn counts(secret: Guess, guess: Guess) -> (u8, u8) {
    let verdict = Secret::from(secret).score(guess);
    (verdict.strikes(), verdict.balls())
}

fn code(digits: impl IntoIterator<Item = u8>) -> Guess {
    digits.into_iter().map(|digit| char::from(b'0' + digit)).collect::<String>().parse().unwrap()
}

#[cfg(feature = "proptest")]
fn pairs() -> impl Strategy<Value = (Rules, Revealed<Secret>, Guess)> {
    strategies::rules().prop_flat_map(|rules| {
        (Just(rules), strategies::secret(rules).prop_map(Revealed), strategies::guess(rules))
    })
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
    #![proptest_config(seeded())]

    #[test]
    fn codes_of_any_two_lengths_equal_the_reference(a in "[0-9]{1,10}", b in "[0-29]{1,10}") {
        let (a, b): (Guess, Guess) = (a.parse()?, b.parse()?);
        prop_assert_eq!(counts(a, b), reference::score(&reference::digits(a), &reference::digits(b)));
        prop_assert_eq!(counts(a, b), counts(b, a));
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn scoring_is_symmetric((_, Revealed(secret), guess) in pairs()) {
        prop_assert_eq!(secret.score(guess), Secret::from(guess).score(secret.reveal()));
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn counts_fit_the_length((rules, Revealed(secret), guess) in pairs()) {
        let (strikes, balls) = counts(secret.reveal(), guess);
        prop_assert!(usize::from(strikes + balls) <= rules.length());
        prop_assert_ne!((usize::from(strikes) + 1, balls), (rules.length(), 1));
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn only_equal_codes_give_a_home_run((_, Revealed(secret), guess) in pairs()) {
        prop_assert_eq!(secret.score(guess).is_home_run(), secret.reveal() == guess);
        prop_assert!(secret.score(secret.reveal()).is_home_run());
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn relabelling_digits_changes_nothing(
        (_, Revealed(secret), guess) in pairs(),
        labels in Just((0..10).collect::<Vec<u8>>()).prop_shuffle(),
    ) {
        let relabel = |x: Guess| code(x.digits().map(|digit| labels[usize::from(digit)]));
        prop_assert_eq!(counts(relabel(secret.reveal()), relabel(guess)), counts(secret.reveal(), guess));
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn permuting_places_changes_nothing(
        (_, Revealed(secret), guess) in pairs(),
        places in Just((0..10).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let permute = |x: Guess| code(places.iter().filter_map(|&place| x.digits().nth(place)));
        prop_assert_eq!(counts(permute(secret.reveal()), permute(guess)), counts(secret.reveal(), guess));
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
