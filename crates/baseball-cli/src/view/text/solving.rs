//! The solver's events as lines for people.

use std::io;

use anstyle::{AnsiColor, Style};
use baseball_solver::Advice;

use super::{BOLD, View, WIDTH};
use crate::event::{Candidates, Conversation, Correction, Entry, Report, Suspect};
use crate::view::language::Phrase;

const BAR_WIDTH: u64 = 50;

impl View {
    pub(super) fn advice(&mut self, advice: &Advice) -> io::Result<()> {
        for (index, line) in advice.display(self.settings.language).to_string().lines().enumerate()
        {
            self.prose(if index == 0 { BOLD } else { Style::new() }, line)?;
        }
        Ok(())
    }

    pub(super) fn candidates(
        &mut self,
        Candidates(position, watch): &Candidates,
    ) -> io::Result<()> {
        let per_line = (WIDTH - 2) / (position.rules().length() + 1);
        let mut codes = position.candidates().map(|code| code.to_string()).peekable();
        while codes.peek().is_some() && !watch.is_stopped() {
            let row = Vec::from_iter(codes.by_ref().take(per_line)).join(" ");
            self.line(format_args!("  {row}"))?;
        }
        Ok(())
    }

    pub(super) fn contradiction(&mut self, suspects: &[Suspect]) -> io::Result<()> {
        let heading = self.said(Phrase::Contradiction { suspects: suspects.len() });
        self.line(self.paint(AnsiColor::Red.on_default(), heading))?;
        for Suspect { entry, .. } in suspects {
            self.line(self.entry(entry))?;
        }
        match self.terms.conversation {
            Conversation::Solve => self.say(Phrase::HowToMendAClue),
            Conversation::Duel => self.say(Phrase::HowToMendAVerdict),
            _ => Ok(()),
        }
    }

    pub(super) fn correction(
        &mut self,
        notice: fn(usize) -> Phrase<'static>,
        change: &Correction,
    ) -> io::Result<()> {
        if change.was == change.now.clue.verdict() {
            return self.line(self.entry(&change.now));
        }
        let notice = self.said(notice(change.now.number));
        let was = self.verdict(change.was);
        let now = self.verdict(change.now.clue.verdict());
        self.line(format_args!("{notice} {}  {was} -> {now}", change.now.clue.guess()))
    }

    /// The whole clue is shown, so that it can be typed again.
    pub(super) fn removal(&mut self, &Entry { number, clue }: &Entry) -> io::Result<()> {
        let notice = self.said(Phrase::Removed(number));
        self.line(format_args!("{notice} {}  {}", clue.guess(), self.verdict(clue.verdict())))
    }

    pub(super) fn report(&mut self, report: &Report) -> io::Result<()> {
        self.say(Phrase::Report(report))?;
        self.say(Phrase::HistogramHeading)?;
        self.histogram(&report.histogram)?;
        if let Some(wins) = report.wins {
            self.say(Phrase::Wins { wins, secrets: report.secrets })?;
        }
        let secrets = report.missed;
        if secrets == 0 { Ok(()) } else { self.say(Phrase::OverTheLimit { secrets }) }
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
