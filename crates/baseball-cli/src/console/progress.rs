//! Long work: its progress on a terminal's stderr, and Ctrl-C to stop it.

mod ctrl_c;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use baseball_core::Language;
use baseball_solver::{SolveError, Watch};
use indicatif::{ProgressBar, ProgressStyle};

use crate::event::Result;
use crate::view::language::Phrase;
use ctrl_c::Target;

const QUIET_FOR: Duration = Duration::from_secs(1);
const REDRAW: Duration = Duration::from_millis(200);
const STEPS: u64 = 1000;

pub struct Progress {
    language: Language,
    /// `None` while Ctrl-C has no handler, and so keeps its usual meaning.
    target: Option<Arc<Mutex<Target>>>,
    /// The line on stderr. Dropping it clears the line.
    pub bar: Option<ProgressBar>,
    /// How many games a summary has so far. Each may be quick, so the bar then outlives them.
    pub games_done: Option<u64>,
}

impl Progress {
    pub fn new(language: Language) -> Self {
        Self { language, target: None, bar: None, games_done: None }
    }

    /// Sets the handler of Ctrl-C now. That fails if the signal was inherited as ignored.
    pub fn catch_ctrl_c(&mut self) -> Result<(), ctrlc::Error> {
        let target = Arc::clone(self.target.insert(Arc::default()));
        ctrlc::try_set_handler(move || ctrl_c::press(&target))
    }

    /// A press after the work's last check stops it too. If the handler still holds the watch, it is
    /// about to stop it.
    pub fn follow<T>(&mut self, watch: Watch, work: impl FnOnce(&Watch) -> Result<T>) -> Result<T> {
        self.bar = self.bar.take().or_else(new_bar);
        let watch = self.interruptible(watch);
        let outcome = self.while_drawing(&watch, work);
        if self.games_done.is_none() {
            self.bar = None;
        }
        let is_stopped = Arc::into_inner(watch).is_none_or(|watch| watch.is_stopped());
        if is_stopped { Err(SolveError::Stopped.into()) } else { outcome }
    }

    fn while_drawing<T>(&self, watch: &Watch, work: impl FnOnce(&Watch) -> T) -> T {
        let Some(bar) = &self.bar else { return work(watch) };
        thread::scope(|scope| {
            let (_until_done, done) = mpsc::channel();
            scope.spawn(move || self.draw(bar, watch, &done));
            work(watch)
        })
    }

    fn draw(&self, bar: &ProgressBar, watch: &Watch, done: &Receiver<()>) {
        let mut pause = QUIET_FOR.saturating_sub(bar.elapsed());
        while done.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            bar.set_message(self.phrase_for(watch).said(self.language));
            bar.set_position((watch.progress() * STEPS as f64) as u64);
            pause = REDRAW;
        }
    }

    fn phrase_for(&self, watch: &Watch) -> Phrase<'_> {
        match (self.games_done, watch.positions()) {
            (Some(games), _) => Phrase::GamesDone(games),
            (_, 0) => Phrase::Weighing,
            (_, positions) => Phrase::Searched { positions, best: watch.best_total() },
        }
    }

    /// Ctrl-C stops this watch, for as long as it is kept.
    pub fn interruptible(&mut self, watch: Watch) -> Arc<Watch> {
        let watch = Arc::new(watch);
        if self.target.is_none() {
            self.catch_ctrl_c().ok();
        }
        if let Some(Ok(mut target)) = self.target.as_ref().map(|target| target.lock()) {
            target.aim_at(&watch, self.bar.as_ref(), self.games_done.is_some());
        }
        watch
    }
}

fn new_bar() -> Option<ProgressBar> {
    let template = io::stderr().is_terminal().then_some("{elapsed_precise} {bar:20} {wide_msg}")?;
    Some(ProgressBar::new(STEPS).with_style(ProgressStyle::with_template(template).ok()?))
}
