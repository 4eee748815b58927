//! The search over only the most promising guesses.

use std::num::NonZeroUsize;

use baseball_core::Rules;
use baseball_solver::{Method, Plan, Position, Strategy, Watch};
use proptest::prelude::*;

use crate::reference::{candidates, replay};
use crate::{games, limited, position, rules, seeded, sized};

fn plan(width: usize) -> Plan {
    Plan::new(Method::Narrow).width(NonZeroUsize::new(width).unwrap())
}

fn narrow(position: &Position, width: usize) -> Strategy {
    let strategy = position.strategy_with(plan(width), &Watch::new()).unwrap();
    replay(&strategy, &candidates(position.rules(), position.clues()));
    strategy
}

#[test]
fn a_wider_search_comes_nearer_to_the_optimum() {
    for (rules, entropy, optimum) in
        [(Rules::STANDARD, 15004, 14914), (Rules::MASTERMIND, 5722, 5625)]
    {
        let totals = [1, 3, 10, 5000].map(|width| narrow(&position(rules, &[]), width).total());
        assert!(totals.is_sorted_by(|one, other| one >= other), "{totals:?}");
        assert!(totals[0] <= entropy && totals[0] > optimum && totals[3] == optimum, "{totals:?}");
    }
}

/// These totals are not optima, and no other program gives them. They pin which guesses are tried.
#[test]
fn each_width_keeps_its_total() {
    let totals = |rules| [1, 3, 10].map(|width| narrow(&position(rules, &[]), width).total());
    assert_eq!(totals(Rules::STANDARD), [14978, 14931, 14923]);
    assert_eq!(totals(Rules::MASTERMIND), [5714, 5635, 5627]);
}

#[test]
fn it_ignores_the_attempts_and_is_never_called_optimal() {
    let tight = position(limited(Rules::CLASSIC, 3), &["123 1B"]);
    let strategy = narrow(&tight, 1000);
    assert_eq!(strategy.root(), narrow(&position(Rules::CLASSIC, &["123 1B"]), 1000).root());
    let advice = tight.advise_with(plan(1000), &Watch::new()).unwrap();
    assert_eq!((advice.method, advice.guess), (Method::Narrow, strategy.root().guess()));
}

/// 179,274 is the best public total that we found for Super Mastermind.
#[test]
#[ignore = "takes a minute"]
fn large_games_reach_the_best_totals_known() {
    let super_mastermind = position(rules(5, 8, true), &[]);
    assert_eq!(narrow(&super_mastermind, Plan::DEFAULT_WIDTH.get()).total(), 178_774);
    assert_eq!(narrow(&super_mastermind, 20).total(), 178_413);
    assert_eq!(narrow(&position(rules(5, 10, false), &[]), 20).total(), 171_807);
}

proptest! {
    #![proptest_config(seeded(sized(24, 96)))]

    #[test]
    fn it_lies_between_entropy_and_optimal((rules, _, clues) in games(700, 1), width in 1..6_usize) {
        let position = Position::with_clues(rules.to_builder().attempts(None).build()?, &clues)?;
        let total = |method| position.strategy(method, &Watch::new()).unwrap().total();
        let optimum = total(Method::Optimal);
        prop_assert!((optimum..=total(Method::Entropy)).contains(&narrow(&position, width).total()));
        prop_assert_eq!(narrow(&position, rules.guess_count() as usize).total(), optimum);
    }
}
