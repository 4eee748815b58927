use baseball_core::{Guess, Rules};
use baseball_solver::{Method, Position, SolveError, Watch};
use proptest::prelude::*;

use crate::reference::{candidates, one_step, parts};
use crate::{clue, free, games, limited, position, rules, seeded, sized};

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
    let positions = [
        (Rules::MOO, "1234 1B", Method::Optimal),
        (rules(5, 10, false), "01234 2B", Method::Entropy),
        (rules(7, 7, false), "0123456 0 7", Method::Entropy),
    ];
    for (rules, clue, method) in positions.into_iter().take(sized(2, 3)) {
        assert_eq!(position(rules, &[clue]).advise().unwrap().method, method, "{clue}");
    }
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
fn clues_past_the_attempt_limit_lift_it() {
    let past_the_limit = position(limited(Rules::CLASSIC, 1), &["123 1B", "456 1B"]);
    assert_eq!(past_the_limit.advise().unwrap().method, Method::Optimal);
}

#[test]
fn free_guesses_make_openings_differ() {
    let rules = free(rules(4, 4, false));
    let advice = position(rules, &[]).advise_by(Method::Entropy, &Watch::new()).unwrap();
    assert_eq!(advice.guess, one_step(rules, &candidates(rules, &[]), Method::Entropy));
    assert!(!advice.possible);
}

#[test]
fn more_than_sixteen_digits_are_refused_with_the_limit() {
    assert!(Position::new(rules(2, 16, false)).is_ok());
    let refusal = Position::new(rules(2, 17, false)).unwrap_err();
    assert_eq!(refusal, SolveError::TooManyDigits { digits: 17, limit: 16 });
    let too_many_guesses = Position::new(free(rules(10, 11, false))).unwrap_err();
    assert_eq!(
        too_many_guesses,
        SolveError::TooManyCodes { codes: 11_u64.pow(10), limit: 10_000_000_000 }
    );
}

/// A thread that waits for a pool runs other jobs meanwhile, which would find the lock taken.
#[test]
fn advice_lets_no_other_job_onto_its_thread() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let lock = std::sync::Mutex::new(());
    let job = || {
        let _held = lock.try_lock().unwrap();
        position(limited(Rules::STANDARD, 6), &["1234 1B"]).advise().unwrap();
        position(Rules::STANDARD, &["1234 2B"]).advise_by(Method::Optimal, &Watch::new()).unwrap();
    };
    pool.scope(|scope| (0..3).for_each(|_| scope.spawn(|_| job())));
}

#[test]
fn a_stop_reaches_into_advice() {
    let (position, watch) = (position(rules(5, 10, false), &["01234 0 2"]), Watch::new());
    std::thread::scope(|scope| {
        let advice = scope.spawn(|| position.advise_by(Method::Optimal, &watch));
        while watch.positions() == 0 {
            assert!(!advice.is_finished());
            std::thread::yield_now();
        }
        watch.stop();
        assert_eq!(advice.join().unwrap(), Err(SolveError::Stopped));
    });
    assert_eq!(position.advise_watched(&watch), Err(SolveError::Stopped));
}

#[cfg(feature = "serde")]
#[test]
fn methods_and_levels_are_known_by_their_names() {
    use baseball_solver::Level;
    for &method in Method::ALL {
        assert_eq!(method.to_string().parse(), Ok(method));
        assert_eq!(serde_json::to_value(method).unwrap(), method.name());
        assert_eq!(serde_json::from_value::<Method>(method.name().into()).unwrap(), method);
    }
    assert_eq!(["easy", "normal", "hard"].map(|name| name.parse::<Level>().unwrap()), Level::ALL);
    assert!("best".parse::<Method>().unwrap_err().to_string().contains("entropy"));
}

#[test]
fn the_largest_rules_are_sampled_and_still_reach_a_home_run() {
    let games = [(rules(7, 10, true), "9090117"), (rules(10, 10, false), "3079125846")];
    for (rules, secret) in games.into_iter().take(sized(1, 2)) {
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
            prop_assert_eq!(&advice.absent, &Vec::from_iter((0..36).filter(in_guess).filter(is_out)));
        }
    }

    #[test]
    fn following_the_advice_keeps_the_secret_and_finds_it((rules, secret, clues) in games(sized(200, 3000), 2)) {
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
