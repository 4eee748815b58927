//! Stored verdicts and clues.

use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::{require, stored_as};
use crate::digits::RADIX;
use crate::{Clue, DigitSet, Guess, Rules, Verdict};

stored_as!(Verdict, StoredVerdict);
stored_as!(Clue, StoredClue);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Strike,
    Ball,
    Out,
    HomeRun,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a verdict")]
struct StoredVerdict {
    kind: Kind,
    strikes: u8,
    balls: u8,
}

impl From<&Verdict> for StoredVerdict {
    fn from(verdict: &Verdict) -> Self {
        let kind = match verdict {
            Verdict::Strike { .. } => Kind::Strike,
            Verdict::Ball { .. } => Kind::Ball,
            Verdict::Out => Kind::Out,
            Verdict::HomeRun { .. } => Kind::HomeRun,
        };
        Self { kind, strikes: verdict.strikes(), balls: verdict.balls() }
    }
}

impl StoredVerdict {
    fn load<E: Error>(self) -> Result<Verdict, E> {
        let verdict = match (self.kind, self.strikes) {
            (Kind::HomeRun, strikes @ 1..) => Verdict::HomeRun { strikes },
            (_, strikes) => Verdict::classify(strikes, self.balls, false),
        };
        require(Self::from(&verdict) == self, "a verdict's kind does not go with its counts")?;
        let counted = usize::from(self.strikes) + usize::from(self.balls);
        require(counted <= Rules::MAX_LENGTH, "a verdict counts more than ten digits")?;
        Ok(verdict)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a clue")]
struct StoredClue {
    guess: Guess,
    kind: Kind,
    strikes: u8,
    balls: u8,
}

impl From<&Clue> for StoredClue {
    fn from(clue: &Clue) -> Self {
        let StoredVerdict { kind, strikes, balls } = StoredVerdict::from(&clue.verdict());
        Self { guess: clue.guess(), kind, strikes, balls }
    }
}

impl StoredClue {
    /// A clue on its own is held to the loosest rules of its length.
    fn load<E: Error>(self) -> Result<Clue, E> {
        let Self { guess, kind, strikes, balls } = self;
        let loosest = Rules::MASTERMIND.to_builder().digit_set(DigitSet::range(0, RADIX - 1));
        let rules = loosest.length(guess.0.len()).build().map_err(E::custom)?;
        let verdict = StoredVerdict { kind, strikes, balls }.load()?;
        Clue::new(rules, guess, verdict).map_err(E::custom)
    }
}
