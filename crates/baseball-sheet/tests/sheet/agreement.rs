//! The four rules about a whole file of clues, and what a refused line is told.

use baseball_core::{CodeError, Language, Rules};
use baseball_sheet::{ClueReader, LineError, Sheet, read_clue};

use crate::sheets::read;

const RULES: Rules = Rules::CLASSIC;

fn all_read_as(clues: &str, files: &[&str]) {
    let expected = Vec::from_iter(clues.split(',').map(|line| read_clue(RULES, line).unwrap()));
    for file in files {
        assert_eq!(read(RULES, file).as_ref(), Ok(&expected), "{file}");
    }
}

fn all_refused(cause: LineError, files: &[(&str, u64)]) {
    for &(file, line) in files {
        assert_eq!(read(RULES, file), Err((line, cause)), "{file}");
    }
}

/// The answer to the last line of a conversation in which 789 is the guess at hand.
fn typed(lines: &[&str]) -> Result<String, LineError> {
    let mut reader = ClueReader::new(RULES);
    let answers = lines.iter().map(|line| reader.read_for("789".parse().ok(), line));
    Ok(Vec::from_iter(answers).pop().unwrap()?.map_or(String::new(), |clue| clue.to_string()))
}

#[test]
fn b_has_one_meaning() {
    all_refused(
        LineError::LoneB,
        &[
            ("123 1W\n356 1B", 2),
            ("356 1B\n123 1W", 1),
            ("123 1 bull\n356 1b", 2),
            ("123 2 cows\n356 B: 1", 2),
            ("123 1 black\n356\n1B", 3),
            ("123 1C\n356 1B 2O", 2),
            ("guess,B,W\n356,1B,", 2),
            ("guess,result (pegs)\n356,1B", 2),
            ("# guess bulls cows\n356 1B", 2),
            ("pitch,bulls,kows\n356,1B,", 2),
        ],
    );
    all_read_as(
        "123 0S1B,356 0S1B",
        &[
            "123 1W\n356 0S1B",
            "123 1C\n356 0B 1C",
            "123 1 blow\n356 1B",
            "123 1W\n356 1 ball",
            "Bulls and Cows\n123 0S1B\n356 1B",
        ],
    );
    all_read_as("123 1C,356 out", &["123 1C\n356 0B"]);
}

#[test]
fn a_conversation_remembers_what_b_means_and_its_header() {
    assert_eq!(typed(&["123 1W", "356 1B"]), Err(LineError::LoneB));
    assert_eq!(typed(&["1W", "1B"]), Err(LineError::LoneB));
    assert_eq!(typed(&["guess,bulls,cows", "1B"]), Err(LineError::LoneB));
    assert_eq!(typed(&["356 1B", "123 1W"]), Err(LineError::EarlierLoneB));
    assert_eq!(typed(&["356 1B", "123 1W", "123 1W"]).unwrap(), "123 0S1B");
    for header in ["guess,balls,strikes", "n,guess,balls,strikes,outs,note", "# guess cows bulls"] {
        assert_eq!(typed(&["123 1 1", header, "2 0"]).unwrap(), "789 0S2B", "{header}");
    }
    assert_eq!(typed(&["guess,result", "2 0"]).unwrap(), "789 2S0B");
    assert_eq!(typed(&["# format: balls, then strikes", "2 0"]), Err(LineError::BallsFirst));
    assert_eq!(typed(&["You: 123 1S", "Computer: 456 1S"]), Err(LineError::TwoSecrets));
    assert_eq!(typed(&["You: 123 1S", "Turn 2:", "456 1S"]).unwrap(), "456 1S0B");
}

#[test]
fn bare_counts_have_one_order() {
    all_refused(
        LineError::BallsFirst,
        &[
            ("Two balls, two strikes\n356 1 0", 1),
            ("# mind the balls, strikes are easy\n356 1 0", 1),
            ("356 0 1\n# cows and then bulls, as always", 2),
            ("356 0 1 # B/S", 1),
            ("123 1 1\n356 1B # W/B", 2),
            ("356\nB/S: 0 1", 2),
            ("B/A: 356\n0 1", 1),
            ("# balls first\n356 0 1", 1),
            ("Friday (BSO)\n356 0 1", 1),
            ("# 볼과 스트라이크\n356 0 1", 1),
            ("# note the white peg(s) and then the black peg(s)\n356 0 1", 1),
            ("Balls before strikes, today\nguess,result\n356,0 1", 1),
            ("356,0,1\nguess,balls,strikes", 2),
        ],
    );
    assert_eq!(read_clue(RULES, "356 B/S: 0 1"), Err(LineError::BallsFirst));
    all_refused(
        LineError::UnknownHeader,
        &[
            ("v,u,x,y,z\n356,0,1", 1),
            ("x\ty\tz\tw; v\n356\t0\t1", 1),
            ("| x | y | z | w |\n| 356 | 0 | 1 |", 1),
            ("pitch,near/far\n356,0 1", 1),
            ("# n,guess,near,far\n1,356,0,1", 1),
        ],
    );
    all_read_as(
        "356 1S",
        &[
            "Two balls, two strikes\n356 1S",
            "Two balls, two strikes\nguess,strikes,balls\n356,1,0",
            "# black peg(s), white peg(s)\n356 1 0",
            "# the ball was a gift\n356 1 0",
            "Team B vs A\n356 1 0",
            "숫자 야구 기록\n356 1 0",
            "Number Baseball results\n356 1 0",
            "1A2B game\n356 1 0",
            "Ann’s Player B’s\n356 1 0",
            "Friday, lunch, Ann\n356 1 0",
            "Friday, lunch, Ann\nguess,result\n356,1 0",
            "# Friday, lunch, Ann\n356,1,0",
            "Bulls and Cows, Friday, lunch\n356,1,0",
            "# my notes strikes balls\n356 1 0",
            "Ann's guess,balls,strikes\n356,0,1",
            "guesses left,guess,balls,strikes\n9,356,0,1",
            "try,code,balls,strikes,guess time\n1,356,0,1,12:30",
            "n,guess,balls,strikes\n356\n0 1",
        ],
    );
}

#[test]
fn a_row_is_only_read_loosely_where_no_cell_can_have_shifted() {
    for file in [
        "guess,balls,strikes,note\n1. 356: 2 0 1",
        "guess,balls,strikes,guesses left\n1. 356: 2 0 1",
        "strikes,guess,balls\n356 1 0",
    ] {
        assert!(read(RULES, file).is_err(), "{file}");
    }
    let typo = read(RULES, "guess,strikes,balls,next guess\n123,1,1,\n35,1,0,327");
    assert_eq!(typo, Err((3, CodeError::WrongLength { expected: 3, found: 2 }.into())));
}

#[test]
fn the_clues_are_about_one_secret() {
    for sign in ["Example:", "//", "//2.", "%", "; ", "-- ", "e.g.", "Computer:", "친구:", "🤖"]
    {
        let file = format!("1. 123 1S\n\n{sign} 789 1S");
        assert_eq!(read(RULES, &file), Err((3, LineError::OtherLabel { line: 1 })), "{file}");
    }
    all_refused(
        LineError::OtherLabel { line: 2 },
        &[
            ("Friday\nA: 123\n1S\nB: 356\n1S", 4),
            ("guess,strikes,balls\n123,1,0\n// 789,1,0", 3),
            ("guess,result\nYou: 123 1S\nAnn: 789 1S", 3),
        ],
    );
    all_read_as(
        "123 1S,356 1S",
        &[
            "First try: 123 1S\n2nd guess: 356 1S",
            "+ 123 1S\nRound 2 - 356 1S",
            "a) 123 1S\nb) 356 1S",
            "① 123 1S\nii. 356 1S",
            "첫 번째 시도: 123 1S\n2회차: 356 1S",
            "[12:30] Ann: 123 1S\n[12:31] ann: 356 1S",
            "Q1: 123 1S\nQ2: 356 1S",
            "Attempt 9/10: 123 1S\n#10 356 1S",
            "Turn 1:\n123 1S\n**Turn 2**\n356 1S\n3회",
            "첫 번째 시도:\n123 1S\n2) second try\n356 1S",
            "123\nAnn: 1S\nsecond try\n356\nBob: 1S",
            ";123;1;0\n2;356;1;0",
        ],
    );
}

#[test]
fn nothing_that_looks_like_a_clue_is_dropped() {
    for first in [
        "Try 1: 123-1S1B",
        "Me 123/1/1",
        "Me 1231S1B",
        "Me 12-out",
        "Me 123-1 1",
        "Guess 123",
        "Try: 12\n1S",
        "Me 1A2B",
    ] {
        assert!(read(RULES, format!("{first}\n356 1S")).is_err(), "{first}");
    }
    for last in ["Try: 35", "last try: 35", "Turn 2 1 0", "Turn 2: 35 1 0", "Guess 3567"] {
        assert!(read(RULES, format!("123 1S\n{last}")).is_err(), "{last}");
    }
    all_refused(
        LineError::OpenQuote,
        &[
            ("note,guess,result\n\",123,1S\n\",356,out", 2),
            ("guess,note,strikes,balls\n123,\",1,1\n356,\",1,0", 2),
            ("guess,result,note\n123,1S,\"hm\n356 1S\n327,,\"", 2),
            ("guess,strikes,balls,note\n123,1,1,\"\n35,1,0,\"", 2),
        ],
    );
    all_read_as(
        "123 1S,356 1S",
        &[
            "guess,result,note\n123,1S,\"one,\ntwo 456\"\n356,1S,",
            "guess,result\n123,1S\n# he said,\"no\n356,1S",
            "# 789 1S\n123 1S\n356 1S # 789 2S",
            "note,guess,result\n\"one\ntwo\",123,1S\n,356,1S",
        ],
    );
}

#[test]
fn a_line_with_nothing_like_a_guess_is_shown_a_clue_under_its_rules() {
    let colours =
        Rules::MASTERMIND.to_builder().digit_set("RGBYOP".parse().unwrap()).build().unwrap();
    for (rules, guess) in [(RULES, "123"), (Rules::MOO, "0123"), (colours, "BGOP")] {
        let clue = format!("{guess} 1S0B");
        for header in ["", "guess,strikes,balls", "guess result"] {
            for line in
                ["Game 2", "Game 12", "2nd game", "the end", "Game of 2026-12-25", "Next,,", "7"]
            {
                let refusal = read(rules, format!("{header}\n{clue}\n{line}"));
                assert_eq!(refusal, Err((3, LineError::NotAClue { rules })), "{header} {line}");
            }
        }
        for language in [Language::English, Language::Korean] {
            let message = LineError::NotAClue { rules }.display(language).to_string();
            assert!(message.contains(&clue) && message.contains('#'), "{message}");
        }
    }
    assert_eq!(read(RULES, "123 1S\n2B"), Err((2, LineError::NoGuess)));
}

#[test]
fn only_width_and_hangul_are_folded() {
    all_read_as("356 1S", &["356\u{a0}1\u{1109}\u{1173}", "3\u{a0}5 6　１ﾋｯﾄ", "356 … 1S"]);
    for file in ["35⁶ 1S", "③56 1S", "356 ¹S", "356 ① 0"] {
        assert!(read(RULES, file).is_err(), "{file}");
    }
}

#[test]
fn windows_1252_punctuation_needs_no_accent_beside_it() {
    for line in ["356 – 1S", "“356” 1S", "• 356 1S", "356 — 1S # it’s close"] {
        let reading = read(RULES, encoding_rs::WINDOWS_1252.encode(line).0);
        assert_eq!(reading, Ok(vec![read_clue(RULES, "356 1S").unwrap()]), "{line}");
    }
}

#[test]
fn a_file_past_the_limit_gives_one_error_and_no_clue() {
    let mut file = b"123 1S\n".to_vec();
    file.resize((64 << 20) + 1, b'\n');
    let causes = Sheet::new(RULES, &file[..]).map(|entry| entry.map_err(|error| error.cause));
    assert!(causes.eq([Err(LineError::TooLarge { mib: 64 })]));
}

#[test]
fn a_title_that_turns_out_to_be_a_header_is_not_also_skipped() {
    let mut entries = Sheet::new(RULES, &b"guess,near,far\n123,1,1"[..]).entries();
    assert_eq!(entries.next().unwrap().unwrap_err().cause, LineError::UnknownHeader);
}

/// A line that is no text counts as a bad clue, and is quick to read. The exhaustive run has
/// only good ones.
#[test]
fn past_the_limit_on_clues_there_is_one_error_and_the_rest_is_not_read() {
    let bad = crate::sized(249_000, 0);
    let file = "\0\n".repeat(bad) + &"123 1S\n".repeat(250_002 - bad) + "typo 12 1S";
    let mut sheet = Sheet::new(RULES, file.as_bytes());
    assert_eq!(sheet.by_ref().take(250_000).flatten().count(), 250_000 - bad);
    let rest = sheet.map(|entry| entry.map_err(|error| (error.line, error.cause)));
    assert!(rest.eq([Err((250_001, LineError::TooManyClues { limit: 250_000 }))]));
}

#[test]
fn a_doubtful_header_is_found_among_any_number_of_comments() {
    let comments: String = (0..1500).map(|n| format!("# guess {n} is near, or far\n")).collect();
    all_read_as("123 2S", &[&format!("{comments}123,2,0")]);
    let file = format!("{comments}# guess,near,far\n{comments}123,2,0");
    all_refused(LineError::UnknownHeader, &[(&file, 1501)]);
}

#[test]
fn a_guessed_encoding_never_decides_the_order_of_bare_counts() {
    for order in [
        "볼 스",
        "볼,스",
        "볼/스",
        "볼스",
        "볼 먼저",
        "뒤 볼 먼저",
        "① 볼 스",
        "볼 스트라이크",
        "숫자 볼 스",
        "B 스",
        "볼 S",
        "(볼, 스)",
    ] {
        for form in ["# ORDER\n356 0 1", "ORDER\n356,0,1", "356 0 1 # ORDER", "356 0 1\n#ORDER"] {
            let file = form.replace("ORDER", order);
            let reading = read(RULES, encoding_rs::EUC_KR.encode(&file).0);
            assert!(reading.is_err() || reading == read(RULES, "356 1S"), "{file}: {reading:?}");
        }
    }
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1251, "# игра в пятницу\n356 1 0"),
        (encoding_rs::SHIFT_JIS, "1回目 356 1 0"),
    ] {
        assert_eq!(read(RULES, encoding.encode(text).0), read(RULES, "356 1S"), "{text}");
    }
    let mixed = [&b"# caf\xe9\r\n\r# "[..], "볼 먼저\n356 0 1".as_bytes()].concat();
    assert_eq!(read(RULES, mixed), Err((3, LineError::NotText)));
    for title in ["The café’s game", "“Écarté” – à deux", "«été»", "Größe", "Combinação"]
    {
        let file = format!("{title}\n356 1 0");
        assert_eq!(read(RULES, encoding_rs::WINDOWS_1252.encode(&file).0), read(RULES, "356 1S"));
    }
    let chinese = encoding_rs::GBK.encode("# 星期五在杭州玩的猜数字游戏\n356 1 0").0;
    assert_eq!(read(RULES, chinese), read(RULES, "356 1S"));
}

#[test]
fn a_line_with_a_bad_byte_is_judged_by_its_korean_words() {
    for encoding in [encoding_rs::EUC_KR, encoding_rs::UTF_8] {
        for order in ["# 볼 스트라이크 순서", "# 볼, 스트라이크", "볼 먼저 적음"]
        {
            let whole = encoding.encode(order).0;
            let file = [&whole[..whole.len() - 1], b"\n123 2 0\n"].concat();
            assert!(read(RULES, file).is_err(), "{order} in {}", encoding.name());
        }
    }
    for title in ["ヒット・アンド・ブローの記録", "金曜日のゲーム。スコア、結果"]
    {
        let file = format!("{title}\n123 2 0");
        assert_eq!(read(RULES, encoding_rs::SHIFT_JIS.encode(&file).0), read(RULES, "123 2S"));
    }
}

#[test]
fn a_guess_with_its_counts_is_neither_the_number_of_a_turn_nor_a_title() {
    for (length, line) in
        [(3, "Try 3-5-6/1/0"), (2, "Guess 12/1/0"), (1, "Turn 3-0-0"), (2, "12/1/0회")]
    {
        let rules = crate::rules(length, "0-9", false);
        let clue = format!("{} 0S0B", rules.codes().next().unwrap());
        for (file, number) in [(format!("{line}\n{clue}"), 1), (format!("{clue}\n{line}"), 2)] {
            assert_eq!(read(rules, file).map_err(|error| error.0), Err(number), "{line}");
        }
        assert!(ClueReader::new(rules).read(line).is_err(), "{line}");
    }
}

#[test]
fn a_row_of_pegs_is_no_out_and_a_lone_o_is_one() {
    for pegs in [
        "O--",
        "o - -",
        "- - O",
        "O..",
        ". O .",
        "O__",
        "_ _ O",
        "O**",
        "O---",
        "..O",
        ". . O",
        "[O – –]",
        "O-",
    ] {
        for file in ["489 PEGS", "489\nPEGS", "guess,result,note\n489,PEGS,hm", "489: PEGS # hm"] {
            assert!(read(RULES, file.replace("PEGS", pegs)).is_err(), "{file} {pegs}");
        }
        assert!(typed(&[pegs]).is_err(), "{pegs}");
    }
    let outs =
        ["489 O", "489 - o.", "489 -> O", "**489**: **O**", "| 489 | _O_ |", "489 (O)", "489 3O"];
    all_read_as("489 out", &outs);
    all_read_as("489 out", &["489 --> O", "489-->O", "489 ... O", "489 -- O", "1. 489: ... **O**"]);
}

#[test]
fn a_refused_line_changes_nothing_in_a_conversation() {
    assert_eq!(typed(&["You: 123 1S", "Computer: 456 1S", "You: 789 1B"]).unwrap(), "789 0S1B");
    assert_eq!(typed(&["123 1W", "356 1B", "356 1B"]), Err(LineError::LoneB));
    assert_eq!(typed(&["You: 123 1S", "Ann: 456 1W", "356 1B"]).unwrap(), "356 0S1B");
    for (comment, cause) in [
        ("# balls, then strikes", LineError::BallsFirst),
        ("# guess,near,far", LineError::UnknownHeader),
    ] {
        assert_eq!(typed(&[comment, "123,2,0"]), Err(cause));
        assert_eq!(typed(&[comment, "123,2,0", "456 1S", "123,2,0"]), Err(cause));
        assert_eq!(typed(&[comment, "123,2,0", "guess,balls,strikes", "2 0"]).unwrap(), "789 0S2B");
    }
}

#[test]
fn counters_circled_numbers_dashes_and_rulers_are_read() {
    let numbered_downwards =
        ["2회 123 1S\n1차 356 1S", "２回目 123 1S\n第一次 356 1S", "②123 1S\n①356 1S"];
    for file in numbered_downwards {
        assert!(
            Sheet::new(RULES, file.as_bytes()).in_order().any(|entry| entry.is_err()),
            "{file}"
        );
    }
    all_read_as("123 1S,356 1S", &numbered_downwards);
    all_read_as(
        "123 1S,356 1S",
        &[
            "・123 1S\n  •356 1S",
            "Game 1-2\n1-2-3 1-0\n356\n1-0",
            "guess,balls,strikes\n123,0-1\n356\n0-1",
            "guess,result (balls/strikes),note\n123,0-1,a\n356,0-1,b",
            "+===+===+\n| 123 | 1S |\n+---+---+\n| 356 | 1S |",
        ],
    );
    assert_eq!(typed(&["0-1"]).unwrap(), "789 0S1B");
    for file in
        ["123 +1 -1", "123 1 -1", "123 -1-0", "123 1-0-0", "Me 12 1-0\n356 1-0", "1x 123 1S"]
    {
        assert!(read(RULES, file).is_err(), "{file}");
    }
    all_read_as("123 1B", &["# B-S\n123 1-0"]);
    all_refused(LineError::BallsFirst, &[("Two balls, two strikes\n123 1-0", 1)]);
}

#[test]
fn the_korean_for_a_right_answer_is_a_home_run_only_after_a_guess_and_with_no_colon() {
    all_read_as(
        "324 3S",
        &["324 정답", "324: 정답!", "324 결과: 정답", "324\n정답", "guess,result\n324,정답"],
    );
    all_read_as("324 1S", &["정답\n324 1S", "오늘의 정답\n324 1S", "정답: 324 1S", "324 정답: 1S"]);
    all_read_as("324 1S", &["324 1S\n\n정답:", "324 1S\n\n정답"]);
    for line in
        ["정답", "정답:", "정답!", "결과: 정답", "324 정답:", "324 정답 ：", "324 정답 아님"]
    {
        assert!(typed(&[line]).is_err(), "{line}");
    }
    for file in ["324\n\n정답:", "324 정답:", "guess,result\n324,정답:"] {
        assert!(read(RULES, file).is_err(), "{file}");
    }
}

#[test]
fn closing_lines_are_skipped_and_reported_below_a_blank_line_or_a_home_run() {
    for (file, skipped) in [
        ("123 1S\n\nany ideas?\nthanks", [3, 4]),
        ("123 3S\nYou won in 1 attempt! The secret was 123.\n2", [2, 3]),
    ] {
        let entries = Sheet::new(RULES, file.as_bytes()).entries().skip(1);
        let lines = entries.map(|entry| match entry {
            Ok(baseball_sheet::SheetEntry::Skipped { line, .. }) => line,
            other => panic!("{file}: {other:?}"),
        });
        assert_eq!(Vec::from_iter(lines), skipped);
    }
    all_refused(
        LineError::NotAClue { rules: RULES },
        &[
            ("123 1S\nthanks", 2),
            ("123 1S\n# hm\nthanks", 3),
            ("123 1S\n\nGame 2", 3),
            ("123 1S\n\nnew game\n356 1S", 3),
        ],
    );
    all_refused(LineError::BallsFirst, &[("123 1 0\n\nballs come before strikes here", 3)]);
    assert!(read(RULES, "123 1S\n\nabc out").is_err());
}

#[test]
fn chats_dates_and_prose_are_refused_as_such_with_an_example() {
    for line in [
        "2026/12/25",
        "2026-12-25",
        "2026. 12. 25.",
        "--------------- 2026년 12월 25일 금요일 ---------------",
        "[민수] [오후 9:12] 아웃",
        "[민수] [오후 9:12] 456",
        "[영희] [오후 9:12] 1스 1볼",
        "12/25/26, 9:12 PM - Ann: out",
        "456 one strike",
    ] {
        let error = Sheet::new(RULES, format!("356 1S\n{line}").as_bytes()).find_map(Result::err);
        let [english, korean] =
            [Language::English, Language::Korean].map(|it| error.unwrap().display(it).to_string());
        assert!(
            english.contains("prose are not read") && english.contains("123 1S0B"),
            "{line}: {english}"
        );
        assert!(korean.contains("읽지 않") && korean.contains("123 1S0B"), "{line}: {korean}");
    }
    let too_short = CodeError::WrongLength { expected: 3, found: 2 }.into();
    all_refused(too_short, &[("[12:30] Ann: 35 1S", 1), ("Try 9: 35 1S", 1)]);
}

#[test]
fn text_that_may_give_an_order_is_refused_above_bare_counts_and_below_them_alike() {
    for text in ["(first number is balls)", "guess near far", "pitch,near,far", "# guess,near,far"]
    {
        let row = if text.contains(',') { "356,0,1" } else { "356 0 1" };
        let above = format!("{text}\n{row}");
        let below = format!("{row}\n\n{text}");
        let below_a_home_run = format!("{row}\n324 3S\n{text}");
        all_refused(LineError::UnknownHeader, &[(&above, 1), (&below, 3), (&below_a_home_run, 3)]);
        assert_eq!(Sheet::new(RULES, below.as_bytes()).entries().count(), 2);
        all_read_as("356 1B", &[&format!("356 1B\n\n{text}")]);
    }
}

#[test]
fn below_a_home_run_a_mistyped_clue_is_refused() {
    for line in [
        "2. 45 1S1B",
        "45 1 1",
        "45 out",
        "4561S",
        "4x6 1S1B",
        "4 5 7 0 1 typo",
        "456 1S1X",
        "2. 45 정답",
    ] {
        let reading = read(RULES, format!("1. 123 3S\n{line}"));
        assert_eq!(reading.map_err(|(line, _)| line), Err(2), "{line}");
    }
    all_read_as("123 3S", &["123 3S\nThe secret was 123 (seed 1).\n정답: 123\n2026-12-25"]);
}

#[test]
fn below_a_home_run_any_other_line_is_skipped_and_reported() {
    let remarks = "홈런!|Home run!|took 45s|took 12m30s|Answer: 7356 (4 tries)|7356 (1st try)|4S0B|\
        Out of 10 attempts, 2|2026. 1. 2.|정답은 7356, 4번 만에|Score 2-1|3:05";
    for remark in remarks.split('|') {
        for clue in ["7356 4S", "7356 4 0"] {
            let file = format!("{clue}\n{remark}");
            let entries = Vec::from_iter(Sheet::new(Rules::STANDARD, file.as_bytes()).entries());
            let skipped = baseball_sheet::SheetEntry::Skipped { line: 2, text: remark.into() };
            assert_eq!(entries[1..], [Ok(skipped)], "{file}");
        }
    }
}

#[test]
fn refusals_of_common_layouts_name_the_mend() {
    for (rules, file, mends) in [
        (RULES, "d1,d2,d3,strikes,balls\n1,2,3,1,1", ["join them", "한 칸에"]),
        (
            crate::rules(3, "0-9", true),
            "d1,d2,d3,strikes,balls\n1,2,3,1,1",
            ["join them", "한 칸에"],
        ),
        (Rules::MOO, "Secret: 4071\n1234 0S2B", ["put # before", "#을"]),
    ] {
        let error = Sheet::new(rules, file.as_bytes()).find_map(Result::err).unwrap();
        for (&language, mend) in Language::ALL.iter().zip(mends) {
            assert!(error.display(language).to_string().contains(mend), "{error}");
        }
    }
}
