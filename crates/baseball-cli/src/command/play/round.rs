//! One game, from its first prompt to the question whether to play again.

use std::path::Path;

use baseball_core::{Game, Status};

use crate::command::advisor;
use crate::command::again::{self, Finished, Next};
use crate::command::reviews::Reviews;
use crate::console::{Console, Reply, parse_guess};
use crate::event::{Attempt, Conversation, End, Event, Outcome, Problem, Prompt, Start};
use crate::file::save;
use crate::flags::GameFlags;

pub struct Round<'a> {
    pub game: Game,
    pub resumed: bool,
    pub flags: &'a GameFlags,
    pub save: Option<&'a Path>,
    pub reviews: Reviews,
    pub console: &'a mut Console,
}

impl Round<'_> {
    pub fn play(&mut self) -> Result<Next, Problem> {
        self.start()?;
        let outcome = self.converse()?;
        self.console.show(Event::End(self.end(outcome)))?;
        if outcome == Outcome::Quit {
            return Ok(Next::Stop);
        }
        again::ask(self)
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
            history: self.resumed.then(|| self.attempts().collect()),
            secret: self.flags.reveal.then(|| self.game.reveal_secret()),
            ..Start::new(Conversation::Play, self.game.rules())
        }))
    }

    fn converse(&mut self) -> Result<Outcome, Problem> {
        while self.game.status() == Status::InProgress {
            match self.ask()? {
                Reply::Quit => return Ok(Outcome::Quit),
                Reply::Resign => return self.resign(),
                reply => self.answer(reply)?,
            }
        }
        Ok(if self.game.status() == Status::Won { Outcome::Won } else { Outcome::Lost })
    }

    fn ask(&mut self) -> Result<Reply, Problem> {
        let attempt = self.game.history().len() + 1;
        self.console.ask(Prompt::Guess { attempt, rules: self.game.rules() })
    }

    fn answer(&mut self, reply: Reply) -> Result<(), Problem> {
        let rules = self.game.rules();
        match reply {
            Reply::Text(text) => self.guess(&text),
            Reply::History => self.show_history(),
            Reply::Hint => self.hint(),
            Reply::Review => self.console.refuse(Problem::ReviewLater),
            Reply::Help => self.console.help(Conversation::Play, rules),
            _ => self.console.refuse(Problem::NotHere),
        }
    }

    fn resign(&mut self) -> Result<Outcome, Problem> {
        self.game.resign()?;
        self.save()?;
        Ok(Outcome::Resigned)
    }

    fn hint(&mut self) -> Result<(), Problem> {
        advisor::hint(self.flags, self.game.rules(), self.game.history(), self.console)
    }

    /// The save comes before the answer, so no answered guess can be lost or taken back.
    fn guess(&mut self, text: &str) -> Result<(), Problem> {
        match parse_guess(self.game.rules(), text) {
            Ok(guess) => self.game.guess(guess)?,
            Err(error) => return self.console.refuse(error),
        };
        self.save()?;
        self.show_verdict()
    }

    fn show_verdict(&mut self) -> Result<(), Problem> {
        let Some(latest) = self.attempts().next_back() else { return Ok(()) };
        self.console.show(Event::Verdict(latest))
    }

    fn end(&self, outcome: Outcome) -> End {
        let suspended = self.game.status() == Status::InProgress && self.save.is_some();
        let revealed = (!suspended).then_some(&self.game);
        let seed = revealed.and_then(Game::reveal_seed).map(|seed| seed.to_string());
        let secret = revealed.map(Game::reveal_secret);
        let attempts = self.game.history().len();
        End { conversation: Conversation::Play, outcome, attempts, secret, seed }
    }

    fn show_history(&mut self) -> Result<(), Problem> {
        self.console.show(Event::History { history: self.attempts().collect() })
    }

    fn attempts(&self) -> impl DoubleEndedIterator<Item = Attempt> {
        Attempt::all(self.game.rules(), self.game.history())
    }

    fn save(&self) -> Result<(), Problem> {
        let Some(path) = self.save else { return Ok(()) };
        save::store(path, &self.game).map_err(|problem| problem.in_file(path))
    }
}

impl Finished for Round<'_> {
    fn console(&mut self) -> &mut Console {
        self.console
    }

    fn answer_word(&mut self, reply: Reply) -> Result<(), Problem> {
        self.answer(reply)
    }

    fn review(&mut self) -> Result<(), Problem> {
        self.reviews.show(self.game.rules(), self.game.history(), None, self.console).map(drop)
    }
}
