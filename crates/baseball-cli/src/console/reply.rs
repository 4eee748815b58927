//! What a line in a conversation asks for.

use baseball_core::Guess;

use crate::event::Prompt;

/// A command word in either language, or other text. The end of input is `Quit`.
pub enum Reply {
    History,
    Hint,
    List,
    Undo,
    Review,
    Help,
    Quit,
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
        let Self::Text(text) = self else { return matches!(self, Self::Quit).then_some(false) };
        match text.to_lowercase().as_str() {
            "1" | "１" | "y" | "yes" | "네" | "예" => Some(true),
            "2" | "２" | "n" | "no" | "아니오" | "아니요" => Some(false),
            _ => None,
        }
    }

    fn word(text: &str) -> Option<Self> {
        match text.to_lowercase().as_str() {
            "history" | "기록" => Some(Self::History),
            "hint" | "힌트" => Some(Self::Hint),
            "list" | "목록" => Some(Self::List),
            "undo" | "취소" => Some(Self::Undo),
            "review" | "복기" => Some(Self::Review),
            "help" | "?" | "도움말" => Some(Self::Help),
            "quit" | "q" | "종료" | "포기" => Some(Self::Quit),
            _ => None,
        }
    }
}
