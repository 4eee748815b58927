#[cfg(feature = "proptest")]
use baseball_core::strategies;
use baseball_core::{Duel, DuelError, DuelStatus, Rules, Secret, Side, Verdict};
use proptest::prelude::*;

use crate::seeded;
#[cfg(feature = "serde")]
use crate::stored::round_trips;

const JSON: &str = include_str!("fixtures/duel-v1.json");
const POSTCARD: &[u8] = include_bytes!("fixtures/duel-v1.postcard");
const HOME_RUN: Verdict = Verdict::HomeRun { strikes: 3 };

/// The first side keeps its secret, and the second side's last guess waits for its verdict.
fn at_the_last_verdict() -> Duel {
    let rules = Rules::CLASSIC.to_builder().attempts(Some(2)).build().unwrap();
    let mut duel = Duel::new(rules, None, Some("425".parse().unwrap())).unwrap();
    assert_eq!(duel.guess("789".parse().unwrap()), Ok(Some(Verdict::Out)));
    assert_eq!(duel.guess("123".parse().unwrap()), Ok(None));
    duel.answer(Verdict::Ball { balls: 1 }).unwrap();
    duel.guess("456".parse().unwrap()).unwrap();
    duel.guess("245".parse().unwrap()).unwrap();
    duel
}

#[test]
fn the_last_verdict_wins_or_draws() {
    for (verdict, status) in
        [(HOME_RUN, DuelStatus::Won(Side::Second)), (Verdict::Out, DuelStatus::Draw)]
    {
        let mut duel = at_the_last_verdict();
        assert_eq!(duel.status(), DuelStatus::InProgress);
        duel.answer(verdict).unwrap();
        assert_eq!(duel.status(), status);
        assert_eq!(duel.guess("425".parse().unwrap()), Err(DuelError::Over));
    }
}

#[test]
fn refused_moves_change_nothing() {
    let mut duel = at_the_last_verdict();
    assert_eq!(duel.guess("425".parse().unwrap()), Err(DuelError::VerdictDue));
    assert!(duel.answer(Verdict::Strike { strikes: 2, balls: 1 }).is_err());
    assert_eq!(duel.correct(Side::First, 0, HOME_RUN), Err(DuelError::NoSuchGuess));
    assert_eq!(duel.correct(Side::Second, usize::MAX, HOME_RUN), Err(DuelError::NoSuchGuess));
    assert_eq!(duel, at_the_last_verdict());
}

#[test]
fn a_verdict_corrected_to_a_home_run_wins_at_that_attempt() {
    let mut duel = at_the_last_verdict();
    duel.correct(Side::Second, 0, HOME_RUN).unwrap();
    assert_eq!(duel.status(), DuelStatus::Won(Side::Second));
    assert_eq!((duel.history(Side::First).len(), duel.pending()), (1, None));
}

#[cfg(feature = "serde")]
#[test]
fn version_1_opens_and_an_inconsistent_duel_does_not() {
    assert_eq!(serde_json::from_str::<Duel>(JSON).unwrap(), at_the_last_verdict());
    assert_eq!(postcard::from_bytes::<Duel>(POSTCARD).unwrap(), at_the_last_verdict());
    for (from, to) in
        [("425", "427"), ("[null", r#"["456""#), (r#""attempts":2"#, r#""attempts":1"#)]
    {
        assert!(serde_json::from_str::<Duel>(&JSON.replace(from, to)).is_err(), "{to}");
    }
}

#[test]
fn debug_shows_no_secret() {
    assert!(!format!("{:?}", at_the_last_verdict()).contains("425"));
}

proptest! {
    #![proptest_config(seeded())]

    #[cfg(all(feature = "proptest", feature = "serde"))]
    #[test]
    fn any_moves_alternate_and_round_trip(
        (rules, moves) in prop_oneof![strategies::rules(), strategies::small_rules(4)].prop_flat_map(|r| {
            (Just(r), prop::collection::vec((0..20_usize, strategies::guess(r)), 0..12))
        }),
        seeds: [Option<u64>; 2],
        equal_turns: bool,
    ) {
        let [first, second] = seeds.map(|seed| seed.map(|seed| Secret::from_seed(rules, seed)));
        let mut duel = Duel::new(rules, first, second)?.with_equal_turns(equal_turns);
        for (kind, guess) in moves {
            let (before, verdict) = (duel.clone(), Secret::from_seed(rules, 0).score(guess));
            let side = [Side::First, Side::Second][kind % 2];
            let moved = match kind {
                0..2 => duel.resign(side),
                2..6 => duel.correct(side, kind / 4, verdict),
                6..12 => duel.answer(verdict),
                _ => duel.guess(guess).map(drop),
            };
            prop_assert!(moved.is_ok() || duel == before);
            prop_assert!(moved.is_err() || before.status() == DuelStatus::InProgress);
            prop_assert!(duel.history(Side::First).len() - duel.history(Side::Second).len() <= 1);
            round_trips(&(duel.clone(), duel.view(side)));
        }
    }
}

#[test]
fn a_last_turn_is_one_attempt_whatever_the_limit() {
    for (limit, before) in [(None, None), (Some(9), Some(8))] {
        let rules = Rules::CLASSIC.to_builder().attempts(limit).build().unwrap();
        let mut duel = Duel::new(rules, None, None).unwrap().with_equal_turns(true);
        let standing = |duel: &Duel| (duel.is_last_turn(), duel.view(Side::Second).attempts_left);
        for guess in ["123", "456", "789"] {
            duel.guess(guess.parse().unwrap()).unwrap();
            duel.answer(Verdict::Out).unwrap();
        }
        assert_eq!(standing(&duel), (false, before));
        duel.correct(Side::First, 1, HOME_RUN).unwrap();
        assert_eq!(standing(&duel), (true, Some(1)));
        assert_eq!(duel.attempts_left(Side::First), limit.map(|limit| limit - 2));

        let mut taken_back = duel.clone();
        taken_back.correct(Side::First, 1, Verdict::Out).unwrap();
        assert_eq!(standing(&taken_back), (false, before));

        duel.guess("124".parse().unwrap()).unwrap();
        assert_eq!(standing(&duel), (true, Some(1)));
        duel.answer(Verdict::Out).unwrap();
        assert_eq!(standing(&duel), (false, Some(0)));
    }
}

#[test]
fn the_first_side_can_be_out_of_guesses_while_the_duel_goes_on() {
    let one_attempt = Rules::CLASSIC.to_builder().attempts(Some(1)).build().unwrap();
    for (rules, guess) in [(Rules::CLASSIC, "425"), (one_attempt, "789")] {
        let duel = Duel::new(rules, "123".parse().ok(), "425".parse().ok()).unwrap();
        let mut duel = duel.with_equal_turns(true);
        let left = |duel: &Duel| [Side::First, Side::Second].map(|it| duel.has_a_guess_left(it));
        assert_eq!(left(&duel), [true, true]);
        duel.guess(guess.parse().unwrap()).unwrap();
        assert_eq!(left(&duel), [false, true]);
        duel.resign(Side::First).unwrap();
        assert_eq!(left(&duel), [false, false]);
    }
}
