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
        ["games", "won", "graded", "attempts", "attempts_to_win"].map(|field| &summary[field]),
        [&json!(4), &json!(2), &json!(3), &json!(2.0), &json!(2.5)]
    );
    for figure in ["loss", "luck"] {
        let sum: f64 = reviewed.each("review", figure).iter().filter_map(Value::as_f64).sum();
        assert!((summary[figure].as_f64().unwrap() - sum / 3.0).abs() < 2e-4);
    }
    assert!(run("review", &log).stdout.contains("\n2 of 4 games won, in 2.50 attempts"));
    assert_eq!(reviewed.each("review", "won"), [true, false, true, false]);
    assert_eq!(reviewed.each("review", "hints"), [1, 0, 0, 0]);
    assert_eq!(reviewed.each("review", "refused"), [1, 0, 0, 0]);
    assert!(!reviewed.stdout.contains("secret"));
}

#[test]
fn a_summary_follows_more_than_one_game_from_any_sources() {
    let folder = Folder::with(&[("log", &duel()), ("clues", "1234 1B"), ("empty", "")]);
    assert!(folder.run("review log --json", "").each("summary", "games").is_empty());
    assert_eq!(folder.run("review log clues --json", "").each("summary", "games"), [2]);
    let none = folder.run("review empty empty --json", "").last("summary");
    assert_eq!((&none["games"], &none["loss"]), (&json!(2), &json!(null)));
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
        (second, lines[second].replace("\"balls\":3", "\"balls\":2"), last + 1),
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

#[test]
fn a_game_that_the_next_start_resumes_is_reviewed_once() {
    let folder = Folder::with(&[]);
    let play = |input| folder.run("--seed 42 --save game --json", input).stdout;
    let runs = [play("hint\n"), play("1234\n12\n"), play("hint\n5678\n7356\n")];
    let killed = runs[1].lines().take(2).map(|line| format!("{line}\n")).collect::<String>();
    for (log, refused) in [(runs.concat(), 1), (runs[0].clone() + &killed + &runs[2], 0)] {
        let reviewed = run("review --json", log);
        assert_eq!((reviewed.status, reviewed.each("review", "attempts")), (0, vec![json!(3)]));
        let review = reviewed.last("review");
        assert_eq!((&review["hints"], &review["refused"]), (&json!(2), &json!(refused)));
    }
    let apart = run("review --json", runs[1].clone() + &duel() + &runs[2]);
    assert_eq!(apart.each("review", "attempts"), [1, 2, 3]);
    assert_eq!(run("review --json", &runs[1]).each("review", "attempts"), [1]);
}

#[test]
fn the_output_of_other_commands_is_refused_as_what_it_is() {
    let files = [("clues", "1234 1B"), ("typo", "12 1B"), ("empty", ""), ("log", &two_rounds())];
    let folder = Folder::with(&files);
    for args in [
        "solve",
        "solve clues",
        "solve typo",
        "solve empty",
        "review",
        "review log",
        "strategy --method first",
    ] {
        let output = folder.run(&format!("{args} --json"), "1234 1B\n").stdout;
        let name = args.split(' ').next().unwrap();
        for (log, games) in [(output.clone(), 0), (duel() + &output + &duel(), 2)] {
            let reviewed = run("review --json", log);
            assert_eq!(
                (reviewed.status, reviewed.each("review", "won").len()),
                (1, games),
                "{args}"
            );
            assert_eq!(reviewed.each("error", "kind"), ["invalid_log"], "{args}");
            assert!(reviewed.stdout.contains(&format!("the output of {name},")), "{args}");
        }
    }
    let scores = run("review", run("score 12 21 --json", "").stdout);
    assert!(scores.status == 1 && scores.stderr.contains("no game"));
}

#[test]
fn the_objects_of_a_harness_are_passed_over_even_at_the_start() {
    let note = json!({"model": "m", "text": "hello ".repeat(5000)});
    let log: String = two_rounds().lines().map(|line| format!("{note}\n{line}\n")).collect();
    let reviewed = run("review --json", log);
    assert_eq!(
        (reviewed.status, reviewed.each("review", "attempts")),
        (0, vec![json!(3), json!(1)])
    );
}

#[test]
fn after_twenty_errors_only_their_number_is_told() {
    let errors = |lines| run("review --json", duel() + &"garbage\n".repeat(lines) + &duel());
    assert_eq!(errors(20).each("error", "kind"), ["invalid_log"; 20]);
    let many = errors(27);
    assert_eq!(many.each("error", "kind")[19..], ["invalid_log", "not_shown"]);
    assert!(many.last("error")["message"].as_str().unwrap().contains("7 more"));
    assert_eq!((many.status, &many.last("summary")["games"]), (1, &json!(2)));
}

#[test]
fn several_logs_end_in_a_row_for_each_file() {
    let long = "a-guesser-with-a-name-too-long-for-its-column.jsonl";
    let folder = Folder::with(&[("ann", &two_rounds()), (long, &duel())]);
    let reviewed = folder.run(&format!("review ann {long} --json"), "");
    let events = reviewed.all_events();
    let [ann, other, summary] = events.last_chunk().unwrap();
    let fields = ["event", "file", "games", "won", "attempts_to_win", "hints", "refused"];
    assert_eq!(
        json!(fields.map(|field| &ann[field])),
        json!(["file_summary", "ann", 2, 1, 3.0, 1, 1])
    );
    assert_eq!((&other["file"], &summary["games"]), (&json!(long), &json!(3)));
    for language in ["en", "ko"] {
        let shown = folder.run(&format!("review ann {long} --lang {language}"), "").stdout;
        let row = Vec::from_iter(shown.lines().rev().nth(2).unwrap().split_whitespace());
        let [loss, luck] = ["loss", "luck"].map(|it| format!("{:.2}", ann[it].as_f64().unwrap()));
        assert_eq!(row, ["ann", "2", "1", "3.00", &loss, &luck, "1", "1"]);
        assert!(shown.lines().all(|line| unicode_width::UnicodeWidthStr::width(line) <= 80));
    }
    assert!(folder.run("review ann --json", "").each("file_summary", "file").is_empty());
}

fn names_of_events(run: &crate::program::Run) -> Vec<Value> {
    run.all_events().iter().map(|event| event["event"].clone()).collect()
}

#[test]
fn a_summary_alone_has_only_errors_rows_and_the_summary() {
    let files =
        [("ann", &*two_rounds()), ("one", "Friday\n1234 4S"), ("wrong", "1234 4B\n1243 out")];
    let folder = Folder::with(&files);
    let all = folder.run("review ann one wrong missing --summary --json", "");
    let rows = ["file_summary"; 4];
    assert_eq!(names_of_events(&all), [&["error", "error"][..], &rows, &["summary"]].concat());
    assert_eq!(all.each("error", "file"), ["wrong", "missing"]);
    assert_eq!((all.status, &all.each("error", "kind")[0]), (1, &json!("contradiction")));
    assert_eq!(all.last("summary"), folder.run("review ann one --json", "").last("summary"));

    let one = run("review --summary --json", "1234 4S");
    assert_eq!(names_of_events(&one), ["file_summary", "summary"]);
    assert_eq!(one.each("file_summary", "file"), [Value::Null]);
    let text = folder.run("review one --summary", "").stdout;
    assert!(
        text.contains("1 of 1 game won") && !text.contains("Review") && !text.contains("Friday")
    );
}

#[test]
fn the_table_puts_a_guesser_who_learns_nothing_last_and_pools_no_logs() {
    let log =
        |round: &str| run("--seed 42 --json", format!("{round}1\n").repeat(3) + "quit").stdout;
    let varied = "1234\n5678\n9123\n4567\n8912\n3456\n7891\n2345\n6789\n1357\n";
    let folder = Folder::with(&[("same", &log(&"1234\n".repeat(10))), ("varied", &log(varied))]);
    for args in ["review same varied", "review same varied --summary"] {
        let shown = folder.run(args, "").stdout;
        let loss = |row: &str| row.split_whitespace().nth_back(3).unwrap().parse::<f64>().unwrap();
        let losses = Vec::from_iter(shown.lines().rev().take(2).map(loss));
        assert!(losses[1] == 9.0 && losses[0] < 9.0 && !shown.contains("games won, in"), "{shown}");
    }
}

#[test]
fn the_table_shows_the_margin_of_the_loss_and_any_fewer_graded_games() {
    let rounds = |count| "123\n124\n356\n1\n".repeat(count);
    let log = |input: String| run("--rules classic --attempts 3 --seed 1 --json", input).stdout;
    let whole = log(rounds(11) + "123\n");
    let folder = Folder::with(&[("whole", &whole), ("open", &log(rounds(3)))]);
    let summary = folder.run("review whole --summary --json", "").last("file_summary");
    let [loss, margin] = ["loss", "loss_margin"].map(|it| summary[it].as_f64().unwrap());
    let alone = folder.run("review whole --summary", "").stdout;
    assert!(margin > 0.01 && alone.contains(&format!(" {loss:.2} ±{margin:.2} ")), "{alone}");
    assert!(alone.contains("attempts        loss"), "{alone}");

    let both = folder.run("review whole open --summary", "").stdout;
    let [open, _, headings] = [0, 1, 2].map(|back| both.lines().nth_back(back).unwrap());
    let cells = Vec::from_iter(headings.split_whitespace().zip(open.split_whitespace()));
    assert!(cells.contains(&("games", "4")) && cells.contains(&("graded", "3")), "{both}");
    assert!(!open.contains('±'));
}

/// The games take 1, 2 and 3 attempts, four times each. Their variance is 8/11.
#[test]
fn games_that_are_not_graded_are_ranked_by_their_attempts_and_its_margin() {
    let game = |attempts: usize| {
        let guesses = ["567890\n", "098765\n"][..attempts - 1].concat() + "123456\n";
        run("--rules moo --length 6 --secret 123456 --json", guesses).stdout
    };
    let nine = [1, 2, 3].map(game).concat().repeat(3);
    let twelve = [1, 2, 3].map(game).concat().repeat(4);
    let small = run("--rules classic --secret 123 --json", "123\n").stdout;
    let folder = Folder::with(&[("nine", &nine), ("twelve", &twelve), ("small", &small)]);
    let json = folder.run("review nine twelve --summary --budget 0.001 --json", "");
    assert_eq!(json.each("file_summary", "attempts_to_win_margin"), [json!(null), json!(0.4924)]);
    for (language, by_attempts, by_loss) in
        [("en", "by the attempts.", "by the loss."), ("ko", "시도를 그다음", "손해를 그다음")]
    {
        let table = |file| {
            folder
                .run(&format!("review {file} --summary --budget 0.001 --lang {language}"), "")
                .stdout
        };
        let [large, small] = ["twelve", "small"].map(table);
        assert!(large.contains(" 2.00 ±0.49 ") && large.contains(by_attempts), "{large}");
        assert!(small.contains(by_loss), "{small}");
        let row = json.last("file_summary");
        let [bits, margin] =
            ["bits_missed", "bits_missed_margin"].map(|it| row[it].as_f64().unwrap());
        assert!(bits > 0.1 && large.contains(&format!(" {bits:.2} ±{margin:.2} ")), "{large}");
        assert!(!small.contains("missed") && !small.contains("놓침"), "{small}");
    }
}

#[test]
fn the_legend_explains_just_the_columns_that_are_shown() {
    let large = run("--rules moo --length 6 --secret 123456 --json", "567890\n123456\n").stdout;
    let small = run("--rules classic --secret 123 --json", "123\n").stdout;
    let folder = Folder::with(&[("large", &large), ("small", &small)]);
    for (language, missed, loss, by_chance) in [
        ("en", ["missed", "last two attempts"], ["luck", "Loss and luck"], "few wins more"),
        ("ko", ["놓침", "마지막 두 번"], ["운", "손해와 운"], "몇 승"),
    ] {
        for (files, has_missed, has_loss) in
            [("small", false, true), ("large", true, false), ("small large", true, true)]
        {
            let args = format!("review {files} --summary --budget 0.001 --lang {language}");
            let text = folder.run(&args, "").stdout;
            let lines = Vec::from_iter(text.lines());
            let at = lines.iter().position(|it| it.starts_with("file ") || it.starts_with("파일 "));
            let (legend, headings) = (lines[..at.unwrap()].join(" "), lines[at.unwrap()]);
            for ([heading, meaning], is_shown) in [(missed, has_missed), (loss, has_loss)] {
                assert_eq!(headings.split(' ').any(|it| it == heading), is_shown, "{text}");
                assert_eq!(legend.contains(meaning), is_shown, "{text}");
            }
            assert!(legend.contains(by_chance), "{text}");
        }
    }
}
