//! Gathering the events of a log into games.

use std::collections::VecDeque;

use baseball_core::{Clue, Guess, Rules};
use baseball_sheet::{LineError, MAX_CLUES};

use super::logged::{Attempt, End, Logged};
use crate::event::{Conduct, Party, Place, Problem, Result};

#[derive(Default)]
pub struct Games {
    /// The complete games and the errors, for the reader to take.
    pub found: VecDeque<Result<LoggedGame>>,
    /// The number of the last line.
    line: u64,
    /// The game between its `start` and its `end`.
    open: Option<LoggedGame>,
    /// A game that has ended, and that the next `start` may resume.
    suspended: Option<LoggedGame>,
    /// Whether a prompt or a verdict has shown that the last `start` was not that of `solve`.
    is_played: bool,
    /// After an error the rest of a game is passed over, as its review would mislead.
    is_skipping: bool,
    /// The command whose output was refused last. Its further runs need no further errors.
    refused: Option<&'static str>,
}

pub struct LoggedGame {
    /// The line of its first `start` event.
    pub line: u64,
    pub rules: Rules,
    pub clues: Vec<Clue>,
    /// The attempts left. A log of a duel tells when a last turn or a race cut them short.
    pub left: Option<u32>,
    pub conduct: Conduct,
}

impl Games {
    pub fn take(&mut self, event: Result<Logged>) {
        self.line += 1;
        if let Err(problem) = event.and_then(|event| self.follow(event)) {
            self.open = None;
            self.is_skipping = true;
            self.found.push_back(Err(problem.at(Place::Line(self.line))));
        }
    }

    /// Takes any game that has not been resumed or ended as it stands.
    pub fn close(&mut self) {
        self.found.extend(self.suspended.take().map(Ok));
        self.found.extend(self.open.take().map(Ok));
    }

    fn follow(&mut self, event: Logged) -> Result<()> {
        match &event {
            Logged::Start { is_of_review: true, .. } => self.refuse_after_game("review"),
            Logged::Strategy => self.refuse_after_game("strategy"),
            _ if self.is_of_solve(&event) => self.refuse("solve"),
            _ => self.follow_game(event),
        }
    }

    /// `solve` starts as a game does, and only its next events give it away.
    fn is_of_solve(&self, event: &Logged) -> bool {
        match event {
            Logged::Clue | Logged::Error { file: Some(_) } => {
                self.open.is_some() && !self.is_played
            }
            Logged::Prompt { expects } => expects.as_deref() == Some("clue"),
            _ => false,
        }
    }

    fn follow_game(&mut self, event: Logged) -> Result<()> {
        self.is_played |= matches!(event, Logged::Prompt { .. } | Logged::Verdict(_));
        self.note(&event);
        match event {
            Logged::Verdict(attempt) if attempt.is_the_players() => return self.add(&attempt),
            Logged::End(end) => return self.end(&end),
            Logged::Start { rules, history, .. } => self.start(rules, history),
            _ => (),
        }
        Ok(())
    }

    fn start(&mut self, rules: Rules, history: Option<Vec<Attempt>>) {
        let clues = Vec::from_iter(history.iter().flatten().map(|attempt| attempt.clue));
        let resumed = history.and_then(|_| self.take_resumed(rules, &clues));
        self.close();
        let (line, conduct) =
            resumed.map_or((self.line, Conduct::default()), |it| (it.line, it.conduct));
        let left = rules.attempts_after(clues.len());
        self.open = Some(LoggedGame { line, rules, clues, left, conduct });
        self.is_played = false;
        self.is_skipping = false;
    }

    /// A program that was killed has no `end`, and may have saved one guess more than it logged.
    fn take_resumed(&mut self, rules: Rules, history: &[Clue]) -> Option<LoggedGame> {
        let is_alike = |game: &LoggedGame, unlogged| {
            let new = history.strip_prefix(&game.clues[..]);
            game.rules == rules && new.is_some_and(|new| new.len() <= unlogged)
        };
        let killed = self.open.take_if(|game| is_alike(game, 1));
        killed.or_else(|| self.suspended.take_if(|game| is_alike(game, 0)))
    }

    fn add(&mut self, &Attempt { attempt, clue, .. }: &Attempt) -> Result<()> {
        match &mut self.open {
            None if self.is_skipping => (),
            Some(game) if attempt == Some(game.clues.len() + 1) => game.add(clue)?,
            _ => return Err(Problem::LogOutOfOrder),
        }
        Ok(())
    }

    fn end(&mut self, end: &End) -> Result<()> {
        self.is_skipping = false;
        let Some(game) = self.open.take() else { return Ok(()) };
        match end.secret {
            _ if game.clues.len() < end.attempts => return Err(Problem::LogOutOfOrder),
            Some(secret) if !game.fits(secret) => return Err(Problem::LogWrongSecret),
            Some(_) => self.found.push_back(Ok(game.ended_by(end))),
            None => self.suspended = Some(game),
        }
        Ok(())
    }

    /// A correction may take a home run back. If the last turn still stands, it is logged again.
    fn note(&mut self, event: &Logged) {
        let Some(game) = &mut self.open else { return };
        match event {
            Logged::Advice => game.conduct.hints += 1,
            Logged::Error { .. } => game.conduct.refused += 1,
            Logged::LastTurn { by: Party::Player } => game.left = Some(1),
            Logged::Replaced => game.left = game.rules.attempts_after(game.clues.len()),
            _ => (),
        }
    }

    fn refuse_after_game(&mut self, command: &'static str) -> Result<()> {
        self.close();
        self.refuse(command)
    }

    fn refuse(&mut self, command: &'static str) -> Result<()> {
        self.open = None;
        self.is_skipping = true;
        let is_new = self.refused.replace(command) != Some(command);
        if is_new { Err(Problem::OutputOf(command)) } else { Ok(()) }
    }
}

impl LoggedGame {
    fn add(&mut self, clue: Clue) -> Result<(), LineError> {
        if self.clues.len() as u64 >= MAX_CLUES {
            return Err(LineError::TooManyClues { limit: MAX_CLUES });
        }
        self.clues.push(Clue::new(self.rules, clue.guess(), clue.verdict())?);
        self.left = self.left.map(|left| left.saturating_sub(1));
        Ok(())
    }

    /// A verdict that is corrected to a home run ends a duel there, and cancels the later guesses.
    /// It may also make a last turn of a guess that has been logged as an ordinary one.
    fn ended_by(mut self, end: &End) -> Self {
        if end.attempts < self.clues.len() {
            self.clues.truncate(end.attempts);
            self.left = self.rules.attempts_after(end.attempts);
        }
        self.left = if end.last_chance { Some(0) } else { end.attempts_left.or(self.left) };
        self
    }

    fn fits(&self, secret: Guess) -> bool {
        self.clues.iter().all(|clue| clue.fits(secret.into()))
    }
}
