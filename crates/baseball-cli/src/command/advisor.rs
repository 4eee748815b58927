//! The solver's answers as events, for every conversation that has them.

use baseball_core::{Clue, Rules};
use baseball_solver::{Advice, Change, Position};

use crate::console::Console;
use crate::event::{Candidates, Correction, Entry, Event, Problem, Suspect};
use crate::flags::GameFlags;

/// Up to this many secrets are named with the advice.
const FEW: u64 = 10;

/// Rules too large for the solver are no reason to end a game.
pub fn hint(
    flags: &GameFlags,
    rules: Rules,
    history: &[Clue],
    console: &mut Console,
) -> Result<(), Problem> {
    if flags.no_hints {
        return console.refuse(Problem::HintsOff);
    }
    let advised =
        |position: Position| Ok((position.advise_watched(&flags.budget.watch())?, position));
    match Position::with_clues(rules, history).and_then(advised) {
        Ok((advice, position)) => show_advice(&advice, &position, console),
        Err(error) => console.refuse(error),
    }
}

pub fn show_advice(
    advice: &Advice,
    position: &Position,
    console: &mut Console,
) -> Result<(), Problem> {
    console.show(Event::Advice(advice))?;
    if position.remaining() <= FEW { console.show(list(position)) } else { Ok(()) }
}

/// The secrets that fit, or the suspects if there is none.
pub fn list(position: &Position) -> Event<'_> {
    match position.remaining() {
        0 => contradiction(position),
        _ => Event::Candidates { codes: Candidates(position) },
    }
}

pub fn contradiction(position: &Position) -> Event<'static> {
    let suspect = |index| Suspect(Entry::at(index, position.clues()[index]));
    Event::Contradiction { suspects: position.suspects().into_iter().map(suspect).collect() }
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
