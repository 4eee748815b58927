//! Plays a guesser over a range of seeds, and tells its skill from its luck. Every run meets the
//! same secrets.

use std::error::Error;

use baseball_core::{Game, GameView, Guess, Rules, Status};
use baseball_solver::{Review, Reviewer, Watch};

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

fn mean(reviews: &[Review], figure: impl Fn(&Review) -> Option<f64>) -> f64 {
    reviews.iter().filter_map(figure).sum::<f64>() / reviews.len() as f64
}

fn report(reviews: &[Review]) {
    let attempts = mean(reviews, |review| Some(review.attempts.len() as f64));
    println!("attempts a game  {attempts:.3}");
    println!("perfect play     {:.3}", mean(reviews, |review| review.par));
    println!("lost by skill    {:.3}", mean(reviews, Review::loss));
    println!("saved by luck    {:.3}", mean(reviews, Review::luck));
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut reviewer = Reviewer::new(Rules::STANDARD)?;
    let mut reviews = Vec::new();
    for seed in 0..GAMES {
        reviews.push(reviewer.review(play(seed)?.history(), &Watch::new())?);
    }
    report(&reviews);
    Ok(())
}
