//! `review`: what each guess cost against perfect play.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use baseball_core::Rules;
use baseball_sheet::Sheet;
use baseball_solver::{Position, Review, SolveError, Summary};

use super::advisor;
use super::clue_file::{ClueFile, MOST_ERRORS};
use super::reviews::{Ending, Played, Reviews};
use crate::console::Console;
use crate::event::{
    Conduct, Conversation, Event, FileSummary, Place, Problem, Result, Start, Terms,
};
use crate::file::format::{self, Format};
use crate::file::log::{Log, LoggedGame};
use crate::file::{save, wildcards};
use crate::flags::BudgetFlag;

#[derive(clap::Args)]
#[group(id = "review")]
pub struct Options {
    /// Saved games, logs of `play --json` or `duel --json`, or files of clues under the rule flags [default: stdin]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Leave out the single games, and print a table with a row for each file
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    budget: BudgetFlag,
}

pub fn run(options: &Options, rules: Rules, console: &mut Console) -> Result<ExitCode> {
    console.is_brief = options.summary;
    let mut all = AllFiles { reviews: Reviews::new(options.budget), ..AllFiles::default() };
    for path in options.sources() {
        let file = ClueFile { path: path.as_deref(), console };
        FileReview { file, all: &mut all, row: FileSummary::default(), errors: 0 }.run(rules)?;
    }
    all.show_summaries(console)?;
    Ok(ExitCode::from(all.status))
}

impl Options {
    /// `None` stands for stdin.
    fn sources(&self) -> Vec<Option<PathBuf>> {
        match &self.files[..] {
            [] => vec![None],
            paths if cfg!(windows) => {
                paths.iter().flat_map(|it| wildcards::expand(it)).map(Some).collect()
            }
            paths => paths.iter().cloned().map(Some).collect(),
        }
    }
}

/// What is kept from file to file.
#[derive(Default)]
struct AllFiles {
    reviews: Reviews,
    summary: Summary,
    rows: Vec<FileSummary>,
    /// The exit status so far.
    status: u8,
}

impl AllFiles {
    /// Unless they are asked for, one game needs no summary, and one log no row of its own. Several
    /// logs are those of several guessers, whose pooled figures mean nothing to a reader.
    fn show_summaries(&self, console: &mut Console) -> Result<()> {
        let compares_logs = self.rows.iter().filter(|row| row.conduct.is_some()).count() > 1;
        if compares_logs || console.is_brief {
            console.show(Event::Files(&self.rows))?;
        }
        let is_wanted = console.is_brief || self.summary.games() > 1;
        let is_shown = if compares_logs { console.settings.json } else { is_wanted };
        if is_shown { console.show(Event::Summary(self.summary)) } else { Ok(()) }
    }
}

struct FileReview<'a> {
    file: ClueFile<'a>,
    all: &'a mut AllFiles,
    row: FileSummary,
    errors: usize,
}

impl FileReview<'_> {
    fn run(mut self, rules: Rules) -> Result<()> {
        let outcome = self.read(rules);
        self.go_on(outcome)?;
        if self.errors > MOST_ERRORS {
            self.file.reject(Problem::MoreErrors((self.errors - MOST_ERRORS) as u64))?;
        }
        self.all.rows.push(FileSummary { file: name_of(self.file.path), ..self.row });
        Ok(())
    }

    fn read(&mut self, rules: Rules) -> Result<()> {
        match format::open(self.file.path).map_err(Problem::Read)? {
            (Format::Log, source) => self.log(Log::new(source)),
            (Format::Save, source) => self.save(source),
            (Format::Clues, source) => self.clues(rules, source),
        }
    }

    /// The fault of one game or file ends no other review.
    fn go_on(&mut self, outcome: Result<()>) -> Result<()> {
        match outcome {
            Err(problem) if !ends_all(&problem) => {
                self.all.status = self.all.status.max(problem.exit_status());
                self.errors += 1;
                if self.errors <= MOST_ERRORS { self.file.reject(problem) } else { Ok(()) }
            }
            outcome => outcome,
        }
    }

    /// The log may still be being written, so each review goes out before the next game is read.
    fn log(&mut self, mut log: Log<impl Read>) -> Result<()> {
        self.row.conduct = Some(Conduct::default());
        let mut ending = Err(Problem::NoGame);
        while let Some(game) = log.next_game().map_err(Problem::Read)? {
            let outcome = game.and_then(|game| self.logged(&game));
            self.go_on(outcome)?;
            self.file.console.flush()?;
            ending = Ok(());
        }
        ending
    }

    fn logged(&mut self, game: &LoggedGame) -> Result<()> {
        self.start(game.rules, Some(game.line))?;
        let LoggedGame { rules, left, conduct, .. } = *game;
        let ending = Ending::Left(left);
        match self.show(Played { rules, clues: &game.clues, ending, conduct: Some(conduct) }) {
            Err(problem) if !ends_all(&problem) => Err(problem.at(Place::Line(game.line))),
            outcome => outcome,
        }
    }

    fn save(&mut self, source: impl Read) -> Result<()> {
        let game = save::read(source)?;
        self.start(game.rules(), None)?;
        self.show(Played::new(game.rules(), game.history()))
    }

    /// Rules past a limit are refused before any line is.
    fn clues(&mut self, rules: Rules, source: impl Read) -> Result<()> {
        Position::new(rules)?;
        self.start(rules, None)?;
        match self.file.read(Sheet::new(rules, source).in_order())? {
            Some(clues) => return self.show(Played::new(rules, &clues)),
            None => self.all.status = self.all.status.max(1),
        }
        Ok(())
    }

    fn start(&mut self, rules: Rules, line: Option<u64>) -> Result<()> {
        let file = Some(name_of(self.file.path));
        let start = Start { file, line, ..Start::new(Terms::new(Conversation::Review, rules)) };
        self.file.console.show(Event::Start(start))
    }

    /// Where no game is shown, clues that contradict each other are an error like any other.
    fn show(&mut self, played: Played) -> Result<()> {
        let position = Position::with_clues(played.rules, played.clues)?;
        if position.remaining() == 0 && !self.file.console.is_brief {
            self.all.status = self.all.status.max(1);
            return self.file.console.show(advisor::contradiction(&position));
        }
        let games_done = self.file.console.is_brief.then_some(self.all.summary.games());
        self.file.console.progress.games_done = games_done;
        let review = self.all.reviews.show(played, self.file.console)?;
        self.count(&review, played.conduct);
        Ok(())
    }

    fn count(&mut self, review: &Review, conduct: Option<Conduct>) {
        self.row.summary.add(review);
        self.all.summary.add(review);
        if let (Some(sum), Some(game)) = (&mut self.row.conduct, conduct) {
            sum.hints += game.hints;
            sum.refused += game.refused;
        }
    }
}

fn ends_all(problem: &Problem) -> bool {
    matches!(problem, Problem::Output(_) | Problem::Solve(SolveError::Stopped))
}

fn name_of(path: Option<&Path>) -> Option<String> {
    path.map(|path| path.display().to_string())
}
