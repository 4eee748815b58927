//! Leaving the terminal as it was, when a signal ends the program at a prompt.
//!
//! No handler is set. The signals are blocked, and one thread waits for them, restores the terminal
//! and raises them again. So each still does what it would have done, and one that was inherited
//! as ignored does nothing.

use std::io::{self, stdin, stdout};
use std::thread;
use std::time::Duration;

use nix::sys::signal::Signal::{self, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTOU};
use nix::sys::signal::{SigSet, kill, raise};
use nix::unistd::Pid;
use rustix::process::getpgrp;
use rustix::termios::{OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};

const START_BRACKETED_PASTE: &[u8] = b"\x1b[?2004h";
const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l";

/// Time for the waiting thread to act on a signal, before the program is stopped again.
const GRACE: Duration = Duration::from_millis(200);

/// A program whose shell is gone cannot stop, and would wait for ever.
const MOST_STOPS: usize = 10;

/// The modes that the terminal had before any line was edited.
pub struct Terminal(Termios);

impl Terminal {
    /// Must be called before any other thread starts, so that all of them block the signals.
    pub fn restore_on_signals() -> io::Result<()> {
        let terminal = Self(tcgetattr(stdin())?);
        let signals = SigSet::from_iter([SIGHUP, SIGQUIT, SIGTERM]);
        signals.thread_block()?;
        let waiting = thread::Builder::new().spawn(move || terminal.pass_on(signals));
        waiting.inspect_err(|_| _ = signals.thread_unblock())?;
        Ok(())
    }

    /// This thread blocks every signal, so that SIGTTOU cannot stop it and the editor gets its own.
    fn pass_on(&self, signals: SigSet) {
        SigSet::all().thread_block().ok();
        while let Ok(signal) = signals.wait() {
            self.while_restored(|| _ = raise_unblocked(signal));
        }
    }

    /// Undoes the line editor's modes for the time of `action`. In the background, the terminal
    /// belongs to another program, and is left alone.
    fn while_restored(&self, action: impl FnOnce()) {
        let is_editing = |now: &Termios| now.local_modes != self.0.local_modes;
        let editing = tcgetattr(stdin()).ok().filter(|now| is_in_foreground() && is_editing(now));
        let Some(editing) = editing else { return action() };
        set_modes(&self.0, END_BRACKETED_PASTE).ok();
        action();
        set_modes(&editing, START_BRACKETED_PASTE).ok();
    }
}

/// Stops the program and those in its pipeline, as Ctrl-Z does outside the line editor.
pub fn suspend() {
    kill(Pid::from_raw(0), SIGTSTP).ok();
}

/// Stops in the background, as any program does that needs the terminal. Each time that it is
/// continued there, it leaves time for a signal that came meanwhile.
pub fn wait_for_foreground() {
    for _ in (0..MOST_STOPS).take_while(|_| !is_in_foreground()) {
        thread::sleep(GRACE);
        if !is_in_foreground() {
            raise(SIGTTOU).ok();
        }
    }
}

/// The line editor catches SIGINT at every prompt, even where it was inherited as ignored.
pub fn keep_sigint_ignored() {
    SigSet::from(SIGINT).thread_block().ok();
}

fn is_in_foreground() -> bool {
    tcgetpgrp(stdin()).ok().is_none_or(|group| group == getpgrp())
}

fn raise_unblocked(signal: Signal) -> nix::Result<()> {
    SigSet::from(signal).thread_unblock()?;
    raise(signal)?;
    SigSet::from(signal).thread_block()
}

/// It writes past the lock on stdout, which the main thread may hold.
fn set_modes(modes: &Termios, paste_mode: &[u8]) -> io::Result<()> {
    tcsetattr(stdin(), OptionalActions::Now, modes)?;
    rustix::io::write(stdout(), paste_mode)?;
    Ok(())
}
