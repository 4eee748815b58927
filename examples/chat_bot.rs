//! A chat bot that keeps each user's duel against the computer as JSON between messages.
//!
//! A line of stdin is a message, `USER LANGUAGE TEXT`, such as `ann ko 1234`. The text is a guess,
//! the verdict for the computer's guess, `hint`, `resign`, or `review` once the duel is over. The
//! bot knows no rule of the game, and words neither advice nor reviews.

use std::collections::HashMap;
use std::error::Error;
use std::time::Duration;

use baseball_core::{DuelStatus, Guess, Language, Rules, Secret, Side};
use baseball_sheet::{ClueReader, LineError};
use baseball_solver::{Bout, BoutError, Level, Opponent, Position, Reviewer, Watch};
use serde_json::json;

const RULES: Rules = Rules::STANDARD;

/// No room waits much longer than this for another's hint, and the load never changes an answer.
const BUDGET: Duration = Duration::from_millis(50);

#[derive(Default)]
struct Bot {
    /// Stands in for a database column or a session store.
    saved: HashMap<String, String>,
}

/// One message, with the duel that it is about. A refusal is a sentence in the user's language.
struct Chat {
    bout: Bout,
    language: Language,
}

impl Bot {
    fn reply(&mut self, message: &str) -> Result<String, Box<dyn Error>> {
        let [user, language, text] = Vec::from_iter(message.splitn(3, ' '))[..] else {
            return Err("expected USER LANGUAGE TEXT".into());
        };
        let mut chat = Chat { bout: self.bout_for(user, text)?, language: language.parse()? };
        let reply = chat.answer(text)?;
        self.saved.insert(user.to_owned(), serde_json::to_string(&chat.bout)?);
        Ok(reply)
    }

    /// Any message but `review` replaces a finished duel with a new one.
    fn bout_for(&self, user: &str, text: &str) -> Result<Bout, Box<dyn Error>> {
        let saved = self.saved.get(user).map(|json| serde_json::from_str(json)).transpose()?;
        match saved {
            Some(bout) if text == "review" || !is_over(&bout) => Ok(bout),
            _ => Ok(new_bout(rand::random())?),
        }
    }
}

impl Chat {
    fn answer(&mut self, text: &str) -> Result<String, String> {
        match (text, self.bout.duel().pending()) {
            ("hint", _) => return self.hint(),
            ("review", _) => return self.review(),
            ("resign", _) => self.bout.resign().map_err(|error| self.refusal(error))?,
            (_, Some(pending)) => self.record(pending, text)?,
            (_, None) => self.guess(text)?,
        }
        let duel = self.bout.duel().view(self.bout.computer().opponent());
        Ok(json!({"duel": duel, "verdicts_to_check": self.bout.position().suspects()}).to_string())
    }

    fn guess(&mut self, text: &str) -> Result<(), String> {
        let guess = Guess::parse(RULES, text).map_err(|error| self.unreadable(error.into()))?;
        self.bout.guess(guess).map_err(|error| self.refusal(error))?;
        if !is_over(&self.bout) {
            self.bout.reply_watched(&watch()).map_err(|error| self.refusal(error))?;
        }
        Ok(())
    }

    fn record(&mut self, pending: Guess, text: &str) -> Result<(), String> {
        let reading = ClueReader::new(RULES).read_for(Some(pending), text);
        if let Some(clue) = reading.map_err(|error| self.unreadable(error))? {
            self.bout.record(clue).map_err(|error| self.refusal(error))?;
        }
        Ok(())
    }

    fn hint(&self) -> Result<String, String> {
        let position = Position::try_from(&self.bout);
        let advice = position.and_then(|position| position.advise_watched(&watch()));
        let advice = advice.map_err(|error| self.refusal(error.into()))?;
        Ok(advice.display(self.language).to_string())
    }

    fn review(&self) -> Result<String, String> {
        if !is_over(&self.bout) {
            return Err(self.refusal(BoutError::OutOfTurn));
        }
        let reviewer = Reviewer::new(RULES);
        let review = reviewer.and_then(|mut reviewer| reviewer.review_bout(&self.bout, &watch()));
        let review = review.map_err(|error| self.refusal(error.into()))?;
        Ok(review.display(self.language).to_string())
    }

    fn refusal(&self, error: BoutError) -> String {
        error.display(self.language).to_string()
    }

    fn unreadable(&self, error: LineError) -> String {
        error.display(self.language).to_string()
    }
}

fn new_bout(seed: u64) -> Result<Bout, BoutError> {
    let opponent = Opponent::new(Level::Hard, seed);
    let bout = Bout::new(RULES, opponent, Side::Second, Secret::from_seed(RULES, seed), None)?;
    Ok(bout.with_equal_turns(true))
}

fn is_over(bout: &Bout) -> bool {
    bout.duel().status() != DuelStatus::InProgress
}

fn watch() -> Watch {
    Watch::new().with_budget(BUDGET)
}

fn main() -> std::io::Result<()> {
    let mut bot = Bot::default();
    for message in std::io::stdin().lines() {
        match bot.reply(&message?) {
            Ok(reply) => println!("{reply}"),
            Err(refusal) => println!("{refusal}"),
        }
    }
    Ok(())
}
