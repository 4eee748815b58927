//! The vocabulary of verdicts: from text to words.

use alloc::string::String;
use alloc::vec::Vec;

use self::VerdictWord as Word;
use crate::width::narrow;

/// A word of the verdicts that [`Verdict::parse`](crate::Verdict::parse) reads. It is public only
/// for `baseball-sheet`, which looks up here what the name of a column means.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum VerdictWord {
    /// A count.
    Number(u8),
    /// `strike`, `S`, `A` or `hit`.
    Strike,
    /// A strike under the name `bull` or `black peg`.
    Bull,
    /// `ball` or `blow`.
    Ball,
    /// A ball under the name `cow`, `C`, `white peg` or `W`.
    Cow,
    /// `B`, which is a ball, or beside a [`VerdictWord::Cow`] a strike.
    B,
    /// `out` or `O`.
    Out,
    /// `nothing` or `낫싱`.
    Nothing,
    /// `home run`.
    HomeRun,
    /// `포볼`, a walk.
    FourBall,
}

/// The spellings of each word, in lower case. Those of `None` only join words.
const VOCABULARY: [(Option<Word>, &[&str]); 13] = [
    (Some(Word::Strike), &["strikes", "strike", "s", "a", "스트라이크", "스"]),
    (Some(Word::Strike), &["hits", "hit", "h", "히트", "ヒット"]),
    (Some(Word::Bull), &["bulls", "bull", "blacks", "black", "blackpegs", "blackpeg"]),
    (Some(Word::Ball), &["balls", "ball", "볼", "blows", "blow", "블로우", "블로", "ブロー"]),
    (Some(Word::Out), &["outs", "out", "o", "아웃"]),
    (Some(Word::B), &["b"]),
    (Some(Word::Cow), &["cows", "cow", "c"]),
    (Some(Word::Cow), &["whites", "white", "whitepegs", "whitepeg", "w"]),
    (Some(Word::Nothing), &["nothing", "낫싱", "낫씽"]),
    (Some(Word::HomeRun), &["homerun", "홈런"]),
    (Some(Word::FourBall), &["포볼"]),
    (None, &["and", "개"]),
    (None, &[",", ";", ":", "|", "/", "!", "=", "、"]),
];

impl VerdictWord {
    /// The words of `text`, or `None` if any part of it is unknown or it breaks off after `and`.
    /// They need not add up to a verdict.
    pub fn split(text: &str) -> Option<Vec<Self>> {
        let text = squeezed(text);
        let whole = text.strip_suffix(['.', '。']).unwrap_or(&text);
        if whole.ends_with("and") { None } else { words_of(whole) }
    }
}

fn words_of(mut text: &str) -> Option<Vec<Word>> {
    let mut words = Vec::new();
    while !text.is_empty() {
        let (word, length) = number(text).or_else(|| longest_word(text))?;
        words.extend(word);
        text = &text[length..];
    }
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
fn number(text: &str) -> Option<(Option<Word>, usize)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    if length > 1 && text.starts_with('0') {
        return None;
    }
    Some((Some(Word::Number(text[..length].parse().ok()?)), length))
}

/// The first byte rules out nearly every spelling, at far less cost than a comparison.
fn longest_word(text: &str) -> Option<(Option<Word>, usize)> {
    let likely = spellings().filter(|(_, spelling)| spelling.bytes().next() == text.bytes().next());
    let found = likely.filter(|(_, spelling)| text.starts_with(spelling));
    found.map(|(word, spelling)| (word, spelling.len())).max_by_key(|&(_, length)| length)
}

fn spellings() -> impl Iterator<Item = (Option<Word>, &'static str)> {
    VOCABULARY.iter().flat_map(|&(word, all)| all.iter().map(move |&one| (word, one)))
}
