//! Advice where not every guess is weighed.

use baseball_core::{Guess, Rules, Secret};
use baseball_solver::{Method, Position, Watch};

use crate::reference::{one_step_among, weight};
use crate::{free, position, rules, within};

fn bits(position: &Position, guess: Guess) -> f64 {
    let all = position.remaining() as f64;
    let shares = position.parts(guess).unwrap().into_iter().map(|(_, size)| size as f64 / all);
    shares.map(|share| -share * share.log2()).sum()
}

/// The legal guesses that differ by one digit, or by a swap of two places.
fn neighbours(rules: Rules, guess: Guess) -> Vec<Guess> {
    let mut all = Vec::new();
    for place in 0..rules.length() {
        for digit in rules.digit_set().iter() {
            let mut digits = Vec::from_iter(guess.digits());
            digits[place] = digit;
            all.extend(Guess::from_digits(rules, &digits));
        }
        for other in 0..place {
            let mut digits = Vec::from_iter(guess.digits());
            digits.swap(place, other);
            all.extend(Guess::from_digits(rules, &digits));
        }
    }
    all
}

#[test]
fn the_opening_tells_as_much_as_the_plain_one() {
    let start = position(rules(9, 10, true), &[]);
    let plain = bits(&start, "001122334".parse().unwrap());
    assert!(bits(&start, start.advise().unwrap().guess) > plain - 1e-9);
}

#[test]
fn each_method_beats_every_candidate_and_neighbour_by_its_own_measure() {
    let rules = rules(8, 10, true);
    let position =
        position(rules, &["12009921 0S3B", "06590635 1S2B", "94391476 0S6B", "83927694 4S2B"]);
    let set = Vec::from_iter(position.candidates());
    assert!((50..1000).contains(&set.len()), "{}", set.len());
    for method in [Method::Minimax, Method::Expected, Method::Parts, Method::Entropy] {
        let advice = position.advise_by(method, &Watch::new()).unwrap();
        assert_eq!((advice.method, advice.sampled), (method, true));
        let rival =
            one_step_among(&[&set[..], &neighbours(rules, advice.guess)].concat(), &set, method);
        assert!(
            weight(&set, advice.guess, method) < weight(&set, rival, method) + 1e-9,
            "{method}"
        );
    }
}

#[test]
fn a_larger_budget_tells_more() {
    let secret = Secret::from_seed(rules(8, 12, true), 0);
    let mut sums = [0.0; 2];
    for seed in 1..4 {
        let clue = secret.clue(Secret::from_seed(rules(8, 12, true), seed).reveal());
        let position = Position::with_clues(rules(8, 12, true), &[clue]).unwrap();
        for (sum, time) in sums.iter_mut().zip([10, 500]) {
            *sum += bits(&position, position.advise_watched(&within(time)).unwrap().guess);
        }
    }
    assert!(sums[0] < sums[1], "{sums:?}");
}

#[test]
fn every_guess_keeps_to_the_rules_and_to_the_candidates_where_that_is_asked() {
    let no_zero = rules(8, 10, false).to_builder().leading_zero(false).build().unwrap();
    let letters = rules(7, 10, true).to_builder().digit_set("05AEIOUYZ".parse().unwrap());
    for rules in [no_zero, free(no_zero), letters.build().unwrap()] {
        for (seed, candidates_only) in [(0, false), (1, false), (2, true), (3, true)] {
            let secret = Secret::from_seed(rules, seed);
            let mut position = position(rules, &[]).with_candidates_only(candidates_only);
            while !position.is_solved() {
                let guess = position.advise_watched(&within(10)).unwrap().guess;
                let fits = position.clues().iter().all(|clue| clue.fits(guess.into()));
                let is_a_secret = Secret::parse(rules, &guess.to_string()).is_ok();
                assert!(!candidates_only || (fits && is_a_secret), "{guess} {position:?}");
                assert_eq!(guess.check(rules), Ok(()));
                position.push(secret.clue(guess)).unwrap();
            }
        }
    }
}
