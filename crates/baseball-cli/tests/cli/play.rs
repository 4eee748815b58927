use std::io::Write;

use serde_json::{Value, json};

use crate::program::{Client, command, finish, run};

#[test]
fn a_classic_game_in_korean() {
    let game = run(
        "--rules classic --lang ko --secret 425",
        "123\n102\n112\n559\n234 \n기록\n456\n789\n425\n3\n2\n",
    );
    let expected = "\
숫자 야구: 1부터 9까지의 서로 다른 숫자 3개, 기회 무제한.
숫자를 입력하세요. 명령: 기록, 힌트, 도움말, 종료.
시도 1:
1 스트라이크
시도 2:
0은 범위를 벗어납니다. 1부터 9까지만 쓸 수 있습니다.
시도 2:
1이 중복됩니다. 서로 다른 숫자를 입력하세요.
시도 2:
5가 중복됩니다. 서로 다른 숫자를 입력하세요.
시도 2:
2볼
시도 3:
  1. 123  1 스트라이크
  2. 234  2볼
시도 3:
1 스트라이크 1볼
시도 4:
낫싱
시도 5:
3 스트라이크
5번 만에 맞히셨습니다! 정답은 425입니다.
게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.
1(새 게임), 2(종료) 또는 도움말을 입력하세요.
게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.
";
    assert_eq!((game.status, game.stdout.as_str(), game.stderr.as_str()), (0, expected, ""));
}

#[test]
fn a_loss_then_a_second_round_with_the_next_seed() {
    let game = run(
        "play --rules moo --seed 4 --attempts 1 --notation ab --reveal",
        "0123\n1\n0248\nquit\n",
    );
    let lines: Vec<_> = game.stdout.lines().collect();
    assert!(lines[5].starts_with("You lost: no attempts are left. The secret was"));
    assert_eq!(
        lines[7..],
        [
            "Number Baseball: 4 distinct digits from 0-9, 1 attempt.",
            "Type a guess, or: history, hint, help, quit.",
            "The secret is 0248.",
            "Attempt 1/1:",
            "4A0B",
            "You won in 1 attempt! The secret was 0248 (seed 5).",
            "Play again (1) or quit (2)?",
        ]
    );
}

#[test]
fn the_json_events_are_the_released_ones() {
    let expected = r#"{"event":"start","rules":{"length":4,"digits":"1-9","repeats":false,"leading_zero":true,"attempts":10}}
{"event":"prompt","expects":"guess"}
{"event":"verdict","attempt":1,"guess":"1234","kind":"ball","strikes":0,"balls":1,"attempts_left":9}
{"event":"prompt","expects":"guess"}
{"event":"error","kind":"repeated_digit","message":"1 is repeated: the digits must all differ."}
{"event":"prompt","expects":"guess"}
{"event":"verdict","attempt":2,"guess":"7356","kind":"home_run","strikes":4,"balls":0,"attempts_left":8}
{"event":"end","outcome":"won","attempts":2,"secret":"7356","seed":"42"}
{"event":"prompt","expects":"again"}
"#;
    assert_eq!(run("--seed 42 --json", "1234\n1123\n7356\n").stdout, expected);
}

#[test]
fn the_tenth_attempt_wins_or_loses() {
    for (tenth, outcome) in [("7356", "won"), ("1234", "lost")] {
        let end = run("--seed 42 --json", "1234\n".repeat(9) + tenth).last("end");
        assert_eq!((&end["outcome"], &end["attempts"]), (&json!(outcome), &json!(10)));
    }
}

#[test]
fn seeds_wrap_and_a_fixed_secret_has_none() {
    let game = run("--json --seed 18446744073709551615 --secret 1234", "1234\n1\n1397\n1\n");
    assert_eq!(game.each("end", "seed"), [Value::Null, json!("0"), json!("1")]);
    assert_eq!(game.each("end", "outcome"), ["won", "won", "quit"]);
}

#[test]
fn without_a_seed_every_round_gets_a_fresh_one() {
    let seeds = run("--json --attempts 1", "1234\n1\n1234\n").each("end", "seed");
    let seeds: Vec<u64> =
        seeds.iter().map(|seed| seed.as_str().unwrap().parse().unwrap()).collect();
    assert!(seeds[0].abs_diff(seeds[1]) > 1);
}

#[test]
fn bad_lines_are_named_and_cost_nothing() {
    let mut input = b"123\n12a4\n-1234\n1239\n1123\n0123\n\xff\xfe\n\n  \r\n".to_vec();
    input.extend([b'1'; 100_000].iter().chain(b"\n1234\n"));
    let game = run("--json --rules moo --digits 0-8 --no-leading-zero --secret 1234", input);
    assert_eq!(
        game.each("error", "kind"),
        [
            "wrong_length",
            "not_a_digit",
            "not_a_digit",
            "out_of_range",
            "repeated_digit",
            "leading_zero",
            "not_utf8",
            "line_too_long",
        ]
    );
    assert_eq!((game.status, &game.last("end")["attempts"]), (0, &json!(1)));
}

#[test]
fn a_line_may_have_exactly_4096_bytes() {
    for ending in ["\n", "\r\n"] {
        let input =
            [4097, 4098, 4099, 4096].map(|width| format!("{:>width$}{ending}", "1234")).concat();
        let game = run("--json --seed 42", input);
        assert_eq!(game.each("error", "kind"), ["line_too_long"; 3]);
        assert_eq!(game.each("verdict", "attempt"), [1]);
    }
}

#[test]
fn echoed_input_has_its_control_characters_escaped() {
    for language in ["en", "ko"] {
        let game = run(&format!("--lang {language}"), "\x1b[2J\n");
        assert!(game.stdout.contains(r"\u{1b}") && !game.stdout.contains('\x1b'));
    }
}

#[test]
fn the_locale_chooses_the_language_unless_a_flag_does() {
    let title = |locale, args| finish(command(args).env("LC_ALL", locale), "").stdout;
    assert!(title("ko_KR.UTF-8", "").starts_with("숫자 야구"));
    assert!(title("ko_KR.UTF-8", "--lang en").starts_with("Number Baseball"));
    assert!(title("kok_IN.UTF-8", "").starts_with("Number Baseball"));
}

#[test]
fn wrong_arguments_exit_with_2_and_the_reason() {
    for (args, reason) in [
        ("--length 10", "needs 10 distinct digits"),
        ("--length 0", "1 to 10 digits"),
        ("--digits 5-3", "ascending"),
        ("--digits 5", "such as 1-9"),
        ("--attempts 0", "at least one attempt"),
        ("--secret 1123", "--secret: 1 is repeated"),
        ("--seed 1 score", "go after the command"),
    ] {
        let refused = run(args, "");
        assert_eq!((refused.status, refused.stdout.as_str()), (2, ""), "{args}");
        assert!(refused.stderr.contains(reason), "{args}: {}", refused.stderr);
    }
}

#[test]
fn a_client_that_waits_for_each_prompt_never_hangs() {
    let mut client = Client::start(&mut command("--seed 42 --no-hints"));
    for line in ["", "help", "history", "hint", "x", &"9".repeat(5000), "7356"] {
        assert_eq!(client.until("prompt")["expects"], "guess");
        client.send(line);
    }
    assert_eq!(client.until("prompt")["expects"], "again");
}

#[test]
fn a_closed_output_ends_the_program_quietly() {
    for args in ["--rules classic", "--rules classic --json", "score", "completions bash"] {
        let mut child = command(args).spawn().unwrap();
        drop(child.stdout.take());
        let mut stdin = child.stdin.take().unwrap();
        while stdin.write_all(b"123 456\n").is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{args}");
    }
}

#[test]
fn completions_name_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(run(&format!("completions {shell}"), "").stdout.contains("no-leading-zero"));
    }
}

#[test]
fn short_words_answer_as_the_long_ones_do() {
    let played = run("--length 1 --digits 1-1 --json", "?\n1\ny\n1\n네\n1\n아니오\n1\n");
    assert_eq!(
        (played.each("end", "outcome"), played.each("help", "event").len()),
        (vec![json!("won"); 3], 1)
    );
    assert_eq!(run("--length 1 --digits 1-1 --json", "1\nN\n1\n").each("end", "outcome"), ["won"]);
    for word in ["q", "포기"] {
        let played = run("--seed 42 --json", format!("{word}\n7356\n"));
        assert_eq!(played.each("end", "outcome"), ["quit"]);
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_after_a_subcommand() {
    let script = run("completions bash", "").stdout;
    for (words, expected) in
        [("strategy --m", "--method"), ("duel --level h", "hard"), ("rev", "review")]
    {
        let complete = format!(
            "{script}
            COMP_WORDS=(baseball-cli {words})
            COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _baseball__cli baseball-cli \"${{COMP_WORDS[COMP_CWORD]}}\" \"${{COMP_WORDS[COMP_CWORD-1]}}\"
            echo \"${{COMPREPLY[*]}}\""
        );
        let output = std::process::Command::new("bash").args(["-c", &complete]).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), expected);
    }
}

#[test]
fn a_player_who_resigns_gets_the_review_and_another_round() {
    let input = "1234\nresign\nreview\n1\n기권\nquit\nhelp\n";
    let played = run("--seed 42 --json", input);
    assert_eq!(played.each("end", "outcome"), ["quit", "quit"]);
    assert_eq!(played.each("end", "seed"), ["42", "43"]);
    assert_eq!(played.each("grade", "guess"), ["1234"]);
    let prompts = ["guess", "guess", "again", "again", "guess", "again"];
    assert_eq!(played.each("prompt", "expects"), prompts);
    assert_eq!(run("review --json", &played.stdout).each("review", "attempts"), [1, 0]);
    assert!(run("--seed 42", input).stdout.contains("You gave up. The secret was 7356"));
}
