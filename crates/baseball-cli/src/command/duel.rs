//! `duel`: player and computer take turns.

mod table;

use std::process::ExitCode;

use baseball_core::{Rules, Secret, Side};
use baseball_solver::{Bout, ClueReader, Level, Opponent};

use crate::console::Console;
use crate::event::{Party, Problem};
use crate::flags::{GameFlags, one_of, parse_secret};
use table::Table;

#[derive(clap::Args)]
#[group(id = "duel")]
pub struct Options {
    /// Who guesses first
    #[arg(long, default_value = "player")]
    first: Party,
    /// The computer minds only its last two clues, guesses any secret that fits, or plays the advice
    #[arg(long, default_value_t = Level::Normal, value_parser = one_of(Level::ALL, Level::name))]
    level: Level,
    /// Give the second side its last turn; two home runs in one round are a draw
    #[arg(long)]
    equal_turns: bool,
    /// Your secret, so that the program gives the verdicts for you
    #[arg(long, value_name = "CODE")]
    my_secret: Option<String>,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(options: &Options, rules: Rules, console: &mut Console) -> Result<ExitCode, Problem> {
    let seed = options.game.seed_of(0);
    let bout = options.bout(rules, seed)?;
    let reader = ClueReader::new(rules);
    Table { bout, seed, reader, flags: &options.game, console }.play()?;
    Ok(ExitCode::SUCCESS)
}

impl Options {
    fn bout(&self, rules: Rules, seed: u64) -> Result<Bout, Problem> {
        let players = parse_secret(rules, "--my-secret", self.my_secret.as_deref())?;
        let secret = self.game.secret(rules)?.unwrap_or_else(|| Secret::from_seed(rules, seed));
        let side = if self.first == Party::Computer { Side::First } else { Side::Second };
        let bout = Bout::new(rules, Opponent::new(self.level, seed), side, secret, players)?;
        Ok(bout.with_equal_turns(self.equal_turns))
    }
}
