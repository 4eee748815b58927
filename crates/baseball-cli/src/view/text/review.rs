//! A review as a table that fits 80 columns.

use std::io::{self, Write};

use anstyle::AnsiColor;
use baseball_core::Notation;
use unicode_width::UnicodeWidthStr;

use super::{BOLD, Text, style_of};
use crate::event::{GradeRow, Summary};

/// The bar of a loss of 1, which is that of a guess that tells nothing.
const BAR_WIDTH: f64 = 10.0;

const UNKNOWN: &str = "-";

/// Attempt, guess, verdict, secrets left, bits, best guess, luck and loss.
type Cells<T> = [T; 8];

impl<W: Write> Text<W> {
    pub(super) fn grade(&mut self, grade: &GradeRow) -> io::Result<()> {
        let widths = widths(grade.clue.guess().digits().len());
        if grade.attempt == 1 {
            let headings = self.language.words().review_headings();
            self.line(self.paint(BOLD, aligned(headings.map(String::from), widths).join(" ")))?;
        }
        let mut cells = aligned(self.cells(grade), widths);
        cells[2] = self.paint(style_of(grade.clue.verdict()), &cells[2]);
        self.line(format!("{} {}", cells.join(" "), self.bar(grade.loss)).trim_end())
    }

    pub(super) fn summary(&mut self, summary: &Summary) -> io::Result<()> {
        let words = self.language.words();
        match (summary.par, summary.loss, summary.luck) {
            (Some(par), ..) if summary.attempts == 0 => self.line(words.par(par, summary)),
            (Some(par), Some(loss), Some(luck)) => {
                self.line(words.par(par, summary))?;
                self.line(self.paint(BOLD, words.skill_and_luck(loss, luck)))
            }
            _ => self.line(words.beyond_reach()),
        }
    }

    /// The other notations are too wide for the table.
    fn cells(&self, grade: &GradeRow) -> Cells<String> {
        let notation = self.notation.filter(|&asked| asked == Notation::Ab).unwrap_or(Notation::Sb);
        let [luck, loss] = luck_and_loss(grade);
        let best = grade.best.map_or(UNKNOWN.into(), |best| best.to_string());
        let verdict = grade.clue.verdict().display(notation).to_string();
        let bits = format!("{:.2}/{:.2}", grade.bits, grade.best_bits);
        let guess = grade.clue.guess().to_string();
        [grade.attempt.to_string(), guess, verdict, grade.left.to_string(), bits, best, luck, loss]
    }

    /// Any loss above 0 gets a bar.
    fn bar(&self, loss: Option<f64>) -> String {
        match (loss.unwrap_or(0.0) * BAR_WIDTH).ceil() as usize {
            0 => String::new(),
            width => self.paint(AnsiColor::Red.on_default(), "█".repeat(width)),
        }
    }
}

fn luck_and_loss(grade: &GradeRow) -> [String; 2] {
    let luck = grade.luck.map_or(UNKNOWN.into(), |luck| format!("{luck:+.2}"));
    let loss = grade.loss.map_or(UNKNOWN.into(), |loss| format!("{loss:.2}"));
    [luck, loss]
}

fn widths(length: usize) -> Cells<usize> {
    let code = length.max(6);
    [3, code, 7, 8, 10, code, 6, 5]
}

fn aligned(cells: Cells<String>, widths: Cells<usize>) -> Cells<String> {
    let padding = |index: usize| " ".repeat(widths[index].saturating_sub(cells[index].width()));
    std::array::from_fn(|index| padding(index) + &cells[index])
}
