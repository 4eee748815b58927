//! The solver's events as lines for people.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use baseball_solver::Advice;

use super::{BOLD, Text, WIDTH};
use crate::event::{Candidates, Correction, Report, Suspect};

const BAR_WIDTH: u64 = 50;

impl<W: Write> Text<W> {
    pub(super) fn advice(&mut self, advice: &Advice) -> io::Result<()> {
        for (index, line) in advice.display(self.language).to_string().lines().enumerate() {
            self.prose(if index == 0 { BOLD } else { Style::new() }, line)?;
        }
        Ok(())
    }

    pub(super) fn candidates(&mut self, Candidates(position): &Candidates) -> io::Result<()> {
        let per_line = (WIDTH - 2) / (position.rules().length() + 1);
        let mut codes = position.candidates().map(|code| code.to_string()).peekable();
        while codes.peek().is_some() {
            let row = Vec::from_iter(codes.by_ref().take(per_line)).join(" ");
            self.line(format_args!("  {row}"))?;
        }
        Ok(())
    }

    pub(super) fn contradiction(&mut self, suspects: &[Suspect]) -> io::Result<()> {
        let heading = self.words().contradiction(suspects.len());
        self.line(self.paint(AnsiColor::Red.on_default(), heading))?;
        for Suspect(entry) in suspects {
            self.line(self.entry(entry))?;
        }
        let Some(remedy) = self.words().remedy(self.conversation) else { return Ok(()) };
        self.line(remedy)
    }

    pub(super) fn correction(&mut self, notice: String, change: &Correction) -> io::Result<()> {
        if change.was == change.now.clue.verdict() {
            return self.line(self.entry(&change.now));
        }
        let was = self.verdict(change.was);
        let now = self.verdict(change.now.clue.verdict());
        self.line(format_args!("{notice} {}  {was} -> {now}", change.now.clue.guess()))
    }

    pub(super) fn report(&mut self, report: &Report) -> io::Result<()> {
        let words = self.words();
        self.line(words.report(report))?;
        self.line(words.histogram_heading())?;
        self.histogram(&report.histogram)?;
        if let Some(wins) = report.wins {
            self.line(words.wins(wins, report.secrets))?;
        }
        if report.missed == 0 { Ok(()) } else { self.line(words.over_the_limit(report.missed)) }
    }

    /// Any count above 0 gets a bar.
    fn histogram(&mut self, counts: &[u64]) -> io::Result<()> {
        let most = counts.iter().copied().fold(1, u64::max);
        for (&count, guesses) in counts.iter().zip(1..) {
            let bar = "█".repeat((count * BAR_WIDTH).div_ceil(most) as usize);
            let bar = self.paint(AnsiColor::Green.on_default(), bar);
            self.line(format!("{guesses:>7}  {count:>7}  {bar}").trim_end())?;
        }
        Ok(())
    }
}
