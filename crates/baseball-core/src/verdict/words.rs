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
    /// A ball, or beside [`Word::CowOrWhite`] a bull or a black peg.
    B,
    CowOrWhite,
    Nothing,
    HomeRun,
    /// `포볼`, a walk.
    FourBall,
    Filler,
}

/// The spellings of each word, in lower case.
const VOCABULARY: [(Word, &[&str]); 13] = [
    (Word::Strike, &["strikes", "strike", "s", "a", "스트라이크", "스"]),
    (Word::Strike, &["bulls", "bull", "hits", "hit", "h", "히트", "ヒット"]),
    (Word::Strike, &["blacks", "black", "blackpegs", "blackpeg"]),
    (Word::Ball, &["balls", "ball", "볼", "blows", "blow", "블로우", "블로", "ブロー"]),
    (Word::Out, &["outs", "out", "o", "아웃"]),
    (Word::B, &["b"]),
    (Word::CowOrWhite, &["cows", "cow", "c"]),
    (Word::CowOrWhite, &["whites", "white", "whitepegs", "whitepeg", "w"]),
    (Word::Nothing, &["nothing", "낫싱", "낫씽"]),
    (Word::HomeRun, &["homerun", "홈런"]),
    (Word::FourBall, &["포볼"]),
    (Word::Filler, &["and", "개"]),
    (Word::Filler, &[",", ";", ":", "|", "/", "!", "=", "、"]),
];

/// The words of `text`, or `None` if any part of it is unknown or it breaks off after `and`.
pub(super) fn split(text: &str) -> Option<Vec<Word>> {
    let text = squeezed(text);
    let whole = text.strip_suffix(['.', '。']).unwrap_or(&text);
    if whole.ends_with("and") { None } else { words_of(whole) }
}

fn words_of(mut text: &str) -> Option<Vec<Word>> {
    let mut words = Vec::new();
    while !text.is_empty() {
        let (word, length) = number(text).or_else(|| longest_word(text))?;
        words.push(word);
        text = &text[length..];
    }
    words.retain(|&word| word != Word::Filler);
    Some(words)
}

/// Lower case with no spaces. A comma keeps apart what a space did, unless letters meet there.
fn squeezed(text: &str) -> String {
    let mut squeezed = String::new();
    for piece in text.split(is_space).filter(|piece| !piece.is_empty()) {
        if squeezed.ends_with(|last: char| last.is_ascii_digit()) {
            squeezed.push(',');
        }
        squeezed.extend(piece.chars().map(|character| narrow(character).to_ascii_lowercase()));
    }
    squeezed
}

/// Brackets and emphasis count as spaces, which also reads `peg(s)`.
fn is_space(character: char) -> bool {
    character.is_whitespace() || "()[]*_`".contains(narrow(character))
}

/// A count has no leading zero, so that a code such as `001` is never taken for one.
fn number(text: &str) -> Option<(Word, usize)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    if length > 1 && text.starts_with('0') {
        return None;
    }
    Some((Word::Number(text[..length].parse().ok()?), length))
}

/// The first byte rules out nearly every spelling, at far less cost than a comparison.
fn longest_word(text: &str) -> Option<(Word, usize)> {
    let likely = spellings().filter(|(_, spelling)| spelling.bytes().next() == text.bytes().next());
    let found = likely.filter(|(_, spelling)| text.starts_with(spelling));
    found.map(|(word, spelling)| (word, spelling.len())).max_by_key(|&(_, length)| length)
}

fn spellings() -> impl Iterator<Item = (Word, &'static str)> {
    let each = |(word, all): (Word, &'static [&str])| all.iter().map(move |&one| (word, one));
    VOCABULARY.into_iter().flat_map(each)
}
