//! What Ctrl-C does outside a prompt: it stops the current work, or else ends the program.

use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::Duration;

use baseball_solver::Watch;
use indicatif::{ProgressBar, WeakProgressBar};

/// How long a press between two games of a summary waits for the second.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Target {
    /// The work that a press stops, while there is any.
    watch: Weak<Watch>,
    bar: Option<WeakProgressBar>,
    /// Whether more work follows at once, as the games of a summary do.
    is_in_a_series: bool,
    /// Whether a press has found no work. Any that begins after it is stopped at once.
    is_overdue: bool,
}

impl Target {
    pub fn aim_at(&mut self, watch: &Arc<Watch>, bar: Option<&ProgressBar>, is_in_a_series: bool) {
        if self.is_overdue {
            watch.stop();
        }
        self.watch = Arc::downgrade(watch);
        self.bar = bar.map(ProgressBar::downgrade);
        self.is_in_a_series = is_in_a_series;
    }
}

/// The next game of a series may never come, as where its log is a pipe.
pub fn press(target: &Mutex<Target>) {
    let Ok(mut locked) = target.lock() else { return die(None) };
    if let Some(watch) = locked.watch.upgrade() {
        return watch.stop();
    }
    locked.is_overdue = true;
    let grace = if locked.is_in_a_series { GRACE } else { Duration::ZERO };
    let bar = locked.bar.clone();
    drop(locked);
    thread::sleep(grace);
    die(bar);
}

/// A shell only ends its loop if the program dies of the signal. It reports that as status 130,
/// which is all that can be done where there are no signals.
fn die(bar: Option<WeakProgressBar>) {
    if let Some(bar) = bar.and_then(|bar| bar.upgrade()) {
        bar.finish_and_clear();
    }
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT).ok();
    std::process::exit(130)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_an_overdue_press_stops_new_work() {
        for is_overdue in [false, true] {
            let watch = std::sync::Arc::default();
            super::Target { is_overdue, ..Default::default() }.aim_at(&watch, None, true);
            assert_eq!(watch.is_stopped(), is_overdue);
        }
    }
}
