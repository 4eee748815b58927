//! `play`: a series of rounds against the computer's secrets.

mod round;

use std::path::PathBuf;
use std::process::ExitCode;

use baseball_core::{Game, Rules, Secret, Status};

use crate::console::Console;
use crate::problem::{Problem, in_argument};
use crate::rule_flags::RuleFlags;
use crate::save;
use round::{Next, Round};

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "play")]
pub struct Options {
    /// Round k, counted from 0, plays seed N + k; such a series is predictable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The first round's secret
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Show the secret at the start, for debugging
    #[arg(long)]
    reveal: bool,
    /// Save after every guess, and resume an unfinished game
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Turn the word `hint` off
    #[arg(long)]
    no_hints: bool,
}

pub fn run(
    options: &Options,
    flags: &RuleFlags,
    console: &mut Console,
) -> Result<ExitCode, Problem> {
    let mut round = options.first_round(flags, console)?;
    let mut number = 0;
    while round.play()? == Next::Again {
        number += 1;
        round.renew(options.seed_of(number));
    }
    Ok(ExitCode::SUCCESS)
}

impl Options {
    fn first_round<'a>(
        &'a self,
        flags: &RuleFlags,
        console: &'a mut Console,
    ) -> Result<Round<'a>, Problem> {
        let (game, resumed) = match self.unfinished_game(flags)? {
            Some(game) => (game, true),
            None => (self.first_game(flags.rules()?)?, false),
        };
        Ok(Round { game, resumed, options: self, console })
    }

    fn unfinished_game(&self, flags: &RuleFlags) -> Result<Option<Game>, Problem> {
        let Some(path) = &self.save else { return Ok(None) };
        match save::load(path)?.filter(|game| game.status() == Status::InProgress) {
            Some(game) if !flags.agree_with(game.rules()) => {
                Err(Problem::SavedUnderOtherRules(game.rules()).in_file(path))
            }
            game => Ok(game),
        }
    }

    fn first_game(&self, rules: Rules) -> Result<Game, Problem> {
        let Some(text) = &self.secret else { return Ok(Game::from_seed(rules, self.seed_of(0))) };
        let game = Secret::parse(rules, text).and_then(|secret| Game::from_secret(rules, secret));
        game.map_err(in_argument("--secret"))
    }

    fn seed_of(&self, round: u64) -> u64 {
        self.seed.map_or_else(rand::random, |seed| seed.wrapping_add(round))
    }
}
