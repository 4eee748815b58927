//! Plain references: no bounds, no symmetry, no vectors.

use std::collections::{BTreeMap, HashMap};

use baseball_core::{Clue, Guess, Rules, Secret};
use baseball_solver::{Method, Strategy};

pub fn candidates(rules: Rules, clues: &[Clue]) -> Vec<Guess> {
    let fits =
        |&code: &Guess| clues.iter().all(|c| Secret::from(code).score(c.guess()) == c.verdict());
    rules.codes().filter(fits).collect()
}

pub fn parts(set: &[Guess], guess: Guess) -> Vec<Vec<Guess>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in set {
        let verdict = Secret::from(secret).score(guess);
        parts.entry((verdict.strikes(), verdict.balls())).or_default().push(secret);
    }
    parts.into_values().collect()
}

pub fn one_step(rules: Rules, set: &[Guess], method: Method) -> Guess {
    let weight = |guess| {
        let sizes = parts(set, guess).into_iter().map(|part| part.len() as f64);
        match method {
            Method::Minimax => sizes.fold(0.0, f64::max),
            Method::Expected => sizes.map(|size| size * size).sum(),
            Method::Parts => -(sizes.count() as f64),
            Method::Entropy => sizes.map(|size| size * size.ln()).sum(),
            _ => 0.0,
        }
    };
    let least = rules.guesses().map(weight).fold(f64::MAX, f64::min);
    let ties = rules.guesses().filter(|&guess| weight(guess) < least + 1e-9);
    ties.min_by_key(|guess| (!set.contains(guess), *guess)).unwrap()
}

/// Tries every guess on every set.
pub struct PlainSearch {
    guesses: Vec<Guess>,
    totals: HashMap<(Vec<Guess>, Option<u32>), Option<u64>>,
    wins: HashMap<(Vec<Guess>, u32), u64>,
}

impl PlainSearch {
    pub fn new(rules: Rules) -> Self {
        Self { guesses: rules.guesses().collect(), totals: HashMap::new(), wins: HashMap::new() }
    }

    pub fn total(&mut self, set: &[Guess], attempts: Option<u32>) -> Option<u64> {
        if attempts == Some(0) {
            return None;
        }
        if let Some(&total) = self.totals.get(&(set.to_vec(), attempts)) {
            return total;
        }
        let guesses = self.guesses.clone();
        let total = guesses.into_iter().filter_map(|g| self.total_with(set, g, attempts)).min();
        self.totals.insert((set.to_vec(), attempts), total);
        total
    }

    pub fn total_with(
        &mut self,
        set: &[Guess],
        guess: Guess,
        attempts: Option<u32>,
    ) -> Option<u64> {
        let mut total = set.len() as u64;
        for part in parts(set, guess).into_iter().filter(|part| part != &[guess]) {
            (part.len() < set.len()).then_some(())?;
            total += self.total(&part, attempts.map(|attempts| attempts - 1))?;
        }
        Some(total)
    }

    /// The most secrets that can be found within the attempts.
    pub fn wins(&mut self, set: &[Guess], attempts: u32) -> u64 {
        if attempts <= 1 || set.len() == 1 {
            return attempts.min(1).into();
        }
        if let Some(&wins) = self.wins.get(&(set.to_vec(), attempts)) {
            return wins;
        }
        let guesses = self.guesses.clone();
        let wins = guesses.into_iter().map(|g| self.wins_with(set, g, attempts)).max().unwrap();
        self.wins.insert((set.to_vec(), attempts), wins);
        wins
    }

    pub fn wins_with(&mut self, set: &[Guess], guess: Guess, attempts: u32) -> u64 {
        let wins =
            |part: Vec<Guess>| if part == [guess] { 1 } else { self.wins(&part, attempts - 1) };
        parts(set, guess).into_iter().map(wins).sum()
    }
}

/// Plays the tree against each secret, and checks what it reports of itself.
pub fn replay(strategy: &Strategy, secrets: &[Guess]) {
    let mut lengths = Vec::new();
    for &secret in secrets {
        let (mut step, mut guesses) = (strategy.root(), 1);
        while step.guess() != secret {
            Guess::parse(strategy.rules(), &step.guess().to_string()).unwrap();
            step = step.after(Secret::from(secret).score(step.guess())).unwrap();
            guesses += 1;
        }
        lengths.push(guesses);
    }
    let worst = *lengths.iter().max().unwrap();
    let histogram = (1..=worst).map(|n| lengths.iter().filter(|&&l| l == n).count() as u64);
    assert_eq!(strategy.histogram(), histogram.collect::<Vec<_>>());
    assert_eq!((strategy.total(), strategy.worst()), (lengths.iter().sum(), worst as usize));
}
