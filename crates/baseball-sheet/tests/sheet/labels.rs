//! Clues about two secrets are never pooled, wherever their owner is named.

use baseball_core::{Language, Rules};
use baseball_sheet::{ClueReader, LineError};

use crate::sheets::read;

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
    ] {
        let [one, two] = ["1", "2"].map(|number| label.replace('#', number));
        assert_refused_at_its_last_row(&file(layout, &[&one, &two]));
        assert_pooled(&file(layout, &[&two, &two]));
    }
    assert_refused_at_its_last_row(&file(layout, &["Player one", "Player two"]));
    assert_refused_at_its_last_row(&file(layout, &["1st game", "2nd game"]));
    for label in
        ["#. Player", "Try # by Ann", "Game 7, try #", "P1 try #", "#회 선수", "선수 #회", "Q#"]
    {
        assert_pooled(&file(layout, &[&label.replace('#', "1"), &label.replace('#', "2")]));
    }
}

#[test]
fn a_column_that_is_named_for_one_is_a_label_wherever_it_stands() {
    let names = "player,P,Name,who,Played by,side,team,Game,Game no.,game number,플레이어,선수,이름,팀,게임";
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
