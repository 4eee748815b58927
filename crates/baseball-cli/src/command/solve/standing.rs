//! How the clues stand: contradictory, solved, or open to advice.

use baseball_core::Guess;
use baseball_solver::{Advice, Plan, Position, Watch};

use crate::command::advisor;
use crate::console::Console;
use crate::event::{Conversation, End, Event, Outcome, Problem};
use crate::flags::BudgetFlag;

/// How advice is asked for: by a named method, or else on a budget.
#[derive(Clone, Copy)]
pub struct Request {
    pub plan: Option<Plan>,
    pub budget: BudgetFlag,
}

/// Returns the guess that it advised, if any.
pub fn show(
    request: Request,
    position: &Position,
    console: &mut Console,
) -> Result<Option<Guess>, Problem> {
    match position.remaining() {
        0 => console.show(advisor::contradiction(position))?,
        _ if position.is_solved() => console.show(end(position))?,
        _ => return advise(request, position, console).map(Some),
    }
    Ok(None)
}

pub fn end(position: &Position) -> Event<'static> {
    let secret = if position.is_solved() { position.candidates().next() } else { None };
    let outcome = if secret.is_some() { Outcome::Won } else { Outcome::Quit };
    let attempts = position.clues().len();
    Event::End(End { conversation: Conversation::Solve, outcome, attempts, secret, seed: None })
}

fn advise(request: Request, position: &Position, console: &mut Console) -> Result<Guess, Problem> {
    let advice: Advice = match request.plan {
        Some(plan) => {
            console.watch(Watch::new(), |watch| Ok(position.advise_with(plan, watch)?))?
        }
        None => position.advise_watched(&request.budget.watch())?,
    };
    advisor::show_advice(&advice, position, console)?;
    Ok(advice.guess)
}
