//! English.

use alloc::format;
use alloc::string::String;

use super::{counted, stray, symbol};
use crate::{ClueError, CodeError, DuelError, GameError, Rules, RulesError, VerdictError};

pub fn rules(rules: Rules) -> String {
    let digits =
        counted(rules.length() as u64, if rules.repeats() { "digit" } else { "distinct digit" });
    let repeats = if rules.repeats() { ", repeats allowed" } else { "" };
    let zero = if rules.leading_zero() { "" } else { ", no leading zero" };
    let free = if rules.free_guesses() { ", free guesses" } else { "" };
    let attempts = rules.attempts().map(|attempts| counted(attempts.into(), "attempt"));
    let attempts = attempts.as_deref().unwrap_or("unlimited attempts");
    format!("{digits} from {}{repeats}{zero}{free}, {attempts}", rules.digit_set())
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn rules_error(error: RulesError) -> String {
    match error {
        RulesError::InvalidLength { length } => format!("a code has 1 to 10 digits, not {length}"),
        RulesError::InvalidDigits { low: low @ 10..36, high } if high < low => {
            format!("{}-{} is not an ascending range of digits", symbol(low), symbol(high))
        }
        RulesError::InvalidDigits { low, high } => {
            format!("{low}-{high} is not an ascending range of digits within 0-9")
        }
        RulesError::TooFewDigits { length, available } => {
            format!("a code needs {length} distinct digits, but the range has {available}")
        }
        RulesError::OnlyZero => "the only digit is 0, and no code may start with it".into(),
        RulesError::NoAttempts => "a game needs at least one attempt".into(),
        RulesError::NumberForDigits => "the digits look like a number: give a range such as 1-9, \
            with letters past 9, as in 1-C for twelve digits and 0-F for sixteen"
            .into(),
        RulesError::UnreadableDigits => {
            "the digits are not a range such as 1-9, or a list without repeats such as RGBYOP"
                .into()
        }
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn code_error(error: CodeError) -> String {
    match error {
        CodeError::NotADigit { found } => format!("{found:?} is not a digit"),
        CodeError::MisplacedSeparator { separator } => {
            format!("write the digits together, with no {separator:?} among them")
        }
        CodeError::WrongLength { expected, found } => {
            format!("expected {}, not {found}", counted(expected as u64, "digit"))
        }
        CodeError::OutOfRange { digit, low, high } => {
            let digit = stray(digit, high);
            format!("{digit} is out of range: the digits are {}-{}", symbol(low), symbol(high))
        }
        CodeError::NotInSet { digit, digits } => {
            format!("{} is not in play: the digits are {digits}", symbol(digit))
        }
        CodeError::RepeatedDigit { digit } => {
            format!("{} is repeated: the digits must all differ", symbol(digit))
        }
        CodeError::LeadingZero => "a leading zero is not allowed".into(),
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn verdict_error(error: VerdictError) -> String {
    match error {
        VerdictError::Unrecognized => "expected a verdict such as 1S2B, 1 2 or out".into(),
        VerdictError::Ambiguous => "포볼 could mean out or four balls: write out or 4B".into(),
        VerdictError::TooMany { strikes, balls, length } => {
            format!("{strikes}S{balls}B is impossible: it counts more digits than {length}")
        }
        VerdictError::LoneBall { strikes } => {
            format!("{strikes}S1B is impossible: the ball has no other place to be in")
        }
        VerdictError::OutsDoNotAddUp { sum, length } => {
            format!("strikes, balls and outs add up to {sum}, not {length}")
        }
        VerdictError::WrongKind => "the kind of verdict does not go with its counts".into(),
    }
}

pub fn clue_error(error: ClueError) -> String {
    match error {
        ClueError::Guess(error) => code_error(error),
        ClueError::Verdict(error) => verdict_error(error),
    }
}

pub fn game_error(error: GameError) -> String {
    match error {
        GameError::Over => "the game is over".into(),
        GameError::IllegalGuess(error) => code_error(error),
    }
}

pub fn duel_error(error: DuelError) -> String {
    match error {
        DuelError::Over => "the duel is over".into(),
        DuelError::VerdictDue => "the last guess still waits for its verdict".into(),
        DuelError::NoSuchGuess => "no such guess takes a verdict".into(),
        DuelError::OutOfTurn => "it is the other side's turn".into(),
        DuelError::Illegal(error) => clue_error(error),
    }
}
