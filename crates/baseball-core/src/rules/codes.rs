//! Counting through the legal codes.

use super::Rules;
use crate::Guess;
use crate::code::Code;

/// An odometer that skips the digits a place may not hold.
#[derive(Clone)]
pub(super) struct Codes {
    rules: Rules,
    /// The next code. It is empty after the last.
    code: Code,
    /// A bit for each of its digits, unless they may repeat.
    taken: u64,
}

impl Codes {
    pub(super) fn new(rules: Rules) -> Self {
        let mut codes = Self { rules, code: Code::EMPTY, taken: 0 };
        codes.fill(u8::from(!rules.leading_zero));
        codes
    }

    /// Fills the places with their lowest digits, the first of them with `from` or above. It tells
    /// whether there was such a digit. The rules leave enough for the later places.
    #[inline]
    fn fill(&mut self, mut from: u8) -> bool {
        while self.code.len() < self.rules.length() {
            let Some(digit) = self.rules.digits.first_from(from, self.taken) else { return false };
            self.code = self.code.pushed(digit);
            self.taken |= u64::from(!self.rules.repeats) << digit;
            from = 0;
        }
        true
    }

    #[inline]
    fn advance(&mut self) {
        while let Some(last) = self.code.pop() {
            self.taken &= !(1 << last);
            if self.fill(last + 1) {
                return;
            }
        }
    }
}

impl Iterator for Codes {
    type Item = Guess;

    #[inline]
    fn next(&mut self) -> Option<Guess> {
        let code = self.code;
        self.advance();
        (code.len() > 0).then_some(Guess(code))
    }
}
