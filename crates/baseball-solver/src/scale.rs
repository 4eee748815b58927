//! What a split weighs. Every method, and the search's floor, is a cost per size of part.

use crate::kernel::LANES;

/// Bits after the point in a logarithm.
const PRECISION: u32 = 40;

/// Costs must be convex and must not fall, so that an even split is the lightest.
pub struct Scale {
    /// By size of part.
    pub costs: Vec<u64>,
    /// Added if the guess cannot be the secret.
    pub miss: u64,
    /// Whether only the largest part counts.
    pub worst_only: bool,
}

impl Scale {
    /// Costs are doubled, so that a miss only breaks ties.
    pub fn one_step(costs: impl Iterator<Item = u64>, worst_only: bool) -> Self {
        Self { costs: costs.map(|cost| 2 * cost).collect(), miss: 1, worst_only }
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
    pub fn add(&self, rows: &[[u16; LANES]], weights: &mut [u64]) {
        match rows {
            [a, b] => self.add_rows([a, b], weights),
            [a, b, c] => self.add_rows([a, b, c], weights),
            [a, b, c, d] => self.add_rows([a, b, c, d], weights),
            [a, b, c, d, e] => self.add_rows([a, b, c, d, e], weights),
            _ => rows.iter().for_each(|row| self.add_rows([row], weights)),
        }
    }

    fn add_rows<const N: usize>(&self, rows: [&[u16; LANES]; N], weights: &mut [u64]) {
        for (weight, lane) in weights.iter_mut().zip(0..LANES) {
            let costs = rows.iter().map(|row| self.costs[usize::from(row[lane])]);
            *weight = costs.fold(*weight, |sum, cost| self.combine(sum, cost));
        }
    }

    /// The weight of `secrets` spread as evenly as can be over `parts`.
    #[inline]
    pub fn even(&self, secrets: u16, parts: u16) -> u64 {
        let (size, larger) = (usize::from(secrets / parts), secrets % parts);
        let (low, high) = (self.costs[size], self.costs[size + usize::from(larger > 0)]);
        let sum = low * u64::from(parts - larger) + high * u64::from(larger);
        if self.worst_only { high } else { sum }
    }
}

/// Base-2 logarithms from 0 to `most`, in fixed point. Each is the sum of those of its prime
/// factors, so splits with equal information tie exactly, on every platform.
fn logarithms(most: usize) -> Vec<u64> {
    let mut logs = vec![0; most + 1];
    for number in 2..=most {
        if logs[number] == 0 {
            add_prime(&mut logs, number);
        }
    }
    logs
}

fn add_prime(logs: &mut [u64], prime: usize) {
    let (log, size) = (logarithm(prime as u64), logs.len());
    let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
    for power in powers.take_while(|&power| power < size) {
        logs[power..].iter_mut().step_by(power).for_each(|sum| *sum += log);
    }
}

/// Squaring the mantissa doubles its logarithm, and so yields one more bit.
fn logarithm(number: u64) -> u64 {
    let (mut log, mut mantissa) = (number.ilog2().into(), number << number.leading_zeros());
    for _ in 0..PRECISION {
        let square = u128::from(mantissa).pow(2);
        log = 2 * log + (square >> 127) as u64;
        mantissa = (square << square.leading_zeros() >> 64) as u64;
    }
    log
}

/// A guess at the total for each size up to `most`, in 256ths: `size * (1.25 + 0.31 * log2 size)`,
/// and exact up to 2.
pub fn estimates(most: usize) -> Vec<u64> {
    let estimate = |(log, size): (u64, u64)| match size {
        ..=2 => 256 * (2 * size).saturating_sub(1),
        _ => 320 * size + ((80 * size * (log >> 16)) >> (PRECISION - 16)),
    };
    logarithms(most).into_iter().zip(0..).map(estimate).collect()
}
