#[cfg(feature = "proptest")]
use baseball_core::strategies;
use baseball_core::{CodeError, Guess, Rules, Secret};
use proptest::prelude::*;

use crate::{reference, seeded};

#[test]
fn every_listed_form_is_read_and_keeps_its_zero() {
    for text in [
        "0123",
        " 0123\r\n",
        "0 1 2 3",
        "0\t1  2 3",
        "0,1,2,3",
        "0, 1, 2, 3",
        "0-1-2-3",
        "[0, 1, 2, 3]",
        "[0 1 2 3]",
        "０１２３",
        "０\u{3000}１\u{3000}２\u{3000}３",
        "０，１，２，３",
    ] {
        assert_eq!(Guess::parse(Rules::MOO, text).unwrap().to_string(), "0123", "{text}");
    }
}

#[test]
fn nothing_else_is_trimmed_into_a_code() {
    for text in [
        "-123", "+123", "12.3", "1.2.3", "12a3", "123-", "1,2,3,", ",1,2,3", "1,,2,3", "12 3",
        "1,23", "1 2,3", "1,2-3", "[1, 2, 3", "[123]", "\"123\"", "١٢٣", "1²3", "123\0", "", "[]",
    ] {
        assert!(Guess::parse(Rules::CLASSIC, text).is_err(), "{text}");
        assert!(text.parse::<Secret>().is_err(), "{text}");
    }
}

#[test]
fn each_fault_is_named() {
    let no_zero = Rules::MOO.to_builder().leading_zero(false).build().unwrap();
    for (rules, text, error) in [
        (Rules::CLASSIC, "102", CodeError::OutOfRange { digit: 0, low: 1, high: 9 }),
        (Rules::CLASSIC, "230", CodeError::OutOfRange { digit: 0, low: 1, high: 9 }),
        (Rules::CLASSIC, "112", CodeError::RepeatedDigit { digit: 1 }),
        (Rules::CLASSIC, "12", CodeError::WrongLength { expected: 3, found: 2 }),
        (Rules::CLASSIC, "123456789012", CodeError::WrongLength { expected: 3, found: 12 }),
        (Rules::CLASSIC, "12a34", CodeError::NotADigit { found: 'a' }),
        (Rules::CLASSIC, "-123", CodeError::MisplacedSeparator { separator: '-' }),
        (no_zero, "0123", CodeError::LeadingZero),
    ] {
        assert_eq!(Guess::parse(rules, text), Err(error));
        assert_eq!(Secret::parse(rules, text), Err(error));
    }
    let too_long = CodeError::WrongLength { expected: 10, found: 11 };
    assert_eq!("01234567890".parse::<Guess>(), Err(too_long));
}

#[test]
fn every_character_is_read_alike_in_plain_and_in_padded_text() {
    for rules in [crate::scoring::loosest(2), Rules::MOO.to_builder().length(2).build().unwrap()] {
        for text in ('\0'..'\u{800}').flat_map(|sign| [format!("{sign}"), format!("1{sign}")]) {
            assert_eq!(Guess::parse(rules, &text), Guess::parse(rules, &format!(" {text} ")));
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[cfg(feature = "proptest")]
    #[test]
    fn a_code_reads_back_what_it_wrote(
        (rules, guess) in strategies::rules().prop_flat_map(|r| (Just(r), strategies::guess(r))),
    ) {
        prop_assert_eq!(Guess::parse(rules, &guess.to_string()), Ok(guess));
        prop_assert_eq!(Guess::parse(rules, &format!("{:?}", reference::digits(guess))), Ok(guess));
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn digits_are_taken_exactly_when_the_rules_allow_them(
        rules in strategies::rules(),
        digits in prop::collection::vec(prop_oneof![9 => 0..10_u8, 1 => any::<u8>()], 0..13),
    ) {
        for digits in [&digits[..], &digits[..digits.len().min(rules.length())]] {
            prop_assert_eq!(Guess::from_digits(rules, digits).is_ok(), reference::allows(rules, digits));
        }
    }

    /// `check` and plain text have quick tests. `from_digits` and a padded text take the long way.
    #[cfg(feature = "proptest")]
    #[test]
    fn the_quick_tests_agree_with_those_that_name_the_fault(
        rules in prop_oneof![strategies::rules(), strategies::any_rules()],
        seed: u64,
        slips in prop::collection::vec((0..11_usize, 0..10_usize, prop::option::of(0..36_u8)), 0..3),
    ) {
        let mut digits = reference::digits(Secret::from_seed(rules, seed).reveal());
        for (place, copied, stray) in slips {
            let digit = stray.unwrap_or(digits[copied % digits.len()]);
            let length = digits.len();
            if place == 10 && length < 10 { digits.push(digit) } else { digits[place % length] = digit }
        }
        let code = crate::scoring::code(digits.clone());
        let walked = Guess::from_digits(rules, &digits);
        prop_assert_eq!(walked.is_ok(), reference::allows_as_guess(rules, &digits));
        prop_assert_eq!(code.check(rules).map(|()| code), walked);
        if let Err(CodeError::RepeatedDigit { digit }) = walked {
            let is_repeated = |it: &&u8| digits.iter().filter(|other| other == it).count() > 1;
            prop_assert_eq!(digits.iter().find(is_repeated), Some(&digit));
        }
        for text in [code.to_string(), code.to_string().to_lowercase()] {
            prop_assert_eq!(Guess::parse(rules, &text), Guess::parse(rules, &format!(" {text} ")));
        }
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn any_text_is_refused_or_legal(rules in strategies::rules(), text in r".*|[0-9０-９ ,\[\]-]{0,12}") {
        if let Ok(guess) = Guess::parse(rules, &text) {
            prop_assert!(reference::allows(rules, &reference::digits(guess)));
            prop_assert_eq!(text.parse(), Ok(guess));
        }
    }
}
