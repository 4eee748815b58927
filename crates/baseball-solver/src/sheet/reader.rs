//! Reading lines one at a time.

use baseball_core::{Clue, Guess, Rules, Verdict, VerdictError};

use super::error::{Fault, LineError};
use super::header::{Header, Heading};
use super::line::{Line, WrittenClue};
use super::{row, vocabulary, words};

/// Reads one clue: a guess, then its verdict.
///
/// Spaces or punctuation may stand between them. A label, a row number with its punctuation, a
/// bullet, brackets, quotes, emphasis and a `#` comment are ignored.
///
/// ```
/// use baseball_core::Rules;
/// use baseball_solver::read_clue;
///
/// let plain = read_clue(Rules::CLASSIC, "123,1,1");
/// assert_eq!(read_clue(Rules::CLASSIC, "Try 2: [1 2 3] -> 1 hit, 1 blow."), plain);
/// assert!(read_clue(Rules::MOO, "123,1,1").is_err());
/// ```
///
/// # Errors
/// If the line is not a clue under the rules.
pub fn read_clue(rules: Rules, line: &str) -> Result<Clue, LineError> {
    Ok(Line::new(rules, &tidied(line)).clue()?.clue)
}

/// Reads lines one at a time, and remembers the order of columns that a header sets.
#[derive(Clone, Debug)]
pub struct ClueReader {
    pub(super) rules: Rules,
    pub(super) header: Option<Header>,
}

impl ClueReader {
    /// A reader that has seen no header.
    pub fn new(rules: Rules) -> Self {
        Self { rules, header: None }
    }

    /// The clue on a line, or `None` for a blank line, a comment or a header.
    ///
    /// # Errors
    /// If the line is anything else.
    pub fn read(&mut self, line: &str) -> Result<Option<Clue>, LineError> {
        let written = self.read_tidy(&tidied(line)).map_err(|fault| fault.cause)?;
        Ok(written.map(|written| written.clue))
    }

    /// As [`ClueReader::read`], but a line that is only a verdict is a clue for `guess`.
    ///
    /// # Errors
    /// If the line is neither or both, or is a verdict and there is no guess.
    pub fn read_for(
        &mut self,
        guess: Option<Guess>,
        line: &str,
    ) -> Result<Option<Clue>, LineError> {
        match (self.read(line), self.lone_verdict(line)) {
            (Ok(Some(_)), Ok(_)) if guess.is_some() => Err(LineError::TwoReadings),
            (Ok(clue), _) => Ok(clue),
            (Err(_), Ok(verdict)) => self.answer(guess, verdict).map(Some),
            (Err(as_clue), Err(as_verdict)) => Err(likelier(line, as_clue, as_verdict)),
        }
    }

    pub(super) fn read_tidy(&mut self, text: &str) -> Result<Option<WrittenClue>, Fault> {
        let reading = self.clue(text);
        if reading.is_ok() {
            return reading.map(Some);
        }
        if let Some(header) = Heading::new(text).header() {
            self.header = Some(header);
            return Ok(None);
        }
        if words::is_blank(words::uncommented(text)) { Ok(None) } else { reading.map(Some) }
    }

    /// A verdict that names its counts needs no header, and so loses nothing to one.
    fn clue(&self, text: &str) -> Result<WrittenClue, Fault> {
        let line = Line::new(self.rules, text);
        match (line.clue(), &self.header) {
            (Ok(written), _) if !vocabulary::is_bare(&written.verdict) => Ok(written),
            (Err(LineError::TwoSecrets), _) => Err(LineError::TwoSecrets.into()),
            (_, Some(header)) => header.read(&line, text),
            (reading, None) => Ok(reading?),
        }
    }

    fn lone_verdict(&self, line: &str) -> Result<Verdict, VerdictError> {
        let mut words = Line::new(self.rules, &tidied(line)).words;
        if words.first().is_some_and(|first| vocabulary::names_the_verdict(&first.text)) {
            words.remove(0);
        }
        Verdict::parse(self.rules, &words::joined(&words))
    }

    fn answer(&self, guess: Option<Guess>, verdict: Verdict) -> Result<Clue, LineError> {
        Ok(Clue::new(self.rules, guess.ok_or(LineError::NoGuess)?, verdict)?)
    }
}

pub(super) fn tidied(line: &str) -> String {
    row::with_whole_numbers(&words::normalized(line))
}

/// Of the faults that a line has as a clue and as a verdict, the one that its writer would want.
fn likelier(line: &str, as_clue: LineError, as_verdict: VerdictError) -> LineError {
    let has_a_guess = line.contains(char::is_numeric) && as_verdict == VerdictError::Unrecognized;
    if has_a_guess || as_clue == VerdictError::Unrecognized.into() {
        return as_clue;
    }
    as_verdict.into()
}
