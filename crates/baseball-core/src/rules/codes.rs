//! Counting through the legal codes.

use super::Rules;
use crate::Guess;
use crate::code::Code;

/// An odometer that skips the digits a place may not hold.
#[derive(Clone)]
pub(super) struct Codes {
    rules: Rules,
    next: Option<Code>,
}

impl Codes {
    pub(super) fn new(rules: Rules) -> Self {
        let start = Self { rules, next: None };
        let first = rules.digits.first_from(u8::from(!rules.leading_zero));
        let next = first.and_then(|digit| start.lowest_from(Code::EMPTY.pushed(digit)));
        Self { rules, next }
    }

    /// The lowest digit, `from` or above, that may follow `prefix`.
    #[inline]
    fn digit_after(&self, prefix: Code, from: u8) -> Option<u8> {
        let mut digit = self.rules.digits.first_from(from)?;
        while !self.rules.repeats && prefix.holds(digit) {
            digit = self.rules.digits.first_from(digit + 1)?;
        }
        Some(digit)
    }

    /// The lowest code that starts with `prefix`.
    #[inline]
    fn lowest_from(&self, mut prefix: Code) -> Option<Code> {
        while prefix.len() < self.rules.length() {
            prefix = prefix.pushed(self.digit_after(prefix, 0)?);
        }
        Some(prefix)
    }

    #[inline]
    fn successor(&self, mut code: Code) -> Option<Code> {
        loop {
            let last = code.pop()?;
            if let Some(digit) = self.digit_after(code, last + 1) {
                return self.lowest_from(code.pushed(digit));
            }
        }
    }
}

impl Iterator for Codes {
    type Item = Guess;

    #[inline]
    fn next(&mut self) -> Option<Guess> {
        let code = self.next?;
        self.next = self.successor(code);
        Some(Guess(code))
    }
}
