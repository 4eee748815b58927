//! Reviews in English.

use baseball_solver::Review;

use super::{English, count};
use crate::event::Means;
use crate::view::language::ReviewWords;

impl ReviewWords for English {
    fn review_offer(&self) -> &'static str {
        "Type review to see what each guess cost."
    }

    fn review_headings(&self) -> [&'static str; 8] {
        ["#", "guess", "verdict", "left", "bits/most", "best", "luck", "loss"]
    }

    fn legends(&self) -> [&'static str; 2] {
        [
            "left: secrets that still fit; bits/most: what a guess tells / the most any can.\n\
             luck: attempts that the verdict saved; loss: attempts that the guess wasted.",
            "%: the chance to win in time, which counts where the attempts may run out.",
        ]
    }

    fn best_chance(&self, percent: &str) -> String {
        format!("(best {percent})")
    }

    fn par(&self, par: f64, review: &Review) -> String {
        let took = if review.is_won() { "took" } else { "is not won after" };
        let attempts = count(review.attempts.len(), "attempt");
        format!("Perfect play averages {par:.2} attempts. This game {took} {attempts}.")
    }

    fn lost_chance(&self, attempt: usize, wins: u64, best_wins: u64, secrets: u64) -> String {
        format!(
            "Guess {attempt} can win for {wins} of {secrets} secrets, and the best for {best_wins}."
        )
    }

    fn luck(&self, luck: f64) -> String {
        let effect = if luck < 0.0 { "Bad luck cost" } else { "Good luck saved" };
        format!("{effect} {:.2} attempts.", luck.abs())
    }

    fn means(&self, means: &Means) -> String {
        let &Means { games, won, attempts: Some(attempts), loss: Some(loss), luck: Some(luck) } =
            means
        else {
            return "No game has a guess and exact figures.".into();
        };
        let figures = format!("{attempts:.2} attempts, loss {loss:.2} and luck {luck:+.2}");
        format!("{won} of {} won, with on average {figures}.", count(games as usize, "game"))
    }

    fn skill_and_luck(&self, loss: f64, luck: f64) -> String {
        let skill = match loss {
            0.0 => "Every guess was perfect".into(),
            _ => format!("Weaker guesses cost {loss:.2} attempts"),
        };
        let effect = if luck < 0.0 { "bad luck cost" } else { "good luck saved" };
        format!("{skill}, and {effect} {:.2}.", luck.abs())
    }

    fn beyond_reach(&self) -> &'static str {
        "This game is too large for an exact review: par is unknown, as is each dash.\n\
         The bits still show how much a guess tells, beside the most that any guess does."
    }
}
