//! Counts in sentences. These are public only for this project's other crates.

use alloc::format;
use alloc::string::String;

/// Counts from this one up get separators, so that none is taken for a code.
const FIRST_SEPARATED: u64 = 10_000;

/// A count as in `5040` and `30,240`.
#[doc(hidden)]
pub fn separated(count: u64) -> String {
    if count < FIRST_SEPARATED { format!("{count}") } else { in_thousands(count) }
}

/// A count with an English noun, as in `1 secret` and `30,240 secrets`.
#[doc(hidden)]
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", separated(count), if count == 1 { "" } else { "s" })
}

fn in_thousands(count: u64) -> String {
    match count / 1000 {
        0 => format!("{count}"),
        thousands => format!("{},{:03}", in_thousands(thousands), count % 1000),
    }
}
