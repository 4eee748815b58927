//! Makes a lock puzzle from a seed: a few clues that exactly one code fits, none of them spare.
//! Run it as `cargo run --example lock_puzzle -- SEED`.

use std::error::Error;

use baseball_core::{Clue, Rules, Secret};
use baseball_solver::{Position, SolveError};

const RULES: Rules = Rules::CLASSIC;

/// Adds the clues of random wrong guesses, until only the secret fits.
fn enough_clues(secret: Secret, mut seed: u64) -> Result<Position, SolveError> {
    let mut position = Position::new(RULES)?;
    while position.remaining() > 1 {
        seed = seed.wrapping_add(1);
        let guess = Secret::from_seed(RULES, seed).reveal();
        if guess != secret.reveal() {
            position.push(secret.clue(guess))?;
        }
    }
    Ok(position)
}

/// Takes each clue away in turn, and keeps it only if another code fits without it.
fn needed_clues(mut untried: Position) -> Result<Vec<Clue>, SolveError> {
    let mut needed = Vec::new();
    while let Some(clue) = untried.pop() {
        let others = [untried.clues(), &needed].concat();
        if Position::with_clues(RULES, &others)?.remaining() > 1 {
            needed.push(clue);
        }
    }
    Ok(needed)
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(42), |seed| seed.parse())?;
    let secret = Secret::from_seed(RULES, seed);
    for clue in needed_clues(enough_clues(secret, seed)?)? {
        println!("{clue}");
    }
    println!("The lock opens with {}.", secret.reveal());
    Ok(())
}
