//! The vector code: how do many guesses at once split a set of secrets?
//!
//! A verdict is the digits in common and the strikes. The first is the same for a whole family of
//! guesses, so the lanes only count strikes, and no table of verdicts is needed.
//!
//! Everything that a job calls is `#[inline(always)]` and no closure touches a vector: code that
//! is not inlined into the dispatched function is compiled without the chosen instructions.

mod ceilings;
mod histogram;
mod most_parts;
mod own_guesses;
mod sample;
mod shared;
mod splitter;
mod strikes;
mod verdict_bits;

pub use histogram::{Counts, NO_COUNTS};
pub use most_parts::{MostParts, ScoredGuess};
pub use own_guesses::{CountOwnParts, CountOwnVerdicts};
pub use sample::Sample;
pub use shared::CountShared;
pub use splitter::Splitter;
pub use strikes::CountStrikes;
