//! Lines from a terminal, with editing and recall.

use std::collections::VecDeque;
use std::io::{self, Write};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor};

use super::{Input, Line, decode};
use crate::event::Problem;

pub struct Editor {
    editor: DefaultEditor,
    /// The later lines of a paste, which arrives as one string.
    pasted: VecDeque<String>,
}

impl Editor {
    pub fn open() -> Option<Self> {
        let config = Config::builder().auto_add_history(true).build();
        let editor = DefaultEditor::with_config(config).ok()?;
        // The game can be played without this, so a failure is not reported.
        #[cfg(unix)]
        crate::console::terminal::restore_on_signals().ok();
        Some(Self { editor, pasted: VecDeque::new() })
    }

    fn read_typed(&mut self, caption: &str) -> io::Result<Option<Line>> {
        match self.editor.readline(caption) {
            Ok(text) => Ok(Some(self.first_line_of(&text))),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Some(Err(Problem::NotUtf8)))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }

    fn first_line_of(&mut self, text: &str) -> Line {
        let mut lines = text.split(['\r', '\n']).filter(|line| !line.trim().is_empty());
        let first = lines.next().unwrap_or_default();
        self.pasted.extend(lines.map(str::to_owned));
        decode(first.as_bytes())
    }
}

impl Input for Editor {
    /// A pasted line is shown again after its prompt, so that the answers can be told apart.
    fn read(&mut self, caption: &str) -> io::Result<Option<Line>> {
        let Some(line) = self.pasted.pop_front() else { return self.read_typed(caption) };
        writeln!(io::stdout(), "{caption}{}", line.replace(char::is_control, " "))?;
        Ok(Some(decode(line.as_bytes())))
    }

    fn is_editor(&self) -> bool {
        true
    }

    fn may_wait(&self) -> bool {
        true
    }
}
