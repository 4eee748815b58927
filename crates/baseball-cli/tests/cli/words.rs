//! The banner, the help and the refusals of a conversation tell the same.

use serde_json::{Value, json};

use crate::program::run;

/// Each conversation under each set of its flags, with lines after which every word has a use.
fn conversations() -> Vec<(String, &'static str)> {
    let mut all = vec![("solve".to_owned(), "123 1S\n456 1S\n")];
    for hints in ["", "--no-hints"] {
        all.push((format!("play --seed 1 {hints}"), "123\n"));
        for turns in ["", "--equal-turns"] {
            let duel = format!("duel --seed 1 {hints} {turns}");
            all.push((format!("{duel} --my-secret 135"), "123\n"));
            all.push((duel, "123\n1B\n"));
        }
    }
    all
}

const ENGLISH: [&str; 9] =
    ["history", "hint", "list", "undo", "undo 2", "review", "help", "resign", "quit"];
const KOREAN: [&str; 9] =
    ["기록", "힌트", "목록", "취소", "취소 2", "복기", "도움말", "기권", "종료"];

#[test]
fn under_any_flags_a_word_is_accepted_just_if_help_lists_it() {
    for (args, lines) in conversations() {
        for (language, words) in [("en", ENGLISH), ("ko", KOREAN)] {
            let args = format!("{args} --rules classic --lang {language}");
            let help = run(&format!("{args} --json"), "help").last("help");
            let help = help["message"].as_str().unwrap();
            let banner = run(&args, "").stdout;
            for word in words {
                let is_listed = help.contains(&format!("\n  {word}  "));
                let ending =
                    if word == words[5] && args.contains("play") { "resign\n" } else { "" };
                let typed = run(&format!("{args} --json"), format!("{lines}{ending}{word}"));
                assert_eq!(typed.each("error", "kind").is_empty(), is_listed, "{args}: {word}");
                assert!(
                    is_listed || !(banner.contains(word) || help.contains(word)),
                    "{args}: {word}"
                );
            }
        }
    }
}

#[test]
fn the_help_after_a_game_lists_what_works_there() {
    for (language, words) in [("en", ENGLISH), ("ko", KOREAN)] {
        let after_a_game =
            |word| run(&format!("--secret 1234 --json --lang {language}"), format!("1234\n{word}"));
        let help = after_a_game("help").last("help");
        let help = help["message"].as_str().unwrap();
        assert!(!help.contains("1234") && help.contains('2'), "{help}");
        for word in words {
            let is_taken = after_a_game(word).each("error", "kind").is_empty();
            assert_eq!(is_taken, help.contains(&format!("\n  {word}  ")), "{word}");
        }
    }
}

#[test]
fn the_help_of_a_duel_has_its_own_rules() {
    for (flags, first_wins, takes_verdicts) in
        [("", true, true), ("--equal-turns", false, true), ("--my-secret 1357", true, false)]
    {
        let help = run(&format!("duel --json {flags}"), "help").last("help")["message"].to_string();
        assert_eq!(help.contains("first home run wins"), first_wins, "{help}");
        assert_eq!(help.contains("verdict"), takes_verdicts, "{help}");
    }
}

#[test]
fn a_last_turn_is_announced_and_its_hint_can_hit() {
    let duel = "duel --rules classic --level hard --secret 987 --equal-turns";
    let behind = format!("{duel} --first computer");
    let input = "home run\nhint\n";
    let english = run(&behind, input).stdout;
    assert!(english.contains("This is your last turn") && english.contains("it hits for 1 of"));
    let korean = run(&format!("{behind} --lang ko"), input).stdout;
    assert!(
        korean.contains("마지막 차례") && korean.contains("맞힐 확률") && !korean.contains("승률")
    );
    let events = run(&format!("{behind} --json"), input);
    assert_eq!(events.each("last_turn", "by"), ["player"]);
    assert_eq!(events.last("advice")["wins"], 1);
    assert_eq!(run(&format!("{duel} --json"), "987").each("last_turn", "by"), ["computer"]);
    assert_eq!(run("duel --secret 9876 --json", "9876").each("last_turn", "by"), [] as [Value; 0]);
}

#[test]
fn where_a_verdict_is_due_a_guess_or_a_mistyped_word_is_told_which() {
    for language in ["en", "ko"] {
        let played =
            run(&format!("duel --seed 11 --json --lang {language}"), "1234\n5678\nhnit\n10\n");
        assert_eq!(
            played.each("error", "kind"),
            ["invalid_verdict", "invalid_verdict", "wrong_length"]
        );
        for message in played.each("error", "message").iter().map(Value::to_string) {
            let points_to_help = message.contains("help") || message.contains("도움말");
            assert!(message.contains("9358") && points_to_help, "{message}");
        }
    }
    assert!(run("solve", "hnit").stdout.contains("or help."));
}

#[test]
fn in_korean_a_right_answer_is_a_home_run_where_the_prompt_names_the_guess() {
    assert_eq!(run("duel --first computer --json", "정답").last("end")["outcome"], "lost");
    assert_eq!(run("solve --json", "5678\n정답").last("end")["secret"], "5678");
    assert_eq!(run("solve --json", "정답").last("end")["secret"], json!(null));
}

#[test]
fn a_guess_with_a_stray_space_is_shown_a_guess() {
    for language in ["en", "ko"] {
        let error = run(&format!("--rules moo --json --lang {language}"), "12 34").last("error");
        assert!(error["message"].as_str().unwrap().contains("0123"), "{error}");
        assert_eq!(error["kind"], "not_a_digit");
    }
}

#[test]
fn under_the_notation_ab_the_command_lines_own_examples_have_a_and_b() {
    let has_strikes = |text: &str| {
        let mut pairs = text.chars().zip(text.chars().skip(1));
        text.contains("(S)")
            || pairs.any(|(count, name)| count.is_numeric() && "S스".contains(name))
    };
    let typed = "help\nhnit\n1234\nhnit\n12345\n";
    for language in ["en", "ko"] {
        for command in ["play --seed 1", "solve", "duel --seed 1", "solve --json"] {
            let text = |notation| {
                run(&format!("{command} --lang {language} --notation {notation}"), typed).stdout
            };
            assert!(has_strikes(&text("sb")) && !has_strikes(&text("ab")), "{}", text("ab"));
        }
    }
    let of_a_library = run("solve --notation ab", "5678 x").stdout;
    assert!(of_a_library.contains("such as 1S2B") && of_a_library.contains("as in 1234 1A0B"));
}

#[test]
fn a_notation_changes_nothing_that_is_quoted() {
    for language in ["en", "ko"] {
        let args = format!("solve --digits 12ABRS --notation ab --lang {language} --json");
        let messages = run(&args, "RS1B\nhnit\n").each("error", "message");
        assert_eq!(messages.len(), 2);
        for message in messages.iter().map(Value::to_string) {
            assert!(message.contains("RS1B") && !message.contains("RA1B"), "{message}");
        }
        let folder = crate::program::Folder::with(&[("order 1S0B", "# balls first\n1234 1 2")]);
        let mut command =
            crate::program::command(&format!("solve --notation ab --lang {language}"));
        let refusal = crate::program::finish(command.arg("order 1S0B").current_dir(&folder.0), "");
        assert!(refusal.stderr.contains("order 1S0B: "), "{}", refusal.stderr);
    }
}

#[test]
fn a_review_names_the_budget_only_where_a_larger_one_may_help() {
    for language in ["en", "ko"] {
        let review = |length| {
            let args = format!("review --rules moo --repeats --length {length} --budget 0.001");
            run(&format!("{args} --lang {language}"), format!("{} 1S", &"01234567"[..length]))
                .stdout
        };
        assert!(review(4).contains("--budget") && !review(8).contains("--budget"));
    }
}
