//! The files that the program writes.

mod atomic;
pub mod save;
mod tree;

pub use tree::TreeFile;
