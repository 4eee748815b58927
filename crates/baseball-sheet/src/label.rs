//! Whose clue a line is, as far as its label and its cells say. Clues with different labels may be
//! about different secrets.

use super::vocabulary;
use super::words::{self, Word};

/// The cells that tell of a row. A label in words is one cell.
#[derive(Clone, Debug, Default)]
pub struct Label(pub Vec<Cell>);

#[derive(Clone, Debug, Default)]
pub struct Cell {
    /// Its place in a table, from 0.
    pub column: Option<usize>,
    /// What it says beside numbers, dates and times, or `None` if it is empty.
    pub says: Option<String>,
    /// Its numbers that may count the turns.
    pub counters: Vec<u64>,
    /// Whether it stands under a name such as `step` or `points`, which may or may not mean turns.
    pub has_an_unknown_name: bool,
}

impl Label {
    /// An empty cell repeats the one above it, as a merged cell of a spreadsheet does.
    pub fn fill_from(&mut self, above: &Self) {
        for (cell, above) in self.0.iter_mut().zip(&above.0).filter(|(it, _)| it.says.is_none()) {
            cell.says.clone_from(&above.says);
        }
    }

    /// The first cell that says something else than the one above it. Where two rows are not cut
    /// alike, as `3,Ann,` and `Ann:` are not, only the cells that say something are compared.
    pub fn difference_from(&self, above: &Self) -> Option<Cell> {
        let is_cut_alike = self.0.len() == above.0.len();
        let is_compared = |cell: &&Cell| is_cut_alike || !cell.text().is_empty();
        let mut others = above.0.iter().filter(is_compared).map(Cell::text);
        let differing =
            self.0.iter().filter(is_compared).find(|it| others.next() != Some(it.text()));
        differing.cloned().or_else(|| others.next().map(|_| Cell::default()))
    }

    /// The column that counts this turn, if any does.
    pub fn column_of(&self, turn: u64) -> Option<usize> {
        self.0.iter().find(|cell| cell.counters.contains(&turn))?.column
    }

    pub fn says_nothing(&self) -> bool {
        self.0.iter().all(|cell| cell.text().is_empty())
    }
}

impl Cell {
    /// A cell before the guess, where a date or a time says nothing.
    pub fn in_column(column: usize, words: &[Word]) -> Self {
        let text = if is_a_moment(words) { String::new() } else { said_by(words) };
        let says = (!words.is_empty()).then_some(text);
        Self { column: Some(column), says, counters: counters(words), ..Self::default() }
    }

    /// A cell under a name for a player or a game, where even a number says whose clue it is.
    pub fn of_a_side(column: usize, words: &[Word]) -> Self {
        let says = (!words.is_empty()).then(|| words::joined(words).to_lowercase());
        Self { column: Some(column), says, ..Self::default() }
    }

    fn text(&self) -> &str {
        self.says.as_deref().unwrap_or_default()
    }
}

/// The numbers that may count turns under any word, as in `Move 3:` and `Game 7, try 3:`. Those of
/// `9:12`, `1.5`, `1/2/26` and `1 minute` do not.
pub fn counters(words: &[Word]) -> Vec<u64> {
    let counter =
        |at: usize| vocabulary::number_in(&words[at].text).filter(|_| !is_a_measure(words, at));
    (0..words.len()).filter_map(counter).collect()
}

fn is_a_measure(words: &[Word], at: usize) -> bool {
    let text = &words[at].text;
    let has_parts = text.contains('.') || words::numbers(text).count() > 2;
    if has_parts || vocabulary::speaks_of_time(text) {
        return true;
    }
    words::pairs_with(words, at).any(is_one_measure)
}

/// Whether two words are like `9:12`, `1 minute` or `May 1`.
fn is_one_measure(pair: &[Word]) -> bool {
    let is_a_unit = |word: &Word| !word.has_digit() && vocabulary::speaks_of_time(&word.text);
    let is_worded = pair[0].mark.is_empty() && pair.iter().any(is_a_unit);
    is_worded || words::are_one_number(&pair[0], &pair[1])
}

/// Whether the words are a date or a time. `2. May` is rather the second row, and a player.
pub fn is_a_moment(words: &[Word]) -> bool {
    let is_a_row = matches!(words, [number, _] if number.mark.starts_with(['.', ')']));
    !is_a_row && vocabulary::is_date_or_time(&words::joined(words))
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

/// The middle word of `2 tries left` is spelled another way after a 1, and names no one.
fn names_what_is_left(words: &[Word], at: usize) -> bool {
    let follows_a_number =
        words[..at].last().is_some_and(|it| it.has_digit() && it.mark.is_empty());
    let next = words.get(at + 1).filter(|_| words[at].mark.is_empty());
    follows_a_number && next.is_some_and(|it| vocabulary::says_what_is_left(&it.text))
}

/// The number of the player or game at `at`, as in `P2`, `Player no. 2` and `2nd game`. That of a
/// row or a turn is none, as in `2. Player`, `Try2 by Ann`, `Player (2/10)` and `2회 선수`.
fn number_of_side(words: &[Word], at: usize) -> Option<u64> {
    let beside = [Some(&words[at]), word_after_side(words, at), word_before_side(words, at)];
    let mut texts = beside.into_iter().flatten().map(|word| &word.text);
    texts.find_map(|text| vocabulary::number_of_no_turn(text))
}

/// The word that may number the side at `at` from behind, past an ending such as `no.`.
fn word_after_side(words: &[Word], at: usize) -> Option<&Word> {
    let side = &words[at];
    let next = words[at + 1..].iter().find(|word| !vocabulary::is_an_ending(&word.text))?;
    (leads_on(side) && !is_a_turn_after(side, next)).then_some(next)
}

/// The word that may number it from the front, as `두` does in `두 번째 게임`.
fn word_before_side(words: &[Word], at: usize) -> Option<&Word> {
    let previous = words[..at].iter().rfind(|word| word.text != vocabulary::KOREAN_ORDINAL)?;
    (leads_on(previous) && may_number_before(previous, &words[at])).then_some(previous)
}

/// Whether at most an opening bracket stands between a word and the next.
fn leads_on(word: &Word) -> bool {
    matches!(word.mark.as_str(), "" | "(" | "[")
}

/// `플레이어 1번째` and `Player (1/10)` count a player's turns. But `Game (1/10)` is one of ten games.
fn is_a_turn_after(side: &Word, next: &Word) -> bool {
    let is_out_of = !side.mark.is_empty() && next.text.contains('/');
    let is_an_ordinal = next.text.ends_with(vocabulary::KOREAN_ORDINAL);
    vocabulary::names_a_player(&side.text) && (is_out_of || is_an_ordinal)
}

/// `2nd player` has the number of a player, and `Try2 by` that of a turn.
fn may_number_before(word: &Word, side: &Word) -> bool {
    let is_a_turn =
        vocabulary::names_a_player(&side.text) && vocabulary::is_a_numbered_turn(&word.text);
    word.text.contains(char::is_alphabetic) && !is_a_turn
}

/// `b)` and `iv.` number the items of a list.
fn is_list_letter(word: &Word) -> bool {
    words::is_a_letter_or_roman(&word.text) && word.mark.starts_with(['.', ')'])
}
