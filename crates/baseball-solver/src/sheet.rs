//! Clues as people write them down.
//!
//! `kind.rs` says what each line is, and `line.rs` has the grammar of a clue. Titles are skipped
//! and reported. Comments, labels and the columns that hold neither guess nor verdict are dropped
//! silently. Four rules about the whole file keep that from changing what a clue means:
//!
//! 1. `B` has one meaning. Beside bulls, cows or pegs, a lone `1B` is refused.
//! 2. Bare counts, such as `1 2`, have one order. Dropped text may not suggest another.
//! 3. The clues are about one secret, so they all have the same label.
//! 4. Nothing that looks like a clue is dropped.
//!
//! `agreement.rs` holds the first three. The fourth is `Line::looks_like_a_clue` for titles, and
//! `row::Quotes` for quoted cells.

mod agreement;
mod doubtful;
mod error;
mod file;
mod header;
mod kind;
mod line;
mod reader;
mod row;
mod text;
mod vocabulary;
mod words;

pub use error::{LineError, SheetError};
pub use file::{Sheet, SheetEntry};
pub use reader::{ClueReader, read_clue};
