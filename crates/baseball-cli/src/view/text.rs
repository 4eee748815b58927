//! Events as lines for people.

mod review;
mod solving;

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use baseball_core::{Language, Notation, Rules, Verdict};

use super::View;
use crate::event::{Attempt, Conversation, End, Entry, Event, Problem, Prompt, Start};
use crate::view::language::{Words, escaped, help, message, words};

const BOLD: Style = Style::new().bold();
const WIDTH: usize = 80;

pub struct Text<W> {
    pub language: Language,
    /// The notation asked for, if any.
    pub notation: Option<Notation>,
    /// Whether the flags ask for `classic`, and whether the last game to start was under it.
    pub classic: bool,
    pub started_classic: bool,
    /// What started last.
    pub conversation: Conversation,
    /// The lines of legends that have been shown.
    pub explained: HashSet<String>,
    pub styled: bool,
    pub out: W,
}

impl<W: Write> View for Text<W> {
    #[expect(clippy::too_many_lines, reason = "a flat table of events")]
    fn show(&mut self, event: &Event) -> io::Result<()> {
        let words = self.words();
        match event {
            Event::Start(start) => self.start(start),
            Event::Prompt(prompt) => self.line(words.prompt(*prompt)),
            Event::Verdict(attempt) => self.line(self.verdict(attempt.clue.verdict())),
            Event::Score { verdict, .. } => self.line(self.verdict(*verdict)),
            Event::History { history } => self.history(history),
            Event::Help { topic, rules } => self.line(help(self.language, *topic, *rules)),
            Event::End(end) => self.end(end),
            Event::Advice(advice) => self.advice(advice),
            Event::Candidates { codes } => self.candidates(codes),
            Event::Contradiction { suspects } => self.contradiction(suspects),
            Event::Clue(entry) => self.line(self.entry(entry)),
            Event::Skipped { line, text } => self.line(words.skipped(*line, &escaped(text))),
            Event::NoClues => self.line(words.no_clues()),
            Event::Replaced(change) => self.correction(words.replaced(change.now.number), change),
            Event::Restored(change) => self.correction(words.restored(change.now.number), change),
            Event::Removed(entry) => self.line(words.removed(entry.number, entry.clue.guess())),
            Event::Guess { guess } => self.line(words.computer_guesses(*guess)),
            Event::Strategy(report) => self.report(report),
            Event::Review(closing) => self.review(closing.review),
            Event::Summary { means, files } => self.summary(&means.summary, files),
            Event::ReviewOffer if self.styled => self.line(words.review_offer()),
            Event::ReviewOffer | Event::Grade(_) | Event::FileSummary(_) => Ok(()),
            Event::Completions { script } => self.line(script),
            Event::Refusal(problem) => self.refusal(problem),
            Event::Failure(problem) => self.failure(problem),
        }
    }

    fn caption(&self, prompt: Prompt) -> String {
        self.words().prompt(prompt) + " "
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl<W: Write> Text<W> {
    /// A resumed game brings its rules with it, whatever the flags said.
    fn start(&mut self, start: &Start) -> io::Result<()> {
        self.started_classic = start.rules == Rules::CLASSIC;
        self.conversation = start.conversation;
        self.source(start)?;
        self.prose(BOLD, self.words().title(start.conversation, start.rules))?;
        for line in self.introduction(start) {
            self.prose(Style::new(), line)?;
        }
        self.resume(start)
    }

    fn source(&mut self, start: &Start) -> io::Result<()> {
        let Some(Some(file)) = &start.file else { return Ok(()) };
        let line = start.line.map(|number| format!(":{number}")).unwrap_or_default();
        self.line(self.paint(BOLD, escaped(file) + &line))
    }

    fn introduction(&self, start: &Start) -> Vec<String> {
        let words = self.words();
        let takes_guesses = matches!(start.conversation, Conversation::Play | Conversation::Duel);
        let lines = [
            words.invitation(start).map(String::from),
            (takes_guesses && start.rules.digit_set().has_letters()).then(|| words.slash().into()),
            start.needs_secret.then(|| words.think_of_a_secret().into()),
            start.secret.map(|secret| words.revealed(start.conversation, secret)),
        ];
        lines.into_iter().flatten().collect()
    }

    fn resume(&mut self, start: &Start) -> io::Result<()> {
        let Some(history) = &start.history else { return Ok(()) };
        self.line(self.words().resumed())?;
        self.history(history)
    }

    fn end(&mut self, end: &End) -> io::Result<()> {
        match self.words().end(end) {
            Some(text) => self.line(self.paint(BOLD, text)),
            None => Ok(()),
        }
    }

    fn history(&mut self, history: &[Attempt]) -> io::Result<()> {
        if history.is_empty() {
            return self.line(self.words().no_history());
        }
        for attempt in history {
            self.line(self.row(attempt))?;
        }
        Ok(())
    }

    fn row(&self, &Attempt { attempt, clue, by, .. }: &Attempt) -> String {
        let by = by.map_or("", |party| self.words().party(party));
        format!("{by}{}", self.entry(&Entry { number: attempt, clue }))
    }

    fn entry(&self, Entry { number, clue }: &Entry) -> String {
        format!("{number:>3}. {}  {}", clue.guess(), self.verdict(clue.verdict()))
    }

    fn refusal(&mut self, problem: &Problem) -> io::Result<()> {
        self.line(self.paint(AnsiColor::Red.on_default(), message(self.language, problem)))
    }

    /// What came before goes out first. A failure to write it may be the very problem.
    fn failure(&mut self, problem: &Problem) -> io::Result<()> {
        let flushed = self.out.flush();
        super::complain(self.language, problem).ok();
        flushed
    }

    fn verdict(&self, verdict: Verdict) -> String {
        let korean = (self.classic || self.started_classic) && self.language == Language::Korean;
        let usual = if korean { Notation::Korean } else { Notation::English };
        self.paint(style_of(verdict), verdict.display(self.notation.unwrap_or(usual)))
    }

    fn words(&self) -> &'static dyn Words {
        words(self.language)
    }

    /// Breaks sentences at their spaces, so that they fit the width.
    fn prose(&mut self, style: Style, text: impl Display) -> io::Result<()> {
        let options =
            textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
        self.line(self.paint(style, textwrap::fill(&text.to_string(), options)))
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
