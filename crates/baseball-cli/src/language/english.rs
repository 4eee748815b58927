//! English.

mod problems;

use baseball_core::{Guess, Rules};

use super::Words;
use crate::event::{Conversation, End, Outcome, Prompt};
use crate::problem::Problem;

const PLAY_HELP: &str = "\
Type a guess, such as 1234 or 1 2 3 4. A strike is a digit in the right place,
a ball is a digit of the secret in another place, and out is nothing in common.
These words cost no attempt:
  history  your guesses so far
  hint     what to guess next
  help     this text
  quit     leave the game";

pub struct English;

impl Words for English {
    fn title(&self, conversation: Conversation, rules: Rules) -> String {
        match conversation {
            Conversation::Play => format!("Number Baseball: {}.", describe(rules)),
        }
    }

    fn invitation(&self, conversation: Conversation) -> &'static str {
        match conversation {
            Conversation::Play => "Type a guess, or: history, hint, help, quit.",
        }
    }

    fn revealed(&self, secret: Guess) -> String {
        format!("The secret is {secret}.")
    }

    fn resumed(&self) -> &'static str {
        "Resuming the saved game."
    }

    fn prompt(&self, prompt: Prompt) -> String {
        match prompt {
            Prompt::Guess { attempt, limit: Some(limit) } => format!("Attempt {attempt}/{limit}:"),
            Prompt::Guess { attempt, limit: None } => format!("Attempt {attempt}:"),
            Prompt::Again => "Play again (1) or quit (2)?".into(),
        }
    }

    fn no_history(&self) -> &'static str {
        "No guesses yet."
    }

    fn help(&self, conversation: Conversation) -> &'static str {
        match conversation {
            Conversation::Play => PLAY_HELP,
        }
    }

    fn end(&self, end: &End) -> String {
        let Some(secret) = end.secret else {
            return "The game is saved. The same command resumes it.".into();
        };
        let seed = end.seed.as_ref().map_or(String::new(), |seed| format!(" (seed {seed})"));
        format!("{} The secret was {secret}{seed}.", outcome(end))
    }

    fn problem(&self, problem: &Problem) -> String {
        problems::sentence(problem)
    }
}

fn outcome(end: &End) -> String {
    match end.outcome {
        Outcome::Won => format!("You won in {}!", count(end.attempts, "attempt")),
        Outcome::Lost => "You lost: no attempts are left.".into(),
        Outcome::Quit => "You left the game.".into(),
    }
}

fn describe(rules: Rules) -> String {
    let (low, high) = rules.digits().into_inner();
    let digits = count(rules.length(), if rules.repeats() { "digit" } else { "distinct digit" });
    let repeats = if rules.repeats() { ", repeats allowed" } else { "" };
    let zero = if rules.leading_zero() { "" } else { ", no leading zero" };
    let attempts = rules.attempts().map(|attempts| count(attempts as usize, "attempt"));
    let attempts = attempts.as_deref().unwrap_or("unlimited attempts");
    format!("{digits} from {low}-{high}{repeats}{zero}, {attempts}")
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
