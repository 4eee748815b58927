//! English.

mod problems;

use baseball_core::Guess;

use super::{Phrase, out_of};
use crate::event::{Conversation, End, Outcome, Party, Prompt, Report};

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

const FILES_LEGEND: &str = "\
By file: the mean attempts to win, the mean loss and luck of a game, the hints
taken and the lines refused. Loss and luck ignore the attempt limit. A game that
is given up early has little loss, so read the loss beside the games won.";

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Title(Conversation::Play, rules) => format!("Number Baseball: {rules}."),
        Phrase::Title(Conversation::Duel, rules) => format!("Number Baseball duel: {rules}."),
        Phrase::Title(Conversation::Review, rules) => format!("Review: {rules}."),
        Phrase::Title(_, rules) => format!("Assuming: {rules}."),
        Phrase::InviteToPlay => "Type a guess, or: history, hint, help, quit.".into(),
        Phrase::InviteToSolve => "Type a guess and its verdict, or: list, undo, help, quit.".into(),
        Phrase::InviteToDuel { equal_turns: true } => {
            "A home run wins, unless both hit in a round. Words: history, hint, help, quit.".into()
        }
        Phrase::InviteToDuel { .. } => {
            "The first home run wins. Words: history, hint, help, quit.".into()
        }
        Phrase::Slash => "Where a word is also a legal guess, put a slash before it: /help.".into(),
        Phrase::ThinkOfASecret => {
            "Think of a secret under these rules, and keep it to yourself.".into()
        }
        Phrase::Revealed(_, secret) => format!("The secret is {secret}."),
        Phrase::Resumed => "Resuming the saved game.".into(),
        Phrase::Prompt(Prompt::Guess { attempt, rules }) => {
            format!("Attempt {}:", out_of(attempt, rules))
        }
        Phrase::Prompt(Prompt::Verdict { guess }) => format!("Verdict for {guess}:"),
        Phrase::Prompt(Prompt::Clue) => "Clue:".into(),
        Phrase::Prompt(Prompt::Again) => "Play again (1) or quit (2)?".into(),
        Phrase::NoHistory => "No guesses yet.".into(),
        Phrase::Help(Conversation::Play) => PLAY_HELP.into(),
        Phrase::Help(Conversation::Duel) => DUEL_HELP.into(),
        Phrase::Help(_) => SOLVE_HELP.into(),
        Phrase::Saved => "The game is saved. The same command resumes it.".into(),
        Phrase::End(end, secret) => ending(end, secret),
        Phrase::Problem(problem) => problems::sentence(problem),
        Phrase::Contradiction { suspects: 0 } => {
            "No secret fits. Several clues, or the rules, must be wrong.".into()
        }
        Phrase::Contradiction { suspects: 1 } => "No secret fits. Check this clue:".into(),
        Phrase::Contradiction { .. } => {
            "No secret fits. Check these clues; without any one of them the rest agree:".into()
        }
        Phrase::HowToMendAClue => {
            "Retype a clue to correct its verdict, or type undo and its number to remove it.".into()
        }
        Phrase::HowToMendAVerdict => "To correct one, type its guess and the right verdict.".into(),
        Phrase::Skipped { line, text } => {
            format!("Skipped line {line} as a title or remark: {text}")
        }
        Phrase::NoClues => "The file has no clues.".into(),
        Phrase::Replaced(number) => format!("Replaced clue {number}:"),
        Phrase::Restored(number) => format!("Restored clue {number}:"),
        Phrase::Removed(number, guess) => format!("Took back clue {number} ({guess})."),
        Phrase::ComputerGuesses(guess) => format!("The computer guesses {guess}."),
        Phrase::Party(Party::Player) => "You     ".into(),
        Phrase::Party(Party::Computer) => "Computer".into(),
        Phrase::Report(figures) => report(figures),
        Phrase::HistogramHeading => "guesses  secrets".into(),
        Phrase::Wins { wins, secrets } => {
            format!("It wins for {wins} of {} within the attempts.", count(secrets, "secret"))
        }
        Phrase::OverTheLimit { secrets } => {
            format!("The attempts run out for {}.", count(secrets, "secret"))
        }
        Phrase::Weighing => "weighing guesses".into(),
        Phrase::Searched { positions, best: None } => format!("{positions} positions searched"),
        Phrase::Searched { positions, best: Some(total) } => {
            format!("{positions} positions searched, best total so far {total}")
        }
        Phrase::ReviewOffer => "Type review to see what each guess cost.".into(),
        Phrase::FilesLegend => FILES_LEGEND.into(),
        Phrase::FilesHeadings => "file games won attempts loss luck hints refused".into(),
    }
}

fn report(report: &Report) -> String {
    let Report { method, total, average, worst, guess, rules, secrets, .. } = *report;
    let secrets = count(secrets, "secret");
    let only = if report.candidates_only { ", candidates only" } else { "" };
    let figures = format!("total {total}, average {average:.4}, worst {worst}");
    let title = format!("Method {method}{only}: {rules}.");
    format!("{title}\nGuesses for {secrets}: {figures}. First guess: {guess}.")
}

fn ending(end: &End, secret: Guess) -> String {
    let seed = end.seed.as_ref().map_or(String::new(), |seed| format!(" (seed {seed})"));
    let secret = format!("secret was {secret}{seed}.");
    match end.conversation {
        Conversation::Play => format!("{} The {secret}", outcome(end)),
        Conversation::Duel => format!("{} The computer's {secret}", outcome(end)),
        _ => format!("Solved with {}. The {secret}", count(end.attempts as u64, "clue")),
    }
}

fn outcome(end: &End) -> String {
    match end.outcome {
        Outcome::Won => format!("You won in {}!", count(end.attempts as u64, "attempt")),
        Outcome::Lost if end.conversation == Conversation::Duel => "The computer won.".into(),
        Outcome::BothHit => "A draw: you both hit a home run.".into(),
        Outcome::Draw => "A draw: no attempts are left.".into(),
        Outcome::Lost => "You lost: no attempts are left.".into(),
        Outcome::Quit => "You left the game.".into(),
        Outcome::Resigned => "You gave up.".into(),
    }
}

fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
