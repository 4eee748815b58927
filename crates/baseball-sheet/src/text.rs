//! From the bytes of a file to its lines.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8};

use super::error::LineError;
use super::garbled;
use super::line::MAX_LINE;
use super::row::Quotes;

const MAX_MIB: usize = 64;

/// A decoded file, and how far it has been read.
#[derive(Default)]
pub struct Text {
    text: String,
    read: usize,
    /// The number of the last line read.
    pub number: u64,
    /// Whether the encoding that was guessed has no Korean.
    pub lacks_korean: bool,
    /// A line that names balls before strikes in another encoding.
    pub hidden_order: Option<u64>,
}

impl Text {
    pub fn decode(source: impl Read) -> Result<Self, LineError> {
        let bytes = read_all(source)?;
        let (text, encoding, _) = encoding_of(&bytes).decode(&bytes);
        let lacks_korean = ![UTF_8, EUC_KR].contains(&encoding.output_encoding());
        let hidden_order = garbled::hidden_order(&bytes, encoding);
        Ok(Self { text: text.into_owned(), lacks_korean, hidden_order, ..Self::default() })
    }

    /// The next line. In a table with this delimiter, it takes in the lines of its quoted cells.
    pub fn next_row(&mut self, delimiter: Option<char>) -> Option<Result<String, LineError>> {
        match (self.next_line()?, delimiter) {
            (Ok(line), Some(delimiter)) => Some(self.finish_row(delimiter, line)),
            (line, _) => Some(line),
        }
    }

    fn finish_row(&mut self, delimiter: char, mut row: String) -> Result<String, LineError> {
        loop {
            match Quotes::of(delimiter, &row) {
                Quotes::Stray => return Err(LineError::OpenQuote),
                _ if row.len() > MAX_LINE => return Err(self.give_up()),
                Quotes::Closed => return Ok(row),
                Quotes::Open => {
                    row = row + "\n" + &self.next_line().ok_or(LineError::OpenQuote)??
                }
            }
        }
    }

    fn next_line(&mut self) -> Option<Result<String, LineError>> {
        let rest = self.text.get(self.read..).filter(|rest| !rest.is_empty())?;
        let (line, ending) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
        self.read += line.len() + if ending.starts_with("\r\n") { 2 } else { 1 };
        self.number += 1;
        Some(match line {
            _ if line.len() > MAX_LINE => Err(self.give_up()),
            _ if line.contains(is_not_text) => Err(LineError::NotText),
            _ => Ok(line.to_owned()),
        })
    }

    /// A file with so long a line is no list of clues, so the rest is not read.
    fn give_up(&mut self) -> LineError {
        self.read = self.text.len();
        LineError::TooLong { limit: MAX_LINE }
    }
}

fn read_all(source: impl Read) -> Result<Vec<u8>, LineError> {
    let mut bytes = Vec::new();
    let read = source.take((MAX_MIB << 20) as u64 + 1).read_to_end(&mut bytes);
    let has_lines = bytes.iter().take(MAX_LINE + 1).any(|byte| b"\r\n".contains(byte));
    match read.map_err(|error| LineError::Unreadable(error.kind()))? {
        size if size <= MAX_MIB << 20 => Ok(bytes),
        _ if has_lines => Err(LineError::TooLarge { mib: MAX_MIB }),
        _ => Err(LineError::TooLong { limit: MAX_LINE }),
    }
}

/// A byte-order mark overrides this.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

fn is_not_text(character: char) -> bool {
    character.is_control() && !character.is_whitespace()
}
