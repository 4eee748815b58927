//! Lines from a pipe or a file, in constant memory.

use std::io::{self, BufRead, BufReader, Read};

use super::{Input, Line, MAX_LINE, decode};

/// The longest line, with CRLF.
const MAX_READ: usize = MAX_LINE + 2;

pub struct Stream<R> {
    reader: BufReader<R>,
    /// The last line read, cut at `MAX_READ`.
    line: Vec<u8>,
}

impl<R: Read> Stream<R> {
    pub fn new(reader: R) -> Self {
        Self { reader: BufReader::with_capacity(1 << 16, reader), line: Vec::new() }
    }

    fn last_line_was_cut(&self) -> bool {
        self.line.len() == MAX_READ && !self.line.ends_with(b"\n")
    }
}

impl<R: Read> Input for Stream<R> {
    /// The rest of a cut line is skipped only now, so that its refusal did not wait for its end.
    fn read(&mut self, _caption: &str) -> io::Result<Option<Line>> {
        if self.last_line_was_cut() {
            self.reader.skip_until(b'\n')?;
        }
        self.line.clear();
        let length =
            self.reader.by_ref().take(MAX_READ as u64).read_until(b'\n', &mut self.line)?;
        Ok((length > 0).then(|| decode(&self.line)))
    }

    fn is_editor(&self) -> bool {
        false
    }

    fn may_wait(&self) -> bool {
        self.last_line_was_cut() || !self.reader.buffer().contains(&b'\n')
    }
}
