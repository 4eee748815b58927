//! Problems in English. The libraries' errors already speak it.

use baseball_core::{ClueError, VerdictError, separated};
use baseball_sheet::{LineError, example_guess};
use baseball_solver::SolveError;

use crate::event::{MissingFlag, Place, Problem};
use crate::view::language::without_place;

/// A message that starts with a place keeps the place's spelling.
pub fn sentence(problem: &Problem, strike: char) -> String {
    let mut text = clause(problem, strike) + flag_to_add(problem);
    let has_place = matches!(problem, Problem::At(..) | Problem::Sheet(_));
    if let Some(first) = text.get_mut(..1).filter(|_| !has_place) {
        first.make_ascii_uppercase();
    }
    if let Problem::WholeClueDue(rules, _) = problem {
        let guess = example_guess(*rules);
        text += &format!(". Type the guess and its verdict together, as in {guess} 1{strike}0B");
    }
    text + "."
}

fn flag_to_add(problem: &Problem) -> &'static str {
    match problem.missing_flag() {
        Some(MissingFlag::FreeGuesses) => "; if the game allowed this guess, add --free-guesses",
        Some(MissingFlag::Letters) => "; for letters, list them as in --digits RGBYOP",
        Some(MissingFlag::Zero) => "; for a game with 0, use --rules moo (1A2B) or --digits 0-9",
        None => "",
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn clause(problem: &Problem, strike: char) -> String {
    match problem {
        Problem::Rules(error) => format!("these rules allow no game: {error}"),
        Problem::Code(error) => error.to_string(),
        Problem::Game(error) => error.to_string(),
        Problem::NotUtf8 => "the line is not UTF-8 text".into(),
        Problem::PasteNotUtf8 => "that is not UTF-8 text, so it was dropped, and perhaps other \
            lines of the same paste too; type history to see what counts"
            .into(),
        Problem::DigitsApart(rules) => {
            format!("type the digits together, as in {}", example_guess(*rules))
        }
        Problem::VerdictDue(guess, _) => {
            format!("the verdict for {guess} is due: type one such as 1{strike}0B or out, or help")
        }
        Problem::Unanswered(guess) => format!("{guess} got no verdict, so it is left out"),
        Problem::NoGuess(_) => "that is no guess; type help to see what you can type".into(),
        Problem::NoSuchClue(number) => format!("there is no clue {number}; history numbers them"),
        Problem::Clue(LineError::NotAClue { rules }) => {
            let guess = example_guess(*rules);
            format!(
                "type a verdict such as 1{strike}0B, a clue such as {guess} 1{strike}0B, or help"
            )
        }
        Problem::Clue(LineError::Clue(ClueError::Verdict(VerdictError::Unrecognized))) => {
            format!("type a verdict such as 1{strike}2B, 1 2 or out, or help")
        }
        Problem::WholeClueDue(_, LineError::NotAClue { .. }) => "that is no clue".into(),
        Problem::WholeClueDue(_, LineError::NoGuess) => "no guess waits for a verdict".into(),
        Problem::Clue(error) | Problem::WholeClueDue(_, error) => error.to_string(),
        Problem::Sheet(error) => error.to_string(),
        Problem::Solve(SolveError::Solved) => "a clue follows the home run".into(),
        Problem::Solve(error) => error.to_string(),
        Problem::TooManyToList { secrets, limit } => {
            let [secrets, limit] = [*secrets, *limit].map(separated);
            format!("{secrets} secrets remain, and list prints at most {limit}")
        }
        Problem::Bout(error) => error.to_string(),
        Problem::NothingToUndo => {
            "there is nothing to undo; type help to see how to correct a verdict".into()
        }
        Problem::NotHere => "that word does nothing here; type help to see which do".into(),
        Problem::NoGuessLeft => "you have no guess left, so there is no hint".into(),
        Problem::ReviewLater => "review works once the game is over".into(),
        Problem::RestNotRead { bad_lines } => {
            format!("after {bad_lines} bad lines, the rest was not read")
        }
        Problem::Threads(error) => format!("cannot start the threads: {error}"),
        Problem::NotAPair => "expected a secret and a guess, such as 1234 1325".into(),
        Problem::NotOneOrTwo => "type 1 to play again, 2 to quit, or help".into(),
        Problem::HintsOff => "hints are turned off".into(),
        Problem::NotASave(error) => format!("not a saved game that this program can open: {error}"),
        Problem::NotAnEvent(error) => {
            format!("this event is damaged, so its game is left out: {}", without_place(error))
        }
        Problem::LogOutOfOrder => {
            "a line is missing or doubled before this one, so its game is left out".into()
        }
        Problem::LogWrongSecret => {
            "the verdicts disagree with this secret, so the game is left out".into()
        }
        Problem::OutputOf(name) => format!("this is the output of {name}, not of play or duel"),
        Problem::NoGame => "this log holds no game of play or duel".into(),
        Problem::MoreErrors(errors) => {
            format!("errors that are not shown: {} more", separated(*errors))
        }
        Problem::OnlyForNarrow => "this goes only with --method narrow".into(),
        Problem::SaveTooLarge { mib } => format!("a saved game has at most {mib} MiB"),
        Problem::SavedUnderOtherRules(rules) => {
            format!("the rule flags contradict the saved game ({rules})")
        }
        Problem::SaveChanged { can_resume, loses_a_move } => {
            save_changed(*can_resume, *loses_a_move)
        }
        Problem::NotAFile => "not a regular file".into(),
        Problem::Read(error) => format!("cannot read the file: {error}"),
        Problem::Write(error) => format!("cannot write the file: {error}"),
        Problem::Input(error) => format!("cannot read the input: {error}"),
        Problem::Output(error) => format!("cannot write the output: {error}"),
        Problem::At(Place::Argument(name), problem) => {
            format!("{name}: {}", clause(problem, strike))
        }
        Problem::At(Place::Line(number), problem) => {
            format!("line {number}: {}", clause(problem, strike))
        }
        Problem::At(Place::File(_), problem) => clause(problem, strike),
    }
}

fn save_changed(can_resume: bool, loses_a_move: bool) -> String {
    let lost = if loses_a_move { ", and this move does not count" } else { "" };
    let next = if can_resume {
        "run the same command again to resume from it"
    } else {
        "give --save another file"
    };
    format!("another program has changed this save, so it is kept{lost}; {next}")
}
