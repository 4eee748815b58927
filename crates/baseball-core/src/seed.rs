//! From a seed to a secret. Every step here is a public contract: changing one changes the
//! secrets of stored seeds. That is why no sampling code of `rand` is used.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Rules;
use crate::code::Code;
use crate::digits::RADIX;

pub(crate) fn draw(rules: Rules, seed: u64) -> Code {
    let mut stream = Stream::new(seed);
    loop {
        let code = if rules.repeats() { stream.rolled(rules) } else { stream.shuffled(rules) };
        if rules.leading_zero() || code.digits().next() != Some(0) {
            return code;
        }
    }
}

struct Stream(ChaCha8Rng);

impl Stream {
    fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// Words past the last whole multiple of `bound` are dropped, so no result is favoured.
    fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let word = self.0.next_u32();
            let rest = word % bound;
            if (word - rest).checked_add(bound - 1).is_some() {
                return rest as usize;
            }
        }
    }

    fn rolled(&mut self, rules: Rules) -> Code {
        let deck = ascending_digits(rules);
        let size = rules.digit_set().count();
        let roll = |_| deck[self.below(size)];
        (0..rules.length()).map(roll).fold(Code::EMPTY, Code::pushed)
    }

    /// Fisher-Yates on the ascending digits, stopped once the code's places are filled.
    fn shuffled(&mut self, rules: Rules) -> Code {
        let mut deck = ascending_digits(rules);
        let size = rules.digit_set().count();
        let mut code = Code::EMPTY;
        for place in 0..rules.length() {
            deck.swap(place, place + self.below(size - place));
            code = code.pushed(deck[place]);
        }
        code
    }
}

fn ascending_digits(rules: Rules) -> [u8; RADIX as usize] {
    let mut deck = [0; RADIX as usize];
    for (card, digit) in deck.iter_mut().zip(rules.digit_set().iter()) {
        *card = digit;
    }
    deck
}
