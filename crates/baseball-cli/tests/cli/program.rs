//! Running the binary.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::Value;

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_baseball-cli"));
    command.args(args.split_whitespace()).env("LC_ALL", "C");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(args: &str, input: impl AsRef<[u8]>) -> Run {
    finish(&mut command(args), input)
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly exit before it has read everything.
    std::thread::spawn(move || stdin.write_all(&input).ok());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Run {
    pub fn all_events(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of every event with this name.
    pub fn each(&self, event: &str, field: &str) -> Vec<Value> {
        let named = self.all_events().into_iter().filter(|object| object["event"] == event);
        named.map(|object| object[field].clone()).collect()
    }

    pub fn last(&self, event: &str) -> Value {
        self.all_events().into_iter().rfind(|object| object["event"] == event).unwrap()
    }
}

/// A working directory of its own.
pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in files {
            std::fs::write(folder.path().join(name), content).unwrap();
        }
        Self(folder)
    }

    pub fn run(&self, args: &str, input: &str) -> Run {
        finish(command(args).current_dir(&self.0), input)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

/// A JSON client that writes a line only after the answer to the one before.
pub struct Client {
    pub child: Child,
    events: Receiver<Value>,
}

impl Client {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.arg("--json").spawn().unwrap();
        let (stdout, (sender, events)) = (child.stdout.take().unwrap(), channel());
        std::thread::spawn(move || {
            for line in BufReader::new(stdout).lines() {
                sender.send(serde_json::from_str(&line.unwrap()).unwrap()).ok();
            }
        });
        Self { child, events }
    }

    pub fn send(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    /// The timeout only turns a hang into a failure.
    pub fn event(&self) -> Value {
        self.events.recv_timeout(Duration::from_secs(120)).unwrap()
    }

    pub fn until(&self, event: &str) -> Value {
        std::iter::repeat_with(|| self.event()).find(|object| object["event"] == event).unwrap()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
