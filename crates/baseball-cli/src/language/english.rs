//! English.

mod problems;
mod solving;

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

const SOLVE_HELP: &str = "\
Type a guess and its verdict, such as 1234 1S2B, or only the verdict for the guess
just advised. To correct a clue, type its guess again with the right verdict.
  list     every secret that fits
  undo     take back the last change
  history  the clues so far
  hint     the advice again
  help     this text
  quit     leave";

const DUEL_HELP: &str = "\
You and the computer take turns, and the first home run wins. On your turn, type a
guess. On its turn, type the verdict for its guess, such as 1S2B, 1 2 or out.
To correct an earlier verdict, type that guess and the right verdict instead.
  history  the guesses of both sides
  hint     what to guess next
  undo     take back a verdict that no secret fits
  help     this text
  quit     leave the duel";

pub struct English;

impl Words for English {
    fn title(&self, conversation: Conversation, rules: Rules) -> String {
        let title = match conversation {
            Conversation::Play => "Number Baseball",
            Conversation::Solve | Conversation::Sheet => "Assuming",
            Conversation::Duel => "Number Baseball duel",
        };
        format!("{title}: {}.", describe(rules))
    }

    fn invitation(&self, conversation: Conversation) -> Option<&'static str> {
        match conversation {
            Conversation::Play => Some("Type a guess, or: history, hint, help, quit."),
            Conversation::Solve => {
                Some("Type a guess and its verdict, or: list, undo, help, quit.")
            }
            Conversation::Sheet => None,
            Conversation::Duel => {
                Some("The first home run wins. Words: history, hint, help, quit.")
            }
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
            Prompt::Verdict { guess } => format!("Verdict for {guess}:"),
            Prompt::Clue => "Clue:".into(),
            Prompt::Again => "Play again (1) or quit (2)?".into(),
        }
    }

    fn no_history(&self) -> &'static str {
        "No guesses yet."
    }

    fn help(&self, conversation: Conversation) -> &'static str {
        match conversation {
            Conversation::Play => PLAY_HELP,
            Conversation::Solve | Conversation::Sheet => SOLVE_HELP,
            Conversation::Duel => DUEL_HELP,
        }
    }

    fn end(&self, end: &End) -> Option<String> {
        let seed = end.seed.as_ref().map_or(String::new(), |seed| format!(" (seed {seed})"));
        let secret = end.secret.map(|secret| format!("secret was {secret}{seed}."));
        Some(match (end.conversation, secret) {
            (Conversation::Play, None) => "The game is saved. The same command resumes it.".into(),
            (Conversation::Play, secret) => format!("{} The {}", outcome(end), secret?),
            (Conversation::Duel, secret) => format!("{} The computer's {}", outcome(end), secret?),
            (_, secret) => format!("Solved with {}. The {}", count(end.attempts, "clue"), secret?),
        })
    }

    fn problem(&self, problem: &Problem) -> String {
        problems::sentence(problem)
    }
}

fn outcome(end: &End) -> String {
    match end.outcome {
        Outcome::Won => format!("You won in {}!", count(end.attempts, "attempt")),
        Outcome::Lost if end.conversation == Conversation::Duel => "The computer won.".into(),
        Outcome::Draw => "A draw: no attempts are left.".into(),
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
