//! Everything that can go wrong, as values for a language to word.

use std::io;
use std::path::{Path, PathBuf};

use baseball_core::{ClueError, CodeError, GameError, Guess, Rules, RulesError, VerdictError};
use baseball_sheet::{LineError, SheetError};
use baseball_solver::{BoutError, SolveError};

pub type Result<T, E = Problem> = std::result::Result<T, E>;

pub enum Problem {
    Rules(RulesError),
    Code(CodeError),
    /// The text has nothing of a code in it.
    NoGuess(CodeError),
    /// A guess has spaces or commas between some of its digits only.
    DigitsApart(Rules),
    Game(GameError),
    NotUtf8,
    /// The line editor met a byte that is not UTF-8, and dropped what it had been given with it.
    PasteNotUtf8,
    Clue(LineError),
    /// The line is nothing like the verdict that is due for this guess.
    VerdictDue(Guess, LineError),
    /// A line of `solve` was refused, and no guess is left for a verdict alone to go to.
    WholeClueDue(Rules, LineError),
    /// A guess was typed alone, and its verdict never came.
    Unanswered(Guess),
    Sheet(SheetError),
    RestNotRead {
        bad_lines: usize,
    },
    Solve(SolveError),
    TooManyToList {
        secrets: u64,
        limit: u64,
    },
    Bout(BoutError),
    NothingToUndo,
    NoSuchClue(usize),
    /// A word that belongs to another conversation, or another moment.
    NotHere,
    ReviewLater,
    /// A hint was asked for by a player who will not guess again.
    NoGuessLeft,
    Threads(rayon::ThreadPoolBuildError),
    NotAPair,
    NotOneOrTwo,
    HintsOff,
    NotASave(serde_json::Error),
    NotAnEvent(serde_json::Error),
    /// An attempt in a log is not the next of an open game.
    LogOutOfOrder,
    /// The verdicts of a logged game disagree with the secret in its `end`.
    LogWrongSecret,
    /// A log holds the output of this command, which plays no game.
    OutputOf(&'static str),
    NoGame,
    /// So many errors of a log were not shown.
    MoreErrors(u64),
    OnlyForNarrow,
    SaveTooLarge {
        mib: usize,
    },
    SavedUnderOtherRules(Rules),
    /// Another program has written the save. A game that has only begun loses no move by that.
    SaveChanged {
        can_resume: bool,
        loses_a_move: bool,
    },
    NotAFile,
    Read(io::Error),
    Write(io::Error),
    Input(io::Error),
    Output(io::Error),
    /// Another problem, and where it is.
    At(Place, Box<Problem>),
}

pub enum Place {
    Argument(&'static str),
    Line(u64),
    File(PathBuf),
}

pub enum MissingFlag {
    FreeGuesses,
    Letters,
    Zero,
}

impl Problem {
    /// What is wrong with a line that was typed while a guess may have waited for its verdict.
    pub fn of_line(text: &str, error: LineError, waiting: Option<Guess>) -> Self {
        let is_no_verdict = match error {
            LineError::Clue(ClueError::Verdict(error)) => error == VerdictError::Unrecognized,
            LineError::Clue(_) => text.chars().all(char::is_alphanumeric),
            _ => matches!(error, LineError::NoVerdict | LineError::NotAClue { .. }),
        };
        match waiting {
            Some(guess) if is_no_verdict => Self::VerdictDue(guess, error),
            _ => Self::Clue(error),
        }
    }

    pub fn at(self, place: Place) -> Self {
        Self::At(place, Box::new(self))
    }

    pub fn in_file(self, path: &Path) -> Self {
        self.at(Place::File(path.to_owned()))
    }

    /// The `kind` of a JSON error: a public contract.
    #[expect(clippy::too_many_lines, reason = "a flat table of names")]
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Rules(_) => "invalid_rules",
            Self::Code(error) | Self::Game(GameError::IllegalGuess(error)) => code_kind(error),
            Self::NoGuess(error) => code_kind(error),
            Self::DigitsApart(_) => "not_a_digit",
            Self::Game(_) => "game_over",
            Self::NotUtf8 | Self::PasteNotUtf8 => "not_utf8",
            Self::VerdictDue(_, error) | Self::WholeClueDue(_, error) => clue_kind(error),
            Self::Unanswered(_) => "invalid_verdict",
            Self::Clue(error) | Self::Sheet(SheetError { cause: error, .. }) => clue_kind(error),
            Self::Solve(SolveError::TooManyCodes { .. }) => "too_many_codes",
            Self::TooManyToList { .. } => "too_many_codes",
            Self::Solve(SolveError::TooManyDigits { .. }) => "too_many_digits",
            Self::Solve(SolveError::NoStrategy { .. }) => "no_strategy",
            Self::Solve(SolveError::Stopped) => "stopped",
            Self::Solve(SolveError::Contradiction) => "contradiction",
            Self::Solve(SolveError::NotACandidate { .. }) => "not_a_candidate",
            Self::Solve(_) => "no_advice",
            Self::Bout(BoutError::NotGuessed(_)) => "not_guessed",
            Self::Bout(_) | Self::NotHere | Self::ReviewLater | Self::NoGuessLeft => "not_here",
            Self::RestNotRead { .. } => "not_read",
            Self::NothingToUndo | Self::NoSuchClue(_) => "nothing_to_undo",
            Self::Threads(_) => "threads",
            Self::NotAPair => "not_a_pair",
            Self::NotOneOrTwo => "invalid_choice",
            Self::HintsOff => "hints_off",
            Self::OnlyForNarrow => "invalid_flag",
            Self::NotASave(_) | Self::SaveTooLarge { .. } => "invalid_save",
            Self::NotAnEvent(_) | Self::LogOutOfOrder | Self::LogWrongSecret => "invalid_log",
            Self::OutputOf(_) | Self::NoGame => "invalid_log",
            Self::MoreErrors(_) => "not_shown",
            Self::SavedUnderOtherRules(_) => "rules_mismatch",
            Self::SaveChanged { .. } => "save_changed",
            Self::NotAFile | Self::Read(_) | Self::Write(_) | Self::Input(_) | Self::Output(_) => {
                "io"
            }
            Self::At(_, problem) => problem.kind(),
        }
    }

    /// The problem without its places.
    pub fn cause(&self) -> &Self {
        if let Self::At(_, problem) = self { problem.cause() } else { self }
    }

    /// The flag under which the refused code would likely be legal.
    pub fn missing_flag(&self) -> Option<MissingFlag> {
        match self.cause() {
            Self::Code(CodeError::NotADigit { found }) if matches!(self, Self::At(..)) => {
                found.is_ascii_alphabetic().then_some(MissingFlag::Letters)
            }
            Self::WholeClueDue(_, cause) | Self::Sheet(SheetError { cause, .. }) => flag_for(cause),
            _ => None,
        }
    }

    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// 2 if the arguments are at fault, and otherwise 1.
    pub fn exit_status(&self) -> u8 {
        match self {
            Self::Rules(_) | Self::At(Place::Argument(_), _) => 2,
            Self::Solve(SolveError::NotACandidate { .. }) => 2,
            Self::Solve(SolveError::TooManyCodes { .. } | SolveError::TooManyDigits { .. }) => 2,
            Self::At(Place::Line(_), problem) => problem.exit_status(),
            _ => 1,
        }
    }
}

fn flag_for(cause: &LineError) -> Option<MissingFlag> {
    let LineError::Clue(ClueError::Guess(error)) = cause else { return None };
    match error {
        CodeError::RepeatedDigit { .. } | CodeError::LeadingZero => Some(MissingFlag::FreeGuesses),
        CodeError::OutOfRange { digit: 0, high: 9, .. } => Some(MissingFlag::Zero),
        _ => None,
    }
}

fn code_kind(error: &CodeError) -> &'static str {
    match error {
        CodeError::WrongLength { .. } => "wrong_length",
        CodeError::OutOfRange { .. } | CodeError::NotInSet { .. } => "out_of_range",
        CodeError::RepeatedDigit { .. } => "repeated_digit",
        CodeError::LeadingZero => "leading_zero",
        _ => "not_a_digit",
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of names")]
fn clue_kind(error: &LineError) -> &'static str {
    match error {
        LineError::Clue(ClueError::Guess(error)) => code_kind(error),
        LineError::Clue(_) | LineError::NoVerdict => "invalid_verdict",
        LineError::LoneB | LineError::EarlierLoneB => "invalid_verdict",
        LineError::TwinColumns { .. } => "invalid_verdict",
        LineError::TooLarge { .. } | LineError::TooManyClues { .. } => "file_too_large",
        LineError::DroppedZero { .. } => "wrong_length",
        LineError::TooLong { .. } => "line_too_long",
        LineError::NotText => "not_text",
        LineError::Unreadable(_) => "io",
        _ => "not_a_clue",
    }
}

/// Blames an error on a command-line argument.
pub fn in_argument<E: Into<Problem>>(name: &'static str) -> impl Fn(E) -> Problem {
    move |error| error.into().at(Place::Argument(name))
}

macro_rules! problems_from {
    ($($error:ty => $variant:ident),* $(,)?) => {$(
        impl From<$error> for Problem {
            fn from(error: $error) -> Self {
                Self::$variant(error)
            }
        }
    )*};
}

problems_from! {
    RulesError => Rules,
    CodeError => Code,
    GameError => Game,
    LineError => Clue,
    SheetError => Sheet,
    SolveError => Solve,
}

impl From<BoutError> for Problem {
    fn from(error: BoutError) -> Self {
        if let BoutError::Solve(error) = error { Self::Solve(error) } else { Self::Bout(error) }
    }
}
