//! Whether the clues are in the order of play, as far as their numbers tell.

use baseball_core::Guess;

use crate::error::{LineError, SheetError};
use crate::header::Header;
use crate::line::Line;

#[derive(Default)]
pub struct Turns {
    /// The turn of a line such as `Turn 2:`, which is that of the next clue if it has none itself.
    announced: Option<Turn>,
    last: u64,
}

struct Turn {
    number: u64,
    line: u64,
}

impl Turns {
    /// Notes a line that holds no clue.
    pub fn announce(&mut self, line: &Line) {
        if let Some(number) = line.turn(None) {
            self.announced = Some(Turn { number, line: line.number });
        }
    }

    /// The error, if the guess on this line has a lower turn than the one before it.
    pub fn check(
        &mut self,
        line: &Line,
        guess: Guess,
        header: Option<&Header>,
    ) -> Option<SheetError> {
        let own = match header {
            Some(header) => header.turn(line, guess),
            None => line.turn(Some(guess)),
        };
        let own = own.map(|number| Turn { number, line: line.number });
        let turn = own.or(self.announced.take())?;
        let last = std::mem::replace(&mut self.last, turn.number);
        (turn.number < last).then(|| SheetError::at(turn.line, LineError::OutOfOrder))
    }
}
