//! English.

use crate::{BoutError, LineError, SheetError, SolveError};

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn solve_error(error: SolveError) -> String {
    match error {
        SolveError::TooManyCodes { codes, limit } => {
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

pub fn sheet_error(SheetError { line, cause, column }: SheetError) -> String {
    match column {
        Some(column) => format!("line {line}, column {column}: {cause}"),
        None => format!("line {line}: {cause}"),
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn line_error(error: LineError) -> String {
    match error {
        LineError::Clue(error) => error.to_string(),
        LineError::DroppedZero { expected, found } => format!(
            "expected {expected} digits, not {found}; a spreadsheet may have dropped a leading zero"
        ),
        LineError::NoVerdict => "the guess has no verdict".into(),
        LineError::NoGuess => "no guess waits for a verdict: write the guess before it".into(),
        LineError::RowCount { stated, found } => {
            format!("{stated} is neither a clue nor the number of clues, which is {found}")
        }
        LineError::NotALabel => {
            "what stands before the guess is no label; a row number needs punctuation, as in 1."
                .into()
        }
        LineError::TwoSecrets => {
            "a duel's history is about two secrets: keep one side's rows, without its name".into()
        }
        LineError::TwoReadings => {
            "this could be read in two ways: write one guess, a colon and one verdict".into()
        }
        LineError::LoneB => {
            "B is a bull or a black peg on other lines, but alone it is a ball: give both counts"
                .into()
        }
        LineError::UnknownHeader => {
            "this header is not understood: name the columns guess, strikes and balls".into()
        }
        LineError::NoClues => {
            "this is not a clue, and the file has none: write one as 123 1S1B".into()
        }
        LineError::OpenQuote => "a quotation mark is never closed".into(),
        LineError::TooLong { limit } => format!("the line is longer than {limit} bytes"),
        LineError::NotText => "the line is not text in the encoding of its file".into(),
        LineError::Unreadable(kind) => format!("cannot read the line: {kind}"),
    }
}
