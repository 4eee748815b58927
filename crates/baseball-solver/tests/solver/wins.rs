//! The most secrets found within the attempts.

use baseball_core::{Clue, Rules};
use baseball_solver::{Method, Plan, Position, Watch};
use proptest::prelude::*;
use rayon::prelude::*;

use crate::exact::last_guess;
use crate::reference::{PlainSearch, candidates, replay};
use crate::{all_small_rules, games, limited, position, rules, seeded, sized};

#[test]
fn the_default_advice_and_the_strategy_win_for_the_known_number_of_secrets() {
    for (rules, clues, wins, secrets) in [
        (limited(Rules::STANDARD, 5), &["1234 1 0", "5678 0 3", "1294 1 0"][..], 10, 33),
        (limited(Rules::STANDARD, 3), &["3465 1 2"], 11, 180),
        (limited(Rules::STANDARD, 4), &["3465 1 2"], 74, 180),
        (limited(Rules::CLASSIC, 3), &[], 52, 504),
        (limited(Rules::MASTERMIND, 3), &[], 132, 1296),
    ] {
        let position = position(rules, clues);
        let advice = position.advise().unwrap();
        assert_eq!(
            (advice.method, advice.wins, advice.remaining),
            (Method::Wins, Some(wins), secrets)
        );
        let strategy = position.strategy(Method::Wins, &Watch::new()).unwrap();
        replay(&strategy, &candidates(rules, position.clues()));
        assert_eq!((strategy.wins(), strategy.root().guess()), (wins, advice.guess));
    }
}

#[test]
fn the_best_chance_may_be_in_reach_where_the_least_total_is_not() {
    let advice = position(limited(Rules::MOO, 5), &[]).advise().unwrap();
    assert!(advice.method == Method::Wins && advice.wins.unwrap() < 5040);
}

/// Slovesnov finds all but 50 secrets of Bulls and Cows within six guesses.
#[test]
fn the_hardest_positions_of_the_presets_get_exact_default_advice() {
    let positions = [
        (7, &[][..], Method::Optimal, None),
        (6, &["1234 0 1"], Method::Wins, Some(1394)),
        (6, &[], Method::Wins, Some(4990)),
    ];
    for (attempts, clues, method, wins) in positions.into_iter().take(sized(1, 3)) {
        let advice = position(limited(Rules::MOO, attempts), clues).advise().unwrap();
        assert_eq!((advice.method, advice.wins), (method, wins));
    }
}

/// The budget puts the least total out of reach, and leaves the most wins in it.
#[test]
fn where_every_secret_can_be_won_the_advice_is_that_of_the_unlimited_game() {
    let watch = Watch::new().with_budget(std::time::Duration::from_millis(20));
    let (rules, clues) = (rules(4, 16, false), ["0123 3 0", "0124 3 0", "0125 3 0"]);
    let unlimited = position(rules, &clues).advise_watched(&watch).unwrap();
    let advice = position(limited(rules, 8), &clues).advise_watched(&watch).unwrap();
    assert_eq!((unlimited.method, unlimited.possible), (Method::Entropy, false));
    assert_eq!(
        (advice.method, advice.wins, advice.guess),
        (Method::Wins, Some(10), unlimited.guess)
    );
}

#[test]
fn an_explicit_optimal_still_falls_back_to_entropy() {
    let position = position(limited(Rules::STANDARD, 5), &["1234 1 0", "5678 0 3", "1294 1 0"]);
    let advice = position.advise_by(Method::Optimal, &Watch::new()).unwrap();
    assert_eq!((advice.method, advice.wins), (Method::Entropy, None));
    assert_eq!(advice.guess.to_string(), "1485");
}

#[test]
fn advice_that_is_not_proven_claims_nothing() {
    let advice = position(limited(rules(5, 10, false), 5), &[]).advise().unwrap();
    assert_eq!((advice.method, advice.wins), (Method::Entropy, None));
}

#[test]
fn where_every_secret_can_be_found_in_time_it_is_optimal() {
    for rules in [limited(Rules::MASTERMIND, 5), Rules::CLASSIC] {
        let strategy = |method| position(rules, &[]).strategy(method, &Watch::new()).unwrap();
        assert_eq!(strategy(Method::Wins), strategy(Method::Optimal));
        assert_eq!(strategy(Method::Wins).wins(), rules.code_count());
    }
}

/// Slovesnov leaves 539 secrets for a fifth guess.
#[test]
fn mastermind_within_four_is_no_worse_than_published() {
    let strategy =
        position(limited(Rules::MASTERMIND, 4), &[]).strategy(Method::Wins, &Watch::new());
    assert!(strategy.unwrap().wins() >= 1296 - 539);
}

fn agrees_with_the_plain_search(rules: Rules, clues: &[Clue]) {
    wins_agree(rules, clues, false);
    wins_agree(rules, clues, true);
}

pub fn wins_agree(rules: Rules, clues: &[Clue], candidates_only: bool) {
    let (set, mut plain) = (candidates(rules, clues), PlainSearch::with(rules, candidates_only));
    for left in 1..=4 {
        let position = Position::with_clues(limited(rules, clues.len() as u32 + left), clues)
            .unwrap()
            .with_candidates_only(candidates_only);
        let wins = plain.wins(&set, left);
        let strategy = position.strategy(Method::Wins, &Watch::new()).unwrap();
        replay(&strategy, &set);
        assert_eq!(strategy.wins(), wins, "{rules:?} {clues:?} {left}");
        for advice in [position.advise(), position.advise_by(Method::Wins, &Watch::new())] {
            let advice = advice.unwrap();
            assert_eq!(
                plain.wins_with(&set, advice.guess, left),
                wins,
                "{rules:?} {clues:?} {left}"
            );
            assert_eq!(advice.wins.unwrap_or(advice.remaining), wins);
            assert_eq!(advice.method == Method::Wins, wins < advice.remaining);
        }
        let opening = last_guess(rules, &set, candidates_only);
        let fixed = position.strategy_with(Plan::new(Method::Wins).opening(opening), &Watch::new());
        assert_eq!(fixed.unwrap().wins(), plain.wins_with(&set, opening, left));
    }
}

#[test]
fn all_small_rules_agree_with_the_plain_search() {
    all_small_rules(sized(40, 64))
        .into_par_iter()
        .for_each(|rules| agrees_with_the_plain_search(rules, &[]));
}

#[test]
fn a_tree_goes_on_by_entropy_once_its_attempts_are_spent() {
    let tree = |position: Position, method| position.strategy(method, &Watch::new()).unwrap();
    let wins = tree(position(limited(Rules::CLASSIC, 1), &[]), Method::Wins);
    for line in ["123 1S", "123 2B", "123 out"] {
        let later = position(Rules::CLASSIC, &[line]);
        let verdict = later.clues()[0].verdict();
        assert_eq!(wins.root().after(verdict), Some(tree(later, Method::Entropy).root()), "{line}");
    }
}

/// Over 255 secrets, parts are counted in another way.
#[test]
fn two_attempts_at_many_secrets_find_one_of_each_part() {
    for rules in [Rules::CLASSIC, rules(4, 5, true), rules(6, 3, true)] {
        let advice = position(limited(rules, 2), &[]).advise().unwrap();
        assert_eq!(advice.wins, Some(PlainSearch::new(rules).wins(&candidates(rules, &[]), 2)));
    }
}

/// Of these 432 secrets, none makes as many parts as the best guess does.
#[test]
fn two_attempts_at_many_secrets_may_need_a_guess_that_cannot_win() {
    let rules = limited(rules(4, 13, false), 3);
    let wins = [false, true].map(|candidates_only| {
        let position = position(rules, &["0123 2S0B"]).with_candidates_only(candidates_only);
        let set = candidates(rules, position.clues());
        let advice = position.advise_by(Method::Wins, &Watch::new()).unwrap();
        assert_eq!(advice.wins, Some(PlainSearch::with(rules, candidates_only).wins(&set, 2)));
        advice.wins
    });
    assert!(wins[0] > wins[1], "{wins:?}");
}

proptest! {
    #![proptest_config(seeded(sized(12, 48)))]

    #[test]
    fn random_positions_agree_with_the_plain_search((rules, _, clues) in games(300, 3)) {
        prop_assume!(candidates(rules, &clues).len() <= 30);
        agrees_with_the_plain_search(rules, &clues);
    }
}
