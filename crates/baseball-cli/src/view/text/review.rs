//! Reviews in colour, and the table that compares files.

use std::io;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use baseball_core::separated;
use baseball_solver::{Rating, Review, SMALLEST_SHOWN};
use unicode_width::UnicodeWidthStr;

use super::{BOLD, View, WIDTH};
use crate::event::FileSummary;
use crate::view::language::{Phrase, escaped};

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
        let rows = cells(&self.said(Phrase::FilesHeadings), files, all_graded);
        self.prose(DIMMED, self.said(Phrase::FilesLegend { all_graded }))?;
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

/// The headings, and a row for each file.
fn cells(headings: &str, files: &[FileSummary], all_graded: bool) -> Vec<Vec<String>> {
    let mut rows = vec![Vec::from_iter(headings.split(' ').map(String::from))];
    rows.extend(files.iter().map(row));
    let none_graded = files.iter().all(|file| file.summary.graded() == 0);
    for row in &mut rows {
        row.drain(left_out(all_graded, none_graded));
    }
    rows
}

/// The columns that would say nothing. From column 4 on they are the bits missed, the graded games,
/// the loss and the luck. Where every game has a loss, that says more than the bits.
fn left_out(all_graded: bool, none_graded: bool) -> Range<usize> {
    match (all_graded, none_graded) {
        (true, _) => 4..6,
        (_, true) => 5..8,
        _ => 0..0,
    }
}

fn row(FileSummary { file, summary, conduct }: &FileSummary) -> Vec<String> {
    let name = Some(escaped(file.as_deref().unwrap_or("stdin")));
    let counts = [summary.games(), summary.won(), summary.graded()];
    let [games, won, graded] = counts.map(separated).map(Some);
    let attempts = shown(summary.attempts_to_win(), summary.attempts_to_win_margin());
    let bits = shown(summary.bits_missed(), summary.bits_missed_margin());
    let loss = shown(summary.loss(), summary.loss_margin());
    let luck = shown(summary.luck(), None);
    let hints = conduct.map(|conduct| separated(conduct.hints));
    let refused = conduct.map(|conduct| separated(conduct.refused));
    [name, games, won, attempts, bits, graded, loss, luck, hints, refused].map(or_a_dash).into()
}

fn or_a_dash(cell: Option<String>) -> String {
    cell.unwrap_or("-".into())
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
