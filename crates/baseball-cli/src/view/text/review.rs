//! A review as a table that fits 80 columns.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use baseball_core::Notation;
use baseball_solver::{Grade, Review};
use unicode_width::UnicodeWidthStr;

use super::{BOLD, Text, style_of};
use crate::event::{Chance, Closing, GradeRow};

/// The bar of a loss of 1, which is that of a guess that tells nothing.
const BAR_WIDTH: f64 = 10.0;

const RED: Style = AnsiColor::Red.on_default();
const DIM: Style = Style::new().dimmed();

const UNKNOWN: &str = "-";

/// Attempt, guess, verdict, secrets left, bits, best guess, luck and loss.
type Cells<T> = [T; 8];

/// The legends that have been shown.
#[derive(Default)]
pub struct Legends {
    columns: bool,
    chance: bool,
}

impl<W: Write> Text<W> {
    pub(super) fn grade(&mut self, grade: &GradeRow) -> io::Result<()> {
        let widths = widths(grade.clue.guess().digits().len());
        if grade.attempt == 1 {
            let headings = self.language.words().review_headings();
            self.line(self.paint(BOLD, aligned(headings.map(String::from), widths).join(" ")))?;
        }
        let mut cells = aligned(self.cells(grade), widths);
        cells[2] = self.paint(style_of(grade.clue.verdict()), &cells[2]);
        self.line(format!("{} {}", cells.join(" "), self.remark(grade)).trim_end())
    }

    pub(super) fn closing(&mut self, closing: &Closing) -> io::Result<()> {
        let words = self.language.words();
        let review = closing.review;
        self.legends(review)?;
        self.line(review.par.map_or(words.beyond_reach().into(), |par| words.par(par, review)))?;
        for (index, attempt) in review.attempts.iter().enumerate() {
            self.lost_chance(index + 1, &attempt.grade)?;
        }
        self.skill_and_luck(review)
    }

    /// Each legend is shown once, below the first table that needs it.
    fn legends(&mut self, review: &Review) -> io::Result<()> {
        let [columns, chance] = self.language.words().legends();
        let has_chance = review.attempts.iter().any(|attempt| attempt.grade.wins.is_some());
        if !review.attempts.is_empty() && !std::mem::replace(&mut self.legends.columns, true) {
            self.line(self.paint(DIM, columns))?;
        }
        if has_chance && !std::mem::replace(&mut self.legends.chance, true) {
            self.line(self.paint(DIM, chance))?;
        }
        Ok(())
    }

    fn lost_chance(&mut self, attempt: usize, grade: &Grade) -> io::Result<()> {
        let counts = grade.wins.zip(grade.best_wins).filter(|_| grade.lowers_the_chance());
        let Some((wins, best_wins)) = counts else { return Ok(()) };
        let text = self.language.words().lost_chance(attempt, wins, best_wins, grade.remaining);
        self.line(self.paint(BOLD, text))
    }

    fn skill_and_luck(&mut self, review: &Review) -> io::Result<()> {
        let words = self.language.words();
        let lowers_chance = review.attempts.iter().any(|one| one.grade.lowers_the_chance());
        let figures = review.avoidable_loss().zip(review.luck());
        match figures {
            _ if review.attempts.is_empty() || review.par.is_none() => Ok(()),
            Some((0.0, luck)) if lowers_chance => self.line(words.luck(luck)),
            Some((loss, luck)) => self.line(self.paint(BOLD, words.skill_and_luck(loss, luck))),
            None => self.line(words.beyond_reach()),
        }
    }

    /// The other notations are too wide for the table.
    fn cells(&self, grade: &GradeRow) -> Cells<String> {
        let notation = self.notation.filter(|&asked| asked == Notation::Ab).unwrap_or(Notation::Sb);
        let [luck, loss] = luck_and_loss(grade);
        let best = grade.chance.map(|chance| chance.best_chance).or(grade.best);
        let best = best.map_or(UNKNOWN.into(), |best| best.to_string());
        let verdict = grade.clue.verdict().display(notation).to_string();
        let bits = format!("{:.2}/{:.2}", grade.bits, grade.best_bits);
        let guess = grade.clue.guess().to_string();
        [grade.attempt.to_string(), guess, verdict, grade.left.to_string(), bits, best, luck, loss]
    }

    /// What follows the row: the best chance, or a bar for any loss that shows as more than 0.00.
    fn remark(&self, grade: &GradeRow) -> String {
        let bar = |loss: f64| "█".repeat((loss * BAR_WIDTH).ceil() as usize);
        match (grade.chance, grade.loss) {
            (Some(chance), _) => self.best_chance(chance, grade.remaining),
            (None, Some(loss @ 0.005..)) => self.paint(RED, bar(loss)),
            _ => String::new(),
        }
    }

    fn best_chance(&self, chance: Chance, secrets: u64) -> String {
        let text = self.language.words().best_chance(&percent(chance.best_wins, secrets));
        if chance.wins < chance.best_wins { self.paint(RED, text) } else { text }
    }
}

/// Where the attempt limit matters, the chance stands in place of the loss.
fn luck_and_loss(grade: &GradeRow) -> [String; 2] {
    let luck = grade.luck.map_or(UNKNOWN.into(), |luck| format!("{luck:+.2}"));
    let loss = grade.loss.map_or(UNKNOWN.into(), |loss| format!("{loss:.2}"));
    [luck, grade.chance.map_or(loss, |chance| percent(chance.wins, grade.remaining))]
}

/// Only a certain win is 100%, and only a certain loss 0%.
fn percent(wins: u64, secrets: u64) -> String {
    let rounded = (100 * wins + secrets / 2) / secrets;
    format!("{}%", rounded.clamp(u64::from(wins > 0), 99 + u64::from(wins == secrets)))
}

fn widths(length: usize) -> Cells<usize> {
    let code = length.max(6);
    [3, code, 7, 8, 10, code, 6, 5]
}

fn aligned(cells: Cells<String>, widths: Cells<usize>) -> Cells<String> {
    let padding = |index: usize| " ".repeat(widths[index].saturating_sub(cells[index].width()));
    std::array::from_fn(|index| padding(index) + &cells[index])
}
