//! English.

mod problems;

use baseball_core::{Guess, counted, separated};
use baseball_sheet::example_guess;

use super::{FileColumn, Phrase, out_of};
use crate::event::{Conversation, End, Outcome, Party, Prompt, Reply, Report, Terms};

const SOLVE_HELP: &str = "A verdict alone is for the guess just advised, and a guess alone asks \
    for its verdict. To correct a clue, type its guess again.";

const BY_CHANCE: &str = "A few wins more may be chance, and so may a difference that is smaller \
    than the two ± together.";

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Title(Conversation::Play, rules) => format!("Number Baseball: {rules}."),
        Phrase::Title(Conversation::Duel, rules) => format!("Number Baseball duel: {rules}."),
        Phrase::Title(Conversation::Review, rules) => format!("Review: {rules}."),
        Phrase::Title(_, rules) => format!("Assuming: {rules}."),
        Phrase::Invitation(terms, words) => match terms.conversation {
            Conversation::Play => format!("Type a guess, or: {words}."),
            Conversation::Duel => format!("{} Words: {words}.", goal(terms)),
            _ => format!("Type a guess and its verdict, or: {words}."),
        },
        Phrase::Slash => "Where a word is also a legal guess, put a slash before it: /help.".into(),
        Phrase::ThinkOfASecret => {
            "Think of a secret under these rules, and keep it to yourself.".into()
        }
        Phrase::Revealed(_, secret) => format!("The secret is {secret}."),
        Phrase::Resumed => "Resuming the saved game.".into(),
        Phrase::Prompt(Prompt::Guess { attempt, last }) => {
            format!("Attempt {}:", out_of(attempt, last))
        }
        Phrase::Prompt(Prompt::Verdict { guess }) => format!("Verdict for {guess}:"),
        Phrase::Prompt(Prompt::Clue) => "Clue:".into(),
        Phrase::Prompt(Prompt::Again) => "Play again (1) or quit (2)?".into(),
        Phrase::NoHistory => "No guesses yet.".into(),
        Phrase::HowToPlay(terms, strike) => how_to_play(terms, strike),
        Phrase::Meaning(word, of) => meaning(&word, of).into(),
        Phrase::Saved => "The game is saved. The same command resumes it.".into(),
        Phrase::End(end, secret) => ending(end, secret),
        Phrase::Problem(problem, strike) => problems::sentence(problem, strike),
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
        Phrase::Removed(number) => format!("Took back clue {number}:"),
        Phrase::ComputerGuesses(guess) => format!("The computer guesses {guess}."),
        Phrase::LastTurn(Party::Player) => "This is your last turn: a home run ties.".into(),
        Phrase::LastTurn(Party::Computer) => "The computer has one last guess to tie.".into(),
        Phrase::Party(Party::Player) => "You     ".into(),
        Phrase::Party(Party::Computer) => "Computer".into(),
        Phrase::Report(figures) => report(figures),
        Phrase::HistogramHeading => "guesses  secrets".into(),
        Phrase::Wins { wins, secrets } => {
            let secrets = counted(secrets, "secret");
            format!("It wins for {} of {secrets} within the attempts.", separated(wins))
        }
        Phrase::OverTheLimit { secrets } => {
            format!("The attempts run out for {}.", counted(secrets, "secret"))
        }
        Phrase::Weighing => "weighing guesses".into(),
        Phrase::GamesDone(games) => format!("{} done", counted(games, "game")),
        Phrase::Searched { positions, best: None } => {
            format!("{} positions searched", separated(positions))
        }
        Phrase::Searched { positions, best: Some(total) } => {
            let [positions, total] = [positions, total].map(separated);
            format!("{positions} positions searched, best total so far {total}")
        }
        Phrase::ReviewOffer => "Type review to see what each guess cost.".into(),
        Phrase::LargerBudget => "A larger --budget may help.".into(),
        Phrase::HowToRank { all_graded } => {
            let second = if all_graded { "loss" } else { "attempts" };
            format!("Rank by the games won, then by the {second}. {BY_CHANCE}")
        }
        Phrase::Heading(of) => column(of).0.into(),
        Phrase::Legend(of) => column(of).1.into(),
    }
}

/// The heading, and what it means.
#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn column(column: FileColumn) -> (&'static str, &'static str) {
    match column {
        FileColumn::File => ("file", ""),
        FileColumn::Games => ("games", ""),
        FileColumn::Won => ("won", "A duel in which both sides hit counts as won."),
        FileColumn::Attempts => ("attempts", "Attempts are the mean of the games won."),
        FileColumn::Missed => (
            "missed",
            "Missed is the bits that a game's guesses told less than the most telling ones, on \
             average. It leaves out the last two attempts that the limit allows, and a game that is \
             given up early misses little.",
        ),
        FileColumn::Graded => ("graded", ""),
        FileColumn::Loss => (
            "loss",
            "Loss and luck are means of the graded games (those with a guess and exact figures), \
             and ignore the attempt limit.",
        ),
        FileColumn::Luck => ("luck", ""),
        FileColumn::Hints => {
            ("hints", "The last columns count the hints taken and the lines refused.")
        }
        FileColumn::Refused => ("refused", ""),
    }
}

fn goal(terms: Terms) -> &'static str {
    if terms.equal_turns {
        "A home run wins, but the second side gets one last guess to tie."
    } else {
        "The first home run wins."
    }
}

fn how_to_play(terms: Terms, strike: char) -> String {
    let guess = example_guess(terms.rules);
    let verdicts = if terms.keeps_a_secret { verdict_help(strike) } else { String::new() };
    match terms.conversation {
        Conversation::Play => format!("Type a guess, such as {guess}. {}", play_help(strike)),
        Conversation::Duel => {
            format!("{} On your turn, type a guess, such as {guess}.{verdicts}", goal(terms))
        }
        Conversation::Again => "Type 1 or y to play again, and 2 or n to quit, or a word:".into(),
        _ => format!("Type a guess and its verdict, such as {guess} 1{strike}0B. {SOLVE_HELP}"),
    }
}

fn play_help(strike: char) -> String {
    format!(
        "A strike ({strike}) is a digit in the right place, a ball (B) is a digit of the secret in \
         another place, and out is nothing in common. These words cost no attempt:"
    )
}

fn verdict_help(strike: char) -> String {
    format!(
        " On the computer's turn, type the verdict for its guess, such as 1{strike}0B or out. To \
         correct an earlier verdict, type that guess and the right one. A home run that ends the \
         duel is final."
    )
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn meaning(word: &Reply, conversation: Conversation) -> &'static str {
    match word {
        Reply::History => "the guesses so far",
        Reply::Hint => "what to guess next",
        Reply::List => "every secret that fits",
        Reply::Undo if conversation == Conversation::Solve => "take back the last change",
        Reply::Undo => "take back your last verdict, until you guess again",
        Reply::Remove(_) => "remove clue 2 for good",
        Reply::Review => "once the game is over, what each of your guesses cost",
        Reply::Resign => "give up the game, and see the secret",
        Reply::Quit => "leave",
        Reply::Help | Reply::Text(_) | Reply::Unreadable => "this text",
    }
}

fn report(report: &Report) -> String {
    let Report { method, total, average, worst, guess, rules, secrets, .. } = *report;
    let secrets = counted(secrets, "secret");
    let only = if report.candidates_only { ", candidates only" } else { "" };
    let figures = format!("total {}, average {average:.4}, worst {worst}", separated(total));
    let title = format!("Method {method}{only}: {rules}.");
    format!("{title}\nGuesses for {secrets}: {figures}. First guess: {guess}.")
}

fn ending(end: &End, secret: Guess) -> String {
    let seed = end.seed.as_ref().map_or(String::new(), |seed| format!(" (seed {seed})"));
    let secret = format!("secret was {secret}{seed}.");
    match end.conversation {
        Conversation::Play => format!("{} The {secret}", outcome(end)),
        Conversation::Duel => format!("{} The computer's {secret}", outcome(end)),
        _ => format!("Solved with {}. The {secret}", counted(end.attempts as u64, "clue")),
    }
}

fn outcome(end: &End) -> String {
    match end.outcome {
        Outcome::Won => format!("You won in {}!", counted(end.attempts as u64, "attempt")),
        Outcome::Lost if end.conversation == Conversation::Duel => "The computer won.".into(),
        Outcome::BothHit => "A draw: you both hit a home run.".into(),
        Outcome::Draw => "A draw: no attempts are left.".into(),
        Outcome::Lost => "You lost: no attempts are left.".into(),
        Outcome::Quit => "You left the game.".into(),
        Outcome::Resigned => "You gave up.".into(),
    }
}
