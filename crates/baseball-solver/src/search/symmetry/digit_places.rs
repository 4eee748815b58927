//! Where each digit stands in a set, and which digits and places may be relabelled.

use std::ops::Range;

use baseball_core::Rules;

use super::relabelling::{Order, Relabelling, SAME, with_swap};
use crate::partition::{Alphabet, Board, Id, MAX_DIGITS, PackedCode, scramble};

/// With more places, only swaps of two are tried.
const ALL_ORDERS_UP_TO: usize = 6;

/// How many secrets hold a digit at each place.
pub type PlaceCounts = [u16; Rules::MAX_LENGTH];

pub struct DigitPlaces<'a> {
    board: &'a Board,
    set: &'a [Id],
    pub counts: [PlaceCounts; MAX_DIGITS],
}

impl<'a> DigitPlaces<'a> {
    pub fn new(board: &'a Board, set: &'a [Id]) -> Self {
        let mut counts = [PlaceCounts::default(); MAX_DIGITS];
        for &id in set {
            for (place, digit) in board.secret(id).code.digits(board.length()).enumerate() {
                counts[usize::from(digit)][place] += 1;
            }
        }
        Self { board, set, counts }
    }

    /// The digits that may be relabelled.
    pub fn free(&self) -> Range<usize> {
        self.pinned()..self.board.rules.digit_set().count()
    }

    pub fn free_places(&self) -> Range<usize> {
        self.pinned()..self.board.length()
    }

    /// A digit's counts, once the places have moved.
    pub fn moved(&self, digit: usize, places: Order) -> PlaceCounts {
        std::array::from_fn(|place| self.counts[digit][usize::from(places[place])])
    }

    /// The key of the relabelled set.
    pub fn key_after(&self, relabelling: Relabelling) -> u128 {
        let codes = self.set.iter().map(|&id| self.board.secret(id).code);
        let images = codes.map(|code| relabelling.apply(code, self.board.length()));
        images.map(PackedCode::key).fold(0, u128::wrapping_add)
    }

    /// For each place, a hash of how digits stand there, which does not depend on their names. Only
    /// places with equal marks can be swapped.
    pub fn place_marks(&self) -> [u64; Rules::MAX_LENGTH] {
        let mut marks = [0; Rules::MAX_LENGTH];
        for counts in &self.counts[self.free()] {
            let squares: u64 = counts.iter().map(|&count| u64::from(count).pow(2)).sum();
            for place in self.free_places() {
                marks[place] += scramble(squares << 16 | u64::from(counts[place])) >> 8;
            }
        }
        marks
    }

    /// The orders that only swap places with equal marks. The unchanged order comes first.
    pub fn place_orders(&self) -> Vec<Order> {
        let marks = self.place_marks();
        let mut orders = vec![SAME];
        for place in self.free_places() {
            let alike = (self.pinned()..place).filter(|&other| marks[other] == marks[place]);
            let swapped = self.with_swaps(&orders, place, alike);
            orders.extend(swapped);
        }
        orders
    }

    fn with_swaps(
        &self,
        orders: &[Order],
        place: usize,
        others: impl Iterator<Item = usize>,
    ) -> Vec<Order> {
        let orders = if self.board.length() <= ALL_ORDERS_UP_TO { orders } else { &[SAME] };
        let mut swapped = Vec::new();
        for other in others {
            swapped.extend(orders.iter().map(|&order| with_swap(order, place, other)));
        }
        swapped
    }

    /// How many of the first digits and places keep their names: one of each where a guess may not
    /// start with 0, since relabelling those could make a legal guess illegal.
    fn pinned(&self) -> usize {
        let rules = self.board.rules;
        usize::from(Alphabet::bans_zero(rules) && !rules.free_guesses())
    }
}
