//! Lines from a terminal, with editing and recall.

use std::collections::VecDeque;
use std::io::{self, Write};

use rustyline::error::ReadlineError;
use rustyline::{Cmd, Config, DefaultEditor, KeyEvent};

use super::{Input, Line, decode};
#[cfg(unix)]
use crate::console::terminal::{self, Terminal};
use crate::event::Problem;

pub struct Editor {
    editor: DefaultEditor,
    /// The later lines of a paste, which arrives as one string.
    pasted: VecDeque<String>,
}

impl Editor {
    pub fn open() -> Option<Self> {
        let config = Config::builder().auto_add_history(true).build();
        let mut editor = DefaultEditor::with_config(config).ok()?;
        // There is nothing to complete, and a pasted row has tabs between its cells.
        editor.bind_sequence(KeyEvent::from('\t'), Cmd::Insert(1, "\t".into()));
        #[cfg(unix)]
        heed_signals(&mut editor);
        Some(Self { editor, pasted: VecDeque::new() })
    }

    fn read_typed(&mut self, caption: &str) -> io::Result<Option<Line>> {
        #[cfg(unix)]
        terminal::wait_for_foreground();
        match self.editor.readline(caption) {
            Ok(text) => Ok(Some(self.first_line_of(&text))),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if is_not_utf8(&error) => Ok(Some(Err(Problem::NotUtf8))),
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

fn is_not_utf8(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::InvalidData
}

/// The game can be played without this, so a failure is not reported.
#[cfg(unix)]
fn heed_signals(editor: &mut DefaultEditor) {
    if let Ok(terminal) = Terminal::restored_on_signals() {
        let suspend = rustyline::EventHandler::Conditional(Box::new(terminal));
        editor.bind_sequence(KeyEvent::ctrl('Z'), suspend);
    }
}
