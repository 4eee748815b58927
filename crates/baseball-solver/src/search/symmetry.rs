//! The relabellings of places and digits that leave a set as it is.
//!
//! A guess and its image under one have the same total, so only the lowest of each class is tried.
//! They are found from the set, not from the guesses that led to it, which covers digits that are
//! unused or known to be absent. Each is checked against the set's key. Missing one costs only
//! time: the lowest guess of a class has no lower image, so it is always kept.

use baseball_core::Rules;

use super::Hope;
use super::node::Node;
use crate::board::Board;
use crate::code::Code;
use crate::one_step::bans_zero;

/// With more places, only swaps of two are tried.
const ALL_ORDERS_UP_TO: usize = 6;

/// Fewer guesses are tried sooner than their symmetry is found.
const WORTH_FROM: usize = 4;

/// A place for each place, or a digit for each digit.
type Order = [u8; 10];

const SAME: Order = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/// How many secrets hold a digit at each place.
type Profile = [u16; 10];

#[derive(Clone, Copy)]
struct Map {
    /// Where each place takes its digit from.
    places: Order,
    digits: Order,
}

pub struct Symmetry {
    length: usize,
    /// For each digit, as bits, the digits that it can be swapped with, itself among them.
    classes: [u16; 10],
    /// At most one for each order of places.
    maps: Vec<Map>,
}

/// A set whose symmetry is sought.
struct Shape<'a> {
    board: &'a Board,
    node: Node<'a>,
    profiles: [Profile; 10],
}

impl Symmetry {
    /// Leaves one guess of each class.
    pub(super) fn prune(board: &Board, node: Node, hopes: &mut Vec<Hope>) {
        if hopes.len() >= WORTH_FROM {
            let symmetry = Self::of(&Shape::new(board, node));
            if symmetry.maps.len() > 1 || symmetry.classes.iter().any(|c| c.count_ones() > 1) {
                hopes.retain(|hope| symmetry.keeps(hope.guess.code));
            }
        }
    }

    fn of(shape: &Shape) -> Self {
        let length = shape.board.length();
        let maps = place_orders(shape.board.rules).filter_map(|places| shape.map_with(places));
        Self { length, classes: shape.classes(), maps: maps.collect() }
    }

    fn keeps(&self, guess: Code) -> bool {
        self.maps.iter().all(|map| self.lowest_relabelling(map.apply(guess, self.length)) >= guess)
    }

    /// Gives each digit, as it first appears, the lowest free digit of its class.
    fn lowest_relabelling(&self, code: Code) -> Code {
        let (mut labels, mut taken) = ([None; 10], 0);
        Code::from_digits(code.digits(self.length).map(usize::from).map(|digit| {
            let lowest = (self.classes[digit] & !taken).trailing_zeros() as u8;
            let label = *labels[digit].get_or_insert(lowest);
            taken |= 1 << label;
            label
        }))
    }
}

impl<'a> Shape<'a> {
    fn new(board: &'a Board, node: Node<'a>) -> Self {
        let mut profiles = [[0; 10]; 10];
        for &id in node.set {
            let digits = board.secret(id).code.digits(board.length()).enumerate();
            digits.for_each(|(place, digit)| profiles[usize::from(digit)][place] += 1);
        }
        Self { board, node, profiles }
    }

    /// Being swappable is transitive, so a digit is only compared with the lowest of each class.
    fn classes(&self) -> [u16; 10] {
        let mut heads = SAME;
        for digit in self.free_digits() {
            let mut lower = self.free_digits().filter(|&d| d < digit && heads[d] == d as u8);
            let head = lower.find(|&head| self.swappable(head, digit));
            heads[digit] = head.unwrap_or(digit) as u8;
        }
        heads.map(|head| (0..10).filter(|&d| heads[d] == head).map(|d| 1 << d).sum())
    }

    fn swappable(&self, one: usize, other: usize) -> bool {
        let swap = Map { places: SAME, digits: swapped(one, other) };
        self.profiles[one] == self.profiles[other] && self.survives(swap)
    }

    /// A digit can only become one with the same profile, once the places have moved.
    fn map_with(&self, places: Order) -> Option<Map> {
        let (mut digits, mut taken) = (SAME, [false; 10]);
        for digit in self.free_digits() {
            let moved = places.map(|from| self.profiles[digit][usize::from(from)]);
            let image = self.free_digits().find(|&d| !taken[d] && self.profiles[d] == moved)?;
            (digits[digit], taken[image]) = (image as u8, true);
        }
        Some(Map { places, digits }).filter(|&map| places == SAME || self.survives(map))
    }

    fn survives(&self, map: Map) -> bool {
        let image = |&id| map.apply(self.board.secret(id).code, self.board.length()).key();
        self.node.set.iter().map(image).fold(0, u128::wrapping_add) == self.node.key
    }

    /// A banned leading zero makes 0 special even where it is absent: guesses must stay legal.
    fn free_digits(&self) -> std::ops::Range<usize> {
        let (low, high) = self.board.rules.digits().into_inner();
        usize::from(low) + usize::from(bans_zero(self.board.rules))..usize::from(high) + 1
    }
}

impl Map {
    fn apply(&self, code: Code, length: usize) -> Code {
        let digit = |&from: &u8| self.digits[usize::from(code.digit(from.into()))];
        Code::from_digits(self.places[..length].iter().map(digit))
    }
}

/// The unchanged order comes first. A banned leading zero pins the first place.
fn place_orders(rules: Rules) -> impl Iterator<Item = Order> {
    let (first, length) = (usize::from(bans_zero(rules)), rules.length());
    let mut orders = vec![SAME];
    for place in first..length {
        let known = if length <= ALL_ORDERS_UP_TO { orders.len() } else { 1 };
        for (index, other) in (0..known).flat_map(|i| (first..place).map(move |other| (i, other))) {
            orders.push(swapped(place, other).map(|from| orders[index][usize::from(from)]));
        }
    }
    orders.into_iter()
}

fn swapped(one: usize, other: usize) -> Order {
    let mut order = SAME;
    order.swap(one, other);
    order
}
