//! Every command, and every kind of thing that it says, in both languages.

use unicode_width::UnicodeWidthStr;

use crate::program::{Folder, run};

/// Flags, input, and a phrase in English and in Korean.
const CASES: &[(&str, &str, &str, &str)] = &[
    (
        "--seed 42",
        "help\nhistory\n1123\n1234\nhint\nlist\nhistory\n7356\nreview\nwhat\n2",
        "provably best",
        "최적의 수",
    ),
    ("--seed 42 --attempts 3 --reveal", "1234\nhint\n5678\nhint\n9123\n2", "best chance", "승률"),
    (
        "--digits A-Z --secret help --no-hints",
        "/help\nhint\n/hint\nhelp\n",
        "You won",
        "맞히셨습니다",
    ),
    ("--save game", "1234\nquit", "is saved", "저장"),
    ("score 1234 1123", "", "Strike : 1", "Strike : 1"),
    ("score", "1234\n12 123\n", "line 2", "2번째 줄"),
    (
        "solve --rules classic",
        "help\n1 1\n356 3B\n356 1S\nundo\nundo\nundo\nundo\n",
        "No secret fits",
        "조건에 맞는 숫자가 없습니다",
    ),
    (
        "solve --rules classic --method entropy",
        "123 1 1\n356 1 0\n327 2 0\n324 3S",
        "Solved with",
        "정답",
    ),
    ("solve --method narrow --rules classic", "123 1B", "narrow", "유망한"),
    ("solve --method first clues --rules classic", "", "Skipped line 1", "제목"),
    ("solve empty", "", "no clues", "단서가 없"),
    ("solve clues", "", "line 2", "2번째 줄"),
    ("solve", "1123 1 0", "--free-guesses", "--free-guesses"),
    ("review clues --rules classic", "", "Perfect play", "완벽"),
    ("review --rules moo --length 5", "01234 1 2", "too large", "너무"),
    (
        "duel --seed 1 --secret 1234",
        "help\n5678\nout\nhistory\n1234",
        "Think of a secret",
        "컴퓨터의 숫자",
    ),
    (
        "duel --equal-turns --level hard --secret 5678 --my-secret 1234",
        "5678",
        "you both hit",
        "비겼습니다",
    ),
    ("strategy --method wins --rules classic --attempts 3", "", "wins for 52", "52"),
    ("strategy --method optimal --rules classic --attempts 3", "", "No strategy", "전략"),
    ("strategy --method first --width 3", "", "narrow", "narrow"),
    ("solve --digits A-Z", "", "limit is 16", "16"),
    ("--digits 1-12", "", "1-C", "1-C"),
    ("--seed 42", "history", "No guesses yet", "아직"),
    ("solve --rules classic", "123 1 1", "145 cannot be the secret", "145는 정답일 수 없지만"),
    ("solve --rules classic --method parts", "", "most different verdicts", "가장 여러 가지"),
    ("solve --rules moo --length 8", "01234567 1 5", "on a sample", "표본"),
    (
        "review --rules classic",
        "123 3S",
        "Every guess was perfect. Good luck saved 3.64",
        "운이 좋아 3.64",
    ),
    (
        "review --rules classic",
        "123 1B\n123 1B",
        "cost 1.00 attempts. Bad luck",
        "손해는 1.00번입니다. 운이 나빠",
    ),
    ("duel --first computer --level hard --my-secret 1234", "", "The computer won", "컴퓨터가"),
    (
        "solve --rules classic --method entropy",
        "123 1 1\n356 1 0\n327 2 0",
        "\n1 is known to be out",
        "\n1은 정답에 없는",
    ),
    ("review --rules classic", "123 1B", "rating: ", "평가: "),
    ("--seed 42", "review", "once the game is over", "끝난 뒤"),
    (
        "--digits RGBYOP",
        "red red blue blue",
        "E is not in play: the digits are BGOPRY",
        "BGOPRY 중에서",
    ),
    ("solve --rules classic --method entropy", "", "likely to tell the most", "가장 많이 알아낼"),
    ("solve --rules classic --method worst-case", "", "6 guesses always suffice", "6번이면"),
    (
        "solve --rules classic --candidates-only",
        "",
        "provably best among candidates",
        "후보 중에서",
    ),
    ("strategy --method first --candidates-only", "", "candidates only", "후보만"),
    ("completions fish", "", "complete -c", "complete -c"),
];

#[test]
fn every_command_speaks_both_languages() {
    for &(args, input, english, korean) in CASES {
        let [in_english, in_korean] = ["en", "ko"].map(|language| {
            let folder = Folder::with(&[("clues", "My game\n123 1 1\n356 1 0\n"), ("empty", "")]);
            let run = folder.run(&format!("{args} --lang {language}"), input);
            assert!(run.status <= 2, "{args}: {}", run.stderr);
            run.stdout + &run.stderr
        });
        assert!(in_english.contains(english), "{args}: {in_english}");
        assert!(in_korean.contains(korean), "{args}: {in_korean}");
        let is_hangul = |letter| ('가'..='힣').contains(&letter);
        assert!(!in_english.contains(is_hangul), "{args}: {in_english}");
        assert!(in_korean.contains(is_hangul) || english == korean, "{args}: {in_korean}");
    }
}

#[test]
fn help_shows_a_guess_that_the_rules_allow() {
    for language in ["en", "ko"] {
        for (args, guess) in [("--rules classic", "123"), ("solve --digits RGBYOP", "BGOP")] {
            let help = Folder::with(&[])
                .run(&format!("{args} --json --lang {language}"), "/help")
                .last("help");
            let message = help["message"].as_str().unwrap();
            assert!(message.contains(guess) && !message.contains("1234"), "{message}");
        }
    }
}

#[test]
fn help_fits_80_columns() {
    for language in ["en", "ko"] {
        for command in ["play", "solve", "duel"] {
            let args = format!("{command} --json --lang {language}");
            let help = Folder::with(&[]).run(&args, "help").last("help");
            let message = help["message"].as_str().unwrap();
            assert!(message.lines().all(|line| line.width() <= 80), "{message}");
        }
    }
}

#[test]
fn large_counts_have_separators_in_sentences_and_none_in_json() {
    for language in ["en", "ko"] {
        let args =
            format!("solve --rules moo --length 10 --repeats --budget 0.01 --lang {language}");
        let text = run(&args, "list\nhelp\n").stdout;
        assert_eq!(text.matches("10,000,000,000").count(), 2, "{text}");
        assert!(text.contains("0123456789 1") && !text.contains("0000000"), "{text}");
        assert_eq!(
            run(&format!("{args} --json"), "").last("advice")["remaining"],
            10_000_000_000_u64
        );
        let refusal =
            run(&format!("strategy --method first --rules moo --length 6 --lang {language}"), "")
                .stderr;
        assert!(refusal.contains("151,200") && refusal.contains("40,000"), "{refusal}");
    }
}

#[test]
fn a_certain_win_is_not_worded_as_a_gamble() {
    for (language, sure) in [("en", "(sure to win in time)"), ("ko", "(기회 안에 반드시 맞힘)")]
    {
        let args = format!("solve --rules classic --attempts 6 --budget 0.01 --lang {language}");
        let advice = run(&format!("{args} --json"), "123 1B\n").last("advice");
        assert_eq!((&advice["method"], &advice["wins"]), (&"wins".into(), &advice["remaining"]));
        assert!(run(&args, "123 1B\n").stdout.contains(sure));
    }
}
