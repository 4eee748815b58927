//! English.

mod problems;
mod solving;

use baseball_core::{Guess, Rules};

use super::{Words, out_of};
use crate::event::{Conversation, End, Outcome, Problem, Prompt, Start};

const PLAY_HELP: &str = "\
Type a guess, such as GUESS. A strike is a digit in the right place,
a ball is a digit of the secret in another place, and out is nothing in common.
These words cost no attempt:
  history  your guesses so far
  hint     what to guess next
  review   after a round, what each guess cost
  help     this text
  resign   give up and see the secret, even of a saved game
  quit     leave the game";

const SOLVE_HELP: &str = "\
Type a guess and its verdict, such as GUESS 1S0B, or only the
verdict for the guess just advised. To correct a clue, type its guess again.
  list     every secret that fits
  undo     take back the last change
  undo 2   remove clue 2 for good
  history  the clues so far
  hint     the advice again
  help     this text
  quit     leave";

const DUEL_HELP: &str = "\
You and the computer take turns, and the first home run wins. On your turn, type
a guess. On its turn, type the verdict for its guess, such as 1S0B, 1 0 or out.
To correct an earlier verdict, type that guess and the right verdict instead.
  history  the guesses of both sides
  hint     what to guess next
  undo     take back your last verdict, until you guess again
  review   after a duel on a terminal, what each of your guesses cost
  help     this text
  quit     leave the duel";

pub struct English;

impl Words for English {
    fn title(&self, conversation: Conversation, rules: Rules) -> String {
        let title = match conversation {
            Conversation::Play => "Number Baseball",
            Conversation::Solve | Conversation::Sheet => "Assuming",
            Conversation::Review => "Review",
            Conversation::Duel => "Number Baseball duel",
        };
        format!("{title}: {rules}.")
    }

    #[expect(clippy::too_many_lines, reason = "a flat table of messages")]
    fn invitation(&self, start: &Start) -> Option<&'static str> {
        match start.conversation {
            Conversation::Play => Some("Type a guess, or: history, hint, help, quit."),
            Conversation::Solve => {
                Some("Type a guess and its verdict, or: list, undo, help, quit.")
            }
            Conversation::Sheet | Conversation::Review => None,
            Conversation::Duel if start.equal_turns => Some(
                "A home run wins, unless both hit one in a round. Words: history, hint, help, quit.",
            ),
            Conversation::Duel => {
                Some("The first home run wins. Words: history, hint, help, quit.")
            }
        }
    }

    fn slash(&self) -> &'static str {
        "Where a word is also a legal guess, put a slash before it: /help."
    }

    fn think_of_a_secret(&self) -> &'static str {
        "Think of a secret under these rules, and keep it to yourself."
    }

    fn revealed(&self, _conversation: Conversation, secret: Guess) -> String {
        format!("The secret is {secret}.")
    }

    fn resumed(&self) -> &'static str {
        "Resuming the saved game."
    }

    fn prompt(&self, prompt: Prompt) -> String {
        match prompt {
            Prompt::Guess { attempt, rules } => format!("Attempt {}:", out_of(attempt, rules)),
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
            Conversation::Solve | Conversation::Sheet | Conversation::Review => SOLVE_HELP,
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
        Outcome::BothHit => "A draw: you both hit a home run.".into(),
        Outcome::Draw => "A draw: no attempts are left.".into(),
        Outcome::Lost => "You lost: no attempts are left.".into(),
        Outcome::Quit => "You left the game.".into(),
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
