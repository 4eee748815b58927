//! The computer's deductions in English.

use baseball_core::Guess;
use baseball_solver::{Method, Watch};

use super::{English, count, describe};
use crate::event::{Advice, Party, Report};
use crate::language::SolverWords;

impl SolverWords for English {
    fn advice(&self, &Advice { remaining, guess, method, sampled, .. }: &Advice) -> String {
        let kind = match method {
            _ if remaining == 1 => return format!("1 secret remains. Guess {guess}."),
            Method::Optimal => "provably best".into(),
            Method::First => "the lowest that fits".into(),
            _ => {
                format!("one step ahead, by {method}{}", if sampled { ", on a sample" } else { "" })
            }
        };
        format!("{remaining} secrets remain. Guess {guess} ({kind}).")
    }

    fn reason(&self, Advice { guess, absent, .. }: &Advice) -> String {
        let digits = Vec::from_iter(absent.iter().map(u8::to_string)).join(", ");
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
        let (rules, secrets) = (describe(rules), count(secrets as usize, "secret"));
        let figures = format!("total {total}, average {average:.4}, worst {worst}");
        format!(
            "Method {method}: {rules}.\nGuesses for {secrets}: {figures}. First guess: {guess}."
        )
    }

    fn histogram_heading(&self) -> &'static str {
        "guesses  secrets"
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
