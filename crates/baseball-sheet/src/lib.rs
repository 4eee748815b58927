//! Reads the clues of Number Baseball (Bulls and Cows, Mastermind) as people write them down.
//!
//! A [`Sheet`] reads a whole file, a [`ClueReader`] the lines of a conversation, and [`read_clue`]
//! one line. Errors put themselves into English or Korean with their method `display`.
//!
//! ```
//! use baseball_core::Rules;
//! use baseball_sheet::Sheet;
//!
//! let file = "123 1 1\n356: 1A0B\n327 | 2 bulls\n";
//! let clues = Sheet::new(Rules::CLASSIC, file.as_bytes()).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(clues[2].to_string(), "327 2S0B");
//! # Ok::<(), baseball_sheet::SheetError>(())
//! ```
//!
//! # What it reads
//! - A clue is `[label] guess [label] verdict`, with spaces or punctuation between them. The guess
//!   and the verdict are in any notation of `baseball-core`. In a file, they may be on two lines.
//! - A table is cut by tabs, `;`, `|`, `,`, `:` or spaces. A header names its columns in any order.
//! - Row numbers, bullets, quotes, brackets, emphasis, full-width signs, blank lines, rulers and
//!   `#` comments are ignored.
//! - A file may have titles and the number of its clues above them, and closing lines below.
//! - A file is in UTF-8, UTF-16 with a byte-order mark, or a legacy encoding such as CP949.
//!
//! That list is closed: the reader takes no new layouts. Chats, prose and number words are refused,
//! with a message that shows how to write the clue.
//!
//! # What it refuses as unclear
//! Titles are skipped and reported. Comments, labels and the columns that hold neither guess nor
//! verdict are no part of a clue. Four rules limit how they can change what a clue means:
//!
//! 1. `B` has one meaning. Beside bulls, cows or pegs, a lone `1B` is refused.
//! 2. Bare counts, such as `1 2`, have one order. Dropped text may not suggest another.
//! 3. The clues are about one secret, so they all have the same label. The cells before the guess
//!    are a label too, unless their column is named for a note or a time. So is a column that is
//!    named for a player, a game or the secret, wherever it stands. In a file, the turns do not
//!    start again, and no header or line such as `# Game 2` between two clues begins another game.
//!    Two games that nothing of this tells apart are read as one.
//! 4. Nothing that looks like a clue is dropped.

// `kind.rs` says what each line is, and `line.rs` has the grammar of a clue. `agreement.rs` holds
// the first three rules, and `file/` adds the turns and the sections. The fourth is
// `Line::looks_like_a_clue` for titles, and `row::Quotes` for quoted cells.
mod agreement;
mod error;
mod file;
mod garbled;
mod header;
mod kind;
mod label;
mod language;
mod line;
mod reader;
mod row;
mod text;
mod vocabulary;
mod words;

pub use error::{LineError, SheetError};
pub use file::{MAX_CLUES, Sheet, SheetEntry};
pub use language::example_guess;
pub use reader::{ClueReader, read_clue};
pub use words::is_like_a_digit;
