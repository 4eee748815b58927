//! The flags of a game against the computer's secret.

use baseball_core::{Rules, Secret};

use super::BudgetFlag;
use crate::event::{Result, in_argument};

#[derive(clap::Args, Default, PartialEq)]
pub struct GameFlags {
    /// The seed of the computer's choices; game k, counted from 0, plays seed N + k
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The computer's first secret
    #[arg(long, value_name = "CODE")]
    secret: Option<String>,
    /// Show the computer's secret at the start, for debugging
    #[arg(long)]
    pub reveal: bool,
    /// Turn the word `hint` off
    #[arg(long)]
    pub no_hints: bool,
    #[command(flatten)]
    pub budget: BudgetFlag,
}

impl GameFlags {
    pub fn seed_of(&self, round: u64) -> u64 {
        self.seed.map_or_else(rand::random, |seed| seed.wrapping_add(round))
    }

    /// The series goes on from the game before, which a save may have brought with it. A game
    /// that has no seed stands for game 0.
    pub fn seed_after(&self, last: Option<u64>) -> u64 {
        self.seed.map_or_else(rand::random, |first| last.unwrap_or(first).wrapping_add(1))
    }

    pub fn secret(&self, rules: Rules) -> Result<Option<Secret>> {
        parse_secret(rules, "--secret", self.secret.as_deref())
    }
}

pub fn parse_secret(
    rules: Rules,
    flag: &'static str,
    text: Option<&str>,
) -> Result<Option<Secret>> {
    let Some(text) = text else { return Ok(None) };
    Secret::parse(rules, text).map(Some).map_err(in_argument(flag))
}
