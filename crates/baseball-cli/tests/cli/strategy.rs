use baseball_core::{Guess, Notation, Rules, Secret};
use serde_json::{Value, json};

use crate::program::{command, finish, run};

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
        assert!(refused.status == 2 && refused.stderr.contains("limit is 40000"));
    }
    let refused =
        run("strategy --method optimal --rules moo --length 5 --tree no/such/tree.json", "");
    assert!(refused.status == 1 && refused.stderr.contains("tree.json"));
}

/// The signal may come just before the search, and end the program without a word.
#[cfg(unix)]
#[test]
fn ctrl_c_ends_a_search_with_no_result() {
    let mut client = crate::program::Client::start(&mut command(
        "solve --method optimal --rules moo --length 5",
    ));
    client.until("prompt");
    client.send("01234 0 2");
    client.until("clue");
    let pid = client.child.id().to_string();
    assert!(std::process::Command::new("kill").args(["-INT", &pid]).status().unwrap().success());
    assert!(!client.child.wait().unwrap().success());
    assert!(client.rest().iter().all(|event| event["kind"] == "stopped"));
}
