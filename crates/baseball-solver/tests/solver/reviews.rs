//! Grades against known answers and the plain search.

use baseball_core::{Clue, Guess, Rules, Secret};
use baseball_solver::{Review, Reviewer, SolveError, Summary, Watch};
use proptest::prelude::*;

use crate::reference::{PlainSearch, candidates, parts};
use crate::{clue, free, games, limited, position, rules, seeded, sized};

fn review(rules: Rules, lines: &[&str]) -> Result<Review, SolveError> {
    Reviewer::new(rules)?.review(position(rules, lines).clues(), &Watch::new())
}

#[test]
fn the_known_games_get_their_totals() {
    for (rules, game) in [
        (
            Rules::CLASSIC,
            [
                ("123 1S1B", 504, 2337, 2337),
                ("356 1S0B", 36, 118, 117),
                ("327 2S0B", 5, 12, 11),
                ("489 0S1B", 3, 7, 6),
                ("324 3S0B", 2, 3, 3),
            ],
        ),
        (
            Rules::STANDARD,
            [
                ("1234 0S1B", 3024, 14914, 14914),
                ("5678 0S3B", 720, 3147, 3019),
                ("5678 0S3B", 132, 574, 442),
                ("3567 0S4B", 132, 448, 442),
                ("7356 4S0B", 2, 3, 3),
            ],
        ),
        (
            Rules::MASTERMIND,
            [
                ("1122 1S0B", 1296, 5702, 5625),
                ("1344 0S1B", 256, 903, 898),
                ("3526 1S2B", 44, 121, 118),
                ("1462 1S1B", 7, 14, 14),
                ("3632 4S0B", 1, 1, 1),
            ],
        ),
        (
            Rules::MOO,
            [
                ("0123 0S2B", 5040, 26274, 26274),
                ("1456 1S0B", 1260, 5598, 5548),
                ("2578 0S2B", 135, 459, 445),
                ("3950 1S2B", 30, 92, 78),
                ("9052 4S0B", 2, 3, 3),
            ],
        ),
    ] {
        let review = review(rules, &game.map(|(line, ..)| line)).unwrap();
        assert_eq!(review.attempts.len(), game.len());
        for (attempt, (line, remaining, total, best_total)) in review.attempts.iter().zip(game) {
            let grade = attempt.grade;
            let found = (grade.remaining, grade.total.unwrap(), grade.best_total.unwrap());
            assert_eq!(found, (remaining, total, best_total), "{line}");
        }
    }
}

#[test]
fn a_preset_with_free_guesses_is_still_exact() {
    let review = review(free(Rules::MOO), &["1122 1S"]).unwrap();
    assert_eq!(review.par, Some(26254.0 / 5040.0));
    assert!(!review.attempts[0].grade.possible && review.loss().unwrap() > 0.0);
}

#[test]
fn beyond_the_exact_search_only_the_bits_remain() {
    let lines = ["01234 1 2", "56789 0 2", "10587 2 1", "14597 1 2"];
    let review = review(rules(5, 10, false), &lines).unwrap();
    let first = review.attempts[0];
    assert_eq!((review.par, review.loss(), review.luck()), (None, None, None));
    assert_eq!((first.grade.total, first.luck), (None, None));
    assert!(first.grade.bits > 2.0 && first.grade.bits == first.grade.best_bits);
    assert!(review.attempts[3].grade.total.is_some());
}

#[test]
fn what_cannot_be_reviewed_is_an_error() {
    assert_eq!(review(Rules::CLASSIC, &["123 3B", "123 out"]), Err(SolveError::Contradiction));
    assert_eq!(review(Rules::CLASSIC, &["123 3S", "456 out"]), Err(SolveError::Solved));
    let (mut reviewer, watch) = (Reviewer::new(Rules::CLASSIC).unwrap(), Watch::new());
    assert!(reviewer.grade(&[], "112".parse().unwrap(), &watch).is_err());
    assert!(reviewer.review(&[], &watch).is_ok());
    watch.stop();
    assert_eq!(reviewer.review(&[], &watch), Err(SolveError::Stopped));
}

#[test]
fn a_stop_in_mid_search_spoils_no_later_review() {
    let (mut reviewer, watch) = (Reviewer::new(Rules::MOO).unwrap(), Watch::new());
    std::thread::scope(|scope| {
        let review = scope.spawn(|| reviewer.review(&[], &watch));
        while watch.positions() < 20 && !review.is_finished() {
            std::thread::yield_now();
        }
        watch.stop();
    });
    assert_eq!(reviewer.review(&[], &Watch::new()).unwrap().par, Some(26274.0 / 5040.0));
}

#[test]
fn the_attempt_limit_changes_only_the_chances_and_the_ratings() {
    let lines = ["123 1S1B", "356 1S", "327 2S"];
    let mut tight = review(limited(Rules::CLASSIC, 2), &lines).unwrap();
    let wins = Vec::from_iter(tight.attempts.iter().map(|attempt| attempt.grade.wins));
    assert_eq!(wins, [Some(9), Some(0), None]);
    let mut free = review(Rules::CLASSIC, &lines).unwrap();
    for grade in tight.attempts.iter_mut().chain(&mut free.attempts).map(|one| &mut one.grade) {
        (grade.wins, grade.best_wins, grade.best_chance) = (None, None, None);
        (grade.rating, grade.better) = (None, None);
    }
    // The bits missed leave out the last two attempts, so they follow the limit too.
    tight.bits_missed = free.bits_missed;
    assert_eq!(tight, free);
}

fn random_game(rules: Rules, seed: u64) -> Vec<Clue> {
    let draw = |index: u64| Secret::from_seed(rules, 100 * seed + index).reveal();
    let guesses = (1..5).map(draw).filter(|&guess| guess != draw(0));
    guesses.map(|guess| clue(rules, draw(0), guess)).collect()
}

#[test]
fn a_review_never_depends_on_the_games_before_it() {
    let no_zero = rules(3, 8, false).to_builder().leading_zero(false).build().unwrap();
    for rules in [Rules::CLASSIC, rules(4, 5, true), no_zero] {
        let mut reviewer = Reviewer::new(rules).unwrap();
        for clues in (0..25).map(|seed| random_game(rules, seed)) {
            let alone = Reviewer::new(rules).unwrap().review(&clues, &Watch::new());
            assert_eq!(reviewer.review(&clues, &Watch::new()), alone);
        }
    }
}

#[test]
fn the_margin_of_the_loss_is_two_standard_errors_from_ten_games_on() {
    let mut reviewer = Reviewer::new(Rules::CLASSIC).unwrap();
    let mut summary = Summary::default();
    let mut losses = Vec::new();
    summary.add(&reviewer.review(&[], &Watch::new()).unwrap());
    for seed in 0..30 {
        let review = reviewer.review(&random_game(Rules::CLASSIC, seed), &Watch::new()).unwrap();
        summary.add(&review);
        losses.push(review.loss().unwrap());
        let count = losses.len() as f64;
        let mean = losses.iter().sum::<f64>() / count;
        let variance = losses.iter().map(|loss| (loss - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let plain = 2.0 * variance.sqrt() / count.sqrt();
        let error = summary.loss_margin().map(|margin| (margin - plain).abs());
        assert_eq!(error.map(|error| error < 1e-12), (count >= 10.0).then_some(true), "{count}");
    }
}

fn bits(set: &[Guess], guess: Guess) -> f64 {
    let shares = parts(set, guess).into_iter().map(|part| part.len() as f64 / set.len() as f64);
    shares.map(|share| -share * share.log2()).sum()
}

fn grades_agree_with_the_plain_search(rules: Rules, clues: &[Clue]) {
    let mut plain = PlainSearch::new(rules);
    let review = Reviewer::new(rules).unwrap().review(clues, &Watch::new()).unwrap();
    for (index, attempt) in review.attempts.iter().enumerate() {
        let (set, guess) = (candidates(rules, &clues[..index]), clues[index].guess());
        let grade = attempt.grade;
        let best_total = plain.total(&set, None).unwrap();
        let wasted = set.len() as u64 + best_total;
        assert_eq!(
            grade.total.unwrap(),
            plain.total_with(&set, guess, None).unwrap_or(wasted),
            "{rules:?}"
        );
        assert_eq!(grade.best_total, Some(best_total));
        assert_eq!(plain.total_with(&set, grade.best.unwrap(), None), Some(best_total));
        assert_eq!(grade.best == Some(guess), grade.total == Some(best_total));
        assert_eq!((grade.remaining, grade.possible), (set.len() as u64, set.contains(&guess)));
        assert_eq!(attempt.left, candidates(rules, &clues[..=index]).len() as u64);
        let most_bits = rules.guesses().map(|other| bits(&set, other)).fold(0.0, f64::max);
        assert!((grade.bits - bits(&set, guess)).abs() < 1e-9);
        assert!((grade.best_bits - most_bits).abs() < 1e-9);
        assert!((bits(&set, grade.best_bits_guess) - most_bits).abs() < 1e-9);
        assert_eq!(grade.best_bits_guess == guess, most_bits - grade.bits < 1e-9);
    }
}

/// Five places are past the presets, so each position is searched by itself.
#[test]
fn rules_unlike_the_presets_agree_with_the_plain_search() {
    for rules in [rules(5, 2, true), rules(6, 2, true)] {
        (0..4)
            .for_each(|seed| grades_agree_with_the_plain_search(rules, &random_game(rules, seed)));
    }
}

/// A code of one place can only be found by trying the digits in turn.
#[test]
fn one_place_takes_half_of_the_digits_on_average() {
    for digits in 2..=16 {
        let par = review(rules(1, digits, false), &[]).unwrap().par;
        assert_eq!(par, Some(f64::from(digits + 1) / 2.0), "{digits}");
    }
}

proptest! {
    #![proptest_config(seeded(sized(16, 64)))]

    #[test]
    fn grades_are_those_of_the_plain_search((rules, _, clues) in games(50, 4)) {
        grades_agree_with_the_plain_search(rules, &clues);
    }

    #[test]
    fn a_won_game_takes_par_plus_loss_less_luck((rules, secret, mut clues) in games(500, 5)) {
        clues.push(clue(rules, secret, secret));
        let review = Reviewer::new(rules)?.review(&clues, &Watch::new())?;
        let sum = review.par.unwrap() + review.loss().unwrap() - review.luck().unwrap();
        prop_assert!((sum - clues.len() as f64).abs() < 1e-9, "{sum}");
    }

    #[test]
    fn a_position_lists_the_parts_of_a_guess((rules, guess, clues) in games(500, 2)) {
        let listed = baseball_solver::Position::with_clues(rules, &clues)?.parts(guess)?;
        let plain = parts(&candidates(rules, &clues), guess);
        prop_assert_eq!(listed.len(), plain.len());
        for part in plain {
            prop_assert!(listed.contains(&(Secret::from(part[0]).score(guess), part.len() as u64)));
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_review_can_be_sent() {
    let sent =
        serde_json::to_value(review(Rules::CLASSIC, &["123 1S1B", "356 1S"]).unwrap()).unwrap();
    let second = &sent["attempts"][1];
    assert_eq!(
        (sent["par"].as_f64(), second["clue"]["guess"].as_str()),
        (Some(2337.0 / 504.0), Some("356"))
    );
    assert_eq!((second["grade"]["total"].as_u64(), second["left"].as_u64()), (Some(118), Some(5)));
}
