//! The smallest game loop: one guess a line until the game ends.

use baseball_core::{Game, Guess, Rules, Status};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = Game::from_seed(Rules::STANDARD, rand::random());
    let mut lines = std::io::stdin().lines();
    while game.status() == Status::InProgress {
        let Some(line) = lines.next() else { break };
        println!("{}", answer(&mut game, &line?).unwrap_or_else(|refusal| refusal.to_string()));
    }
    println!("The secret was {}.", game.reveal_secret());
    Ok(())
}

fn answer(game: &mut Game, line: &str) -> Result<String, Box<dyn std::error::Error>> {
    let guess = Guess::parse(game.rules(), line)?;
    Ok(game.guess(guess)?.to_string())
}
