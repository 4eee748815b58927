//! Plays a guesser over a range of seeds, and tells its skill from its luck. Every run meets the
//! same secrets.

use std::error::Error;

use baseball_core::{Game, GameView, Guess, Rules, Status};
use baseball_solver::{Reviewer, Summary, Watch};

const GAMES: u64 = 200;

/// The agent under test. It sees only the view, and guesses the lowest code that fits.
fn guesser(view: &GameView) -> Option<Guess> {
    view.rules.codes().find(|&code| view.history.iter().all(|clue| clue.fits(code.into())))
}

fn play(seed: u64) -> Result<Game, Box<dyn Error>> {
    let mut game = Game::from_seed(Rules::STANDARD, seed);
    while game.status() == Status::InProgress {
        game.guess(guesser(&game.view()).ok_or("the guesser gave up")?)?;
    }
    Ok(game)
}

fn report(summary: &Summary) -> Option<()> {
    println!("games won        {} of {}", summary.won(), summary.games());
    println!("attempts to win  {:.3}", summary.attempts_to_win()?);
    println!("perfect play     {:.3}", summary.par()?);
    println!("lost by guesses  {:.3} ±{:.3}", summary.loss()?, summary.loss_margin()?);
    println!("saved by luck    {:.3}", summary.luck()?);
    Some(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut reviewer = Reviewer::new(Rules::STANDARD)?;
    let mut summary = Summary::default();
    for seed in 0..GAMES {
        summary.add(&reviewer.review(play(seed)?.history(), &Watch::new())?);
    }
    Ok(report(&summary).ok_or("no game had exact figures")?)
}
