//! English.

use baseball_core::separated;

use super::example;
use crate::{LineError, SheetError};

const ONE_GAME: &str = "a second game needs a file of its own";

pub fn sheet_error(SheetError { line, cause, column, prose_under }: SheetError) -> String {
    match (column, prose_under.map(example)) {
        (Some(column), _) => format!("line {line}, column {column}: {cause}"),
        (None, Some(clue)) => {
            format!("line {line}: {cause}; number words and prose are not read, so write {clue}")
        }
        (None, None) => format!("line {line}: {cause}{}", advice_for_a_file(cause)),
    }
}

/// A `#` before a line such as `Joon:` would make one game of two.
fn advice_for_a_file(cause: LineError) -> String {
    match cause {
        LineError::NoVerdict => format!("; if this line is no clue, put # before it; {ONE_GAME}"),
        LineError::NotAClue { .. } => format!("; {ONE_GAME}"),
        _ => String::new(),
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn line_error(error: LineError) -> String {
    match error {
        _ if error.is_one_digit() => {
            "the guess has only one digit: if each digit has a cell, join them in one".into()
        }
        LineError::Clue(error) => error.to_string(),
        LineError::DroppedZero { expected, found } => format!(
            "expected {expected} digits, not {found}; a spreadsheet may have dropped a leading zero"
        ),
        LineError::NoVerdict => "the guess has no verdict".into(),
        LineError::NoGuess => "no guess waits for a verdict: write the guess before it".into(),
        LineError::RowCount { stated, found } => {
            format!(
                "{stated} is neither a clue nor the number of clues, which is {}",
                separated(found)
            )
        }
        LineError::NotAClue { rules } => {
            format!(
                "this is not a clue, and dates, chats and prose are not read: write one as {}, \
                 or put # before a comment",
                example(rules)
            )
        }
        LineError::NotALabel => {
            "what stands before the guess is no label: remove it, or write a row number as 1) or 1:"
                .into()
        }
        LineError::TwoSecrets => {
            "these clues are about two secrets: keep one side's rows, without its name; if \
             several people guess one secret, leave out their names"
                .into()
        }
        LineError::OtherLabel { line } => format!(
            "its label is not that of line {line}, so the clues may be about two secrets: \
             put # before the rows that do not belong; if all are about one secret, whoever \
             guessed, remove the labels or their column"
        ),
        LineError::TwoReadings => {
            "this could be read in two ways: write one guess, a colon and one verdict".into()
        }
        LineError::LoneB => {
            "beside bulls, cows or pegs, a lone B is unclear: give both counts, as in 1B 0C".into()
        }
        LineError::EarlierLoneB => "an earlier lone B was read as a ball: if it was a bull or a \
            black peg, type that clue again as in 1B 0C; then repeat this line"
            .into(),
        LineError::BallsFirst => "a title, comment or label names balls before strikes, so the \
            order of bare counts is unclear: name them, as in 1S 0B, or start with a header such \
            as guess,balls,strikes"
            .into(),
        LineError::UnknownHeader => "a title or comment may be a header, and is not understood: \
            name the columns guess, strikes and balls, or the counts as in 1S 0B"
            .into(),
        LineError::OpenQuote => {
            "a quotation mark here takes in the lines below: close it or remove it".into()
        }
        LineError::TooLarge { mib } => format!("the file is larger than {mib} MiB: split it"),
        LineError::OutOfOrder => "its number is lower than that of the row before, and a review \
            needs the order of play: put the first guess at the top"
            .into(),
        LineError::CountsDown => "the rows count down to 1: if the newest guess is at the top, \
            put the first one there; if the numbers are the attempts left, remove them"
            .into(),
        LineError::StartsAgain => "the turns start again here, so the clues may be about two \
            secrets: keep one game's rows; if all are about one secret, remove the numbers"
            .into(),
        LineError::AnotherGame => "another game may begin here, so the clues may be about two \
            secrets: keep one game in the file or, if all clues are about one secret, delete this line"
            .into(),
        LineError::TwinColumns { first, second } => format!(
            "columns {first} and {second} are named for the same thing: remove one, or rename it \
             in the header"
        ),
        LineError::TooManyClues { limit } => {
            format!("a game may have at most {} clues", separated(limit))
        }
        LineError::TooLong { limit } => format!("the line is longer than {limit} bytes"),
        LineError::NotText => "the line is not text in a known encoding: save it as UTF-8".into(),
        LineError::Unreadable(kind) => format!("cannot read the line: {kind}"),
    }
}
