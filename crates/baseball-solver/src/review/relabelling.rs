//! Renaming digits in the order that a game first uses them, so that games share their positions.

use baseball_core::{Clue, Guess, Rules};

use crate::Result;
use crate::partition::Alphabet;

pub struct Relabelling {
    rules: Rules,
    /// The game's digits by first use, then the rest.
    by_first_use: Vec<u8>,
    ascending: Vec<u8>,
}

impl Relabelling {
    /// A 0 that may not lead is unlike the other digits, and keeps its name.
    pub fn new(rules: Rules, guesses: impl Iterator<Item = Guess>) -> Self {
        let ascending = Vec::from_iter(rules.digit_set().iter());
        let mut by_first_use = if Alphabet::bans_zero(rules) { vec![0] } else { Vec::new() };
        for digit in guesses.flat_map(Guess::digits).chain(rules.digit_set().iter()) {
            if !by_first_use.contains(&digit) {
                by_first_use.push(digit);
            }
        }
        Self { rules, by_first_use, ascending }
    }

    pub fn guess(&self, guess: Guess) -> Result<Guess> {
        self.renamed(guess, &self.by_first_use, &self.ascending)
    }

    pub fn clues(&self, clues: &[Clue]) -> Result<Vec<Clue>> {
        let renamed =
            |clue: &Clue| Ok(Clue::new(self.rules, self.guess(clue.guess())?, clue.verdict())?);
        clues.iter().map(renamed).collect()
    }

    /// Gives a guess the game's own digits again.
    pub fn undo(&self, guess: Guess) -> Result<Guess> {
        self.renamed(guess, &self.ascending, &self.by_first_use)
    }

    fn renamed(&self, guess: Guess, from: &[u8], to: &[u8]) -> Result<Guess> {
        let places = guess.digits().filter_map(|digit| from.iter().position(|&own| own == digit));
        Ok(Guess::from_digits(self.rules, &Vec::from_iter(places.map(|place| to[place])))?)
    }
}
