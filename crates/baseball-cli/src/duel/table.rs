//! One duel, turn by turn.

use baseball_core::{Clue, DuelStatus, Guess};
use baseball_solver::{Bout, Change, ClueReader};

use super::Options;
use crate::advisor;
use crate::console::Console;
use crate::event::{Attempt, Conversation, End, Event, Outcome, Party, Prompt, Start};
use crate::problem::Problem;
use crate::reply::Reply;

pub struct Table<'a> {
    pub bout: Bout,
    pub seed: u64,
    pub reader: ClueReader,
    pub options: &'a Options,
    pub console: &'a mut Console,
}

impl Table<'_> {
    pub fn play(mut self) -> Result<(), Problem> {
        let (conversation, rules) = (Conversation::Duel, self.bout.duel().rules());
        let secret = self.bout.duel().reveal_secret(self.options.side(Party::Computer));
        let revealed = secret.filter(|_| self.options.reveal);
        self.console
            .show(Event::Start(Start { secret: revealed, ..Start::new(conversation, rules) }))?;
        let outcome = self.converse()?;
        let (attempts, seed) = (self.accepted(Party::Player).len(), Some(self.seed.to_string()));
        self.console.show(Event::End(End { conversation, outcome, attempts, secret, seed }))
    }

    fn converse(&mut self) -> Result<Outcome, Problem> {
        while self.bout.duel().status() == DuelStatus::InProgress {
            match self.prompt().map(|prompt| self.console.ask(prompt)).transpose()? {
                None => self.let_computer_guess()?,
                Some(Reply::Quit) => break,
                Some(reply) => self.answer(reply)?,
            }
        }
        Ok(self.outcome())
    }

    /// There is nothing to ask while the computer is to guess.
    fn prompt(&self) -> Option<Prompt> {
        let duel = self.bout.duel();
        let (attempt, limit) = (self.accepted(Party::Player).len() + 1, duel.rules().attempts());
        let players_turn = duel.turn() == self.options.side(Party::Player);
        let verdict = duel.pending().map(|guess| Prompt::Verdict { guess });
        if players_turn { Some(Prompt::Guess { attempt, limit }) } else { verdict }
    }

    fn answer(&mut self, reply: Reply) -> Result<(), Problem> {
        match reply {
            Reply::Text(text) if self.bout.duel().pending().is_some() => self.read_verdict(&text),
            Reply::Text(text) => self.guess(&text),
            Reply::History => self.console.show(Event::History { history: self.history() }),
            Reply::Hint => self.hint(),
            Reply::Undo => self.undo(),
            Reply::List => self.console.refuse(Problem::NotHere),
            Reply::Help | Reply::Quit => self.console.show(Event::Help(Conversation::Duel)),
        }
    }

    fn guess(&mut self, text: &str) -> Result<(), Problem> {
        match Guess::parse(self.bout.duel().rules(), text) {
            Ok(guess) => self.bout.guess(guess)?,
            Err(error) => return self.console.refuse(error),
        };
        self.show_latest(Party::Player)
    }

    fn let_computer_guess(&mut self) -> Result<(), Problem> {
        let guess = self.bout.reply()?;
        self.console.show(Event::Guess { guess })?;
        if self.bout.duel().pending().is_none() {
            self.show_latest(Party::Computer)
        } else {
            Ok(())
        }
    }

    fn read_verdict(&mut self, text: &str) -> Result<(), Problem> {
        let clue = self.reader.read_for(self.bout.duel().pending(), text).map_err(Problem::from);
        let record = |clue| Ok(self.bout.record(clue)?);
        match clue.and_then(|clue| clue.map(record).transpose()) {
            Ok(change) => change.map_or(Ok(()), |change| self.acknowledge(change)),
            Err(problem) => self.console.refuse(problem),
        }
    }

    /// A verdict that the duel accepts at once needs no other notice.
    fn acknowledge(&mut self, change: Change) -> Result<(), Problem> {
        let accepted = self.bout.duel().pending().is_none();
        if !(accepted && matches!(change, Change::Added { .. })) {
            self.console.show(advisor::made(change))?;
        }
        if accepted { self.show_latest(Party::Computer) } else { self.show_suspects() }
    }

    fn undo(&mut self) -> Result<(), Problem> {
        let Some(change) = self.bout.undo() else {
            return self.console.refuse(Problem::NothingToUndo);
        };
        self.console.show(advisor::undone(change))?;
        self.show_suspects()
    }

    fn hint(&mut self) -> Result<(), Problem> {
        if self.options.no_hints {
            return self.console.refuse(Problem::HintsOff);
        }
        let duel = self.bout.duel();
        advisor::hint(duel.rules(), duel.history(self.options.side(Party::Player)), self.console)
    }

    fn show_suspects(&mut self) -> Result<(), Problem> {
        match self.bout.position() {
            position if position.remaining() > 0 => Ok(()),
            position => self.console.show(advisor::contradiction(position)),
        }
    }

    fn show_latest(&mut self, party: Party) -> Result<(), Problem> {
        let latest = self.attempts(party, self.accepted(party)).next_back();
        latest.map_or(Ok(()), |attempt| self.console.show(Event::Verdict(attempt)))
    }

    /// The computer's clues are listed as the player typed them, accepted or not.
    fn history(&self) -> Vec<Attempt> {
        let mut all = Vec::from_iter(self.attempts(Party::Player, self.accepted(Party::Player)));
        all.extend(self.attempts(Party::Computer, self.bout.position().clues()));
        all.sort_by_key(|attempt| (attempt.attempt, attempt.by != Some(self.options.first)));
        all
    }

    fn attempts(&self, party: Party, clues: &[Clue]) -> impl DoubleEndedIterator<Item = Attempt> {
        let attempts = Attempt::all(self.bout.duel().rules(), clues);
        attempts.map(move |attempt| Attempt { by: Some(party), ..attempt })
    }

    fn accepted(&self, party: Party) -> &[Clue] {
        self.bout.duel().history(self.options.side(party))
    }

    fn outcome(&self) -> Outcome {
        match self.bout.duel().status() {
            DuelStatus::InProgress => Outcome::Quit,
            DuelStatus::Won(side) if side == self.options.side(Party::Player) => Outcome::Won,
            DuelStatus::Won(_) => Outcome::Lost,
            DuelStatus::Draw => Outcome::Draw,
        }
    }
}
