//! Everything that a subcommand can say. The serde attributes are the public JSON contract.

mod solving;

use baseball_core::{Clue, Guess, Rules, Verdict};
use serde::Serialize;

pub use solving::{Advice, Candidates, Correction, Entry, Report, Suspect};

use crate::problem::Problem;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event<'a> {
    Start(Start),
    Prompt(Prompt),
    Verdict(Attempt),
    #[serde(rename = "verdict")]
    Score {
        secret: Guess,
        guess: Guess,
        #[serde(flatten)]
        verdict: Verdict,
    },
    History {
        history: Vec<Attempt>,
    },
    /// A view adds the words.
    #[serde(skip)]
    Help(Conversation),
    End(End),
    Advice(Advice),
    Candidates {
        codes: Candidates<'a>,
    },
    Contradiction {
        suspects: Vec<Suspect>,
    },
    /// A clue, as it was understood.
    Clue(Entry),
    Replaced(Correction),
    /// A replaced clue is back.
    Restored(Correction),
    /// A clue was taken back.
    Removed(Entry),
    /// The computer's guess.
    Guess {
        guess: Guess,
    },
    Strategy(Report),
    Completions {
        script: &'a str,
    },
    /// A line of a conversation was not taken. A view adds the words.
    #[serde(skip)]
    Refusal(&'a Problem),
    /// The command, or a line of its batch, failed. A view adds the words.
    #[serde(skip)]
    Failure(&'a Problem),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Conversation {
    Play,
    Solve,
    /// `solve FILE`, which takes no replies.
    Sheet,
    Duel,
}

#[derive(Clone, Copy, PartialEq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    Player,
    Computer,
}

#[derive(Serialize)]
pub struct Start {
    #[serde(skip)]
    pub conversation: Conversation,
    pub rules: Rules,
    /// Present in a resumed game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub history: Option<Vec<Attempt>>,
    /// Present with `--reveal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<Guess>,
}

impl Start {
    pub fn new(conversation: Conversation, rules: Rules) -> Self {
        Self { conversation, rules, history: None, secret: None }
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "expects", rename_all = "snake_case")]
pub enum Prompt {
    Guess {
        #[serde(skip)]
        attempt: usize,
        #[serde(skip)]
        limit: Option<u32>,
    },
    Verdict {
        #[serde(skip)]
        guess: Guess,
    },
    Clue,
    Again,
}

#[derive(Clone, Copy, Serialize)]
pub struct Attempt {
    pub attempt: usize,
    #[serde(flatten)]
    pub clue: Clue,
    pub attempts_left: Option<u32>,
    /// Who guessed, in a duel.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<Party>,
}

impl Attempt {
    /// The attempts that `clues` stand for, numbered from 1.
    pub fn all(rules: Rules, clues: &[Clue]) -> impl DoubleEndedIterator<Item = Self> {
        clues.iter().enumerate().map(move |(index, &clue)| {
            let attempts_left = rules.attempts().map(|all| all.saturating_sub(index as u32 + 1));
            Self { attempt: index + 1, clue, attempts_left, by: None }
        })
    }
}

#[derive(Serialize)]
pub struct End {
    #[serde(skip)]
    pub conversation: Conversation,
    pub outcome: Outcome,
    pub attempts: usize,
    /// Withheld while a saved game can still be resumed.
    pub secret: Option<Guess>,
    pub seed: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
    Quit,
}
