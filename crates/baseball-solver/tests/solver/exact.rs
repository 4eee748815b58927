//! A floor that is slightly too high gives a wrong optimum and no error, so the search is held
//! against one with no floors at all.

use baseball_core::{Clue, Guess, Rules, Secret};
use baseball_solver::{Method, Plan, Position, SolveError, Watch};
use proptest::prelude::*;
use rayon::prelude::*;

use crate::reference::{PlainSearch, candidates, guesses_only_candidates, parts, replay};
use crate::{all_small_rules, clue, free, games, limited, rules, seeded, sized};

fn agrees_with_the_plain_search(rules: Rules, clues: &[Clue]) {
    for candidates_only in [false, true] {
        totals_agree(rules, clues, candidates_only);
        worst_cases_agree(rules, clues, candidates_only);
    }
}

/// The last guess that may be played.
pub fn last_guess(rules: Rules, set: &[Guess], candidates_only: bool) -> Guess {
    if candidates_only { set[set.len() - 1] } else { rules.guesses().last().unwrap() }
}

/// The limit, which the method ignores, leaves two attempts.
pub fn worst_cases_agree(rules: Rules, clues: &[Clue], candidates_only: bool) {
    let (set, mut plain) = (candidates(rules, clues), PlainSearch::with(rules, candidates_only));
    let position = Position::with_clues(limited(rules, clues.len() as u32 + 2), clues).unwrap();
    let (position, worst) = (position.with_candidates_only(candidates_only), plain.worst(&set));
    let tree = position.strategy(Method::WorstCase, &Watch::new()).unwrap();
    replay(&tree, &set);
    assert_eq!(tree.worst(), worst, "{rules:?} {clues:?} {candidates_only}");
    assert!(!candidates_only || guesses_only_candidates(tree.root(), &set));
    let advice = position.advise_by(Method::WorstCase, &Watch::new()).unwrap();
    assert_eq!((advice.worst, advice.guess), (Some(worst), tree.root().guess()));
    let opening = last_guess(rules, &set, candidates_only);
    let fixed =
        position.strategy_with(Plan::new(Method::WorstCase).opening(opening), &Watch::new());
    let suffice = |&attempts: &u32| plain.wins_with(&set, opening, attempts) == set.len() as u64;
    assert_eq!(Some(fixed.unwrap().worst() as u32), (1..).find(suffice));
}

/// Compares with no limit, and under every limit up to the depth of the unlimited tree.
pub fn totals_agree(rules: Rules, clues: &[Clue], candidates_only: bool) {
    let (set, mut plain) = (candidates(rules, clues), PlainSearch::with(rules, candidates_only));
    let mut worst = |rules: Rules, attempts| {
        let position =
            Position::with_clues(rules, clues).unwrap().with_candidates_only(candidates_only);
        let (found, total) =
            (position.strategy(Method::Optimal, &Watch::new()), plain.total(&set, attempts));
        assert_eq!(found.as_ref().ok().map(|tree| tree.total()), total, "{rules:?} {clues:?}");
        let Ok(tree) = found else {
            assert!(matches!(found, Err(SolveError::NoStrategy { .. })));
            return 0;
        };
        replay(&tree, &set);
        assert!(tree.worst() as u32 <= attempts.unwrap_or(u32::MAX));
        let advice = position.advise_by(Method::Optimal, &Watch::new()).unwrap();
        assert_eq!(plain.total_with(&set, advice.guess, attempts), total);
        let as_good = |&guess: &_| plain.total_with(&set, guess, attempts) == total;
        assert_eq!(advice.possible, set.iter().any(as_good));
        assert!(!candidates_only || guesses_only_candidates(tree.root(), &set));
        let opening = last_guess(rules, &set, candidates_only);
        let fixed =
            position.strategy_with(Plan::new(Method::Optimal).opening(opening), &Watch::new());
        if parts(&set, opening).len() > 1 {
            assert_eq!(
                fixed.ok().map(|tree| tree.total()),
                plain.total_with(&set, opening, attempts)
            );
        }
        tree.worst() as u32
    };
    for attempts in 1..worst(rules.to_builder().attempts(None).build().unwrap(), None) {
        worst(limited(rules, clues.len() as u32 + attempts), Some(attempts));
    }
}

#[test]
fn all_small_rules_agree_with_the_plain_search() {
    let small = all_small_rules(sized(40, 64));
    assert!(small.len() > sized(80, 110));
    small.into_par_iter().for_each(|rules| agrees_with_the_plain_search(rules, &[]));
}

/// Rules with more symmetry and more verdicts than the small ones.
#[test]
fn positions_of_larger_rules_agree_with_the_plain_search() {
    let no_zero = |rules: Rules| rules.to_builder().leading_zero(false).build().unwrap();
    let all = [
        rules(3, 7, false),
        no_zero(rules(3, 7, false)),
        rules(4, 4, true),
        no_zero(rules(3, 6, true)),
        rules(4, 5, false),
        free(rules(4, 4, false)),
        free(no_zero(rules(3, 5, false))),
        rules(7, 2, true),
        rules(5, 5, false),
    ];
    all.into_par_iter().for_each(|rules| {
        for seed in 0..sized(1, 3) {
            let draw = |index: u64| Secret::from_seed(rules, 100 * seed + index).reveal();
            let mut clues = Vec::new();
            for guess in (1..).map(draw).filter(|&guess| guess != draw(0)) {
                clues.push(clue(rules, draw(0), guess));
                if candidates(rules, &clues).len() <= sized(24, 40) {
                    break;
                }
            }
            agrees_with_the_plain_search(rules, &clues);
        }
    });
}

proptest! {
    #![proptest_config(seeded(sized(16, 64)))]

    #[test]
    fn random_positions_agree_with_the_plain_search((rules, _, clues) in games(400, 4)) {
        prop_assume!(candidates(rules, &clues).len() <= 20);
        agrees_with_the_plain_search(rules, &clues);
    }
}
