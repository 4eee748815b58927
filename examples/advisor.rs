//! Lets the solver play a game, and shows what it knows at each attempt.

use baseball_core::{Game, Rules, Status};
use baseball_solver::{Advice, Position};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::from_seed(Rules::STANDARD, 42);
    while game.status() == Status::InProgress {
        let position = Position::try_from(&game)?;
        let Advice { guess, remaining, method, .. } = position.advise()?;
        println!("{remaining:>4} left, {method} guess {guess}: {}", game.guess(guess)?);
    }
    Ok(())
}
