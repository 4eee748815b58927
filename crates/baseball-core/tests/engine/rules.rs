#[cfg(feature = "proptest")]
use baseball_core::strategies;
use baseball_core::{Rules, RulesError};
use proptest::prelude::*;

use crate::{PRESETS, reference, seeded};

#[test]
fn presets_have_their_sizes_and_limits() {
    assert_eq!(PRESETS.map(Rules::code_count), [3024, 504, 5040, 1296]);
    assert_eq!(PRESETS.map(Rules::attempts), [Some(10), None, None, Some(10)]);
    let largest = Rules::MOO.to_builder().length(10).repeats(true).build().unwrap();
    assert_eq!(largest.code_count(), 10_000_000_000);
}

#[test]
#[allow(clippy::reversed_empty_ranges)]
fn settings_that_allow_no_game_are_refused_with_the_reason() {
    let base = Rules::STANDARD.to_builder();
    for (builder, error) in [
        (base.length(0), RulesError::InvalidLength { length: 0 }),
        (base.length(260).repeats(true), RulesError::InvalidLength { length: 260 }),
        (base.length(10), RulesError::TooFewDigits { length: 10, available: 9 }),
        (base.digits(5..=4), RulesError::InvalidDigits { low: 5, high: 4 }),
        (base.digits(0..=255), RulesError::InvalidDigits { low: 0, high: 255 }),
        (base.digits(0..=0).repeats(true).leading_zero(false), RulesError::OnlyZero),
        (base.attempts(Some(0)), RulesError::NoAttempts),
    ] {
        assert_eq!(builder.build(), Err(error));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[cfg(feature = "proptest")]
    #[test]
    fn codes_are_exactly_the_legal_rows_in_order(
        rules in strategies::rules().prop_filter("short", |rules| rules.length() <= 3),
    ) {
        let width = rules.length();
        let rows = (0..10_u32.pow(width as u32)).map(|number| format!("{number:0width$}"));
        let legal: Vec<_> =
            rows.filter(|row| reference::allows(rules, &reference::digits(row.parse().unwrap()))).collect();
        prop_assert_eq!(rules.code_count(), legal.len() as u64);
        prop_assert_eq!(rules.codes().map(|code| code.to_string()).collect::<Vec<_>>(), legal);
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn long_codes_are_counted_and_sorted(
        rules in strategies::rules().prop_filter("few", |rules| rules.code_count() <= 20_000),
    ) {
        prop_assert_eq!(rules.codes().count() as u64, rules.code_count());
        prop_assert!(rules.codes().is_sorted_by(|a, b| a < b));
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn a_builder_left_alone_gives_its_rules_back(rules in strategies::any_rules()) {
        prop_assert_eq!(rules.to_builder().build(), Ok(rules));
    }
}

#[test]
fn a_range_may_hold_a_single_digit() {
    assert_eq!(Rules::MASTERMIND.to_builder().digits(5..=5).build().unwrap().code_count(), 1);
}

#[test]
fn counts_from_ten_thousand_up_have_separators() {
    for (attempts, shown) in
        [(9999, " 9999"), (10_000, " 10,000"), (4_000_050_006, " 4,000,050,006")]
    {
        let rules = Rules::MOO.to_builder().attempts(Some(attempts)).build().unwrap();
        for &language in baseball_core::Language::ALL {
            assert!(rules.display(language).to_string().contains(shown), "{rules}");
        }
    }
}
