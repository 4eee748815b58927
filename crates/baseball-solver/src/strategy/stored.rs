//! The stored form of a strategy. It is a released format, so it lives in structs of its own.

mod step;

use baseball_core::{Clue, Guess, Rules};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Strategy;
use crate::error::SolveError;
use crate::limits;
use step::StoredStep;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a strategy")]
struct StoredStrategy {
    #[serde(deserialize_with = "crate::version::up_to::<_, 2>")]
    version: u32,
    rules: Rules,
    /// Left out of a strategy from the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<Clue>,
    root: StoredStep,
}

impl Serialize for Strategy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = StoredStrategy {
            version: self.rules.format_version(),
            rules: self.rules,
            clues: self.clues.clone(),
            root: StoredStep::from(&self.root),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Strategy {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let StoredStrategy { version, rules, clues, root } = StoredStrategy::deserialize(source)?;
        if version != rules.format_version() {
            return Err(Error::custom("the rules are of another format version"));
        }
        let secrets = candidates(rules, &clues).map_err(Error::custom)?;
        let root = root.load(rules, &secrets)?;
        Ok(Self { rules, clues, root })
    }
}

fn candidates(rules: Rules, clues: &[Clue]) -> Result<Vec<Guess>, SolveError> {
    limits::check_position(rules)?;
    for clue in clues {
        check_clue(rules, *clue)?;
    }
    let fitting = rules.codes().filter(|&code| clues.iter().all(|clue| clue.fits(code.into())));
    let secrets = Vec::from_iter(fitting.take(limits::STRATEGY_CODES as usize + 1));
    limits::check_strategy(rules, secrets.len() as u64)?;
    if secrets.is_empty() { Err(SolveError::Contradiction) } else { Ok(secrets) }
}

fn check_clue(rules: Rules, clue: Clue) -> Result<(), SolveError> {
    Clue::new(rules, clue.guess(), clue.verdict())?;
    if clue.verdict().is_home_run() { Err(SolveError::Solved) } else { Ok(()) }
}
