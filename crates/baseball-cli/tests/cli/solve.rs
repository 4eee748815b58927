use serde_json::json;

use crate::program::{Client, Run, command, finish, run};

const CLUES: &str = "123 1 1\n356 1 0\n327 2 0\n489 0 1\n";

fn solve_file(args: &str, content: impl AsRef<[u8]>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("clues.csv"), content).unwrap();
    finish(command(&format!("solve clues.csv {args}")).current_dir(&folder), "")
}

#[test]
fn stdin_gets_advice_at_the_start_and_after_every_clue() {
    let solved = run("solve --rules classic --json", CLUES);
    assert_eq!(
        (solved.status, solved.each("advice", "remaining")),
        (0, [504, 36, 5, 3, 2].map(|n| json!(n)).into())
    );
    assert_eq!(solved.last("candidates"), json!({"event": "candidates", "codes": ["324", "328"]}));
    assert_eq!(solved.each("prompt", "expects"), ["clue"; 5]);
}

#[test]
fn a_file_gets_advice_once() {
    let solved = solve_file("--rules classic --json --method minimax", CLUES);
    let advice = json!({
        "event": "advice", "remaining": 2, "guess": "324", "possible": true, "method": "minimax", "sampled": false, "absent": [],
    });
    assert_eq!((solved.status, solved.each("advice", "guess").len()), (0, 1));
    assert_eq!(solved.last("advice"), advice);
    assert_eq!(solved.each("clue", "guess"), ["123", "356", "327", "489"]);
}

#[test]
fn a_file_says_what_it_skipped_and_when_it_has_no_clue() {
    let titled = solve_file("--rules classic --json", format!("Friday game\n{CLUES}"));
    let skipped = json!({"event": "skipped", "line": 1, "text": "Friday game"});
    assert_eq!((titled.last("skipped"), &titled.last("advice")["remaining"]), (skipped, &json!(2)));
    for content in ["", "# soon\n", "guess,strikes,balls\n"] {
        let empty = solve_file("--json", content);
        assert_eq!((empty.status, empty.each("no_clues", "event").len()), (0, 1));
        assert_eq!(empty.last("advice")["remaining"], 3024);
    }
    let prose = solve_file("--json", "Dear diary\n");
    assert_eq!((prose.status, prose.each("advice", "guess").len()), (1, 0));
    let cell = solve_file("--json", "guess,strikes,balls\n1234,1,x\n").last("error");
    assert_eq!((&cell["line"], &cell["column"]), (&json!(2), &json!(3)));
}

/// The rows that `history` adds to a conversation.
fn history(args: &str, input: &str) -> String {
    let (with, without) = (run(args, format!("{input}history\n")), run(args, input));
    let rows = with.stdout.lines().skip(without.stdout.lines().count() - 3);
    let rows = Vec::from_iter(rows.filter(|line| line.contains(". ") && !line.ends_with('.')));
    rows.join("\n")
}

#[test]
fn the_programs_own_history_reads_back() {
    for notation in ["english", "korean", "ball-first", "sb", "ab"] {
        for language in ["en", "ko"] {
            let flags = format!("--rules classic --notation {notation} --lang {language}");
            let played = history(&format!("{flags} --secret 324"), "123\n356\n327\n489\n567\n");
            for rows in [played, history(&format!("solve {flags}"), &format!("{CLUES}567 out\n"))] {
                let from_file = solve_file("--rules classic --json", &rows);
                let from_pipe = run("solve --rules classic --json", &rows);
                for solved in [from_file, from_pipe] {
                    assert_eq!(solved.last("candidates")["codes"], json!(["324", "328"]), "{rows}");
                    assert_eq!(
                        (solved.status, solved.each("clue", "clue").len()),
                        (0, 5),
                        "{rows}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_duels_history_is_about_two_secrets() {
    for language in ["en", "ko"] {
        let duel =
            format!("duel --seed 1 --secret 9876 --my-secret 5791 --level easy --lang {language}");
        let solved = solve_file("", history(&duel, "1234\n5678\n"));
        assert!(solved.status == 1 && solved.stderr.contains("two secrets"), "{}", solved.stderr);
    }
}

#[test]
fn a_pipe_may_hold_marked_utf16() {
    let units = || "\u{feff}123 1스트라이크 1볼\r\n356 1 0\r\n".encode_utf16();
    for bytes in [
        units().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        units().flat_map(u16::to_be_bytes).collect(),
    ] {
        let solved = run("solve --rules classic --json", bytes);
        assert_eq!((solved.status, &solved.last("advice")["remaining"]), (0, &json!(5)));
    }
}

#[test]
fn a_first_line_of_two_bytes_is_answered_at_once() {
    let mut client = Client::start(&mut command("solve"));
    client.until("prompt");
    client.send("?");
    assert_eq!(client.event()["event"], "help");
}

#[test]
fn advice_that_cannot_be_sure_says_its_chance() {
    let solved = solve_file("--attempts 5 --json", "1234 1 0\n5678 0 3\n1294 1 0\n").last("advice");
    assert_eq!(
        (&solved["method"], &solved["wins"], &solved["remaining"]),
        (&json!("wins"), &json!(10), &json!(33))
    );
}

#[test]
fn a_bad_file_gets_each_line_and_cause_and_no_advice() {
    let solved = solve_file("--rules moo --json", "123,1,1\n1234,1,0\n1234,3,1\n");
    assert_eq!((solved.status, solved.each("advice", "guess").len()), (1, 0));
    assert_eq!(solved.each("error", "line"), [1, 3]);
    assert_eq!(solved.each("error", "kind"), ["wrong_length", "invalid_verdict"]);
    let stderr = solve_file("--rules moo", "123,1,1").stderr;
    assert!(stderr.contains("clues.csv: line 1") && stderr.contains("leading zero"), "{stderr}");
    assert!(solve_file("--rules moo --lang ko", "123,1,1").stderr.contains("맨 앞의 0"));
}

#[test]
fn a_mistyped_verdict_has_a_way_back() {
    let wrong = "123 1 1\n356 1 0\n327 2 0\n489 2 0\n";
    let stuck = run("solve --rules classic --json", wrong);
    assert_eq!(
        (stuck.status, &stuck.last("contradiction")["suspects"]),
        (1, &json!([{"clue": 4, "guess": "489"}]))
    );
    assert_eq!(solve_file("--rules classic", wrong).status, 1);
    for (fix, event, remaining) in
        [("489 0 1", "replaced", 2), ("undo", "removed", 3), ("취소", "removed", 3)]
    {
        let fixed = run("solve --rules classic --json", format!("{wrong}{fix}"));
        assert_eq!((fixed.status, &fixed.last(event)["clue"]), (0, &json!(4)));
        assert_eq!(fixed.last("advice")["remaining"], remaining);
    }
}

#[test]
fn several_wrong_clues_are_called_that() {
    let solved =
        run("solve --rules classic", "123 out\n456 out\n789 out\n147 out\n258 out\n369 out\n");
    assert!(solved.stdout.contains("Several clues, or the rules, must be wrong."));
}

#[test]
fn a_bad_line_changes_nothing_and_fails_a_pipe() {
    let solved = run("solve --json", "3S1B\n1234 2S3B\n1123 out\n포볼\nundo\nwhat\n1234 1 2\n");
    let kinds = [
        "invalid_verdict",
        "invalid_verdict",
        "repeated_digit",
        "invalid_verdict",
        "nothing_to_undo",
        "invalid_verdict",
    ];
    assert_eq!(solved.each("error", "kind"), kinds);
    assert_eq!((solved.status, solved.each("clue", "clue")), (1, vec![json!(1)]));
}

#[test]
fn bare_verdicts_reach_a_home_run_which_ends_it() {
    let mut client = Client::start(&mut command("solve --rules moo --attempts 2"));
    let secret: baseball_core::Secret = "0957".parse().unwrap();
    loop {
        let guess = client.until("advice")["guess"].as_str().unwrap().parse().unwrap();
        client.until("prompt");
        client.send(&secret.score(guess).to_string());
        if secret.score(guess).is_home_run() {
            break;
        }
    }
    assert_eq!(client.until("end")["secret"], "0957");
    assert!(client.child.wait().unwrap().success());
}

#[test]
fn list_names_every_secret() {
    let listed = run("solve --json --rules moo", "list").last("candidates");
    assert_eq!(
        (listed["codes"].as_array().unwrap().len(), &listed["codes"][0]),
        (5040, &json!("0123"))
    );
}

#[test]
fn a_hint_costs_no_attempt_and_can_be_turned_off() {
    let played = run("--seed 42 --json", "1234\n힌트\n7356\n2\n");
    assert_eq!(
        (&played.last("advice")["remaining"], &played.last("advice")["method"]),
        (&json!(720), &json!("optimal"))
    );
    assert_eq!(played.last("end")["attempts"], 2);
    assert_eq!(run("--no-hints --json", "hint").each("error", "kind"), ["hints_off"]);
}

#[test]
fn rules_past_the_limit_are_refused_but_still_play() {
    for command in ["solve", "duel"] {
        let refused = run(&format!("{command} --digits 0-A --length 10 --repeats"), "");
        assert!(refused.status == 2 && refused.stderr.contains("limit is 10,000,000,000."));
    }
    let played =
        run("--digits 0-A --length 10 --repeats --secret 0000000000 --json", "hint\n0000000000\n");
    assert_eq!(played.each("error", "kind"), ["too_many_codes"]);
    assert_eq!(played.last("end")["outcome"], "won");
}

#[test]
fn list_refuses_more_than_ten_million_secrets_and_says_how_many() {
    let solved = run("solve --rules moo --length 8 --repeats --json", "00000000 out\nlist");
    let error = solved.last("error");
    assert_eq!(error["kind"], "too_many_codes");
    assert!(error["message"].as_str().unwrap().contains("43,046,721"), "{error}");
}

#[test]
fn a_long_list_fits_80_columns() {
    let listed = run("solve --rules classic", "list").stdout;
    let rows = Vec::from_iter(listed.lines().filter(|line| line.starts_with("  ")));
    assert!(rows.iter().all(|row| row.len() <= 80), "{listed}");
    assert_eq!(rows.iter().flat_map(|row| row.split_whitespace()).count(), 504);
}

#[test]
fn after_twenty_bad_lines_it_says_that_the_rest_was_not_read() {
    let kinds = |lines| solve_file("--json", "123 1 1\n".repeat(lines)).each("error", "kind");
    assert_eq!(kinds(20), ["wrong_length"; 20]);
    assert_eq!(kinds(50)[19..], ["wrong_length", "not_read"]);
}

#[test]
fn a_line_that_is_no_clue_is_told_how_to_be_one() {
    let error = solve_file("--json", "1234 1S\nGame 2\n").last("error");
    assert_eq!((&error["kind"], &error["line"]), (&json!("not_a_clue"), &json!(2)));
    assert!(error["message"].as_str().unwrap().contains("1234 1S0B, or put #"));
    assert!(!solve_file("", "1 1234 1 1").stderr.contains(".."));
}

#[test]
fn a_pipe_fails_on_a_lone_b_beside_pegs_in_either_order() {
    for clues in ["1122 1W\n3344 1B\n", "3344 1B\n1122 1W\n"] {
        let solved = run("solve --rules mastermind --json", clues);
        assert_eq!(
            (solved.status, solved.each("error", "kind")),
            (1, vec![json!("invalid_verdict")])
        );
    }
}

#[test]
fn advice_tells_its_worst_case_and_whether_it_keeps_to_candidates() {
    let args = "--rules classic --json --method worst-case --candidates-only";
    let advice = run(&format!("solve {args}"), "123 1 1\nundo\n").last("advice");
    assert_eq!((&advice["worst"], &advice["candidates_only"]), (&json!(7), &json!(true)));
    let from_file =
        solve_file("--rules classic --json --candidates-only", "123 1 1").last("advice");
    assert_eq!((&from_file["possible"], &from_file["method"]), (&json!(true), &json!("optimal")));
}

#[test]
fn the_budget_reaches_every_command_that_thinks() {
    for (args, input) in [
        ("solve", "1234 1B"),
        ("--seed 42", "1234\nhint"),
        ("duel --seed 42 --my-secret 9876", "1234\nhint"),
    ] {
        let method = |budget| {
            run(&format!("{args} --json --budget {budget}"), input).last("advice")["method"].clone()
        };
        assert_eq!(["0.01", "1e300"].map(method), ["entropy", "optimal"], "{args}");
    }
    let duel = |budget| {
        run(
            &format!("duel --rules moo --level hard --seed 1 --my-secret 4501 --json {budget}"),
            "1234\n1235\n",
        )
        .each("guess", "guess")
    };
    assert_ne!(duel("--budget 0.01"), duel(""));
    let par = |budget| {
        run(&format!("review --length 5 --digits 1-6 --json {budget}"), "").last("review")["par"]
            .clone()
    };
    assert_eq!(["--budget 0.01", ""].map(par), [json!(null), json!(4.7694)]);
    for budget in ["0", "-1", "nan", "inf", "soon"] {
        let refused = run(&format!("solve --budget {budget}"), "");
        assert!(refused.status == 2 && refused.stderr.contains("positive number"), "{budget}");
    }
}

#[test]
fn a_mistyped_guess_is_removed_by_its_number() {
    let clues = "1234 1s1b\n2356 1b\n5471 2b\n4873 2s1b\n4728 2s2b\n1324 1s1b\n";
    let stuck = run("solve", clues).stdout;
    assert!(stuck.contains("1. 1234  Strike : 1 Ball : 1\nRetype a clue"), "{stuck}");
    assert!(!solve_file("", clues).stdout.contains("undo"));
    for word in ["undo 1", "취소 1", "/UNDO #1"] {
        let mended = run("solve --json", format!("{clues}{word}\nhistory\n"));
        assert_eq!((mended.status, &mended.last("removed")["guess"]), (0, &json!("1234")));
        assert_eq!(mended.last("advice")["remaining"], 1);
        assert_eq!(mended.last("history")["history"][0]["guess"], "2356");
    }
    let beyond = run("solve --json", "1234 1s\nundo 0\nundo 2\n");
    assert_eq!(beyond.each("error", "kind"), ["nothing_to_undo"; 2]);
}

#[test]
fn a_clue_that_is_typed_again_unchanged_is_no_correction() {
    let shown = run("solve", "1234 out\n1234 out\nundo\n").stdout;
    assert_eq!((shown.matches("1. 1234  Out!").count(), shown.contains("->")), (3, false));
}

#[test]
fn the_screen_of_a_won_game_reads_back() {
    for language in ["en", "ko"] {
        let shown = run(&format!("--seed 42 --lang {language}"), "1234\n5678\n7356\n2\n").stdout;
        let mut typed = ["1234", "5678", "7356"].into_iter();
        let echoed = shown.lines().map(|line| match line.ends_with("/10:") {
            true => format!("{line} {}\n", typed.next().unwrap()),
            false => format!("{line}\n"),
        });
        let solved = solve_file("--json", echoed.collect::<String>());
        assert_eq!(
            (solved.status, solved.each("clue", "guess").len()),
            (0, 3),
            "{}",
            solved.stdout
        );
        assert_eq!(solved.last("end")["secret"], "7356");
    }
}

#[test]
fn a_verdict_goes_to_the_guess_that_was_typed_alone() {
    for (input, guesses, status) in [
        ("5678\n1A0B", &["5678"][..], 0),
        ("Try 1: 5 6 7 8 # hm\n\nhint\nAnn: 1A0B", &["5678"], 0),
        ("5678\nundo\n1A0B", &["0123"], 0),
        ("5678\n4321 1A0B", &["4321"], 0),
        ("5678\nhnit\n1A0B", &["5678"], 1),
        ("5678\n4321\n1A0B", &["4321"], 1),
        ("5678", &[], 1),
        ("You: 5678\n1A0B\nComputer: 4321\n1A0B\nundo", &["5678"], 1),
        ("B/A: 5678\n1 0\nundo", &[], 1),
    ] {
        let solved = run("solve --rules moo --json", input);
        assert_eq!(solved.each("clue", "guess"), guesses, "{input}");
        assert_eq!(solved.status, status, "{input}");
    }
    let solved = run("solve --rules moo --json", "5678\n1A0B\n1A0B");
    assert_eq!(solved.each("prompt", "expects"), ["clue", "verdict", "clue", "clue"]);
    assert_eq!(solved.each("clue", "guess")[1], solved.each("advice", "guess")[1]);
}

#[test]
fn a_verdict_after_a_refused_guess_does_not_go_to_the_advised_one() {
    for (flags, input, guesses) in [
        ("--rules moo", "5578\n1A0B", &[][..]),
        ("--rules moo", "567\n1A0B", &[]),
        ("--rules moo", "5 5 7 8\n1A0B", &[]),
        ("--rules moo", "5678 1A9B\n1A0B\n5678 1A0B", &["5678"]),
        ("--rules classic", "1 1 2\n1A0B", &[]),
        ("--rules mastermind", "7788\n1A0B", &[]),
        ("--digits RGBYOP", "RGBB\n1A0B", &[]),
        ("--rules moo", "5578\nhint\n1A0B", &["0123"]),
        ("--rules moo", "0123 1A9B\n1A0B", &["0123"]),
        ("--rules moo", "5578 out\n1A0B", &[]),
        ("--rules moo", "1A9B\n1A0B", &["0123"]),
        ("--rules moo", "12\n1 2", &[]),
        ("--rules classic", "45\n1S", &[]),
        ("--rules classic", "4e8\n1S", &[]),
        ("--rules classic", "4 5\n1S", &[]),
        ("--rules classic", "1234\n1S", &[]),
        ("--rules classic", "567\n557\n1S", &[]),
        ("--rules classic", "567\n567 1S9B\n1S", &["567"]),
        ("--rules classic", "567\n123 1S9B\n1S", &["123"]),
        ("--rules classic", "１２３ 1S9B\n1S", &["123"]),
        ("--rules classic", "1S 1B 3O\n1S", &["123"]),
        ("--rules classic", "2 1\n1S", &["123"]),
        ("--length 1", "0\nout", &[]),
        ("--rules moo", "hnit\n1 2", &["0123"]),
    ] {
        let solved = run(&format!("solve --json --budget 0.01 {flags}"), input);
        assert_eq!(solved.each("clue", "guess"), guesses, "{input}");
    }
}

#[test]
fn a_clue_that_was_removed_can_be_typed_again_from_its_notice() {
    let shown = run("solve", "1234 1S2B\nundo 1").stdout;
    let clue = shown.lines().find_map(|line| line.strip_prefix("Took back clue 1:")).unwrap();
    assert_eq!(run("solve --json", clue).last("clue")["balls"], 2);
}

#[test]
fn the_last_secret_is_named_once_in_the_text() {
    let clues = format!("{CLUES}328 2 0\n");
    assert_eq!(
        run("solve --rules classic", &clues)
            .stdout
            .rsplit("1 secret")
            .next()
            .unwrap()
            .matches("324")
            .count(),
        1
    );
    assert_eq!(
        run("solve --rules classic --json", &clues).last("candidates")["codes"],
        json!(["324"])
    );
    assert!(run("solve --rules classic", clues + "list").stdout.contains("\n  324\n"));
}

#[test]
fn a_refusal_that_leaves_no_guess_asks_for_the_whole_clue() {
    for (language, words) in [("en", "verdict together"), ("ko", "함께")] {
        let input = "1S 9B\n45\n1S\nhint\n567\n557";
        let solved = run(&format!("solve --rules classic --json --lang {language}"), input);
        let messages = solved.each("error", "message");
        let asks = Vec::from_iter(messages.iter().map(|it| it.to_string().contains(words)));
        assert_eq!(asks, [false, true, true, true], "{messages:?}");
    }
}

#[test]
fn a_zero_in_a_game_played_elsewhere_points_to_moo() {
    for language in ["en", "ko"] {
        let points = |args: &str, input| {
            run(&format!("{args} --json --lang {language}"), input).stdout.contains("--rules moo")
        };
        assert!(points("solve", "0123 1A1B") && points("review", "0123 1A1B"));
        assert!(!points("play", "0123") && !points("duel --first computer", "0123 1A1B"));
        assert!(!points("solve --rules mastermind", "0123 1A1B"));
    }
}

#[test]
fn a_verdict_after_an_unreadable_line_goes_to_no_guess() {
    for before in ["", "456\n"] {
        let input = format!("{before}시도: 567\n1S\n");
        let solved = run("solve --rules classic --json", encoding_rs::EUC_KR.encode(&input).0);
        assert_eq!(solved.each("error", "kind"), ["not_utf8", "not_a_clue"]);
    }
}
