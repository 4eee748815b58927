//! An encoding that was only guessed, and what it may have garbled.

use encoding_rs::{EUC_KR, Encoding, UTF_8};

use super::vocabulary::names_balls_first;

/// A guessed encoding that has no Korean. A file with only a word or two of Korean can be taken for
/// one: `볼 스` in CP949 is Cyrillic to the detector.
#[derive(Clone, Copy)]
pub struct DoubtfulEncoding(&'static Encoding);

impl DoubtfulEncoding {
    pub fn of(encoding: &'static Encoding) -> Option<Self> {
        let has_korean = [UTF_8, EUC_KR].contains(&encoding.output_encoding());
        (!has_korean).then_some(Self(encoding))
    }

    /// Whether a line may have named balls before strikes, and lost those words to the guess.
    pub fn may_hide_an_order(self, line: &str) -> bool {
        let is_suspect = self.0.is_single_byte() && line.contains(is_foreign_letter);
        is_suspect || !line.is_ascii() && self.hides_a_korean_order(line)
    }

    fn hides_a_korean_order(self, line: &str) -> bool {
        let (bytes, ..) = self.0.encode(line);
        let (korean, ..) = EUC_KR.decode(&bytes);
        names_balls_first(&korean) && !names_balls_first(line)
    }
}

fn is_foreign_letter(letter: char) -> bool {
    let is_latin = matches!(letter, ..'\u{370}' | '\u{1e00}'..'\u{1f00}');
    letter.is_alphabetic() && !is_latin
}
