//! Lines from a terminal, with editing and recall.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::sync::mpsc::{Receiver, Sender, channel};

use rustyline::error::ReadlineError;
use rustyline::{Cmd, ConditionalEventHandler, Config, DefaultEditor, KeyEvent};
use rustyline::{Event, EventContext, EventHandler, RepeatCount};

use super::{Line, decode};
#[cfg(unix)]
use crate::console::terminal::{self, Terminal};
use crate::event::Problem;

pub struct Editor {
    editor: DefaultEditor,
    /// The later lines of a paste, which arrives as one string.
    pasted: VecDeque<String>,
    suspended: Receiver<Typed>,
}

/// The text before the cursor, and after it.
type Typed = (String, String);

/// Ctrl-Z ends the edit and hands over what was typed. The program then stops outside the editor,
/// whose own way takes the terminal back even in the background, where `kill %1` could not end it.
struct Suspender(Sender<Typed>);

impl Editor {
    /// An editor with no dimensions has found no console, as in Git Bash, and would show no prompt.
    pub fn open() -> Option<Self> {
        let config = Config::builder().auto_add_history(true).build();
        let mut editor = DefaultEditor::with_config(config).ok()?;
        editor.dimensions()?;
        // There is nothing to complete, and a pasted row has tabs between its cells.
        editor.bind_sequence(KeyEvent::from('\t'), Cmd::Insert(1, "\t".into()));
        let (sender, suspended) = channel();
        heed_signals(&mut editor, Suspender(sender));
        Some(Self { editor, pasted: VecDeque::new(), suspended })
    }

    /// After Ctrl-Z a new edit takes up the text, and measures the window afresh.
    fn edit(&mut self, caption: &str, (before, after): Typed) -> rustyline::Result<String> {
        #[cfg(unix)]
        terminal::wait_for_foreground();
        let line = self.editor.readline_with_initial(caption, (&before, &after));
        let Ok(typed) = self.suspended.try_recv() else { return line };
        #[cfg(unix)]
        terminal::suspend();
        self.edit(caption, typed)
    }

    fn read_typed(&mut self, caption: &str) -> io::Result<Option<Line>> {
        match self.edit(caption, Typed::default()) {
            Ok(text) => Ok(Some(self.first_line_of(&text))),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Io(error)) if is_not_utf8(&error) => {
                Ok(Some(Err(Problem::PasteNotUtf8)))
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

    /// A pasted line is shown again after its prompt, so that the answers can be told apart.
    pub fn read(&mut self, caption: &str) -> io::Result<Option<Line>> {
        let Some(line) = self.pasted.pop_front() else { return self.read_typed(caption) };
        writeln!(io::stdout(), "{caption}{}", line.replace(char::is_control, " "))?;
        Ok(Some(decode(line.as_bytes())))
    }
}

impl ConditionalEventHandler for Suspender {
    fn handle(&self, _: &Event, _: RepeatCount, _: bool, edit: &EventContext) -> Option<Cmd> {
        let (before, after) = edit.line().split_at(edit.pos());
        self.0.send((before.into(), after.into())).ok()?;
        Some(Cmd::Interrupt)
    }
}

fn is_not_utf8(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::InvalidData
}

/// The game can be played without this, so a failure is not reported.
fn heed_signals(editor: &mut DefaultEditor, suspender: Suspender) {
    #[cfg(unix)]
    Terminal::restore_on_signals().ok();
    if cfg!(unix) {
        editor.bind_sequence(KeyEvent::ctrl('Z'), EventHandler::Conditional(Box::new(suspender)));
    }
}
