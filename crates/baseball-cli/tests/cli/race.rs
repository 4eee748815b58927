//! The race of a duel, when the other side's clues leave one secret.

use serde_json::{Value, json};

use crate::program::run;

const BEHIND: &str = "duel --level hard --first computer --seed 75";

/// The rating and the wins of the last guess in a log.
fn last_grade(log: &str) -> (Value, Value) {
    let grade = run("review --json", log).last("grade");
    (grade["rating"].clone(), grade["wins"].clone())
}

#[test]
fn the_hint_can_hit_and_says_why() {
    let args = format!("{BEHIND} --my-secret 6497");
    let input = "1234\n1567\n5278\nhint\n8736\n";
    let duel = run(&format!("{args} --json"), input);
    let advice = duel.last("advice");
    assert_eq!((&advice["possible"], &advice["wins"]), (&json!(true), &json!(1)));
    assert_eq!(duel.each("verdict", "attempts_left")[7], 6);
    assert!(duel.each("last_turn", "by").is_empty());
    let english = run(&args, input).stdout;
    assert!(english.contains("only one secret fits") && english.contains("Attempt 4/10:"));
    assert!(run(&format!("{args} --lang ko"), input).stdout.contains("하나뿐이라 이번이 마지막"));

    assert_eq!(last_grade(&duel.stdout), (json!("weak"), json!(0)));
    let older = duel.stdout.replace(r#","last_chance":true"#, "");
    assert_eq!(last_grade(&older), (json!("best"), Value::Null));
}

#[test]
fn the_hard_computer_makes_a_guess_that_can_hit() {
    let args = "duel --rules classic --level hard --secret 425 --my-secret 129 --json";
    let guess = run(args, "452\n421\n").each("guess", "guess")[1].clone();
    let verdict = run(&format!("score {} 123 --json", guess.as_str().unwrap()), "").last("verdict");
    assert_eq!((&verdict["strikes"], &verdict["balls"]), (&json!(2), &json!(0)), "{guess}");
}

/// The true verdicts for 6497, and the player's guesses between them.
fn with_a_kept_secret(then: &str) -> crate::program::Run {
    let told = run(&format!("{BEHIND} --my-secret 6497 --json"), "1234\n1567\n5278\n");
    let is_computers = |event: &Value| event["by"] == "computer";
    let verdicts = told.all_events().into_iter().filter(is_computers);
    let verdicts = verdicts.map(|it| format!("{}S{}B\n", it["strikes"], it["balls"]));
    let lines = verdicts.zip(["1234\n", "1567\n", "5278\n", ""]).map(|(one, other)| one + other);
    run(&format!("{BEHIND} --json"), lines.collect::<String>() + then)
}

#[test]
fn a_correction_undoes_the_race() {
    let racing = with_a_kept_secret("hint\n8736\n4S\n");
    assert_eq!(racing.last("advice")["wins"], 1);
    assert_eq!(last_grade(&racing.stdout), (json!("weak"), json!(0)));

    let fourth = racing.each("guess", "guess")[3].as_str().unwrap().to_owned();
    let before = with_a_kept_secret("undo\n0S2B\nhint\n8736\nquit\n");
    assert_eq!(before.last("advice")["guess"], "8736");
    let after = with_a_kept_secret(&format!("8736\n{fourth} 0S2B\nquit\n"));
    for undone in [before, after] {
        assert!(undone.each("error", "kind").is_empty());
        assert_eq!(last_grade(&undone.stdout), (json!("best"), Value::Null));
    }
}

#[test]
fn the_hint_of_a_race_has_no_loss_where_a_candidate_has_none() {
    let args = "duel --seed 8 --my-secret 1357 --json";
    let duel = run(args, "1234\n2356\n5371\n2518\nhint\n3459\nquit\n");
    let advice = duel.last("advice");
    let figures = ["guess", "method", "wins", "candidates_only"].map(|field| &advice[field]);
    assert_eq!(figures, [&json!("3459"), &json!("wins"), &json!(1), &Value::Null]);
    assert_eq!(duel.last("end")["last_chance"], true);
    assert_eq!(run("review --json", &duel.stdout).last("grade")["loss"], 0.0);
}

const CONCEDED: &str = "duel --rules classic --level hard --first computer --seed 1 --json";

#[test]
fn a_log_drops_the_guess_that_a_correction_cancelled() {
    let duel = run(CONCEDED, "1S\n123\n1S\n245\n145 3S\n");
    assert_eq!(duel.last("end")["attempts"], 1);
    assert_eq!(run("review --json", duel.stdout).each("grade", "guess"), ["123"]);
}

#[test]
fn a_log_knows_the_last_turn_that_a_correction_made() {
    let duel = run(&format!("{CONCEDED} --equal-turns"), "1S\n123\n1S\n789\n145 3S\n");
    assert!(duel.each("last_turn", "by").is_empty());
    assert_eq!(duel.last("end")["attempts_left"], 0);
    assert_eq!(last_grade(&duel.stdout), (json!("weak"), json!(0)));
}

#[test]
fn a_log_whose_end_does_not_tell_still_knows_an_announced_last_turn() {
    let duel = run(&format!("{CONCEDED} --equal-turns"), "1S\n123\n3S\n789\n");
    let end = duel.stdout.lines().last().unwrap();
    for older in [end.replace(r#","attempts_left":0"#, ""), String::new()] {
        assert_ne!(older, end);
        assert_eq!(last_grade(&duel.stdout.replace(end, &older)), (json!("weak"), json!(0)));
    }
}
