//! Reviews in English.

use super::{English, count};
use crate::event::Summary;
use crate::view::language::ReviewWords;

impl ReviewWords for English {
    fn review_offer(&self) -> &'static str {
        "Type review to see what each guess cost."
    }

    fn review_headings(&self) -> [&'static str; 8] {
        ["#", "guess", "verdict", "left", "bits/most", "best", "luck", "loss"]
    }

    fn par(&self, par: f64, summary: &Summary) -> String {
        let took = if summary.won { "took" } else { "is not won after" };
        let attempts = count(summary.attempts, "attempt");
        format!("Perfect play averages {par:.2} attempts. This game {took} {attempts}.")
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
