//! The languages of prompts and messages.

mod english;
mod korean;

use baseball_core::{Guess, Language, Notation, Rules};
use unicode_width::UnicodeWidthStr;

use super::{Settings, wrapped};
use crate::event::{Conversation, End, Party, Place, Problem, Prompt, Reply, Report, Terms, WORDS};

/// Everything that the command line says itself. Each language words them all in one table.
pub enum Phrase<'a> {
    Title(Conversation, Rules),
    /// What to type, and the chief words.
    Invitation(Terms, String),
    /// How to type a word that is also a legal guess.
    Slash,
    ThinkOfASecret,
    Revealed(Conversation, Guess),
    Resumed,
    Prompt(Prompt),
    NoHistory,
    /// The paragraph that opens the help, and the letter for a strike in its examples.
    HowToPlay(Terms, char),
    /// What a word does.
    Meaning(Reply, Conversation),
    Saved,
    /// The end of a conversation, which has shown this secret.
    End(&'a End, Guess),
    /// A problem, and the letter for a strike in its examples.
    Problem(&'a Problem, char),
    Contradiction {
        suspects: usize,
    },
    HowToMendAClue,
    HowToMendAVerdict,
    Skipped {
        line: u64,
        text: String,
    },
    NoClues,
    Replaced(usize),
    Restored(usize),
    Removed(usize),
    ComputerGuesses(Guess),
    LastTurn(Party),
    /// A label for a row of history. Both labels are equally wide.
    Party(Party),
    Report(&'a Report),
    HistogramHeading,
    Wins {
        wins: u64,
        secrets: u64,
    },
    OverTheLimit {
        secrets: u64,
    },
    Weighing,
    GamesDone(u64),
    Searched {
        positions: u64,
        best: Option<u64>,
    },
    ReviewOffer,
    LargerBudget,
    /// The loss only ranks guessers if it covers all their games.
    HowToRank {
        all_graded: bool,
    },
    Heading(FileColumn),
    /// What a column means. It is empty where that is plain, or is said with another column.
    Legend(FileColumn),
}

/// A column of the table that compares files.
#[derive(Clone, Copy)]
pub enum FileColumn {
    File,
    Games,
    Won,
    Attempts,
    Missed,
    Graded,
    Loss,
    Luck,
    Hints,
    Refused,
}

impl Phrase<'_> {
    pub fn said(self, language: Language) -> String {
        if language == Language::Korean { korean::phrase(self) } else { english::phrase(self) }
    }
}

/// POSIX variables come first on every platform, as other terminal programs read them.
pub fn of_locale() -> Language {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let posix = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
    let locale = posix.or_else(sys_locale::get_locale).unwrap_or_default();
    locale.split(['_', '-', '.']).next().and_then(|name| name.parse().ok()).unwrap_or_default()
}

pub fn help(settings: Settings, terms: Terms) -> String {
    let language = settings.language;
    let mut text = wrapped("", &Phrase::HowToPlay(terms, strike_letter(settings)).said(language));
    for (word, name) in words(language, terms) {
        let padding = " ".repeat("history  ".len() - name.width());
        let meaning = Phrase::Meaning(word, terms.conversation).said(language);
        text += &format!("\n  {name}{padding}{meaning}");
    }
    text
}

/// The line below the title. It leaves the rarer words to the help.
pub fn invitation(language: Language, terms: Terms) -> String {
    let is_rare = |word: &Reply| matches!(word, Reply::Remove(_) | Reply::Review | Reply::Resign);
    let names = words(language, terms).filter(|(word, _)| !is_rare(word)).map(|(_, name)| name);
    Phrase::Invitation(terms, Vec::from_iter(names).join(", ")).said(language)
}

/// The words of a conversation, each with its name in the language.
fn words(language: Language, terms: Terms) -> impl Iterator<Item = (Reply, &'static str)> {
    let allowed = WORDS.into_iter().filter(move |(word, _)| terms.allow(word));
    allowed.map(move |(word, names)| (word, names[usize::from(language == Language::Korean)]))
}

/// A message in two parts: any name of a file, which must stay as it is, and the rest. A message
/// can quote input, so its control characters are escaped here, for all of them.
pub fn message(settings: Settings, problem: &Problem) -> [String; 2] {
    let name = match problem {
        Problem::At(Place::File(path), _) => format!("{}: ", path.display()),
        _ => String::new(),
    };
    let rest = Phrase::Problem(problem, strike_letter(settings)).said(settings.language);
    [escaped(&name), escaped(&rest)]
}

/// The letter for a strike in the command line's examples. Those of the libraries always have S,
/// which every notation reads.
fn strike_letter(settings: Settings) -> char {
    if settings.notation == Some(Notation::Ab) { 'A' } else { 'S' }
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
fn out_of(attempt: usize, last: Option<usize>) -> String {
    last.map_or(attempt.to_string(), |last| format!("{attempt}/{last}"))
}
