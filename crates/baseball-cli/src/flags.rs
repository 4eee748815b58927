//! The flags that commands share.

mod budget;
mod game;
mod method;
mod output;
mod rules;

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};

pub use budget::BudgetFlag;
pub use game::{GameFlags, parse_secret};
pub use method::MethodFlags;
pub use output::OutputFlags;
pub use rules::RuleFlags;

/// Takes the name that a library has for one of `all`.
pub fn one_of<T>(all: &[T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: std::error::Error + Send + Sync> + Copy + Send + Sync + 'static,
{
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(|name| name.parse::<T>())
}
