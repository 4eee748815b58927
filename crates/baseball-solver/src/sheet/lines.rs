//! From the bytes of a file to lines of text.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::LineError;
use super::row;

const MAX_LINE: usize = 4096;

/// UTF-16 arrives as UTF-8, and all else as it is.
type Decoded<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

pub struct Lines<R> {
    /// The source, until the first line is asked for.
    unopened: Option<R>,
    /// Gone after an error that the rest of the file would only repeat.
    bytes: Option<Decoded<R>>,
    after_cr: bool,
    number: u64,
    detector: EncodingDetector,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        Self { unopened: Some(source), bytes: None, after_cr: false, number: 0, detector }
    }

    /// The next line and its number. In a table, it takes in the lines of its quoted cells.
    pub fn next_row(
        &mut self,
        delimiter: Option<char>,
    ) -> Option<(u64, Result<String, LineError>)> {
        let line = self.next_line()?;
        let number = self.number;
        match (line, delimiter) {
            (Ok(line), Some(delimiter)) => Some((number, self.finish_row(delimiter, line))),
            (line, _) => Some((number, line)),
        }
    }

    fn finish_row(&mut self, delimiter: char, mut text: String) -> Result<String, LineError> {
        while row::is_unfinished(delimiter, &text) {
            text = text + " " + &self.next_line().ok_or(LineError::OpenQuote)??;
            if text.len() > MAX_LINE {
                return self.give_up(LineError::TooLong { limit: MAX_LINE });
            }
        }
        Ok(text)
    }

    fn next_line(&mut self) -> Option<Result<String, LineError>> {
        let line = self.read().transpose()?;
        self.number += 1;
        Some(match line {
            Ok(line) if line.len() <= MAX_LINE => self.decode(&line),
            Ok(_) => self.give_up(LineError::TooLong { limit: MAX_LINE }),
            Err(error) => self.give_up(LineError::Unreadable(error.kind())),
        })
    }

    /// The detector sees the file so far. It is told to expect Korean, since a few bytes say little.
    fn decode(&mut self, line: &[u8]) -> Result<String, LineError> {
        self.detector.feed(line, false);
        self.detector.feed(b"\n", false);
        let encoding = self.detector.guess(Some(b"kr"), Utf8Detection::Allow);
        let text = encoding.decode_without_bom_handling_and_without_replacement(line);
        let binary = |character: char| character.is_control() && !character.is_whitespace();
        text.filter(|text| !text.contains(binary)).map(String::from).ok_or(LineError::NotText)
    }

    /// A line ends at LF, CRLF or CR.
    fn read(&mut self) -> io::Result<Option<Vec<u8>>> {
        if let Some(source) = self.unopened.take() {
            self.bytes = Some(open(source)?);
        }
        let Some(bytes) = &mut self.bytes else { return Ok(None) };
        let lf_of_crlf = self.after_cr && bytes.fill_buf()?.starts_with(b"\n");
        bytes.consume(usize::from(lf_of_crlf));
        let (line, ending) = read_to_ending(bytes)?;
        self.after_cr = ending == Some(b'\r');
        Ok((ending.is_some() || !line.is_empty()).then_some(line))
    }

    fn give_up(&mut self, error: LineError) -> Result<String, LineError> {
        self.bytes = None;
        Err(error)
    }
}

fn open<R: Read>(mut source: R) -> io::Result<Decoded<R>> {
    let mut start = Vec::new();
    source.by_ref().take(64).read_to_end(&mut start)?;
    let mut builder = DecodeReaderBytesBuilder::new();
    builder.encoding(unmarked_utf16(&start)).bom_override(true).strip_bom(true).utf8_passthru(true);
    Ok(BufReader::new(builder.build(Cursor::new(start).chain(source))))
}

/// No other encoding has zero bytes, and in UTF-16 every digit has one.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let even = zeros(0);
    let odd = zeros(1);
    (even.abs_diff(odd) > 2).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

/// Stops one byte past the limit.
fn read_to_ending(bytes: &mut impl BufRead) -> io::Result<(Vec<u8>, Option<u8>)> {
    let mut line = Vec::new();
    for byte in bytes.bytes().take(MAX_LINE + 1) {
        match byte? {
            ending @ (b'\n' | b'\r') => return Ok((line, Some(ending))),
            byte => line.push(byte),
        }
    }
    Ok((line, None))
}
