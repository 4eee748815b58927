//! New names for the places and the digits.

use crate::partition::{MAX_DIGITS, PackedCode};

/// A place for each place, or a digit for each digit.
pub type Order = [u8; MAX_DIGITS];

pub const SAME: Order = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];

#[derive(Clone, Copy)]
pub struct Relabelling {
    /// Where each place takes its digit from.
    pub places: Order,
    pub digits: Order,
}

impl Relabelling {
    pub fn swapping(digit: usize, other: usize) -> Self {
        Self { places: SAME, digits: with_swap(SAME, digit, other) }
    }

    #[inline]
    pub fn apply(&self, code: PackedCode, length: usize) -> PackedCode {
        let digit = |&from: &u8| self.digits[usize::from(code.digit(from.into()))];
        PackedCode::from_digits(self.places[..length].iter().map(digit))
    }
}

pub fn with_swap(mut order: Order, one: usize, other: usize) -> Order {
    order.swap(one, other);
    order
}

pub fn inverse(order: Order) -> Order {
    let mut inverse = SAME;
    for (index, value) in SAME.into_iter().zip(order) {
        inverse[usize::from(value)] = index;
    }
    inverse
}
