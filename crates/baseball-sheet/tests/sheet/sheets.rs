use baseball_core::{Clue, ClueError, CodeError, Notation, Rules, VerdictError};
use baseball_sheet::{LineError, Sheet, SheetEntry, read_clue};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{games, seeded};

pub fn read(rules: Rules, file: impl AsRef<[u8]>) -> Result<Vec<Clue>, (u64, LineError)> {
    Sheet::new(rules, file.as_ref()).collect::<Result<_, _>>().map_err(|e| (e.line, e.cause))
}

pub fn fault_of(rules: Rules, file: &str) -> Option<(u64, Option<usize>, LineError)> {
    let error = Sheet::new(rules, file.as_bytes()).find_map(Result::err)?;
    let column = error.column.map(|column| format!(", column {column}:"));
    assert!(error.to_string().contains(&column.unwrap_or_default()));
    Some((error.line, error.column, error.cause))
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/sheet/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn fixtures(kind: &str) -> Vec<String> {
    let folder = format!("{}/tests/sheet/fixtures", env!("CARGO_MANIFEST_DIR"));
    let names = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).filter(|name| name.starts_with(kind)).collect()
}

fn four_clues() -> Vec<Clue> {
    let secret: baseball_core::Secret = "324".parse().unwrap();
    ["123", "356", "327", "489"].map(|g| secret.clue(g.parse().unwrap())).into()
}

#[test]
fn every_good_file_gives_the_four_clues_that_leave_324_and_328() {
    assert_eq!(fixtures("ok-").len(), 35);
    for name in fixtures("ok-") {
        assert_eq!(read(Rules::CLASSIC, fixture(&name)), Ok(four_clues()), "{name}");
    }
    let fits =
        |&code: &baseball_core::Guess| four_clues().iter().all(|clue| clue.fits(code.into()));
    assert!(Rules::CLASSIC.codes().filter(fits).map(|code| code.to_string()).eq(["324", "328"]));
}

#[test]
fn each_file_with_two_readings_is_read_right_or_refused_for_its_own_reason() {
    use LineError::*;
    let unrecognized = LineError::from(VerdictError::Unrecognized);
    let refusals = [
        ("clue-like-a-turn-number.txt", 2, NotAClue { rules: Rules::CLASSIC }),
        ("row-of-pegs.txt", 4, unrecognized),
        ("short-cp949-header.txt", 1, NotText),
        ("counts-in-words.txt", 1, unrecognized),
        ("ditto-marks.csv", 3, OpenQuote),
        ("example-line.txt", 2, OtherLabel { line: 1 }),
        ("first-clue-run-together.txt", 1, CodeError::NotADigit { found: 'S' }.into()),
        ("header-wider-than-its-rows.csv", 1, UnknownHeader),
        ("joined-names.csv", 1, UnknownHeader),
        ("lone-b-beside-lone-w.txt", 2, LoneB),
        ("lone-b-under-bulls.csv", 3, LoneB),
        ("mistyped-header.csv", 1, UnknownHeader),
        ("order-in-a-comment.txt", 1, BallsFirst),
        ("order-in-a-label.txt", 1, BallsFirst),
        ("order-in-a-title.txt", 1, BallsFirst),
        ("other-comment-sign.txt", 5, OtherLabel { line: 4 }),
        ("stray-quote.csv", 2, OpenQuote),
        ("tags-before-the-guess.csv", 3, OtherLabel { line: 2 }),
        ("two-guess-columns.csv", 2, TwoReadings),
        ("unknown-names.csv", 1, UnknownHeader),
        ("unknown-word-after-count.txt", 1, unrecognized),
    ];
    assert_eq!(fixtures("either-").len(), refusals.len());
    for (name, line, cause) in refusals {
        let reading = read(Rules::CLASSIC, fixture(&format!("either-{name}")));
        assert_eq!(reading, Err((line, cause)), "{name}");
    }
}

#[test]
fn each_cause_is_named_with_its_line() {
    let unrecognized = LineError::from(VerdictError::Unrecognized);
    let not_a_clue = LineError::NotAClue { rules: Rules::CLASSIC };
    for (file, line, cause) in [
        ("guess,misplaced,exact\n123,1,1", 1, LineError::UnknownHeader),
        ("x;y;z;;\nsubtitle\n123;1;1;;", 1, LineError::UnknownHeader),
        ("guess near far\n1 2 3 1 1", 1, LineError::UnknownHeader),
        ("# guess balls strkes\n123 1 1", 1, LineError::UnknownHeader),
        ("# guess,near,far\n123,1,1", 1, LineError::UnknownHeader),
        ("guess,balls,strkes\n123 1 1", 1, LineError::UnknownHeader),
        ("balls and strikes\n123 1 1", 1, LineError::UnknownHeader),
        ("\nNumber Baseball results", 2, not_a_clue),
        ("You       1. 123  Out!", 1, LineError::TwoSecrets),
        ("guess,result\n컴퓨터  1. 123  낫싱", 2, LineError::TwoSecrets),
        ("1 123 1 1", 1, LineError::NotALabel),
        ("1S 356 1B", 1, LineError::NotALabel),
        ("balls strikes: 356 0 1", 1, LineError::NotALabel),
        ("123 1B 1W\n356 1B", 2, LineError::LoneB),
        ("356 B1\n123 1B 1C", 1, LineError::LoneB),
        ("n,guess,result,note\nb 1,123,1S,1B", 2, LineError::TwoReadings),
        ("guess,strikes,balls,next guess\n123,1,1,356", 2, LineError::TwoReadings),
        ("guess,strikes,balls,note\n123,1,1,\"hm\n356,1,0,", 2, LineError::OpenQuote),
        ("me: 123\nme: 356\nyou: 1S", 1, LineError::NoVerdict),
        ("123 1 1\n356", 2, LineError::NoVerdict),
        ("123 nearly 1S", 1, unrecognized),
        ("123 S: 1 B", 1, unrecognized),
        ("guess,note,strikes,balls,time\n123,hm, 2,1,0,", 2, unrecognized),
    ] {
        assert_eq!(read(Rules::CLASSIC, file), Err((line, cause)), "{file}");
    }
}

#[test]
fn a_bad_cell_is_named_by_its_column() {
    for (row, column) in [("1,35,1,0", 2), ("1,356,,0", 3), ("1,356,1,x", 4), ("1,356,1,0,1", 5)] {
        let file = format!("n,guess,strikes,balls\n{row}");
        let error = Sheet::new(Rules::CLASSIC, file.as_bytes()).next().unwrap().unwrap_err();
        assert_eq!(error.column, Some(column), "{row}");
        assert!(error.to_string().starts_with(&format!("line 2, column {column}: ")));
    }
}

#[test]
fn titles_are_said_and_headers_and_comments_are_not() {
    let file = "# note\n숫자 야구 결과\n\n Friday \nguess,result\n123 1S 1B";
    let entries = Sheet::new(Rules::CLASSIC, file.as_bytes()).entries().map(Result::unwrap);
    let skipped = |line, text: &str| SheetEntry::Skipped { line, text: text.into() };
    let clue = SheetEntry::Clue(four_clues()[0]);
    assert!(entries.eq([skipped(2, "숫자 야구 결과"), skipped(4, "Friday"), clue]));
    for file in ["", "# note", "guess,strikes,balls\n", "0"] {
        assert_eq!(read(Rules::CLASSIC, file), Ok(vec![]), "{file}");
    }
}

#[test]
fn a_short_cp949_file_is_korean_or_is_to_be_saved_again() {
    let mut read_as_korean = 0;
    for verdict in ["1볼", "1스", "2스 0볼", "낫싱", "아웃", "홈런", "1 스트라이크", "포볼", "낫씽"]
    {
        let line = format!("356 {verdict}");
        let reading = read(Rules::CLASSIC, encoding_rs::EUC_KR.encode(&line).0);
        if reading != Err((1, LineError::NotText)) {
            assert_eq!(reading, Ok(vec![read_clue(Rules::CLASSIC, &line).unwrap()]), "{line}");
            read_as_korean += 1;
        }
    }
    assert!(read_as_korean >= 6, "{read_as_korean}");
    assert!(LineError::NotText.to_string().contains("save it as UTF-8"));
}

#[test]
fn every_bad_file_gets_its_line_and_cause() {
    for (name, line, cause) in [
        (
            "bad-impossible-verdict.txt",
            2,
            ClueError::Verdict(VerdictError::LoneBall { strikes: 2 }),
        ),
        ("bad-circled-digit-in-a-guess.txt", 1, CodeError::NotADigit { found: '①' }.into()),
        ("bad-empty-cell.csv", 3, VerdictError::Unrecognized.into()),
        ("bad-only-prose.txt", 1, VerdictError::Unrecognized.into()),
        ("bad-short-guess.csv", 2, CodeError::WrongLength { expected: 3, found: 2 }.into()),
        ("bad-typo-in-first-line.txt", 1, CodeError::NotADigit { found: 'e' }.into()),
    ] {
        assert_eq!(read(Rules::CLASSIC, fixture(name)), Err((line, cause.into())));
    }
    for (name, line, cause) in [
        ("bad-two-players.txt", 2, LineError::OtherLabel { line: 1 }),
        ("bad-two-games-by-id.csv", 4, LineError::OtherLabel { line: 3 }),
        ("bad-whose-turn.csv", 3, LineError::OtherLabel { line: 2 }),
        ("bad-numbering-starts-again.txt", 3, LineError::StartsAgain),
        ("bad-two-games-under-comments.txt", 5, LineError::AnotherGame),
        ("bad-two-tables.md", 6, LineError::AnotherGame),
    ] {
        assert_eq!(read(Rules::CLASSIC, fixture(name)), Err((line, cause)), "{name}");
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
        "```csv\n356,1,0\n```",
        "sep=;\n356;1;0",
        "| Guess | Balls | Strikes |\n|---|---|---|\n| 356 | 0 | 1 |",
        "guess,balls,strikes,,\n356,0,1,,",
        "guess,#balls,#strikes\n356,0,1",
        "guess,balls,strikes # game 2\n356,0,1",
        "Game 1,balls,strikes\n356,0,1",
        "Game 123\n356 1 0",
        "# my first guess\n356 1 0",
        "# guess the answer\n356 1 0",
        "#123 1 1\n356 1 0 #2 sure",
        "Game: Friday\n356: 1 0",
        "Friday game;;\n356;1;0",
        "Guess #1: 356 1S",
        "#1 356 1 0",
        "1,356,1,0",
        "1\t356\t1S",
        "1.356 1S",
        "123. 356 1S",
        "1회: 356 → 1스。",
        "[12:30] ann: 356 = 1S",
        "• (356) — _1 hit_",
        "Q: 356\n\nA: 1S0B",
        "Attempt 1/10: 356\nStrike : 1 Ball : 0",
        "guess balls strikes\n356\n0 1",
        "Guess: 356, Strikes: 1, Balls: 0",
        "guess,B,W\n356,1,0",
        "Guess,White pegs,Black pegs\n356,0,1",
        "Guess,Result (balls/strikes)\n356,0 1",
        "Guess,Balls (B),Strikes (S)\n356,0,1",
        "guess,result,note\n356,0B,1S",
        "guess,result\n356,1,0",
        "guess,balls,strikes\n1. 356 -> 0 1",
        "guess,note,balls,strikes\n356,\"one;\n123 1S\",0,1",
        "356.0,1.0,0.0",
    ] {
        assert_eq!(read(Rules::CLASSIC, file), expected, "{file}");
    }
    let cp949 = b"\xc3\xdf\xc3\xf8,\xba\xbc,\xbd\xba\r\n356,0,1\r\n".to_vec();
    for file in [cp949, utf16("\u{feff}356 1스", u16::to_be_bytes)] {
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
        ("1,2,3,4,1,0", 1),
        ("[1 2 3 1] 0", 1),
        ("123 1S 356 1B", 1),
        ("123,356,1S", 1),
        ("~~123 1S~~\n356 1 0", 1),
        ("Guess: 12, Strikes: 1, Balls: 1\n356 1 0", 1),
        ("Try 1: 1234 1 strike and one misplaced\n356 1 0", 1),
        ("guess,balls,strikes\n#VALUE!,1,1", 2),
        ("356 1 0\n#N/A,#N/A,#N/A", 2),
        ("356,1S,#REF!", 1),
        ("\r\n\r\n356 1.0 0", 3),
    ] {
        assert_eq!(read(Rules::CLASSIC, file).map_err(|(line, _)| line), Err(line), "{file}");
    }
}

#[test]
fn with_letters_a_line_that_has_two_readings_is_an_error() {
    use baseball_sheet::ClueReader;
    let (four, two) = (crate::rules(4, "0-F", true), crate::rules(2, "0-F", false));
    assert_eq!(
        read(four, "1A2B 2A1B").unwrap()[0].to_string(),
        read(four, "Try 1: 1a2b 2 1").unwrap()[0].to_string()
    );
    for file in ["DEAD BEEF 1 0", "FACE: BEEF 1S", "BEEF\n1234 1 0"] {
        assert!(read(four, file).is_err(), "{file}");
    }
    let advised = Some("01".parse().unwrap());
    assert_eq!(ClueReader::new(two).read_for(advised, "1A 0B"), Err(LineError::TwoReadings));
}

#[test]
fn a_second_row_count_is_not_dropped() {
    assert!(read(Rules::CLASSIC, "7\n1\n123 1 1").is_err());
}

#[test]
fn a_short_guess_mentions_the_zero_that_spreadsheets_drop() {
    let (_, cause) = read(Rules::MOO, "123,1,1").unwrap_err();
    assert_eq!(cause, LineError::DroppedZero { expected: 4, found: 3 });
    assert!(cause.to_string().contains("leading zero"));
}

#[test]
fn an_endless_or_binary_file_is_refused_and_so_is_utf16_with_no_mark() {
    let causes: Vec<_> =
        Sheet::new(Rules::MOO, std::io::repeat(b'1')).map(|e| e.unwrap_err().cause).collect();
    assert_eq!(causes, [LineError::TooLong { limit: 4096 }]);
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read(Rules::MOO, utf16("1234 1스\n", to_bytes)), Err((1, LineError::NotText)));
    }
    assert_eq!(read(Rules::MOO, b"PK\x03\x04 sheet"), Err((1, LineError::NotText)));
}

/// The lines of a file, as a table or in words.
fn written(
    clues: &[Clue],
    [title, layout, label, code, between, verdict]: [Index; 6],
) -> Vec<String> {
    let title = title.get(&["", "Number Baseball results", "# guess the answer", "숫자 야구 결과"]);
    let (header, row) = *layout.get(&[
        ("guess,balls,strikes", "<G>,<B>,<S>"),
        ("| # | Guess | Cows | Bulls | Note |", "| <N> | <G> | <B> | <S> | fine |"),
        ("note;볼;추측;스트라이크", "\"a; b\";<B>.0;<G>;<S>.0"),
        ("", "<L><G><W><V>"),
        ("", "<L><G><W><V>."),
        ("", "<L><G><W><V> # sure"),
    ]);
    let row = row
        .replace(
            "<L>",
            label.get::<&str>(&["", "<N>. ", "<N>) ", "Try <N>: ", "- ", "• ", "Played ", "#<N> "]),
        )
        .replace(
            "<W>",
            between.get::<&str>(&[" ", ": ", " -> ", " - ", "：", ". Result: ", "\n", "\n친구 : "]),
        )
        .replace(
            "<V>",
            verdict.get::<&str>(&[
                "<S>S<B>B",
                "<B> balls, <S> strikes",
                "<S> Hit <B> Blow",
                "(<S>A<B>B)",
                "<S>B <B>W",
                "<S> black peg(s), <B> white peg(s)",
                "**<B>볼 <S>스트라이크**",
                "Strike : <S> Ball : <B>",
            ]),
        );
    let line = |(clue, number): (&Clue, usize)| {
        let guess = clue.guess().to_string();
        let spread = Vec::from_iter(guess.chars().map(String::from)).join(" ");
        let forms = [format!("[{spread}]"), format!("**{guess}**"), format!("`{guess}`"), guess];
        row.replace("<G>", &forms[code.index(4)])
            .replace("<N>", &number.to_string())
            .replace("<S>", &clue.verdict().strikes().to_string())
            .replace("<B>", &clue.verdict().balls().to_string())
    };
    [title.to_string(), header.into()].into_iter().chain(clues.iter().zip(1..).map(line)).collect()
}

proptest! {
    #![proptest_config(seeded(crate::sized(256, 1024)))]

    #[test]
    fn written_clues_read_back((rules, clues) in games(), layout in 0..35_usize) {
        let notation = [Notation::English, Notation::Korean, Notation::BallFirst, Notation::Sb, Notation::Ab][layout % 5];
        let separator = [" ", "\t", ",", "; ", ":", " -> ", "|"][layout / 5];
        let line = |clue: &Clue| format!("{}{separator}{}\r\n", clue.guess(), clue.verdict().display(notation));
        prop_assert_eq!(read(rules, clues.iter().map(line).collect::<String>()), Ok(clues));
    }

    /// No damage here turns one clue into another, so a reading must be the clues or an error.
    #[test]
    fn clues_in_any_form_read_back_and_damaged_ones_are_right_or_refused(
        (rules, clues) in games(), form: [Index; 6], damage: Option<[Index; 3]>,
    ) {
        if clues.is_empty() || rules.length() <= 2 { return Ok(()); }
        let mut lines = written(&clues, form);
        if let Some([line, word, kind]) = damage {
            let line = line.get_mut(&mut lines);
            let spaces = Vec::from_iter(line.match_indices([' ', ',']).map(|(at, _)| at));
            let at = if spaces.is_empty() { line.len() } else { *word.get(&spaces) };
            line.insert_str(at, kind.get::<&str>(&["x", " misplaced", " 1 near", " ?", " 99", " one", ".5"]));
        }
        let reading = read(rules, lines.join("\n"));
        prop_assert!(reading == Ok(clues) || (damage.is_some() && reading.is_err()), "{lines:?} {reading:?}");
    }

    #[test]
    fn any_text_gives_at_most_a_clue_and_an_error_a_line(text in "(guess|balls|strikes|[0-9 ,;:|#\"\\[\\]\n\t>-]|１|볼|123){0,40}") {
        prop_assert!(Sheet::new(Rules::CLASSIC, text.as_bytes()).count() <= 2 * text.lines().count());
    }
}

#[test]
fn the_example_is_a_legal_secret_with_as_many_different_digits_as_can_be() {
    for (length, digits, leading_zero, example) in [
        (10, "0-9", true, "0123456789"),
        (4, "1-6", true, "1234"),
        (5, "0-2", false, "10210"),
        (1, "0-1", false, "1"),
        (3, "7-7", false, "777"),
    ] {
        let rules = Rules::MOO.to_builder().length(length).digit_set(digits.parse().unwrap());
        let rules = rules.repeats(true).leading_zero(leading_zero).build().unwrap();
        assert_eq!(baseball_sheet::example_guess(rules), example);
        assert!(baseball_core::Guess::parse(rules, example).is_ok());
    }
}
