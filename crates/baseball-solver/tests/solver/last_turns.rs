//! The one guess that follows a home run under equal turns.

use baseball_core::strategies::small_rules;
use baseball_core::{DuelStatus, Rules, Secret, Side};
use baseball_solver::{Bout, Level, Opponent, Position, Rating, Reviewer, Watch};
use proptest::prelude::*;

use crate::reference::candidates;
use crate::{seeded, sized};

/// The computer plays `hard`, and the player takes every hint.
fn played_by_hints(rules: Rules, computer: Side, seeds: [u64; 2]) -> Bout {
    let [its, mine] = seeds.map(|seed| Secret::from_seed(rules, seed));
    let bout = Bout::new(rules, Opponent::new(Level::Hard, 0), computer, its, Some(mine));
    let mut bout = bout.unwrap().with_equal_turns(true);
    while bout.duel().status() == DuelStatus::InProgress {
        if bout.duel().turn() == computer {
            bout.reply().unwrap();
        } else {
            let position = Position::try_from(&bout.duel().view(computer.opponent())).unwrap();
            bout.guess(position.advise().unwrap().guess).unwrap();
        }
    }
    bout
}

proptest! {
    #![proptest_config(seeded(sized(100, 1000)))]

    #[test]
    fn a_last_guess_can_hit_and_every_hint_is_rated_best(
        rules in small_rules(200),
        limit in prop::option::of(2..7_u32),
        computer in prop::sample::select(&[Side::First, Side::Second][..]),
        seeds: [u64; 2],
    ) {
        let rules = rules.to_builder().attempts(limit).build()?;
        let bout = played_by_hints(rules, computer, seeds);
        let duel = bout.duel();
        if duel.history(Side::First).last().unwrap().verdict().is_home_run() {
            let (last, earlier) = duel.history(Side::Second).split_last().unwrap();
            prop_assert!(candidates(rules, earlier).contains(&last.guess()));
        }
        let mut reviewer = Reviewer::new(rules)?;
        for side in [Side::First, Side::Second] {
            let review = reviewer.review_duel(&duel.view(side), &Watch::new())?;
            for attempt in review.attempts {
                prop_assert_eq!(attempt.grade.rating, Some(Rating::Best), "{:?}", side);
            }
        }
    }
}

#[test]
fn only_the_last_turn_is_judged_as_a_last_attempt() {
    let clues = crate::position(Rules::CLASSIC, &["123 1S1B", "145 1S"]);
    let mut reviewer = Reviewer::new(Rules::CLASSIC).unwrap();
    let open = reviewer.review(clues.clues(), &Watch::new()).unwrap();
    let spent = reviewer.review_with(clues.clues(), Some(0), &Watch::new()).unwrap();
    assert_eq!(spent.attempts[0], open.attempts[0]);
    let [open, spent] = [open, spent].map(|review| review.attempts[1].grade);
    assert_eq!((open.rating, open.wins), (Some(Rating::Best), None));
    assert_eq!((spent.rating, spent.wins, spent.best_wins), (Some(Rating::Weak), Some(0), Some(1)));
}
