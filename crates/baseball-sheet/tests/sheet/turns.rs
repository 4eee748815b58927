//! Which numbers tell the order of play.

use baseball_core::Rules;
use baseball_sheet::{LineError, Sheet};

use crate::sheets::read;

fn line_out_of_order(file: &str) -> Option<u64> {
    assert!(read(Rules::CLASSIC, file).is_ok(), "{file}");
    let error = Sheet::new(Rules::CLASSIC, file.as_bytes()).in_order().find_map(Result::err)?;
    assert_eq!(error.cause, LineError::OutOfOrder);
    Some(error.line)
}

#[test]
fn only_a_sheet_in_order_refuses_rows_that_are_numbered_downwards() {
    for (file, line) in [
        ("3. 123 1S\n2. 356 1S", 2),
        ("3. Ann: 123 1S\n2. Ann: 356 1S", 2),
        ("Attempt 10/10: 123\n1S\nAttempt 9/10: 356\n1S", 3),
        ("Turn 2:\n123 1S\nTurn 1:\n\n356 1S", 3),
        ("second try: 123 1S\nfirst try: 356 1S", 2),
        ("② 123 1S\n① 356 1S", 2),
        ("2,123,1,0\n1,356,1,0", 2),
        ("guess,result\n2. 123,1S\n1. 356,1S", 3),
        ("turn,guess,result\n2. 123 1S\n1. 356 1S", 3),
    ] {
        assert_eq!(line_out_of_order(file), Some(line), "{file}");
    }
}

#[test]
fn a_column_numbers_the_turns_only_under_such_a_name_and_wherever_it_stands() {
    let turns = ["#", "No", "No.", "turn", "Try", "Guess #", "Attempt no.", "회차", "번호"];
    let others = ["n", "seconds", "guesses left", "남은 기회", "lives"];
    for name in turns.iter().chain(&others) {
        for table in [
            "NAME,guess,result\n9,123,1S\n8,356,1S",
            "NAME\tguess\tstrikes\tballs\n9\t123\t1\t0\n8\t356\t1\t0",
            "guess,result,NAME\n123,1S,9\n356,1S,8",
            "| guess | NAME | balls | strikes |\n| 123 | 9 | 0 | 1 |\n| 356 | 8 | 0 | 1 |",
        ] {
            let falling = table.replace("NAME", name);
            assert_eq!(line_out_of_order(&falling), turns.contains(name).then_some(3), "{falling}");
            assert_eq!(line_out_of_order(&falling.replace('9', "7")), None, "{falling}");
        }
    }
}

#[test]
fn other_falling_numbers_are_no_turns() {
    for file in [
        "9. 123 1S\n10. 356 1S\n456 1S",
        "1. 123 1S\n1. 356 1S",
        "[12:59] 123 1S\n[1:00] 356 1S",
        "Round 2\n1. 123 1S\n2. 356 1S",
        "Round 2\nTurn 1:\n123 1S\nTurn 2:\n356 1S\nRound 1",
        "Lives 9: 123 1S\nLives 8: 356 1S",
        "9 left: 123\n1S\n8 left: 356\n1S",
        "guess,result\n356,1S\n123,1S",
        "guess result\n3 5 6 1S\n1 2 3 1S",
        "try,guess,result\n1,356,1S\n2,123,1S",
    ] {
        assert_eq!(line_out_of_order(file), None, "{file}");
    }
}

fn errors_in_order(file: &str) -> Vec<(u64, LineError)> {
    assert!(read(Rules::CLASSIC, file).is_ok(), "{file}");
    let errors = Sheet::new(Rules::CLASSIC, file.as_bytes()).in_order().filter_map(Result::err);
    errors.map(|error| (error.line, error.cause)).collect()
}

#[test]
fn rows_that_count_down_to_one_are_refused_under_any_word() {
    for (header, row) in [
        ("# notes", "Move <N>: <G> <V>"),
        ("# notes", "<N>턴: <G> <V>"),
        ("# notes", "Step <N>: <G>\n<V>"),
        ("# notes", "Move <N> (7 left): <G> <V>"),
        ("left,move,guess,result", "7,<N>,<G>,<V>"),
        ("guess,result,left,move", "<G>,<V>,7,<N>"),
        ("순번,추측,결과", "<N>,<G>,<V>"),
        ("추측\t결과\t순번", "<G>\t<V>\t<N>"),
        ("| result | step | guess |", "| <V> | <N> | <G> |"),
    ] {
        let file = |numbers: &[&str], verdicts: [&str; 3]| {
            let clues = numbers.iter().zip(["123", "356", "327"]).zip(verdicts);
            let rows =
                clues.map(|((n, g), v)| row.replace("<N>", n).replace("<G>", g).replace("<V>", v));
            format!("{header}\n{}", Vec::from_iter(rows).join("\n"))
        };
        let open = ["1S", "1S", "2S"];
        for refused in [
            file(&["3", "2", "1"], open),
            file(&["2", "1"], open),
            file(&["2", "1"], ["3S", "1S", ""]),
        ] {
            assert_eq!(errors_in_order(&refused), [(2, LineError::CountsDown)], "{refused}");
        }
        let others: [&[&str]; 5] =
            [&["1"], &["1", "2", "3"], &["4", "3", "2"], &["9", "2", "1"], &["2", "1", "1"]];
        let won = file(&["3", "2", "1"], ["1S", "1S", "3S"]);
        for taken in others.map(|numbers| file(numbers, open)).into_iter().chain([won]) {
            assert_eq!(errors_in_order(&taken), [], "{taken}");
        }
    }
}

#[test]
fn counts_are_no_countdown_and_known_turns_are_refused_once() {
    for file in ["123 2S\n356 1S", "strikes,balls,guess\n2,0,123\n1,0,356"] {
        assert_eq!(errors_in_order(file), [], "{file}");
    }
    assert_eq!(errors_in_order("2. 123 1S\n1. 356 1S"), [(2, LineError::OutOfOrder)]);
}

#[test]
fn times_are_no_countdown_of_turns() {
    for file in
        ["guess,S,B,Time (s)\n123,1,0,2\n356,1,0,1", "elapsed,guess,result\n2,123,1S\n1,356,1S"]
    {
        assert_eq!(errors_in_order(file), [], "{file}");
    }
}

#[test]
fn what_is_left_is_no_countdown_of_turns() {
    assert_eq!(errors_in_order("2 tries left: 123 1S\n1 try left: 356 1S"), []);
    for name in ["left", "tries left", "Remaining", "lives", "남은 기회", "남은횟수"] {
        for file in [
            "guess,strikes,balls,NAME\n123,1,0,2\n356,1,0,1",
            "NAME,guess,result\n2,123,1S\n1,356,1S",
            "day\tNAME\tguess\tresult\nMon\t2\t123\t1S\nMon\t1\t356\t1S",
            "guess,result,note\n123,1S,2 NAME\n356,1S,1 NAME",
            "2 NAME: 123 1S\n1 NAME: 356 1S",
            "NAME 2: 123\n1S\nNAME 1: 356\n1S",
        ] {
            assert_eq!(errors_in_order(&file.replace("NAME", name)), [], "{name} {file}");
        }
    }
}
