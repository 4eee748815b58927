//! One game, from its first prompt to the question whether to play again.

use baseball_core::{Game, Guess, Status};

use super::Options;
use crate::console::Console;
use crate::event::{Attempt, Conversation, End, Event, Outcome, Prompt, Start};
use crate::problem::Problem;
use crate::reply::Reply;
use crate::{advisor, save};

pub struct Round<'a> {
    pub game: Game,
    pub resumed: bool,
    pub options: &'a Options,
    pub console: &'a mut Console,
}

#[derive(PartialEq)]
pub enum Next {
    Again,
    Stop,
}

impl Round<'_> {
    pub fn play(&mut self) -> Result<Next, Problem> {
        self.start()?;
        let outcome = self.converse()?;
        self.console.show(Event::End(self.end(outcome)))?;
        if outcome == Outcome::Quit { Ok(Next::Stop) } else { self.ask_again() }
    }

    pub fn renew(&mut self, seed: u64) {
        self.game = Game::from_seed(self.game.rules(), seed);
        self.resumed = false;
    }

    fn start(&mut self) -> Result<(), Problem> {
        if !self.resumed {
            self.save()?;
        }
        self.console.show(Event::Start(Start {
            conversation: Conversation::Play,
            rules: self.game.rules(),
            history: self.resumed.then(|| self.attempts().collect()),
            secret: self.options.reveal.then(|| self.game.reveal_secret()),
        }))
    }

    fn converse(&mut self) -> Result<Outcome, Problem> {
        while self.game.status() == Status::InProgress {
            let (attempt, limit) = (self.game.history().len() + 1, self.game.rules().attempts());
            match self.console.ask(Prompt::Guess { attempt, limit })? {
                Reply::Quit => return Ok(Outcome::Quit),
                reply => self.answer(reply)?,
            }
        }
        Ok(if self.game.status() == Status::Won { Outcome::Won } else { Outcome::Lost })
    }

    fn answer(&mut self, reply: Reply) -> Result<(), Problem> {
        match reply {
            Reply::Text(text) => self.guess(&text),
            Reply::History => self.show_history(),
            Reply::Hint if self.options.no_hints => self.console.refuse(Problem::HintsOff),
            Reply::Hint => advisor::hint(self.game.rules(), self.game.history(), self.console),
            Reply::List | Reply::Undo => self.console.refuse(Problem::NotHere),
            Reply::Help | Reply::Quit => self.console.show(Event::Help(Conversation::Play)),
        }
    }

    /// The save comes before the answer, so no answered guess can be lost or taken back.
    fn guess(&mut self, text: &str) -> Result<(), Problem> {
        match Guess::parse(self.game.rules(), text) {
            Ok(guess) => self.game.guess(guess)?,
            Err(error) => return self.console.refuse(error),
        };
        self.save()?;
        let latest = self.attempts().next_back();
        latest.map_or(Ok(()), |attempt| self.console.show(Event::Verdict(attempt)))
    }

    fn ask_again(&mut self) -> Result<Next, Problem> {
        loop {
            match self.console.ask(Prompt::Again)? {
                reply if reply.is_any_of(["1", "１"]) => return Ok(Next::Again),
                reply if reply.is_any_of(["2", "２"]) => return Ok(Next::Stop),
                Reply::Quit => return Ok(Next::Stop),
                reply @ (Reply::History | Reply::Help) => self.answer(reply)?,
                _ => self.console.refuse(Problem::NotOneOrTwo)?,
            }
        }
    }

    fn end(&self, outcome: Outcome) -> End {
        let suspended = outcome == Outcome::Quit && self.options.save.is_some();
        let revealed = (!suspended).then_some(&self.game);
        let seed = revealed.and_then(Game::reveal_seed).map(|seed| seed.to_string());
        let (attempts, secret) = (self.game.history().len(), revealed.map(Game::reveal_secret));
        End { conversation: Conversation::Play, outcome, attempts, secret, seed }
    }

    fn show_history(&mut self) -> Result<(), Problem> {
        self.console.show(Event::History { history: self.attempts().collect() })
    }

    fn attempts(&self) -> impl DoubleEndedIterator<Item = Attempt> {
        Attempt::all(self.game.rules(), self.game.history())
    }

    fn save(&self) -> Result<(), Problem> {
        self.options.save.as_ref().map_or(Ok(()), |path| save::store(path, &self.game))
    }
}
