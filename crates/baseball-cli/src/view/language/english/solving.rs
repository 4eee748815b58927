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
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn kind_of(advice: &Advice) -> String {
    let among = if advice.candidates_only { " among candidates" } else { "" };
    match (advice.method, advice.wins, advice.worst) {
        (Method::Optimal, ..) => format!("provably best{among}"),
        (Method::First, ..) => "the lowest that fits".into(),
        (Method::Narrow, ..) => format!("by a narrow search{among}"),
        (.., Some(worst)) => format!("the best worst case{among}: {worst} guesses always suffice"),
        (_, Some(wins), _) => format!("the best chance{among}: it wins for {wins} of them"),
        (method, ..) if advice.sampled => {
            format!("one step ahead{among}, by {method}, on a sample")
        }
        (method, ..) => format!("one step ahead{among}, by {method}"),
    }
}
