//! `duel`: player and computer take turns.

mod table;

use std::process::ExitCode;

use baseball_core::{Rules, Secret, Side};
use baseball_solver::{Bout, ClueReader, Level, Opponent};
use clap::ValueEnum;

use crate::console::Console;
use crate::event::Party;
use crate::problem::{Problem, in_argument};
use table::Table;

#[derive(clap::Args)]
#[group(id = "duel")]
pub struct Options {
    /// Who guesses first
    #[arg(long, default_value = "player")]
    first: Party,
    /// How well the computer plays
    #[arg(long, default_value = "normal")]
    level: LevelName,
    /// Your secret, so that the program gives the verdicts for you
    #[arg(long, value_name = "CODE")]
    my_secret: Option<String>,
    /// The seed of the computer's secret and guesses
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The computer's secret
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Show the computer's secret at the start, for debugging
    #[arg(long)]
    reveal: bool,
    /// Turn the word `hint` off
    #[arg(long)]
    no_hints: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum LevelName {
    /// Forgets all but the last two clues
    Easy,
    /// Guesses any secret that fits
    Normal,
    /// Plays the advice
    Hard,
}

impl From<LevelName> for Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Easy,
            LevelName::Normal => Self::Normal,
            LevelName::Hard => Self::Hard,
        }
    }
}

pub fn run(options: &Options, rules: Rules, console: &mut Console) -> Result<ExitCode, Problem> {
    let seed = options.seed.unwrap_or_else(rand::random);
    let bout = options.bout(rules, seed)?;
    Table { bout, seed, reader: ClueReader::new(rules), options, console }.play()?;
    Ok(ExitCode::SUCCESS)
}

impl Options {
    fn bout(&self, rules: Rules, seed: u64) -> Result<Bout, Problem> {
        let parse =
            |text: &Option<String>| text.as_ref().map(|t| Secret::parse(rules, t)).transpose();
        let players = parse(&self.my_secret).map_err(in_argument("--my-secret"))?;
        let secret = parse(&self.secret).map_err(in_argument("--secret"))?;
        let secret = secret.unwrap_or_else(|| Secret::from_seed(rules, seed));
        let opponent = Opponent::new(self.level.into(), seed);
        Ok(Bout::new(rules, opponent, self.side(Party::Computer), secret, players)?)
    }

    fn side(&self, party: Party) -> Side {
        if party == self.first { Side::First } else { Side::Second }
    }
}
