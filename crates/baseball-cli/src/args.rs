//! The arguments that all subcommands share.

use baseball_core::Notation;
use baseball_solver::Method;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};

use crate::language::Language;
use crate::rule_flags::RuleFlags;
use crate::{completions, duel, play, score, solve, strategy};

/// Number Baseball (Bulls and Cows, 1A2B). With no command, it plays.
#[derive(Parser)]
#[command(version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: play::Options,
    #[command(flatten, next_help_heading = "Rules")]
    pub rules: RuleFlags,
    #[command(flatten, next_help_heading = "Output")]
    pub output: OutputFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// Guess the computer's secret (the default)
    Play(play::Options),
    /// Score a guess, or every `SECRET GUESS` line of stdin
    Score(score::Options),
    /// Get advice for a game played elsewhere
    Solve(solve::Options),
    /// Take turns with the computer: the first to guess the other's secret wins
    Duel(duel::Options),
    /// Play a method against every secret, and report how it does
    Strategy(strategy::Options),
    /// Print a completion script for a shell
    Completions(completions::Options),
}

#[derive(clap::Args)]
pub struct OutputFlags {
    /// The language of prompts and messages [default: the locale's, else en]
    #[arg(long, global = true)]
    pub lang: Option<Language>,
    /// How verdicts are written [default: english; korean for classic in Korean]
    #[arg(long, global = true)]
    pub notation: Option<NotationName>,
    /// Print one JSON event a line
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum NotationName {
    English,
    Korean,
    BallFirst,
    Sb,
    Ab,
}

impl From<NotationName> for Notation {
    fn from(name: NotationName) -> Self {
        match name {
            NotationName::English => Self::English,
            NotationName::Korean => Self::Korean,
            NotationName::BallFirst => Self::BallFirst,
            NotationName::Sb => Self::Sb,
            NotationName::Ab => Self::Ab,
        }
    }
}

/// Parses the name of a method.
pub fn method() -> impl TypedValueParser<Value = Method> {
    let named = |name: String| Method::ALL.iter().copied().find(|method| method.name() == name);
    let names = PossibleValuesParser::new(Method::ALL.iter().map(|method| method.name()));
    names.try_map(move |name| named(name).ok_or("no such method"))
}

impl Args {
    /// Parses the process's arguments, or exits with status 2.
    pub fn read() -> Self {
        let args = Self::parse();
        if args.command.is_some() && args.play != play::Options::default() {
            let advice = "--seed, --secret, --reveal, --save and --no-hints go after the command";
            Self::command().error(ErrorKind::ArgumentConflict, advice).exit();
        }
        args
    }
}
