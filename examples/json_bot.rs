//! A bot for `baseball-cli --json`. It reads the events on stdin, and writes its lines to stdout.
//! Its argument is the method that it plays, such as `first`. docs/review.md connects the two.

use std::error::Error;

use baseball_core::{Clue, Rules};
use baseball_solver::{Method, Position, Watch};
use serde::Deserialize;

const GAMES: u32 = 100;

/// The events that the bot needs.
#[derive(Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Event {
    Start {
        rules: Rules,
    },
    Verdict {
        #[serde(flatten)]
        clue: Clue,
    },
    Prompt {
        expects: String,
    },
    #[serde(other)]
    Other,
}

struct Bot {
    method: Method,
    position: Position,
    games: u32,
}

impl Bot {
    fn follow(&mut self, event: Event) -> Result<(), Box<dyn Error>> {
        match event {
            Event::Start { rules } => self.position = Position::new(rules)?,
            Event::Verdict { clue } => self.position.push(clue)?,
            Event::Prompt { expects } if expects == "again" => self.end_game(),
            Event::Prompt { .. } => self.guess()?,
            Event::Other => (),
        }
        Ok(())
    }

    fn guess(&self) -> Result<(), Box<dyn Error>> {
        println!("{}", self.position.advise_by(self.method, &Watch::new())?.guess);
        Ok(())
    }

    fn end_game(&mut self) {
        self.games += 1;
        println!("{}", if self.games < GAMES { "yes" } else { "no" });
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let method = std::env::args().nth(1).ok_or("name a method, such as entropy")?.parse()?;
    let mut bot = Bot { method, position: Position::new(Rules::STANDARD)?, games: 0 };
    for line in std::io::stdin().lines() {
        bot.follow(serde_json::from_str(&line?)?)?;
    }
    Ok(())
}
