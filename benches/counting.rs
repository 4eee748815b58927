//! The slowest moments of the largest games, on a budget of 50 ms. A mean would hide them, so this
//! plays whole games and prints the longest that any one step took.

use std::error::Error;
use std::time::{Duration, Instant};

use baseball_core::{Clue, Guess, Rules, Secret};
use baseball_solver::{Level, Opponent, Position, Reviewer, Watch};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const GAMES: u64 = 20;
const MOST_TURNS: usize = 40;

/// A guess from the number of its turn alone. Each digit is given by its rank among those of the
/// rules.
type BadPlayer = fn(Rules, usize) -> Vec<usize>;

/// The longest time of each kind of step, in the order in which they were first taken.
#[derive(Default)]
struct Slowest(Vec<(String, Duration)>);

impl Slowest {
    fn time<T>(&mut self, name: &str, step: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = step();
        let time = start.elapsed();
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, slowest)) => *slowest = time.max(*slowest),
            None => self.0.push((name.to_owned(), time)),
        }
        result
    }

    fn game_by_hints(&mut self, rules: Rules, secret: Secret) -> Result<Vec<Clue>> {
        let mut position = Position::new(rules)?;
        while !position.is_solved() {
            let name =
                if position.clues().is_empty() { "the opening hint" } else { "a later hint" };
            let advice = self.time(name, || position.advise_watched(&watch()))?;
            position.push(secret.clue(advice.guess))?;
        }
        Ok(position.clues().to_vec())
    }

    fn computer(&mut self, rules: Rules, secret: Secret, opponent: Opponent) -> Result<()> {
        let mut position = Position::new(rules)?;
        while !position.is_solved() && position.clues().len() < MOST_TURNS {
            let guess = || opponent.guess_watched(&position, &watch());
            let guess = self.time("a guess of the computer", guess)?;
            position.push(secret.clue(guess))?;
        }
        Ok(())
    }

    /// Each clue in turn gets the verdict of another secret, which mostly leaves none.
    fn contradictions(&mut self, rules: Rules, game: &[Clue]) -> Result<()> {
        for index in 0..game.len() - 1 {
            let mut clues = game[..game.len() - 1].to_vec();
            clues[index] = Secret::from_seed(rules, u64::MAX).clue(clues[index].guess());
            let position = Position::with_clues(rules, &clues)?;
            self.time("a contradiction", || position.suspects());
        }
        Ok(())
    }

    fn review(&mut self, rules: Rules, game: &[Clue]) -> Result<()> {
        for (index, clue) in game.iter().enumerate() {
            let grade = || Reviewer::new(rules)?.grade(&game[..index], clue.guess(), &watch());
            self.time("the review of one guess", grade)?;
        }
        Ok(())
    }

    fn bad_game(&mut self, rules: Rules, secret: Secret, player: BadPlayer) -> Result<()> {
        let digits = Vec::from_iter(rules.digit_set().iter());
        let mut position = Position::new(rules)?;
        for turn in 0..MOST_TURNS {
            let code = Vec::from_iter(player(rules, turn).into_iter().map(|rank| digits[rank]));
            position.push(secret.clue(Guess::from_digits(rules, &code)?))?;
            self.time("a turn of a very bad player", || position.advise_watched(&watch())).ok();
        }
        Ok(())
    }

    fn all_steps(&mut self, rules: Rules, seed: u64) -> Result<()> {
        let secret = Secret::from_seed(rules, seed);
        let game = self.game_by_hints(rules, secret)?;
        for &level in Level::ALL {
            self.computer(rules, secret, Opponent::new(level, seed))?;
        }
        self.contradictions(rules, &game)?;
        self.review(rules, &game)?;
        self.bad_game(rules, secret, probe_one_place)?;
        self.bad_game(rules, secret, swap_two_places)
    }
}

/// 1000, 0100, 0010, 0001, 2000 and so on.
fn probe_one_place(rules: Rules, turn: usize) -> Vec<usize> {
    let mut ranks = vec![0; rules.length()];
    ranks[turn % rules.length()] = 1 + turn / rules.length();
    ranks
}

/// 0123, 1023, 1203, 1230 and so on, with places further apart each time round.
fn swap_two_places(rules: Rules, turn: usize) -> Vec<usize> {
    let length = rules.length();
    let mut ranks = Vec::from_iter(0..length);
    for earlier in 0..turn {
        ranks.swap(earlier % length, (earlier + 1 + earlier / length) % length);
    }
    ranks
}

fn watch() -> Watch {
    Watch::new().with_budget(Duration::from_millis(50))
}

fn report(rules: Rules, games: u64) -> Result<()> {
    let mut slowest = Slowest::default();
    for seed in 0..games {
        slowest.all_steps(rules, seed)?;
    }
    println!("{rules}");
    for (name, time) in slowest.0 {
        println!("{:>6} ms  {name}", time.as_millis());
    }
    Ok(())
}

/// `cargo test` passes no `--bench`, and then one small game shows that this still runs.
fn main() -> Result<()> {
    if !std::env::args().any(|argument| argument == "--bench") {
        return report(Rules::MOO.to_builder().length(5).repeats(true).build()?, 1);
    }
    for (length, digits) in [(7, "0-9"), (9, "1-9"), (10, "0-9")] {
        let builder = Rules::MOO.to_builder().length(length).repeats(true);
        report(builder.digit_set(digits.parse()?).build()?, GAMES)?;
    }
    Ok(())
}
