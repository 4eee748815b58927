//! Events as lines for people.

mod review;
mod solving;

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use baseball_core::{Language, Notation, Rules, Verdict};

use super::{Settings, View, WIDTH, wrapped};
use crate::event::{Attempt, Conversation, End, Entry, Event, Problem, Start, Terms};
use crate::view::language::{Phrase, escaped, help, invitation, message};

const BOLD: Style = Style::new().bold();

impl View {
    #[expect(clippy::too_many_lines, reason = "a flat table of events")]
    pub(super) fn show_as_text(&mut self, event: &Event) -> io::Result<()> {
        match event {
            Event::Start(start) => self.start(start),
            Event::Prompt(prompt) => self.say(Phrase::Prompt(*prompt)),
            Event::Verdict(attempt) => self.line(self.verdict(attempt.clue.verdict())),
            Event::Score { verdict, .. } => self.line(self.verdict(*verdict)),
            Event::History { history } => self.history(history),
            Event::Help(terms) => self.line(help(self.settings, *terms)),
            Event::End(end) => self.end(end),
            Event::Advice(advice) => self.advice(advice),
            Event::Candidates { codes } => self.candidates(codes),
            Event::Contradiction { suspects } => self.contradiction(suspects),
            Event::Clue(entry) => self.line(self.entry(entry)),
            Event::Skipped { line, text } => {
                self.say(Phrase::Skipped { line: *line, text: escaped(text) })
            }
            Event::NoClues => self.say(Phrase::NoClues),
            Event::Replaced(change) => self.correction(Phrase::Replaced, change),
            Event::Restored(change) => self.correction(Phrase::Restored, change),
            Event::Removed(entry) => self.removal(entry),
            Event::Guess { guess } => self.say(Phrase::ComputerGuesses(*guess)),
            Event::LastTurn { by } => self.prose(BOLD, self.said(Phrase::LastTurn(*by))),
            Event::Strategy(report) => self.report(report),
            Event::Review(closing) => self.review(closing.review),
            Event::Files(rows) => self.files(rows),
            Event::Summary(summary) => self.prose(BOLD, summary.display(self.settings.language)),
            Event::ReviewOffer if self.styled => self.say(Phrase::ReviewOffer),
            Event::ReviewOffer | Event::Grade(_) => Ok(()),
            Event::Completions { script } => self.line(script),
            Event::Refusal(problem) => self.refusal(problem),
            Event::Failure(problem) => self.failure(problem),
        }
    }

    /// A resumed game brings its rules with it, whatever the flags said.
    fn start(&mut self, start: &Start) -> io::Result<()> {
        let Terms { conversation, rules, .. } = start.terms;
        self.terms = start.terms;
        self.source(start)?;
        self.prose(BOLD, self.said(Phrase::Title(conversation, rules)))?;
        if !matches!(conversation, Conversation::Sheet | Conversation::Review) {
            self.introduce(start)?;
        }
        self.resume(start)
    }

    fn introduce(&mut self, &Start { terms, secret, .. }: &Start) -> io::Result<()> {
        self.prose(Style::new(), invitation(self.settings.language, terms))?;
        let takes_guesses = terms.conversation != Conversation::Solve;
        let notes = [
            (takes_guesses && terms.rules.digit_set().has_letters()).then_some(Phrase::Slash),
            terms.keeps_a_secret.then_some(Phrase::ThinkOfASecret),
            secret.map(|secret| Phrase::Revealed(terms.conversation, secret)),
        ];
        notes.into_iter().flatten().try_for_each(|note| self.say(note))
    }

    fn source(&mut self, start: &Start) -> io::Result<()> {
        let Some(Some(file)) = &start.file else { return Ok(()) };
        let line = start.line.map(|number| format!(":{number}")).unwrap_or_default();
        self.line(self.paint(BOLD, escaped(file) + &line))
    }

    fn resume(&mut self, start: &Start) -> io::Result<()> {
        let Some(history) = &start.history else { return Ok(()) };
        self.say(Phrase::Resumed)?;
        self.history(history)
    }

    fn end(&mut self, end: &End) -> io::Result<()> {
        let phrase = match end.secret {
            Some(secret) => Phrase::End(end, secret),
            None if end.conversation == Conversation::Play => Phrase::Saved,
            None => return Ok(()),
        };
        self.line(self.paint(BOLD, self.said(phrase)))
    }

    fn history(&mut self, history: &[Attempt]) -> io::Result<()> {
        if history.is_empty() {
            return self.say(Phrase::NoHistory);
        }
        for attempt in history {
            self.line(self.row(attempt))?;
        }
        Ok(())
    }

    fn row(&self, &Attempt { attempt, clue, by, .. }: &Attempt) -> String {
        let by = by.map_or(String::new(), |party| self.said(Phrase::Party(party)));
        format!("{by}{}", self.entry(&Entry { number: attempt, clue }))
    }

    fn entry(&self, Entry { number, clue }: &Entry) -> String {
        format!("{number:>3}. {}  {}", clue.guess(), self.verdict(clue.verdict()))
    }

    /// In a pipe it stays one line, since a program may read one answer for each line it sends.
    fn refusal(&mut self, problem: &Problem) -> io::Result<()> {
        let text = message(self.settings, problem).concat();
        if self.styled { self.prose(AnsiColor::Red.on_default(), text) } else { self.line(text) }
    }

    /// What came before goes out first. A failure to write it may be the very problem.
    fn failure(&mut self, problem: &Problem) -> io::Result<()> {
        let flushed = self.out.flush();
        super::complain(self.settings, problem).ok();
        flushed
    }

    fn verdict(&self, verdict: Verdict) -> String {
        let Settings { language, notation, classic, .. } = self.settings;
        let korean =
            (classic || self.terms.rules == Rules::CLASSIC) && language == Language::Korean;
        let usual = if korean { Notation::Korean } else { Notation::English };
        self.paint(style_of(verdict), verdict.display(notation.unwrap_or(usual)))
    }

    fn say(&mut self, phrase: Phrase) -> io::Result<()> {
        self.line(self.said(phrase))
    }

    fn said(&self, phrase: Phrase) -> String {
        phrase.said(self.settings.language)
    }

    fn prose(&mut self, style: Style, text: impl Display) -> io::Result<()> {
        self.line(self.paint(style, wrapped("", &text.to_string())))
    }

    fn paint(&self, style: Style, text: impl Display) -> String {
        if self.styled { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    fn line(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }
}

fn style_of(verdict: Verdict) -> Style {
    match verdict {
        Verdict::HomeRun { .. } => AnsiColor::Green.on_default().bold(),
        Verdict::Strike { .. } => AnsiColor::Yellow.on_default(),
        Verdict::Ball { .. } => AnsiColor::Cyan.on_default(),
        Verdict::Out => AnsiColor::Magenta.on_default(),
    }
}
