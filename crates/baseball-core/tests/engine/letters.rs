//! Sets of digits with letters and gaps, and free guesses.

#[cfg(feature = "proptest")]
use baseball_core::strategies;
use baseball_core::{Clue, CodeError, DigitSet, Game, Guess, Rules, RulesError, Secret, Status};
use proptest::prelude::*;

use crate::{reference, seeded};

fn with_digits(rules: Rules, digits: &str) -> Rules {
    rules.to_builder().digit_set(digits.parse().unwrap()).build().unwrap()
}

#[test]
fn sets_are_read_in_any_order_and_written_in_one() {
    for (text, written, count) in [
        ("rgbyop", "BGOPRY", 6),
        ("0-F", "0-9A-F", 16),
        ("0-9a-f", "0-9A-F", 16),
        ("A-Z", "A-Z", 26),
        ("0-z", "0-9A-Z", 36),
        ("123456", "1-6", 6),
        ("01", "0-1", 2),
        ("01-09", "1-9", 9),
        ("5-5", "5-5", 1),
        ("3,1", "1,3", 2),
        ("1-3, 7-9", "123789", 6),
        ("9-B", "9AB", 3),
    ] {
        let set: DigitSet = text.parse().unwrap();
        assert_eq!((set.to_string().as_str(), set.count()), (written, count));
        assert_eq!(format!("{set:?}"), format!("DigitSet({written})"));
    }
}

#[test]
fn what_looks_like_a_number_is_no_set() {
    for text in ["1-12", "0-15", "1-10", "6", "12", "10-15", "1-300"] {
        assert_eq!(text.parse::<DigitSet>(), Err(RulesError::NumberForDigits), "{text}");
    }
    for text in ["", "A-", "-A", "A-C-E", "RGBR", "1-5,3-7", "가", "1..9"] {
        assert_eq!(text.parse::<DigitSet>(), Err(RulesError::UnreadableDigits), "{text}");
    }
    let backwards = "F-A".parse::<DigitSet>().unwrap_err();
    assert_eq!(backwards.to_string(), "F-A is not an ascending range of digits");
    assert_eq!((DigitSet::new([]), DigitSet::new([1, 36])), (None, None));
}

#[test]
fn a_letter_is_a_digit_only_where_the_rules_have_letters() {
    let (hex, colours) = (with_digits(Rules::MOO, "0-F"), with_digits(Rules::MASTERMIND, "RGBYOP"));
    assert_eq!(Guess::parse(hex, "[1 2 a Ｆ]").unwrap().to_string(), "12AF");
    for (rules, text, message) in [
        (with_digits(Rules::MOO, "13579"), "13a5", "'a' is not a digit"),
        (with_digits(Rules::MOO, "13579"), "1325", "2 is not in play: the digits are 13579"),
        (hex, "12g4", "G is out of range: the digits are 0-F"),
        (hex, "1aa4", "A is repeated: the digits must all differ"),
        (colours, "RGBW", "W is not in play: the digits are BGOPRY"),
    ] {
        assert_eq!(Guess::parse(rules, text).unwrap_err().to_string(), message);
    }
    assert_eq!("12a4".parse::<Guess>(), Err(CodeError::NotADigit { found: 'a' }));
    let twelve = Guess::from_digits(Rules::MOO, &[1, 2, 3, 12]).unwrap_err();
    assert!(twelve.to_string().starts_with("12 is out of range"));
}

/// Seed 42 gives 4623 and 7356 under the presets, and the steps only count places in the set.
#[test]
fn seeds_draw_from_the_ascending_digits() {
    let drawn = |rules| Secret::from_seed(rules, 42).reveal().to_string();
    assert_eq!(drawn(with_digits(Rules::MASTERMIND, "RGBYOP")), "PYGO");
    assert_eq!(drawn(with_digits(Rules::STANDARD, "A-I")), "GCEF");
}

#[test]
fn free_guesses_free_the_guess_and_not_the_secret() {
    let rules = Rules::MOO.to_builder().leading_zero(false).free_guesses(true).build().unwrap();
    assert_eq!((rules.code_count(), rules.guess_count()), (4536, 10_000));
    let guess = Guess::parse(rules, "0011").unwrap();
    let mut game = Game::from_secret(rules, "1023".parse().unwrap()).unwrap();
    let verdict = game.guess(guess).unwrap();
    assert_eq!(Clue::new(rules, guess, verdict).unwrap().to_string(), "0011 1S1B");
    assert!(
        Secret::parse(rules, "0123").is_err() && Game::from_secret(rules, guess.into()).is_err()
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[cfg(feature = "serde")]
    #[test]
    fn codes_with_letters_score_and_sort_as_the_reference(a in "[089ABFGZ]{1,10}|[0-9]{1,10}", b in "[0-9A-Z]{1,10}|[09AGZ]{1,10}") {
        let read = |text| serde_json::from_value::<Guess>(serde_json::Value::String(text));
        let (secret, guess) = (read(a.clone())?, read(b.clone())?);
        let verdict = Secret::from(secret).score(guess);
        let plain = reference::score(&reference::digits(secret), &reference::digits(guess));
        prop_assert_eq!((verdict.strikes(), verdict.balls(), verdict.is_home_run()), (plain.0, plain.1, a == b));
        prop_assert_eq!((secret.to_string(), secret.cmp(&guess)), (a.clone(), a.cmp(&b)));
        prop_assert!(Secret::from(guess).score(guess).is_home_run());
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn secrets_and_guesses_are_exactly_the_legal_rows(rules in strategies::small_rules(300)) {
        prop_assert!(rules.guess_count() <= 300 && rules.digit_set().count() <= 16);
        let mut rows = vec![vec![]];
        for _ in 0..rules.length() {
            let longer = |row: &Vec<u8>| Vec::from_iter(rules.digit_set().iter().map(|d| [&row[..], &[d]].concat()));
            rows = rows.iter().flat_map(longer).collect();
        }
        for row in &rows {
            prop_assert_eq!(Secret::from_digits(rules, row).is_ok(), reference::allows(rules, row));
            prop_assert_eq!(Guess::from_digits(rules, row).is_ok(), reference::allows_as_guess(rules, row));
        }
        rows.retain(|row| reference::allows_as_guess(rules, row));
        prop_assert_eq!((rules.guess_count(), &Vec::from_iter(rules.guesses().map(reference::digits))), (rows.len() as u64, &rows));
        rows.retain(|row| reference::allows(rules, row));
        prop_assert_eq!((rules.code_count(), &Vec::from_iter(rules.codes().map(reference::digits))), (rows.len() as u64, &rows));
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn sets_and_codes_read_back(
        (rules, guess, secret) in strategies::any_rules().prop_flat_map(|r| (Just(r), strategies::guess(r), strategies::secret(r))),
    ) {
        prop_assert_eq!(rules.digit_set().to_string().parse(), Ok(rules.digit_set()));
        prop_assert_eq!(Guess::parse(rules, &guess.to_string().to_lowercase()), Ok(guess));
        prop_assert!(reference::allows(rules, &reference::digits(secret.reveal())));
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn a_drawn_game_is_in_progress(game in strategies::small_rules(20).prop_flat_map(strategies::game)) {
        prop_assert_eq!(game.status(), Status::InProgress);
    }
}
