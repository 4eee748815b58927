//! What the name of a column says that it holds.

use baseball_core::VerdictWord;

use crate::{vocabulary, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Column {
    Guess,
    /// The names of the counts that each cell holds: one, or two as in `Result (balls strikes)`.
    Counts(Vec<String>),
    Verdict,
    /// Anything else, such as the number of the attempt or a note.
    Other,
}

/// What a column tells of its row, if it turns out to hold neither the guess nor the verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Turn,
    /// The player or the game.
    Label,
    /// The secret itself, which people often fill in only at the end.
    Secret,
    AttemptsLeft,
    /// A note or a date, which is dropped wherever it stands.
    Note,
    /// So is this. It counts no turns, and `2s` in it is no verdict.
    Time,
    /// An amount such as `seconds`, which counts no turns.
    Duration,
    Nothing,
}

impl Extra {
    pub fn named(cell: &str) -> Self {
        if Column::named(cell).holds_a_verdict() { Self::Nothing } else { Self::by_its_words(cell) }
    }

    fn by_its_words(cell: &str) -> Self {
        match cell {
            _ if vocabulary::names_the_turn(cell) => Self::Turn,
            _ if vocabulary::names_a_time(cell) => Self::Time,
            _ if vocabulary::says_what_is_left(cell) => Self::AttemptsLeft,
            _ if vocabulary::names_the_secret(cell) => Self::Secret,
            _ if vocabulary::names_a_side(cell) => Self::Label,
            _ if vocabulary::names_a_note(cell) => Self::Note,
            _ if vocabulary::speaks_of_time(cell) => Self::Duration,
            _ => Self::Nothing,
        }
    }

    /// Whether its numbers may fall though the rows are in the order of play.
    pub fn may_fall(self) -> bool {
        matches!(self, Self::AttemptsLeft | Self::Time)
    }
}

impl Column {
    /// A time outranks the other words, so `time (s)` has no strikes. Every word of a comment comes
    /// through here, so that is only asked where it would change something.
    pub fn named(cell: &str) -> Self {
        let column = Self::by_its_words(&Vec::from_iter(words::names(cell)));
        if column != Self::Other && vocabulary::names_a_time(cell) {
            return Self::Other;
        }
        column
    }

    /// A count decides first, so `number of balls` is no guess.
    fn by_its_words(words: &[&str]) -> Self {
        let counts = counts_among(words);
        if !counts.is_empty() {
            return Self::Counts(counts);
        }
        if words.iter().any(|word| vocabulary::names_the_verdict(word)) {
            return Self::Verdict;
        }
        if words.iter().any(|w| vocabulary::names_the_guess(w)) { Self::Guess } else { Self::Other }
    }

    pub fn counts(&self) -> impl Iterator<Item = &str> {
        let names = if let Self::Counts(names) = self { &names[..] } else { &[] };
        names.iter().map(String::as_str)
    }

    pub fn is_count(&self) -> bool {
        matches!(self, Self::Counts(_))
    }

    /// Whether both columns name the strikes, or both the balls.
    pub fn shares_a_count(&self, other: &Self) -> bool {
        let is_alike = |one, other| vocabulary::order_of(one, other).is_none();
        self.strikes_and_balls().any(|one| other.strikes_and_balls().any(|it| is_alike(one, it)))
    }

    /// Its counts, apart from the outs.
    pub fn strikes_and_balls(&self) -> impl Iterator<Item = VerdictWord> {
        self.counts().filter_map(vocabulary::count_named).filter(|&it| it != VerdictWord::Out)
    }

    pub fn holds_a_verdict(&self) -> bool {
        matches!(self, Self::Counts(_) | Self::Verdict)
    }

    /// Whether the cell is part of a clue. `Game 1` and `Balls (0-3)` are names.
    pub fn is_data(&self, cell: &str) -> bool {
        let (name, remark) = cell.split_once(['(', '[']).unwrap_or((cell, ""));
        if *self == Self::Other {
            return name.starts_with(char::is_numeric);
        }
        let is_range = vocabulary::SIGNS_OF_A_RANGE.iter().any(|sign| remark.contains(sign));
        let remark_has_value = words::has_digit(remark) && (name.is_empty() || !is_range);
        words::has_digit(words::uncommented(name)) || remark_has_value
    }
}

/// The article in `balls in a guess` is no count, and `Balls (B)` is only one.
fn counts_among(words: &[&str]) -> Vec<String> {
    let is_phrase = words.iter().any(|word| word.len() > 1);
    let names = words.iter().filter(|&&word| !(is_phrase && word == "a"));
    let mut counts = Vec::from_iter(names.filter(|word| vocabulary::count_named(word).is_some()));
    counts.dedup_by(|later, first| is_same_count(first, later));
    counts.into_iter().map(|&name| name.to_owned()).collect()
}

fn is_same_count(first: &str, later: &str) -> bool {
    let is_initial = later.len() == 1 && first.to_lowercase().starts_with(&later.to_lowercase());
    let both = vocabulary::count_named(first).zip(vocabulary::count_named(later));
    is_initial || both.and_then(|(one, other)| vocabulary::order_of(one, other)).is_none()
}
