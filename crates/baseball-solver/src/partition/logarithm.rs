//! Logarithms in fixed point, which are the same on every platform.

/// Bits after the point.
const PRECISION: u32 = 40;

/// Base-2 logarithms from 0 to `most`. Each is the sum of those of its prime factors, so splits
/// with equal information tie exactly.
pub fn logarithms(most: usize) -> Vec<u64> {
    let mut logs = vec![0; most + 1];
    for number in 2..=most {
        if logs[number] == 0 {
            add_prime(&mut logs, number);
        }
    }
    logs
}

/// A guess at the total for each size up to `most`, in 256ths: `size * (1.25 + 0.31 * log2 size)`,
/// and exact up to 2. It breaks ties between optimal guesses, so seeded duels depend on it.
pub fn estimated_totals(most: usize) -> Vec<u64> {
    let estimate = |(log, size): (u64, u64)| match size {
        ..=2 => 256 * (2 * size).saturating_sub(1),
        _ => 320 * size + ((80 * size * (log >> 16)) >> (PRECISION - 16)),
    };
    logarithms(most).into_iter().zip(0..).map(estimate).collect()
}

fn add_prime(logs: &mut [u64], prime: usize) {
    let log = logarithm(prime as u64);
    let size = logs.len();
    let powers = std::iter::successors(Some(prime), |power| power.checked_mul(prime));
    for power in powers.take_while(|&power| power < size) {
        for sum in logs[power..].iter_mut().step_by(power) {
            *sum += log;
        }
    }
}

/// Squaring the mantissa doubles its logarithm, and so yields one more bit.
fn logarithm(number: u64) -> u64 {
    let mut log = u64::from(number.ilog2());
    let mut mantissa = number << number.leading_zeros();
    for _ in 0..PRECISION {
        let square = u128::from(mantissa).pow(2);
        log = 2 * log + (square >> 127) as u64;
        mantissa = (square << square.leading_zeros() >> 64) as u64;
    }
    log
}
