//! Clues as people write them down.
//!
//! Nothing that could change the meaning is dropped, and whatever is dropped is said.

mod error;
mod file;
mod header;
mod line;
mod lines;
mod parser;
mod reader;
mod row;
mod title;
mod vocabulary;
mod words;

pub use error::{LineError, SheetError};
pub use file::Sheet;
pub use parser::SheetEntry;
pub use reader::{ClueReader, read_clue};
