//! Reviews in colour, and the table that compares files.

use std::io;

use anstyle::{AnsiColor, Style};
use baseball_core::separated;
use baseball_solver::{Rating, Review, SMALLEST_SHOWN};
use unicode_width::UnicodeWidthStr;

use super::{BOLD, View, WIDTH};
use crate::event::FileSummary;
use crate::view::language::{FileColumn, Phrase, escaped};

const DIMMED: Style = Style::new().dimmed();

impl View {
    pub(super) fn review(&mut self, review: &Review) -> io::Result<()> {
        let notation = self.settings.notation.unwrap_or_default();
        let text = review.display(self.settings.language).with_notation(notation);
        let rows = review.attempts.iter().map(|attempt| style_of(attempt.grade.rating));
        for (line, style) in text.table().iter().zip([BOLD].into_iter().chain(rows)) {
            self.line(self.paint(style, line))?;
        }
        self.explain_once(text.legend())?;
        self.prose(BOLD, text.closing().join("\n"))?;
        if review.budget_may_help { self.say(Phrase::LargerBudget) } else { Ok(()) }
    }

    pub(super) fn files(&mut self, files: &[FileSummary]) -> io::Result<()> {
        let all_graded = files.iter().all(|file| file.summary.graded() == file.summary.games());
        let columns = columns_for(files, all_graded);
        self.explain_files(&columns, all_graded)?;
        let mut rows =
            vec![Vec::from_iter(columns.iter().map(|&it| self.said(Phrase::Heading(it))))];
        rows.extend(files.iter().map(|file| row(file, &columns)));
        self.table(&rows)
    }

    fn explain_files(&mut self, columns: &[FileColumn], all_graded: bool) -> io::Result<()> {
        let mut sentences = vec![self.said(Phrase::HowToRank { all_graded })];
        sentences.extend(columns.iter().map(|&column| self.said(Phrase::Legend(column))));
        sentences.retain(|sentence| !sentence.is_empty());
        self.prose(DIMMED, sentences.join(" "))
    }

    /// The first row has the headings.
    fn table(&mut self, rows: &[Vec<String>]) -> io::Result<()> {
        let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        let widths = Vec::from_iter((0..rows[0].len()).map(width));
        self.line(self.paint(BOLD, aligned(&rows[0], &widths)))?;
        rows[1..].iter().try_for_each(|row| self.line(aligned(row, &widths)))
    }

    /// Each line of a legend is shown once, below the first table that needs it.
    fn explain_once(&mut self, legend: Vec<String>) -> io::Result<()> {
        for line in legend {
            if self.explained.insert(line.clone()) {
                self.line(self.paint(DIMMED, line))?;
            }
        }
        Ok(())
    }
}

fn style_of(rating: Option<Rating>) -> Style {
    match rating {
        Some(Rating::Best) => AnsiColor::Green.on_default(),
        Some(Rating::Weak) => AnsiColor::Yellow.on_default(),
        Some(Rating::Wasted) => AnsiColor::Red.on_default(),
        _ => Style::new(),
    }
}

/// The columns that say something. Where every game has a loss, that says more than the bits.
fn columns_for(files: &[FileSummary], all_graded: bool) -> Vec<FileColumn> {
    use FileColumn::*;
    let none_graded = files.iter().all(|file| file.summary.graded() == 0);
    let skill: &[FileColumn] = match (all_graded, none_graded) {
        (true, _) => &[Loss, Luck],
        (_, true) => &[Missed],
        _ => &[Missed, Graded, Loss, Luck],
    };
    [&[File, Games, Won, Attempts], skill, &[Hints, Refused]].concat()
}

fn row(file: &FileSummary, columns: &[FileColumn]) -> Vec<String> {
    columns.iter().map(|&column| cell(file, column).unwrap_or("-".into())).collect()
}

#[expect(clippy::too_many_lines, reason = "a flat table of columns")]
fn cell(
    FileSummary { file, summary, conduct }: &FileSummary,
    column: FileColumn,
) -> Option<String> {
    match column {
        FileColumn::File => Some(escaped(file.as_deref().unwrap_or("stdin"))),
        FileColumn::Games => Some(separated(summary.games())),
        FileColumn::Won => Some(separated(summary.won())),
        FileColumn::Attempts => shown(summary.attempts_to_win(), summary.attempts_to_win_margin()),
        FileColumn::Missed => shown(summary.bits_missed(), summary.bits_missed_margin()),
        FileColumn::Graded => Some(separated(summary.graded())),
        FileColumn::Loss => shown(summary.loss(), summary.loss_margin()),
        FileColumn::Luck => shown(summary.luck(), None),
        FileColumn::Hints => conduct.map(|conduct| separated(conduct.hints)),
        FileColumn::Refused => conduct.map(|conduct| separated(conduct.refused)),
    }
}

fn shown(mean: Option<f64>, margin: Option<f64>) -> Option<String> {
    let mean = if mean?.abs() < SMALLEST_SHOWN { "0".into() } else { format!("{:.2}", mean?) };
    Some(mean + &margin.map(|margin| format!(" ±{margin:.2}")).unwrap_or_default())
}

/// A name that is too long for its column gets a line of its own.
fn aligned(row: &[String], widths: &[usize]) -> String {
    let mut figures = String::new();
    for (cell, width) in row.iter().zip(widths).skip(1) {
        figures += &format!("  {}{cell}", " ".repeat(width - cell.width()));
    }
    let room = widths[0].min(WIDTH.saturating_sub(figures.width()));
    match room.checked_sub(row[0].width()) {
        Some(spare) => format!("{}{}{figures}", row[0], " ".repeat(spare)),
        None => format!("{}\n{}{figures}", row[0], " ".repeat(room)),
    }
}
