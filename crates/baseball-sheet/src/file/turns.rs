//! Whether the clues are of one game, and in the order of play, as far as their numbers tell.

use baseball_core::Clue;

use super::restart::Restart;
use crate::error::{LineError, SheetError};
use crate::header::Header;
use crate::line::{Line, WrittenClue};

#[derive(Default)]
pub struct Turns {
    /// Whether the order of play is needed.
    pub must_rise: bool,
    restart: Restart,
    /// The turn of a line such as `Turn 2:`, which is that of the next clue if it has none itself.
    announced: Option<Numbered>,
    last: u64,
    countdown: Countdown,
}

/// Whether the rows' first numbers fall by one, as under `Move 3:` and `Move 2:`. That needs no
/// known word for a turn.
#[derive(Clone, Copy, Default)]
enum Countdown {
    #[default]
    NotBegun,
    Running {
        first_line: u64,
        from: u64,
        down_to: u64,
    },
    Broken,
}

#[derive(Clone, Copy)]
struct Numbered {
    number: u64,
    line: u64,
}

impl Turns {
    /// Notes a line that holds no clue.
    pub fn announce(&mut self, line: &Line) {
        if let Some(number) = line.turn(None) {
            self.announced = Some(Numbered { number, line: line.number });
        }
    }

    /// The error, if the clue on this line starts the turns again, or is out of order.
    pub fn check(
        &mut self,
        line: &Line,
        written: &WrittenClue,
        header: Option<&Header>,
    ) -> Option<SheetError> {
        let announced = self.announced.map(|turn| turn.number);
        let restart = self.restart.check(&written.label, announced);
        let disorder = if self.must_rise { self.check_order(line, written, header) } else { None };
        self.announced = None;
        restart.map(|fault| SheetError::at(line.number, fault)).or(disorder)
    }

    fn check_order(
        &mut self,
        line: &Line,
        written: &WrittenClue,
        header: Option<&Header>,
    ) -> Option<SheetError> {
        let clue = written.clue;
        let error = self.check_turn(line, written, header);
        let first_number = match header {
            Some(header) => header.first_number(line, clue.guess()),
            None => line.first_number(clue.guess()),
        };
        let may_be_reversed = error.is_none() && !self.ends_a_game(clue);
        self.countdown = self.countdown.after(line, first_number.filter(|_| may_be_reversed));
        error
    }

    /// The error, if all the rows have counted down to 1.
    pub fn finish(self) -> Option<SheetError> {
        let Countdown::Running { first_line, from: 2.., down_to: 1 } = self.countdown else {
            return None;
        };
        Some(SheetError::at(first_line, LineError::CountsDown))
    }

    /// A home run below other rows shows that the newest is at the bottom.
    fn ends_a_game(&self, clue: Clue) -> bool {
        clue.verdict().is_home_run() && !matches!(self.countdown, Countdown::NotBegun)
    }

    fn check_turn(
        &mut self,
        line: &Line,
        written: &WrittenClue,
        header: Option<&Header>,
    ) -> Option<SheetError> {
        let own = match header {
            Some(header) => header.turn(line, written.clue.guess()),
            None => line.turn(Some(written.clue.guess())),
        };
        let own = own.map(|number| Numbered { number, line: line.number });
        let turn = own.or(self.announced)?;
        let last = std::mem::replace(&mut self.last, turn.number);
        let fault = LineError::OutOfOrder.in_column(written.label.column_of(turn.number));
        (turn.number < last).then(|| SheetError::at(turn.line, fault))
    }
}

impl Countdown {
    fn after(self, line: &Line, number: Option<u64>) -> Self {
        let Some(next) = number else { return Self::Broken };
        match self {
            Self::NotBegun => Self::Running { first_line: line.number, from: next, down_to: next },
            Self::Running { first_line, from, down_to } if down_to.checked_sub(1) == number => {
                Self::Running { first_line, from, down_to: next }
            }
            _ => Self::Broken,
        }
    }
}
