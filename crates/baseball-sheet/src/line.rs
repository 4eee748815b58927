//! The grammar of a clue: `[label] guess [label] verdict`.

mod closing;
mod date;
mod label;
mod likeness;
mod slip;

use baseball_core::{Clue, CodeError, Guess, Rules, Verdict};

use super::error::LineError;
use super::label::Label;
use super::words::{self, Word};
use super::{row, vocabulary};

/// In bytes.
pub const MAX_LINE: usize = 4096;

const LONGEST_LABEL: usize = 12;

/// What the command line writes before the row numbers of a duel's history. People paste those
/// rows, and the rule about labels would not stop them all: a lone row has no other label to differ
/// from. A test of the command line keeps the two lists alike.
const DUELLISTS: [&str; 4] = ["You", "Computer", "나", "컴퓨터"];

#[derive(Clone)]
pub struct Line {
    pub rules: Rules,
    /// From 1.
    pub number: u64,
    /// The whole line, normalized.
    pub text: String,
    /// Its words, up to any comment.
    pub words: Vec<Word>,
}

/// A clue, and how it was written.
pub struct WrittenClue {
    pub clue: Clue,
    pub verdict: String,
    pub label: Label,
    /// The code in a column for the secret, and the place of that column.
    pub secret: Option<(Guess, usize)>,
}

/// A legal guess, and the words that it takes up.
#[derive(Clone, Copy)]
pub struct PlacedGuess {
    pub guess: Guess,
    pub start: usize,
    pub end: usize,
}

impl WrittenClue {
    pub fn new(rules: Rules, guess: Guess, verdict: String) -> Result<Self, LineError> {
        if verdict.trim().is_empty() {
            return Err(LineError::NoVerdict);
        }
        let clue = Clue::new(rules, guess, Verdict::parse(rules, &verdict)?)?;
        Ok(Self { clue, verdict, label: Label::default(), secret: None })
    }

    pub fn is_bare(&self) -> bool {
        vocabulary::is_bare(&self.verdict)
    }
}

impl Line {
    pub fn new(rules: Rules, number: u64, text: &str) -> Self {
        let text = row::with_whole_numbers(&words::normalized(text));
        let is_ruler = text.len() > 3 && text.chars().all(|sign| "+-=|: ".contains(sign));
        let words = if is_ruler { Vec::new() } else { words::split(words::uncommented(&text)) };
        Self { rules, number, words, text }
    }

    /// A row number may itself be a legal guess, so the last guess that gives a clue is the one.
    pub fn clue(&self) -> Result<WrittenClue, LineError> {
        self.check_one_secret()?;
        let mut error = None;
        for placed in self.labelled_guesses().rev() {
            match WrittenClue::new(self.rules, placed.guess, self.verdict_from(placed.end)) {
                Ok(written) => return Ok(self.labelled(written, placed)),
                Err(cause) => error = Some(cause),
            }
        }
        Err(error.unwrap_or_else(|| self.why_no_guess()))
    }

    /// The guess that the line ends with, if only a label stands before it.
    pub fn lone_guess(&self) -> Option<PlacedGuess> {
        self.labelled_guesses().next_back().filter(|last| last.end == self.words.len())
    }

    /// Whether the line starts with a `#` that is not the first cell of a row, as in `#,guess,result`.
    pub fn is_a_comment(&self) -> bool {
        let Some(rest) = self.text.trim_start().strip_prefix('#') else { return false };
        !rest.trim_start_matches(' ').starts_with(row::DELIMITERS)
    }

    /// Whether the line would be the verdict of a guess above it, possible or not.
    pub fn is_verdict(&self) -> bool {
        vocabulary::is_verdict(&self.verdict_from(0))
    }

    /// The text without a guess, whose letters could pass for the names of counts.
    pub fn without(&self, guess: Guess) -> String {
        self.text.replace(&guess.to_string(), " ")
    }

    /// The words from `start` on, without a label such as `Result` or `친구:`.
    pub fn verdict_from(&self, start: usize) -> String {
        let rest = &self.words[start..];
        let mut lengths = (1..rest.len().min(LONGEST_LABEL)).rev();
        let label = lengths.find(|&length| self.is_verdict_label(&rest[..length], &rest[length]));
        vocabulary::verdict_after_guess(&rest[label.unwrap_or(0)..])
    }

    /// `Result: 1S` as `1S`.
    pub fn without_verdict_name(&self) -> String {
        match &self.words[..] {
            [first, rest @ ..] if vocabulary::names_the_verdict(&first.text) => {
                vocabulary::whole_verdict(rest)
            }
            all => vocabulary::whole_verdict(all),
        }
    }

    pub fn labelled_guesses(&self) -> impl DoubleEndedIterator<Item = PlacedGuess> {
        self.guesses().filter(|placed| self.is_label(placed.start))
    }

    /// Every legal guess that a label could reach up to.
    fn guesses(&self) -> impl DoubleEndedIterator<Item = PlacedGuess> {
        self.starts().filter_map(|start| self.guess_at(start).ok())
    }

    pub fn guess_at(&self, start: usize) -> Result<PlacedGuess, LineError> {
        let (text, end) = self.code_at(start);
        let unlisted = text.strip_prefix(vocabulary::is_list_sign);
        let listed = unlisted.and_then(|code| Guess::parse(self.rules, code).ok());
        match listed.map_or_else(|| Guess::parse(self.rules, &text), Ok) {
            Ok(guess) => Ok(PlacedGuess { guess, start, end }),
            Err(error) => Err(explain(self.rules, &text, error)),
        }
    }

    fn starts(&self) -> std::ops::Range<usize> {
        0..self.words.len().min(LONGEST_LABEL + 1)
    }

    /// A code typed digit by digit goes on while its separator stays the same, up to its length
    /// or its closing bracket. So `1 2 | 1 0` does not take in a digit of its verdict.
    fn code_at(&self, start: usize) -> (String, usize) {
        let rest = self.words.get(start..).unwrap_or_default();
        let Some(first) = rest.first() else { return (String::new(), start) };
        let most = if first.opens { Rules::MAX_LENGTH } else { self.rules.length() };
        let goes_on = |pair: &&[Word]| is_spread(pair) && pair[0].mark == first.mark;
        let more = rest.windows(2).take(most - 1).take_while(goes_on).count();
        (rest[..=more].iter().map(|word| word.text.as_str()).collect(), start + more + 1)
    }

    fn check_one_secret(&self) -> Result<(), LineError> {
        let [side, number, ..] = &self.words[..] else { return Ok(()) };
        let is_duellist = DUELLISTS.contains(&side.text.as_str()) && side.mark.is_empty();
        let is_row = words::is_number(&number.text) && number.mark == "." && self.words.len() > 2;
        if is_duellist && is_row { Err(LineError::TwoSecrets) } else { Ok(()) }
    }
}

fn is_spread(pair: &[Word]) -> bool {
    pair.iter().all(Word::is_single) && !pair[0].mark.contains(']')
}

fn explain(rules: Rules, guess: &str, error: CodeError) -> LineError {
    let padded = || Guess::parse(rules, &format!("{guess:0>0$}", rules.length()));
    match error {
        CodeError::WrongLength { expected, found } if found > 0 && padded().is_ok() => {
            LineError::DroppedZero { expected, found }
        }
        error => error.into(),
    }
}
