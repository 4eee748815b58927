//! The solver's events as lines for people.

use std::io::{self, Write};

use anstyle::AnsiColor;

use super::{BOLD, Text};
use crate::event::{Advice, Candidates, Correction, Report, Suspect};

const LINE_WIDTH: usize = 78;
const BAR_WIDTH: u64 = 50;

impl<W: Write> Text<W> {
    pub(super) fn advice(&mut self, advice: &Advice) -> io::Result<()> {
        let words = self.language.words();
        self.line(self.paint(BOLD, words.advice(advice)))?;
        if advice.possible { Ok(()) } else { self.line(words.reason(advice)) }
    }

    pub(super) fn candidates(&mut self, Candidates(position): &Candidates) -> io::Result<()> {
        let per_line = LINE_WIDTH / (position.rules().length() + 1);
        let mut codes = position.candidates().map(|code| code.to_string()).peekable();
        while codes.peek().is_some() {
            self.line(format_args!(
                "  {}",
                Vec::from_iter(codes.by_ref().take(per_line)).join(" ")
            ))?;
        }
        Ok(())
    }

    pub(super) fn contradiction(&mut self, suspects: &[Suspect]) -> io::Result<()> {
        let heading = self.language.words().contradiction(suspects.len());
        self.line(self.paint(AnsiColor::Red.on_default(), heading))?;
        suspects.iter().try_for_each(|Suspect(entry)| self.line(self.entry(entry)))
    }

    pub(super) fn correction(&mut self, notice: String, change: &Correction) -> io::Result<()> {
        let (was, now) = (self.verdict(change.was), self.verdict(change.now.clue.verdict()));
        self.line(format_args!("{notice} {}  {was} -> {now}", change.now.clue.guess()))
    }

    pub(super) fn report(&mut self, report: &Report) -> io::Result<()> {
        let words = self.language.words();
        self.line(words.report(report))?;
        self.line(words.histogram_heading())?;
        self.histogram(&report.histogram)?;
        let limit = report.rules.attempts().map_or(usize::MAX, |attempts| attempts as usize);
        match report.histogram.iter().skip(limit).sum() {
            0 => Ok(()),
            secrets => self.line(words.over_the_limit(secrets)),
        }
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
