//! What a review says where the search is out of reach.

use baseball_core::{Clue, Guess, Language, Rules, Secret};
use baseball_solver::{Grade, Rating, Review, Reviewer, Watch};
use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::endgames::FIVE_CLUES;
use crate::reference::{candidates, parts};
use crate::{free, limited, position, rules, seeded, sized, within};

fn review(rules: Rules, lines: &[&str]) -> Review {
    Reviewer::new(rules).unwrap().review(position(rules, lines).clues(), &within(0)).unwrap()
}

fn after_five_clues(attempts: u32, guess: &str) -> Grade {
    let rules = limited(rules(8, 10, true), attempts);
    let clues = position(rules, &FIVE_CLUES).clues().to_vec();
    Reviewer::new(rules).unwrap().grade(&clues, guess.parse().unwrap(), &within(0)).unwrap()
}

#[test]
fn with_two_attempts_left_only_a_guess_that_tells_all_six_apart_is_best() {
    let [apart, tied] = ["87422099", "38427699"].map(|guess| after_five_clues(7, guess));
    assert_eq!((apart.rating, apart.wins, apart.best_total), (Some(Rating::Best), None, Some(12)));
    assert_eq!((tied.rating, tied.wins, tied.best_wins), (Some(Rating::Weak), Some(5), Some(6)));
    assert_eq!(after_five_clues(7, &tied.better.unwrap().to_string()).rating, Some(Rating::Best));
    let in_time = after_five_clues(8, "38427699");
    assert_eq!((in_time.rating, in_time.loss()), (Some(Rating::Best), Some(0.0)));
}

#[test]
fn a_repeated_guess_is_wasted_and_costs_one_attempt() {
    let game = review(rules(10, 10, true), &["0011223344 1 1", "0011223344 1 1"]);
    let wasted = game.attempts[1];
    assert_eq!((wasted.grade.rating, wasted.grade.better), (Some(Rating::Wasted), None));
    assert_eq!((wasted.grade.loss(), wasted.luck, game.loss()), (Some(1.0), Some(0.0), None));
}

#[test]
fn on_a_last_attempt_any_candidate_is_best_and_any_other_guess_has_no_chance() {
    let rules = rules(10, 10, true);
    for (guess, rating, wins) in [("1111111111", Rating::Best, 1), ("1111111110", Rating::Weak, 0)]
    {
        let lines = ["0000000000 out", &format!("{guess} 1S")];
        let by_the_rules = review(limited(rules, 2), &lines);
        let mut reviewer = Reviewer::new(rules).unwrap();
        let last_turn = reviewer.review_with(position(rules, &lines).clues(), Some(0), &within(0));
        for game in [by_the_rules, last_turn.unwrap()] {
            let Grade { best_wins, remaining, .. } = game.attempts[1].grade;
            assert_eq!((best_wins, remaining), (Some(1), 9_u64.pow(10)));
            assert_eq!(game.attempts[1].grade.rating, Some(rating));
            assert_eq!(game.attempts[1].grade.wins, Some(wins));
        }
    }
}

#[test]
fn the_table_names_a_guess_that_tells_clearly_more_and_calls_no_sample_the_best() {
    let rules = rules(9, 10, true);
    let poor = review(rules, &["000000000 1S"]);
    let grade = poor.attempts[0].grade;
    let own = review(rules, &[&format!("{} 1S", grade.best_bits_guess)]);
    assert_eq!(own.attempts[0].grade.bits, grade.best_bits);
    let text = poor.display(Language::English).to_string();
    assert!(text.contains(&format!(" {}  ", grade.best_bits_guess)), "{text}");
    assert!(text.contains("tells clearly more") && text.contains("the most that was found"));
    assert!(!text.contains("would have been best") && !text.contains("any does"), "{text}");
    assert!(!own.display(Language::English).to_string().contains("better"));
    let whole =
        review(crate::rules(5, 4, true), &["00000 1S"]).display(Language::English).to_string();
    assert!(
        whole.contains("how many times over") && whole.contains("the most that any does"),
        "{whole}"
    );
}

/// The information in a verdict, straight from the parts.
fn plain_bits(set: &[Guess], guess: Guess) -> f64 {
    let shares = parts(set, guess).into_iter().map(|part| part.len() as f64 / set.len() as f64);
    -shares.map(|share| share * share.log2()).sum::<f64>()
}

/// The opening is best, the third guess is wasted, and under the limit the last two play to win.
#[test]
fn the_bits_missed_leave_out_best_guesses_and_the_last_two_attempts() {
    let rules = rules(5, 6, false);
    let lines = ["01234 0 4", "01243 0 4", "01243 0 4", "01235 0 4", "01245 0 4"];
    let clues = position(rules, &lines).clues().to_vec();
    let missed = [1, 2, 3, 4].map(|at| {
        let set = candidates(rules, &clues[..at]);
        let most = rules.guesses().map(|guess| plain_bits(&set, guess)).fold(0.0, f64::max);
        most - plain_bits(&set, clues[at].guess())
    });
    assert!(missed.iter().all(|&bits| bits > 0.01), "{missed:?}");
    let mut summary = baseball_solver::Summary::default();
    for (rules, counted) in [(rules, 4), (limited(rules, 5), 2)] {
        let game = review(rules, &lines);
        assert!((game.bits_missed - missed[..counted].iter().sum::<f64>()).abs() < 1e-9);
        (0..5).for_each(|_| summary.add(&game));
        summary.add(&review(rules, &[]));
    }
    let gap = missed[2] + missed[3];
    assert!((summary.bits_missed().unwrap() - missed[0] - missed[1] - gap / 2.0).abs() < 1e-9);
    assert!((summary.bits_missed_margin().unwrap() - gap / 3.0).abs() < 1e-9);
}

#[test]
fn a_very_bad_game_of_ten_digits_fits_80_columns() {
    let mut lines = vec!["0000000000 out"; 9];
    lines.extend(["1111111111 out", "2345678923 5S"]);
    let game = review(limited(rules(10, 10, true), 11), &lines);
    for &language in Language::ALL {
        let text = game.display(language).to_string();
        assert!(text.lines().all(|line| line.width() <= 80), "{text}");
        assert!(text.contains(" 3,486,784,401 "), "{text}");
    }
}

#[test]
fn a_larger_budget_is_only_said_to_help_where_a_search_can_be_tried() {
    assert!(review(rules(4, 10, true), &["0123 1S"]).budget_may_help);
    assert!(review(rules(6, 10, false), &["012345 3S", "012678 3S2B"]).budget_may_help);
    assert!(!review(rules(6, 10, false), &["012345 3S"]).budget_may_help);
    assert!(!review(rules(8, 10, true), &FIVE_CLUES).budget_may_help);
    assert!(!review(Rules::CLASSIC, &["123 1S"]).budget_may_help);
}

/// These rules are unlike the presets, so a budget of nothing turns their search off.
fn small_games() -> impl Strategy<Value = (Rules, Vec<Clue>)> {
    let shapes = [rules(5, 3, true), rules(6, 2, true), rules(5, 5, false), rules(3, 11, false)];
    let shapes = [&shapes[..], &[rules(2, 11, true), free(rules(2, 11, false))]].concat();
    (prop::sample::select(shapes), any::<u32>(), 0..4_u64).prop_map(|(rules, seed, clues)| {
        let draw = |index| Secret::from_seed(rules, u64::from(seed) + index);
        let clues = (1..=clues).map(|index| draw(0).clue(draw(index).reveal()));
        (rules, clues.filter(|clue| !clue.verdict().is_home_run()).collect())
    })
}

fn is_unknown_or_equal<T: PartialEq>(given: Option<T>, full: Option<T>) -> bool {
    given.is_none() || given == full
}

proptest! {
    #![proptest_config(seeded(sized(150, 1000)))]

    #[test]
    fn every_figure_that_is_given_is_that_of_the_full_review(
        (rules, clues) in small_games(),
        left in prop::option::of(1..5_u32),
        seed: u32,
    ) {
        let rules = rules.to_builder().attempts(left.map(|left| left + clues.len() as u32)).build()?;
        let set = candidates(rules, &clues);
        if set.len() > 40 {
            return Ok(());
        }
        let (mut hurried, mut patient) = (Reviewer::new(rules)?, Reviewer::new(rules)?);
        let mut full_grade = |guess| patient.grade(&clues, guess, &Watch::new()).unwrap();
        let drawn = (0..8).map(|it| Secret::from_seed(rules.for_guesses(), u64::from(seed) + it).reveal());
        for guess in drawn.chain(set.iter().copied().take(3)).chain(clues.iter().map(|it| it.guess())) {
            let (given, full) = (hurried.grade(&clues, guess, &within(0))?, full_grade(guess));
            let about = format!("{guess}: {given:?} {full:?}");
            let total = |grade: Grade| grade.total;
            prop_assert!(full.rating.is_some() && full.total.is_some(), "{about}");
            prop_assert!(is_unknown_or_equal(given.rating, full.rating), "{about}");
            prop_assert!(is_unknown_or_equal(total(given), total(full)), "{about}");
            prop_assert!(is_unknown_or_equal(given.best_total, full.best_total), "{about}");
            prop_assert!(is_unknown_or_equal(given.loss(), full.loss()), "{about}");
            prop_assert!(is_unknown_or_equal(given.wins, full.wins), "{about}");
            prop_assert!(is_unknown_or_equal(given.best_wins, full.best_wins), "{about}");
            prop_assert!(given.better.is_none_or(|it| full_grade(it).rating == Some(Rating::Best)), "{about}");
            prop_assert!(given.best.is_none_or(|it| total(full_grade(it)) == full.best_total), "{about}");
            prop_assert!((full_grade(given.best_bits_guess).bits - full.best_bits).abs() < 1e-9, "{about}");

            let is_provable = full.best_total <= Some(2 * set.len() as u64);
            let is_wasted = parts(&set, guess) == [set.clone()] && set != [guess];
            let is_decided = is_provable && set.len() <= 10 && left != Some(2);
            prop_assert_eq!(given.best_total.is_some(), is_provable, "{}", about);
            prop_assert!(given.rating.is_some() || !(is_wasted || is_decided || left == Some(1)), "{about}");
        }
    }

}

/// The luck of a guess is known if the totals before and after it are, and so in most endgames.
#[test]
fn the_luck_that_is_given_is_that_of_the_full_review() {
    let mut given_in_all = 0;
    for rules in [rules(5, 3, true), rules(6, 2, true), rules(5, 5, false), rules(2, 11, true)] {
        let (mut hurried, mut patient) =
            (Reviewer::new(rules).unwrap(), Reviewer::new(rules).unwrap());
        for seed in 0..10 {
            let (secret, mut clues) = (Secret::from_seed(rules, seed), Vec::new());
            while !clues.last().is_some_and(|last: &Clue| last.verdict().is_home_run()) {
                clues.push(secret.clue(candidates(rules, &clues)[0]));
            }
            let given = hurried.review(&clues, &within(0)).unwrap();
            let full = patient.review(&clues, &Watch::new()).unwrap();
            for (given, full) in given.attempts.iter().zip(&full.attempts) {
                assert!(full.luck.is_some() && is_unknown_or_equal(given.luck, full.luck));
                given_in_all += usize::from(given.luck.is_some_and(|luck| luck != 0.0));
            }
        }
    }
    assert!(given_in_all >= 20, "{given_in_all}");
}

#[test]
fn an_opening_where_all_are_alike_has_no_loss_even_with_no_total() {
    for rules in [rules(7, 10, false), limited(rules(7, 10, false), 2)] {
        let grade = review(rules, &["0123456 1 3"]).attempts[0].grade;
        assert_eq!(
            (grade.rating, grade.loss(), grade.total),
            (Some(Rating::Best), Some(0.0), None)
        );
    }
}
