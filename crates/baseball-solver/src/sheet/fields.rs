//! Cutting a line into fields.

/// What may stand between fields, the surest first. Arrows become `|` beforehand.
const SEPARATORS: [char; 5] = ['\t', ';', '|', ',', ':'];

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '\u{feff}'];

/// What a spreadsheet leaves in a broken cell. Taken for a comment, it would hide a clue.
const CELL_ERRORS: [&str; 7] = ["#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"];

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(&character) || character == '，'
}

pub fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '０'..='９')
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_digit)
}

/// Nothing but separators, or a ruler or fence of Markdown.
pub fn is_blank(line: &str) -> bool {
    plain(line).chars().all(|character| is_separator(character) || "-=`".contains(character))
}

/// The line without comment, quotes and arrows.
pub fn plain(line: &str) -> String {
    let is_comment = |&at: &usize| !CELL_ERRORS.iter().any(|error| line[at..].starts_with(error));
    let comment = line.match_indices('#').map(|(at, _)| at).find(is_comment);
    let content = line[..comment.unwrap_or(line.len())].replace(QUOTES, "");
    ["->", "=>", "→"].iter().fold(content, |text, arrow| text.replace(arrow, "|"))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The cells of a row. Empty ones are kept, so that the later ones stay in their columns.
pub fn cells(text: &str) -> Vec<&str> {
    match SEPARATORS.into_iter().find(|&separator| text.trim().contains(separator)) {
        Some(separator) => text.split(separator).map(str::trim).collect(),
        None => words(text).collect(),
    }
}

/// The guess that `text` starts with, and what follows the separator after it.
pub fn split_guess(text: &str, length: usize) -> (String, &str) {
    let text = text.trim_start_matches(is_separator);
    let bracket = text.find(']').filter(|_| text.starts_with('[')).map(|at| at + 1);
    let (first, rest) = text.split_at(bracket.or(text.find(is_separator)).unwrap_or(text.len()));
    let (guess, rest) =
        if is_lone_digit(first) { spread(first, rest, length) } else { (first.into(), rest) };
    let rest = rest.trim_start_matches(' ');
    (guess, rest.strip_prefix(SEPARATORS).unwrap_or(rest))
}

/// A code typed digit by digit goes on while the separator stays the same, up to its length. So
/// a short one such as `1 2 | 1 0` does not take in a digit of its verdict.
fn spread<'a>(first: &str, mut rest: &'a str, length: usize) -> (String, &'a str) {
    let (mut guess, mark) = (String::from(first), next_word(rest).0);
    for _ in 1..length {
        let (separator, word, after) = next_word(rest);
        if separator != mark || !is_lone_digit(word) {
            break;
        }
        (guess, rest) = (guess + word, after);
    }
    (guess, rest)
}

/// The separator without its spaces, the word after it, and the rest.
fn next_word(text: &str) -> (&str, &str, &str) {
    let (separator, rest) = text.split_at(text.find(|c| !is_separator(c)).unwrap_or(text.len()));
    let (word, rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
    (separator.trim_matches(' '), word, rest)
}

fn is_lone_digit(word: &str) -> bool {
    is_number(word) && word.chars().count() == 1
}
