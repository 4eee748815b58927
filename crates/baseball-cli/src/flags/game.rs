//! The flags of a game against the computer's secret.

use baseball_core::{Rules, Secret};

use super::BudgetFlag;
use crate::event::{Result, in_argument};

#[derive(clap::Args, Default, PartialEq)]
pub struct GameFlags {
    /// The seed of the computer's choices in the first game, unless that is resumed. Each later game
    /// takes the seed of the one before it, plus 1
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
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
    /// The seed of the game after the one with `last`, or of the first.
    pub fn seed_after(&self, last: Option<u64>) -> u64 {
        self.seed.map_or_else(rand::random, |first| last.map_or(first, |last| last.wrapping_add(1)))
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
