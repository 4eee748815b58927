//! The languages of prompts and messages.

mod english;
mod korean;

use baseball_core::{Guess, Language, Rules};
use baseball_solver::Watch;

use crate::event::{Conversation, End, Party, Problem, Prompt, Report, Start};

/// Everything that a language must be able to say.
pub trait Words: SolverWords {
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
    fn contradiction(&self, suspects: usize) -> &'static str;
    /// How to mend a suspect clue, in a conversation that can.
    fn remedy(&self, conversation: Conversation) -> Option<&'static str>;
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
    fn review_offer(&self) -> &'static str;
    /// For the table of files: its legend, the heading of the names, and those of the figures.
    fn file_table(&self) -> (&'static str, &'static str, [&'static str; 7]);
}

/// POSIX variables come first on every platform, as other terminal programs read them.
pub fn of_locale() -> Language {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let posix = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let locale = posix.or_else(sys_locale::get_locale).unwrap_or_default();
    locale.split(['_', '-', '.']).next().and_then(|name| name.parse().ok()).unwrap_or_default()
}

pub fn words(language: Language) -> &'static dyn Words {
    if language == Language::Korean { &korean::Korean } else { &english::English }
}

pub fn help(language: Language, conversation: Conversation, rules: Rules) -> String {
    words(language).help(conversation).replace("GUESS", &a_guess(rules))
}

/// A message can quote input, so its control characters are escaped here, for all of them.
pub fn message(language: Language, problem: &Problem) -> String {
    escaped(&words(language).problem(problem))
}

fn a_guess(rules: Rules) -> String {
    rules.codes().take(1).map(|code| code.to_string()).collect()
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

/// The number of an attempt, with the limit if there is one.
fn out_of(attempt: usize, rules: Rules) -> String {
    match rules.attempts() {
        Some(limit) => format!("{attempt}/{limit}"),
        None => attempt.to_string(),
    }
}
