//! Plays a guesser over a range of seeds. Every run meets the same secrets.

use baseball_core::{Game, GameError, GameView, Guess, Rules, Status};

const GAMES: u64 = 200;

/// The agent under test. It sees only the view, and guesses the lowest code that fits.
fn guesser(view: &GameView) -> Option<Guess> {
    view.rules.codes().find(|&code| view.history.iter().all(|clue| clue.fits(code.into())))
}

fn play(seed: u64) -> Result<Game, GameError> {
    let mut game = Game::from_seed(Rules::STANDARD, seed);
    while game.status() == Status::InProgress {
        match guesser(&game.view()) {
            Some(guess) => game.guess(guess).map(drop)?,
            None => game.resign()?,
        }
    }
    Ok(game)
}

fn main() -> Result<(), GameError> {
    let games = (0..GAMES).map(play).collect::<Result<Vec<_>, _>>()?;
    let won = games.iter().filter(|game| game.status() == Status::Won).count();
    let attempts: usize = games.iter().map(|game| game.history().len()).sum();
    println!("won {won} of {GAMES}, {:.3} attempts a game", attempts as f64 / GAMES as f64);
    Ok(())
}
