//! Play in which every guess is a secret that still fits.

use baseball_core::Rules;
use baseball_solver::{Method, Plan, Position, SolveError, Strategy, Watch};
use proptest::prelude::*;
use rayon::prelude::*;

use crate::exact::{totals_agree, worst_cases_agree};
use crate::reference::{candidates, guesses_only_candidates, one_step_among, replay};
use crate::wins::wins_agree;
use crate::{free, games, limited, position, rules, seeded, sized};

fn strategy(rules: Rules, method: Method) -> Result<Strategy, SolveError> {
    let strategy =
        position(rules, &[]).with_candidates_only(true).strategy(method, &Watch::new())?;
    replay(&strategy, &candidates(rules, &[]));
    assert!(guesses_only_candidates(strategy.root(), &candidates(rules, &[])), "{method}");
    Ok(strategy)
}

/// 455 and 5660 are published in `supermastermind/playonline`.
#[test]
fn the_known_totals_are_reached() {
    let no_zero = rules(3, 6, false).to_builder().leading_zero(false).build().unwrap();
    for (rules, method, total) in [
        (rules(3, 5, true), Method::Optimal, Some(455)),
        (Rules::MASTERMIND, Method::Optimal, Some(5660)),
        (Rules::CLASSIC, Method::Optimal, Some(2398)),
        (Rules::STANDARD, Method::Optimal, Some(15094)),
        (no_zero, Method::Optimal, Some(350)),
        (limited(rules(3, 7, false), 6), Method::Optimal, Some(846)),
        (limited(rules(3, 7, false), 5), Method::Optimal, None),
        (Rules::MASTERMIND, Method::Expected, Some(5722)),
        (Rules::CLASSIC, Method::Expected, Some(2403)),
    ] {
        assert_eq!(strategy(rules, method).ok().map(|tree| tree.total()), total, "{rules:?}");
    }
    assert_eq!(strategy(limited(rules(3, 7, false), 4), Method::Wins).unwrap().wins(), 149);
    assert_eq!(strategy(Rules::CLASSIC, Method::WorstCase).unwrap().worst(), 7);
}

#[test]
#[ignore = "takes several minutes"]
fn the_large_games_reach_their_totals() {
    assert_eq!(strategy(rules(5, 8, true), Method::Optimal).unwrap().total(), 179_929);
    assert_eq!(strategy(rules(5, 10, false), Method::Optimal).unwrap().total(), 173_433);
}

/// With so few guesses, the plain search reaches sets that are too large to be settled by a count
/// of their parts.
#[test]
fn larger_rules_agree_with_the_plain_search() {
    let all = [rules(3, 6, false), rules(3, 5, true), rules(4, 3, true), rules(2, 8, true)];
    all.into_par_iter().for_each(|rules| {
        totals_agree(rules, &[], true);
        worst_cases_agree(rules, &[], true);
        wins_agree(rules, &[], true);
    });
}

#[test]
fn every_method_keeps_to_candidates_and_so_must_an_opening() {
    for &method in Method::ALL {
        strategy(free(rules(3, 6, false)), method).unwrap();
    }
    let start = position(Rules::CLASSIC, &["123 1 1"]).with_candidates_only(true);
    let guess = "145".parse().unwrap();
    let refusal = Err(SolveError::NotACandidate { guess });
    assert_eq!(
        start.strategy_with(Plan::new(Method::First).opening(guess), &Watch::new()),
        refusal
    );
    assert_eq!(start.strategy_from(|_| guess), refusal);
}

#[test]
fn advice_is_not_remembered_across_the_setting_and_a_sample_keeps_to_it() {
    let any = position(Rules::CLASSIC, &["123 1 1"]);
    assert!(!any.advise().unwrap().possible);
    let advice = any.with_candidates_only(true).advise().unwrap();
    assert!(advice.possible && advice.candidates_only && advice.method == Method::Optimal);
    let large =
        position(rules(6, 10, true), &["001122 0 1"]).with_candidates_only(true).advise().unwrap();
    assert!(large.sampled && large.possible);
}

proptest! {
    #![proptest_config(seeded(sized(16, 64)))]

    #[test]
    fn one_step_advice_is_that_of_the_plain_reference((rules, _, clues) in games(400, 2)) {
        let rules = rules.to_builder().attempts(None).build()?;
        let position = Position::with_clues(rules, &clues)?.with_candidates_only(true);
        let set = candidates(rules, &clues);
        for &method in &Method::ALL[..5] {
            prop_assert_eq!(position.advise_by(method, &Watch::new())?.guess, one_step_among(&set, &set, method));
        }
    }
}
