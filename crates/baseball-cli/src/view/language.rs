//! The languages of prompts and messages.

mod english;
mod korean;

use baseball_core::{DigitSet, Guess, Rules};
use baseball_solver::{Advice, Review, Watch};
use clap::ValueEnum;

use crate::event::{Conversation, End, Means, Party, Problem, Prompt, Report, Start};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Language {
    En,
    Ko,
}

/// Everything that a language must be able to say.
pub trait Words: SolverWords + ReviewWords {
    fn title(&self, conversation: Conversation, rules: Rules) -> String;
    fn invitation(&self, start: &Start) -> Option<&'static str>;
    /// How to type a word that is also a legal guess.
    fn slash(&self) -> &'static str;
    fn think_of_a_secret(&self) -> &'static str;
    fn revealed(&self, conversation: Conversation, secret: Guess) -> String;
    fn resumed(&self) -> &'static str;
    fn prompt(&self, prompt: Prompt) -> String;
    fn no_history(&self) -> &'static str;
    /// `GUESS` stands for a legal guess.
    fn help(&self, conversation: Conversation) -> &'static str;
    fn end(&self, end: &End) -> Option<String>;
    fn problem(&self, problem: &Problem) -> String;
}

/// What it says of the computer's deductions.
pub trait SolverWords {
    /// How many secrets remain, and what to guess.
    fn advice(&self, advice: &Advice) -> String;
    /// Why a guess that cannot win is advised.
    fn reason(&self, advice: &Advice) -> String;
    fn contradiction(&self, suspects: usize) -> &'static str;
    fn skipped(&self, line: u64, text: &str) -> String;
    fn no_clues(&self) -> &'static str;
    fn replaced(&self, number: usize) -> String;
    fn restored(&self, number: usize) -> String;
    fn removed(&self, number: usize, guess: Guess) -> String;
    fn computer_guesses(&self, guess: Guess) -> String;
    /// A label for a row of history. Both labels are equally wide.
    fn party(&self, party: Party) -> &'static str;
    fn report(&self, report: &Report) -> String;
    fn histogram_heading(&self) -> &'static str;
    fn wins(&self, wins: u64, secrets: u64) -> String;
    fn over_the_limit(&self, secrets: u64) -> String;
    fn progress(&self, watch: &Watch) -> String;
}

/// What it says in a review.
pub trait ReviewWords {
    fn review_offer(&self) -> &'static str;
    /// Attempt, guess, verdict, secrets left, bits, best guess, luck and loss.
    fn review_headings(&self) -> [&'static str; 8];
    /// What the columns mean, and what a chance in place of the loss does.
    fn legends(&self) -> [&'static str; 2];
    /// What follows a guess's chance in the table.
    fn best_chance(&self, percent: &str) -> String;
    fn par(&self, par: f64, review: &Review) -> String;
    fn lost_chance(&self, attempt: usize, wins: u64, best_wins: u64, secrets: u64) -> String;
    fn luck(&self, luck: f64) -> String;
    fn means(&self, means: &Means) -> String;
    fn skill_and_luck(&self, loss: f64, luck: f64) -> String;
    fn beyond_reach(&self) -> &'static str;
}

impl Language {
    /// POSIX variables come first on every platform, as other terminal programs read them.
    pub fn of_locale() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let posix = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let locale = posix.or_else(sys_locale::get_locale).unwrap_or_default();
        if locale.split(['_', '-', '.']).next() == Some("ko") { Self::Ko } else { Self::En }
    }

    pub fn words(self) -> &'static dyn Words {
        match self {
            Self::En => &english::English,
            Self::Ko => &korean::Korean,
        }
    }

    pub fn help(self, conversation: Conversation, rules: Rules) -> String {
        let guess: String = rules.codes().take(1).map(|code| code.to_string()).collect();
        self.words().help(conversation).replace("GUESS", &guess)
    }

    /// A message can quote input, so its control characters are escaped here, for all of them.
    pub fn problem(self, problem: &Problem) -> String {
        escaped(&self.words().problem(problem))
    }
}

/// Text that cannot command the terminal.
pub fn escaped(text: &str) -> String {
    let shown = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    text.chars().map(shown).collect()
}

/// Each line of a log is parsed by itself, so the parser would call every one line 1.
fn without_place(error: &serde_json::Error) -> String {
    error.to_string().replace(" at line 1 column ", " at column ")
}

fn listed(digits: &[u8]) -> String {
    let symbols = digits.iter().filter_map(|&digit| DigitSet::symbol(digit));
    Vec::from_iter(symbols.map(String::from)).join(", ")
}

/// The number of an attempt, with the limit if there is one.
fn out_of(attempt: usize, rules: Rules) -> String {
    match rules.attempts() {
        Some(limit) => format!("{attempt}/{limit}"),
        None => attempt.to_string(),
    }
}
