//! How many attempts the hints take to win the largest games. An argument picks the rows whose names
//! hold it, as in `cargo bench --bench strength -- distinct`.
//!
//! Luck is taken out of each game. After every guess, an estimate of the attempts still needed is
//! subtracted, and the mean of that estimate over all verdicts is added. Whatever the estimate, that
//! keeps the true mean, and a good one halves the standard error.

use std::collections::HashMap;
use std::error::Error;
use std::time::Duration;

use baseball_core::{Clue, Guess, Rules, Secret, Verdict};
use baseball_solver::{Position, Watch};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const GAMES: u64 = 1000;
const HURRIED: Duration = Duration::from_millis(50);

/// The name, the length, the digits, whether they repeat, and the budget.
type Row = (&'static str, usize, &'static str, bool, Duration);

const ROWS: [Row; 7] = [
    ("six of 9", 6, "1-9", true, HURRIED),
    ("six of 10", 6, "0-9", true, HURRIED),
    ("seven of 10", 7, "0-9", true, HURRIED),
    ("eight of 12", 8, "0-B", true, HURRIED),
    ("ten of 10", 10, "0-9", true, HURRIED),
    ("ten distinct, hurried", 10, "0-9", false, HURRIED),
    ("ten distinct, default budget", 10, "0-9", false, Watch::DEFAULT_BUDGET),
];

/// A hint, and how many secrets give each verdict to it.
#[derive(Clone)]
struct Hint {
    guess: Guess,
    parts: Vec<(Verdict, u64)>,
}

/// Games share their first positions, so each hint is worked out once.
struct Player {
    rules: Rules,
    watch: Watch,
    known: HashMap<Vec<Clue>, Hint>,
}

impl Player {
    /// The attempts that the game took, and the same without its luck.
    fn play(&mut self, secret: Secret) -> Result<(f64, f64)> {
        let mut position = Position::new(self.rules)?;
        let mut luck = 0.0;
        while !position.is_solved() {
            let hint = self.hint(&position)?;
            luck += self.luck(&hint.parts, secret.score(hint.guess));
            position.push(secret.clue(hint.guess))?;
        }
        let attempts = position.clues().len() as f64;
        Ok((attempts, attempts + luck))
    }

    fn hint(&mut self, position: &Position) -> Result<Hint> {
        if !self.known.contains_key(position.clues()) {
            let guess = position.advise_watched(&self.watch)?.guess;
            let hint = Hint { guess, parts: position.parts(guess)? };
            self.known.insert(position.clues().to_vec(), hint);
        }
        Ok(self.known[position.clues()].clone())
    }

    /// The attempts that this verdict is estimated to save, beside the average one.
    fn luck(&self, parts: &[(Verdict, u64)], got: Verdict) -> f64 {
        let secrets: u64 = parts.iter().map(|&(_, size)| size).sum();
        let mut luck = 0.0;
        for &(verdict, size) in parts.iter().filter(|(verdict, _)| !verdict.is_home_run()) {
            let chance = size as f64 / secrets as f64;
            luck += (chance - f64::from(verdict == got)) * self.estimate(size as f64);
        }
        luck
    }

    /// Roughly the attempts that so many secrets need.
    fn estimate(&self, secrets: f64) -> f64 {
        let bits_per_guess = if self.rules.repeats() { 3.9 } else { 2.5 };
        let by_information = 1.35 + secrets.log2() / bits_per_guess;
        if secrets == 1.0 { 1.0 } else { by_information.max(2.0 - 1.0 / secrets) }
    }
}

/// The mean, and two standard errors.
fn mean_and_margin(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.3} ±{:.3}", 2.0 * (variance / count).sqrt())
}

fn report((name, length, digits, repeats, budget): Row, games: u64) -> Result<()> {
    let builder = Rules::MOO.to_builder().length(length).repeats(repeats);
    let rules = builder.digit_set(digits.parse()?).build()?;
    let watch = Watch::new().with_budget(budget);
    let mut player = Player { rules, watch, known: HashMap::new() };
    let results = (0..games).map(|seed| player.play(Secret::from_seed(rules, seed)));
    let (plain, steady): (Vec<f64>, Vec<f64>) = results.collect::<Result<_>>()?;
    println!("{name}: {}, and without luck {}", mean_and_margin(&plain), mean_and_margin(&steady));
    Ok(())
}

/// `cargo test` passes no `--bench`, and then a few small games show that this still runs.
fn main() -> Result<()> {
    if !std::env::args().any(|argument| argument == "--bench") {
        return report(("five of 10", 5, "0-9", true, HURRIED), 3);
    }
    let wanted = std::env::args().skip(1).find(|argument| argument != "--bench");
    let wanted = wanted.unwrap_or_default();
    ROWS.into_iter()
        .filter(|(name, ..)| name.contains(&wanted))
        .try_for_each(|row| report(row, GAMES))
}
