//! Lines from a pipe or a file, in constant memory.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Line, MAX_LINE, decode};

/// The longest line, with CRLF.
const MAX_READ: usize = MAX_LINE + 2;

const BUFFER: usize = 1 << 16;

#[derive(Default)]
pub struct Stream {
    /// Stdin, once a line has been asked for.
    reader: Option<BufReader<Box<dyn Read>>>,
    /// The last line read, cut at `MAX_READ`. Reusing its memory makes `score` a fifth quicker.
    line: Vec<u8>,
}

impl Stream {
    fn reader(&mut self) -> io::Result<&mut BufReader<Box<dyn Read>>> {
        let reader = match self.reader.take() {
            Some(reader) => reader,
            None => BufReader::with_capacity(BUFFER, open_stdin()?),
        };
        Ok(self.reader.insert(reader))
    }

    fn last_line_was_cut(&self) -> bool {
        self.line.len() == MAX_READ && !self.line.ends_with(b"\n")
    }

    /// The next line, or `None` at the end of input. The rest of a cut line is skipped only now, so
    /// that its refusal did not wait for its end.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        if self.last_line_was_cut() {
            self.reader()?.skip_until(b'\n')?;
        }
        let mut line = std::mem::take(&mut self.line);
        line.clear();
        self.reader()?.take(MAX_READ as u64).read_until(b'\n', &mut line)?;
        self.line = line;
        Ok((!self.line.is_empty()).then(|| decode(&self.line)))
    }

    /// Whether the next read may have to wait.
    pub fn may_wait(&self) -> bool {
        let has_line = self.reader.as_ref().is_some_and(|reader| reader.buffer().contains(&b'\n'));
        self.last_line_was_cut() || !has_line
    }
}

/// The decoder waits for three bytes, which a first line need not have. So it is only used where
/// the bytes that came by themselves start with a byte-order mark of UTF-16.
fn open_stdin() -> io::Result<Box<dyn Read>> {
    let mut stdin = io::stdin().lock();
    let start = stdin.fill_buf()?;
    if start.is_empty() {
        return Ok(Box::new(io::empty()));
    }
    if matches!(start, [0xfe | 0xff] | [0xfe, 0xff, ..] | [0xff, 0xfe, ..]) {
        return Ok(Box::new(DecodeReaderBytesBuilder::new().build(stdin)));
    }
    Ok(Box::new(stdin))
}
