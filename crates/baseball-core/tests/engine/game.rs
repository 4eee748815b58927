#[cfg(feature = "proptest")]
use baseball_core::strategies;
use baseball_core::{CodeError, Game, GameError, Guess, Rules, Secret, Status, Verdict};
use proptest::prelude::*;

use crate::{reference, seeded};

fn after_nine_misses() -> Game {
    let mut game = Game::from_seed(Rules::STANDARD, 42);
    for _ in 0..9 {
        game.guess("1234".parse().unwrap()).unwrap();
    }
    assert_eq!((game.status(), game.attempts_left()), (Status::InProgress, Some(1)));
    game
}

#[test]
fn a_home_run_on_the_last_attempt_wins() {
    let mut game = after_nine_misses();
    assert_eq!(game.guess("7356".parse().unwrap()), Ok(Verdict::HomeRun { strikes: 4 }));
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn a_miss_on_the_last_attempt_loses() {
    let mut game = after_nine_misses();
    game.guess("1234".parse().unwrap()).unwrap();
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(game.guess("7356".parse().unwrap()), Err(GameError::Over));
}

#[test]
fn a_secret_from_other_rules_is_refused() {
    let error = CodeError::OutOfRange { digit: 0, low: 1, high: 9 };
    assert_eq!(Game::from_secret(Rules::STANDARD, "0123".parse().unwrap()), Err(error));
}

#[test]
fn debug_shows_neither_secret_nor_seed() {
    let (one, other) = (Game::from_seed(Rules::MOO, 1), Game::from_seed(Rules::MOO, 2));
    assert_eq!(format!("{one:#?}"), format!("{other:#?}"));
    assert_eq!(format!("{:?}", Secret::from_seed(Rules::MOO, 1)), "Secret(..)");
}

#[test]
fn values_are_small_and_cross_threads() {
    fn size<T: Copy + Send + Sync>() -> usize {
        size_of::<T>()
    }
    assert!(size::<Rules>() <= 16 && size::<Verdict>() <= 16);
    assert!(size::<Secret>() <= 32 && size::<Guess>() <= 32);
    let game = Game::from_seed(Rules::MOO, 1);
    let copy = std::thread::scope(|scope| scope.spawn(|| game.clone()).join().unwrap());
    assert_eq!(copy, game);
}

#[derive(Clone, Debug)]
enum Call {
    Guess(Guess),
    Win,
    Resign,
}

#[cfg(feature = "proptest")]
fn calls(rules: Rules) -> impl Strategy<Value = Vec<Call>> {
    let foreign = strategies::rules().prop_flat_map(strategies::guess);
    let call = prop_oneof![
        20 => strategies::guess(rules).prop_map(Call::Guess),
        5 => foreign.prop_map(Call::Guess),
        1 => Just(Call::Win),
        1 => Just(Call::Resign),
    ];
    prop::collection::vec(call, 0..25)
}

proptest! {
    #![proptest_config(seeded())]

    #[cfg(feature = "proptest")]
    #[test]
    fn any_calls_agree_with_a_model(
        (rules, calls) in strategies::rules().prop_flat_map(|rules| (Just(rules), calls(rules))),
        seed: u64,
    ) {
        let mut game = Game::from_seed(rules, seed);
        let secret = game.reveal_secret();
        let (mut status, mut left, mut history) = (Status::InProgress, rules.attempts(), vec![]);
        for call in calls {
            let open = status == Status::InProgress;
            let guess = match call {
                Call::Guess(guess) => guess,
                Call::Win => secret,
                Call::Resign => {
                    prop_assert_eq!(game.resign().is_ok(), open);
                    status = if open { Status::Lost } else { status };
                    prop_assert_eq!(game.status(), status);
                    continue;
                }
            };
            let taken = open && reference::allows(rules, &reference::digits(guess));
            let counts = reference::score(&reference::digits(secret), &reference::digits(guess));
            let answer = game.guess(guess).ok().map(|verdict| (verdict.strikes(), verdict.balls()));
            prop_assert_eq!(answer, taken.then_some(counts));
            if taken {
                history.push(guess);
                left = left.map(|left| left - 1);
                if guess == secret {
                    status = Status::Won;
                } else if left == Some(0) {
                    status = Status::Lost;
                }
            }
            prop_assert_eq!((game.status(), game.attempts_left()), (status, left));
            prop_assert!(game.history().iter().map(|clue| clue.guess()).eq(history.clone()));
        }
    }
}

#[test]
fn debug_shows_the_guesses_of_a_game() {
    let mut game = Game::from_seed(Rules::STANDARD, 42);
    game.guess("1234".parse().unwrap()).unwrap();
    assert!(format!("{game:?}").contains("Guess(1234)"));
}
