//! Everything that can go wrong, as values for a language to word.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use baseball_core::{CodeError, GameError, Rules, RulesError};

use crate::input::BadLine;

pub enum Problem {
    Rules(RulesError),
    Code(CodeError),
    Game(GameError),
    Line(BadLine),
    NotAPair,
    NotOneOrTwo,
    HintsOff,
    NotASave(serde_json::Error),
    SaveTooLarge,
    SavedUnderOtherRules(Rules),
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

impl Problem {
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
            Self::Game(_) => "game_over",
            Self::Line(BadLine::TooLong) => "line_too_long",
            Self::Line(BadLine::NotUtf8) => "not_utf8",
            Self::NotAPair => "not_a_pair",
            Self::NotOneOrTwo => "invalid_choice",
            Self::HintsOff => "hints_off",
            Self::NotASave(_) | Self::SaveTooLarge => "invalid_save",
            Self::SavedUnderOtherRules(_) => "rules_mismatch",
            Self::NotAFile | Self::Read(_) | Self::Write(_) | Self::Input(_) | Self::Output(_) => {
                "io"
            }
            Self::At(_, problem) => problem.kind(),
        }
    }

    pub fn line(&self) -> Option<u64> {
        match self {
            Self::At(Place::Line(number), _) => Some(*number),
            Self::At(_, problem) => problem.line(),
            _ => None,
        }
    }

    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub fn exit_code(&self) -> ExitCode {
        let wrong_arguments = matches!(self, Self::Rules(_) | Self::At(Place::Argument(_), _));
        ExitCode::from(if wrong_arguments { 2 } else { 1 })
    }
}

fn code_kind(error: &CodeError) -> &'static str {
    match error {
        CodeError::WrongLength { .. } => "wrong_length",
        CodeError::OutOfRange { .. } => "out_of_range",
        CodeError::RepeatedDigit { .. } => "repeated_digit",
        CodeError::LeadingZero => "leading_zero",
        _ => "not_a_digit",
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
    BadLine => Line,
}
