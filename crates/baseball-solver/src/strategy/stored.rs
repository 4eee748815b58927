//! The stored form of a strategy. It is a released format, so it lives in structs of its own.

use std::collections::BTreeMap;

use baseball_core::{Clue, Guess, Notation, Rules, Secret, Verdict};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Step, Strategy};
use crate::Position;
use crate::code::Slot;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a strategy")]
struct StoredStrategy {
    #[serde(deserialize_with = "known_version")]
    version: u32,
    rules: Rules,
    /// Left out of a strategy from the start.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<Clue>,
    root: StoredStep,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a step")]
struct StoredStep {
    guess: Guess,
    /// By verdict, as in `1S2B`.
    #[serde(default)]
    next: BTreeMap<String, StoredStep>,
}

impl Serialize for Strategy {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (clues, root) = (self.clues.clone(), StoredStep::from(&self.root));
        StoredStrategy { version: VERSION, rules: self.rules, clues, root }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Strategy {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let StoredStrategy { rules, clues, root, .. } = StoredStrategy::deserialize(source)?;
        let position = Position::with_clues(rules, &clues).map_err(Error::custom)?;
        position.check_plannable().map_err(Error::custom)?;
        let root = root.load(rules, position.candidates().map(Secret::from).collect())?;
        Ok(Self { rules, clues, root })
    }
}

impl From<&Step> for StoredStep {
    fn from(step: &Step) -> Self {
        let next = step.next.iter().map(|(verdict, step)| (name(*verdict), step.into()));
        Self { guess: step.guess, next: next.collect() }
    }
}

impl StoredStep {
    /// Plays the step against `secrets`. It must have a branch for each losing part, and no other.
    fn load<E: Error>(mut self, rules: Rules, secrets: Vec<Secret>) -> Result<Step, E> {
        Clue::new(rules, self.guess, Verdict::Out).map_err(E::custom)?;
        let (guess, wins) = (self.guess, secrets.contains(&self.guess.into()));
        let branch = |(verdict, part)| Ok((verdict, self.take(verdict)?.load(rules, part)?));
        let next = losing_parts(guess, secrets).map(branch).collect::<Result<_, E>>()?;
        match self.next.keys().next() {
            Some(spare) => Err(E::custom(format_args!("no secret leads on from {guess} {spare}"))),
            None => Ok(Step { guess, wins, next }),
        }
    }

    fn take<E: Error>(&mut self, verdict: Verdict) -> Result<Self, E> {
        let (guess, verdict) = (self.guess, name(verdict));
        let missing = || E::custom(format_args!("there is no guess after {guess} {verdict}"));
        self.next.remove(&verdict).ok_or_else(missing)
    }
}

fn losing_parts(guess: Guess, all: Vec<Secret>) -> impl Iterator<Item = (Verdict, Vec<Secret>)> {
    let mut parts = BTreeMap::new();
    for secret in all.into_iter().filter(|secret| secret.reveal() != guess) {
        let verdict = secret.score(guess);
        parts.entry(Slot::from(verdict)).or_insert((verdict, Vec::new())).1.push(secret);
    }
    parts.into_values()
}

fn name(verdict: Verdict) -> String {
    verdict.display(Notation::Sb).to_string()
}

fn known_version<'de, D: Deserializer<'de>>(source: D) -> Result<u32, D::Error> {
    match u32::deserialize(source)? {
        VERSION => Ok(VERSION),
        other => Err(Error::custom(format_args!("this release has no format version {other}"))),
    }
}
