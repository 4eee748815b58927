//! A chat bot that keeps each user's game as JSON between messages.
//!
//! A line of stdin is a message, `USER GUESS`. The reply is the game as its player may see it.

use std::collections::HashMap;
use std::error::Error;

use baseball_core::{Game, Guess, Rules, Status};

#[derive(Default)]
struct Bot {
    /// Stands in for a database column or a session store.
    saved: HashMap<String, String>,
}

impl Bot {
    fn reply(&mut self, message: &str) -> Result<String, Box<dyn Error>> {
        let (user, text) = message.split_once(' ').ok_or("expected USER GUESS")?;
        let mut game = self.game_of(user)?;
        game.guess(Guess::parse(game.rules(), text)?)?;
        self.saved.insert(user.to_owned(), serde_json::to_string(&game)?);
        Ok(serde_json::to_string(&game.view())?)
    }

    fn game_of(&self, user: &str) -> serde_json::Result<Game> {
        let saved = self.saved.get(user).map(|json| serde_json::from_str(json)).transpose()?;
        let unfinished = saved.filter(|game: &Game| game.status() == Status::InProgress);
        Ok(unfinished.unwrap_or_else(|| Game::from_seed(Rules::STANDARD, rand::random())))
    }
}

fn main() -> std::io::Result<()> {
    let mut bot = Bot::default();
    for message in std::io::stdin().lines() {
        println!("{}", bot.reply(&message?).unwrap_or_else(|refusal| refusal.to_string()));
    }
    Ok(())
}
