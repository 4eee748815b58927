//! `duel`: player and computer take turns.

mod contest;

use std::process::ExitCode;

use baseball_core::{Rules, Secret, Side};
use baseball_sheet::ClueReader;
use baseball_solver::{Bout, Level, Opponent};

use super::again::Next;
use super::reviews::Reviews;
use crate::console::Console;
use crate::event::{Party, Result};
use crate::flags::{GameFlags, one_of, parse_secret};
use contest::Contest;

#[derive(clap::Args)]
#[group(id = "duel")]
pub struct Options {
    /// Who guesses first
    #[arg(long, default_value = "player")]
    first: Party,
    /// The computer minds only its last two clues, guesses any secret that fits, or plays the advice
    #[arg(long, default_value_t = Level::Normal, value_parser = one_of(Level::ALL, Level::name))]
    level: Level,
    /// After the first side's home run, give the second one last guess to tie
    #[arg(long)]
    equal_turns: bool,
    /// Your secret, so that the program gives the verdicts for you
    #[arg(long, value_name = "CODE")]
    my_secret: Option<String>,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(options: &Options, rules: Rules, console: &mut Console) -> Result<ExitCode> {
    let mut contest = options.first_contest(rules, console)?;
    while contest.play()? == Next::Again {
        contest.seed = options.game.seed_after(Some(contest.seed));
        contest.bout = options.bout(rules, None, contest.seed)?;
        contest.reader = ClueReader::new(rules);
    }
    Ok(ExitCode::SUCCESS)
}

impl Options {
    fn first_contest<'a>(&'a self, rules: Rules, console: &'a mut Console) -> Result<Contest<'a>> {
        let seed = self.game.seed_after(None);
        let bout = self.bout(rules, self.game.secret(rules)?, seed)?;
        let reviews = Reviews::new(self.game.budget);
        let reader = ClueReader::new(rules);
        Ok(Contest { bout, seed, reader, flags: &self.game, reviews, console })
    }

    fn bout(&self, rules: Rules, given: Option<Secret>, seed: u64) -> Result<Bout> {
        let secret = given.unwrap_or_else(|| Secret::from_seed(rules, seed));
        let players = parse_secret(rules, "--my-secret", self.my_secret.as_deref())?;
        let side = if self.first == Party::Computer { Side::First } else { Side::Second };
        let bout = Bout::new(rules, Opponent::new(self.level, seed), side, secret, players)?;
        Ok(bout.with_equal_turns(self.equal_turns))
    }
}
