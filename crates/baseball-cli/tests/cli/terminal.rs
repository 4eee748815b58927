//! The program on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::program::command;

pub struct Terminal {
    child: Child,
    keyboard: File,
    /// The program's end, held open so that its modes outlive the program.
    device: File,
    screen: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

/// Under `nohup` or a script's `&`, the tests inherit ignored signals, and the program would rightly
/// ignore them too. A signal that has a handler here starts at its default in every child.
fn stop_ignoring_signals() {
    for signal in [Signal::HUP, Signal::INT, Signal::TERM] {
        let always = Arc::new(true.into());
        signal_hook::flag::register_conditional_default(signal.as_raw(), always).unwrap();
    }
}

/// The timeout only turns a hang into a failure.
fn end_by(child: &mut Child, signal: Signal) -> ExitStatus {
    kill_process(Pid::from_child(child), signal).unwrap();
    for _ in 0..6000 {
        if let Some(status) = child.try_wait().unwrap() {
            return status;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().ok();
    panic!("{signal:?} did not end the program");
}

impl Terminal {
    pub fn start(args: &str) -> Self {
        Self::running(command(args))
    }

    /// A shell script in a session of its own, where `$0` is the program.
    #[cfg(target_os = "linux")]
    fn script(script: &str) -> Self {
        let mut shell = Command::new("setsid");
        shell.args(["--ctty", "--wait", "bash", "-c", script, env!("CARGO_BIN_EXE_baseball-cli")]);
        shell.env("LC_ALL", "C");
        Self::running(shell)
    }

    fn running(mut command: Command) -> Self {
        stop_ignoring_signals();
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
        let device = File::options().read(true).write(true).open(name).unwrap();
        tcsetwinsize(&device, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        let end = || device.try_clone().unwrap();
        command.env("TERM", "xterm").env("NO_COLOR", "1").stdin(end()).stdout(end()).stderr(end());
        let (keyboard, (sender, screen)) = (File::from(master), channel());
        let mut reader = keyboard.try_clone().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..count].to_vec()).ok();
            }
        });
        Self { child: command.spawn().unwrap(), keyboard, device, screen, unread: Vec::new() }
    }

    pub fn type_in(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// The screen up to `text`. The timeout only turns a hang into a failure.
    pub fn expect(&mut self, text: &str) -> String {
        let mut from = 0;
        loop {
            if let Some(at) =
                self.unread[from..].windows(text.len()).position(|w| w == text.as_bytes())
            {
                let shown: Vec<u8> = self.unread.drain(..from + at + text.len()).collect();
                return String::from_utf8_lossy(&shown).into_owned();
            }
            from = self.unread.len().saturating_sub(text.len());
            match self.screen.recv_timeout(Duration::from_secs(30)) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(_) => panic!("no {text:?} in {:?}", String::from_utf8_lossy(&self.unread)),
            }
        }
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(&self.device)
            .unwrap()
            .local_modes
            .contains(LocalModes::ICANON | LocalModes::ECHO)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// As typed ahead, as pasted, and as pasted into a terminal that brackets it.
fn ways_to_send(lines: &[&str]) -> [String; 4] {
    let joined = |ending| lines.iter().map(|line| format!("{line}{ending}")).collect::<String>();
    let bracketed = |text| format!("\x1b[200~{text}\x1b[201~\r");
    [joined("\r"), joined("\n"), bracketed(joined("\r")), bracketed(lines.join("\n"))]
}

#[test]
fn every_pasted_line_counts_in_every_conversation() {
    for (args, prompt, lines, result) in [
        ("solve --rules classic", "Clue:", &["123 1 1", "356 1 0", "327 2 0"][..], "324 328 329"),
        ("--secret 7356", "Attempt 1/10:", &["1234", "5678", "7356"], "You won in 3 attempts"),
        (
            "duel --secret 7356 --my-secret 9876 --seed 1",
            "Attempt 1/10:",
            &["1234", "7356"],
            "You won in 2",
        ),
    ] {
        for keys in ways_to_send(lines) {
            let mut terminal = Terminal::start(args);
            terminal.expect(prompt);
            terminal.type_in(&keys);
            terminal.expect(result);
        }
    }
}

#[test]
fn a_paste_that_is_not_utf8_is_not_blamed_on_one_line() {
    let mut terminal = Terminal::start("solve --rules classic");
    terminal.expect("Clue:");
    terminal.keyboard.write_all(b"\x1b[200~123 1 1\n356 1 0 # caf\xe9 \n\x1b[201~\r").unwrap();
    terminal.expect("other lines of the same\r\npaste");
}

#[test]
fn a_signal_at_a_prompt_leaves_the_terminal_as_it_was() {
    for signal in [Signal::TERM, Signal::HUP] {
        let mut terminal = Terminal::start("--seed 1");
        terminal.expect("Attempt 1/10:");
        assert!(terminal.is_raw());
        assert_eq!(end_by(&mut terminal.child, signal).signal(), Some(signal.as_raw()));
        assert!(!terminal.is_raw());
        terminal.expect("\x1b[?2004l");
    }
}

/// Progress is only drawn once the search can be stopped.
#[test]
fn ctrl_c_stops_a_search_and_says_so() {
    let mut terminal = Terminal::start("strategy --method optimal --rules moo --length 5");
    terminal.expect("best total");
    assert_eq!(end_by(&mut terminal.child, Signal::INT).code(), Some(1));
    assert!(!terminal.expect("Stopped").contains("Method optimal"));
}

#[test]
fn a_terminal_mentions_the_review_when_a_round_is_over() {
    for (language, prompt, offer, word, heading) in [
        ("en", "Attempt 1", "Type review", "review", "rating"),
        ("ko", "시도 1", "복기", "복기", "평가"),
    ] {
        let mut terminal =
            Terminal::start(&format!("--rules classic --secret 425 --lang {language}"));
        terminal.expect(prompt);
        terminal.type_in("425\r");
        terminal.expect(offer);
        terminal.type_in(&format!("{word}\r"));
        terminal.expect(heading);
    }
}

#[test]
fn a_pasted_tab_stays_between_its_cells() {
    for keys in ways_to_send(&["123\t1\t1", "356\t1\t0", "327\t2\t0"]) {
        let mut terminal = Terminal::start("solve --rules classic");
        terminal.expect("Clue:");
        terminal.type_in(&keys);
        terminal.expect("324 328 329");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn sigterm_ends_a_game_in_the_background() {
    Terminal::script(r#"timeout 1 "$0"; echo "status $?""#).expect("status 124");
}

/// The game is suspended twice: once to go on in the foreground, and once to be killed.
#[cfg(target_os = "linux")]
#[test]
fn a_suspended_game_goes_on_or_is_ended_by_sigterm() {
    let mut terminal = Terminal::script(
        r#"set -m; "$0" --seed 42; echo paused; read; fg; pid=$(jobs -p); kill %1
        while kill -0 $pid; do sleep 0.1; done; echo "all gone""#,
    );
    terminal.expect("Attempt 1/10:");
    terminal.type_in("12\x1a");
    terminal.expect("paused");
    assert!(!terminal.is_raw());
    terminal.type_in("\r");
    terminal.expect("Attempt 1/10: 12");
    terminal.type_in("34\r");
    terminal.expect("Ball : 1");
    terminal.expect("Attempt 2/10:");
    terminal.type_in("\x1a");
    terminal.expect("all gone");
    assert!(!terminal.is_raw());
}

#[test]
fn a_signal_that_was_inherited_as_ignored_stays_ignored() {
    let mut shell = Command::new("sh");
    let script = r#"trap '' HUP INT TERM; exec "$0" --rules classic --secret 425 --lang en"#;
    shell.args(["-c", script, env!("CARGO_BIN_EXE_baseball-cli")]);
    let mut terminal = Terminal::running(shell);
    terminal.expect("Attempt 1:");
    terminal.type_in("425\rreview\r");
    terminal.expect("Perfect play");
    terminal.expect("Play again");
    for signal in [Signal::HUP, Signal::INT, Signal::TERM] {
        kill_process(Pid::from_child(&terminal.child), signal).unwrap();
    }
    terminal.type_in("1\r");
    terminal.expect("Attempt 1:");
    terminal.type_in("quit\r");
    assert!(terminal.child.wait().unwrap().success());
}

/// The tree is larger than a pipe holds, and only its first byte is read.
#[test]
fn ctrl_c_ends_a_tree_that_is_blocked_on_a_pipe() {
    stop_ignoring_signals();
    let mut child = command("strategy --method first --rules moo --tree -").spawn().unwrap();
    let mut stdout = child.stdout.take().unwrap();
    stdout.read_exact(&mut [0]).unwrap();
    assert_eq!(end_by(&mut child, Signal::INT).signal(), Some(Signal::INT.as_raw()));
}

#[test]
fn a_finished_duel_offers_its_review_and_another_round() {
    let mut terminal = Terminal::start("duel --secret 1234 --my-secret 9876 --seed 41");
    terminal.expect("Attempt 1/10:");
    terminal.type_in("review\r");
    terminal.expect("once the game is over");
    terminal.type_in("1235\r1234\r");
    terminal.expect("Type review");
    terminal.type_in("review\r");
    assert!(terminal.expect("This game took 2 attempts").contains("1235     3S0B"));
    terminal.type_in("1\r7356\r");
    terminal.expect("You won in 1 attempt! The computer's secret was 7356 (seed 42)");
    terminal.type_in("2\r");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn the_review_at_the_prompt_knows_the_last_turn() {
    let rules = "--length 2 --digits 1-6 --attempts 3 --seed 21 --my-secret 13";
    let mut terminal =
        Terminal::start(&format!("duel --equal-turns --level hard --first computer {rules}"));
    terminal.expect("Attempt 1");
    terminal.type_in("12\r42\rreview\r");
    assert!(terminal.expect("rating:").contains(" 13% "));
}

#[test]
fn a_duel_that_is_given_up_while_a_verdict_is_due_can_be_reviewed() {
    let mut terminal = Terminal::start("duel --seed 42");
    terminal.expect("Attempt 1/10:");
    terminal.type_in("1234\rresign\r");
    terminal.expect("You gave up. The computer's secret was 7356");
    terminal.type_in("review\r");
    terminal.expect("1234     0S1B");
    terminal.type_in("1\r");
    terminal.expect("Attempt 1/10:");
}

#[test]
fn with_json_a_duel_on_a_terminal_ends_by_itself() {
    let mut terminal = Terminal::start("duel --secret 1234 --json");
    terminal.type_in("1234\r");
    terminal.expect("\"end\"");
    assert!(terminal.child.wait().unwrap().success());
}

/// Progress is only drawn once the advice can be stopped.
#[test]
fn ctrl_c_during_slow_advice_leads_back_to_the_prompt() {
    let slow = "--rules moo --repeats --budget 1000";
    let cases = [
        (format!("{slow} --secret 1234"), "hint\r", "Attempt 1:", "1234\r", "You won in 1"),
        (format!("duel {slow} --secret 1234"), "hint\r", "Attempt 1:", "1234\r", "You won in 1"),
        (format!("solve {slow}"), "", "Clue:", "1s\r", "No guess waits"),
        (
            "solve --rules moo --repeats --method optimal".into(),
            "",
            "Clue:",
            "1s\r",
            "No guess waits",
        ),
    ];
    // Progress only shows after a second, so all of them wait for it at once.
    let started = cases.map(|(args, keys, prompt, next, answer)| {
        let mut terminal = Terminal::start(&args);
        terminal.expect("quit.");
        terminal.type_in(keys);
        (terminal, prompt, next, answer)
    });
    for (mut terminal, prompt, next, answer) in started {
        terminal.expect("00:00:0");
        kill_process(Pid::from_child(&terminal.child), Signal::INT).unwrap();
        terminal.expect("Stopped");
        terminal.expect(prompt);
        terminal.type_in(next);
        terminal.expect(answer);
    }
}

/// The program is known to run once it has opened the pipe that it takes for its file.
#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_ends_a_shell_loop() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::script(&format!(
        r#"cd {}; mkfifo clues; trap 'echo "ended in round $i."' EXIT; (: >clues; echo opened) &
        for i in 1 2; do "$0" solve --rules moo --repeats --budget 1000 clues; done"#,
        folder.path().display()
    ));
    terminal.expect("opened");
    terminal.type_in("\x03");
    terminal.expect("ended in round 1.");
}

/// An edit of a line that wraps starts by moving up to the row of the prompt.
#[cfg(target_os = "linux")]
#[test]
fn a_game_that_is_resumed_in_a_narrower_window_knows_its_width() {
    let mut terminal = Terminal::script(r#"set -m; "$0"; stty cols 20; echo paused; read; fg"#);
    terminal.expect("Attempt 1/10:");
    terminal.type_in("1 2 3 4 5 6 7\x1a");
    terminal.expect("paused");
    terminal.type_in("\r");
    terminal.expect("6 7");
    terminal.type_in("\x15");
    assert!(terminal.expect("Attempt 1/10:").contains("\x1b[A"));
}

#[test]
fn a_long_refusal_is_wrapped_on_a_terminal_and_not_in_a_pipe() {
    let args = "solve --rules moo --length 10 --repeats --method first";
    let mut terminal = Terminal::start(args);
    terminal.expect("Clue:");
    terminal.type_in("12345\r");
    terminal.expect("Expected");
    let refusal = format!("Expected{}", terminal.expect("1S0B."));
    assert!(refusal.len() > 80 && refusal.lines().all(|line| line.len() <= 80), "{refusal}");
    let piped = crate::program::run(args, "12345\n").stdout;
    assert!(piped.contains(&refusal.replace("\r\n", " ")), "{piped}");
}

/// Each game takes far less than the second for which a terminal stays quiet.
#[test]
fn a_summary_shows_how_many_games_are_done() {
    let args = "--rules moo --length 7 --repeats --secret 1234567 --json";
    let game = crate::program::run(args, "0123456\n7654321\n1122334\n4455667\n1234567\n").stdout;
    let folder = crate::program::Folder::with(&[("log", &game.repeat(20_000))]);
    let mut review = command("review log --summary --budget 0.05");
    review.current_dir(&folder.0);
    let mut terminal = Terminal::running(review);
    assert!(terminal.expect(" games done").contains("00:00:"));
}

fn quick_games(count: usize) -> String {
    crate::program::run("--rules classic --secret 425 --json", "425\n").stdout.repeat(count)
}

/// Presses Ctrl-C once, while the bar of a summary is on the screen.
fn assert_ctrl_c_ends_it_and_clears_the_bar(mut terminal: Terminal) {
    assert!(!end_by(&mut terminal.child, Signal::INT).success());
    terminal.device.write_all(b"the end").unwrap();
    let screen = terminal.expect("the end");
    let (_, after_clearing) = screen.rsplit_once("\r\x1b[2K").expect(&screen);
    assert!(!after_clearing.contains("done") && !screen.contains("won"), "{screen:?}");
}

/// The games are so quick that many a press falls after the last check of one, or between two.
#[test]
fn one_ctrl_c_stops_a_whole_summary_and_clears_its_bar() {
    let folder = crate::program::Folder::with(&[("log", &quick_games(2000))]);
    let started = [(); 12].map(|()| {
        let mut review = command(&format!("review --summary {}", "log ".repeat(2000)));
        review.current_dir(&folder.0);
        Terminal::running(review)
    });
    for mut terminal in started {
        terminal.expect(" done");
        assert_ctrl_c_ends_it_and_clears_the_bar(terminal);
    }
}

/// The log comes through a pipe that stays open, and brings no game once the bar is there.
#[test]
fn ctrl_c_ends_a_summary_that_waits_for_its_next_game() {
    let folder = crate::program::Folder::with(&[]);
    let path = folder.0.path().join("log");
    assert!(Command::new("mkfifo").arg(&path).status().unwrap().success());
    let mut review = command("review --summary log");
    review.current_dir(&folder.0);
    let mut terminal = Terminal::running(review);
    let (mut log, game) = (File::options().write(true).open(path).unwrap(), quick_games(1));
    let (bar_is_there, waiting) = channel::<()>();
    let writer = std::thread::spawn(move || {
        while waiting.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
            log.write_all(game.as_bytes()).unwrap();
        }
        std::thread::sleep(Duration::from_millis(100));
        log
    });
    terminal.expect(" done");
    drop(bar_is_there);
    let _still_open = writer.join().unwrap();
    assert_ctrl_c_ends_it_and_clears_the_bar(terminal);
}

#[test]
fn the_review_at_the_prompt_knows_the_race() {
    let args = "duel --level hard --first computer --seed 75 --my-secret 6497";
    let mut terminal = Terminal::start(args);
    terminal.expect("Attempt 1/10:");
    terminal.type_in("1234\r1567\r5278\r8736\rreview\r");
    terminal.expect("The last guess had to hit");
    terminal.expect("or had only one possible secret left.");
    terminal.expect("Guess 4 gave up every chance to hit");
}

#[test]
fn ctrl_c_stops_a_list_and_keeps_the_clues() {
    let mut terminal = Terminal::start("solve --rules moo --length 7 --repeats --method first");
    terminal.expect("Clue:");
    terminal.type_in("9999999 out\rlist\r");
    terminal.expect(" 0000010 ");
    kill_process(Pid::from_child(&terminal.child), Signal::INT).unwrap();
    assert!(!terminal.expect("Stopped").contains("8888888"));
    terminal.expect("Clue:");
    terminal.type_in("history\r");
    terminal.expect("1. 9999999");
}

#[test]
fn an_error_never_breaks_the_name_of_a_file() {
    for name in ["my notes/of a  long game ".repeat(4) + ".txt", "지난 주 게임 ".repeat(6) + "끝"]
    {
        for args in ["solve", "review", "--save", "strategy --method first --tree"] {
            let mut program = command(args);
            program.arg(format!("no such folder/{name}"));
            let shown = Terminal::running(program).expect("cannot");
            assert!(shown.contains(&format!("baseball-cli: no such folder/{name}:")), "{shown}");
        }
    }
}
