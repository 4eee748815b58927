//! English. This file has the errors.

pub mod advice;
pub mod review;

use baseball_core::separated;

use crate::{BoutError, SolveError};

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn solve_error(error: SolveError) -> String {
    match error {
        SolveError::TooManyCodes { codes, limit } => {
            let [codes, limit] = [codes, limit].map(separated);
            format!("these rules allow {codes} codes, and the limit is {limit}")
        }
        SolveError::TooManyDigits { digits, limit } => {
            format!("these rules have {digits} different digits, and the limit is {limit}")
        }
        SolveError::Clue(error) => error.to_string(),
        SolveError::Contradiction => "no secret fits the clues".into(),
        SolveError::Solved => "the secret has been found".into(),
        SolveError::NoStrategy { attempts } => {
            format!("no strategy finds every secret within the attempts left ({attempts})")
        }
        SolveError::NotACandidate { guess } => {
            format!("{guess} cannot be the secret, and only candidates may be guessed")
        }
        SolveError::Stopped => "stopped before the result was known".into(),
        SolveError::TooDeep { limit } => {
            format!("the strategy has not found some secret after {limit} guesses")
        }
    }
}

pub fn bout_error(error: BoutError) -> String {
    match error {
        BoutError::OutOfTurn => "that move is out of turn".into(),
        BoutError::NotGuessed(guess) => format!("the computer has not guessed {guess}"),
        BoutError::Duel(error) => error.to_string(),
        BoutError::Solve(error) => solve_error(error),
    }
}
