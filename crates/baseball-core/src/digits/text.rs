//! Sets of digits as text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{DigitSet, RADIX, value_of};
use crate::RulesError;

impl FromStr for DigitSet {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if let Some((low, high)) = decimal_range(text) {
            return between(low, high);
        }
        if looks_like_a_number(text) {
            return Err(RulesError::NumberForDigits);
        }
        let digits = listed(text)?;
        let distinct = Self::new(digits.iter().copied()).filter(|set| set.count() == digits.len());
        distinct.ok_or(RulesError::UnreadableDigits)
    }
}

fn decimal_range(text: &str) -> Option<(u8, u8)> {
    let (low, high) = text.split_once('-')?;
    let digit = |number: &str| number.parse().ok().filter(|&digit: &u8| digit <= 9);
    Some((digit(low)?, digit(high)?))
}

fn between(low: u8, high: u8) -> Result<DigitSet, RulesError> {
    if low > high {
        return Err(RulesError::InvalidDigits { low, high });
    }
    Ok(DigitSet::range(low, high))
}

/// Whoever writes `6`, `12` or `1-12` means so many digits, not the digits that stand there.
fn looks_like_a_number(text: &str) -> bool {
    let digit = |byte: u8| if byte.is_ascii_digit() { '9' } else { byte.into() };
    let form: String = text.bytes().map(digit).collect();
    let is_count = form == "9" || (form == "99" && !text.starts_with('0'));
    is_count || form.contains("99-") || form.contains("-99")
}

fn listed(text: &str) -> Result<Vec<u8>, RulesError> {
    let symbols = Vec::from_iter(text.chars().filter(|&symbol| symbol != ',' && symbol != ' '));
    let mut rest = &symbols[..];
    let mut digits = Vec::new();
    while !rest.is_empty() {
        let length = if rest.get(1) == Some(&'-') { rest.len().min(3) } else { 1 };
        digits.extend(item(rest[0], rest[length - 1])?.iter());
        rest = &rest[length..];
    }
    Ok(digits)
}

fn item(first: char, last: char) -> Result<DigitSet, RulesError> {
    let value = |symbol| value_of(symbol, RADIX).ok_or(RulesError::UnreadableDigits);
    between(value(first)?, value(last)?)
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (decimals, letters): (Vec<u8>, Vec<u8>) = self.iter().partition(|&digit| digit <= 9);
        f.pad(&match decimals[..] {
            _ if self.has_letters() => written(&decimals) + &written(&letters),
            [low, ..] if self.is_range() => alloc::format!("{low}-{}", self.span().end()),
            [one, other] => alloc::format!("{one},{other}"),
            _ => written(&decimals),
        })
    }
}

/// Three or more digits in a row are a range, and any others a list.
fn written(digits: &[u8]) -> String {
    let symbols = Vec::from_iter(digits.iter().filter_map(|&digit| DigitSet::symbol(digit)));
    let is_range = digits.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    match symbols[..] {
        [first, _, .., last] if is_range => alloc::format!("{first}-{last}"),
        _ => symbols.into_iter().collect(),
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DigitSet({self})")
    }
}
