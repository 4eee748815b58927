//! Building the codes place by place, and leaving a prefix as soon as its clues cannot be met.

use std::num::NonZeroU16;
use std::vec;

use baseball_core::{Clue, Rules};

use super::needs::{Gains, Needs};
use crate::partition::{Alphabet, PackedCode};

/// So many prefixes are continued at a time, which keeps the inner loop long and the lists short.
const BATCH: usize = 64;

/// The first places of a code, or all of them. Its digits are their ranks in the `Alphabet`.
#[derive(Clone, Copy, Default)]
pub struct Prefix {
    pub code: PackedCode,
    /// A bit for each digit that it holds.
    pub digits: u16,
    /// How often each digit occurs, a nibble per digit.
    tally: u64,
    pub(super) needs: Needs,
}

/// The whole codes that fit the first eight clues, in ascending order and a batch at a time.
pub struct Walk {
    rules: Rules,
    gains: Gains,
    may_miss_one: bool,
    /// For each length short of a whole code, the prefixes that are still to be continued.
    prefixes: Vec<vec::IntoIter<Prefix>>,
}

impl Walk {
    pub fn new(rules: Rules, clues: &[(usize, Clue)], may_miss_one: bool) -> Self {
        let mut prefixes = vec![vec::IntoIter::default(); rules.length()];
        prefixes[0] = vec![Prefix { needs: Needs::of(clues), ..Prefix::default() }].into_iter();
        Self { rules, gains: Gains::new(&Alphabet::new(rules), clues), may_miss_one, prefixes }
    }
}

impl Iterator for Walk {
    type Item = Vec<Prefix>;

    /// The longest prefixes are continued first, as they lead to the lowest codes that are left.
    fn next(&mut self) -> Option<Vec<Prefix>> {
        loop {
            let place = self.prefixes.iter().rposition(|list| list.len() > 0)?;
            let batch = self.prefixes[place].by_ref().take(BATCH);
            let longer = Step::new(self.rules, place, self.may_miss_one).take(&self.gains, batch);
            match self.prefixes.get_mut(place + 1) {
                Some(list) => *list = longer.into_iter(),
                None => return Some(longer),
            }
        }
    }
}

/// Filling one place. The sets of digits have a bit for each.
struct Step {
    place: usize,
    places_after: u64,
    digits: u16,
    /// No prefix has more continuations.
    most_digits: usize,
    /// The digits that may not be repeated: all, or none.
    single: u16,
    forgiven_misses: u64,
}

impl Step {
    fn new(rules: Rules, place: usize, may_miss_one: bool) -> Self {
        let count = rules.digit_set().count();
        let all = u16::MAX >> (16 - count);
        Self {
            place,
            places_after: (rules.length() - 1 - place) as u64,
            digits: all - u16::from(place == 0 && Alphabet::bans_zero(rules)),
            most_digits: if rules.repeats() { count } else { count - place },
            single: if rules.repeats() { 0 } else { all },
            forgiven_misses: may_miss_one.into(),
        }
    }

    /// The continuations that can still fit.
    fn take(&self, gains: &Gains, batch: impl ExactSizeIterator<Item = Prefix>) -> Vec<Prefix> {
        let mut longer = vec![Prefix::default(); batch.len() * self.most_digits];
        let mut kept = 0;
        for prefix in batch {
            kept += self.continue_into(&mut longer[kept..], gains, prefix);
        }
        longer.truncate(kept);
        longer
    }

    /// Returns how many continuations it keeps. Each is written down, and is overwritten by the
    /// next unless it can fit, since a processor would often mispredict an `if` here.
    #[inline]
    fn continue_into(&self, longer: &mut [Prefix], gains: &Gains, prefix: Prefix) -> usize {
        let mut kept = 0;
        for digit in self.digits_after(prefix) {
            let continued = self.continued(gains, prefix, digit);
            longer[kept] = continued;
            kept += usize::from(self.can_fit(continued));
        }
        kept
    }

    #[inline]
    fn digits_after(&self, prefix: Prefix) -> impl Iterator<Item = usize> {
        let digits = NonZeroU16::new(self.digits & !(prefix.digits & self.single));
        let without_lowest = |rest: &NonZeroU16| NonZeroU16::new(rest.get() & (rest.get() - 1));
        std::iter::successors(digits, without_lowest).map(|rest| rest.trailing_zeros() as usize)
    }

    #[inline]
    fn continued(&self, gains: &Gains, prefix: Prefix, digit: usize) -> Prefix {
        let earlier_copies = (prefix.tally >> (4 * digit) & 0xf) as usize;
        Prefix {
            code: prefix.code.with(self.place, digit as u8),
            digits: prefix.digits | 1 << digit,
            tally: prefix.tally + (1 << (4 * digit)),
            needs: gains.after(prefix.needs, self.place, digit, earlier_copies),
        }
    }

    /// Masking a word with itself less 1 clears its lowest bit, and so forgives one miss.
    #[inline]
    fn can_fit(&self, prefix: Prefix) -> bool {
        let missed = prefix.needs.missed(self.places_after);
        missed & missed.wrapping_sub(self.forgiven_misses) == 0
    }
}
