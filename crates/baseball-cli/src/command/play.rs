//! `play`: a series of rounds against the computer's secrets.

mod round;

use std::path::PathBuf;
use std::process::ExitCode;

use baseball_core::{Game, Rules, Status};

use super::again::Next;
use super::reviews::Reviews;
use crate::console::Console;
use crate::event::{Problem, Result};
use crate::file::save::SaveFile;
use crate::flags::{GameFlags, RuleFlags};
use round::Round;

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "play")]
pub struct Options {
    #[command(flatten)]
    game: GameFlags,
    /// Save after every guess, and resume an unfinished game
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(options: &Options, flags: &RuleFlags, console: &mut Console) -> Result<ExitCode> {
    let mut round = options.first_round(flags, console)?;
    while round.play()? == Next::Again {
        // A game with a given secret has no seed, and stands for the one of `--seed`.
        round.renew(options.game.seed_after(round.game.reveal_seed().or(options.game.seed)));
    }
    Ok(ExitCode::SUCCESS)
}

impl Options {
    fn first_round<'a>(&'a self, flags: &RuleFlags, console: &'a mut Console) -> Result<Round<'a>> {
        let save = self.save.as_deref().map(SaveFile::open).transpose()?;
        let (game, resumed) = match unfinished_game(save.as_ref(), flags)? {
            Some(game) => (game, true),
            None => (self.first_game(flags.rules()?)?, false),
        };
        let reviews = Reviews::new(self.game.budget);
        Ok(Round { game, resumed, flags: &self.game, save, reviews, console })
    }

    fn first_game(&self, rules: Rules) -> Result<Game> {
        match self.game.secret(rules)? {
            Some(secret) => Ok(Game::from_secret(rules, secret)?),
            None => Ok(Game::from_seed(rules, self.game.seed_after(None))),
        }
    }
}

fn unfinished_game(save: Option<&SaveFile>, flags: &RuleFlags) -> Result<Option<Game>> {
    let Some(save) = save else { return Ok(None) };
    match save.game()?.filter(|game| game.status() == Status::InProgress) {
        Some(game) if !flags.agree_with(game.rules()) => {
            Err(Problem::SavedUnderOtherRules(game.rules()).in_file(save.path))
        }
        game => Ok(game),
    }
}
