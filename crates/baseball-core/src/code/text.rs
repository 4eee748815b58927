//! Codes as people type them.

use core::fmt;
use core::str::FromStr;

use super::check::check_digits;
use super::{Code, CodeError};
use crate::digits::{RADIX, value_of};
use crate::width::narrow;
use crate::{DigitSet, Rules};

/// The digit that each byte stands for, or `RADIX`. A table takes no branch between numerals and
/// letters, which a processor could not foresee.
const ASCII_VALUES: &[u8; 256] = &{
    let mut values = [RADIX; 256];
    let mut byte = 0;
    while byte < values.len() {
        if let Some(digit) = (byte as u8 as char).to_digit(RADIX as u32) {
            values[byte] = digit as u8;
        }
        byte += 1;
    }
    values
};

impl Code {
    /// Most text is plain and legal, and is read in one pass. All else takes the long way.
    #[inline]
    pub(crate) fn parse(rules: Rules, text: &str) -> Result<Self, CodeError> {
        match Self::plain(rules, text) {
            Some(code) if code.check_arrangement(rules).is_ok() => Ok(code),
            _ => Self::parse_any_form(rules, text),
        }
    }

    /// The code, if the text has one ASCII digit of the rules for each place, and no more.
    #[inline]
    fn plain(rules: Rules, text: &str) -> Option<Self> {
        if text.len() != rules.length() {
            return None;
        }
        let mut code = Self::EMPTY;
        for digit in text.bytes().map(|byte| ASCII_VALUES[usize::from(byte)]) {
            code = code.pushed(rules.digit_set().contains(digit).then_some(digit)?);
        }
        Some(code)
    }

    fn parse_any_form(rules: Rules, text: &str) -> Result<Self, CodeError> {
        let radix = if rules.digit_set().has_letters() { RADIX } else { 10 };
        match typed_digits(text, radix) {
            Ok(digits) => Self::new(rules, digits),
            Err(error @ CodeError::MisplacedSeparator { .. }) if radix == RADIX => {
                Err(stray_letter(rules, text).unwrap_or(error))
            }
            Err(error) => Err(error),
        }
    }

    /// Takes a code of any length, with letters too.
    #[cfg(feature = "serde")]
    pub(crate) fn parse_any(text: &str) -> Result<Self, CodeError> {
        Self::pack(typed_digits(text, RADIX)?)
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        Self::pack(typed_digits(text, 10)?)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = [0; Rules::MAX_LENGTH];
        for (byte, symbol) in text.iter_mut().zip(self.digits().filter_map(DigitSet::symbol)) {
            *byte = symbol as u8;
        }
        f.pad(str::from_utf8(&text[..self.len()]).map_err(|_| fmt::Error)?)
    }
}

/// In `red red blue blue`, the letters that are not in play say more than the spaces do.
fn stray_letter(rules: Rules, text: &str) -> Option<CodeError> {
    let letters = text.chars().filter_map(|character| value_of(character, RADIX));
    check_digits(rules.digit_set(), letters).err()
}

/// The digits of `text`, if it is in one of the accepted forms.
fn typed_digits(text: &str, radix: u8) -> Result<impl Iterator<Item = u8> + Clone, CodeError> {
    let text = text.trim();
    if !text.chars().all(|character| is_digit(character, radix)) {
        List::of(text).check(radix)?;
    }
    Ok(text.chars().filter_map(move |character| value_of(character, radix)))
}

fn is_digit(character: char, radix: u8) -> bool {
    value_of(character, radix).is_some()
}

/// Digits with one kind of separator between every two.
struct List<'a> {
    items: &'a str,
    separator: char,
}

impl<'a> List<'a> {
    fn of(text: &'a str) -> Self {
        if let Some(items) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let has_comma = items.chars().any(|character| narrow(character) == ',');
            return Self { items, separator: if has_comma { ',' } else { ' ' } };
        }
        let mark = text.chars().map(narrow).find(|character| matches!(character, ',' | '-'));
        Self { items: text, separator: mark.unwrap_or(' ') }
    }

    fn check(&self, radix: u8) -> Result<(), CodeError> {
        let known =
            |c: char| is_digit(c, radix) || c.is_whitespace() || narrow(c) == self.separator;
        match self.items.chars().find(|&character| !known(character)) {
            Some(found) => Err(CodeError::NotADigit { found }),
            None if self.has_one_digit_per_item() => Ok(()),
            None => Err(CodeError::MisplacedSeparator { separator: self.separator }),
        }
    }

    fn has_one_digit_per_item(&self) -> bool {
        let single = |item: &str| item.trim().chars().count() == 1;
        match self.separator {
            ' ' => self.items.split_whitespace().all(single),
            mark => self.items.split(|character| narrow(character) == mark).all(single),
        }
    }
}
