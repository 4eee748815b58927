//! The program on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use crate::program::command;

struct Terminal {
    child: Child,
    keyboard: File,
    /// The program's end, held open so that its modes outlive the program.
    device: File,
    screen: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Terminal {
    fn start(args: &str) -> Self {
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
        rustix::io::fcntl_setfd(&master, rustix::io::FdFlags::CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let name = ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
        let device = File::options().read(true).write(true).open(name).unwrap();
        tcsetwinsize(&device, Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 })
            .unwrap();
        let end = || device.try_clone().unwrap();
        let mut command = command(args);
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

    fn type_in(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// The screen up to `text`. The timeout only turns a hang into a failure.
    fn expect(&mut self, text: &str) -> String {
        loop {
            if let Some(at) = self.unread.windows(text.len()).position(|w| w == text.as_bytes()) {
                let shown: Vec<u8> = self.unread.drain(..at + text.len()).collect();
                return String::from_utf8_lossy(&shown).into_owned();
            }
            match self.screen.recv_timeout(Duration::from_secs(60)) {
                Ok(bytes) => self.unread.extend(bytes),
                Err(_) => panic!("no {text:?} in {:?}", String::from_utf8_lossy(&self.unread)),
            }
        }
    }

    fn end_by(&mut self, signal: Signal) -> ExitStatus {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self.child.wait().unwrap()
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
fn a_signal_at_a_prompt_leaves_the_terminal_as_it_was() {
    for signal in [Signal::TERM, Signal::HUP] {
        let mut terminal = Terminal::start("--seed 1");
        terminal.expect("Attempt 1/10:");
        assert!(terminal.is_raw());
        assert_eq!(terminal.end_by(signal).signal(), Some(signal.as_raw()));
        assert!(!terminal.is_raw());
        terminal.expect("\x1b[?2004l");
    }
}

/// Progress is only drawn once the search can be stopped.
#[test]
fn ctrl_c_stops_a_search_and_says_so() {
    let mut terminal = Terminal::start("strategy --method optimal --rules moo --length 5");
    terminal.expect("best total");
    assert_eq!(terminal.end_by(Signal::INT).code(), Some(1));
    assert!(!terminal.expect("Stopped").contains("Method optimal"));
}

#[test]
fn a_terminal_mentions_the_review_when_a_round_is_over() {
    for (language, prompt, offer, word, heading) in [
        ("en", "Attempt 1", "Type review", "review", "bits/most"),
        ("ko", "시도 1", "복기", "복기", "손해"),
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
