//! Reviews in colour, and the table that compares files.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use baseball_core::Notation;
use baseball_solver::{Rating, Review, SMALLEST_SHOWN};
use unicode_width::UnicodeWidthStr;

use super::{BOLD, Text, WIDTH};
use crate::event::FileSummary;
use crate::view::language::{Phrase, escaped};

const DIMMED: Style = Style::new().dimmed();

/// The columns of the table of files, after the one for the name.
const FIGURE_WIDTHS: [usize; 7] = [7, 7, 9, 7, 7, 7, 9];

impl<W: Write> Text<W> {
    /// Each line of the legend is shown once, below the first table that needs it.
    pub(super) fn review(&mut self, review: &Review) -> io::Result<()> {
        let text =
            review.display(self.language).with_notation(self.notation.unwrap_or(Notation::Sb));
        let rows = review.attempts.iter().map(|attempt| style_of(attempt.grade.rating));
        for (line, style) in text.table().iter().zip([BOLD].into_iter().chain(rows)) {
            self.line(self.paint(style, line))?;
        }
        for line in text.legend() {
            self.explain_once(DIMMED, line)?;
        }
        self.prose(BOLD, text.closing().join("\n"))
    }

    /// The first row comes below the legend and the headings.
    pub(super) fn file_summary(&mut self, file: &FileSummary) -> io::Result<()> {
        let headings = Phrase::FilesHeadings.said(self.language);
        self.explain_once(DIMMED, Phrase::FilesLegend.said(self.language))?;
        self.explain_once(BOLD, row(headings.split(' ').map(String::from)))?;
        let name = escaped(file.file.as_deref().unwrap_or("stdin"));
        self.line(row([name].into_iter().chain(figures(file))))
    }

    fn explain_once(&mut self, style: Style, line: String) -> io::Result<()> {
        let painted = self.paint(style, &line);
        if self.explained.insert(line) { self.line(painted) } else { Ok(()) }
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

fn figures(FileSummary { summary, conduct, .. }: &FileSummary) -> [String; 7] {
    let shown =
        |mean: f64| if mean.abs() < SMALLEST_SHOWN { "0".into() } else { format!("{mean:.2}") };
    let [attempts, loss, luck] =
        [summary.attempts_to_win(), summary.loss(), summary.luck()].map(|it| it.map(shown));
    let [games, won] = [summary.games(), summary.won()].map(|count| Some(count.to_string()));
    let hints = conduct.map(|conduct| conduct.hints.to_string());
    let refused = conduct.map(|conduct| conduct.refused.to_string());
    [games, won, attempts, loss, luck, hints, refused].map(|cell| cell.unwrap_or("-".into()))
}

/// A name that is too long for its column gets a line of its own.
fn row(mut cells: impl Iterator<Item = String>) -> String {
    let name = cells.next().unwrap_or_default();
    let room = WIDTH - FIGURE_WIDTHS.iter().sum::<usize>();
    let mut row = match room.checked_sub(name.width()) {
        Some(spare) => name + &" ".repeat(spare),
        None => format!("{name}\n{}", " ".repeat(room)),
    };
    for (cell, width) in cells.zip(FIGURE_WIDTHS) {
        row += &format!("{}{cell}", " ".repeat(width.saturating_sub(cell.width()).max(1)));
    }
    row
}
