use baseball_core::{DuelStatus, Guess, Rules, Secret, Side};
use baseball_sheet::read_clue;
use baseball_solver::{Bout, BoutError, Change, Level, Opponent, Position};
use proptest::prelude::*;

use crate::{clue, games, seeded};

const LEVELS: [Level; 3] = [Level::Easy, Level::Normal, Level::Hard];

fn guesses_until_home_run(rules: Rules, opponent: Opponent, secret: Guess) -> Vec<Guess> {
    let mut position = Position::new(rules).unwrap();
    while !position.is_solved() {
        let guess = opponent.guess(&position).unwrap();
        assert!(position.clues().iter().all(|clue| clue.guess() != guess));
        position.push(clue(rules, secret, guess)).unwrap();
    }
    position.clues().iter().map(|clue| clue.guess()).collect()
}

#[test]
fn a_seed_gives_its_released_guesses() {
    for (level, released) in [
        (Level::Easy, "819 567 372 643 138 954 529 596 825 725 325 925 625 125 425"),
        (Level::Normal, "819 567 372 634 425"),
    ] {
        let guesses =
            guesses_until_home_run(Rules::CLASSIC, Opponent::new(level, 5), "425".parse().unwrap());
        assert!(guesses.iter().map(Guess::to_string).eq(released.split(' ')), "{guesses:?}");
    }
}

#[test]
fn higher_levels_need_fewer_guesses() {
    let totals = LEVELS.map(|level| {
        let game = |(secret, seed)| {
            guesses_until_home_run(Rules::CLASSIC, Opponent::new(level, seed), secret)
        };
        Rules::CLASSIC.codes().zip(0..).map(game).map(|guesses| guesses.len()).sum::<usize>()
    });
    assert!(totals[0] > totals[1] && totals[1] > totals[2], "{totals:?}");
}

#[test]
fn the_first_guess_says_nothing_of_the_secret_of_the_same_seed() {
    let (rules, start) = (Rules::CLASSIC, Position::new(Rules::CLASSIC).unwrap());
    let strikes = |seed| {
        let guess = Opponent::new(Level::Normal, seed).guess(&start).unwrap();
        u32::from(Secret::from_seed(rules, seed).score(guess).strikes())
    };
    // A third of a strike each by chance, with a standard deviation of 31 in all.
    assert!((0..3000).map(strikes).sum::<u32>().abs_diff(1000) < 120);
}

#[test]
fn a_mistyped_verdict_waits_to_be_corrected() {
    let (rules, opponent) = (Rules::CLASSIC, Opponent::new(Level::Hard, 0));
    let mut bout = Bout::new(rules, opponent, Side::First, "789".parse().unwrap(), None).unwrap();
    let read = |line: &str| read_clue(rules, line).unwrap();
    assert_eq!(bout.guess("123".parse().unwrap()), Err(BoutError::OutOfTurn));
    assert_eq!(bout.reply().unwrap().to_string(), "123");
    assert!(bout.reply().is_err());
    bout.record(read("123 3B")).unwrap();
    assert_eq!(bout.undo(), None);
    bout.guess("123".parse().unwrap()).unwrap();
    let second = bout.reply().unwrap();
    assert_eq!(bout.record(read("456 out")), Err(BoutError::NotGuessed("456".parse().unwrap())));
    bout.record(read(&format!("{second} out"))).unwrap();
    assert_eq!((bout.position().suspects(), bout.duel().pending()), (vec![0, 1], Some(second)));
    bout.record(read("123 out")).unwrap();
    assert_eq!((bout.duel().pending(), bout.duel().turn()), (None, Side::Second));
    assert_eq!(bout.duel().history(Side::First), bout.position().clues());
}

const STORED: &str = include_str!("fixtures/bout-v1.json");

/// The computer has been told `123 3B`, and then `out` for a guess of the same digits.
fn stuck_bout() -> Bout {
    let (rules, opponent) = (Rules::CLASSIC, Opponent::new(Level::Hard, u64::MAX));
    let mut bout = Bout::new(rules, opponent, Side::First, "789".parse().unwrap(), None).unwrap();
    bout.reply().unwrap();
    bout.record(read_clue(rules, "123 3B").unwrap()).unwrap();
    bout.guess("456".parse().unwrap()).unwrap();
    let second = bout.reply().unwrap();
    bout.record(read_clue(rules, &format!("{second} out")).unwrap()).unwrap();
    bout
}

#[test]
fn undo_takes_back_only_a_verdict_that_no_secret_fits() {
    let mut bout = stuck_bout();
    assert_eq!(bout.position().remaining(), 0);
    assert!(matches!(bout.undo(), Some(Change::Added { index: 1, .. })));
    assert_eq!((bout.position().remaining(), bout.undo()), (2, None));
    assert!(bout.duel().pending().is_some());
}

#[cfg(feature = "serde")]
#[test]
fn version_1_opens_whole_and_a_wrong_bout_does_not() {
    assert_eq!(serde_json::to_string(&stuck_bout()).unwrap(), STORED.trim_end());
    let mut bout: Bout = serde_json::from_str(STORED).unwrap();
    assert_eq!(bout.position().suspects(), [0, 1]);
    assert!(bout.undo().is_some() && bout.position().remaining() == 2);
    for (from, to) in [
        (r#"{"version":1,"duel""#, r#"{"version":2,"duel""#),
        (r#""computer":"first""#, r#""computer":"second""#),
        (r#""pending":"231""#, r#""pending":"123""#),
        (r#""unaccepted":[{"guess":"231""#, r#""unaccepted":[{"guess":"567""#),
    ] {
        assert!(STORED.contains(from), "{from}");
        assert!(serde_json::from_str::<Bout>(&STORED.replace(from, to)).is_err(), "{to}");
    }
}

#[test]
fn the_player_can_resign_once_even_while_a_verdict_is_wrong() {
    let mut bout = stuck_bout();
    assert_eq!((bout.computer(), bout.level()), (Side::First, Level::Hard));
    assert_eq!((bout.resign(), bout.duel().status()), (Ok(()), DuelStatus::Won(Side::First)));
    assert_eq!((bout.position().remaining(), bout.undo()), (2, None));
    let refusal = bout.resign().unwrap_err();
    assert_eq!(refusal.to_string(), "the duel is over");
    assert_eq!(
        refusal.display(baseball_core::Language::Korean).to_string(),
        "대결이 이미 끝났습니다"
    );
}

#[cfg(feature = "serde")]
#[test]
fn bouts_and_games_open_from_every_tested_format() {
    let mut resigned = stuck_bout();
    resigned.resign().unwrap();
    for bout in [stuck_bout(), resigned] {
        for loaded in crate::through_compact_formats(&bout) {
            assert_eq!(serde_json::to_value(loaded).unwrap(), serde_json::to_value(&bout).unwrap());
        }
    }
    let mut game = baseball_core::Game::from_seed(crate::free(Rules::MOO), 1);
    game.guess("1122".parse().unwrap()).unwrap();
    assert!(crate::through_compact_formats(&game).iter().all(|loaded| *loaded == game));
}

#[test]
fn with_equal_turns_two_home_runs_in_a_round_are_a_draw() {
    let (secret, players) = ("789".parse().unwrap(), "123".parse().ok());
    let bout =
        Bout::new(Rules::CLASSIC, Opponent::new(Level::Hard, 0), Side::First, secret, players);
    let mut bout = bout.unwrap().with_equal_turns(true);
    bout.reply().unwrap();
    assert_eq!(bout.duel().status(), DuelStatus::InProgress);
    bout.guess("789".parse().unwrap()).unwrap();
    assert_eq!(bout.duel().status(), DuelStatus::Draw);
}

/// The bouts in which the player keeps 425, after each of the first three verdicts was given.
fn answered_bouts(computer: Side, equal_turns: bool) -> Vec<(Bout, Bout)> {
    let (opponent, secret) = (Opponent::new(Level::Normal, 5), "789".parse().unwrap());
    let bout = Bout::new(Rules::CLASSIC, opponent, computer, secret, None).unwrap();
    let mut bout = bout.with_equal_turns(equal_turns);
    let round = |_| {
        bout.guess("123".parse().unwrap()).ok();
        assert_eq!(bout.reopen(), None);
        let guess = bout.reply().unwrap();
        let due = bout.clone();
        bout.record(clue(Rules::CLASSIC, "425".parse().unwrap(), guess)).unwrap();
        (due, bout.clone())
    };
    (0..3).map(round).collect()
}

#[test]
fn until_the_players_next_guess_the_last_verdict_can_be_reopened() {
    for (computer, equal_turns) in [(Side::First, true), (Side::First, false), (Side::Second, true)]
    {
        for (due, mut bout) in answered_bouts(computer, equal_turns) {
            #[cfg(feature = "serde")]
            {
                bout = serde_json::from_str(&serde_json::to_string(&bout).unwrap()).unwrap();
            }
            let last = bout.position().clues().last().copied();
            assert_eq!((bout.undo(), bout.reopen(), bout.reopen()), (None, last, None));
            assert_eq!(
                (bout.duel(), bout.position().clues()),
                (due.duel(), due.position().clues())
            );
        }
    }
    let (secret, players) = ("789".parse().unwrap(), "425".parse().ok());
    let opponent = Opponent::new(Level::Normal, 5);
    let mut scored = Bout::new(Rules::CLASSIC, opponent, Side::First, secret, players).unwrap();
    scored.reply().unwrap();
    let given = scored.position().clues()[0];
    assert_eq!((scored.reopen(), scored.record(given)), (None, Err(BoutError::OutOfTurn)));
    assert_eq!(scored.duel().history(Side::First), [given]);
}

/// The computer has been told `819 out`, `567 1B` and `372 1B`.
#[test]
fn any_earlier_verdict_can_be_corrected_on_the_players_turn() {
    let (_, answered) = answered_bouts(Side::Second, false).pop().unwrap();
    let read = |line| read_clue(Rules::CLASSIC, line).unwrap();
    for (line, index, is_accepted) in
        [("567 1S", 1, true), ("372 2B", 2, true), ("819 out", 0, true), ("819 3B", 0, false)]
    {
        let (mut bout, mut clues) = (answered.clone(), answered.position().clues().to_vec());
        let old = std::mem::replace(&mut clues[index], read(line));
        assert_eq!(bout.record(read(line)), Ok(Change::Replaced { index, old, new: read(line) }));
        #[cfg(feature = "serde")]
        {
            bout = serde_json::from_str(&serde_json::to_string(&bout).unwrap()).unwrap();
        }
        assert_eq!(
            (bout.position().clues(), bout.duel().pending().is_none()),
            (&clues[..], is_accepted)
        );
        bout.record(old).unwrap();
        assert_eq!(bout.duel(), answered.duel(), "{line}");
    }
    let mut bout = answered.clone();
    assert_eq!(bout.record(read("456 1S")), Err(BoutError::NotGuessed(read("456 1S").guess())));
    assert_eq!(bout.duel(), answered.duel());
    bout.record(read("567 3S")).unwrap();
    assert_eq!(bout.duel().status(), DuelStatus::Won(Side::Second));
    assert_eq!(bout.record(read("567 1B")), Err(baseball_core::DuelError::Over.into()));
}

proptest! {
    #![proptest_config(seeded(64))]

    /// The computer's own secret, the player's guesses, who scores and being stored must not matter,
    /// until `hard` is in a race.
    #[test]
    fn the_computers_guesses_depend_only_on_the_verdicts_and_the_seed(
        (rules, players, _) in games(600, 0), seed: u64, others: [u64; 2], level in 0..3_usize,
    ) {
        let opponent = Opponent::new(LEVELS[level], seed);
        let alone = guesses_until_home_run(rules, opponent, players);
        for (shown, other) in [Some(players.into()), None].into_iter().zip(others) {
            let mut bout = Bout::new(rules, opponent, Side::First, Secret::from_seed(rules, other), shown)?;
            for (turn, &expected) in alone.iter().enumerate() {
                prop_assert_eq!(bout.reply()?, expected);
                #[cfg(feature = "serde")]
                { bout = postcard::from_bytes(&postcard::to_allocvec(&bout)?)?; }
                if shown.is_none() {
                    bout.record(clue(rules, players, expected))?;
                }
                bout.guess(Secret::from_seed(rules, other ^ (turn as u64 + 1)).reveal()).ok();
                #[cfg(feature = "serde")]
                { bout = serde_json::from_str(&serde_json::to_string(&bout)?)?; }
                let known = crate::reference::candidates(rules, bout.duel().history(Side::Second));
                if bout.level() == Level::Hard && known.len() == 1 {
                    bout.resign().ok();
                }
                if bout.duel().status() != DuelStatus::InProgress {
                    break;
                }
            }
            prop_assert_ne!(bout.duel().status(), DuelStatus::InProgress);
        }
    }
}
