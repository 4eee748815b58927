//! The vocabulary of verdicts: from text to words.

use alloc::string::String;
use alloc::vec::Vec;

use crate::width::narrow;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Word {
    Number(u8),
    Strike,
    Ball,
    Out,
    /// A ball, or beside [`Word::C`] a bull.
    B,
    /// A cow.
    C,
    Nothing,
    HomeRun,
    /// `포볼`, a walk.
    FourBall,
    Filler,
}

const VOCABULARY: [(Word, &[&str]); 9] = [
    (
        Word::Strike,
        &["strikes", "strike", "bulls", "bull", "blacks", "black", "s", "a", "스트라이크", "스"],
    ),
    (Word::Ball, &["balls", "ball", "whites", "white", "볼"]),
    (Word::Out, &["outs", "out", "o", "아웃"]),
    (Word::B, &["b"]),
    (Word::C, &["cows", "cow", "c"]),
    (Word::Nothing, &["nothing", "낫싱", "낫씽"]),
    (Word::HomeRun, &["homerun", "홈런"]),
    (Word::FourBall, &["포볼"]),
    (Word::Filler, &["and", ",", ";", ":", "|", "/", "!", "="]),
];

/// The words of `text`, or `None` if any part of it is unknown.
pub(super) fn split(text: &str) -> Option<Vec<Word>> {
    let (text, mut words) = (squeezed(text), Vec::new());
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let (word, length) = number(rest).or_else(|| longest_word(rest))?;
        words.extend((word != Word::Filler).then_some(word));
        rest = &rest[length..];
    }
    Some(words)
}

/// Lower case with no spaces. A comma keeps apart what a space did, unless letters meet there.
fn squeezed(text: &str) -> String {
    let mut squeezed = String::new();
    for piece in text.split_whitespace() {
        if squeezed.ends_with(|last: char| last.is_ascii_digit()) {
            squeezed.push(',');
        }
        squeezed.extend(piece.chars().map(|character| narrow(character).to_ascii_lowercase()));
    }
    squeezed
}

/// A count has no leading zero, so that a code such as `001` is never taken for one.
fn number(text: &str) -> Option<(Word, usize)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    let value = text[..length].parse().ok().filter(|_| length == 1 || !text.starts_with('0'))?;
    Some((Word::Number(value), length))
}

fn longest_word(text: &str) -> Option<(Word, usize)> {
    let spelled = |(word, spellings): (Word, &[&str])| {
        let found = spellings.iter().filter(|spelling| text.starts_with(**spelling));
        found.map(|spelling| (word, spelling.len())).max_by_key(|&(_, length)| length)
    };
    VOCABULARY.into_iter().filter_map(spelled).max_by_key(|&(_, length)| length)
}
