//! Plain references: no bounds, no symmetry, no vectors.

use std::collections::HashMap;

use baseball_core::{Clue, Guess, Rules, Secret};
use baseball_solver::{Method, Step, Strategy};

pub fn candidates(rules: Rules, clues: &[Clue]) -> Vec<Guess> {
    let fits =
        |&code: &Guess| clues.iter().all(|c| Secret::from(code).score(c.guess()) == c.verdict());
    rules.codes().filter(fits).collect()
}

pub fn parts(set: &[Guess], guess: Guess) -> Vec<Vec<Guess>> {
    Parts::of(set, guess).iter().map(<[Guess]>::to_vec).collect()
}

/// A set in order of verdict. The plain search spends its time here, so no part is copied.
struct Parts {
    verdicts: Vec<(u8, u8)>,
    secrets: Vec<Guess>,
}

impl Parts {
    fn of(set: &[Guess], guess: Guess) -> Self {
        let verdicts = set.iter().map(|&secret| Secret::from(secret).score(guess));
        let counts = verdicts.map(|verdict| (verdict.strikes(), verdict.balls()));
        let mut pairs = Vec::from_iter(counts.zip(set.iter().copied()));
        pairs.sort_by_key(|&(verdict, _)| verdict);
        let (verdicts, secrets) = pairs.into_iter().unzip();
        Self { verdicts, secrets }
    }

    fn iter(&self) -> impl Iterator<Item = &[Guess]> {
        let mut rest = &self.secrets[..];
        let sizes = self.verdicts.chunk_by(|one, other| one == other).map(<[_]>::len);
        sizes.map(move |size| rest.split_off(..size).unwrap())
    }
}

pub fn one_step(rules: Rules, set: &[Guess], method: Method) -> Guess {
    one_step_among(&Vec::from_iter(rules.guesses()), set, method)
}

/// The lower, the better the method finds the guess.
pub fn weight(set: &[Guess], guess: Guess, method: Method) -> f64 {
    let sizes = parts(set, guess).into_iter().map(|part| part.len() as f64);
    match method {
        Method::Minimax => sizes.fold(0.0, f64::max),
        Method::Expected => sizes.map(|size| size * size).sum(),
        Method::Parts => -(sizes.count() as f64),
        Method::Entropy => sizes.map(|size| size * size.ln()).sum(),
        _ => 0.0,
    }
}

pub fn one_step_among(guesses: &[Guess], set: &[Guess], method: Method) -> Guess {
    let weight = |guess| weight(set, guess, method);
    let least = guesses.iter().copied().map(weight).fold(f64::MAX, f64::min);
    let ties = guesses.iter().copied().filter(|&guess| weight(guess) < least + 1e-9);
    ties.min_by_key(|guess| (!set.contains(guess), *guess)).unwrap()
}

/// Tries every guess on every set.
pub struct PlainSearch {
    /// `None` with candidates only.
    guesses: Option<Vec<Guess>>,
    totals: HashMap<(Vec<Guess>, Option<u32>), Option<u64>>,
    wins: HashMap<(Vec<Guess>, u32), u64>,
}

impl PlainSearch {
    pub fn new(rules: Rules) -> Self {
        Self::with(rules, false)
    }

    pub fn with(rules: Rules, candidates_only: bool) -> Self {
        let guesses = (!candidates_only).then(|| rules.guesses().collect());
        Self { guesses, totals: HashMap::new(), wins: HashMap::new() }
    }

    /// The fewest guesses that always suffice.
    pub fn worst(&mut self, set: &[Guess]) -> usize {
        (1..).find(|&attempts| self.wins(set, attempts) == set.len() as u64).unwrap() as usize
    }

    pub fn total(&mut self, set: &[Guess], attempts: Option<u32>) -> Option<u64> {
        if attempts == Some(0) {
            return None;
        }
        if set.len() == 1 {
            return Some(1);
        }
        if let Some(&total) = self.totals.get(&(set.to_vec(), attempts)) {
            return total;
        }
        let guesses = self.guesses.clone().unwrap_or_else(|| set.to_vec());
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
        for part in Parts::of(set, guess).iter().filter(|&part| part != [guess]) {
            (part.len() < set.len()).then_some(())?;
            total += self.total(part, attempts.map(|attempts| attempts - 1))?;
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
        let guesses = self.guesses.clone().unwrap_or_else(|| set.to_vec());
        let wins = guesses.into_iter().map(|g| self.wins_with(set, g, attempts)).max().unwrap();
        self.wins.insert((set.to_vec(), attempts), wins);
        wins
    }

    pub fn wins_with(&mut self, set: &[Guess], guess: Guess, attempts: u32) -> u64 {
        let wins = |part: &[Guess]| if part == [guess] { 1 } else { self.wins(part, attempts - 1) };
        Parts::of(set, guess).iter().map(wins).sum()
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

/// Whether every guess of the tree is a secret that still fits.
pub fn guesses_only_candidates(step: &Step, set: &[Guess]) -> bool {
    let below = |part: Vec<Guess>| match step.after(Secret::from(part[0]).score(step.guess())) {
        Some(next) => guesses_only_candidates(next, &part),
        None => part == [step.guess()],
    };
    set.contains(&step.guess()) && parts(set, step.guess()).into_iter().all(below)
}
