//! Whatever is typed, a game ends once, and its events count down to that end.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::program::run;

const EQUAL_TURNS: &str = "duel --equal-turns --secret 1234 --seed 1";

#[test]
fn a_player_with_no_guess_left_gets_no_hint() {
    for (args, input, outcome) in [
        (EQUAL_TURNS, "1234\nhint\n4S\n", "draw"),
        ("duel --attempts 1 --secret 1234 --seed 1", "5678\nhint\n4S\n", "lost"),
    ] {
        let duel = run(&format!("{args} --json"), input);
        assert_eq!(duel.each("error", "kind"), ["not_here"]);
        assert_eq!(
            (duel.each("end", "outcome"), duel.each("advice", "guess").len()),
            (vec![json!(outcome)], 0)
        );
    }
    let waiting = run(&format!("{EQUAL_TURNS} --json"), "5678\nhint\n");
    assert_eq!(waiting.each("advice", "guess").len(), 1);
}

#[test]
fn a_last_turn_is_the_last_attempt_in_prompts_verdicts_and_history() {
    for (limit, before) in [("10", json!(9)), ("unlimited", json!(null))] {
        let args = format!("{EQUAL_TURNS} --first computer --attempts {limit}");
        let input = "1B\n5678\n4S\n5679\n";
        let left = run(&format!("{args} --json"), input).each("verdict", "attempts_left");
        assert_eq!((&left[1], &left[3]), (&before, &json!(0)));
        assert!(run(&args, input).stdout.contains("Attempt 2/2:"));
    }
    // No secret fits two outs and a third, so the last verdict is listed while it is still due.
    let input = "124\nout\n125\nout\n123\nout\nhistory\n";
    let args = "duel --equal-turns --rules classic --attempts 9 --secret 123 --seed 1 --json";
    let history = run(args, input).last("history")["history"].clone();
    let left =
        Vec::from_iter(history.as_array().unwrap().iter().map(|it| it["attempts_left"].clone()));
    assert_eq!(left, [8, 8, 7, 7, 6, 0]);
}

fn any_line() -> impl Strategy<Value = String> {
    let words = ["hint", "hint", "history", "undo", "review", "help", "list", "1", "", "x"];
    prop_oneof![
        8 => prop::sample::select(&["12", "12", "13", "21", "23", "31", "32"][..]).prop_map(String::from),
        8 => prop::sample::select(&["2S", "2S", "1S", "1B", "2B", "out"][..]).prop_map(String::from),
        3 => "(12|13|21|23|31|32) (2S|1S|1B|2B)",
        10 => prop::sample::select(words.to_vec()).prop_map(String::from),
        1 => prop::sample::select(&["resign", "quit", "2"][..]).prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn every_game_has_exactly_one_end(
        command in "play|duel --equal-turns( --first computer)?|duel( --equal-turns)?( --first computer)?( --my-secret 23)?",
        attempts in "1|2|3|unlimited",
        seed in 0..10_u64,
        lines in prop::collection::vec(any_line(), 0..25),
    ) {
        let args = format!("{command} --length 2 --digits 1-3 --secret 12 --attempts {attempts} --seed {seed} --json");
        let events = run(&args, lines.join("\n")).all_events();
        let is_a_bound = |event: &&Value| event["event"] == "start" || event["event"] == "end";
        let bounds = Vec::from_iter(events.iter().filter(is_a_bound).map(|it| it["event"].as_str().unwrap()));
        prop_assert!(!bounds.is_empty() && bounds.chunks(2).all(|game| game == ["start", "end"]), "{bounds:?}");
    }
}
