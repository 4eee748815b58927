//! What a line in a conversation asks for.

use baseball_core::{Guess, Rules};

use crate::event::{Problem, Prompt};

/// A command word in either language, or other text. The end of input is `Quit`.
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
}

impl Reply {
    /// A legal guess outranks a word, and a word after a slash is never a guess.
    pub fn to(prompt: Prompt, line: String) -> Self {
        match prompt {
            Prompt::Guess { rules, .. } if Guess::parse(rules, &line).is_ok() => Self::Text(line),
            _ => Self::word(line.strip_prefix('/').unwrap_or(&line)).unwrap_or(Self::Text(line)),
        }
    }

    /// The answer to whether to play again, if this is one.
    pub fn plays_again(&self) -> Option<bool> {
        let Self::Text(text) = self else {
            return matches!(self, Self::Quit | Self::Resign).then_some(false);
        };
        match text.to_lowercase().as_str() {
            "1" | "１" | "y" | "yes" | "네" | "예" => Some(true),
            "2" | "２" | "n" | "no" | "아니오" | "아니요" => Some(false),
            _ => None,
        }
    }

    #[expect(clippy::too_many_lines, reason = "a flat table of words")]
    fn word(text: &str) -> Option<Self> {
        match text.to_lowercase().as_str() {
            "history" | "기록" => Some(Self::History),
            "hint" | "힌트" => Some(Self::Hint),
            "list" | "목록" => Some(Self::List),
            "undo" | "취소" => Some(Self::Undo),
            "review" | "복기" => Some(Self::Review),
            "help" | "?" | "도움말" => Some(Self::Help),
            "quit" | "q" | "exit" | "종료" | "포기" => Some(Self::Quit),
            "resign" | "기권" => Some(Self::Resign),
            other => {
                let number = other.strip_prefix("undo").or(other.strip_prefix("취소"))?;
                number.trim_matches([' ', '\t', '#', '.', '번']).parse().ok().map(Self::Remove)
            }
        }
    }
}

/// Text with nothing of a code in it is more likely a mistyped word than a mistyped guess.
pub fn parse_guess(rules: Rules, text: &str) -> Result<Guess, Problem> {
    let is_in_play =
        |c: char| c.to_digit(36).is_some_and(|it| rules.digit_set().contains(it as u8));
    match Guess::parse(rules, text) {
        Err(error) if !text.contains(|c: char| c.is_numeric() || is_in_play(c)) => {
            Err(Problem::NoGuess(error))
        }
        guess => Ok(guess?),
    }
}
