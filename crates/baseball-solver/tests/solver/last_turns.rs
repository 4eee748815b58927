//! The one guess that follows a home run under equal turns, and the race.

use baseball_core::strategies::small_rules;
use baseball_core::{Duel, DuelStatus, Language, Rules, Secret, Side};
use baseball_solver::{Bout, Level, Method, Opponent, Position, Rating, Reviewer, Watch};
use proptest::prelude::*;

use crate::reference::candidates;
use crate::{seeded, sized};

/// The rule, straight from its definition, for the side whose turn it is.
fn is_in_a_race(duel: &Duel) -> bool {
    let other = duel.turn().opponent();
    let is_followed = duel.equal_turns() && other == Side::First;
    let is_known = candidates(duel.rules(), duel.history(other)).len() == 1;
    is_known && duel.attempts_left(other) != Some(0) && !is_followed
}

proptest! {
    #![proptest_config(seeded(sized(300, 3000)))]

    /// The player takes every hint.
    #[test]
    fn a_last_guess_can_hit_and_every_hint_is_rated_best(
        rules in small_rules(200),
        limit in prop::option::of(2..7_u32),
        computer in prop::sample::select(&[Side::First, Side::Second][..]),
        level in prop::sample::select(Level::ALL),
        equal_turns: bool,
        seeds: [u64; 2],
    ) {
        let rules = rules.to_builder().attempts(limit).build()?;
        let [its, mine] = seeds.map(|seed| Secret::from_seed(rules, seed));
        let bout = Bout::new(rules, Opponent::new(level, 0), computer, its, Some(mine))?;
        let mut bout = bout.with_equal_turns(equal_turns);
        while bout.duel().status() == DuelStatus::InProgress {
            let (before, side) = (bout.duel().clone(), bout.duel().turn());
            let is_a_race = level != Level::Easy && is_in_a_race(&before);
            let usual = Opponent::new(if side == computer { level } else { Level::Hard }, 0);
            let usual = usual.guess(&Position::try_from(&before.view(side))?)?;
            let guess = if side == computer {
                bout.reply()?
            } else {
                let advice = Position::try_from(&bout)?.advise()?;
                let text = advice.display(Language::English).to_string();
                prop_assert_eq!(text.contains("last chance"), is_a_race);
                if is_a_race && advice.remaining > 1 {
                    prop_assert_eq!((advice.method, advice.wins), (Method::Wins, Some(1)));
                    prop_assert!(!advice.candidates_only && !advice.sampled);
                    let named = Position::try_from(&bout)?.advise_by(Method::Wins, &Watch::new())?;
                    prop_assert_eq!(named.guess, candidates(rules, before.history(side))[0]);
                }
                bout.guess(advice.guess)?;
                prop_assert_eq!(bout.was_last_chance(), is_a_race);
                advice.guess
            };
            let is_forgetful = side == computer && level == Level::Easy;
            if (is_a_race || before.is_last_turn()) && !is_forgetful {
                prop_assert!(candidates(rules, before.history(side)).contains(&guess));
            }
            if !is_a_race || (side == computer && level == Level::Normal) {
                prop_assert_eq!(guess, usual);
            }
        }
        for attempt in Reviewer::new(rules)?.review_bout(&bout, &Watch::new())?.attempts {
            prop_assert_eq!(attempt.grade.rating, Some(Rating::Best));
        }
    }

    /// A player who takes every hint and `hard` can change seats, and the duel stays the same.
    #[test]
    fn hard_plays_the_hints(
        rules in small_rules(200),
        limit in prop::option::of(2..7_u32),
        equal_turns: bool,
        seeds: [u64; 2],
    ) {
        let rules = rules.to_builder().attempts(limit).build()?;
        let [first, second] = seeds.map(|seed| Secret::from_seed(rules, seed));
        let seats = [(Side::First, first, second), (Side::Second, second, first)];
        let [one, other] = seats.map(|(computer, its, mine)| {
            let bout = Bout::new(rules, Opponent::new(Level::Hard, 0), computer, its, Some(mine));
            let mut bout = bout.unwrap().with_equal_turns(equal_turns);
            while bout.duel().status() == DuelStatus::InProgress {
                if bout.duel().turn() == computer {
                    bout.reply().unwrap();
                } else {
                    bout.guess(Position::try_from(&bout).unwrap().advise().unwrap().guess).unwrap();
                }
            }
            bout.duel().clone()
        });
        prop_assert_eq!(one, other);
    }

    /// Two people take every hint. They have a last turn, and no race.
    #[test]
    fn between_two_people_every_hint_is_rated_best(
        rules in small_rules(200),
        limit in prop::option::of(2..7_u32),
        seeds: [u64; 2],
    ) {
        let rules = rules.to_builder().attempts(limit).build()?;
        let [first, second] = seeds.map(|seed| Some(Secret::from_seed(rules, seed)));
        let mut duel = Duel::new(rules, first, second)?.with_equal_turns(true);
        while duel.status() == DuelStatus::InProgress {
            duel.guess(Position::try_from(&duel.view(duel.turn()))?.advise()?.guess)?;
        }
        if duel.history(Side::First).last().unwrap().verdict().is_home_run() {
            let (last, earlier) = duel.history(Side::Second).split_last().unwrap();
            prop_assert!(candidates(rules, earlier).contains(&last.guess()));
        }
        let mut reviewer = Reviewer::new(rules)?;
        for side in [Side::First, Side::Second] {
            for attempt in reviewer.review_duel(&duel.view(side), &Watch::new())?.attempts {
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
