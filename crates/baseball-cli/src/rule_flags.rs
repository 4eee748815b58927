//! The flags that choose the rules.

use std::ops::RangeInclusive;

use baseball_core::{Rules, RulesError};
use clap::ValueEnum;

#[derive(clap::Args, Default, PartialEq)]
pub struct RuleFlags {
    /// The preset that the other flags adjust [default: standard]
    #[arg(long = "rules", global = true, value_name = "PRESET")]
    preset: Option<Preset>,
    /// Digits in a code, from 1 to 10
    #[arg(long, global = true, value_name = "N")]
    length: Option<usize>,
    /// The digits to choose from, such as 0-9
    #[arg(long, global = true, value_name = "LOW-HIGH", value_parser = digits)]
    digits: Option<RangeInclusive<u8>>,
    /// Guesses allowed in a game
    #[arg(long, global = true, value_name = "N|unlimited", value_parser = attempts)]
    attempts: Option<Attempts>,
    /// Let a digit occur more than once
    #[arg(long, global = true)]
    repeats: bool,
    /// Forbid codes that start with 0
    #[arg(long, global = true)]
    no_leading_zero: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Preset {
    /// 4 distinct digits from 1-9, 10 attempts
    Standard,
    /// 3 distinct digits from 1-9, unlimited attempts
    Classic,
    /// 4 distinct digits from 0-9, unlimited attempts (Bulls and Cows, 1A2B)
    Moo,
    /// 4 digits from 1-6 that may repeat, 10 attempts
    Mastermind,
}

#[derive(Clone, Copy, PartialEq)]
struct Attempts(Option<u32>);

impl Preset {
    fn rules(self) -> Rules {
        match self {
            Self::Standard => Rules::STANDARD,
            Self::Classic => Rules::CLASSIC,
            Self::Moo => Rules::MOO,
            Self::Mastermind => Rules::MASTERMIND,
        }
    }
}

impl RuleFlags {
    pub fn rules(&self) -> Result<Rules, RulesError> {
        self.adjust(Rules::STANDARD)
    }

    /// The rules, unless no flag was given.
    pub fn rules_if_given(&self) -> Result<Option<Rules>, RulesError> {
        (*self != Self::default()).then(|| self.rules()).transpose()
    }

    /// Whether every flag that was given is true of `rules`.
    pub fn agree_with(&self, rules: Rules) -> bool {
        self.adjust(rules) == Ok(rules)
    }

    pub fn is_classic(&self) -> bool {
        self.preset == Some(Preset::Classic)
    }

    fn adjust(&self, without_preset: Rules) -> Result<Rules, RulesError> {
        let base = self.preset.map_or(without_preset, Preset::rules);
        base.to_builder()
            .length(self.length.unwrap_or(base.length()))
            .digits(self.digits.clone().unwrap_or(base.digits()))
            .attempts(self.attempts.map_or(base.attempts(), |attempts| attempts.0))
            .repeats(base.repeats() || self.repeats)
            .leading_zero(base.leading_zero() && !self.no_leading_zero)
            .build()
    }
}

fn digits(text: &str) -> Result<RangeInclusive<u8>, &'static str> {
    let range = |(low, high): (&str, &str)| Some(low.parse().ok()?..=high.parse().ok()?);
    text.split_once('-').and_then(range).ok_or("expected a range of digits such as 1-9")
}

fn attempts(text: &str) -> Result<Attempts, &'static str> {
    let limit = (text != "unlimited").then(|| text.parse()).transpose();
    limit.map(Attempts).map_err(|_| "expected a number up to 4294967295, or `unlimited`")
}
