//! Whose clue a line is, as far as its label and its cells say. Clues with different labels may be
//! about different secrets.

use super::vocabulary;
use super::words::{self, Word};

/// What each cell says. A label in words is one cell, and an empty cell is `None`.
#[derive(Clone, Debug, Default)]
pub struct Label(pub Vec<Option<String>>);

impl Label {
    /// An empty cell repeats the one above it, as a merged cell of a spreadsheet does.
    pub fn fill_from(&mut self, above: &Self) {
        for (cell, above) in self.0.iter_mut().zip(&above.0).filter(|(cell, _)| cell.is_none()) {
            cell.clone_from(above);
        }
    }

    pub fn text(&self) -> String {
        self.0.iter().flatten().map(String::as_str).collect()
    }
}

/// What words say beside numbering the line. `2nd try:` and `b)` say nothing, `3. You:` says `you`,
/// and `3. Player 2:` says `player2`.
pub fn said_by(words: &[Word]) -> String {
    let lettered = words.first().is_some_and(is_list_letter);
    let mut text = String::new();
    for at in (usize::from(lettered)..words.len()).filter(|&at| !names_what_is_left(words, at)) {
        let word = &words[at];
        text += &vocabulary::without_numbering(&word.text);
        if words::names(&word.text).any(vocabulary::names_a_side) {
            text.extend(number_of_side(words, at).map(|number| number.to_string()));
        }
    }
    text
}

/// The same for a cell before the guess, where a date or a time says nothing either.
pub fn said_by_cell(words: &[Word]) -> Option<String> {
    let is_a_moment = vocabulary::is_date_or_time(&words::joined(words));
    (!words.is_empty()).then(|| if is_a_moment { String::new() } else { said_by(words) })
}

/// The middle word of `2 tries left` is spelled another way after a 1, and names no one.
fn names_what_is_left(words: &[Word], at: usize) -> bool {
    let follows_a_number =
        words[..at].last().is_some_and(|it| it.has_digit() && it.mark.is_empty());
    let next = words.get(at + 1).filter(|_| words[at].mark.is_empty());
    follows_a_number && next.is_some_and(|it| vocabulary::says_what_is_left(&it.text))
}

/// The number of the player or game at `at`, as in `P2`, `Player no. 2` and `2nd game`. That of a
/// row or a turn is none, as in `2. Player`, `Try 2 by Ann` and `2회 선수`.
fn number_of_side(words: &[Word], at: usize) -> Option<u64> {
    let leads_on = |word: &&Word| matches!(word.mark.as_str(), "" | "(" | "[");
    let next = words[at + 1..].iter().find(|word| !vocabulary::announces_a_number(&word.text));
    let after = next.filter(|_| leads_on(&&words[at]));
    let before =
        words[..at].last().filter(|it| leads_on(it) && it.text.contains(char::is_alphabetic));
    let beside = [Some(&words[at]), after, before].into_iter().flatten();
    let mut not_of_a_turn = beside.filter(|word| !word.text.contains(['회', '차']));
    not_of_a_turn.find_map(|word| vocabulary::number_in(&word.text))
}

/// `b)` and `iv.` number the items of a list.
fn is_list_letter(word: &Word) -> bool {
    let is_letter = word.text.len() == 1 && word.text.contains(char::is_alphabetic);
    let is_roman = word.text.chars().all(|letter| "ivxIVX".contains(letter));
    (is_letter || is_roman) && word.mark.starts_with(['.', ')'])
}
