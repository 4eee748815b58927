//! The version of a stored format.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

/// Refuses a newer version before the fields after it can fail with a less helpful message.
pub fn up_to<'de, D: Deserializer<'de>, const NEWEST: u32>(source: D) -> Result<u32, D::Error> {
    let version = u32::deserialize(source)?;
    if !(1..=NEWEST).contains(&version) {
        return Err(Error::custom(format_args!("this release has no format version {version}")));
    }
    Ok(version)
}
