//! The attempts of a review, as a table that fits 80 columns.

use baseball_core::{Language, Notation, separated};
use unicode_width::UnicodeWidthStr;

use super::figure::{SMALLEST_SHOWN, percentages};
use super::phrase::{Column, Phrase};
use crate::{Grade, GradedClue, Rating};

const WIDTH: usize = 80;

pub struct Table<'a> {
    pub attempts: &'a [GradedClue],
    pub language: Language,
    pub notation: Notation,
}

impl Column {
    const ALL: [Self; 10] = {
        use Column::*;
        [Number, Rating, Guess, Verdict, Left, Better, Loss, Chance, Luck, Bits]
    };
}

impl Table<'_> {
    /// The headings, and a line for each attempt. Columns move closer where the table is wide.
    pub fn lines(&self) -> Vec<String> {
        let columns = Vec::from_iter(self.columns().map(|column| (column, self.width(column))));
        let width: usize = columns.iter().map(|(_, width)| width + 2).sum();
        let gap = if width <= WIDTH { 2 } else { 1 };
        let rows = if columns.is_empty() { 0 } else { 1 + self.attempts.len() };
        (0..rows).map(|row| self.line(row, &columns, gap)).collect()
    }

    /// A line for each column that does not speak for itself.
    pub fn legend(&self) -> Vec<String> {
        let words = self.columns().map(|column| column.heading_and_meaning(self.language));
        words.filter_map(|(heading, meaning)| Some(format!("{heading}: {}", meaning?))).collect()
    }

    /// A column that would be empty is left out.
    fn columns(&self) -> impl Iterator<Item = Column> {
        let is_used =
            |column| (1..=self.attempts.len()).any(|row| self.cell(column, row).is_some());
        Column::ALL
            .into_iter()
            .filter(move |&column| is_used(column))
            .map(|column| self.true_of_all_rows(column))
    }

    /// The form of a column whose legend promises no more than every row holds.
    fn true_of_all_rows(&self, column: Column) -> Column {
        let mut grades = self.attempts.iter().map(|attempt| &attempt.grade);
        match column {
            Column::Better if grades.any(|grade| grade.rival.is_some()) => Column::BetterOrRival,
            Column::Bits if grades.any(|grade| grade.sampled) => Column::SampledBits,
            _ => column,
        }
    }

    fn width(&self, column: Column) -> usize {
        let cells = (0..=self.attempts.len()).filter_map(|row| self.cell(column, row));
        cells.map(|cell| cell.width()).max().unwrap_or(0)
    }

    fn line(&self, row: usize, columns: &[(Column, usize)], gap: usize) -> String {
        let mut cells = Vec::new();
        for &(column, width) in columns {
            let cell = self.cell(column, row).unwrap_or_default();
            let padding = " ".repeat(width - cell.width());
            let is_a_word = matches!(column, Column::Rating);
            cells.push(if is_a_word { cell + &padding } else { padding + &cell });
        }
        cells.join(&" ".repeat(gap)).trim_end().to_owned()
    }

    /// Row 0 holds the headings.
    #[expect(clippy::too_many_lines, reason = "a flat table of columns")]
    fn cell(&self, column: Column, row: usize) -> Option<String> {
        let Some(index) = row.checked_sub(1) else {
            return Some(column.heading_and_meaning(self.language).0.into());
        };
        let GradedClue { clue, grade, left, luck } = &self.attempts[index];
        match column {
            Column::Number => Some(row.to_string()),
            Column::Rating => Some(Phrase::Rating(grade.rating?).said(self.language)),
            Column::Guess => Some(clue.guess().to_string()),
            Column::Verdict => Some(clue.verdict().display(self.notation).to_string()),
            Column::Left => Some(separated(*left)),
            Column::Better | Column::BetterOrRival => {
                Some(grade.better.or(grade.rival)?.to_string())
            }
            Column::Loss => shown_loss(grade.loss()?),
            Column::Chance => shown_chance(row, grade),
            Column::Luck => grade.total.and(*luck).map(shown_luck),
            Column::Bits | Column::SampledBits => shown_bits(grade),
        }
    }
}

fn shown_loss(loss: f64) -> Option<String> {
    match loss {
        0.0 => None,
        ..SMALLEST_SHOWN => Some("<0.01".into()),
        _ => Some(format!("{loss:.2}")),
    }
}

/// Where a closing sentence names two chances, the cell has both, rounded in the same way.
fn shown_chance(row: usize, grade: &Grade) -> Option<String> {
    if let Some(Phrase::LoweredChance { from, to, .. }) = Phrase::of_chance(row, grade) {
        return Some(format!("{to}%/{from}%"));
    }
    let wins = grade.wins.filter(|&wins| wins < grade.remaining)?;
    let [chance] = percentages([wins], grade.remaining);
    Some(format!("{chance}%"))
}

fn shown_luck(luck: f64) -> String {
    if luck.abs() < SMALLEST_SHOWN { "0".into() } else { format!("{luck:+.2}") }
}

/// Bits only stand in where no guess is known to be the best, and the wins do not decide.
fn shown_bits(grade: &Grade) -> Option<String> {
    let is_decided = grade.better.is_some() || grade.rating == Some(Rating::Best);
    let is_judged_by_wins = grade.wins.is_some() && grade.best_wins.is_none();
    let is_shown = !is_decided && !is_judged_by_wins;
    is_shown.then(|| format!("{:.1}/{:.1}", grade.bits, grade.best_bits))
}
