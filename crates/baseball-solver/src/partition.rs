//! How guesses split a set of secrets.
//!
//! From the bottom up: packed codes, vector lanes, families of guesses, the board that holds one
//! problem, the kernel that counts on it, and the calls that the strategies and the search use.

mod board;
mod bounds;
mod classes;
mod code;
mod costs;
mod family;
mod kernel;
mod lanes;
mod logarithm;
mod own_parts;
mod split;
#[cfg(test)]
mod tests;
mod verdict;
mod weigher;

pub use board::{Board, BoardGuess, Id};
pub use bounds::FamilyBounds;
pub use code::{Alphabet, MAX_DIGITS, PackedCode, Tally, scramble};
pub use costs::PartCosts;
pub use kernel::{MostParts, Sample, ScoredGuess, Splitter};
pub use logarithm::estimated_totals;
pub use own_parts::{OwnParts, most_own_parts};
pub use split::{Split, lowest_candidates_suffice, part_count, perfect_candidate};
pub use verdict::VerdictIndex;
pub use weigher::Weigher;
