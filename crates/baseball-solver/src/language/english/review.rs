//! Reviews in English.

use baseball_core::{counted, separated};

use crate::language::figure::SMALLEST_SHOWN;
use crate::language::phrase::{Column, Phrase};

/// The heading, and what it means if that is not plain.
#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn column(column: Column) -> (&'static str, Option<&'static str>) {
    let (heading, meaning) = match column {
        Column::Number => return ("#", None),
        Column::Guess => return ("guess", None),
        Column::Rating => {
            ("rating", "best, good (nearly the best), weak, or wasted (told nothing)")
        }
        Column::Verdict => ("verdict", "the strikes, then the balls"),
        Column::Left => ("left", "how many secrets were still possible afterwards"),
        Column::Better => ("better", "the guess that would have been best"),
        Column::BetterOrRival => {
            ("better", "the best guess or, if unknown, one that wins more or tells clearly more")
        }
        Column::Loss => ("loss", "the extra attempts that the guess costs, on average"),
        Column::Chance => {
            ("chance", "how likely a win in time still was, if not certain / with the best guess")
        }
        Column::Luck => ("luck", "the attempts that this verdict happened to save (+) or cost (-)"),
        Column::Bits => {
            ("bits", "how many times over the guess halves the secrets / the most that any does")
        }
        Column::SampledBits => {
            ("bits", "how many times over the guess halves the secrets / the most that was found")
        }
    };
    (heading, Some(meaning))
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Rating(rating) => rating.name().into(),
        Phrase::Par(par) => format!("Perfect play averages {par:.2} attempts."),
        Phrase::Won { attempts } => format!("This game took {}.", counted(attempts, "attempt")),
        Phrase::NotWon { attempts } => format!("Not won after {}.", counted(attempts, "attempt")),
        Phrase::NoGuess => "This game has no guess.".into(),
        Phrase::PastTheLimit => "That is more than the rules allow, so it is no win.".into(),
        Phrase::CutShort => "The last guess had to hit, though the rules allow more.".into(),
        Phrase::WhyCutShort => {
            "The other side had found the secret, or had only one possible secret left.".into()
        }
        Phrase::LoweredChance { attempt, from, to } => {
            format!("Guess {attempt} lowered the chance to win in time from {from}% to {to}%.")
        }
        Phrase::LostEveryChance { attempt } => {
            format!("Guess {attempt} gave up every chance to hit in time.")
        }
        Phrase::Perfect => "Every guess was perfect.".into(),
        Phrase::NoLoss => "There was no loss.".into(),
        Phrase::Loss(loss) => format!("The loss was {}.", attempts(loss)),
        Phrase::LossToWeakerGuesses(loss) => format!("Weaker guesses cost {}.", attempts(loss)),
        Phrase::LossOfBestGuesses(loss) => {
            format!("The guesses rated best have a loss of {}.", attempts(loss))
        }
        Phrase::LimitIsIgnored => {
            "loss and luck ignore the attempt limit, while the ratings heed it".into()
        }
        Phrase::GoodLuck(luck) => format!("Good luck saved {luck:.2} attempts."),
        Phrase::BadLuck(luck) => format!("Bad luck cost {luck:.2} attempts."),
        Phrase::NoLuck => "Luck made no difference.".into(),
        Phrase::BeyondReach => {
            "This game is too large for an exact review, so some figures are missing.".into()
        }
        Phrase::NoGameWon { games } => format!("0 of {} won.", counted(games, "game")),
        Phrase::GamesWon { won, games, attempts } => {
            let won = separated(won);
            format!(
                "{won} of {} won, in {attempts:.2} attempts on average.",
                counted(games, "game")
            )
        }
        Phrase::MeansOfAll => "In the average game:".into(),
        Phrase::MeansOfSome { graded } => {
            format!(
                "On average over the {} with a guess and exact figures:",
                counted(graded, "game")
            )
        }
    }
}

fn attempts(loss: f64) -> String {
    if loss < SMALLEST_SHOWN {
        "less than 0.01 attempts".into()
    } else {
        format!("{loss:.2} attempts")
    }
}
