use baseball_core::Rules;
use baseball_solver::{Method, Position, SolveError, Strategy, Watch, read_clue};

use crate::reference::{candidates, replay};
use crate::{limited, rules};

const TREE: &str = include_str!("fixtures/strategy-v1.json");

fn strategy(rules: Rules, method: Method) -> Strategy {
    let strategy = Position::new(rules).unwrap().strategy(method, &Watch::new()).unwrap();
    replay(&strategy, &candidates(rules, &[]));
    strategy
}

#[test]
fn one_step_methods_give_the_known_totals() {
    for (rules, known) in [
        (Rules::CLASSIC, [(2450, 8), (2415, 6), (2389, 6), (2378, 6), (2364, 6)]),
        (Rules::STANDARD, [(15730, 8), (15311, 7), (15029, 7), (15154, 8), (15004, 7)]),
        (Rules::MOO, [(28024, 9), (27139, 7), (26551, 7), (26751, 8), (26424, 8)]),
        (Rules::MASTERMIND, [(7471, 9), (5801, 5), (5696, 6), (5668, 6), (5722, 6)]),
    ] {
        for (&method, known) in Method::ALL.iter().zip(known) {
            let strategy = strategy(rules, method);
            assert_eq!((strategy.total(), strategy.worst()), known, "{rules:?} {method}");
        }
    }
    let five = strategy(crate::rules(5, 10, false), Method::Expected);
    assert_eq!((five.total(), five.worst()), (173_576, 8));
}

/// Mastermind is Koyama and Lai's (1993) and Bulls and Cows is Tanaka's (1996).
#[test]
fn the_exact_search_gives_the_known_optima() {
    for (rules, total) in [
        (Rules::CLASSIC, 2337),
        (Rules::STANDARD, 14914),
        (Rules::MOO, 26274),
        (Rules::MASTERMIND, 5625),
        (limited(Rules::MASTERMIND, 5), 5626),
        (rules(5, 6, false), 3434),
        (rules(5, 7, false), 12305),
        (rules(3, 5, false).to_builder().leading_zero(false).build().unwrap(), 149),
    ] {
        let strategy = strategy(rules, Method::Optimal);
        assert_eq!(strategy.total(), total, "{rules:?}");
        assert!(strategy.worst() as u32 <= rules.attempts().unwrap_or(u32::MAX));
    }
}

#[test]
fn mastermind_has_no_strategy_in_four() {
    let position = Position::new(limited(Rules::MASTERMIND, 4)).unwrap();
    let strategy = position.strategy(Method::Optimal, &Watch::new());
    assert_eq!(strategy, Err(SolveError::NoStrategy { attempts: 4 }));
}

/// Without the limit, this search would not end.
#[test]
fn a_hopeless_limit_is_seen_before_any_search() {
    let (position, watch) = (Position::new(limited(rules(5, 10, false), 5)).unwrap(), Watch::new());
    let strategy = position.strategy(Method::Optimal, &watch);
    assert_eq!((strategy, watch.positions()), (Err(SolveError::NoStrategy { attempts: 5 }), 0));
}

#[test]
fn threads_never_change_the_tree() {
    for rules in [Rules::STANDARD, limited(Rules::MASTERMIND, 5)] {
        for &method in Method::ALL {
            let trees = [1, 2, 7].map(|threads| {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                pool.install(|| strategy(rules, method))
            });
            assert!(trees.iter().all(|tree| *tree == trees[0]), "{method}");
        }
    }
}

#[test]
fn a_search_shows_its_best_total_and_can_be_stopped() {
    let (position, watch) = (Position::new(rules(5, 9, false)).unwrap(), Watch::new());
    std::thread::scope(|scope| {
        let search = scope.spawn(|| position.strategy(Method::Optimal, &watch));
        while watch.best_total().is_none() || watch.positions() == 0 {
            assert!(!search.is_finished());
            std::thread::yield_now();
        }
        watch.stop();
        assert_eq!(search.join().unwrap(), Err(SolveError::Stopped));
    });
    let entropy = strategy(position.rules(), Method::Entropy);
    assert!(watch.best_total().unwrap() <= entropy.total());
}

#[test]
fn a_finished_watch_holds_the_optimum() {
    for (rules, total) in [(Rules::STANDARD, 14914), (limited(Rules::MASTERMIND, 5), 5626)] {
        let watch = Watch::new();
        Position::new(rules).unwrap().strategy(Method::Optimal, &watch).unwrap();
        assert_eq!(watch.best_total(), Some(total));
    }
}

#[test]
fn large_rules_are_refused_with_the_limit() {
    let strategy = Position::new(rules(5, 9, true)).unwrap().strategy(Method::First, &Watch::new());
    assert_eq!(strategy, Err(SolveError::TooManyCodes { codes: 59_049, limit: 40_000 }));
    let refusal = Position::new(rules(8, 10, true)).unwrap_err();
    assert_eq!(refusal, SolveError::TooManyCodes { codes: 100_000_000, limit: 10_000_000 });
}

#[test]
fn version_1_opens_whole_and_a_wrong_tree_does_not() {
    let tree: Strategy = serde_json::from_str(TREE).unwrap();
    replay(&tree, &candidates(rules(2, 3, false), &[]));
    assert_eq!(serde_json::to_string(&tree).unwrap(), TREE.trim_end());
    for (from, to) in [
        (r#""version":1"#, r#""version":2"#),
        ("0-2", "0-3"),
        ("0S2B", "0S0B"),
        (r#""guess":"10""#, r#""guess":"11""#),
        (r#""guess":"10""#, r#""guess":"12""#),
        (r#""guess":"10","next":{}"#, r#""guess":"10","next":{"2S0B":{"guess":"10"}}"#),
        (r#""length":2,"digits":"0-2""#, r#""length":10,"digits":"0-9""#),
    ] {
        assert!(TREE.contains(from));
        assert!(serde_json::from_str::<Strategy>(&TREE.replace(from, to)).is_err(), "{to}");
    }
}

#[test]
fn a_strategy_from_clues_is_stored_with_them() {
    let clue = read_clue(Rules::CLASSIC, "123 1 1").unwrap();
    let position = Position::with_clues(Rules::CLASSIC, &[clue]).unwrap();
    let tree = position.strategy(Method::Optimal, &Watch::new()).unwrap();
    let stored = serde_json::to_string(&tree).unwrap();
    assert_eq!(serde_json::from_str::<Strategy>(&stored).unwrap(), tree);
}
