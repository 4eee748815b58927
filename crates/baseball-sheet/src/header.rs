//! Whether a line names the columns of a table.

mod column;
mod reading;

use baseball_core::VerdictWord;

pub use reading::Header;

use super::error::LineError;
use super::row::{Row, Shape};
use super::vocabulary::{self, Order};
use super::words;
use column::{Column, Extra};

/// What a line that is no clue says of the rows below it.
pub enum Heading {
    /// `guess,balls,strikes`
    Header(Header),
    /// `guess,near,far`. Above bare counts of these shapes it may give their order, and is not
    /// understood.
    Doubtful(Vec<Shape>),
    /// `Friday game`
    Title,
}

/// A line, taken as the names of columns.
struct Names {
    text: String,
    row: Row,
    columns: Vec<Column>,
    is_comment: bool,
}

impl Heading {
    /// A line that has several delimiters is cut at the given one. With a space, it is cut at the
    /// surest.
    pub fn of(text: &str, delimiter: char) -> Self {
        let names = Names::new(text, delimiter);
        match names.header() {
            Some(header) => Self::Header(header),
            // Strikes come first anyway, so `Bulls and Cows` changes nothing.
            None if names.order() == Some(Order::StrikesFirst) => Self::Title,
            None => names.may_head().map_or(Self::Title, Self::Doubtful),
        }
    }
}

/// The fault of a line that would be a header if it did not name a count twice, as
/// `guess,strikes,balls,total strikes` does.
pub fn twin_columns(text: &str) -> Option<LineError> {
    let names = Names::new(text, ' ');
    if !names.has(&Column::Guess) && !names.row.is_table() {
        return None;
    }
    let twins = |(second, column): (usize, &Column)| {
        let first = names.columns[..second].iter().position(|it| it.shares_a_count(column))?;
        Some(LineError::of_twins(first, second))
    };
    names.columns.iter().enumerate().filter(|(_, column)| column.is_count()).find_map(twins)
}

impl Names {
    /// A header in a comment holds too, as ignoring it would swap strikes and balls.
    fn new(text: &str, delimiter: char) -> Self {
        let comment = text.trim_start().strip_prefix('#');
        let text = without_unit("(s)", &without_unit("_s", comment.unwrap_or(text)));
        let text = without_game_name(&words::with_joined_endings(&text));
        let row = Row::in_table(delimiter, &text);
        let columns = row.cells.iter().map(|cell| Column::named(cell)).collect();
        Self { text, row, columns, is_comment: comment.is_some() }
    }

    /// A header names both counts, or else the guess and the verdict, and holds no data.
    fn header(&self) -> Option<Header> {
        let names_verdict = self.has(&Column::Guess) && self.has(&Column::Verdict);
        let is_enough = self.order().is_some() || (names_verdict && self.counts().is_empty());
        let mut named = self.row.cells.iter().zip(&self.columns);
        if !is_enough || named.any(|(cell, column)| column.is_data(cell)) {
            return None;
        }
        let columns = self.columns_with_guess()?;
        let is_sentence = self.row.may_be_prose() && !are_side_by_side(&columns);
        let extras = self.extras(columns.len());
        (!is_sentence).then(|| Header::new(self.row.delimiter, columns, extras))
    }

    /// Rows have one column more than there are names, if their guess comes first and has none.
    fn extras(&self, width: usize) -> Vec<Extra> {
        let mut extras = vec![Extra::Nothing; width - self.columns.len()];
        extras.extend(self.row.cells.iter().map(|name| Extra::named(name)));
        extras
    }

    /// A guess with no name stands just before the counts, as in `Pitch,Balls,Strikes`. But
    /// `Two balls, two strikes` and `# my notes strikes balls` are sentences.
    fn columns_with_guess(&self) -> Option<Vec<Column>> {
        let mut named = self.row.cells.iter().zip(&self.columns);
        let is_phrase = named.any(|(cell, column)| column.is_count() && is_phrase(cell));
        let is_remark = self.is_comment && self.row.may_be_prose() && self.has(&Column::Other);
        match self.columns.iter().position(Column::is_count) {
            _ if self.has(&Column::Guess) => Some(self.columns.clone()),
            Some(counts) if !is_phrase && !is_remark => {
                Some(with_guess_before(counts, &self.columns))
            }
            _ => None,
        }
    }

    /// The rows that the line may be the header of, by its names or its shape.
    fn may_head(&self) -> Option<Vec<Shape>> {
        let is_cut_like_a_table = !self.row.may_be_prose() && !self.is_comment;
        let any_width = Shape::CutAt(self.row.delimiter);
        match self.counts()[..] {
            [_, ..] if self.has(&Column::Guess) => Some(vec![Shape::Any]),
            [] if self.is_a_numbered_title() => None,
            _ if !is_cut_like_a_table && !self.has_unknown_counts() => None,
            _ if is_cut_like_a_table && self.row.is_table() => Some(vec![any_width]),
            _ => Some(self.widths().into_iter().map(|width| self.shape_of(width)).collect()),
        }
    }

    /// How many names there may be. With no delimiter a name may have several words, so they are
    /// also counted by the blanks alone, as for `wrong_place`, and by the runs of blanks.
    fn widths(&self) -> Vec<usize> {
        if self.row.delimiter != ' ' {
            return vec![self.row.width()];
        }
        let between = |blanks| self.text.split(blanks).filter(|it| !it.trim().is_empty()).count();
        vec![self.row.width(), between(" "), between("  ")]
    }

    /// Three names are enough for a guess and its counts, so their rows may be wider.
    fn shape_of(&self, width: usize) -> Shape {
        let delimiter = self.row.delimiter;
        if width == 3 { Shape::CutAt(delimiter) } else { Shape::Exactly(delimiter, width) }
    }

    /// `Friday, May 1, 2026` and `4 digits, no repeats` have commas, and name no columns.
    fn is_a_numbered_title(&self) -> bool {
        match &self.row.cells[..] {
            [.., last] if words::is_year(last) => true,
            [first, _] => first.starts_with(char::is_numeric),
            _ => false,
        }
    }

    /// As in `pitch balls strkes` and `guess near far`. A lone letter may name a player, and
    /// `score so far` leaves no column for a guess.
    fn has_unknown_counts(&self) -> bool {
        use Column::{Guess, Other, Verdict};
        let mut names = self.columns.iter().flat_map(Column::counts);
        let mut threes = self.columns.windows(3);
        let has_two_unknown = threes.any(|three| matches!(three, [Guess | Verdict, Other, Other]));
        let opens_with_a_verdict = self.columns.first() == Some(&Verdict) && !self.has(&Guess);
        names.any(|name| name.len() > 1) || (has_two_unknown && !opens_with_a_verdict)
    }

    fn order(&self) -> Option<Order> {
        let counts = self.columns.iter().flat_map(Column::strikes_and_balls);
        match Vec::from_iter(counts)[..] {
            [one, other] => vocabulary::order_of(one, other),
            _ => None,
        }
    }

    fn counts(&self) -> Vec<VerdictWord> {
        self.columns.iter().flat_map(Column::counts).filter_map(vocabulary::count_named).collect()
    }

    fn has(&self, column: &Column) -> bool {
        self.columns.contains(column)
    }
}

/// Drops a unit that follows a time, as in `Time (s)`. Where a line is cut into words, it would
/// otherwise be a column of strikes.
fn without_unit(unit: &str, text: &str) -> String {
    let mut pieces = text.split(unit);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if !vocabulary::ends_in_a_time(&kept) || piece.starts_with(char::is_alphabetic) {
            kept += unit;
        }
        kept += piece;
    }
    kept
}

fn without_game_name(text: &str) -> String {
    let lower = text.to_ascii_lowercase();
    match vocabulary::OWN_NAMES.into_iter().find_map(|name| Some((lower.find(name)?, name.len()))) {
        Some((start, length)) => format!("{}title{}", &text[..start], &text[start + length..]),
        None => text.to_owned(),
    }
}

fn with_guess_before(counts: usize, columns: &[Column]) -> Vec<Column> {
    [&columns[..counts.saturating_sub(1)], &[Column::Guess], &columns[counts..]].concat()
}

/// Tells `Guess Result Note` from `guess the answer`.
fn are_side_by_side(columns: &[Column]) -> bool {
    let is_known = |column: &&Column| **column != Column::Other;
    let from_first = columns.iter().skip_while(|column| !is_known(column));
    from_first.skip_while(is_known).all(|column| *column == Column::Other)
}

fn is_phrase(cell: &str) -> bool {
    let is_more = |word: &words::Word| !matches!(word.text.to_lowercase().as_str(), "pegs" | "#");
    words::split(cell).iter().filter(|word| is_more(word)).count() > 1
}
