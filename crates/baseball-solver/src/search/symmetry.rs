//! The relabellings of places and digits that leave a set as it is.
//!
//! A guess and its image under one have the same cost, so only the lowest of each class is tried.
//! They are found from the set, not from the guesses that led to it, which covers digits that are
//! unused or known to be absent. Each is checked against the set's key. Missing one costs only
//! time: the lowest guess of a class has no lower image, so it is always kept.

mod digit_places;
mod relabelling;
mod standard_form;

pub use standard_form::key_in_standard_form;

use crate::partition::{Board, Id, MAX_DIGITS, PackedCode};
use digit_places::DigitPlaces;
use relabelling::{Order, Relabelling, SAME};

pub struct Symmetry {
    length: usize,
    /// For each digit, as bits, the digits that it can be swapped with, itself among them.
    swappable: [u16; MAX_DIGITS],
    /// Whether any digit can be swapped with another.
    has_swaps: bool,
    /// At most one for each order of places, and none if the set has no symmetry at all.
    relabellings: Vec<Relabelling>,
}

/// A set whose symmetry is being looked for.
struct Finder<'a> {
    digits: DigitPlaces<'a>,
    key: u128,
}

impl Symmetry {
    pub fn of(board: &Board, set: &[Id]) -> Self {
        let finder = Finder { digits: DigitPlaces::new(board, set), key: board.key(set) };
        let swappable = finder.swappable();
        let orders = finder.digits.place_orders().into_iter();
        let mut relabellings = Vec::from_iter(orders.filter_map(|order| finder.relabelling(order)));
        let has_swaps = swappable.iter().any(|class| class.count_ones() > 1);
        if relabellings.len() == 1 && !has_swaps {
            relabellings.clear();
        }
        Self { length: board.length(), swappable, has_swaps, relabellings }
    }

    /// Whether the guess is the lowest of its class, as far as is known.
    #[inline]
    pub fn keeps(&self, guess: PackedCode) -> bool {
        let mut images = self.relabellings.iter().map(|one| one.apply(guess, self.length));
        images.all(|image| {
            image >= guess && (!self.has_swaps || self.lowest_by_swaps(image) >= guess)
        })
    }

    /// Whether any guess with the digits of this one can be the lowest of its class. None can if
    /// one of its digits can be swapped for a lower one that the guess lacks.
    #[inline]
    pub fn keeps_family_of(&self, guess: PackedCode) -> bool {
        let mut used = 0;
        let mut needed = 0;
        for digit in guess.digits(self.length) {
            used |= 1 << digit;
            needed |= self.swappable[usize::from(digit)] & ((1 << digit) - 1);
        }
        needed & !used == 0
    }

    /// Gives each digit, as it first appears, the lowest free digit that it can be swapped with.
    fn lowest_by_swaps(&self, code: PackedCode) -> PackedCode {
        let mut labels = [None; MAX_DIGITS];
        let mut taken = 0;
        PackedCode::from_digits(code.digits(self.length).map(usize::from).map(|digit| {
            let lowest = (self.swappable[digit] & !taken).trailing_zeros() as u8;
            let label = *labels[digit].get_or_insert(lowest);
            taken |= 1 << label;
            label
        }))
    }
}

impl Finder<'_> {
    /// Being swappable is transitive, so a digit is only compared with the lowest of each class.
    fn swappable(&self) -> [u16; MAX_DIGITS] {
        let mut lowest = SAME;
        let mut classes = SAME.map(|digit| 1 << digit);
        for digit in self.digits.free() {
            let mut heads = (self.digits.free().start..digit).filter(|&d| lowest[d] == d as u8);
            let head = heads.find(|&head| self.can_swap(head, digit)).unwrap_or(digit);
            lowest[digit] = head as u8;
            classes[head] |= 1 << digit;
        }
        lowest.map(|head| classes[usize::from(head)])
    }

    fn can_swap(&self, one: usize, other: usize) -> bool {
        let stand_alike = self.digits.counts[one] == self.digits.counts[other];
        stand_alike && self.is_kept_by(Relabelling::swapping(one, other))
    }

    /// A digit can only become one with the same counts, once the places have moved.
    fn relabelling(&self, places: Order) -> Option<Relabelling> {
        let mut relabelling = Relabelling { places, digits: SAME };
        let mut taken = [false; MAX_DIGITS];
        for digit in self.digits.free() {
            let moved = self.digits.moved(digit, places);
            let image =
                self.digits.free().find(|&d| !taken[d] && self.digits.counts[d] == moved)?;
            relabelling.digits[digit] = image as u8;
            taken[image] = true;
        }
        (places == SAME || self.is_kept_by(relabelling)).then_some(relabelling)
    }

    fn is_kept_by(&self, relabelling: Relabelling) -> bool {
        self.digits.key_after(relabelling) == self.key
    }
}
