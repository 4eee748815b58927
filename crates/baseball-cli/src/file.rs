//! The files that the program writes, and reads back.

mod atomic;
pub mod format;
pub mod log;
pub mod save;
mod tree;
pub mod wildcards;

pub use tree::TreeFile;
