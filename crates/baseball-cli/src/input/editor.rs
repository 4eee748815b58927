//! Lines from a terminal, with editing and recall.

use std::io;

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::{BadLine, Input, Line, decode};

pub struct Editor(DefaultEditor);

impl Editor {
    pub fn open() -> Option<Self> {
        DefaultEditor::with_config(Config::builder().auto_add_history(true).build()).ok().map(Self)
    }
}

impl Input for Editor {
    fn read(&mut self, caption: &str) -> io::Result<Option<Line>> {
        use io::ErrorKind::InvalidData;
        match self.0.readline(caption) {
            Ok(line) => Ok(Some(decode(line.as_bytes()))),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(e)) if e.kind() == InvalidData => Ok(Some(Err(BadLine::NotUtf8))),
            Err(error) => Err(io::Error::other(error)),
        }
    }

    fn is_editor(&self) -> bool {
        true
    }

    fn may_wait(&self) -> bool {
        true
    }
}
