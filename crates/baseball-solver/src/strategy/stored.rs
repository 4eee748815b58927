//! The stored form of a strategy. It is a released format, so it lives in structs of its own.

mod step;

use baseball_core::{Clue, Guess, Rules};
use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Strategy;
use crate::error::SolveError;
use crate::limits;
use step::StoredStep;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a strategy")]
struct StoredStrategy {
    #[serde(deserialize_with = "crate::version::up_to::<_, 2>")]
    version: u32,
    rules: Rules,
    #[serde(default)]
    clues: Vec<Clue>,
    root: StoredStep,
}

/// A readable format leaves out an empty list of clues. A compact one may find its fields by
/// position, and so needs them all.
impl Serialize for Strategy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_clues = !self.clues.is_empty() || !serializer.is_human_readable();
        let mut fields =
            serializer.serialize_struct("StoredStrategy", 3 + usize::from(has_clues))?;
        fields.serialize_field("version", &self.rules.format_version())?;
        fields.serialize_field("rules", &self.rules)?;
        if has_clues {
            fields.serialize_field("clues", &self.clues)?;
        }
        fields.serialize_field("root", &StoredStep::from(&self.root))?;
        fields.end()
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

/// This visits every code, so rules that can have no strategy are refused first.
fn candidates(rules: Rules, clues: &[Clue]) -> Result<Vec<Guess>, SolveError> {
    limits::check_position(rules)?;
    let fewest_remaining = 1;
    limits::check_strategy(rules, fewest_remaining)?;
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
