//! Why a line is not a clue.

use std::io;

use baseball_core::{ClueError, CodeError, Rules, VerdictError};

/// A bad line of a [`Sheet`](crate::Sheet).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SheetError {
    /// The number of the line, from 1.
    pub line: u64,
    /// What is wrong with it.
    pub cause: LineError,
    /// The number of the cell at fault, from 1, in a row of a table.
    pub column: Option<usize>,
    /// The rules, where the line is prose and its message is to show a clue under them.
    pub(crate) prose_under: Option<Rules>,
}

/// What is wrong with a line, and in which cell.
#[derive(Clone, Copy)]
pub struct Fault {
    pub cause: LineError,
    column: Option<usize>,
}

/// Why a line is not a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineError {
    /// The guess or the verdict is at fault.
    Clue(ClueError),
    /// The guess is too short, and would be legal with zeros in front.
    DroppedZero {
        /// The length of a code.
        expected: usize,
        /// The digits given.
        found: usize,
    },
    /// Nothing follows the guess.
    NoVerdict,
    /// The line is only a verdict, and no guess waits for one.
    NoGuess,
    /// The number above the clues is not their count.
    RowCount {
        /// The number on the line.
        stated: u64,
        /// The clues below it.
        found: u64,
    },
    /// What stands before the guess could be part of a clue.
    NotALabel,
    /// The line is from the history of a duel, or of another player than the line before it.
    TwoSecrets,
    /// The line has more than one guess or verdict, or could be read in two ways.
    TwoReadings,
    /// The verdict is like `1B`, and other lines speak of bulls, cows or pegs.
    LoneB,
    /// The line heads bare counts, and does not say which is which.
    UnknownHeader,
    /// A quoted cell runs to the end of the file, or takes in another clue.
    OpenQuote,
    /// The line has more bytes than the limit.
    TooLong {
        /// The limit.
        limit: usize,
    },
    /// The line is in no known encoding.
    NotText,
    /// Reading failed.
    Unreadable(io::ErrorKind),
    /// The line has nothing like a guess.
    NotAClue {
        /// The rules, for a message to show a clue under.
        rules: Rules,
    },
    /// The line speaks of bulls, cows or pegs, and an earlier `1B` has been read as a ball.
    EarlierLoneB,
    /// A title, comment or label names balls before strikes, and there are bare counts.
    BallsFirst,
    /// The label differs from that of another clue, so the two may be about different secrets.
    OtherLabel {
        /// The line of the other clue.
        line: u64,
    },
    /// The file is larger than the limit.
    TooLarge {
        /// The limit, in MiB.
        mib: usize,
    },
    /// The row has a lower number than the one before it. See
    /// [`Sheet::in_order`](crate::Sheet::in_order).
    OutOfOrder,
    /// The game has more clues than the limit.
    TooManyClues {
        /// The limit.
        limit: u64,
    },
    /// From this row on, the rows count down to 1. They may have the newest first. See
    /// [`Sheet::in_order`](crate::Sheet::in_order).
    CountsDown,
    /// The turns have risen and are back at 0 or 1, so this row may begin another game.
    StartsAgain,
    /// The line stands between two clues of a file, and may begin another game. It is a comment or
    /// a heading such as `# Game 2`, or a header.
    AnotherGame,
    /// The row has no one verdict, since two columns of its header are named for the verdict or for
    /// the same count.
    TwinColumns {
        /// The number of the one column, from 1.
        first: usize,
        /// That of the other.
        second: usize,
    },
}

impl SheetError {
    pub(super) fn at(line: u64, fault: impl Into<Fault>) -> Self {
        let Fault { cause, column } = fault.into();
        Self { line, cause, column, prose_under: None }
    }
}

impl LineError {
    /// Whether the guess is a single digit, as where each of its digits has a cell.
    pub(super) fn is_one_digit(self) -> bool {
        matches!(
            self,
            Self::DroppedZero { found: 1, .. }
                | Self::Clue(ClueError::Guess(CodeError::WrongLength { found: 1, .. }))
        )
    }

    /// The columns are counted from 0.
    pub(super) fn of_twins(first: usize, second: usize) -> Self {
        Self::TwinColumns { first: first + 1, second: second + 1 }
    }

    pub(super) fn in_column(self, index: impl Into<Option<usize>>) -> Fault {
        Fault { cause: self, column: index.into().map(|index| index + 1) }
    }
}

impl From<LineError> for Fault {
    fn from(cause: LineError) -> Self {
        Self { cause, column: None }
    }
}

impl From<CodeError> for LineError {
    fn from(error: CodeError) -> Self {
        Self::Clue(error.into())
    }
}

impl From<VerdictError> for LineError {
    fn from(error: VerdictError) -> Self {
        Self::Clue(error.into())
    }
}

impl From<ClueError> for LineError {
    fn from(error: ClueError) -> Self {
        Self::Clue(error)
    }
}

impl std::error::Error for LineError {}

impl std::error::Error for SheetError {}
