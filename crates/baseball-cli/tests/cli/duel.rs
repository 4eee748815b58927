use baseball_core::Secret;
use serde_json::{Value, json};

use crate::program::{Client, command, run};

#[test]
fn typed_verdicts_get_the_same_guesses_as_scored_ones() {
    for level in ["easy", "normal", "hard"] {
        let args = format!("duel --rules classic --seed 5 --secret 987 --level {level}");
        let scored = run(&format!("{args} --my-secret 425 --json"), "123\n".repeat(99));
        assert_eq!(scored.last("end")["outcome"], "lost");
        let (mut client, mut guesses) = (Client::start(&mut command(&args)), Vec::<Value>::new());
        loop {
            let event = client.event();
            match (event["event"].as_str().unwrap(), event["expects"].as_str()) {
                ("guess", _) => guesses.push(event["guess"].clone()),
                ("prompt", Some("guess")) => client.send("456"),
                ("prompt", Some("verdict")) => {
                    let guess = guesses.last().unwrap().as_str().unwrap().parse().unwrap();
                    client.send(&"425".parse::<Secret>().unwrap().score(guess).to_string());
                }
                ("end", _) => break,
                (name, _) => assert!(["start", "verdict"].contains(&name), "{event}"),
            }
        }
        assert_eq!(guesses, scored.each("guess", "guess"));
    }
}

#[test]
fn the_first_home_run_wins_and_no_attempts_left_is_a_draw() {
    let duel = "duel --rules classic --level hard --secret 987 --json";
    for (args, input, outcome, by) in [
        ("--my-secret 123", "987", "won", vec!["player"]),
        ("--my-secret 123 --first computer", "987", "lost", vec!["computer"]),
        ("--my-secret 456 --attempts 1", "123", "draw", vec!["player", "computer"]),
        ("--first computer", "home run", "lost", vec!["computer"]),
        ("", "123", "quit", vec!["player"]),
    ] {
        let played = run(&format!("{duel} {args}"), input);
        assert_eq!((played.status, &played.last("end")["outcome"]), (0, &json!(outcome)));
        assert_eq!(played.each("verdict", "by"), by);
        assert_eq!(played.stdout.matches("\"secret\"").count(), 1);
    }
}

#[test]
fn verdicts_that_no_secret_fits_get_suspects_and_a_correction() {
    let input = "456\n3B\n456\nout\n789 out\n123 out\n";
    let played = run("duel --rules classic --level hard --seed 1 --json", input);
    let suspects = json!([{"clue": 1, "guess": "123"}, {"clue": 2, "guess": "231"}]);
    assert_eq!(played.last("contradiction")["suspects"], suspects);
    assert_eq!(played.each("error", "kind"), ["not_guessed"]);
    assert_eq!(played.last("replaced")["clue"], 1);
    assert_eq!(
        played.each("prompt", "expects"),
        ["guess", "verdict", "guess", "verdict", "verdict", "verdict", "guess"]
    );
}

#[test]
fn a_bad_secret_is_a_wrong_argument() {
    let refused = run("duel --my-secret 1123", "");
    assert!(refused.status == 2 && refused.stderr.contains("--my-secret"));
}

#[test]
fn equal_turns_give_the_second_side_its_last_guess() {
    let duel = "duel --rules classic --level hard --secret 987 --equal-turns --json";
    for (args, input, outcome) in [
        ("--my-secret 123", "987", "draw"),
        ("--my-secret 456", "987", "won"),
        ("", "987\nhome run", "draw"),
        ("--my-secret 123 --first computer", "987", "draw"),
        ("--my-secret 123 --first computer", "456", "lost"),
    ] {
        let played = run(&format!("{duel} {args}"), input);
        assert_eq!(played.last("end")["outcome"], outcome, "{args}");
        assert_eq!(played.each("verdict", "by").len(), 2);
    }
}

#[test]
fn undo_takes_back_a_verdict_that_no_secret_fits() {
    let played =
        run("duel --rules classic --level hard --seed 1 --json", "456\n3B\n456\nout\nundo\nundo\n");
    assert_eq!(played.each("removed", "guess"), ["231"]);
    assert_eq!(played.each("error", "kind"), ["nothing_to_undo"]);
}

#[test]
fn the_history_starts_with_the_side_that_went_first() {
    for (first, second) in [("player", "computer"), ("computer", "player")] {
        let args = format!("duel --seed 1 --secret 9876 --my-secret 5791 --first {first} --json");
        let history = run(&args, "1234\n1235\nhistory").last("history");
        let sides = history["history"].as_array().unwrap().iter().map(|row| row["by"].clone());
        assert_eq!(Vec::from_iter(sides.take(4)), [first, second, first, second]);
    }
}

#[test]
fn until_the_next_guess_a_verdict_can_be_taken_back_or_any_corrected() {
    let duel = |input: &str| run("duel --seed 11 --json", format!("1234\n{input}\n5678\n"));
    let typed_right = duel("2s").each("guess", "guess");
    assert_ne!(duel("1s").each("guess", "guess"), typed_right);
    for (input, event) in [("1s\nundo\n2s", "removed"), ("1s\n9358 2s", "replaced")] {
        let mended = duel(input);
        assert_eq!(
            (mended.each("error", "kind"), mended.each(event, "guess")),
            (vec![], vec![json!("9358")])
        );
        assert_eq!(mended.each("guess", "guess"), typed_right);
    }
    let slips = duel("1s\n1234 2s\n9358 3s1b\n12 1s\nundo 1\n2345\nundo");
    let kinds = ["not_guessed", "invalid_verdict", "not_a_digit", "not_here", "nothing_to_undo"];
    assert_eq!(slips.each("error", "kind")[..5], kinds);
}

#[test]
fn where_a_verdict_is_due_a_slip_is_shown_a_verdict_and_no_comment_sign() {
    for (args, input) in [("duel --seed 11", "1234\n7\n"), ("solve", "7\n")] {
        for language in ["en", "ko"] {
            let error = run(&format!("{args} --json --lang {language}"), input).last("error");
            let message = error["message"].as_str().unwrap();
            assert!(message.contains("1S0B") && !message.contains('#'), "{message}");
            assert_eq!(error["kind"], "not_a_clue");
        }
    }
}

#[test]
fn a_mistyped_word_is_no_guess_and_keeps_its_kind() {
    for (args, line, kind, is_a_word) in [
        ("play", "hnit", "not_a_digit", true),
        ("duel", "give up", "not_a_digit", true),
        ("play", "12e4", "not_a_digit", false),
        ("--digits RGBYOP", "hnit", "out_of_range", true),
        ("--digits RGBYOP", "rgbx", "out_of_range", false),
    ] {
        let error = run(&format!("{args} --json"), line).last("error");
        let points_to_help = error["message"].as_str().unwrap().contains("no guess; type help");
        assert_eq!((&error["kind"], points_to_help), (&json!(kind), is_a_word), "{line}");
    }
}

#[test]
fn exit_ends_every_conversation_and_resign_a_piped_duel() {
    let exits = ["play", "duel", "solve"].map(|args| (args, "exit"));
    for (args, word) in exits.into_iter().chain([("duel", "resign"), ("duel", "기권")]) {
        let ended = run(&format!("{args} --json"), format!("{word}\nhelp\n"));
        assert_eq!(ended.all_events().pop().unwrap()["outcome"], "quit");
        assert_eq!((ended.status, ended.each("prompt", "expects").len()), (0, 1));
    }
}

const FAIR: &str = "duel --equal-turns --level hard --json";

#[test]
fn the_computers_last_guess_can_hit() {
    let played = run(&format!("{FAIR} --rules classic --secret 987 --my-secret 324"), "123\n987\n");
    let last = played.last("guess")["guess"].as_str().unwrap().parse::<Secret>().unwrap();
    assert_eq!(last.clue("123".parse().unwrap()).to_string(), "123 1S1B");
}

#[test]
fn the_review_of_a_log_knows_the_last_turn() {
    let args = "--rules classic --seed 54 --first computer --my-secret 213";
    let played = run(&format!("{FAIR} {args}"), "123\nhint\n245\nhint\n246\n");
    assert_eq!(played.each("advice", "guess"), ["245", "246"]);
    assert_eq!(run("review --json", played.stdout).each("grade", "rating"), ["best"; 3]);

    let args = "--length 2 --digits 1-6 --attempts 3 --seed 21 --first computer --my-secret 13";
    let last =
        run("review --json", run(&format!("{FAIR} {args}"), "12\n42\n").stdout).last("grade");
    assert_eq!((&last["wins"], &last["remaining"]), (&json!(1), &json!(8)));
}

#[test]
fn a_correction_can_bring_the_last_turn_or_take_it_away() {
    let args = format!("{FAIR} --rules classic --secret 987 --first computer");
    for (verdicts, told, wins) in [
        ("1S\n123 3S", 1, json!(1)),
        ("3S\n123 3S", 2, json!(1)),
        ("3S\n123 1S", 1, Value::Null),
        ("3S\nundo\n1S", 1, Value::Null),
    ] {
        let played = run(&args, format!("{verdicts}\n456\n"));
        assert_eq!(played.each("last_turn", "by").len(), told, "{verdicts}");
        assert_eq!(run("review --json", played.stdout).last("grade")["wins"], wins, "{verdicts}");
    }
}
