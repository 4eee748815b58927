//! Columns whose names could be taken for something else.

use baseball_core::{Clue, Rules};
use baseball_sheet::{ClueReader, LineError};

use crate::sheets::{fault_of, read};

const RULES: Rules = Rules::STANDARD;

fn clues(plain: &str) -> Result<Vec<Clue>, (u64, LineError)> {
    Ok(read(RULES, plain).unwrap())
}

const TIMES: &str = "Time (s)|time(s)|TIME [S]|time_s|time/s|time in s|result_time|Response time(s)|\
    guess time|Elapsed (s)|elapsed_s|elapsed_ms|Duration (s)|duration|runtime (s)|시간(s)|\
    소요시간 (s)|입력 시간|판정 시간(초)";

#[test]
fn a_time_is_dropped_wherever_it_stands() {
    for name in TIMES.split('|') {
        for file in [
            "Guess,Strikes,Balls,<T>\n1234,1,2,12\n5678,0,1,3",
            "<T>;guess;B;S\nslow;1234;2;1\nquick;5678;1;0",
            "guess\t<T>\tresult\n1234\t2\t1S2B\n5678\t1\t1B",
            "guess,strikes,balls,<T>\n1234,1,2,3s\n5678,0,1,1 s",
            "guess,result,<T>\n1234,1S2B,3s\n5678,1B,2s",
        ] {
            let file = file.replace("<T>", name);
            assert_eq!(read(RULES, &file), clues("1234 1S2B\n5678 1B"), "{file}");
        }
    }
    for name in ["Time (s)", "time_s", "elapsed(s)"] {
        let file = format!("Guess  Balls  Strikes  {name}\n1234  2  1  12");
        assert_eq!(read(RULES, &file), clues("1234 1S2B"), "{file}");
    }
}

#[test]
fn a_time_is_no_second_count() {
    for name in TIMES.split('|') {
        for count in ["B", "strikes"] {
            let file = format!("guess,{count},{name}\n1234,1,2");
            assert_eq!(read(RULES, &file), Err((1, LineError::UnknownHeader)), "{file}");
        }
    }
}

#[test]
fn other_names_with_an_s_are_counts() {
    for file in [
        "guess,n_b,n_s\n1234,2,1",
        "guess,result (B/S)\n1234,2 1",
        "guess,ball times,strike times\n1234,2,1",
        "guess,time_strikes,balls\n1234,1,2",
        "guess,result/time\n1234,1 2",
        "guess,result,time\n1234,2B,1S",
        "time guess B S\n9 1234 2 1",
    ] {
        assert_eq!(read(RULES, file), clues("1234 1S2B"), "{file}");
    }
}

#[test]
fn names_of_several_words_may_be_a_header_too() {
    for header in [
        "guess wrong_place right_place",
        "# my_guess wrong_place right_place",
        "guess  wrong place  right place",
        "guess    in the wrong place   in the right place",
    ] {
        let file = format!("{header}\n1234 2 0");
        assert_eq!(read(RULES, &file), Err((1, LineError::UnknownHeader)), "{file}");
        assert_eq!(read(RULES, format!("{header}\n1234 2B")), clues("1234 2B"), "{header}");
    }
    let numbered = "no guess wrong_place right_place\n1. 1234 2 0";
    assert_eq!(read(RULES, numbered), Err((1, LineError::UnknownHeader)));
    for title in ["Guess what I did last Friday", "Friday  lunch  game"] {
        assert_eq!(read(RULES, format!("{title}\n1234 2 0")), clues("1234 2S"), "{title}");
    }
}

#[test]
fn two_codes_under_a_column_for_the_secret_are_two_games() {
    for name in ["secret", "Secret code", "secret_number", "Secret (4 digits)"] {
        for (header, row, column) in [
            ("guess,result,<H>", "<G>,1S,<C>", 3),
            ("<H>,guess,strikes,balls", "<C>,<G>,1,0", 1),
            ("guess;<H>;result", "<G>;<C>;1S", 2),
        ] {
            let file = |cells: [&str; 3]| {
                let rows = cells.iter().zip(["1234", "5678", "9123"]);
                let rows = rows.map(|(cell, guess)| row.replace("<C>", cell).replace("<G>", guess));
                format!("{}\n{}", header.replace("<H>", name), Vec::from_iter(rows).join("\n"))
            };
            for one in [["7352"; 3], ["", "", "7352"], ["?", "unknown", "7352"], ["7352", "-", ""]]
            {
                assert_eq!(
                    read(RULES, file(one)),
                    clues("1234 1S\n5678 1S\n9123 1S"),
                    "{}",
                    file(one)
                );
            }
            let two = file(["7352", "?", "2481"]);
            let cause = LineError::OtherLabel { line: 2 };
            assert_eq!(fault_of(RULES, &two), Some((4, Some(column), cause)), "{two}");
            let mut reader = ClueReader::new(RULES);
            assert_eq!(
                two.lines().find_map(|it| reader.read(it).err()),
                Some(LineError::TwoSecrets)
            );
        }
    }
    assert_eq!(read(RULES, "secret number,S,B\n1234,1,0\n5678,0,1"), clues("1234 1S\n5678 1B"));
}

#[test]
fn two_columns_for_the_same_thing_are_named() {
    for (file, first, second) in [
        ("guess,result,answer\n1234,0S2B,7352", 2, 3),
        ("guess,score,note,result\n1234,50,hm,0S2B", 2, 4),
        ("guess,bulls,cows,guess,bulls,cows\n1234,0,2,5678,1,0", 2, 5),
        ("guess bulls cows guess bulls cows\n1234 0 2 5678 1 0", 2, 5),
        ("guess,strikes,balls,total strikes\n1234,0,2,0", 2, 4),
        ("# pitch,S,B,outs,all balls\n1234,0,2,2,2", 3, 5),
    ] {
        let cause = LineError::TwinColumns { first, second };
        assert_eq!(fault_of(RULES, file), Some((2, None, cause)), "{file}");
        assert!(cause.to_string().contains(&format!("columns {first} and {second} ")));
    }
    let unrecognized = LineError::from(baseball_core::VerdictError::Unrecognized);
    assert_eq!(
        fault_of(RULES, "guess,result,answer\n1234,0X2B,"),
        Some((2, Some(2), unrecognized))
    );
    assert_eq!(
        fault_of(RULES, "# two strikes, then no strikes\n1234 x"),
        Some((2, None, unrecognized))
    );
    assert_eq!(read(RULES, "guess,result,answer\n1234,0S2B,"), clues("1234 2B"));
}
