//! `solve`: advice for a game played elsewhere.

mod dialogue;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use baseball_core::{Clue, Rules};
use baseball_sheet::{LineError, Sheet};
use baseball_solver::{Method, Notebook, Position};

use super::advisor::{Consultation, Outlook};
use super::clue_file::ClueFile;
use crate::console::Console;
use crate::event::{Conversation, Entry, Event, Problem, Result, Start, Terms};
use crate::flags::{BudgetFlag, MethodFlags, one_of};
use dialogue::Dialogue;

#[derive(clap::Args)]
#[group(id = "solve")]
pub struct Options {
    /// A file with a `GUESS VERDICT` on each line [default: a conversation on stdin]
    file: Option<PathBuf>,
    /// How the guess is chosen [default: optimal or wins where that is quick, else entropy]
    #[arg(long, value_parser = one_of(Method::ALL, Method::name))]
    method: Option<Method>,
    #[command(flatten)]
    settings: MethodFlags,
    #[command(flatten)]
    budget: BudgetFlag,
}

pub fn run(options: &Options, rules: Rules, console: &mut Console) -> Result<ExitCode> {
    let plan = options.method.map(|method| options.settings.plan(method)).transpose()?;
    let can_go_on = console.has_a_person() && options.file.is_none();
    let consultation = Consultation { plan, budget: options.budget, can_go_on };
    let notebook = Notebook::new(rules)?.with_candidates_only(options.settings.candidates_only);
    match &options.file {
        Some(path) => solve_file(path, consultation, notebook.position().clone(), console),
        None => Dialogue::new(consultation, notebook, console).run(),
    }
}

fn solve_file(
    path: &Path,
    consultation: Consultation,
    mut position: Position,
    console: &mut Console,
) -> Result<ExitCode> {
    console.show(Event::Start(Start::new(Terms::new(Conversation::Sheet, position.rules()))))?;
    let source = File::open(path).map_err(|error| Problem::Read(error).in_file(path))?;
    let clues =
        ClueFile { path: Some(path), console }.read(Sheet::new(position.rules(), source))?;
    let Some(clues) = clues else { return Ok(ExitCode::FAILURE) };
    show_and_add(&clues, &mut position, console)?;
    let outlook = consultation.show(&position, console)?;
    Ok(ExitCode::from(u8::from(outlook == Outlook::Contradiction)))
}

fn show_and_add(clues: &[Clue], position: &mut Position, console: &mut Console) -> Result<()> {
    if clues.is_empty() {
        console.show(Event::NoClues)?;
    }
    for (index, &clue) in clues.iter().enumerate() {
        position.push(clue).map_err(LineError::from)?;
        console.show(Event::Clue(Entry::at(index, clue)))?;
    }
    Ok(())
}
