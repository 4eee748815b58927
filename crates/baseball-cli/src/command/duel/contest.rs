//! One duel, turn by turn.

use baseball_core::{Clue, ClueError, DuelStatus, Guess, Rules, Side, VerdictError};
use baseball_sheet::{ClueReader, LineError, read_clue};
use baseball_solver::{Bout, Change};

use crate::command::advisor;
use crate::command::again::{Finished, Next};
use crate::command::reviews::{Ending, Played, Reviews};
use crate::console::Console;
use crate::event::{
    Attempt, Conversation, End, Entry, Event, Outcome, Party, Problem, Prompt, Reply, Result,
    Start, Terms, parse_guess,
};
use crate::flags::GameFlags;

pub struct Contest<'a> {
    pub bout: Bout,
    pub seed: u64,
    pub reader: ClueReader,
    pub flags: &'a GameFlags,
    pub reviews: Reviews,
    pub console: &'a mut Console,
}

impl Contest<'_> {
    pub fn play(&mut self) -> Result<Next> {
        let secret = self.secret_of(Party::Computer).filter(|_| self.flags.reveal);
        self.console.show(Event::Start(Start { secret, ..Start::new(self.terms()) }))?;
        let outcome = self.converse()?;
        self.console.show(Event::End(self.end(outcome)))?;
        if outcome == Outcome::Quit || !self.terms().goes_on {
            return Ok(Next::Stop);
        }
        self.ask_again()
    }

    fn ask_again(&mut self) -> Result<Next> {
        let player = self.side(Party::Player);
        let played = Played::new(self.rules(), self.bout.duel().history(player));
        let played = Played { ending: Ending::Bout(&self.bout), ..played };
        Finished { history: self.history(), played }.ask(&mut self.reviews, self.console)
    }

    fn end(&self, outcome: Outcome) -> End {
        let attempts = self.accepted(Party::Player).len();
        let left = self.bout.duel().attempts_left(self.side(Party::Player));
        End {
            secret: self.secret_of(Party::Computer),
            seed: Some(self.seed.to_string()),
            last_chance: self.bout.was_last_chance(),
            attempts_left: left.filter(|_| left != self.rules().attempts_after(attempts)),
            ..End::new(Conversation::Duel, outcome, attempts)
        }
    }

    /// In a pipe the program ends with the duel, since bots wait for that.
    fn terms(&self) -> Terms {
        Terms {
            equal_turns: self.bout.duel().equal_turns(),
            no_hints: self.flags.no_hints,
            keeps_a_secret: self.secret_of(Party::Player).is_none(),
            goes_on: self.console.has_a_person(),
            ..Terms::new(Conversation::Duel, self.rules())
        }
    }

    fn converse(&mut self) -> Result<Outcome> {
        while self.bout.duel().status() == DuelStatus::InProgress {
            match self.ask()? {
                None => self.let_computer_guess()?,
                Some(Reply::Quit) => break,
                Some(Reply::Resign) => return self.resign(),
                Some(reply) => self.answer(reply)?,
            }
        }
        Ok(self.outcome())
    }

    fn resign(&mut self) -> Result<Outcome> {
        self.bout.resign()?;
        Ok(Outcome::Resigned)
    }

    /// There is nothing to ask while the computer is to guess.
    fn ask(&mut self) -> Result<Option<Reply>> {
        let duel = self.bout.duel();
        let attempt = self.accepted(Party::Player).len() + 1;
        let prompt = match duel.pending() {
            Some(guess) => Prompt::Verdict { guess },
            None if duel.turn() == self.side(Party::Computer) => return Ok(None),
            None => Prompt::Guess { attempt, last: self.last_attempt(Party::Player) },
        };
        self.console.ask(self.terms(), prompt).map(Some)
    }

    fn answer(&mut self, reply: Reply) -> Result<()> {
        match reply {
            Reply::Text(text) if self.is_for_the_computer(&text) => self.read_verdict(&text),
            Reply::Text(text) => self.guess(&text),
            Reply::History => self.console.show(Event::History { history: &self.history() }),
            Reply::Hint => self.hint(),
            Reply::Undo => self.undo(),
            _ => self.console.refuse(Problem::ReviewLater),
        }
    }

    fn hint(&mut self) -> Result<()> {
        if !self.bout.duel().has_a_guess_left(self.side(Party::Player)) {
            return self.console.refuse(Problem::NoGuessLeft);
        }
        advisor::hint(self.flags.budget, (&self.bout).try_into(), self.console)
    }

    /// On the player's turn, a whole clue is a correction, unless the program gives the verdicts.
    fn is_for_the_computer(&self, text: &str) -> bool {
        let is_a_clue = || match read_clue(self.rules(), text) {
            Err(LineError::Clue(ClueError::Verdict(error))) => error != VerdictError::Unrecognized,
            reading => reading.is_ok() && Guess::parse(self.rules(), text).is_err(),
        };
        self.bout.duel().pending().is_some() || (self.terms().keeps_a_secret && is_a_clue())
    }

    fn guess(&mut self, text: &str) -> Result<()> {
        match parse_guess(self.rules(), text) {
            Ok(guess) => self.bout.guess(guess)?,
            Err(error) => return self.console.refuse(error),
        };
        self.show_latest(Party::Player)
    }

    fn let_computer_guess(&mut self) -> Result<()> {
        let guess = self.bout.reply_watched(&self.flags.budget.watch())?;
        self.console.show(Event::Guess { guess })?;
        if self.bout.duel().pending().is_none() {
            self.show_latest(Party::Computer)?;
        }
        Ok(())
    }

    fn read_verdict(&mut self, text: &str) -> Result<()> {
        let pending = self.bout.duel().pending();
        let guess_line = pending.map(|guess| guess.to_string()).unwrap_or_default();
        match self.reader.read_after(&guess_line, text) {
            Ok(Some(clue)) => self.record(clue),
            Ok(None) => Ok(()),
            Err(error) => self.console.refuse(Problem::of_line(text, error, pending)),
        }
    }

    fn record(&mut self, clue: Clue) -> Result<()> {
        let was_due = self.bout.duel().pending().is_some();
        match self.bout.record(clue) {
            Ok(change) => self.acknowledge(change, was_due),
            Err(error) => self.console.refuse(error),
        }
    }

    /// A verdict that the duel accepts at once needs no other notice.
    fn acknowledge(&mut self, change: Change, was_due: bool) -> Result<()> {
        let accepted = self.bout.duel().pending().is_none();
        if !(accepted && matches!(change, Change::Added { .. })) {
            self.console.show(advisor::made(change))?;
        }
        if accepted && was_due { self.show_latest(Party::Computer) } else { self.show_standing() }
    }

    fn undo(&mut self) -> Result<()> {
        if let Some(change) = self.bout.undo() {
            self.console.show(advisor::undone(change))?;
        } else if let Some(clue) = self.bout.reopen() {
            self.console
                .show(Event::Removed(Entry::at(self.bout.position().clues().len(), clue)))?;
        } else {
            return self.console.refuse(Problem::NothingToUndo);
        }
        self.show_standing()
    }

    /// What follows from a correction.
    fn show_standing(&mut self) -> Result<()> {
        match self.bout.position() {
            position if position.remaining() > 0 => self.show_last_turn(),
            position => self.console.show(advisor::contradiction(position)),
        }
    }

    fn show_latest(&mut self, party: Party) -> Result<()> {
        let latest = self.attempts(party, self.accepted(party)).next_back();
        let Some(latest) = latest else { return Ok(()) };
        self.console.show(Event::Verdict(latest))?;
        self.show_last_turn()
    }

    fn show_last_turn(&mut self) -> Result<()> {
        let duel = self.bout.duel();
        if !duel.is_last_turn() || duel.pending().is_some() {
            return Ok(());
        }
        let by = if duel.turn() == self.bout.computer() { Party::Computer } else { Party::Player };
        self.console.show(Event::LastTurn { by })
    }

    /// The computer's clues are listed as the player typed them, accepted or not.
    fn history(&self) -> Vec<Attempt> {
        let mut all = Vec::from_iter(self.attempts(Party::Player, self.accepted(Party::Player)));
        all.extend(self.attempts(Party::Computer, self.bout.position().clues()));
        all.sort_by_key(|attempt| {
            (attempt.attempt, attempt.by.map(|by| self.side(by)) == Some(Side::Second))
        });
        all
    }

    fn attempts(&self, party: Party, clues: &[Clue]) -> impl DoubleEndedIterator<Item = Attempt> {
        let last = self.last_attempt(party);
        Attempt::all(self.rules(), clues).map(move |it| {
            let attempts_left = if Some(it.attempt) == last { Some(0) } else { it.attempts_left };
            Attempt { by: Some(party), attempts_left, ..it }
        })
    }

    /// The number of a side's last attempt, by the rules or by a last turn.
    fn last_attempt(&self, party: Party) -> Option<usize> {
        let left = self.bout.duel().attempts_left(self.side(party))?;
        Some(self.accepted(party).len() + left as usize)
    }

    fn accepted(&self, party: Party) -> &[Clue] {
        self.bout.duel().history(self.side(party))
    }

    fn rules(&self) -> Rules {
        self.bout.duel().rules()
    }

    fn side(&self, party: Party) -> Side {
        let computer = self.bout.computer();
        if party == Party::Computer { computer } else { computer.opponent() }
    }

    fn secret_of(&self, party: Party) -> Option<Guess> {
        self.bout.duel().reveal_secret(self.side(party))
    }

    fn outcome(&self) -> Outcome {
        match self.bout.duel().status() {
            DuelStatus::InProgress => Outcome::Quit,
            DuelStatus::Won(side) if side == self.side(Party::Player) => Outcome::Won,
            DuelStatus::Won(_) => Outcome::Lost,
            DuelStatus::Draw if self.bout.duel().has_hit(Side::First) => Outcome::BothHit,
            DuelStatus::Draw => Outcome::Draw,
        }
    }
}
