//! What a line in a conversation asks for.

/// A command word in either language, or other text. The end of input is `Quit`.
pub enum Reply {
    History,
    Hint,
    List,
    Undo,
    Help,
    Quit,
    Text(String),
}

impl From<String> for Reply {
    fn from(line: String) -> Self {
        match line.to_lowercase().as_str() {
            "history" | "기록" => Self::History,
            "hint" | "힌트" => Self::Hint,
            "list" | "목록" => Self::List,
            "undo" | "취소" => Self::Undo,
            "help" | "도움말" => Self::Help,
            "quit" | "종료" => Self::Quit,
            _ => Self::Text(line),
        }
    }
}

impl Reply {
    pub fn is_any_of(&self, spellings: [&str; 2]) -> bool {
        matches!(self, Self::Text(text) if spellings.contains(&text.as_str()))
    }
}
