//! Letters and free guesses, through every command.

use serde_json::json;

use crate::program::{Folder, run};

#[test]
fn letters_are_read_in_either_case_and_written_in_upper_case() {
    let rules = "--rules mastermind --digits RGBYOP --json";
    let played = run(&format!("{rules} --secret rrgb"), "r g b y\nRRGX\nrRgB\n");
    assert_eq!(played.each("verdict", "guess"), ["RGBY", "RRGB"]);
    assert_eq!(played.each("error", "kind"), ["out_of_range"]);
    assert_eq!(run(&format!("score rrgb rgby {rules}"), "").last("verdict")["balls"], 2);
    let solved = run(&format!("solve {rules}"), "rgby 1B 2W\nBBOP: 1 0\n");
    assert_eq!((solved.status, solved.each("clue", "strikes")), (0, vec![json!(1), json!(1)]));
    assert_eq!(
        run(&format!("strategy --method optimal {rules}"), "").last("strategy")["total"],
        5625
    );
}

#[test]
fn decimal_rules_still_call_a_letter_no_digit() {
    assert_eq!(run("--json", "12a4").each("error", "kind"), ["not_a_digit"]);
    assert_eq!(run("score 12a4 1234 --json", "").each("error", "kind"), ["not_a_digit"]);
}

#[test]
fn digits_that_look_like_a_number_are_refused() {
    for digits in ["1-12", "0-15", "1-10", "6"] {
        assert_eq!(run(&format!("--digits {digits} --length 1"), "").status, 2, "{digits}");
    }
}

#[test]
fn a_legal_guess_outranks_a_word_and_a_slash_never_guesses() {
    let played = run("--digits A-Z --secret quit --json", "help\n/help\nquit\n");
    assert_eq!(played.each("verdict", "guess"), ["HELP", "QUIT"]);
    assert_eq!(
        (played.each("help", "event").len(), &played.last("end")["outcome"]),
        (1, &json!("won"))
    );
}

#[test]
fn free_guesses_loosen_only_the_guesses() {
    let played = run("--free-guesses --secret 1234 --json", "1122\nhint\n");
    assert_eq!(
        (&played.last("verdict")["strikes"], &played.last("verdict")["balls"]),
        (&json!(1), &json!(1))
    );
    assert_eq!(played.last("advice")["remaining"], 168);
    assert_eq!(run("--free-guesses --secret 1122", "").status, 2);
}

#[test]
fn only_the_new_settings_save_as_version_2() {
    for (flags, guess, version) in
        [("--free-guesses", "1122", 2), ("--digits 0-F", "abcd", 2), ("", "1234", 1)]
    {
        let folder = Folder::with(&[]);
        folder.run(&format!("{flags} --seed 1 --save game"), guess);
        assert!(folder.read("game").starts_with(&format!("{{\"version\":{version},")));
        let resumed = folder.run("--save game --json", "").last("start");
        assert_eq!(resumed["history"][0]["guess"], guess.to_uppercase());
    }
}
