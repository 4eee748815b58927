//! What a line in a conversation asks for.

use baseball_core::{CodeError, Guess, Rules};
use baseball_sheet::is_like_a_digit;

use super::{Problem, Prompt, Result};

/// Each word with its spellings: the English one, the Korean one, and any others. Help lists the
/// words in this order.
pub const WORDS: [(Reply, &[&str]); 9] = [
    (Reply::History, &["history", "기록"]),
    (Reply::Hint, &["hint", "힌트"]),
    (Reply::List, &["list", "목록"]),
    (Reply::Undo, &["undo", "취소"]),
    (Reply::Remove(2), &["undo 2", "취소 2"]),
    (Reply::Review, &["review", "복기"]),
    (Reply::Help, &["help", "도움말", "?"]),
    (Reply::Resign, &["resign", "기권"]),
    (Reply::Quit, &["quit", "종료", "q", "exit", "포기"]),
];

/// A command word in either language, or other text. The end of input is `Quit`.
#[derive(PartialEq)]
pub enum Reply {
    History,
    Hint,
    List,
    Undo,
    /// `undo` with the number of a clue.
    Remove(usize),
    Review,
    Help,
    Quit,
    Resign,
    Text(String),
    /// A line that was refused as too long or not UTF-8. It may have held a guess.
    Unreadable,
}

impl Reply {
    /// A legal guess outranks a word, and a word after a slash is never a guess.
    pub fn to(prompt: Prompt, rules: Rules, line: String) -> Self {
        match prompt {
            Prompt::Guess { .. } if Guess::parse(rules, &line).is_ok() => Self::Text(line),
            _ => Self::word(line.strip_prefix('/').unwrap_or(&line)).unwrap_or(Self::Text(line)),
        }
    }

    /// The answer to whether to play again, if this is one.
    pub fn plays_again(&self) -> Option<bool> {
        let Self::Text(text) = self else {
            return (*self == Self::Quit).then_some(false);
        };
        match text.to_lowercase().as_str() {
            "1" | "１" | "y" | "yes" | "네" | "예" => Some(true),
            "2" | "２" | "n" | "no" | "아니오" | "아니요" => Some(false),
            _ => None,
        }
    }

    fn word(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let known = WORDS.into_iter().find(|(_, spellings)| spellings.contains(&text.as_str()));
        known.map(|(word, _)| word).or_else(|| Self::removal(&text))
    }

    fn removal(text: &str) -> Option<Self> {
        let number = text.strip_prefix("undo").or(text.strip_prefix("취소"))?;
        number.trim_matches([' ', '\t', '#', '.', '번']).parse().ok().map(Self::Remove)
    }
}

/// Text with nothing of a code in it is more likely a mistyped word than a mistyped guess.
pub fn parse_guess(rules: Rules, text: &str) -> Result<Guess> {
    match Guess::parse(rules, text) {
        Err(error) if !text.contains(|it| is_like_a_digit(rules, it)) => {
            Err(Problem::NoGuess(error))
        }
        Err(CodeError::MisplacedSeparator { .. }) => Err(Problem::DigitsApart(rules)),
        guess => Ok(guess?),
    }
}
