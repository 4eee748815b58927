//! Weighing any one guess against some secrets, where the guesses are too many for a board.

use baseball_core::{Guess, Rules};

use super::code::{Alphabet, MAX_DIGITS, Tally};
use super::costs::PartCosts;

/// The secrets that are scored at once. The loops over them are plain enough for the compiler to
/// turn into vector code.
const LANES: usize = 32;

/// A verdict is numbered as this times the digits in common, plus the strikes.
const PER_SHARED_DIGIT: u8 = Rules::MAX_LENGTH as u8 + 1;

pub struct Sample {
    alphabet: Alphabet,
    costs: PartCosts,
    /// At most `u16::MAX`, the largest size of a part.
    pub secrets: Vec<Guess>,
    batches: Vec<Batch>,
}

/// A secret in each lane that is used.
#[derive(Default)]
struct Batch {
    used: usize,
    digits: [[u8; LANES]; Rules::MAX_LENGTH],
    /// How often each digit occurs.
    copies: [[u8; LANES]; MAX_DIGITS],
}

impl Sample {
    pub fn new(rules: Rules, secrets: Vec<Guess>, costs: PartCosts) -> Self {
        let alphabet = Alphabet::new(rules);
        let batches = secrets.chunks(LANES).map(|chunk| Batch::new(&alphabet, chunk)).collect();
        Self { alphabet, costs, secrets, batches }
    }

    pub fn weigh(&self, guess: Guess) -> u64 {
        let digits = self.digits_of(guess);
        let mut sizes = [0; 256];
        for batch in &self.batches {
            for &verdict in &batch.verdicts(&digits)[..batch.used] {
                sizes[usize::from(verdict)] += 1;
            }
        }
        let home_run = (usize::from(PER_SHARED_DIGIT) + 1) * digits.len();
        self.costs.of_split(&sizes[..home_run], self.secrets.len())
    }

    /// The weight of a guess that cannot win, and gives each secret a verdict of its own.
    pub fn weight_of_all_apart(&self) -> u64 {
        self.costs.of_split(&vec![1; self.secrets.len()], self.secrets.len())
    }

    /// What weighing one guess costs, in the units of `Work::spend`.
    pub fn steps_per_guess(&self) -> usize {
        3 * self.secrets.len() + 300
    }

    /// Each digit's rank, and how many copies of it stand before it.
    fn digits_of(&self, guess: Guess) -> Vec<(u8, u8)> {
        let mut digits = Vec::with_capacity(Rules::MAX_LENGTH);
        let mut earlier = Tally::default();
        for rank in guess.digits().map(|digit| self.alphabet.rank(digit)) {
            digits.push((rank, earlier.count(rank.into())));
            earlier = earlier.with(rank.into());
        }
        digits
    }
}

impl Batch {
    fn new(alphabet: &Alphabet, secrets: &[Guess]) -> Self {
        let mut batch = Self { used: secrets.len(), ..Self::default() };
        for (lane, secret) in secrets.iter().enumerate() {
            for (place, rank) in secret.digits().map(|digit| alphabet.rank(digit)).enumerate() {
                batch.digits[place][lane] = rank;
                batch.copies[usize::from(rank)][lane] += 1;
            }
        }
        batch
    }

    /// The guess's second copy of a digit is shared with the secrets that have more than one.
    fn verdicts(&self, guess: &[(u8, u8)]) -> [u8; LANES] {
        let mut verdicts = [0_u8; LANES];
        for (digits, &(rank, earlier_copies)) in self.digits.iter().zip(guess) {
            let copies = &self.copies[usize::from(rank)];
            for lane in 0..LANES {
                let shared = PER_SHARED_DIGIT * u8::from(copies[lane] > earlier_copies);
                let strike = u8::from(digits[lane] == rank);
                verdicts[lane] = verdicts[lane].wrapping_add(shared + strike);
            }
        }
        verdicts
    }
}
