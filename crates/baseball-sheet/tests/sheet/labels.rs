//! Clues about two secrets are refused where a label, a cell before the guess, a column for a player
//! or a game, or their turns tell them apart.

use baseball_core::{Language, Rules};
use baseball_sheet::{ClueReader, LineError};

use crate::sheets::{fault_of, read};

const RULES: Rules = Rules::CLASSIC;

/// In each layout, `<L>` is a cell before the guess.
const CELLS_BEFORE: [(&str, &str); 9] = [
    ("", "<L>,<G>,1S"),
    ("", "<L>\t<G>\t1\t0"),
    ("", "| <L> | <G> | 1S |"),
    ("", "<N>;<L>;<G>;1S"),
    ("", "<L>,<N>,<G>,1S"),
    ("tag,guess,result", "<L>,<G>,1S"),
    ("tag,guess,balls,strikes", "<L>,<G>,0,1"),
    ("no,tag,guess,result,note", "<N>,<L>,<G>,1S,remark <N>"),
    ("result,tag,guess", "1S,<L>,<G>"),
];

/// In each layout, `<H>` is the name of the column.
const NAMED_COLUMNS: [(&str, &str); 6] = [
    ("<H>,guess,result", "<L>,<G>,1S"),
    ("<H>\tguess\tS\tB", "<L>\t<G>\t1\t0"),
    ("guess,result,<H>", "<G>,1S,<L>"),
    ("guess,<H>,balls,strikes", "<G>,<L>,0,1"),
    ("| guess | result | note | <H> |", "| <G> | 1S | | <L> |"),
    ("turn;<H>;guess;result", "<N>;<L>;<G>;1S"),
];

fn file((header, row): (&str, &str), labels: &[&str]) -> String {
    let rows = labels.iter().zip(["123", "356", "327"]).zip(1..).map(|((label, guess), number)| {
        row.replace("<L>", label).replace("<G>", guess).replace("<N>", &number.to_string())
    });
    format!("{header}\n{}", Vec::from_iter(rows).join("\n"))
}

fn assert_pooled(file: &str) {
    let plain = ["123 1S", "356 1S", "327 1S"][..file.lines().count() - 1].join("\n");
    assert_eq!(read(RULES, file), read(RULES, plain), "{file}");
    let mut reader = ClueReader::new(RULES);
    assert!(file.lines().all(|line| reader.read(line).is_ok()), "{file}");
}

fn assert_refused_at_its_last_row(file: &str) {
    let last = file.lines().count() as u64;
    assert_eq!(read(RULES, file), Err((last, LineError::OtherLabel { line: last - 1 })), "{file}");
    let mut reader = ClueReader::new(RULES);
    let error = file.lines().find_map(|line| reader.read(line).err());
    assert_eq!(error, Some(LineError::TwoSecrets), "{file}");
}

#[test]
fn cells_before_the_guess_are_a_label() {
    for layout in CELLS_BEFORE {
        for labels in
            [&["You", "Computer"][..], &["May", "June"], &["P1", "P2"], &["나", "", "친구"]]
        {
            assert_refused_at_its_last_row(&file(layout, labels));
        }
        for labels in [&["Ann", "ann"][..], &["Ann", "", "Ann"], &["", ""], &["P2", "", ""]] {
            assert_pooled(&file(layout, labels));
        }
    }
}

#[test]
fn numbers_dates_and_times_in_those_cells_say_nothing() {
    assert_refused_at_its_last_row("tag,guess,result\nM1,123,1S\nMin 2,356,1S");
    for layout in CELLS_BEFORE {
        for labels in [
            ["17", "18"],
            ["2026-12-31", "2027-01-01"],
            ["11:58", "12:01"],
            ["45sec", "1m 30sec"],
            ["45 seconds", "1 minute"],
            ["2 hours", "59 minutes 3 seconds"],
            ["12월 25일 금요일", "12월 26일 토요일"],
            ["12/31/2026 11:58 PM", "1/1/2027 12:01 AM"],
            ["Thu Dec 31st", "Fri Jan 1st"],
            ["31-Dec-26", "1-Jan-27"],
            ["12월 31일 오전 11:58", "1월 1일 오후 12:01"],
            ["2026-12-31T23:58:00Z", "2027-01-01T00:01:00Z"],
        ] {
            assert_pooled(&file(layout, &labels));
        }
    }
}

#[test]
fn a_word_for_a_player_or_a_game_keeps_its_number() {
    let layout = ("", "<L>: <G> 1S");
    for label in [
        "Player #",
        "P#",
        "#P",
        "Game #",
        "player no. #",
        "Player (#)",
        "Team-#",
        "5. Player #",
        "Game #, try 4",
        "Player # guess",
        "플레이어#",
        "선수 #",
        "#번 선수",
        "#팀",
        "user#",
        "Guesser #",
        "Bot #",
        "model-#",
        "Puzzle #",
        "Game ID #",
        "UserID #",
        "게임번호 #",
        "#번째 선수",
        "제# 선수",
        "게임 #번째",
        "Game (#/10)",
        "Player #/10",
        "Player # (3/10)",
        "Try4 by Bot #",
        "Round# game",
    ] {
        let [one, two] = ["1", "2"].map(|number| label.replace('#', number));
        assert_refused_at_its_last_row(&file(layout, &[&one, &two]));
        assert_pooled(&file(layout, &[&two, &two]));
    }
    assert_refused_at_its_last_row(&file(layout, &["Player one", "Player two"]));
    assert_refused_at_its_last_row(&file(layout, &["1st game", "2nd game"]));
    assert_refused_at_its_last_row(&file(layout, &["첫 번째 게임", "두 번째 게임"]));
    for label in ["플레이어 #번째", "Player (#/10)", "Bot [#/9]", "Try# by Ann", "시도# 선수"]
    {
        assert_pooled(&file(layout, &[&label.replace('#', "1"), &label.replace('#', "2")]));
    }
    for label in
        ["#. Player", "Try # by Ann", "Game 7, try #", "P1 try #", "#회 선수", "선수 #회", "Q#"]
    {
        assert_pooled(&file(layout, &[&label.replace('#', "1"), &label.replace('#', "2")]));
    }
}

#[test]
fn a_column_that_is_named_for_one_is_a_label_wherever_it_stands() {
    let names = "player,P,Name,who,Played by,side,team,Game,Game no.,game number,플레이어,선수,이름,팀,게임,\
        user,Guesser,bot,model,puzzle,game_id,Player ID,PlayerName,username,GameNo,team-number,\
        user_id_no,Game #,Player ID (unique),플레이어명,게임번호,게임 번호,팀이름,게임ID";
    for (header, row) in NAMED_COLUMNS {
        for name in names.split(',') {
            let layout = (&header.replace("<H>", name)[..], row);
            for labels in [&["You", "Computer"][..], &["1", "2"], &["1", "", "2"]] {
                assert_refused_at_its_last_row(&file(layout, labels));
            }
            assert_pooled(&file(layout, &["2", "", "2"]));
        }
        for name in ["Side note", "game time", "Number Baseball"] {
            assert_pooled(&file((&header.replace("<H>", name), row), &["7", "8"]));
        }
    }
}

#[test]
fn titles_and_a_guess_under_such_a_name_are_no_labels() {
    assert_pooled("P,S,B\n123,1,0\n356,1S,0B");
    assert_pooled("Game,Strikes,Balls\n123,1,0\n356,1,0");
    assert_pooled("guess,result of the game\n123,1S\n356,1 0");
    assert_pooled("player,guess,result\n123,1S\n356,1S");
    for title in ["Game 2", "Player 1 vs Player 2", "Team 3, game 12", "2P game", "게임 1"] {
        assert_eq!(read(RULES, format!("{title}\n123 1S")), read(RULES, "123 1S"), "{title}");
    }
}

#[test]
fn the_message_says_what_to_do_where_several_people_guess_one_secret() {
    for error in [LineError::OtherLabel { line: 1 }, LineError::TwoSecrets] {
        assert!(error.to_string().contains("one secret"));
        assert!(error.display(Language::Korean).to_string().contains("한 정답"));
    }
}

#[test]
fn a_column_for_a_note_or_a_time_is_dropped_wherever_it_stands() {
    let names = "note,Comments,memo,remark,time,timestamp,Date,day,player_note,date/time,Time (local),\
        비고,메모,시간,시각,날짜,요일,경과시간";
    for (header, row) in NAMED_COLUMNS {
        for name in names.split(',') {
            let layout = (&header.replace("<H>", name)[..], row);
            for cells in [["a start", "hmm", "close"], ["Mon", "Tue", ""], ["1", "2", "1"]] {
                assert_pooled(&file(layout, &cells));
            }
        }
    }
    for name in ["id", "turn", "candidate", "weekday", "note by", "time zone", "player/time"] {
        let header = format!("{name},guess,result");
        assert_refused_at_its_last_row(&file((&header, "<L>,<G>,1S"), &["Ann", "Bob"]));
    }
    assert_pooled(&file(("guess,result,owner", "<G>,1S,<L>"), &["Ann", "Bob"]));
}

#[test]
fn a_name_beside_a_number_a_time_or_a_dropped_column_still_counts() {
    for layout in CELLS_BEFORE {
        for labels in [
            ["7. Ann", "8. Bob"],
            ["10:31 Ann", "10:32 Bob"],
            ["금요일", "토요일"],
            ["7. May", "8. June"],
        ] {
            assert_refused_at_its_last_row(&file(layout, &labels));
        }
    }
    assert_refused_at_its_last_row("note,tag,guess,result\nhm,Ann,123,1S\nso,Bob,356,1S");
    assert_refused_at_its_last_row("note,guess,result\nYou: 123 1S\nComputer: 356 1S");
    assert_refused_at_its_last_row("time,guess,result\nYou 123 1S\nComputer 356 1S");
    assert!(read(RULES, "guess,result\n123,1S\n-- 356,1S").is_err());
}

#[test]
fn cells_are_compared_one_by_one_and_the_refusal_names_the_column() {
    for (file, column) in [
        ("player,game,guess,result\n1,11,123,1S\n11,1,356,1S", Some(1)),
        ("guess,S,B,player,game\n123,1,0,1,11\n356,1,0,1,12", Some(5)),
        ("\nAn,na,123,1S\nAnn,a,356,1S", Some(1)),
        ("\n1,Ann,9,123,1S\n2,9,Ann,356,1S", Some(2)),
        ("\n| 1 | Ann | 123 | 1S |\n| 2 | Bob | 356 | 1S |", Some(2)),
        ("\nAnn: 123 1S\nBob: 356 1S", None),
        ("\n1,Ann,123,1S\n356 1S", None),
    ] {
        assert_eq!(
            fault_of(RULES, file),
            Some((3, column, LineError::OtherLabel { line: 2 })),
            "{file}"
        );
    }
    assert_pooled("\n1,Ann,123,1S\nAnn: 356 1S");
}

/// In each layout, `<L>` is the number of a turn. The last field is its column.
const TURNS: [(&str, &str, Option<usize>); 12] = [
    ("", "<L>. <G> 1S", None),
    ("", "Move <L>: <G> 1S", None),
    ("", "Game 7, try <L>: <G> 1S", None),
    ("", "Try<L> by Ann: <G> 1S", None),
    ("", "Player (<L>/10): <G> 1S", None),
    ("", "플레이어 <L>번째: <G> 1S", None),
    ("", "<L>,10:31,<G>,1,0", Some(1)),
    ("", "Ann;<L>;<G>;1S", Some(2)),
    ("guess,result", "<L>) <G>,1S", Some(1)),
    ("", "2026-12-25 10:31 Try <L>: <G> 1S", None),
    ("note,turn,guess,S,B", "hm,<L>,<G>,1,0", Some(2)),
    ("guess,result,회차", "<G>,1S,<L>", Some(3)),
];

#[test]
fn turns_that_start_again_are_two_games() {
    for (header, row, column) in TURNS {
        for turns in [["1", "2", "1"], ["0", "1", "0"], ["1", "5", "1"]] {
            let file = file((header, row), &turns);
            assert_eq!(fault_of(RULES, &file), Some((4, column, LineError::StartsAgain)), "{file}");
        }
        for turns in [["1", "1", "1"], ["3", "2", "1"], ["0", "1", "1"], ["2", "3", "2"]] {
            assert_pooled(&file((header, row), &turns));
        }
    }
    for file in [
        "Turn 1:\n123 1S\nTurn 2:\n356 1S\nTurn 1:\n327 1S",
        "first: 123 1S\nsecond: 356 1S\n\nfirst: 327 1S",
        "move,guess,result\n1,123,1S\n2,356,1S\n1,327,1S",
        "①123 1S\n②356 1S\n①327 1S",
        "1. 123\n1S\n2. 356\n1S\n456 1S\n1. 327\n1S",
        "2. 123 1S\n1. 356 1S\n2. 327 1S\n1. 456 1S",
    ] {
        assert_eq!(
            fault_of(RULES, file).map(|fault| fault.2),
            Some(LineError::StartsAgain),
            "{file}"
        );
    }
}

#[test]
fn under_an_unknown_name_a_number_is_followed_only_while_it_has_risen_by_ones() {
    for name in ["confidence", "hints", "points", "step"] {
        let header = format!("no,{name},guess,strikes,balls");
        let layout = (header.as_str(), "<N>,<L>,<G>,1,0");
        for numbers in [["1", "3", "1"], ["0", "2", "0"], ["0", "3", "1"], ["1", "2", "0"]] {
            assert_pooled(&file(layout, &numbers));
        }
        let restart = file(layout, &["1", "2", "1"]);
        assert_eq!(
            fault_of(RULES, &restart),
            Some((4, Some(2), LineError::StartsAgain)),
            "{restart}"
        );
    }
    let rows = |numbers: [u8; 4]| numbers.map(|number| format!("\n{number},123,1S")).concat();
    for (numbers, line) in [([0, 1, 2, 0], Some(5)), ([1, 3, 4, 1], None), ([1, 2, 2, 1], None)] {
        let file = format!("step,guess,result{}", rows(numbers));
        assert_eq!(fault_of(RULES, &file).map(|fault| fault.0), line, "{file}");
    }
}

#[test]
fn an_empty_cell_does_not_shift_the_numbers_behind_it() {
    let layout = ("room,turn,guess,result", "<L>,<G>,1S");
    assert_pooled(&file(layout, &["1,1", ",2", "1,3"]));
    let restart = file(layout, &["7,1", ",2", ",1"]);
    assert_eq!(fault_of(RULES, &restart), Some((4, Some(2), LineError::StartsAgain)));
    let mixed = "1,123,1S\n2. 356 1S\nTurn 1:\n327 1S";
    assert_eq!(fault_of(RULES, mixed), Some((4, None, LineError::StartsAgain)));
}

#[test]
fn times_and_amounts_that_come_back_are_no_turns() {
    for layout in CELLS_BEFORE.into_iter().filter(|(_, row)| !row.contains("<N>")) {
        for cells in [
            ["0:45", "1:10", "0:30"],
            ["0.8", "1.2", "0.9"],
            ["0.85", "1.25", "0.95"],
            ["1 minute", "2 minutes", "1 minute"],
            ["1/2/26", "2/2/26", "1/3/26"],
            ["Dec 1", "Dec 2", "Jan 1"],
            ["1초", "5초", "1초"],
        ] {
            assert_pooled(&file(layout, &cells));
        }
    }
    for header in ["seconds,guess,result", "lives,guess,result"] {
        assert_pooled(&file((header, "<L>,<G>,1S"), &["1", "2", "1"]));
    }
    assert_pooled(&file(("guess,result,hints", "<G>,1S,<L>"), &["1", "2", "1"]));
    assert_pooled(&file(("hinted,guess,result", "<L>,<G>,1S"), &["0", "1", "0"]));
    assert_pooled(&file(("", "<L>: <G> 1S"), &["45 seconds", "1 minute", "12월 25일 금요일"]));
    assert_refused_at_its_last_row(&file(("", "<L>: <G> 1S"), &["May 1", "June 1"]));
}

#[test]
fn below_a_home_run_a_time_with_a_fraction_is_a_closing_line() {
    for length in 2..=6 {
        let rules = crate::rules(length, "0-9", false);
        let won = format!("{} home run", &"123456"[..length]);
        for closing in ["Time: 3.141592s", "Solved in 12.3456781s.", "시간: 0.4561s"] {
            assert_eq!(read(rules, format!("{won}\n{closing}")), read(rules, &won), "{closing}");
        }
    }
    for clue in ["2.4561s", "Try 2.4561s", "Ann 2.4561S", "Time: 3. 4561s"] {
        assert!(read(RULES, format!("123 3S\n{clue}")).is_err(), "{clue}");
    }
}
