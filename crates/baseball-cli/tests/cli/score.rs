use serde_json::json;

use crate::program::{Client, command, run};

#[test]
fn two_codes_give_one_verdict() {
    for (args, verdict) in [
        ("score 1123 0111", "Strike : 1 Ball : 1\n"),
        ("score 0 0", "Home Run!\n"),
        ("score 425 456 --rules classic --lang ko", "1 스트라이크 1볼\n"),
        ("--notation ball-first score 425 456", "1볼 1스트라이크\n"),
        ("score 0123 3210 --rules moo --notation sb", "0S4B\n"),
    ] {
        let scored = run(args, "");
        assert_eq!((scored.status, scored.stdout.as_str()), (0, verdict));
    }
}

#[test]
fn bad_codes_are_wrong_arguments() {
    for args in ["score 123", "score 123 1234", "score 1123 1234 --rules standard", "score 12x 123"]
    {
        assert_eq!(run(args, "").status, 2, "{args}");
    }
}

#[test]
fn a_stream_reports_bad_lines_by_number_and_scores_the_rest() {
    let input = "\u{feff}123 132\r\n\n123\n12 123\n1 2 3\t1 2 3\n[1, 2] [3, 4]";
    let scored = run("score --notation sb", input);
    assert_eq!((scored.status, scored.stdout.as_str()), (1, "1S2B\n3S0B\n0S0B\n"));
    assert_eq!(
        scored.stderr.lines().collect::<Vec<_>>(),
        [
            "baseball-cli: line 3: expected a secret and a guess, such as 1234 1325.",
            "baseball-cli: line 4: GUESS: expected 2 digits, not 3.",
        ]
    );
    assert_eq!(run("score --json", input).each("error", "line"), [3, 4]);
}

#[test]
fn each_answer_comes_before_the_next_line_is_needed() {
    let mut client = Client::start(&mut command("score"));
    client.send("0123 0132");
    let verdict = json!({
        "event": "verdict", "secret": "0123", "guess": "0132", "kind": "strike", "strikes": 2, "balls": 2,
    });
    assert_eq!(client.event(), verdict);
    client.send(&"1".repeat(5000));
    assert_eq!(client.event()["kind"], "line_too_long");
}

#[test]
fn letters_are_told_of_the_flag_that_allows_them() {
    for (args, input, is_told) in [
        ("score RGBY RGOP", "", true),
        ("score --lang ko", "RGBY RGOP", true),
        ("score 12!4 1234", "", false),
    ] {
        assert_eq!(run(args, input).stderr.contains("--digits"), is_told, "{args}");
    }
}
