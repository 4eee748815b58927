//! Stored rules.

use alloc::format;
use alloc::string::String;

use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::stored_as;
use crate::Rules;

stored_as!(Rules, StoredRules);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "rules")]
struct StoredRules {
    length: u8,
    digits: String,
    repeats: bool,
    leading_zero: bool,
    /// Required, though it may be null: a lost field must not lift the limit.
    #[serde(deserialize_with = "Option::deserialize")]
    attempts: Option<u32>,
}

impl From<&Rules> for StoredRules {
    fn from(rules: &Rules) -> Self {
        Self {
            length: rules.length() as u8,
            digits: format!("{}-{}", rules.digits().start(), rules.digits().end()),
            repeats: rules.repeats(),
            leading_zero: rules.leading_zero(),
            attempts: rules.attempts(),
        }
    }
}

impl StoredRules {
    fn load<E: Error>(self) -> Result<Rules, E> {
        let &[low @ b'0'..=b'9', b'-', high @ b'0'..=b'9'] = self.digits.as_bytes() else {
            return Err(E::custom("the digits are not a range such as 1-9"));
        };
        let rules = Rules::STANDARD.to_builder().digits(low - b'0'..=high - b'0');
        let rules = rules.length(self.length.into()).repeats(self.repeats);
        rules.leading_zero(self.leading_zero).attempts(self.attempts).build().map_err(E::custom)
    }
}
