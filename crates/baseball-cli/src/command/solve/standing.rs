//! How the clues stand: contradictory, solved, or open to advice.

use baseball_core::Guess;
use baseball_solver::Position;

use crate::command::advisor::{self, Request};
use crate::console::Console;
use crate::event::{Conversation, End, Event, Outcome, Problem};

/// Returns the guess that it advised, if any.
pub fn show(
    request: Request,
    position: &Position,
    console: &mut Console,
) -> Result<Option<Guess>, Problem> {
    match position.remaining() {
        0 => console.show(advisor::contradiction(position))?,
        _ if position.is_solved() => console.show(end(position))?,
        _ => return request.show(position, console),
    }
    Ok(None)
}

pub fn end(position: &Position) -> Event<'static> {
    let secret = if position.is_solved() { position.candidates().next() } else { None };
    let outcome = if secret.is_some() { Outcome::Won } else { Outcome::Quit };
    let attempts = position.clues().len();
    Event::End(End { conversation: Conversation::Solve, outcome, attempts, secret, seed: None })
}
