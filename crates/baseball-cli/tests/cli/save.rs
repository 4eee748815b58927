use std::fs;
use std::path::PathBuf;

use baseball_core::Game;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::{Client, Folder, Run, command, finish};

const VERSION_1: &str = include_str!("fixtures/game-v1.json");

struct Save(TempDir);

impl Save {
    fn absent() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let save = Self::absent();
        fs::write(save.path(), bytes).unwrap();
        save
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("game.json")
    }

    fn play(&self, args: &str, input: &str) -> Run {
        finish(command(args).args(["--json", "--save"]).arg(self.path()), input)
    }

    fn game(&self) -> Game {
        serde_json::from_slice(&fs::read(self.path()).unwrap()).unwrap()
    }
}

#[test]
fn quitting_suspends_and_the_same_command_resumes() {
    let save = Save::absent();
    let first = save.play("--seed 42", "1234\n7365\nquit\n");
    let end =
        json!({ "event": "end", "outcome": "quit", "attempts": 2, "secret": null, "seed": null });
    assert_eq!(first.last("end"), end);
    assert_eq!(fs::read_to_string(save.path()).unwrap(), VERSION_1);
    let second = save.play("--seed 42", "7356\n");
    assert_eq!(second.last("start")["history"][1]["guess"], "7365");
    assert_eq!(second.last("end")["attempts"], 3);
    assert_eq!(fs::read_dir(save.0.path()).unwrap().count(), 1);
}

#[test]
fn the_saved_game_outranks_seed_and_secret() {
    let resumed = Save::holding(VERSION_1).play("--seed 1 --secret 1234", "7356\n");
    assert_eq!(resumed.last("end")["seed"], "42");
}

#[test]
fn a_saved_game_brings_its_rules_and_a_finished_one_is_replaced() {
    let save = Save::absent();
    save.play("--rules moo --length 5 --secret 01234", "");
    assert_eq!(save.play("--length 5", "01234\n").last("end")["outcome"], "won");
    assert_eq!(save.play("--rules classic", "").last("start")["history"], Value::Null);
    assert_eq!(save.game().rules().length(), 3);
}

#[test]
fn a_save_from_a_windows_editor_opens() {
    let edited = format!("\u{feff}{}", VERSION_1.replace(",\"", ",\r\n\""));
    let utf16: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [edited.into_bytes(), utf16] {
        assert_eq!(Save::holding(bytes).play("", "7356\n").last("end")["attempts"], 3);
    }
}

#[test]
fn a_file_that_cannot_be_resumed_is_left_as_it_was() {
    for (content, args, reason) in [
        (String::new(), "", "not a saved game"),
        ("shopping list".into(), "", "not a saved game"),
        (r#"{"version":1,"\u001b":0}"#.into(), "", r"\u{1b}"),
        (VERSION_1[..100].into(), "", "not a saved game"),
        (VERSION_1.replace(r#""version":1"#, r#""version":3"#), "", "newer release"),
        (VERSION_1.replace("7356", "7365"), "", "another secret"),
        (VERSION_1.to_owned() + &" ".repeat(4 << 20), "", "at most 4 MiB"),
        (VERSION_1.into(), "--rules classic", "contradict"),
        (VERSION_1.into(), "--attempts unlimited", "contradict"),
    ] {
        let save = Save::holding(&content);
        let refused = save.play(args, "1234\n");
        let message = refused.last("error")["message"].as_str().unwrap().to_owned();
        assert!(message.contains(reason) && message.contains("game.json"), "{message}");
        assert_eq!((refused.status, fs::read_to_string(save.path()).unwrap()), (1, content));
    }
}

#[test]
fn a_failed_write_names_the_file_and_spares_the_earlier_save() {
    let (save, elsewhere) = (Save::holding(VERSION_1), TempDir::new().unwrap());
    let mut client = Client::start(command("--save").arg(save.path()));
    client.until("prompt");
    fs::rename(save.0.path(), elsewhere.path().join("moved")).unwrap();
    client.send("1235");
    let error = client.event();
    assert!(error["message"].as_str().unwrap().contains("game.json: cannot write"), "{error}");
    assert_eq!(client.child.wait().unwrap().code(), Some(1));
    assert_eq!(fs::read_to_string(elsewhere.path().join("moved/game.json")).unwrap(), VERSION_1);
}

#[test]
fn a_kill_leaves_the_last_answered_guess_or_the_next() {
    for answered in 0..12 {
        let save = Save::absent();
        let mut client =
            Client::start(command("--rules classic --secret 425 --save").arg(save.path()));
        client.until("prompt");
        for _ in 0..answered {
            client.send("123");
            client.until("verdict");
        }
        client.send("123");
        std::thread::sleep(std::time::Duration::from_micros(50 * answered as u64));
        drop(client);
        assert!((answered..=answered + 1).contains(&save.game().history().len()));
    }
}

#[cfg(unix)]
#[test]
fn a_save_is_private_and_a_link_to_it_stays_a_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let save = Save::absent();
    symlink("target.json", save.path()).unwrap();
    save.play("--seed 42", "1234\n");
    assert!(save.path().is_symlink());
    assert_eq!(fs::metadata(save.path()).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_resumed_game_shows_its_guesses_and_a_folder_is_no_save() {
    let folder = crate::program::Folder::with(&[]);
    folder.run("--seed 42 --save game", "5678");
    let resumed = folder.run("--save game", "").stdout;
    assert!(resumed.contains("Resuming") && resumed.contains("1. 5678"), "{resumed}");
    let refused = folder.run("--save .", "");
    assert!(refused.status == 1 && refused.stderr.contains("regular file"), "{}", refused.stderr);
}

#[test]
fn resigning_ends_a_saved_game_and_giving_up_in_korean_only_suspends_it() {
    let save = Save::holding(VERSION_1);
    assert!(save.play("", "포기\n").last("end")["secret"].is_null());
    let end = save.play("", "resign\n").last("end");
    assert_eq!((&end["outcome"], &end["secret"]), (&json!("quit"), &json!("7356")));
    assert_eq!(save.game().status(), baseball_core::Status::Lost);
    assert!(save.play("--seed 1", "").last("start").get("history").is_none());
}

#[test]
fn a_resumed_series_goes_on_from_the_seed_of_its_game() {
    let folder = Folder::with(&[]);
    let seeds =
        |flags, input| folder.run(&format!("{flags} --save f --json"), input).each("end", "seed");
    let [none, first, second, third] =
        [None, Some("42"), Some("43"), Some("44")].map(serde_json::Value::from);
    assert_eq!(seeds("--seed 42", "7356\n1\nquit\n"), [first, none.clone()]);
    assert_eq!(seeds("--seed 42", "2387\n1\nresign\n"), [second.clone(), third.clone()]);
    seeds("--secret 1234", "quit\n");
    assert_eq!(seeds("--seed 42", "1234\n1\nresign\n"), [none, second]);
    seeds("--seed 43", "quit\n");
    assert_ne!(seeds("", "2387\n1\nresign\n")[1], third);
}

/// A game that has been saved after `lines`, and waits at its next prompt.
fn waiting_after(lines: &[&str], folder: &crate::program::Folder) -> Client {
    let mut client = Client::start(command("--seed 42 --save g").current_dir(&folder.0));
    client.until("prompt");
    for line in lines {
        client.send(line);
        client.until("prompt");
    }
    client
}

#[test]
fn what_another_program_has_saved_is_never_replaced() {
    for (before, line) in [("1234", "3456"), ("1234", "7356"), ("1234", "resign"), ("7356", "1")] {
        let folder = crate::program::Folder::with(&[]);
        let mut first = waiting_after(&[before], &folder);
        folder.run("--save g", "5678\n2345\nquit\n");
        let saved = folder.read("g");
        first.send(line);
        let error = first.event();
        assert_eq!([&error["kind"], &error["file"]], ["save_changed", "g"], "{line}");
        let message = error["message"].as_str().unwrap();
        assert!(message.contains("resume"));
        assert_eq!(message.contains("this move"), line != "1", "{message}");
        assert_eq!((first.child.wait().unwrap().code(), folder.read("g")), (Some(1), saved));
        assert_eq!(folder.0.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_save_that_was_deleted_or_only_resumed_elsewhere_is_written_again() {
    let folder = crate::program::Folder::with(&[]);
    let mut game = waiting_after(&["1234"], &folder);
    folder.run("--save g", "history\nquit\n");
    game.send("5678");
    assert_eq!(game.event()["event"], "verdict");
    std::fs::remove_file(folder.0.path().join("g")).unwrap();
    game.send("2345");
    game.until("verdict");
    assert_eq!(folder.run("review g --json", "").each("grade", "guess"), ["1234", "5678", "2345"]);
}

#[test]
fn a_save_that_is_spelled_otherwise_or_emptied_is_written_again() {
    let edits: [fn(&str) -> Vec<u8>; 7] = [
        |json| json.replace('\n', "\r\n").into(),
        |json| format!("\u{feff}{json}").into(),
        |json| format!("\u{feff}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |json| serde_json::to_vec_pretty(&json.parse::<Value>().unwrap()).unwrap(),
        |_| Vec::new(),
        |_| "\r\n".into(),
        |_| vec![0xff, 0xfe],
    ];
    for edit in edits {
        let folder = Folder::with(&[]);
        let mut game = waiting_after(&["1234"], &folder);
        fs::write(folder.0.path().join("g"), edit(&folder.read("g"))).unwrap();
        game.send("5678");
        assert_eq!(game.event()["event"], "verdict");
        assert_eq!(folder.run("review g --json", "").each("grade", "guess"), ["1234", "5678"]);
    }
}

#[test]
fn a_resume_is_only_promised_where_the_file_holds_a_game_to_resume() {
    let saved_by = |flags: &str, input| {
        let folder = Folder::with(&[]);
        folder.run(&format!("{flags} --save g"), input);
        folder.read("g")
    };
    let finished = saved_by("--seed 42", "7356\n");
    let under_other_rules = saved_by("--rules moo", "1234\n");
    for content in ["my notes", "{}", &VERSION_1[..40], &finished, &under_other_rules] {
        let folder = Folder::with(&[]);
        let mut game = waiting_after(&["1234"], &folder);
        fs::write(folder.0.path().join("g"), content).unwrap();
        game.send("5678");
        let error = game.event();
        assert_eq!(error["kind"], "save_changed");
        assert!(!error["message"].as_str().unwrap().contains("resume"), "{error}");
        assert_eq!(folder.read("g"), content);
    }
}
