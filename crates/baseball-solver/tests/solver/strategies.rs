use baseball_core::Rules;
use baseball_solver::{Method, Plan, Position, SolveError, Strategy, Watch};

use crate::reference::{candidates, replay};
use crate::{free, limited, rules, sized};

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
        (
            Rules::MASTERMIND.to_builder().digit_set("RGBYOP".parse().unwrap()).build().unwrap(),
            5625,
        ),
        (free(rules(3, 4, false)), 69),
        (free(rules(4, 4, false)), 79),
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
    let games = [limited(Rules::CLASSIC, 4), limited(Rules::MASTERMIND, 5), Rules::STANDARD];
    for rules in games.into_iter().take(sized(2, 3)) {
        for &method in Method::ALL {
            for candidates_only in [false, true] {
                let start = Position::new(rules).unwrap().with_candidates_only(candidates_only);
                let trees = [1, 2, 7].map(|threads| {
                    let pool =
                        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
                    pool.install(|| start.strategy(method, &Watch::new()))
                });
                assert!(trees.iter().all(|tree| *tree == trees[0]), "{method}");
            }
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
    let refusal = Position::new(rules(10, 11, true)).unwrap_err();
    assert_eq!(refusal, SolveError::TooManyCodes { codes: 11_u64.pow(10), limit: 10_000_000_000 });
}

#[test]
fn an_opening_is_played_by_every_method() {
    let opened = |rules, method, opening: &str| {
        let plan = Plan::new(method).opening(opening.parse().unwrap());
        let strategy = Position::new(rules).unwrap().strategy_with(plan, &Watch::new())?;
        replay(&strategy, &candidates(rules, &[]));
        assert_eq!(strategy.root().guess().to_string(), opening);
        Ok::<_, SolveError>(strategy.total())
    };
    assert_eq!(opened(rules(3, 4, true), Method::Optimal, "000"), Ok(233));
    assert_eq!(opened(rules(3, 4, true), Method::Optimal, "012"), Ok(208));
    assert_eq!(opened(Rules::MASTERMIND, Method::Optimal, "1122"), Ok(5702));
    for &method in Method::ALL {
        assert!(opened(rules(3, 4, true), method, "333").unwrap() >= 233);
        assert!(opened(Rules::CLASSIC, method, "112").is_err());
    }
}

/// Chen and Lin's formula, and the figure in the README of `arfst23/Mastermind`.
#[test]
fn the_exact_search_gives_published_optima_of_other_games() {
    for n in [6_u64, 12, 16] {
        let total = (4 * n.pow(3) + 21 * n.pow(2) - 76 * n + 72) / 12;
        assert_eq!(strategy(rules(2, n as u8, false), Method::Optimal).total(), total);
    }
    assert_eq!(strategy(rules(4, 7, true), Method::Optimal).total(), 11228);
}

#[test]
#[ignore = "takes ten minutes"]
fn the_exact_search_gives_the_slow_optima() {
    for (rules, total) in [
        (Rules::MOO.to_builder().leading_zero(false).build().unwrap(), 23283),
        (rules(4, 8, true), 20471),
        (limited(rules(4, 8, true), 6), 20473),
        (limited(rules(4, 11, false), 7), 43544),
        (rules(4, 9, true), 34666),
        (rules(5, 8, false), 34444),
        (rules(5, 6, true), 36721),
        (rules(4, 10, true), 55632),
        (free(Rules::MOO), 26254),
        (rules(5, 9, false), 81847),
    ] {
        assert_eq!(strategy(rules, Method::Optimal).total(), total, "{rules:?}");
    }
}

/// Seven for Bulls and Cows is Slovesnov's, five for Mastermind is Knuth's, and the games of two
/// places follow Chen and Lin's formulas.
#[test]
fn the_shortest_worst_cases_are_the_known_ones() {
    for (rules, worst) in [
        (Rules::CLASSIC, 6),
        (Rules::STANDARD, 6),
        (Rules::MOO, 7),
        (Rules::MASTERMIND, 5),
        (rules(2, 16, true), 10),
        (rules(2, 15, false), 9),
        (rules(3, 6, false), 5),
        (rules(3, 5, true), 5),
        (rules(4, 4, true).to_builder().leading_zero(false).build().unwrap(), 4),
        (rules(5, 6, true), 6),
        (rules(4, 9, true), 7),
    ] {
        assert_eq!(strategy(rules, Method::WorstCase).worst(), worst, "{rules:?}");
    }
}

#[test]
fn a_limit_that_is_one_too_tight_has_no_strategy() {
    for (rules, attempts) in [(Rules::MOO, 6), (rules(3, 13, true), 7), (rules(5, 6, true), 5)] {
        let position = Position::new(limited(rules, attempts)).unwrap();
        let strategy = position.strategy(Method::Optimal, &Watch::new());
        assert_eq!(strategy, Err(SolveError::NoStrategy { attempts }));
    }
}
