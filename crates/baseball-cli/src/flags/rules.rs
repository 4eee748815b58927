//! The flags that choose the rules.

use baseball_core::{Rules, RulesError};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

#[derive(clap::Args, Default, PartialEq)]
pub struct RuleFlags {
    /// The preset that the other flags adjust [default: standard]
    #[arg(long = "rules", global = true, value_name = "PRESET", value_parser = preset())]
    preset: Option<Rules>,
    /// Digits in a code, from 1 to 10
    #[arg(long, global = true, value_name = "N")]
    length: Option<usize>,
    /// The digits to choose from, such as 0-9, 0-F or RGBYOP
    #[arg(long, global = true, value_name = "DIGITS")]
    digits: Option<String>,
    /// Guesses allowed in a game
    #[arg(long, global = true, value_name = "N|unlimited", value_parser = attempts)]
    attempts: Option<Attempts>,
    /// Let a digit occur more than once
    #[arg(long, global = true)]
    repeats: bool,
    /// Forbid codes that start with 0
    #[arg(long, global = true)]
    no_leading_zero: bool,
    /// Let a guess have repeats and a leading zero, even if the secret may not
    #[arg(long, global = true)]
    free_guesses: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Attempts(Option<u32>);

impl RuleFlags {
    pub fn rules(&self) -> Result<Rules, RulesError> {
        self.adjust(Rules::STANDARD)
    }

    /// The rules, unless no flag was given.
    pub fn rules_if_given(&self) -> Result<Option<Rules>, RulesError> {
        if *self == Self::default() { Ok(None) } else { self.rules().map(Some) }
    }

    /// Whether every flag that was given is true of `rules`.
    pub fn agree_with(&self, rules: Rules) -> bool {
        self.adjust(rules) == Ok(rules)
    }

    pub fn is_classic(&self) -> bool {
        self.preset == Some(Rules::CLASSIC)
    }

    fn adjust(&self, without_preset: Rules) -> Result<Rules, RulesError> {
        let base = self.preset.unwrap_or(without_preset);
        let digits = self.digits.as_deref().map(str::parse).transpose()?;
        base.to_builder()
            .length(self.length.unwrap_or(base.length()))
            .digit_set(digits.unwrap_or(base.digit_set()))
            .attempts(self.attempts.map_or(base.attempts(), |attempts| attempts.0))
            .repeats(base.repeats() || self.repeats)
            .leading_zero(base.leading_zero() && !self.no_leading_zero)
            .free_guesses(base.free_guesses() || self.free_guesses)
            .build()
    }
}

fn preset() -> impl TypedValueParser<Value = Rules> {
    let described =
        |&(name, rules): &(&'static str, Rules)| PossibleValue::new(name).help(rules.to_string());
    let names = PossibleValuesParser::new(Rules::PRESETS.iter().map(described));
    names.try_map(|name| Rules::preset(&name).ok_or("no such preset"))
}

fn attempts(text: &str) -> Result<Attempts, &'static str> {
    if text == "unlimited" {
        return Ok(Attempts(None));
    }
    let limit = text.parse().map_err(|_| "expected a number up to 4294967295, or `unlimited`")?;
    Ok(Attempts(Some(limit)))
}
