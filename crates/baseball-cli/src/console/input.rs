//! Where lines come from.

mod editor;
mod stream;

use baseball_sheet::LineError;

pub use editor::Editor;
pub use stream::Stream;

use crate::event::{Problem, Result};

/// The most bytes in a line, without its ending.
const MAX_LINE: usize = 4096;

/// A line, trimmed, or the reason that it is unreadable.
pub type Line = Result<String>;

fn decode(bytes: &[u8]) -> Line {
    let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
    if bytes.strip_suffix(b"\r").unwrap_or(bytes).len() > MAX_LINE {
        return Err(LineError::TooLong { limit: MAX_LINE }.into());
    }
    let text = str::from_utf8(bytes).map_err(|_| Problem::NotUtf8)?;
    Ok(text.trim_start_matches('\u{feff}').trim().to_owned())
}
