use baseball_core::{Clue, ClueError, CodeError, Notation, Rules, VerdictError};
use baseball_solver::{LineError, Position, Sheet, read_clue};
use proptest::prelude::*;

use crate::{games, seeded};

fn read(rules: Rules, file: impl AsRef<[u8]>) -> Result<Vec<Clue>, (u64, LineError)> {
    Sheet::new(rules, file.as_ref()).collect::<Result<_, _>>().map_err(|e| (e.line, e.cause))
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/solver/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_good_file_leaves_324_and_328() {
    for name in [
        "ok-korean-utf16.txt",
        "ok-notes.txt",
        "ok-plain.txt",
        "ok-row-count.txt",
        "ok-spreadsheet.csv",
    ] {
        let clues = read(Rules::CLASSIC, fixture(name)).unwrap();
        let position = Position::with_clues(Rules::CLASSIC, &clues).unwrap();
        assert_eq!(clues.len(), 4, "{name}");
        assert!(position.candidates().map(|code| code.to_string()).eq(["324", "328"]), "{name}");
    }
}

#[test]
fn every_bad_file_gets_its_line_and_cause() {
    for (name, line, cause) in [
        (
            "bad-impossible-verdict.txt",
            2,
            ClueError::Verdict(VerdictError::LoneBall { strikes: 2 }),
        ),
        ("bad-short-guess.csv", 2, CodeError::WrongLength { expected: 3, found: 2 }.into()),
        ("bad-typo-in-first-line.txt", 1, CodeError::NotADigit { found: 'e' }.into()),
    ] {
        assert_eq!(read(Rules::CLASSIC, fixture(name)), Err((line, cause.into())));
    }
}

#[test]
fn one_clue_is_read_however_it_is_laid_out() {
    let expected = Ok(vec![read_clue(Rules::CLASSIC, "356 1S0B").unwrap()]);
    for file in [
        "356,1,0",
        "3,5,6,1,0",
        "3 5 6 1 0",
        "3;5;6;1;0",
        "3-5-6 1 0",
        "[3, 5, 6] => 1S",
        "356→1스",
        "356->1A0B",
        "\"3,5,6\",\"1\",\"0\"",
        "'356\t1\t0",
        "３５６　１　０",
        "３，５，６ 1S",
        "| 356 | 1 | 0 |",
        "356 1 0 # sure",
        "356: Strike : 1 Ball : 0",
        "\u{feff}356 1 0\r\n",
        "# old Mac\r356 1 0\r",
        "Game 3\n1\n356 1 0",
        "Bulls and Cows\n356 1 0",
        "Game of 2026-12-25\n356 1 0",
        "guess,balls,strikes\n356,0,1",
        "guess balls strikes\n3 5 6 0 1",
        "guess,balls,strikes\n356 1S",
        "guess,balls,strikes\n356,0B,1S",
        "Guess\tB\tC\n356\t1\t0",
        "Guess,B,S\n356,0,1",
        "guess,A,B\n356,1,0",
        "추측,볼,스트라이크\n356,0,1",
        "Balls,Strikes\n356,0,1",
        "Pitch,Balls,Strikes\n356,0,1",
        "# guess balls strikes\n356 0 1",
        "#,guess,cows,bulls\n1,356,0,1",
        "No.,Guess,Result\n1,356,1S",
        "try,guess,balls,strikes,note\n1,356,0,1,close",
        "guess,strikes,balls,outs\n356,1,0,2",
        "result;guess\n1 0;356",
        "Guess,Number of balls,Number of strikes\n356,0,1",
        "# mind the balls, strikes are easy\n356 1 0",
        "Two balls, two strikes\n356 1 0",
        "```csv\n356,1,0\n```",
        "sep=;\n356;1;0",
        "| Guess | Balls | Strikes |\n|---|---|---|\n| 356 | 0 | 1 |",
        "guess,balls,strikes,,\n356,0,1,,",
        "guess,#balls,#strikes\n356,0,1",
        "guess,balls,strikes # game 2\n356,0,1",
        "Game 1,balls,strikes\n356,0,1",
    ] {
        assert_eq!(read(Rules::CLASSIC, file), expected, "{file}");
    }
    let cp949 = b"\xc3\xdf\xc3\xf8,\xba\xbc,\xbd\xba\r\n356,0,1\r\n".to_vec();
    for file in [
        cp949,
        utf16("\u{feff}356 1스", u16::to_be_bytes),
        utf16("356 1 0\n", u16::to_le_bytes),
        utf16("356 1 0\n", u16::to_be_bytes),
    ] {
        assert_eq!(read(Rules::CLASSIC, &file), expected, "{file:?}");
    }
}

#[test]
fn a_line_that_might_be_a_clue_is_never_skipped() {
    for (file, line) in [
        ("l23 1 1\n356 1 0", 1),
        ("abc 1S1B\n356 1 0", 1),
        ("Guess 1: 123 1S9B\n356 1 0", 1),
        ("123\n356 1 0", 1),
        ("3\n356 1 0", 1),
        ("abc out\n356 1 0", 1),
        ("356 1 0\nsecond game", 2),
        ("1 2 | 3 1 0", 1),
        ("1234 1 0", 1),
        ("1 2 3 4 1 0", 1),
        ("356 1", 1),
        ("356 1 0 2", 1),
        ("guess,balls,strikes\n356,1", 2),
        ("guess,balls,strikes\n356,,1", 2),
        ("guess,balls,strikes\n356,0,1,1", 2),
        ("356 -1 0", 1),
        ("guess,balls,strikes\n#VALUE!,1,1", 2),
        ("356 1 0\n#N/A,#N/A,#N/A", 2),
        ("356,1S,#REF!", 1),
        ("\r\n\r\n356 1.0 0", 3),
    ] {
        assert_eq!(read(Rules::CLASSIC, file).map_err(|(line, _)| line), Err(line), "{file}");
    }
}

#[test]
fn a_short_guess_mentions_the_zero_that_spreadsheets_drop() {
    let (_, cause) = read(Rules::MOO, "123,1,1").unwrap_err();
    assert_eq!(cause, LineError::DroppedZero { expected: 4, found: 3 });
    assert!(cause.to_string().contains("leading zero"));
}

#[test]
fn an_endless_or_binary_file_is_refused() {
    let causes: Vec<_> =
        Sheet::new(Rules::MOO, std::io::repeat(b'1')).map(|e| e.unwrap_err().cause).collect();
    assert_eq!(causes, [LineError::TooLong { limit: 4096 }]);
    assert_eq!(read(Rules::MOO, b"PK\x03\x04 sheet"), Err((1, LineError::NotText)));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn written_clues_read_back((rules, _, clues) in games(u64::MAX, 5), layout in 0..35_usize) {
        let notation = [Notation::English, Notation::Korean, Notation::BallFirst, Notation::Sb, Notation::Ab][layout % 5];
        let separator = [" ", "\t", ",", "; ", ":", " -> ", "|"][layout / 5];
        let line = |clue: &Clue| format!("{}{separator}{}\r\n", clue.guess(), clue.verdict().display(notation));
        prop_assert_eq!(read(rules, clues.iter().map(line).collect::<String>()), Ok(clues));
    }

    #[test]
    fn any_text_gives_at_most_one_result_a_line(text in "(guess|balls|strikes|[0-9 ,;:|#\"\\[\\]\n\t>-]|１|볼|123){0,40}") {
        prop_assert!(Sheet::new(Rules::CLASSIC, text.as_bytes()).count() <= text.lines().count());
    }
}
