//! The rules and words of one conversation. Its banner, its help and its refusals all ask here.

use baseball_core::Rules;
use serde::Serialize;

use super::Reply;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Conversation {
    #[default]
    Play,
    Solve,
    /// `solve FILE`, which takes no replies.
    Sheet,
    Review,
    Duel,
    /// The question whether to play again.
    Again,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Terms {
    #[serde(skip)]
    pub conversation: Conversation,
    pub rules: Rules,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub equal_turns: bool,
    #[serde(skip)]
    pub no_hints: bool,
    /// Whether the player of a duel keeps a secret, and so types the verdicts.
    #[serde(skip)]
    pub keeps_a_secret: bool,
    /// Whether a game is followed by the offer of its review and of another.
    #[serde(skip)]
    pub goes_on: bool,
}

impl Terms {
    pub fn new(conversation: Conversation, rules: Rules) -> Self {
        let goes_on = conversation == Conversation::Play;
        Self { conversation, rules, goes_on, ..Self::default() }
    }

    pub fn allow(self, reply: &Reply) -> bool {
        let solves = self.conversation == Conversation::Solve;
        match reply {
            Reply::History | Reply::Help | Reply::Quit | Reply::Text(_) => true,
            word if self.conversation == Conversation::Again => *word == Reply::Review,
            Reply::Hint => !self.no_hints,
            Reply::List | Reply::Remove(_) | Reply::Unreadable => solves,
            Reply::Undo => solves || self.keeps_a_secret,
            Reply::Review => self.goes_on,
            Reply::Resign => !solves,
        }
    }
}
