//! Guesses that are proven best with no search.

use baseball_core::{Clue, Guess, Rules, Secret};
use baseball_solver::{Method, Position, Watch};
use proptest::prelude::*;

use crate::reference::{PlainSearch, candidates, parts};
use crate::{games, limited, position, rules, seeded, sized, within};

/// They leave six secrets, which no candidate tells apart.
pub const FIVE_CLUES: [&str; 5] =
    ["12009921 0S3B", "06590635 1S2B", "94391476 0S6B", "83927694 4S4B", "73428699 5S3B"];

#[test]
fn with_two_attempts_left_the_hint_tells_all_six_apart() {
    let position = position(limited(rules(8, 10, true), 7), &FIVE_CLUES);
    let set = Vec::from_iter(position.candidates());
    let named = position.advise_by(Method::Optimal, &Watch::new());
    for advice in [position.advise(), position.advise_watched(&within(0)), named] {
        let advice = advice.unwrap();
        assert_eq!((advice.method, advice.sampled), (Method::Optimal, false));
        assert_eq!((set.len(), parts(&set, advice.guess).len()), (6, 6));
    }
}

#[test]
fn a_candidate_that_leaves_a_pair_is_only_best_with_a_third_attempt() {
    let method = |attempts| {
        let position = position(limited(rules(8, 10, true), attempts), &FIVE_CLUES);
        position.with_candidates_only(true).advise_watched(&within(0)).unwrap().method
    };
    assert_eq!([method(7), method(8)], [Method::Wins, Method::Optimal]);
}

/// Positions of up to ten secrets, of which no candidate tells the others apart.
fn endgames(rules: Rules) -> impl Iterator<Item = (Position, Vec<Guess>)> {
    (0..).filter_map(move |seed| {
        let secret = Secret::from_seed(rules, seed);
        let mut position = Position::new(rules).unwrap();
        while position.remaining() > 10 {
            position.push(secret.clue(position.candidate(position.remaining() / 3)?)).unwrap();
        }
        let set = Vec::from_iter(position.candidates());
        let is_hard = set.iter().all(|&guess| parts(&set, guess).len() < set.len());
        let two_left = limited(rules, position.clues().len() as u32 + 2);
        is_hard.then(|| (Position::with_clues(two_left, position.clues()).unwrap(), set))
    })
}

#[test]
fn nineteen_of_twenty_hints_find_a_guess_that_tells_all_apart() {
    for rules in [rules(5, 8, true), rules(6, 9, false)] {
        let can_be_won =
            |set: &[Guess]| rules.guesses().any(|it| parts(set, it).len() == set.len());
        let count = sized(20, 100);
        let winnable = endgames(rules).filter(|(_, set)| can_be_won(set)).take(count);
        let mut found = 0;
        for (position, set) in winnable {
            let advice = position.advise_watched(&within(0)).unwrap();
            assert_eq!(
                advice.method == Method::Optimal,
                parts(&set, advice.guess).len() == set.len()
            );
            found += usize::from(advice.method == Method::Optimal);
        }
        assert!(20 * found >= 19 * count, "{found} of {count} under {rules}");
    }
}

/// A budget of nothing turns the search off.
fn assert_proven_where_the_bound_is_met(rules: Rules, clues: &[Clue], candidates_only: bool) {
    let set = candidates(rules, clues);
    let mut plain = PlainSearch::with(rules, candidates_only);
    for left in [None, Some(2), Some(3)] {
        let limit = left.map(|left| left + clues.len() as u32);
        let position =
            Position::with_clues(rules.to_builder().attempts(limit).build().unwrap(), clues);
        let position = position.unwrap().with_candidates_only(candidates_only);
        let advice = position.advise_watched(&within(0)).unwrap();
        let least = plain.total(&set, left).filter(|&total| total <= 2 * set.len() as u64);
        assert_eq!(advice.method == Method::Optimal, least.is_some(), "{position:?}");
        if least.is_some() {
            assert_eq!(plain.total_with(&set, advice.guess, left), least, "{position:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(sized(100, 1000)))]

    /// Every verdict to one more candidate is tried, since few positions are endgames that need the
    /// proof. Openings have a proof of their own.
    #[test]
    fn a_guess_is_called_best_exactly_where_a_plain_search_meets_the_bound(
        (rules, guess, clues) in games(130, 1),
        candidates_only: bool,
    ) {
        let all = parts(&candidates(rules, &clues), guess);
        for part in all.iter().filter(|part| (2..=12).contains(&part.len())) {
            let clues = [&clues[..], &[Secret::from(part[0]).clue(guess)]].concat();
            assert_proven_where_the_bound_is_met(rules, &clues, candidates_only);
        }
    }
}
