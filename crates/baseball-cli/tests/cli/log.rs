//! `review` of the program's own JSON output.

use serde_json::{Value, json};

use crate::program::{Client, Folder, command, run};

/// Two won rounds, of three attempts and of one, among events that a review does not need.
fn two_rounds() -> String {
    run("--seed 42 --json", "1234\nhint\n12\n5678\nhistory\n7356\nreview\n1\n1234\nquit\n").stdout
}

fn duel() -> String {
    run(
        "duel --rules classic --secret 425 --my-secret 789 --seed 1 --first computer --json",
        "123\n425\n",
    )
    .stdout
}

#[test]
fn every_round_of_every_run_is_reviewed_under_its_own_rules_and_summed_up() {
    let score = run("score 12 21 --json", "").stdout;
    let log = two_rounds()
        + &score
        + "{\"event\":\"of_a_later_release\"}\n\n"
        + &duel()
        + &run("--json", "").stdout;
    let reviewed = run("review --json --rules mastermind", &log);
    assert_eq!((reviewed.status, reviewed.each("error", "kind")), (0, vec![]));
    assert_eq!(reviewed.each("grade", "guess"), ["1234", "5678", "7356", "1234", "123", "425"]);
    assert_eq!(reviewed.each("review", "par"), [4.9319, 4.9319, 4.6369, 4.9319]);
    let summary = reviewed.all_events().pop().unwrap();
    assert_eq!(
        [&summary["games"], &summary["won"], &summary["attempts"]],
        [&json!(3), &json!(2), &json!(2.0)]
    );
    for figure in ["loss", "luck"] {
        let sum: f64 = reviewed.each("review", figure).iter().filter_map(Value::as_f64).sum();
        assert!((summary[figure].as_f64().unwrap() - sum / 3.0).abs() < 2e-4);
    }
    assert!(run("review", &log).stdout.lines().last().unwrap().starts_with("2 of 3 games won"));
    assert!(!reviewed.stdout.contains("secret"));
}

#[test]
fn a_summary_follows_more_than_one_game_from_any_sources() {
    let folder = Folder::with(&[("log", &duel()), ("clues", "1234 1B"), ("empty", "")]);
    assert!(folder.run("review log --json", "").each("summary", "games").is_empty());
    assert_eq!(folder.run("review log clues --json", "").each("summary", "games"), [2]);
    let none = folder.run("review empty empty --json", "").last("summary");
    assert_eq!((&none["games"], &none["loss"]), (&json!(0), &json!(null)));
    assert!(folder.run("review log --lang ko", "").stdout.starts_with("log:1\n"));
}

#[test]
fn a_resumed_game_starts_from_its_history() {
    let folder = Folder::with(&[]);
    folder.run("--seed 42 --save game", "1234\n5678\n");
    let log = folder.run("--save game --json", "7356\n").stdout;
    assert_eq!(run("review --json", log).each("grade", "guess"), ["1234", "5678", "7356"]);
}

#[test]
fn a_damaged_or_missing_line_costs_only_its_own_game() {
    let log = two_rounds() + &duel();
    let lines = Vec::from_iter(log.lines());
    let verdicts = Vec::from_iter(
        (0..lines.len()).filter(|&at| lines[at].starts_with(r#"{"event":"verdict""#)),
    );
    let (second, last) = (verdicts[1], verdicts[2]);
    for (index, damaged, blamed) in [
        (0, lines[0][20..].to_owned(), 0),
        (second, lines[second][..40].to_owned(), second),
        (second, lines[second].replace("5678", "5670"), second),
        (second, "{\"event\":\"verdict\"}".to_owned(), second),
        (second, "x".repeat(17 << 20), second),
        (second, String::new(), last),
        (last, String::new(), last + 1),
    ] {
        let mut lines = lines.clone();
        lines[index] = &damaged;
        let reviewed = run("review --json", lines.join("\n"));
        assert_eq!(
            (reviewed.status, reviewed.each("error", "line")),
            (1, vec![json!(blamed + 1)]),
            "{index}"
        );
        assert_eq!(reviewed.each("review", "attempts"), [1, 2]);
    }
}

#[test]
fn a_log_from_a_windows_shell_gives_the_same_review() {
    let marked = format!("\u{feff}{}", duel().replace('\n', "\r\n")).repeat(2);
    let utf16 = Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes));
    let clean = run("review", duel().repeat(2)).stdout;
    assert_eq!([run("review", marked).stdout, run("review", utf16).stdout], [clean.clone(), clean]);
}

#[test]
fn a_game_is_reviewed_while_the_log_is_still_open() {
    let mut client = Client::start(&mut command("review"));
    client.send(&duel());
    assert_eq!(client.until("review")["attempts"], 2);
}
