//! The grammar of a clue: `[label] guess [label] verdict`.

use std::cmp::Reverse;

use baseball_core::{Clue, CodeError, Guess, Rules, Verdict};

use super::error::LineError;
use super::vocabulary;
use super::words::{self, Word};

const LONGEST_LABEL: usize = 12;

/// What the history of a duel writes before its row numbers.
const DUELLISTS: [&str; 4] = ["You", "Computer", "나", "컴퓨터"];

/// A line without its comment.
pub struct Line {
    pub rules: Rules,
    pub words: Vec<Word>,
}

/// A clue, and its verdict as it was written.
#[derive(Clone, Debug)]
pub struct WrittenClue {
    pub clue: Clue,
    pub verdict: String,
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
        Ok(Self { clue, verdict })
    }
}

impl Line {
    /// `text` is normalized.
    pub fn new(rules: Rules, text: &str) -> Self {
        Self { rules, words: words::split(words::uncommented(text)) }
    }

    /// A row number may itself be a legal guess, so the last guess that gives a clue is the one.
    pub fn clue(&self) -> Result<WrittenClue, LineError> {
        self.check_one_secret()?;
        let mut error = None;
        for placed in self.labelled_guesses().rev() {
            match WrittenClue::new(self.rules, placed.guess, self.verdict_from(placed.end)) {
                Ok(written) => return Ok(written),
                Err(cause) => error = Some(cause),
            }
        }
        Err(error.unwrap_or_else(|| self.why_no_guess()))
    }

    /// The guess that the line ends with, if only a label stands before it.
    pub fn lone_guess(&self) -> Option<Guess> {
        let last = self.labelled_guesses().next_back()?;
        (last.end == self.words.len()).then_some(last.guess)
    }

    /// The words from `start` on, without a label such as `Result` or `친구:`.
    pub fn verdict_from(&self, start: usize) -> String {
        let rest = &self.words[start..];
        let mut lengths = (1..rest.len().min(LONGEST_LABEL)).rev();
        let label = lengths.find(|&length| self.is_verdict_label(&rest[..length], &rest[length]));
        words::joined(&rest[label.unwrap_or(0)..])
    }

    pub fn labelled_guesses(&self) -> impl DoubleEndedIterator<Item = PlacedGuess> {
        self.guesses().filter(|placed| self.is_label(placed.start))
    }

    /// Every legal guess that a label could reach up to.
    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = PlacedGuess> {
        self.starts().filter_map(|start| self.guess_at(start).ok())
    }

    pub fn guess_at(&self, start: usize) -> Result<PlacedGuess, LineError> {
        let (text, end) = self.code_at(start);
        match Guess::parse(self.rules, &text) {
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

    /// Whether the words before `start` can be dropped: they hold no guess and nothing of a
    /// verdict, and punctuation follows their last number.
    fn is_label(&self, start: usize) -> bool {
        let label = &self.words[..start];
        let holds_guess = self.guesses_in(label).any(|at| !self.is_row_number(at));
        let holds_verdict =
            vocabulary::holds_counts(label) || label.iter().any(vocabulary::is_telling);
        !holds_guess && !holds_verdict && is_punctuated(label) && !self.lengthens_code(start)
    }

    fn guesses_in(&self, label: &[Word]) -> impl Iterator<Item = usize> {
        (0..label.len()).filter(move |&at| self.guess_at(at).is_ok_and(|p| p.end <= label.len()))
    }

    /// `123.`, `123)` and `Try 123:` number a row, even where 123 is a legal guess.
    fn is_row_number(&self, at: usize) -> bool {
        let Word { text, mark, .. } = &self.words[at];
        words::is_number(text) && (mark.starts_with(['.', ')']) || (at > 0 && mark.contains(':')))
    }

    /// In `1,2,3,4`, the 1 may as well be a digit of a longer code.
    fn lengthens_code(&self, start: usize) -> bool {
        let is_spread_out = self.code_at(start).1 > start + 1;
        let Some(before) = self.words[..start].last() else { return false };
        is_spread_out && before.is_single() && before.mark == self.words[start].mark
    }

    /// An unknown word may be part of the verdict, unless a colon makes it the name of a speaker.
    fn is_verdict_label(&self, label: &[Word], next: &Word) -> bool {
        let is_known = |word: &Word| vocabulary::names_the_verdict(&word.text);
        match label {
            [speaker] if speaker.mark.contains(':') => self.is_speaker(speaker, next),
            [speaker, rest @ ..] if speaker.mark.contains(':') && !is_known(speaker) => {
                self.is_speaker(speaker, &rest[0]) && rest.iter().all(is_known)
            }
            _ => label.iter().all(is_known),
        }
    }

    fn is_speaker(&self, word: &Word, next: &Word) -> bool {
        let is_guess = Guess::parse(self.rules, &word.text).is_ok();
        let names_a_count = vocabulary::is_verdict(&format!("{} {}", word.text, next.text));
        !word.has_digit() && !is_guess && !names_a_count && !vocabulary::is_telling(word)
    }

    fn check_one_secret(&self) -> Result<(), LineError> {
        let [side, number, ..] = &self.words[..] else { return Ok(()) };
        let is_duellist = DUELLISTS.contains(&side.text.as_str()) && side.mark.is_empty();
        let is_row = words::is_number(&number.text) && number.mark == "." && self.words.len() > 2;
        if is_duellist && is_row { Err(LineError::TwoSecrets) } else { Ok(()) }
    }

    /// Blames the word that is most like a guess.
    fn why_no_guess(&self) -> LineError {
        let digits = |start| self.code_at(start).0.matches(char::is_numeric).count();
        let labelled = self.starts().filter(|&start| self.is_label(start));
        let likeliest = labelled.min_by_key(|&start| Reverse(digits(start))).unwrap_or(0);
        match self.guess_at(likeliest) {
            Err(error) if !self.guesses().any(|placed| placed.end == placed.start + 1) => error,
            _ => LineError::NotALabel,
        }
    }
}

fn is_spread(pair: &[Word]) -> bool {
    pair.iter().all(Word::is_single) && !pair[0].mark.contains(']')
}

fn is_punctuated(label: &[Word]) -> bool {
    let Some(last_number) = label.iter().rposition(Word::has_digit) else { return true };
    let rest = &label[last_number..];
    rest[0].text.starts_with('#') || rest.iter().any(|word| !word.mark.is_empty())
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
