//! One game, from its first prompt to the question whether to play again.

use baseball_core::{Game, Status};

use crate::command::advisor;
use crate::command::again::{Finished, Next};
use crate::command::reviews::{Played, Reviews};
use crate::console::Console;
use crate::event::{
    Attempt, Conversation, End, Event, Outcome, Problem, Prompt, Reply, Result, Start, Terms,
    parse_guess,
};
use crate::file::save::SaveFile;
use crate::flags::GameFlags;

pub struct Round<'a> {
    pub game: Game,
    pub resumed: bool,
    pub flags: &'a GameFlags,
    pub save: Option<SaveFile<'a>>,
    pub reviews: Reviews,
    pub console: &'a mut Console,
}

impl Round<'_> {
    pub fn play(&mut self) -> Result<Next> {
        self.start()?;
        let outcome = self.converse()?;
        self.console.show(Event::End(self.end(outcome)))?;
        if outcome == Outcome::Quit {
            return Ok(Next::Stop);
        }
        let played = Played::new(self.game.rules(), self.game.history());
        Finished { history: self.attempts(), played }.ask(&mut self.reviews, self.console)
    }

    pub fn renew(&mut self, seed: u64) {
        self.game = Game::from_seed(self.game.rules(), seed);
        self.resumed = false;
    }

    fn terms(&self) -> Terms {
        Terms { no_hints: self.flags.no_hints, ..Terms::new(Conversation::Play, self.game.rules()) }
    }

    fn start(&mut self) -> Result<()> {
        if !self.resumed {
            self.save()?;
        }
        self.console.show(Event::Start(Start {
            history: self.resumed.then(|| self.attempts()),
            secret: self.flags.reveal.then(|| self.game.reveal_secret()),
            ..Start::new(self.terms())
        }))
    }

    fn converse(&mut self) -> Result<Outcome> {
        while self.game.status() == Status::InProgress {
            match self.ask()? {
                Reply::Quit => return Ok(Outcome::Quit),
                Reply::Resign => return self.resign(),
                reply => self.answer(reply)?,
            }
        }
        Ok(if self.game.status() == Status::Won { Outcome::Won } else { Outcome::Lost })
    }

    fn ask(&mut self) -> Result<Reply> {
        let attempt = self.game.history().len() + 1;
        let last = self.game.rules().attempts().map(|limit| limit as usize);
        self.console.ask(self.terms(), Prompt::Guess { attempt, last })
    }

    fn answer(&mut self, reply: Reply) -> Result<()> {
        match reply {
            Reply::Text(text) => self.guess(&text),
            Reply::History => self.console.show(Event::History { history: &self.attempts() }),
            Reply::Hint => advisor::hint(self.flags.budget, (&self.game).try_into(), self.console),
            _ => self.console.refuse(Problem::ReviewLater),
        }
    }

    fn resign(&mut self) -> Result<Outcome> {
        self.game.resign()?;
        self.save()?;
        Ok(Outcome::Resigned)
    }

    /// The save comes before the answer, so no answered guess can be lost or taken back.
    fn guess(&mut self, text: &str) -> Result<()> {
        match parse_guess(self.game.rules(), text) {
            Ok(guess) => self.game.guess(guess)?,
            Err(error) => return self.console.refuse(error),
        };
        self.save()?;
        self.show_verdict()
    }

    fn show_verdict(&mut self) -> Result<()> {
        let mut attempts = Attempt::all(self.game.rules(), self.game.history());
        let Some(latest) = attempts.next_back() else { return Ok(()) };
        self.console.show(Event::Verdict(latest))
    }

    fn end(&self, outcome: Outcome) -> End {
        let suspended = self.game.status() == Status::InProgress && self.save.is_some();
        let revealed = (!suspended).then_some(&self.game);
        let seed = revealed.and_then(Game::reveal_seed).map(|seed| seed.to_string());
        let secret = revealed.map(Game::reveal_secret);
        End { secret, seed, ..End::new(Conversation::Play, outcome, self.game.history().len()) }
    }

    fn attempts(&self) -> Vec<Attempt> {
        Attempt::all(self.game.rules(), self.game.history()).collect()
    }

    fn save(&mut self) -> Result<()> {
        let Some(save) = &mut self.save else { return Ok(()) };
        save.store(&self.game).map_err(|problem| problem.in_file(save.path))
    }
}
