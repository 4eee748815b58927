//! The secrets and guesses of one problem, ready to be played against each other.

use baseball_core::{Guess, Rules};
use fearless_simd::Level;

use super::code::{Alphabet, MAX_DIGITS, PackedCode};
use super::family::Family;
use super::lanes::{self, Chunk, Job, RepeatedDigits, WIDE_LANES};
use super::verdict::VerdictIndex;

/// A secret on a board. Secrets are numbered by family, and a set lists them in ascending order.
pub type Id = u16;

/// A guess on a board. Guesses sort as their text does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardGuess {
    pub code: PackedCode,
    pub family: usize,
}

pub struct BoardSecret {
    pub code: PackedCode,
    pub key: u128,
    /// Its family among the guesses.
    pub family: u32,
}

pub struct Board {
    pub rules: Rules,
    pub alphabet: Alphabet,
    /// The instructions to use.
    pub level: Level,
    pub families: Vec<Family>,
    /// For each family, how often each digit occurs.
    pub tallies: Vec<[u8; MAX_DIGITS]>,
    /// Whether a set may only be guessed at with its own secrets.
    pub candidates_only: bool,
    pub secrets: Vec<BoardSecret>,
    pub repeated: Vec<RepeatedDigits>,
    /// For each secret, the chunk of `shared` at which its row starts.
    pub rows: Vec<u32>,
    /// The digits in common: a row per family of secrets, a byte per family of guesses, padded
    /// with 0 to whole chunks.
    pub shared: Vec<Chunk>,
}

impl Board {
    pub const MAX_SECRETS: usize = Id::MAX as usize;

    /// A board with every legal guess.
    pub fn new(rules: Rules, secrets: impl Iterator<Item = Guess>) -> Self {
        Self::with_guesses(rules, secrets, rules.guesses())
    }

    /// A board for play with candidates only. `secrets` ascend.
    pub fn of_candidates(rules: Rules, secrets: &[Guess]) -> Self {
        let codes = secrets.iter().copied();
        Self { candidates_only: true, ..Self::with_guesses(rules, codes.clone(), codes) }
    }

    /// `guesses` ascend, and include the secrets.
    pub(super) fn with_guesses(
        rules: Rules,
        secrets: impl Iterator<Item = Guess>,
        guesses: impl Iterator<Item = Guess>,
    ) -> Self {
        let mut board = Self::without_secrets(rules, guesses);
        let mut winners = Vec::from_iter(secrets.map(|secret| board.find(secret)));
        winners.sort_unstable_by_key(|guess| (guess.family, guess.code));
        board.add_secrets(&winners);
        board
    }

    #[cfg(test)]
    pub fn guesses(&self) -> impl Iterator<Item = BoardGuess> {
        let families = self.families.iter().enumerate();
        families
            .flat_map(|(family, it)| it.codes.iter().map(move |&code| BoardGuess { code, family }))
    }

    pub fn all_secrets(&self) -> Vec<Id> {
        (0..self.secrets.len() as Id).collect()
    }

    #[inline]
    pub fn length(&self) -> usize {
        self.rules.length()
    }

    #[inline]
    pub fn secret(&self, id: Id) -> &BoardSecret {
        &self.secrets[usize::from(id)]
    }

    /// The sum of the secrets' keys.
    #[inline]
    pub fn key(&self, set: &[Id]) -> u128 {
        set.iter().map(|&id| self.secret(id).key).fold(0, u128::wrapping_add)
    }

    /// The guess that wins against this secret.
    #[inline]
    pub fn winner(&self, id: Id) -> BoardGuess {
        BoardGuess { code: self.secret(id).code, family: self.secret(id).family as usize }
    }

    pub fn lowest_candidate(&self, set: &[Id]) -> BoardGuess {
        set.iter().map(|&id| self.winner(id)).fold(self.winner(set[0]), BoardGuess::min)
    }

    pub fn may_win(&self, set: &[Id], guess: BoardGuess) -> bool {
        let order = |guess: BoardGuess| (guess.family, guess.code);
        set.binary_search_by_key(&order(guess), |&id| order(self.winner(id))).is_ok()
    }

    pub fn find(&self, guess: Guess) -> BoardGuess {
        let code = self.alphabet.pack(guess);
        let tally = code.tally(self.length());
        BoardGuess { code, family: self.families.partition_point(|family| family.tally < tally) }
    }

    pub fn spell(&self, guess: BoardGuess) -> Guess {
        self.alphabet.unpack(guess.code)
    }

    /// The digits that a secret has in common with any guess of a family.
    #[inline(always)]
    pub fn shared_with(&self, id: Id, family: usize) -> usize {
        let chunk = &self.shared[self.rows[usize::from(id)] as usize + family / WIDE_LANES];
        chunk.0.as_flattened()[family % WIDE_LANES].into()
    }

    #[inline]
    pub fn verdict(&self, id: Id, guess: BoardGuess) -> VerdictIndex {
        let strikes = self.length() - self.secret(id).code.differences(guess.code);
        VerdictIndex::new(self.shared_with(id, guess.family), strikes)
    }

    /// The index of the home run. Just before it stands one that no guess can get.
    #[inline]
    pub fn home_run(&self) -> usize {
        VerdictIndex::new(self.length(), self.length()).get()
    }

    /// Families are taken a chunk of `WIDE_LANES` at a time.
    #[inline]
    pub fn chunk_count(&self) -> usize {
        self.families.len().div_ceil(WIDE_LANES)
    }

    #[inline]
    pub fn run<J: Job>(&self, job: J) -> J::Output {
        lanes::run(self.level, self.length(), job)
    }

    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    fn without_secrets(rules: Rules, guesses: impl Iterator<Item = Guess>) -> Self {
        Self {
            rules,
            alphabet: Alphabet::new(rules),
            level: Level::new(),
            families: families_of(rules, guesses),
            tallies: Vec::new(),
            candidates_only: false,
            secrets: Vec::new(),
            repeated: Vec::new(),
            rows: Vec::new(),
            shared: Vec::new(),
        }
    }

    fn add_secrets(&mut self, winners: &[BoardGuess]) {
        self.tallies = self.families.iter().map(|family| family.tally.counts()).collect();
        let copies = copies_by_digit(&self.tallies);
        for family in winners.chunk_by(|one, other| one.family == other.family) {
            let row = self.add_row(family[0].family, &copies);
            self.rows.resize(self.rows.len() + family.len(), row);
        }
        self.secrets = winners.iter().copied().map(BoardSecret::new).collect();
        self.repeated = winners.iter().map(|winner| RepeatedDigits::of(winner.code)).collect();
    }

    fn add_row(&mut self, family: usize, copies: &[[Chunk; MAX_DIGITS]]) -> u32 {
        let start = self.shared.len();
        let own = &self.tallies[family];
        self.shared.extend(copies.iter().map(|others| digits_in_common(own, others)));
        start as u32
    }
}

impl BoardSecret {
    fn new(BoardGuess { code, family }: BoardGuess) -> Self {
        Self { code, key: code.key(), family: family as u32 }
    }
}

fn families_of(rules: Rules, guesses: impl Iterator<Item = Guess>) -> Vec<Family> {
    let alphabet = Alphabet::new(rules);
    Family::all(rules.length(), guesses.map(|guess| alphabet.pack(guess)))
}

/// For each chunk of families and each digit, how often each family has it.
fn copies_by_digit(tallies: &[[u8; MAX_DIGITS]]) -> Vec<[Chunk; MAX_DIGITS]> {
    let mut copies = vec![[Chunk::default(); MAX_DIGITS]; tallies.len().div_ceil(WIDE_LANES)];
    for (family, tally) in tallies.iter().enumerate() {
        for (chunk, &count) in copies[family / WIDE_LANES].iter_mut().zip(tally) {
            chunk.0.as_flattened_mut()[family % WIDE_LANES] = count;
        }
    }
    copies
}

fn digits_in_common(own: &[u8; MAX_DIGITS], others: &[Chunk; MAX_DIGITS]) -> Chunk {
    let mut chunk = Chunk::default();
    for (&own, others) in own.iter().zip(others) {
        for (shared, &other) in chunk.0.as_flattened_mut().iter_mut().zip(others.0.as_flattened()) {
            *shared = shared.wrapping_add(own.min(other));
        }
    }
    chunk
}
