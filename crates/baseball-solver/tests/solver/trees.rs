//! Strategies as values: walked, made by the caller, and stored.

use baseball_core::{Guess, Rules};
use baseball_solver::{Method, Position, SolveError, Step, Strategy, Watch};

use crate::reference::{candidates, replay};
#[cfg(feature = "serde")]
use crate::through_compact_formats;
use crate::{position, rules};

const VERSION_1: &str = include_str!("fixtures/strategy-v1.json");
const VERSION_2: &str = include_str!("fixtures/strategy-v2.json");

fn steps(step: &Step) -> usize {
    for (verdict, next) in step.branches() {
        assert_eq!(step.after(verdict), Some(next));
    }
    1 + step.branches().map(|(_, next)| steps(next)).sum::<usize>()
}

#[test]
fn the_callers_own_guesser_makes_a_strategy() {
    let start = position(Rules::CLASSIC, &[]);
    let mut asked = 0;
    let lowest = |position: &Position| {
        asked += 1;
        position.candidates().next().unwrap()
    };
    let strategy = start.strategy_from(lowest).unwrap();
    assert_eq!(strategy, start.strategy(Method::First, &Watch::new()).unwrap());
    assert_eq!((asked, steps(strategy.root())), (504, 504));
}

#[test]
fn a_guesser_that_never_ends_or_breaks_the_rules_is_an_error() {
    let always =
        |text: &str| position(Rules::CLASSIC, &[]).strategy_from(|_| text.parse().unwrap());
    assert_eq!(always("123"), Err(SolveError::TooDeep { limit: Strategy::MAX_DEPTH }));
    assert!(matches!(always("112"), Err(SolveError::Clue(_))));
}

#[cfg(feature = "serde")]
#[test]
fn the_deepest_strategy_is_stored_and_opens() {
    let stalling = |position: &Position| -> Guess {
        if position.clues().len() == Strategy::MAX_DEPTH { "12" } else { "34" }.parse().unwrap()
    };
    let strategy = position(rules(2, 5, false), &["21 2B"]).strategy_from(stalling).unwrap();
    assert_eq!(strategy.worst(), Strategy::MAX_DEPTH);
    let stored = serde_json::to_string(&strategy).unwrap();
    assert_eq!(serde_json::from_str::<Strategy>(&stored).unwrap(), strategy);
}

#[cfg(feature = "serde")]
#[test]
fn nested_bytes_do_not_overflow_the_stack() {
    let tree = position(rules(2, 3, false), &["01 1S"]).strategy(Method::First, &Watch::new());
    let tree = tree.unwrap();
    let mut bytes = postcard::to_allocvec(&tree).unwrap();
    assert_eq!(postcard::from_bytes::<Strategy>(&bytes).unwrap(), tree);
    bytes.pop();
    bytes.extend(b"\x01\x040S2B\x0210".repeat(100_000));
    assert!(postcard::from_bytes::<Strategy>(&bytes).is_err());
}

#[cfg(feature = "serde")]
#[test]
fn few_secrets_get_a_strategy_under_any_rules() {
    let lines = ["012345 2 2", "456789 0 3", "102938 1 3", "572310 1 3"];
    let position = position(rules(6, 10, false), &lines);
    let strategy = position.strategy(Method::Entropy, &Watch::new()).unwrap();
    replay(&strategy, &candidates(position.rules(), position.clues()));
    let stored = serde_json::to_string(&strategy).unwrap();
    assert_eq!(serde_json::from_str::<Strategy>(&stored).unwrap(), strategy);
}

#[cfg(feature = "serde")]
#[test]
fn every_version_opens_whole_and_is_written_as_it_was() {
    for fixture in [VERSION_1, VERSION_2] {
        let tree: Strategy = serde_json::from_str(fixture).unwrap();
        replay(&tree, &candidates(tree.rules(), &[]));
        assert_eq!(serde_json::to_string(&tree).unwrap(), fixture.trim_end());
    }
    let as_version = |version| VERSION_2.replace(r#""version":2"#, version);
    assert!(serde_json::from_str::<Strategy>(&as_version(r#""version":1"#)).is_err());
    assert!(serde_json::from_str::<Strategy>(&as_version(r#""version":3"#)).is_err());
}

#[cfg(feature = "serde")]
#[test]
fn a_wrong_tree_does_not_open() {
    for (from, to) in [
        (r#""version":1"#, r#""version":2"#),
        ("0-2", "0-3"),
        (r#""0S2B":"#, r#""0S2B":{"guess":"21"},"0S2B":"#),
        (r#""guess":"10","next":{}"#, r#""guess":"10","next":{},"next":{}"#),
        ("0S2B", "0S0B"),
        (r#""guess":"10""#, r#""guess":"11""#),
        (r#""guess":"10""#, r#""guess":"12""#),
        (r#""guess":"10","next":{}"#, r#""guess":"10","next":{"2S0B":{"guess":"10"}}"#),
        (r#""length":2,"digits":"0-2""#, r#""length":10,"digits":"0-9""#),
    ] {
        assert!(VERSION_1.contains(from));
        assert!(serde_json::from_str::<Strategy>(&VERSION_1.replace(from, to)).is_err(), "{to}");
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_strategy_from_clues_is_stored_with_them() {
    let tree = position(Rules::CLASSIC, &["123 1 1"]).strategy(Method::Optimal, &Watch::new());
    let stored = serde_json::to_string(tree.as_ref().unwrap()).unwrap();
    assert_eq!(serde_json::from_str::<Strategy>(&stored).ok(), tree.ok());
}

#[cfg(feature = "serde")]
#[test]
fn a_strategy_with_or_without_clues_opens_from_every_tested_format() {
    for clues in [&[][..], &["123 1 1"]] {
        let tree = position(Rules::CLASSIC, clues).strategy(Method::First, &Watch::new()).unwrap();
        assert_eq!(through_compact_formats(&tree), [&tree; 4].map(Strategy::clone));
    }
}
