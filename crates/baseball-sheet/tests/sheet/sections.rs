//! Lines between two clues that begin another game. The lists of lines are model-written.

use baseball_core::{Language, Rules};
use baseball_sheet::{ClueReader, LineError, Sheet};

use crate::sheets::read;

const RULES: Rules = Rules::CLASSIC;

/// Two clues below each of two lines. The second is line 4.
fn two_sections(first: &str, second: &str) -> String {
    format!("{first}\n123 1S1B\n356 1S\n{second}\n327 2S\n489 1B\n")
}

fn faults(file: &str) -> Vec<(u64, LineError)> {
    let errors = Sheet::new(RULES, file.as_bytes()).filter_map(Result::err);
    errors.map(|error| (error.line, error.cause)).collect()
}

fn assert_one_game(file: &str) {
    assert_eq!(read(RULES, file), read(RULES, two_sections("", "")), "{file}");
}

const OTHERS: [(&str, &str); 23] = [
    ("Game 1", "Game 2"),
    ("Game #1", "GAME #2 (hard)"),
    ("game1", "game2"),
    ("Game no. 1", "Game no. 2"),
    ("Game One", "Game Two"),
    ("Game I", "Game II"),
    ("Puzzle 12", "Puzzle 13: Tuesday"),
    ("Game 2026-12-25", "Game 2026-12-26"),
    ("Player A", "Player B"),
    ("Player A's turn", "player b goes on"),
    ("player: Ann Lee", "player: Ann Kim"),
    ("게임 1", "게임 2"),
    ("1판", "2판 시작"),
    ("선수: 철수", "선수: 영희"),
    ("플레이어1", "플레이어2"),
    ("P1", "P2"),
    ("first game", "Second game!"),
    ("1st player", "the 2nd player"),
    ("첫 판", "두 번째 판"),
    ("첫째 판", "둘째 판"),
    ("my guesses", "her guesses"),
    ("Ann's guesses", "Bob’s guesses:"),
    ("Game 1", "Player 1"),
];

#[test]
fn a_line_that_names_another_game_or_side_is_refused() {
    for (first, second) in OTHERS {
        for form in ["# <>", "#\u{a0}<>", "## **<>**", "# --- <> ---", "＃ <>"] {
            let [first, second] = [first, second].map(|name| form.replace("<>", name));
            let titled = first.replace(['#', '＃'], "");
            for above in [&first, &titled, ""] {
                let file = two_sections(above, &second);
                if above != titled || read(RULES, two_sections(above, "")).is_ok() {
                    assert_eq!(faults(&file), [(4, LineError::AnotherGame)], "{file}");
                }
            }
            assert_one_game(&two_sections(&first, &first));
            assert_one_game(&two_sections(&second, &second));
        }
    }
}

#[test]
fn a_new_game_is_always_another() {
    for line in ["# new game", "# Next puzzle:", "# another player", "# 새 게임", "# 다음판"]
    {
        assert_eq!(faults(&two_sections(line, line)), [(4, LineError::AnotherGame)], "{line}");
    }
}

#[test]
fn the_same_game_may_be_named_again() {
    for (first, second) in [
        ("# Game 1", "# Game 1 (continued)"),
        ("Game 1", "# game #01, after lunch"),
        ("# Game 2", "# second game"),
        ("# 2판", "# 두 번째 게임"),
        ("# P2", "# Player 2"),
        ("# player: Ann", "# Player: ann (again)"),
        ("# Game 1\n# Player A", "# Game 1\n# Player A"),
    ] {
        assert_one_game(&two_sections(first, second));
    }
}

#[test]
fn other_comments_name_no_game() {
    let comments = "game plan|in game 2 she used 7|Notes:|# Tuesday|# Narrowing down|Ann|game over|\
        game a bit slow|Game I nearly lost|game's up|player one step away|players: Ann, Bob|\
        2 player game|4-digit game|new game plan|next guesses|my guess|today's guesses|\
        Monday's guesses|her guesses were wild|P2 was right|next|게임 설명|판정 2|선수 교체|\
        게임 2에서는 7을 썼다|2판에서는 7을 썼다|다음 추측|한 판 더|game:|p: 0.5";
    for comment in comments.split('|').map(|text| format!("# {text}")) {
        assert_one_game(&two_sections("", &comment));
        assert_one_game(&two_sections("# Game 1", &comment));
    }
}

#[test]
fn above_the_first_clue_and_below_the_last_any_game_may_be_named() {
    let lines =
        "# Game 1\n# new game\n# Game 2\n# Round 1\n# Round 2\nguess,result\nguess,result\n";
    assert_one_game(&format!("{lines}{}{lines}", two_sections("", "")));
}

#[test]
fn a_heading_that_is_skipped_below_a_home_run_is_refused_too() {
    assert_eq!(faults("Game 1\n123 3S\nGame 2\n356 1S"), [(3, LineError::AnotherGame)]);
}

#[test]
fn a_header_between_clues_is_refused_unless_it_is_a_comment() {
    for header in ["guess,result", "| guess | strikes | balls |", "추측\t결과", "#,guess,result"]
    {
        let file = two_sections("guess,result", header);
        assert_eq!(faults(&file), [(4, LineError::AnotherGame)], "{file}");
    }
    assert_one_game(&two_sections("guess,result", "# guess,result"));
}

#[test]
fn a_round_of_several_clues_is_a_game() {
    for form in ["Round <>:", "# Round <>", "## round #<>", "<>회차", "# Turn <>"] {
        let [one, two, three] = ["1", "2", "3"].map(|number| form.replace("<>", number));
        assert_eq!(faults(&two_sections(&one, &two)), [(4, LineError::AnotherGame)], "{form}");
        assert_eq!(faults(&two_sections(&two, &three)), [(4, LineError::AnotherGame)], "{form}");
        assert_one_game(&format!("{one}\n123 1S1B\n{two}\n356 1S\n{three}\n327 2S\n489 1B"));
        assert_one_game(&two_sections(&one, &three));
        assert_one_game(&two_sections(&one, &one));
        assert_one_game(&two_sections("", &two));
    }
    assert_one_game(&two_sections("Round 1", "Turn 2:"));
    assert_one_game(&two_sections("# try 1", "# try 2"));
    assert_one_game(&two_sections("# Round 1 was slow", "# Round 2 is next"));
    let nested = "Round 1\nTurn 1:\n123 1S\nTurn 2:\n356 1S\nRound 2\nTurn 3:\n327 2S";
    assert_eq!(faults(nested), [(6, LineError::AnotherGame)]);
}

#[test]
fn a_conversation_has_no_sections() {
    let file = two_sections("# Game 1", "# Game 2\nguess,result");
    let mut reader = ClueReader::new(RULES);
    assert_eq!(file.lines().filter_map(|line| reader.read(line).unwrap()).count(), 4);
}

#[test]
fn no_message_advises_a_comment_without_saying_that_a_game_needs_its_own_file() {
    for line in ["Joon:", "Game 2", "Game 456", "Joon: 456"] {
        let file = two_sections("", line);
        let error = Sheet::new(RULES, file.as_bytes()).find_map(Result::err).unwrap();
        let english = error.to_string();
        assert!(english.contains('#') && english.contains("a file of its own"), "{english}");
        assert!(error.display(Language::Korean).to_string().contains("다른 파일"), "{line}");
    }
}
