//! Cutting a line into words.

use baseball_core::Rules;
use unicode_normalization::UnicodeNormalization;

/// Stands between words, and says that they are two things.
const PUNCTUATION: &str = ",;:|=()[]{}<>「」【】、。→⇒➡–—…";

/// Stands between words, and says no more than a space.
const DECORATION: &str = "\"'“”‘’*_`\u{feff}\u{200b}";

/// What a spreadsheet leaves in a broken cell. Taken for a comment, it would hide a clue.
const CELL_ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

/// A word, and the punctuation between it and the next.
#[derive(Clone, Debug, Default)]
pub struct Word {
    pub text: String,
    pub mark: String,
    /// Whether a square bracket opens just before it.
    pub opens: bool,
    /// The colon or point that stands between it and the next, if that has no space beside it.
    pub joint: Option<char>,
}

impl Word {
    pub fn has_digit(&self) -> bool {
        has_digit(&self.text)
    }

    pub fn is_single(&self) -> bool {
        self.text.chars().count() == 1
    }
}

/// Full-width characters become their plain twins, every kind of space a plain one, and Hangul is
/// composed. No other look-alike is folded, so that `①23` and `12³` are not taken for codes.
pub fn normalized(line: &str) -> String {
    let mut narrow = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '\u{ff00}'..='\u{ffef}' => narrow.extend(character.nfkd()),
            _ if character.is_whitespace() && character != '\t' => narrow.push(' '),
            _ => narrow.push(character),
        }
    }
    narrow.trim_start_matches(['\u{feff}', '•', '·', '◦', '▪']).nfc().collect()
}

pub fn split(text: &str) -> Vec<Word> {
    let mut words = Vec::new();
    let mut rest = text;
    while let Some(start) = find(rest, |at| !is_separator(at)) {
        let end = start + find(&rest[start..], is_separator).unwrap_or(rest.len() - start);
        words.push(word(&rest[..start], &rest[start..end], &rest[end..]));
        rest = &rest[end..];
    }
    words
}

pub fn joined(words: &[Word]) -> String {
    Vec::from_iter(words.iter().map(|word| word.text.as_str())).join(" ")
}

/// The word at `at` with the one before it, and then with the one after it.
pub fn pairs_with(words: &[Word], at: usize) -> impl Iterator<Item = &[Word]> {
    words.windows(2).take(at + 1).skip(at.saturating_sub(1))
}

/// Whether two words are the halves of one number, as in `9:12` and `3.14s`.
pub fn are_one_number(first: &Word, second: &Word) -> bool {
    first.joint.is_some() && is_number(&first.text) && second.text.starts_with(char::is_numeric)
}

/// Whether a character is a numeral of any script, or a letter that the rules have as a digit. It is
/// public only for the command line.
#[doc(hidden)]
pub fn is_like_a_digit(rules: Rules, sign: char) -> bool {
    sign.is_numeric() || sign.to_digit(36).is_some_and(|it| rules.digit_set().contains(it as u8))
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|character: char| character.is_ascii_digit())
}

/// The runs of letters.
pub fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_alphabetic()).filter(|name| !name.is_empty())
}

/// Joins `'s` and `(s)` to their word, so that `B's` and `peg(s)` do not name an S for strikes.
pub fn with_joined_endings(text: &str) -> String {
    ["'s", "’s", "'S", "’S", "(s)"].iter().fold(text.into(), |text, end| text.replace(end, "s"))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a word is like `b` or `iv`.
pub fn is_a_letter_or_roman(word: &str) -> bool {
    let is_letter = word.len() == 1 && word.contains(char::is_alphabetic);
    is_letter || word.chars().all(|letter| "ivxIVX".contains(letter))
}

/// The runs of digits.
pub fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_digit()).filter(|run| !run.is_empty())
}

pub fn is_year(text: &str) -> bool {
    text.len() == 4 && matches!(text.parse(), Ok(1900..=2099))
}

pub fn uncommented(line: &str) -> &str {
    let mut signs = line.match_indices('#').map(|(at, _)| line.split_at(at));
    signs.find(|(before, rest)| starts_comment(before, rest)).map_or(line, |(before, _)| before)
}

/// A `#` starts no comment inside quotes, in a broken cell, or as in `Guess #2`.
fn starts_comment(before: &str, rest: &str) -> bool {
    let is_quoted = before.matches('"').count() % 2 == 1;
    let is_cell_error = CELL_ERRORS.iter().any(|error| rest.starts_with(error));
    let digits = rest[1..].bytes().take_while(u8::is_ascii_digit).count();
    let numbers_the_row = matches!(digits, 1 | 2) && !has_digit(before);
    !is_quoted && !is_cell_error && !numbers_the_row
}

fn word(before: &str, text: &str, after: &str) -> Word {
    let separator = &after[..find(after, |at| !is_separator(at)).unwrap_or(after.len())];
    let is_mark = |&character: &char| character != ' ' && !DECORATION.contains(character);
    let mark = separator.chars().filter(is_mark).collect();
    let is_peg = matches!(text, "O" | "o") && separator == after && are_holes(before, after);
    let text = if is_peg { format!("{text}-") } else { text.to_owned() };
    let joint = separator.parse().ok().filter(|sign| matches!(sign, ':' | '.'));
    Word { text, mark, opens: before.contains('['), joint }
}

/// Whether the signs around a last `O` make it one of a row of pegs, as in `O---` or `. . O`. It
/// then keeps a dash, and so is not read as out. Emphasis on both sides and a full stop are no such
/// signs.
fn are_holes(before: &str, after: &str) -> bool {
    let after = after.trim_end().strip_suffix('.').filter(|it| !it.ends_with(' ')).unwrap_or(after);
    let emphasis = count(after, "*_");
    let is_unmatched = emphasis > count(before, "*_");
    count(after, "-.–—…") > 0 || is_unmatched || holes_before(before) > 1 + emphasis
}

/// A run of signs that stands apart, such as `...` or `-->`, counts as one.
fn holes_before(before: &str) -> usize {
    let mut runs = before.rsplit([' ', '\t', '>']).map(|run| count(run, "-.–—_"));
    let touching = runs.next().unwrap_or(0);
    touching + runs.filter(|&signs| signs > 0).count()
}

fn count(text: &str, signs: &str) -> usize {
    text.matches(|sign| signs.contains(sign)).count()
}

/// The first place at which the rest of `text` passes the test.
fn find(text: &str, test: impl Fn(&str) -> bool) -> Option<usize> {
    text.char_indices().map(|(at, _)| at).find(|&at| test(&text[at..]))
}

/// A minus sign and a decimal point stay in their words, so that `-1` and `1.5` are no counts.
fn is_separator(rest: &str) -> bool {
    match rest.as_bytes() {
        [b'-', next, ..] => !next.is_ascii_alphanumeric(),
        [b'.', b'0'..=b'9', b'0'..=b'9', ..] => true,
        [b'.', b'0'..=b'9', ..] => false,
        [b'-' | b'.', ..] => true,
        [byte, ..] if byte.is_ascii_alphanumeric() => false,
        _ => rest.starts_with(is_always_separator),
    }
}

fn is_always_separator(character: char) -> bool {
    character.is_whitespace() || PUNCTUATION.contains(character) || DECORATION.contains(character)
}
