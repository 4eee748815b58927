//! The computer's deductions in English.

use baseball_core::Guess;
use baseball_solver::Watch;

use super::{English, count};
use crate::event::{Conversation, Party, Report};
use crate::view::language::SolverWords;

impl SolverWords for English {
    fn contradiction(&self, suspects: usize) -> &'static str {
        match suspects {
            0 => "No secret fits. Several clues, or the rules, must be wrong.",
            1 => "No secret fits. Check this clue:",
            _ => "No secret fits. Check these clues; without any one of them the rest agree:",
        }
    }

    fn remedy(&self, conversation: Conversation) -> Option<&'static str> {
        match conversation {
            Conversation::Solve => Some(
                "Retype a clue to correct its verdict, or type undo and its number to remove it.",
            ),
            Conversation::Duel => Some("To correct one, type its guess and the right verdict."),
            _ => None,
        }
    }

    fn skipped(&self, line: u64, text: &str) -> String {
        format!("Skipped line {line} as a title or remark: {text}")
    }

    fn no_clues(&self) -> &'static str {
        "The file has no clues."
    }

    fn replaced(&self, number: usize) -> String {
        format!("Replaced clue {number}:")
    }

    fn restored(&self, number: usize) -> String {
        format!("Restored clue {number}:")
    }

    fn removed(&self, number: usize, guess: Guess) -> String {
        format!("Took back clue {number} ({guess}).")
    }

    fn computer_guesses(&self, guess: Guess) -> String {
        format!("The computer guesses {guess}.")
    }

    fn party(&self, party: Party) -> &'static str {
        match party {
            Party::Player => "You     ",
            Party::Computer => "Computer",
        }
    }

    fn report(&self, report: &Report) -> String {
        let Report { method, total, average, worst, guess, rules, secrets, .. } = *report;
        let secrets = count(secrets as usize, "secret");
        let only = if report.candidates_only { ", candidates only" } else { "" };
        let figures = format!("total {total}, average {average:.4}, worst {worst}");
        format!(
            "Method {method}{only}: {rules}.\nGuesses for {secrets}: {figures}. First guess: {guess}."
        )
    }

    fn histogram_heading(&self) -> &'static str {
        "guesses  secrets"
    }

    fn wins(&self, wins: u64, secrets: u64) -> String {
        format!("It wins for {wins} of {} within the attempts.", count(secrets as usize, "secret"))
    }

    fn over_the_limit(&self, secrets: u64) -> String {
        format!("The attempts run out for {}.", count(secrets as usize, "secret"))
    }

    fn progress(&self, watch: &Watch) -> String {
        let best = watch.best_total().map(|total| format!(", best total so far {total}"));
        let searched =
            format!("{} positions searched{}", watch.positions(), best.unwrap_or_default());
        if watch.positions() == 0 { "weighing guesses".into() } else { searched }
    }

    fn review_offer(&self) -> &'static str {
        "Type review to see what each guess cost."
    }

    fn file_table(&self) -> (&'static str, &'static str, [&'static str; 7]) {
        let legend = "By file, with the mean attempts to win, the mean loss and luck of a game, \
            the hints taken and the lines refused:";
        (legend, "file", ["games", "won", "attempts", "loss", "luck", "hints", "refused"])
    }
}
