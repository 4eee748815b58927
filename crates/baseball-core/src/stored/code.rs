//! Codes are strings.

use serde::de::Error;
use serde::{Deserialize, Serialize};

use super::{Text, stored_as};
use crate::code::Code;
use crate::{Guess, Secret};

stored_as!(Guess, StoredCode);
stored_as!(Secret, StoredCode);

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct StoredCode(Text<Code>);

impl From<&Guess> for StoredCode {
    fn from(guess: &Guess) -> Self {
        Self(Text(guess.0))
    }
}

impl From<&Secret> for StoredCode {
    fn from(secret: &Secret) -> Self {
        Self(Text(secret.0))
    }
}

impl StoredCode {
    fn load<T: From<Guess>, E: Error>(self) -> Result<T, E> {
        Ok(Guess(self.0.0).into())
    }
}
