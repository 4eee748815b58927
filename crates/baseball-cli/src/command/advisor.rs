//! The solver's answers as events, for every conversation that has them.

use baseball_core::Guess;
use baseball_solver::{Advice, Change, Plan, Position, SolveError, Watch};

use crate::console::Console;
use crate::event::{
    Candidates, Conversation, Correction, End, Entry, Event, Outcome, Problem, Result, Suspect,
};
use crate::flags::BudgetFlag;

/// Up to this many secrets are named with the advice.
const FEW: u64 = 10;

const MOST_LISTED: u64 = 10_000_000;

/// How advice is asked for: by a named method, or else on a budget.
#[derive(Clone, Copy)]
pub struct Consultation {
    pub plan: Option<Plan>,
    pub budget: BudgetFlag,
    /// Whether a person waits at a prompt, to which Ctrl-C then leads back.
    pub can_go_on: bool,
}

/// What asking for advice found out.
#[derive(Clone, Copy, PartialEq)]
pub enum Outlook {
    Advised(Guess),
    Contradiction,
    Solved,
    /// No advice was asked for yet, or Ctrl-C stopped it.
    Unknown,
}

impl Consultation {
    /// Shows how the clues stand.
    pub fn show(self, position: &Position, console: &mut Console) -> Result<Outlook> {
        match self.advice(position, console) {
            Ok(advice) => show_advice(&advice, position, console),
            Err(problem) => self.show_why_not(problem, position, console),
        }
    }

    fn show_why_not(
        self,
        why: Problem,
        position: &Position,
        console: &mut Console,
    ) -> Result<Outlook> {
        let Problem::Solve(error) = why else { return Err(why) };
        let (event, outlook) = match error {
            SolveError::Contradiction => (contradiction(position), Outlook::Contradiction),
            SolveError::Solved => (end(position, position.candidate(0)), Outlook::Solved),
            SolveError::Stopped if self.can_go_on => (Event::Refusal(&why), Outlook::Unknown),
            _ => return Err(why),
        };
        console.show(event).map(|()| outlook)
    }

    fn advice(self, position: &Position, console: &mut Console) -> Result<Advice> {
        let watch = self.budget.watch();
        match self.plan {
            Some(plan) => console.watch(Watch::new(), |it| Ok(position.advise_with(plan, it)?)),
            None if self.can_go_on => console.watch(watch, |it| Ok(position.advise_watched(it)?)),
            None => Ok(position.advise_watched(&watch)?),
        }
    }
}

/// Rules too large for the solver are no reason to end a game.
pub fn hint(
    budget: BudgetFlag,
    position: Result<Position, SolveError>,
    console: &mut Console,
) -> Result<()> {
    let consultation = Consultation { plan: None, budget, can_go_on: console.has_a_person() };
    match position {
        Ok(position) => consultation.show(&position, console).map(drop),
        Err(error) => console.refuse(error),
    }
}

/// The sentence of the advice already names a last secret.
fn show_advice(advice: &Advice, position: &Position, console: &mut Console) -> Result<Outlook> {
    console.show(Event::Advice(advice))?;
    let is_named = position.remaining() == 1 && !console.settings.json;
    if position.remaining() <= FEW && !is_named {
        console.show(Event::Candidates { codes: Candidates(position, &Watch::new()) })?;
    }
    Ok(Outlook::Advised(advice.guess))
}

/// The secrets that fit, or the suspects if there is none. On a terminal, Ctrl-C stops the count and
/// the list, and leads back to the prompt.
pub fn list(position: &Position, console: &mut Console) -> Result<()> {
    let watch = console.interruptible();
    let codes = Candidates(position, &watch);
    match position.remaining_watched(&watch) {
        Ok(0) => console.show(contradiction(position))?,
        Ok(1..=MOST_LISTED) => console.show(Event::Candidates { codes })?,
        Ok(secrets) => console.refuse(Problem::TooManyToList { secrets, limit: MOST_LISTED })?,
        Err(_) => (),
    }
    if watch.is_stopped() { console.refuse(SolveError::Stopped) } else { console.flush() }
}

pub fn contradiction(position: &Position) -> Event<'static> {
    let entries = position.suspects().into_iter().map(|at| Entry::at(at, position.clues()[at]));
    let suspect = |entry: Entry| Suspect { clue: entry.number, guess: entry.clue.guess(), entry };
    Event::Contradiction { suspects: entries.map(suspect).collect() }
}

/// The end of `solve`, with the secret if it was found.
pub fn end(position: &Position, secret: Option<Guess>) -> Event<'static> {
    let outcome = if secret.is_some() { Outcome::Won } else { Outcome::Quit };
    Event::End(End { secret, ..End::new(Conversation::Solve, outcome, position.clues().len()) })
}

pub fn made(change: Change) -> Event<'static> {
    match change {
        Change::Added { index, clue } => Event::Clue(Entry::at(index, clue)),
        Change::Replaced { index, old, new } => Event::Replaced(Correction::at(index, old, new)),
    }
}

pub fn undone(change: Change) -> Event<'static> {
    match change {
        Change::Added { index, clue } => Event::Removed(Entry::at(index, clue)),
        Change::Replaced { index, old, new } => Event::Restored(Correction::at(index, new, old)),
    }
}
