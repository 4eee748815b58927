//! Leaving the terminal as it was, when a signal ends the program at a prompt.

use std::io;

use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGHUP, SIGQUIT, SIGTERM};
use signal_hook::iterator::Signals;

const END_BRACKETED_PASTE: &[u8] = b"\x1b[?2004l";

pub fn restore_on_signals() -> io::Result<()> {
    let modes = tcgetattr(io::stdin())?;
    let mut signals = Signals::new([SIGHUP, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            restore(&modes).ok();
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    })?;
    Ok(())
}

/// It writes past the lock on stdout, which the main thread may hold.
fn restore(modes: &Termios) -> io::Result<()> {
    tcsetattr(io::stdin(), OptionalActions::Now, modes)?;
    rustix::io::write(io::stdout(), END_BRACKETED_PASTE)?;
    Ok(())
}
