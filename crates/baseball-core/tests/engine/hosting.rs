//! What a host needs: fair duels, views, names, Korean, and the second format version.

use baseball_core::{
    ClueError, CodeError, Duel, DuelError, DuelStatus, Game, GameError, GameView, Guess, Language,
    Notation, Rules, RulesError, Side, Verdict, VerdictError,
};

#[cfg(feature = "serde")]
use crate::stored::round_trips;

const HOME_RUN: Verdict = Verdict::HomeRun { strikes: 3 };

fn code(text: &str) -> Guess {
    text.parse().unwrap()
}

fn fair_duel() -> Duel {
    Duel::new(Rules::CLASSIC, "123".parse().ok(), "425".parse().ok())
        .unwrap()
        .with_equal_turns(true)
}

#[test]
fn with_equal_turns_the_round_is_played_out() {
    for (first, second, status) in [
        ("425", "123", DuelStatus::Draw),
        ("425", "789", DuelStatus::Won(Side::First)),
        ("789", "123", DuelStatus::Won(Side::Second)),
        ("789", "789", DuelStatus::InProgress),
    ] {
        let mut duel = fair_duel();
        duel.guess(code(first)).unwrap();
        assert_eq!(duel.status(), DuelStatus::InProgress);
        duel.guess(code(second)).unwrap();
        assert_eq!(duel.clone().with_equal_turns(false), duel);
        assert_eq!(duel.status(), status);
    }
}

#[test]
fn with_equal_turns_a_corrected_home_run_leaves_the_last_turn() {
    let mut duel = Duel::new(Rules::CLASSIC, None, None).unwrap().with_equal_turns(true);
    duel.guess(code("425")).unwrap();
    duel.answer(Verdict::Out).unwrap();
    duel.guess(code("123")).unwrap();
    duel.correct(Side::First, 0, HOME_RUN).unwrap();
    assert_eq!(duel.pending(), Some(code("123")));
    duel.answer(HOME_RUN).unwrap();
    assert_eq!(duel.status(), DuelStatus::Draw);
}

#[cfg(feature = "serde")]
#[test]
fn a_guess_out_of_turn_is_refused_and_a_view_has_no_secret() {
    let mut duel = fair_duel();
    assert_eq!(duel.guess_as(Side::Second, code("789")), Err(DuelError::OutOfTurn));
    assert_eq!(duel.guess_as(Side::First, code("789")), Ok(Some(Verdict::Out)));
    let expected = serde_json::json!({
        "rules": Rules::CLASSIC, "equal_turns": true, "side": "second", "history": [],
        "opponent_history": [{"guess": "789", "kind": "out", "strikes": 0, "balls": 0}],
        "turn": "second", "pending": null, "status": "in_progress", "attempts_left": null,
    });
    assert_eq!(serde_json::to_value(duel.view(Side::Second)).unwrap(), expected);
    assert_eq!(serde_json::to_string(&DuelStatus::Won(Side::First)).unwrap(), r#"{"won":"first"}"#);
}

#[cfg(feature = "serde")]
#[test]
fn notations_and_presets_have_the_names_of_the_command_line() {
    let names = ["english", "korean", "ball-first", "sb", "ab"];
    assert_eq!(serde_json::to_value(Notation::ALL).unwrap(), serde_json::json!(names));
    assert_eq!(names.map(|name| name.parse::<Notation>().unwrap()), Notation::ALL);
    round_trips(&Notation::ALL.to_vec());
    assert!("SB".parse::<Notation>().unwrap_err().to_string().contains("ball-first, sb"));
    assert_eq!(["mastermind", "x"].map(Rules::preset), [Some(Rules::MASTERMIND), None]);
}

fn colours() -> Rules {
    let rules = Rules::STANDARD.to_builder().digit_set("RGBYOP".parse().unwrap());
    rules.free_guesses(true).build().unwrap()
}

#[test]
fn rules_are_described_in_both_languages() {
    let odd = Rules::MOO.to_builder().length(1).repeats(true).leading_zero(false).build().unwrap();
    for (rules, english, korean) in [
        (
            colours(),
            "4 distinct digits from BGOPRY, free guesses, 10 attempts",
            "BGOPRY 중 서로 다른 숫자 4개, 자유 추측, 기회 10번",
        ),
        (
            odd,
            "1 digit from 0-9, repeats allowed, no leading zero, unlimited attempts",
            "0부터 9까지의 숫자 1개, 중복 허용, 첫 자리 0 금지, 기회 무제한",
        ),
    ] {
        assert_eq!(rules.to_string(), english);
        assert_eq!(rules.display(Language::Korean).to_string(), korean);
    }
}

#[test]
fn every_kind_of_error_is_worded_in_both_languages() {
    macro_rules! words {
        ($error:expr, $english:expr, $korean:expr) => {
            assert!($error.to_string().contains($english), "{}", $error);
            assert!($error.display(Language::Korean).to_string().contains($korean), "{}", $error);
        };
    }
    words!(CodeError::RepeatedDigit { digit: 27 }, "R is repeated", "R이 중복");
    words!(CodeError::OutOfRange { digit: 16, low: 0, high: 15 }, "0-F", "G는 범위를");
    words!(RulesError::NumberForDigits, "0-F for sixteen", "0-F입니다");
    words!(RulesError::InvalidDigits { low: 15, high: 10 }, "F-A", "F-A는");
    words!(RulesError::InvalidDigits { low: 10, high: 10 }, "10-10", "10-10은");
    words!(ClueError::Verdict(VerdictError::LoneBall { strikes: 2 }), "2S1B", "2스트라이크 1볼");
    words!(GameError::Over, "game is over", "끝났습니다");
    words!(DuelError::OutOfTurn, "other side's turn", "상대방 차례");
}

fn game_of_version_2() -> Game {
    let mut game = Game::from_seed(colours(), 42);
    game.guess(Guess::parse(colours(), "RRGG").unwrap()).unwrap();
    game
}

fn duel_of_version_2() -> Duel {
    let mut duel = fair_duel();
    duel.guess(code("425")).unwrap();
    duel
}

macro_rules! assert_stored_as {
    ($value:expr, $type:ty, $name:literal) => {
        let json = include_str!(concat!("fixtures/", $name, ".json")).trim();
        let bytes = include_bytes!(concat!("fixtures/", $name, ".postcard"));
        assert_eq!(serde_json::from_str::<$type>(json).unwrap(), $value);
        assert_eq!(postcard::from_bytes::<$type>(bytes).unwrap(), $value);
        assert_eq!(serde_json::to_string(&$value).unwrap(), json);
        assert_eq!(postcard::to_allocvec(&$value).unwrap(), bytes);
    };
}

#[cfg(feature = "serde")]
#[test]
fn version_2_opens_and_is_what_is_written() {
    assert_stored_as!(game_of_version_2(), Game, "game-v2");
    assert_stored_as!(duel_of_version_2(), Duel, "duel-v2");
    let json = include_str!("fixtures/duel-v2.json");
    for (from, to) in [(r#""version":2"#, r#""version":1"#), (r#","equal_turns":true"#, "")] {
        assert!(serde_json::from_str::<Duel>(&json.replace(from, to)).is_err(), "{from}");
    }
}

/// They have no version, so nothing after them may be taken for a new field.
#[cfg(feature = "serde")]
#[test]
fn released_rules_and_views_keep_their_bytes() {
    let bytes = b"\x04\x031-9\x00\x01\x01\x0a\x00\x00\x01\x0a\x01";
    let value = (Game::from_seed(Rules::STANDARD, 0).view(), true);
    assert_eq!(postcard::from_bytes::<(GameView, bool)>(bytes).unwrap(), value);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
}

#[test]
fn languages_are_known_by_their_codes() {
    use baseball_core::Language;
    assert_eq!(["en", "ko"].map(|code| code.parse::<Language>().unwrap()), Language::ALL);
    assert_eq!(Language::Korean.to_string(), "ko");
    assert!("korean".parse::<Language>().is_err());
}

#[cfg(feature = "serde")]
#[test]
fn a_language_is_stored_as_its_code() {
    use baseball_core::Language;
    assert_eq!(serde_json::to_string(Language::ALL).unwrap(), r#"["en","ko"]"#);
    assert_eq!(serde_json::from_str::<Language>(r#""ko""#).unwrap(), Language::Korean);
}
