#[cfg(feature = "proptest")]
use baseball_core::strategies;
use baseball_core::{Clue, Notation, Rules, Verdict, VerdictError};
use proptest::prelude::*;

use crate::seeded;

const NOTATIONS: [Notation; 5] =
    [Notation::English, Notation::Korean, Notation::BallFirst, Notation::Sb, Notation::Ab];

#[test]
fn each_notation_writes_its_row_of_the_table() {
    let verdicts = [(1, 1), (1, 0), (0, 2), (0, 0), (3, 0)]
        .map(|(strikes, balls)| Verdict::from_counts(Rules::CLASSIC, strikes, balls).unwrap());
    let table = [
        ["Strike : 1 Ball : 1", "Strike : 1 Ball : 0", "Strike : 0 Ball : 2", "Out!", "Home Run!"],
        ["1 스트라이크 1볼", "1 스트라이크", "2볼", "낫싱", "3 스트라이크"],
        ["1볼 1스트라이크", "1스트라이크", "2볼", "낫싱", "3스트라이크"],
        ["1S1B", "1S0B", "0S2B", "0S0B", "3S0B"],
        ["1A1B", "1A0B", "0A2B", "0A0B", "3A0B"],
    ];
    for (notation, row) in NOTATIONS.into_iter().zip(table) {
        assert_eq!(verdicts.map(|verdict| verdict.display(notation).to_string()), row);
    }
}

#[test]
fn the_forms_people_type_are_read() {
    let table: [(_, &[&str]); 6] = [
        (
            (1, 2),
            &[
                "1s 2b",
                "2B1S",
                "1 2",
                "1,2",
                "1스 2볼",
                "1 strike 2 balls",
                "1 bull 2 cows",
                "1B2C",
                "2c 1b",
                "1 black 2 white",
                "1S 2B 1O",
                "1 Hit 2 Blow",
                "1H2B",
                "1B 2W",
                "2 white 1B",
                "1 black peg(s), 2 white peg(s).",
                "(**1S** 2B)",
                "스트라이크 1개 볼 2개",
                "S1 B2",
                "１Ａ２Ｂ",
                "１ ２",
                "1 Strike, and 2 BALLS!",
                "Strike:1 Ball:2",
                "1스 2볼 1아웃",
            ],
        ),
        ((1, 0), &["1S", "1a", "1 bull", "1B0C"]),
        ((0, 1), &["1B", "1C", "1볼"]),
        ((0, 4), &["4볼"]),
        ((0, 0), &["out", "OUT!", "nothing", "아웃", "낫싱", "0 0", "4O"]),
        ((4, 0), &["홈런", "homerun", "Home  Run!", "4S", "4 0"]),
    ];
    for ((strikes, balls), texts) in table {
        for text in texts {
            let expected = Verdict::from_counts(Rules::MOO, strikes, balls).unwrap();
            assert_eq!(Verdict::parse(Rules::MOO, text), Ok(expected), "{text}");
        }
    }
}

#[test]
fn a_walk_is_out_only_with_three_digits() {
    assert_eq!(Verdict::parse(Rules::CLASSIC, "포볼"), Ok(Verdict::Out));
    assert_eq!(Verdict::parse(Rules::MOO, "포볼"), Err(VerdictError::Ambiguous));
}

#[test]
fn impossible_counts_are_refused_with_the_reason() {
    for (text, error) in [
        ("3S1B", VerdictError::LoneBall { strikes: 3 }),
        ("2S3B", VerdictError::TooMany { strikes: 2, balls: 3, length: 4 }),
        ("255S255B", VerdictError::TooMany { strikes: 255, balls: 255, length: 4 }),
        ("1S 1B 1O", VerdictError::OutsDoNotAddUp { sum: 3, length: 4 }),
        ("1 out", VerdictError::OutsDoNotAddUp { sum: 1, length: 4 }),
    ] {
        assert_eq!(Verdict::parse(Rules::MOO, text), Err(error));
    }
}

#[test]
fn unclear_text_is_never_guessed_at() {
    for text in [
        "",
        "1",
        "12",
        "1 2 1",
        "1S 1S",
        "1S 2",
        "S",
        "1S B2",
        "-1S",
        "1.5S",
        "256S",
        "1S out",
        "1x2",
        "001 1",
        "1 1S",
        "strike out",
        "1 strike and",
        "1 hand",
        "1 peg 2 pegs",
        "1S 1B 1W",
        "1S. 2B",
    ] {
        assert_eq!(Verdict::parse(Rules::MOO, text), Err(VerdictError::Unrecognized), "{text}");
    }
}

#[test]
fn a_hand_written_verdict_prints_but_makes_no_clue() {
    for verdict in [
        Verdict::Strike { strikes: 255, balls: 255 },
        Verdict::Strike { strikes: 4, balls: 0 },
        Verdict::Strike { strikes: 0, balls: 1 },
        Verdict::Ball { balls: 0 },
        Verdict::HomeRun { strikes: 3 },
    ] {
        assert!(
            NOTATIONS.iter().all(|&notation| !verdict.display(notation).to_string().is_empty())
        );
        assert!(Clue::new(Rules::MOO, "0123".parse().unwrap(), verdict).is_err());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[cfg(feature = "proptest")]
    #[test]
    fn every_notation_reads_back_what_it_wrote(
        (rules, secret, guess) in strategies::rules()
            .prop_flat_map(|r| (Just(r), strategies::secret(r), strategies::guess(r))),
    ) {
        for notation in NOTATIONS {
            let verdict = secret.score(guess);
            let text = verdict.display(notation).to_string();
            for text in [text.to_uppercase(), text.replace(' ', ""), text] {
                prop_assert_eq!(Verdict::parse(rules, &text), Ok(verdict));
            }
        }
    }

    #[cfg(feature = "proptest")]
    #[test]
    fn any_text_is_refused_or_possible(rules in strategies::rules(), text in ".*|([0-9]{1,3} ?[sbco볼스,] ?){1,3}") {
        if let Ok(verdict) = Verdict::parse(rules, &text) {
            prop_assert!(usize::from(verdict.strikes() + verdict.balls()) <= rules.length());
        }
    }
}

#[test]
fn counts_stand_all_before_their_names_or_all_after() {
    for mixed in ["S1 2B", "1S B2"] {
        assert!(Verdict::parse(Rules::MOO, mixed).is_err(), "{mixed}");
    }
}

#[test]
fn a_verdict_displays_in_english() {
    assert_eq!(Verdict::Strike { strikes: 1, balls: 2 }.to_string(), "Strike : 1 Ball : 2");
}
