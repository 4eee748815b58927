use baseball_core::{Clue, Guess, Rules};
use baseball_solver::{Method, Position, SolveError, Watch, read_clue};
use proptest::prelude::*;

use crate::reference::{candidates, one_step, parts};
use crate::{clue, games, limited, rules, seeded};

fn position(rules: Rules, lines: &[&str]) -> Position {
    let clues: Vec<Clue> = lines.iter().map(|line| read_clue(rules, line).unwrap()).collect();
    Position::with_clues(rules, &clues).unwrap()
}

/// The total of following the default advice against every remaining secret.
fn total_of_advice(position: &Position, set: &[Guess]) -> usize {
    let advice = position.advise().unwrap();
    assert_eq!((advice.method, advice.remaining), (Method::Optimal, set.len() as u64));
    let after = |part: Vec<Guess>| {
        let mut next = position.clone();
        next.push(clue(position.rules(), part[0], advice.guess)).unwrap();
        if next.is_solved() { 0 } else { total_of_advice(&next, &part) }
    };
    set.len() + parts(set, advice.guess).into_iter().map(after).sum::<usize>()
}

#[test]
fn the_default_advice_is_perfect_play_under_classic_and_standard() {
    for (rules, total) in [(Rules::CLASSIC, 2337), (Rules::STANDARD, 14914)] {
        assert_eq!(total_of_advice(&position(rules, &[]), &candidates(rules, &[])), total);
    }
}

#[test]
fn there_is_no_advice_after_a_home_run_or_a_contradiction() {
    assert_eq!(position(Rules::CLASSIC, &["123 3S"]).advise(), Err(SolveError::Solved));
    let contradicted = position(Rules::CLASSIC, &["145 out", "123 3S"]);
    assert_eq!(contradicted.advise(), Err(SolveError::Contradiction));
    assert!(!contradicted.is_solved());
}

#[test]
fn advice_names_the_digits_that_are_known_to_be_out() {
    let position = position(Rules::CLASSIC, &["123 1 1", "356 1 0", "327 2 0"]);
    let advice = position.advise_by(Method::Entropy, &Watch::new()).unwrap();
    assert!(position.candidates().map(|code| code.to_string()).eq(["324", "328", "329"]));
    assert_eq!(advice.guess.to_string(), "148");
    assert_eq!((advice.possible, advice.absent), (false, vec![1]));
}

#[test]
fn the_default_advice_searches_all_of_moo_but_gives_up_on_harder_positions() {
    assert_eq!(position(Rules::MOO, &["1234 1B"]).advise().unwrap().method, Method::Optimal);
    assert_eq!(
        position(rules(5, 10, false), &["01234 2B"]).advise().unwrap().method,
        Method::Entropy
    );
    let small_but_hard = position(rules(7, 7, false), &["0123456 2 5"]);
    assert_eq!(small_but_hard.advise().unwrap().method, Method::Entropy);
}

#[test]
fn a_stopped_watch_gets_no_advice_by_any_method() {
    let watch = Watch::new();
    watch.stop();
    for lines in [&[][..], &["123 1B"], &["123 3B"]] {
        for &method in Method::ALL {
            let advice = position(Rules::CLASSIC, lines).advise_by(method, &watch);
            assert_eq!(advice, Err(SolveError::Stopped), "{method} {lines:?}");
        }
    }
}

#[test]
fn advice_falls_back_where_no_strategy_fits() {
    let hopeless = position(limited(Rules::CLASSIC, 3), &["123 1B"]);
    assert_eq!(hopeless.advise().unwrap().method, Method::Entropy);
    assert_eq!(
        position(limited(Rules::STANDARD, 3), &[]).advise().unwrap().method,
        Method::Entropy
    );
    let past_the_limit = position(limited(Rules::CLASSIC, 1), &["123 1B", "456 1B"]);
    assert_eq!(past_the_limit.advise().unwrap().method, Method::Optimal);
}

#[test]
fn the_largest_rules_are_sampled_and_still_reach_a_home_run() {
    for (rules, secret) in [(rules(10, 10, false), "3079125846"), (rules(7, 10, true), "9090117")] {
        let (secret, mut position) = (secret.parse().unwrap(), position(rules, &[]));
        let mut sampled = false;
        while !position.is_solved() {
            let advice = position.advise().unwrap();
            sampled |= advice.sampled;
            position.push(clue(rules, secret, advice.guess)).unwrap();
            assert!(position.clues().len() < 16);
        }
        assert!(sampled);
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn one_step_advice_is_that_of_the_plain_reference((rules, _, clues) in games(400, 2)) {
        let rules = rules.to_builder().attempts(None).build()?;
        let (position, set) = (Position::with_clues(rules, &clues)?, candidates(rules, &clues));
        for &method in &Method::ALL[..5] {
            let advice = position.advise_by(method, &Watch::new())?;
            prop_assert_eq!((advice.guess, advice.method), (one_step(rules, &set, method), method));
            prop_assert_eq!(advice.possible, set.contains(&advice.guess));
            let is_out = |&digit: &u8| set.iter().all(|code| code.digits().all(|d| d != digit));
            let in_guess = |&digit: &u8| advice.guess.digits().any(|d| d == digit);
            prop_assert_eq!(&advice.absent, &Vec::from_iter((0..10).filter(in_guess).filter(is_out)));
        }
    }

    #[test]
    fn following_the_advice_keeps_the_secret_and_finds_it((rules, secret, clues) in games(3000, 2)) {
        let mut position = Position::with_clues(rules, &clues)?;
        while !position.is_solved() {
            prop_assert!(position.candidates().any(|code| code == secret));
            let (advice, before) = (position.advise()?, position.remaining());
            let last_attempt = rules.attempts() == Some(position.clues().len() as u32 + 1);
            prop_assert!(advice.possible || !last_attempt);
            position.push(clue(rules, secret, advice.guess))?;
            prop_assert!(position.remaining() < before || position.is_solved());
        }
    }
}
