//! What a split weighs. Every one-step method, and the search's floor, is a cost per size of part.

use baseball_core::Rules;

use super::lanes::LANES;
use super::logarithm::logarithms;

/// Even splits of fewer secrets than this are worked out beforehand.
const FEW: u16 = 256;

/// The secrets that share a number of digits with a guess make no more parts.
const MOST_PARTS: usize = Rules::MAX_LENGTH;

/// Costs must be convex and must not fall, so that an even split is the lightest.
pub struct PartCosts {
    pub by_size: Vec<u64>,
    /// Added if the guess cannot be the secret.
    pub cannot_win: u64,
    /// Whether only the largest part counts.
    worst_only: bool,
    /// The weights of even splits, by secrets and then by parts less one.
    evens: Vec<[u64; MOST_PARTS]>,
}

impl PartCosts {
    pub fn new(by_size: Vec<u64>, cannot_win: u64, worst_only: bool) -> Self {
        let mut costs = Self { by_size, cannot_win, worst_only, evens: Vec::new() };
        for secrets in (0..FEW).take(costs.by_size.len()) {
            let evens = std::array::from_fn(|index| costs.work_out_even(secrets, index as u16 + 1));
            costs.evens.push(evens);
        }
        costs
    }

    /// Costs are doubled, so that being unable to win only breaks ties.
    pub fn one_step(costs: impl Iterator<Item = u64>, worst_only: bool) -> Self {
        Self::new(costs.map(|cost| 2 * cost).collect(), 1, worst_only)
    }

    /// The most information is the least sum of `size * log(size)`.
    pub fn entropy(most: usize) -> Self {
        Self::one_step(logarithms(most).into_iter().zip(0..).map(|(log, size)| log * size), false)
    }

    #[inline]
    pub fn combine(&self, one: u64, other: u64) -> u64 {
        if self.worst_only { one.max(other) } else { one + other }
    }

    /// Adds to each lane's weight the parts that it has in `rows`. With the number of rows known
    /// to the compiler, a lane's sum stays in a register.
    #[inline(always)]
    pub fn add(&self, rows: &[[u16; LANES]], weights: &mut [u64]) {
        match rows {
            [a, b] => self.add_rows([a, b], weights),
            [a, b, c] => self.add_rows([a, b, c], weights),
            [a, b, c, d] => self.add_rows([a, b, c, d], weights),
            [a, b, c, d, e] => self.add_rows([a, b, c, d, e], weights),
            _ => self.add_each_row(rows, weights),
        }
    }

    /// The weight of a guess that makes these losing parts of so many secrets.
    pub fn of_split(&self, sizes: &[u16], secrets: usize) -> u64 {
        let wins = secrets - sizes.iter().map(|&size| usize::from(size)).sum::<usize>();
        let costs = sizes.iter().map(|&size| self.by_size[usize::from(size)]);
        let weight = costs.fold(self.by_size[wins], |sum, cost| self.combine(sum, cost));
        if wins > 0 { weight } else { weight + self.cannot_win }
    }

    /// Adds a part that every lane has.
    pub fn add_to_all(&self, size: usize, weights: &mut [u64]) {
        for weight in weights {
            *weight = self.combine(*weight, self.by_size[size]);
        }
    }

    /// The weight of `secrets` spread as evenly as can be over `parts`.
    #[inline]
    pub fn even(&self, secrets: u16, parts: u16) -> u64 {
        match self.evens.get(usize::from(secrets)) {
            Some(evens) => evens[usize::from(parts) - 1],
            None => self.work_out_even(secrets, parts),
        }
    }

    fn work_out_even(&self, secrets: u16, parts: u16) -> u64 {
        let size = usize::from(secrets / parts);
        let larger_parts = secrets % parts;
        let larger = self.by_size[size + usize::from(larger_parts > 0)];
        let smaller = self.by_size[size];
        let sum = smaller * u64::from(parts - larger_parts) + larger * u64::from(larger_parts);
        if self.worst_only { larger } else { sum }
    }

    fn add_each_row(&self, rows: &[[u16; LANES]], weights: &mut [u64]) {
        for row in rows {
            self.add_rows([row], weights);
        }
    }

    fn add_rows<const N: usize>(&self, rows: [&[u16; LANES]; N], weights: &mut [u64]) {
        for (weight, lane) in weights.iter_mut().zip(0..LANES) {
            let costs = rows.iter().map(|row| self.by_size[usize::from(row[lane])]);
            *weight = costs.fold(*weight, |sum, cost| self.combine(sum, cost));
        }
    }
}
