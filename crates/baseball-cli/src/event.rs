//! Everything that a subcommand can say. The serde attributes are the public JSON contract.

mod problem;
mod reply;
mod review;
mod solving;
mod terms;

use baseball_core::{Clue, Guess, Rules, Verdict};
use baseball_solver::{Advice, Summary};
use serde::{Deserialize, Serialize};

pub use problem::{MissingFlag, Place, Problem, Result, in_argument};
pub use reply::{Reply, WORDS, parse_guess};
pub use review::{Closing, Conduct, FileSummary, GradeRow};
pub use solving::{Candidates, Correction, Entry, Report, Suspect};
pub use terms::{Conversation, Terms};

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
        history: &'a [Attempt],
    },
    /// A view adds the words.
    #[serde(skip)]
    Help(Terms),
    End(End),
    Advice(&'a Advice),
    Candidates {
        codes: Candidates<'a>,
    },
    Contradiction {
        suspects: Vec<Suspect>,
    },
    /// A clue, as it was understood.
    Clue(Entry),
    /// A title or a closing line in a file of clues.
    Skipped {
        line: u64,
        text: String,
    },
    NoClues,
    Replaced(Correction),
    /// A replaced clue is back.
    Restored(Correction),
    /// A clue was taken back.
    Removed(Entry),
    /// The computer's guess.
    Guess {
        guess: Guess,
    },
    /// Under equal turns, the other side has hit a home run.
    LastTurn {
        by: Party,
    },
    Strategy(Report),
    Grade(GradeRow),
    Review(Closing<'a>),
    /// One table in text, and an event for each file in JSON.
    #[serde(skip)]
    Files(&'a [FileSummary]),
    Summary(Summary),
    /// The round can be reviewed. Only a terminal says so.
    #[serde(skip)]
    ReviewOffer,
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

impl Event<'_> {
    /// Whether `review --summary` shows it.
    pub fn is_brief(&self) -> bool {
        matches!(self, Self::Failure(_) | Self::Files(_) | Self::Summary(_))
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    Player,
    Computer,
}

#[derive(Serialize)]
pub struct Start {
    /// Present in a review, and null for stdin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<Option<String>>,
    /// The line at which a reviewed game starts in its log.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u64>,
    #[serde(flatten)]
    pub terms: Terms,
    /// Present in a resumed game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub history: Option<Vec<Attempt>>,
    /// Present with `--reveal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<Guess>,
}

impl Start {
    pub fn new(terms: Terms) -> Self {
        Self { file: None, line: None, terms, history: None, secret: None }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(tag = "expects", rename_all = "snake_case")]
pub enum Prompt {
    Guess {
        #[serde(skip)]
        attempt: usize,
        /// The number of the last attempt, if there is a limit.
        #[serde(skip)]
        last: Option<usize>,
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
            let attempts_left = rules.attempts_after(index + 1);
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
    /// Whether the player's last guess in a duel was made in a race.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub last_chance: bool,
    /// The player's attempts, where a last turn of a duel leaves fewer than the rules do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempts_left: Option<u32>,
}

impl End {
    pub fn new(conversation: Conversation, outcome: Outcome, attempts: usize) -> Self {
        Self {
            conversation,
            outcome,
            attempts,
            secret: None,
            seed: None,
            last_chance: false,
            attempts_left: None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
    /// A draw in which both sides hit a home run.
    #[serde(rename = "draw")]
    BothHit,
    Quit,
    /// The player gave up the round, and may play another.
    #[serde(rename = "quit")]
    Resigned,
}
