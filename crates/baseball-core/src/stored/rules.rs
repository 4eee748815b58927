//! Stored rules.
//!
//! Rules have no version, and compact formats store their five fields by position. So there, free
//! guesses are a suffix of the digits. Readable formats get a field, which is left out when false.

use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Rules;

const FREE_SUFFIX: &str = " free";

#[derive(Serialize, Deserialize)]
#[serde(rename = "StoredRules", deny_unknown_fields, expecting = "rules")]
struct ReadableRules {
    length: u8,
    digits: String,
    repeats: bool,
    leading_zero: bool,
    /// Required, though it may be null: a lost field must not lift the limit.
    #[serde(deserialize_with = "Option::deserialize")]
    attempts: Option<u32>,
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    free_guesses: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "StoredRules", deny_unknown_fields, expecting = "rules")]
struct CompactRules {
    length: u8,
    digits: String,
    repeats: bool,
    leading_zero: bool,
    #[serde(deserialize_with = "Option::deserialize")]
    attempts: Option<u32>,
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let readable = ReadableRules::from(self);
        if serializer.is_human_readable() {
            return readable.serialize(serializer);
        }
        CompactRules::from(readable).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        if source.is_human_readable() {
            return ReadableRules::deserialize(source)?.load();
        }
        ReadableRules::from(CompactRules::deserialize(source)?).load()
    }
}

impl From<&Rules> for ReadableRules {
    fn from(rules: &Rules) -> Self {
        Self {
            length: rules.length() as u8,
            digits: rules.digit_set().to_string(),
            repeats: rules.repeats(),
            leading_zero: rules.leading_zero(),
            attempts: rules.attempts(),
            free_guesses: rules.free_guesses(),
        }
    }
}

impl From<ReadableRules> for CompactRules {
    fn from(rules: ReadableRules) -> Self {
        let ReadableRules { length, digits, repeats, leading_zero, attempts, free_guesses } = rules;
        let digits = digits + if free_guesses { FREE_SUFFIX } else { "" };
        Self { length, digits, repeats, leading_zero, attempts }
    }
}

impl From<CompactRules> for ReadableRules {
    fn from(rules: CompactRules) -> Self {
        let CompactRules { length, digits, repeats, leading_zero, attempts } = rules;
        Self { length, digits, repeats, leading_zero, attempts, free_guesses: false }
    }
}

impl ReadableRules {
    fn load<E: Error>(self) -> Result<Rules, E> {
        let without_suffix = self.digits.strip_suffix(FREE_SUFFIX);
        let digits = without_suffix.unwrap_or(&self.digits).parse().map_err(E::custom)?;
        let rules = Rules::STANDARD.to_builder().digit_set(digits).length(self.length.into());
        let rules = rules.repeats(self.repeats).leading_zero(self.leading_zero);
        let rules = rules.free_guesses(self.free_guesses || without_suffix.is_some());
        rules.attempts(self.attempts).build().map_err(E::custom)
    }
}
