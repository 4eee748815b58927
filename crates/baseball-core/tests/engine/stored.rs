use std::fmt::Debug;

#[cfg(feature = "proptest")]
use baseball_core::strategies;
use baseball_core::{Clue, Game, Guess, Rules, Secret, Verdict};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::seeded;

const JSON: &str = include_str!("fixtures/game-v1.json");
const POSTCARD: &[u8] = include_bytes!("fixtures/game-v1.postcard");

pub fn round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
}

fn fixture_game() -> Game {
    let mut game = Game::from_seed(Rules::STANDARD, 42);
    for guess in ["1234", "7365"] {
        game.guess(guess.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn version_1_opens_and_is_what_is_written() {
    assert_eq!(serde_json::from_str::<Game>(JSON).unwrap(), fixture_game());
    assert_eq!(postcard::from_bytes::<Game>(POSTCARD).unwrap(), fixture_game());
    assert_eq!(serde_json::to_string(&fixture_game()).unwrap(), JSON.trim());
    assert_eq!(postcard::to_allocvec(&fixture_game()).unwrap(), POSTCARD);
}

#[test]
fn an_inconsistent_game_is_refused_with_the_reason() {
    for (from, to, reason) in [
        (r#""version":1"#, r#""version":3,"more":0"#, "version 3 needs a newer release"),
        (r#""version":1"#, r#""version":2"#, "another format version"),
        (r#""version":1"#, r#""version":0"#, "no format version 0"),
        ("1-9", "1-A", "another format version"),
        (r#""version":1,"#, "", "missing field `version`"),
        (r#","attempts":10"#, "", "missing field `attempts`"),
        (r#""seed":"42","#, "", "missing field `seed`"),
        (r#""seed":"42""#, r#""seed":"43""#, "the seed gives another secret"),
        (r#""7356","seed":"42""#, r#""7756","seed":null"#, "7 is repeated"),
        (r#""7356","seed":"42""#, r#""7365","seed":null"#, "not the one that the secret gives"),
        (r#""attempts":10"#, r#""attempts":1"#, "the game is over"),
        (r#""attempts":10"#, r#""attempts":2"#, "the status does not follow"),
        (r#""attempts":10"#, r#""attempts":0"#, "at least one attempt"),
        ("in_progress", "won", "the status does not follow"),
        ("1234", "0234", "0 is out of range"),
        ("1-9", "9-1", "not an ascending range"),
        ("1-9", "1-", "not a range"),
        (r#""ball""#, r#""out""#, "kind does not go with its counts"),
    ] {
        let error = serde_json::from_str::<Game>(&JSON.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(reason), "{to}: {error}");
    }
}

#[test]
fn invalid_values_do_not_load() {
    for code in [r#""""#, r#""12?""#, r#""01234567890""#, "1234"] {
        assert!(serde_json::from_str::<Guess>(code).is_err());
        assert!(serde_json::from_str::<Secret>(code).is_err());
    }
    for (kind, strikes, balls) in [("home_run", 0, 0), ("home_run", 3, 1), ("strike", 255, 255)] {
        let verdict = serde_json::json!({ "kind": kind, "strikes": strikes, "balls": balls });
        assert!(serde_json::from_value::<Verdict>(verdict).is_err());
    }
    let clue = r#"{"guess":"123","kind":"strike","strikes":2,"balls":1}"#;
    assert!(serde_json::from_str::<Clue>(clue).is_err());
}

#[test]
fn the_view_holds_neither_secret_nor_seed() {
    let mut game = Game::from_seed(Rules::CLASSIC, 42);
    game.guess("123".parse().unwrap()).unwrap();
    game.resign().unwrap();
    let expected = serde_json::json!({
        "rules": { "length": 3, "digits": "1-9", "repeats": false, "leading_zero": true, "attempts": null },
        "history": [{ "guess": "123", "kind": "ball", "strikes": 0, "balls": 1 }],
        "status": "lost",
        "attempts_left": null,
    });
    assert_eq!(serde_json::to_value(game.view()).unwrap(), expected);
}

proptest! {
    #![proptest_config(seeded())]

    #[cfg(feature = "proptest")]
    #[test]
    fn every_stage_of_a_game_round_trips(
        (rules, guesses) in prop_oneof![strategies::rules(), strategies::any_rules()]
            .prop_flat_map(|r| (Just(r), prop::collection::vec(strategies::guess(r), 0..6))),
        seed: u64,
        fixed: bool,
    ) {
        let secret = Secret::from_seed(rules, seed);
        round_trips(&(rules, secret, secret.reveal(), secret.score(secret.reveal())));
        let mut game = if fixed { Game::from_secret(rules, secret)? } else { Game::from_seed(rules, seed) };
        for guess in guesses {
            round_trips(&game);
            round_trips(&game.guess(guess).ok());
        }
        game.resign().ok();
        round_trips(&(game.view(), game));
    }

    #[test]
    fn a_damaged_game_is_refused_or_true_to_its_secret(at in 0..POSTCARD.len(), byte in 0..60_u8) {
        let mut bytes = POSTCARD.to_vec();
        bytes[at] = byte;
        if let Ok(game) = postcard::from_bytes::<Game>(&bytes) {
            let secret = Secret::parse(game.rules(), &game.reveal_secret().to_string())?;
            prop_assert!(game.history().iter().all(|clue| clue.fits(secret)));
        }
    }
}
