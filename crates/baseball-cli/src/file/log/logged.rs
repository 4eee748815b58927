//! One line of a log.

use std::collections::HashMap;

use baseball_core::{Clue, Guess, Rules};
use baseball_sheet::LineError;
use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

use crate::event::{Party, Problem, Result};

/// Room for the `start` event of the longest game that can be saved.
pub const MAX_LINE: usize = 16 << 20;

/// The events and fields that a review needs.
#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case", expecting = "an event")]
pub enum Logged {
    Start {
        rules: Rules,
        history: Option<Vec<Attempt>>,
        #[serde(default, rename = "file", deserialize_with = "is_present")]
        is_of_review: bool,
    },
    Prompt {
        expects: Option<String>,
    },
    Verdict(Attempt),
    LastTurn {
        by: Party,
    },
    /// The player of a duel has corrected a verdict, or taken one back.
    #[serde(alias = "removed")]
    Replaced,
    Advice,
    Error {
        file: Option<IgnoredAny>,
    },
    End(End),
    #[serde(alias = "skipped", alias = "no_clues")]
    Clue,
    Strategy,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub struct Attempt {
    pub attempt: Option<usize>,
    #[serde(flatten)]
    pub clue: Clue,
    by: Option<Party>,
    /// Only a verdict from `score` has this.
    secret: Option<Guess>,
}

#[derive(Deserialize)]
pub struct End {
    pub attempts: usize,
    /// A suspended game withholds it.
    pub secret: Option<Guess>,
    #[serde(default)]
    pub last_chance: bool,
    pub attempts_left: Option<u32>,
}

impl Logged {
    /// Logs that were joined may each have a byte-order mark.
    pub fn parse(line: &[u8]) -> Result<Self> {
        let json = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
        match serde_json::from_slice(json) {
            _ if line.len() > MAX_LINE => Err(LineError::TooLong { limit: MAX_LINE }.into()),
            Err(_) if json.is_empty() || is_another_programs(json) => Ok(Self::Other),
            event => event.map_err(Problem::NotAnEvent),
        }
    }
}

impl Attempt {
    pub fn is_the_players(&self) -> bool {
        self.by != Some(Party::Computer) && self.secret.is_none()
    }
}

/// Whether the line is a whole object with no `event`, such as a note of a test harness.
fn is_another_programs(json: &[u8]) -> bool {
    let fields = serde_json::from_slice::<HashMap<String, IgnoredAny>>(json);
    fields.is_ok_and(|fields| !fields.contains_key("event"))
}

/// True of any field that is there, even as `null`.
fn is_present<'de, D: Deserializer<'de>>(field: D) -> Result<bool, D::Error> {
    IgnoredAny::deserialize(field).map(|_| true)
}
