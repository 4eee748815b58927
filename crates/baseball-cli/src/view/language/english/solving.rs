//! The computer's deductions in English.

use baseball_core::Guess;
use baseball_solver::{Advice, Method, Watch};

use super::{English, count};
use crate::event::{Party, Report};
use crate::view::language::{SolverWords, listed};

impl SolverWords for English {
    fn advice(&self, advice @ &Advice { remaining, guess, .. }: &Advice) -> String {
        if remaining == 1 {
            return format!("1 secret remains. Guess {guess}.");
        }
        format!("{remaining} secrets remain. Guess {guess} ({}).", kind_of(advice))
    }

    fn reason(&self, Advice { guess, absent, .. }: &Advice) -> String {
        let digits = listed(absent);
        let filler = match absent.len() {
            0 => String::new(),
            1 => format!(" {digits} is known to be out, and only fills a place."),
            _ => format!(" {digits} are known to be out, and only fill places."),
        };
        format!("{guess} cannot be the secret, but it splits the rest better.{filler}")
    }

    fn contradiction(&self, suspects: usize) -> &'static str {
        match suspects {
            0 => "No secret fits. Several clues, or the rules, must be wrong.",
            1 => "No secret fits. Check this clue:",
            _ => "No secret fits. Check these clues; without any one of them the rest agree:",
        }
    }

    fn skipped(&self, line: u64, text: &str) -> String {
        format!("Skipped line {line} as a title: {text}")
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

    fn report(
        &self,
        &Report { method, total, average, worst, guess, rules, secrets, .. }: &Report,
    ) -> String {
        let secrets = count(secrets as usize, "secret");
        let figures = format!("total {total}, average {average:.4}, worst {worst}");
        format!(
            "Method {method}: {rules}.\nGuesses for {secrets}: {figures}. First guess: {guess}."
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
}

fn kind_of(advice: &Advice) -> String {
    match (advice.method, advice.wins) {
        (Method::Optimal, _) => "provably best".into(),
        (Method::First, _) => "the lowest that fits".into(),
        (Method::Narrow, _) => "by a narrow search".into(),
        (_, Some(wins)) => format!("the best chance: it wins for {wins} of them"),
        (method, _) if advice.sampled => format!("one step ahead, by {method}, on a sample"),
        (method, _) => format!("one step ahead, by {method}"),
    }
}
