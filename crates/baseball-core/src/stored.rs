//! The stored forms. They are released formats, so they live in structs of their own and the
//! types in memory are free to change. Compact formats store fields and variants by position:
//! never reorder, skip or flatten one. That also binds `Status`, `Side` and `DuelStatus`, which are
//! stored as they are.

mod clue;
mod code;
mod duel;
mod game;
mod rules;

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Rules;

/// Stores `$public` as `$stored`, which comes from `From<&$public>` and goes back through its
/// own `load`.
macro_rules! stored_as {
    ($public:ty, $stored:ty) => {
        impl serde::Serialize for $public {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$stored>::from(self).serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $public {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                <$stored>::deserialize(source)?.load()
            }
        }
    };
}
use stored_as;

/// The format version. It is the first field, so that a newer form fails here with its name.
///
/// A value is written in the lowest version that can hold it, which older releases then read.
#[derive(Clone, Copy, PartialEq)]
enum Version {
    One = 1,
    /// Adds letters, gaps among the digits, free guesses and equal turns.
    Two = 2,
}

impl Version {
    fn of(rules: Rules) -> Self {
        if rules.format_version() == 1 { Self::One } else { Self::Two }
    }

    fn check_is<E: Error>(self, due: Self) -> Result<(), E> {
        require(self == due, "the settings are of another format version, or need a newer release")
    }
}

impl Rules {
    /// The version of the stored games and strategies that have these rules: 1 for a range of
    /// decimal digits without free guesses, and otherwise 2. It is public only for the solver.
    #[doc(hidden)]
    pub fn format_version(self) -> u32 {
        let digits = self.digit_set();
        if digits.is_range() && !digits.has_letters() && !self.free_guesses() { 1 } else { 2 }
    }
}

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (*self as u32).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        match u32::deserialize(source)? {
            0 => Err(Error::custom("there is no format version 0")),
            1 => Ok(Self::One),
            2 => Ok(Self::Two),
            newer => {
                Err(Error::custom(format_args!("format version {newer} needs a newer release")))
            }
        }
    }
}

/// A value stored as a string: a seed then survives readers whose numbers are doubles.
struct Text<T>(T);

impl<T: fmt::Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: fmt::Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        String::deserialize(source)?.parse().map(Self).map_err(Error::custom)
    }
}

fn require<E: Error>(holds: bool, otherwise: &str) -> Result<(), E> {
    if holds { Ok(()) } else { Err(E::custom(otherwise)) }
}
