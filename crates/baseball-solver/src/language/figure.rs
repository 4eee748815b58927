//! How far figures are rounded.

/// Attempts are shown to two places, so anything smaller would be shown as 0.00. It is public only
/// for the command line.
#[doc(hidden)]
pub const SMALLEST_SHOWN: f64 = 0.005;

/// The chances to win for so many of the secrets, as percentages with as few places as keep them
/// true. Each shows two digits of its distance from 0 and from 100, as in 38, 0.033 and 99.01. No
/// two that follow each other round alike, unless they are the same.
pub fn percentages<const N: usize>(wins: [u64; N], secrets: u64) -> [f64; N] {
    let exact = wins.map(|wins| 100.0 * wins as f64 / secrets as f64);
    let mut places = exact.into_iter().map(places_for).max().unwrap_or(0);
    while exact.windows(2).any(|pair| only_seem_alike(pair[0], pair[1], places)) {
        places += 1;
    }
    exact.map(|percentage| rounded(percentage, places))
}

fn places_for(percentage: f64) -> i32 {
    let distance = percentage.min(100.0 - percentage);
    if distance == 0.0 { 0 } else { 1 - distance.log10().floor() as i32 }
}

fn only_seem_alike(one: f64, other: f64, places: i32) -> bool {
    one != other && rounded(one, places) == rounded(other, places)
}

fn rounded(number: f64, places: i32) -> f64 {
    let scale = 10_f64.powi(places);
    (number * scale).round() / scale
}
