//! An encoding that was only guessed, and what it may have garbled.

use encoding_rs::{EUC_KR, Encoding, UTF_8};

const QUOTES_AND_DASHES: &str = "‘’‚“”„«»‹›–—";

/// A guessed encoding that has no Korean. A file with only a word or two of Korean can be taken for
/// one: `볼 스` in CP949 is Cyrillic to the detector.
#[derive(Clone, Copy)]
pub struct DoubtfulEncoding(&'static Encoding);

impl DoubtfulEncoding {
    pub fn of(encoding: &'static Encoding) -> Option<Self> {
        let has_korean = [UTF_8, EUC_KR].contains(&encoding.output_encoding());
        (!has_korean).then_some(Self(encoding))
    }

    /// Whether a line may have named balls before strikes, and lost those words to the guess. A
    /// letter of two bytes then shows as two characters in a row that are not ASCII.
    pub fn may_hide_an_order(self, line: &str) -> bool {
        let mut runs = line.split(|sign: char| sign.is_ascii() || QUOTES_AND_DASHES.contains(sign));
        self.0.is_single_byte() && runs.any(|run| run.chars().count() > 1)
    }
}
