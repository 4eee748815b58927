//! What one line is.

use super::error::{Fault, LineError};
use super::header::{Header, Heading};
use super::line::{Line, PlacedGuess, WrittenClue};
use super::words;

/// A number as long as `261225` is a date, and no count of rows.
const SHORTEST_DATE: usize = 6;

pub enum Kind {
    /// `Try 1: 123 1S 2B`
    Clue(WrittenClue),
    /// `guess,balls,strikes`, also behind a `#`.
    Header(Header),
    /// An empty line, `# lunch`, `|---|---|`, `+---+---+`, or `Turn 2:`.
    Blank,
    /// `Me: 123`, whose verdict may be on the next line.
    Guess(PlacedGuess),
    /// `4`. Above the clues it may be their count, and elsewhere it has this fault.
    Number(u64, Fault),
    /// `Friday game`. Above or well below the clues it is skipped, and elsewhere it has this fault.
    Title(Fault),
    /// `12x 1S`, and all else that looks like a clue and is none.
    Broken(Fault),
}

impl Kind {
    /// A header may learn from the line which of its columns holds the guesses.
    pub fn of(line: &Line, header: Option<&mut Header>) -> Self {
        match clue(line, header) {
            Ok(written) => Self::Clue(written),
            Err(fault) if fault.cause == LineError::TwoSecrets => Self::Broken(fault),
            Err(fault) => Self::of_other(line, fault),
        }
    }

    /// The kind of a line that ends in a guess, when no verdict follows. `Game 123` is a title.
    pub fn without_verdict(line: &Line, placed: PlacedGuess) -> Self {
        let is_a_guess = line.text.contains(':') || line.label_before(placed.start).is_empty();
        let in_a_chat = line.has_a_time().then_some(LineError::NotAClue { rules: line.rules });
        match Self::of_text(line, in_a_chat.unwrap_or(LineError::NoVerdict).into()) {
            Self::Title(fault) if is_a_guess => Self::Broken(fault),
            kind => kind,
        }
    }

    fn of_other(line: &Line, fault: Fault) -> Self {
        match (Heading::of(&line.text, ' '), line.lone_guess()) {
            (Heading::Header(header), _) => Self::Header(header),
            _ if line.words.is_empty() => Self::Blank,
            (_, Some(placed)) => Self::Guess(placed),
            _ => Self::of_text(line, fault),
        }
    }

    fn of_text(line: &Line, fault: Fault) -> Self {
        let text = words::joined(&line.words);
        match text.parse::<u64>() {
            Ok(number) if number.to_string() == text && text.len() < SHORTEST_DATE => {
                Self::Number(number, fault)
            }
            _ if numbers_a_turn(line) => Self::Blank,
            _ if is_title(line) => Self::Title(fault),
            _ => Self::Broken(fault),
        }
    }
}

fn clue(line: &Line, header: Option<&mut Header>) -> Result<WrittenClue, Fault> {
    match (line.clue(), header) {
        (Err(LineError::TwoSecrets), _) => Err(LineError::TwoSecrets.into()),
        (reading, Some(header)) => header.read(line, reading),
        (reading, None) => Ok(reading?),
    }
}

/// Whether the line is like `Turn 2:`, `second try` or `3회`.
fn numbers_a_turn(line: &Line) -> bool {
    let is_numbered = match Vec::from_iter(line.words.iter().filter(|word| word.has_digit()))[..] {
        [] => line.words.len() > 1,
        [number] => may_number_a_turn(&number.text),
        _ => false,
    };
    let names_a_turn = line.words.iter().any(|word| word.text.contains(char::is_alphabetic));
    let says_no_more = line.label_before(line.words.len()).is_empty();
    is_numbered && names_a_turn && says_no_more && !may_end_in_a_guess(line)
}

/// `2` and `2/10` may, but `12/1/0` is a guess and its counts.
fn may_number_a_turn(word: &str) -> bool {
    word.bytes().take_while(u8::is_ascii_digit).count() <= 2 && words::numbers(word).count() <= 2
}

/// What follows the colon in `Try: 12` may be a mistyped guess.
fn may_end_in_a_guess(line: &Line) -> bool {
    match line.words.iter().rposition(|word| word.mark.contains(':')) {
        Some(colon) => colon + 1 < line.words.len(),
        None => line.lone_guess().is_some(),
    }
}

/// `1A2B` is also a name of the game, so a title may start with it.
fn is_title(line: &Line) -> bool {
    let rest = line.text.trim_start().strip_prefix("1A2B").filter(|_| line.guess_at(0).is_err());
    !Line::new(line.rules, line.number, rest.unwrap_or(&line.text)).looks_like_a_clue()
}
