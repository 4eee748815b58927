//! One key for sets that differ by a relabelling.
//!
//! Places, and then digits, are sorted by what a relabelling cannot change. A tie may leave two
//! such sets with different keys, which costs only time: a key is always that of a true image of
//! the set.

use super::digit_places::DigitPlaces;
use super::relabelling::{Order, Relabelling, SAME, inverse};
use crate::partition::{Board, Id};

pub fn key_in_standard_form(board: &Board, set: &[Id]) -> u128 {
    let digits = DigitPlaces::new(board, set);
    let places = sorted_places(&digits);
    digits.key_after(Relabelling { places, digits: inverse(sorted_digits(&digits, places)) })
}

fn sorted_places(digits: &DigitPlaces) -> Order {
    let marks = digits.place_marks();
    let mut order = SAME;
    order[digits.free_places()].sort_by_key(|&place| marks[usize::from(place)]);
    order
}

fn sorted_digits(digits: &DigitPlaces, places: Order) -> Order {
    let counts = SAME.map(|digit| digits.moved(digit.into(), places));
    let mut order = SAME;
    order[digits.free()].sort_by_key(|&digit| &counts[usize::from(digit)]);
    order
}
