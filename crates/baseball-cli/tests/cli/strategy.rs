use baseball_core::{Guess, Notation, Rules, Secret};
use serde_json::{Value, json};

use crate::program::{Folder, command, finish, run};

#[test]
fn the_tree_replays_to_the_reported_histogram_for_any_threads() {
    let folder = tempfile::tempdir().unwrap();
    let [(report, tree), other] = [1, 3].map(|threads| {
        let args = format!("strategy --method optimal --json --tree tree.json --threads {threads}");
        let report = finish(command(&args).current_dir(&folder), "").last("strategy");
        let tree = std::fs::read(folder.path().join("tree.json")).unwrap();
        (report, serde_json::from_slice::<Value>(&tree).unwrap())
    });
    assert_eq!((&report, &tree), (&other.0, &other.1));
    let mut histogram = vec![0; report["worst"].as_u64().unwrap() as usize];
    for secret in Rules::STANDARD.codes().map(Secret::from) {
        let verdict = |step: &Value| {
            secret.score(Guess::parse(Rules::STANDARD, step["guess"].as_str().unwrap()).unwrap())
        };
        let (mut step, mut depth) = (&tree["root"], 0);
        while !verdict(step).is_home_run() {
            (step, depth) =
                (&step["next"][verdict(step).display(Notation::Sb).to_string()], depth + 1);
        }
        histogram[depth] += 1;
    }
    assert_eq!((&report["histogram"], &tree["version"]), (&json!(histogram), &json!(1)));
    assert_eq!(
        [&report["secrets"], &report["total"], &report["average"]],
        [&json!(3024), &json!(14914), &json!(4.9319)]
    );
}

#[test]
fn too_few_attempts_fail_and_write_no_tree() {
    let folder = tempfile::tempdir().unwrap();
    let args = "strategy --method optimal --rules mastermind --attempts 4 --tree tree.json --json";
    let failed = finish(command(args).current_dir(&folder), "");
    assert_eq!((failed.status, failed.each("error", "kind")), (1, vec![json!("no_strategy")]));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_one_step_method_says_where_the_attempts_run_out() {
    let report = run("strategy --method minimax --rules mastermind --attempts 4", "").stdout;
    assert!(
        report.contains("total 5801")
            && report.ends_with("The attempts run out for 694 secrets.\n"),
        "{report}"
    );
}

#[test]
fn large_rules_and_an_unwritable_tree_are_refused_before_any_search() {
    for length in [6, 9] {
        let refused = run(&format!("strategy --method optimal --repeats --length {length}"), "");
        assert!(refused.status == 2 && refused.stderr.contains("limit is 40,000"));
    }
    let refused =
        run("strategy --method optimal --rules moo --length 5 --tree no/such/tree.json", "");
    assert!(refused.status == 1 && refused.stderr.contains("tree.json"));
}

#[test]
fn the_opening_the_width_and_the_wins_are_reported() {
    let report = |args: &str| run(&format!("strategy --json {args}"), "").last("strategy");
    let opened = report("--method optimal --rules mastermind --opening 1122");
    assert_eq!(
        (&opened["total"], &opened["guess"], opened.get("wins")),
        (&json!(5702), &json!("1122"), None)
    );
    assert_eq!(report("--method wins --rules classic --attempts 3")["wins"], 52);
    assert_eq!(report("--method narrow --rules classic --width 504")["total"], 2337);
    assert_ne!(report("--method narrow --rules classic --width 1")["total"], 2337);
    for wrong in ["optimal --opening 1122", "optimal --width 5", "narrow --width 0"] {
        assert_eq!(run(&format!("strategy --method {wrong}"), "").status, 2, "{wrong}");
    }
}

const SMALL: &str = "strategy --method first --length 2 --digits 1-2 --tree";

#[test]
fn a_dash_sends_the_tree_to_stdout() {
    let folder = Folder::with(&[]);
    let tree: Value = serde_json::from_str(&folder.run(&format!("{SMALL} -"), "").stdout).unwrap();
    assert_eq!(tree["root"]["guess"], "12");
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 0);
}

#[cfg(unix)]
#[test]
fn a_tree_sent_to_an_open_log_is_appended_to_it() {
    for stream in ["stdout", "stderr"] {
        let folder = Folder::with(&[("log", "earlier\n")]);
        let log =
            || std::fs::File::options().append(true).open(folder.0.path().join("log")).unwrap();
        finish(command(&format!("{SMALL} /dev/{stream}")).stdout(log()).stderr(log()), "");
        let log = folder.read("log");
        assert!(log.starts_with("earlier\n{\"version\":1") && log.contains("total 3"), "{log}");
    }
}

#[cfg(unix)]
#[test]
fn a_tree_keeps_the_mode_of_the_file_that_it_replaces() {
    use std::os::unix::fs::PermissionsExt;
    for mode in [0o600, 0o664] {
        let folder = Folder::with(&[("tree", "old")]);
        let path = folder.0.path().join("tree");
        std::fs::set_permissions(&path, PermissionsExt::from_mode(mode)).unwrap();
        folder.run(&format!("{SMALL} tree"), "");
        assert!(folder.read("tree").contains("root"));
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, mode);
    }
}

#[cfg(unix)]
#[test]
fn a_device_is_written_to_and_a_folder_is_refused_before_any_search() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.run(&format!("{SMALL} /dev/null"), "").status, 0);
    assert_eq!(
        folder.run("strategy --method optimal --rules moo --length 5 --tree .", "").status,
        1
    );
}

#[test]
fn the_worst_case_and_candidates_only_show_in_the_report() {
    let report =
        |args: &str| run(&format!("strategy --rules classic --json {args}"), "").last("strategy");
    let (any, only) = (
        report("--method worst-case --attempts 2"),
        report("--method worst-case --candidates-only"),
    );
    assert_eq!((any["worst"].as_u64(), any.get("candidates_only")), (Some(6), None));
    assert_eq!((only["worst"].as_u64(), only["candidates_only"].as_bool()), (Some(7), Some(true)));
    let opened =
        run("strategy --method first --free-guesses --candidates-only --opening 1123 --json", "");
    assert_eq!(
        (opened.status, opened.last("error")["kind"].as_str()),
        (2, Some("not_a_candidate"))
    );
}
