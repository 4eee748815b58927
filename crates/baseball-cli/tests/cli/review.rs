use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::program::{Folder, run};

const GAME: &str = "1234 0S1B\n5678 0S3B\n5678 0S3B\n3567 0S4B\n7356 4S0B\n";

#[test]
fn the_events_hold_the_known_figures() {
    let reviewed = run("review --json", GAME);
    let events = reviewed.all_events();
    assert_eq!((reviewed.status, events.len(), &events[0]["file"]), (0, 7, &json!(null)));
    let grade = json!({
        "event": "grade", "attempt": 2, "guess": "5678", "kind": "ball", "strikes": 0, "balls": 3,
        "remaining": 720, "left": 132, "possible": false, "total": 3147, "best": "2356",
        "best_total": 3019, "loss": 0.1778, "luck": 0.0223, "bits": 2.3844, "best_bits": 2.8679,
        "best_bits_guess": "2567", "rating": "weak", "better": "2356",
    });
    assert_eq!(events[2], grade);
    assert_eq!(reviewed.each("grade", "rating"), ["best", "weak", "wasted", "good", "best"]);
    assert!(events[1].get("better").is_none());
    let review = json!({
        "event": "review", "attempts": 5, "par": 4.9319, "loss": 1.2232, "luck": 1.1551,
        "won": true, "bits_missed": 3.4655,
    });
    assert_eq!(events[6], review);
    assert!(!run("review --json", "").stdout.contains("-0.0"));
}

#[test]
fn a_bad_file_is_named_and_the_others_are_still_reviewed() {
    let folder =
        Folder::with(&[("good", GAME), ("typo", "12x4 1 0"), ("wrong", "1234 4B\n1243 out")]);
    let reviewed = folder.run("review typo missing wrong good --json", "");
    assert_eq!(reviewed.status, 1);
    assert_eq!(reviewed.each("error", "file"), ["typo", "missing"]);
    assert_eq!(reviewed.last("contradiction")["suspects"].as_array().unwrap().len(), 2);
    assert_eq!(
        (&reviewed.last("start")["file"], reviewed.each("review", "attempts")),
        (&json!("good"), vec![json!(5)])
    );
    assert_eq!(folder.run("review good good", "").status, 0);
}

#[test]
fn a_saved_game_brings_its_rules_and_keeps_its_secret() {
    let folder = Folder::with(&[("clues", "1234 1B")]);
    folder.run("--rules classic --seed 987654321 --save game", "123\n456\n");
    let reviewed = folder.run("review game clues --json", "");
    let lengths = reviewed.each("start", "rules").into_iter().map(|rules| rules["length"].clone());
    assert_eq!(Vec::from_iter(lengths), [3, 4]);
    assert_eq!(reviewed.each("review", "attempts"), [2, 1]);
    assert!(!reviewed.stdout.contains("secret") && !reviewed.stdout.contains("987654321"));
}

#[test]
fn the_word_works_only_when_a_round_is_over() {
    let played = run("--seed 42 --json", "review\n1234\n7356\n복기\n2\n");
    assert_eq!(played.each("error", "kind"), ["not_here"]);
    assert_eq!(played.each("grade", "guess"), ["1234", "7356"]);
    assert_eq!(played.each("prompt", "expects")[3..], ["again", "again"]);
}

#[test]
fn beyond_the_exact_search_the_figures_are_null_and_the_text_says_so() {
    let (args, clues) = ("review --rules moo --length 5", "01234 1 2\n01243 1 2\n");
    let reviewed = run(&format!("{args} --json"), clues);
    let grade = reviewed.last("grade");
    assert!(
        ["total", "best", "best_total", "loss", "luck"].iter().all(|field| grade[field].is_null())
    );
    assert!(grade.get("rating").is_none() && grade.get("better").is_none());
    assert!(grade["bits"].is_f64() && reviewed.last("review")["par"].is_null());
    assert!(run(args, clues).stdout.contains("too large for an exact review"));
}

#[test]
fn the_table_fits_80_columns_and_leads_with_the_ratings() {
    for (language, words) in
        [("en", ["best", "weak", "wasted", "good"]), ("ko", ["최선", "아쉬움", "낭비", "좋음"])]
    {
        let shown = run(&format!("review --lang {language}"), GAME).stdout;
        let ratings = shown.lines().skip(2).take(4).flat_map(|row| row.split_whitespace().nth(1));
        assert_eq!(Vec::from_iter(ratings), words);
        let args =
            format!("review --lang {language} --digits 1-2 --repeats --length 10 --budget 0.1");
        let longest = run(&args, "1111111111 5 0\n1111111111 5 0\n").stdout;
        assert!(shown.lines().chain(longest.lines()).all(|line| line.width() <= 80), "{longest}");
    }
}

#[test]
fn a_long_file_is_read_to_its_end() {
    let long = format!("# {}\n{GAME}", "note ".repeat(100));
    assert_eq!(run("review --json", long).last("review")["attempts"], 5);
}

#[test]
fn rules_past_a_limit_are_wrong_arguments_unless_a_save_brings_its_own() {
    let folder = Folder::with(&[("clues", "1234 1B"), ("typo", "12 1B")]);
    folder.run("--rules classic --seed 1 --save game", "123\n");
    let statuses = ["clues", "typo", "game"]
        .map(|file| folder.run(&format!("review --digits 0-G {file}"), "").status);
    assert_eq!(statuses, [2, 2, 0]);
}

#[test]
fn where_the_limit_matters_the_table_has_chances_beside_the_loss() {
    let clues = "3465 1 2\n1234 0 2\n";
    let grade = run("review --attempts 4 --json", clues).last("grade");
    assert_eq!((&grade["wins"], &grade["best_wins"]), (&json!(68), &json!(74)));
    let shown = run("review --attempts 4", clues).stdout;
    let best = grade["best_chance"].as_str().unwrap();
    assert!(shown.lines().any(|row| row.contains(best) && row.contains("38%")), "{shown}");
    assert!(shown.contains("Guess 2 lowered the chance to win in time from 41% to 38%."));
    assert!(shown.contains("loss and luck ignore the attempt limit"), "{shown}");
    for language in ["en", "ko"] {
        let args = format!(
            "review --lang {language} --digits 1-2 --repeats --length 10 --attempts 3 --budget 0.1"
        );
        let longest = run(&args, "1111111111 5 0\n1111111111 5 0\n").stdout;
        assert!(
            longest.contains('%') && longest.lines().all(|line| line.width() <= 80),
            "{longest}"
        );
    }
}

#[test]
fn a_player_who_follows_every_hint_is_not_blamed() {
    let mut typed = String::new();
    while let Some(guess) =
        run("--attempts 4 --seed 4 --json", format!("{typed}hint")).each("advice", "guess").pop()
    {
        typed += &format!("{}\n", guess.as_str().unwrap());
    }
    let shown = run("--attempts 4 --seed 4", typed + "review").stdout;
    assert!(shown.contains("Every guess was perfect") && !shown.contains("better"), "{shown}");
}

#[test]
fn a_loss_that_would_show_as_nothing_is_called_small_and_the_legend_comes_once() {
    let folder = Folder::with(&[("clues", "1234 0 1\n2567 0 2\n")]);
    let loss = folder.run("review clues --json", "").last("grade")["loss"].as_f64().unwrap();
    assert!(loss > 0.0 && loss < 0.005, "{loss}");
    let shown = folder.run("review clues clues", "").stdout;
    assert_eq!((shown.matches("<0.01").count(), shown.matches("left: ").count()), (2, 1));
    assert!(shown.contains("cost less than 0.01 attempts") && !shown.contains("0.00"), "{shown}");
}

#[test]
fn a_game_and_its_summary_have_the_same_loss() {
    let folder = Folder::with(&[("clues", "1123 1 1\n1415 1 1\n6644 1 0\n")]);
    let shown = folder.run("review clues clues --rules mastermind --attempts 5", "").stdout;
    let loss = folder.run("review clues --rules mastermind --attempts 5 --json", "");
    let loss = format!("{:.2} attempts", loss.last("review")["loss"].as_f64().unwrap());
    assert_eq!(shown.matches(&format!("Weaker guesses cost {loss}")).count(), 2, "{shown}");
    assert!(shown.contains(&format!("The loss was {loss}")), "{shown}");
}

#[test]
fn every_wasted_guess_counts_however_hopeless_the_game() {
    let played = run("--seed 42", "1234\n".repeat(9) + "7356\nreview\n").stdout;
    assert!(played.contains("Weaker guesses cost 8.00 attempts."), "{played}");
    let folder = Folder::with(&[("clues", "123 3B\n123 3B\n231 3S\n")]);
    let shown = folder.run("review clues clues --rules classic --attempts 3", "").stdout;
    assert!(shown.contains("The loss was 1.00 attempts."), "{shown}");
}

#[test]
fn rows_numbered_downwards_are_solved_and_not_reviewed() {
    let folder = Folder::with(&[("clues", "2. 5678 3B\n1. 1234 1B\n")]);
    let reviewed = folder.run("review clues", "");
    assert!(
        reviewed.status == 1 && reviewed.stderr.contains("order of play"),
        "{}",
        reviewed.stderr
    );
    assert_eq!(folder.run("solve clues", "").status, 0);
}
