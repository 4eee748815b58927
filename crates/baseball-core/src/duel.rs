//! Two sides, each against the other's secret.

mod error;
mod view;

use alloc::vec::Vec;

pub use error::DuelError;
pub use view::DuelView;

use crate::{Clue, CodeError, Guess, Rules, Secret, Verdict};

/// Two sides guess each other's secret in turn. The first home run wins, and the duel is a draw
/// when both have spent their attempts. [`Duel::with_equal_turns`] takes away the first side's
/// advantage.
///
/// A side may keep its secret to itself. A guess at that secret then waits for
/// [`Duel::answer`].
///
/// ```
/// use baseball_core::{Duel, DuelStatus, Rules, Side, Verdict};
///
/// let mut duel = Duel::new(Rules::CLASSIC, None, Some("425".parse()?))?;
/// assert_eq!(duel.guess("789".parse()?)?, Some(Verdict::Out));
/// assert_eq!(duel.guess("123".parse()?)?, None);
/// duel.answer(Verdict::HomeRun { strikes: 3 })?;
/// assert_eq!(duel.status(), DuelStatus::Won(Side::Second));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    rules: Rules,
    secrets: [Option<Secret>; 2],
    histories: [Vec<Clue>; 2],
    pending: Option<Guess>,
    resigned: Option<Side>,
    equal_turns: bool,
}

/// A side of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Side {
    /// The side that guesses first.
    First,
    /// The other side.
    Second,
}

/// How a duel stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum DuelStatus {
    /// The duel takes another guess or verdict.
    InProgress,
    /// This side hit a home run, or the other resigned.
    Won(Side),
    /// Both sides have spent their attempts or, with equal turns, both hit a home run.
    Draw,
}

impl Side {
    /// The other side.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl Duel {
    /// Starts a duel with the secret that each side holds, or `None` where it keeps it to itself.
    ///
    /// # Errors
    /// If the rules forbid a secret.
    pub fn new(
        rules: Rules,
        first: Option<Secret>,
        second: Option<Secret>,
    ) -> Result<Self, CodeError> {
        let secrets = [first, second];
        for secret in secrets.iter().flatten() {
            secret.0.check(rules)?;
        }
        let histories = [Vec::new(), Vec::new()];
        Ok(Self { rules, secrets, histories, pending: None, resigned: None, equal_turns: false })
    }

    /// Sets whether the second side gets its turn after the first side's home run. If it hits too,
    /// the duel is a draw. Once a guess has been answered, this changes nothing.
    ///
    /// ```
    /// use baseball_core::{Duel, DuelStatus, Rules, Side};
    ///
    /// let duel = Duel::new(Rules::CLASSIC, "123".parse().ok(), "425".parse().ok())?;
    /// let mut duel = duel.with_equal_turns(true);
    /// duel.guess_as(Side::First, "425".parse()?)?;
    /// duel.guess_as(Side::Second, "123".parse()?)?;
    /// assert_eq!(duel.status(), DuelStatus::Draw);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_equal_turns(self, equal_turns: bool) -> Self {
        if self.history(Side::First).is_empty() { Self { equal_turns, ..self } } else { self }
    }

    /// Makes the guess of the side whose turn it is. There is no verdict yet if the other side
    /// keeps its secret.
    ///
    /// # Errors
    /// If the duel is over, a verdict is due, or the rules forbid the guess.
    pub fn guess(&mut self, guess: Guess) -> Result<Option<Verdict>, DuelError> {
        self.check_in_progress()?;
        self.check_no_verdict_due()?;
        guess.check(self.rules)?;
        let Some(secret) = self.secrets[self.turn().opponent() as usize] else {
            self.pending = Some(guess);
            return Ok(None);
        };
        let clue = secret.clue(guess);
        self.histories[self.turn() as usize].push(clue);
        Ok(Some(clue.verdict()))
    }

    /// As [`Duel::guess`], for a host that takes guesses from both sides as they come.
    ///
    /// # Errors
    /// As [`Duel::guess`], and if it is the other side's turn.
    pub fn guess_as(&mut self, side: Side, guess: Guess) -> Result<Option<Verdict>, DuelError> {
        self.check_in_progress()?;
        if side != self.turn() {
            return Err(DuelError::OutOfTurn);
        }
        self.guess(guess)
    }

    /// Supplies the verdict for the pending guess. The duel takes it on trust: whether any secret
    /// fits all verdicts is a question for a solver.
    ///
    /// # Errors
    /// If no guess is pending, or no code of the rules' length gives the verdict.
    pub fn answer(&mut self, verdict: Verdict) -> Result<(), DuelError> {
        self.check_in_progress()?;
        let guess = self.pending.ok_or(DuelError::NoSuchGuess)?;
        let clue = Clue::new(self.rules, guess, verdict)?;
        self.histories[self.turn() as usize].push(clue);
        self.pending = None;
        Ok(())
    }

    /// Replaces the supplied verdict at `index` in the history of `side`. A home run ends the duel
    /// where it would have, so the guesses after it are dropped.
    ///
    /// # Errors
    /// If the duel is over, that verdict was not supplied by [`Duel::answer`], or no code of the
    /// rules' length gives the new one.
    pub fn correct(&mut self, side: Side, index: usize, verdict: Verdict) -> Result<(), DuelError> {
        self.check_in_progress()?;
        let supplied = self.secrets[side.opponent() as usize].is_none();
        let clue = self.histories[side as usize].get_mut(index).filter(|_| supplied);
        let clue = clue.ok_or(DuelError::NoSuchGuess)?;
        *clue = Clue::new(self.rules, clue.guess(), verdict)?;
        if verdict.is_home_run() {
            self.end_at(side, index);
        }
        Ok(())
    }

    /// Gives up for `side`, so that the other side wins.
    ///
    /// # Errors
    /// If the duel is already over.
    pub fn resign(&mut self, side: Side) -> Result<(), DuelError> {
        self.check_in_progress()?;
        self.resigned = Some(side);
        self.pending = None;
        Ok(())
    }

    /// How the duel stands.
    pub fn status(&self) -> DuelStatus {
        if let Some(side) = self.resigned {
            return DuelStatus::Won(side.opponent());
        }
        if self.equal_turns && self.turn() == Side::Second {
            return DuelStatus::InProgress;
        }
        self.status_by_home_runs()
    }

    /// The side that guesses next, or whose guess is pending.
    pub fn turn(&self) -> Side {
        if self.histories[0].len() == self.histories[1].len() { Side::First } else { Side::Second }
    }

    /// The guess that waits for [`Duel::answer`].
    pub const fn pending(&self) -> Option<Guess> {
        self.pending
    }

    /// Whether the second side always gets as many turns as the first.
    pub const fn equal_turns(&self) -> bool {
        self.equal_turns
    }

    /// The rules of the duel.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The answered guesses that `side` made, oldest first.
    pub fn history(&self, side: Side) -> &[Clue] {
        &self.histories[side as usize]
    }

    /// The attempts that `side` has not spent, or `None` if there is no limit. On the
    /// [last turn](Duel::is_last_turn) the second side has 1, and after it 0, whatever the limit.
    ///
    /// ```
    /// use baseball_core::{Duel, Rules, Side};
    ///
    /// let duel = Duel::new(Rules::CLASSIC, "123".parse().ok(), "425".parse().ok())?;
    /// let mut duel = duel.with_equal_turns(true);
    /// assert_eq!(duel.attempts_left(Side::Second), None);
    /// duel.guess_as(Side::First, "425".parse()?)?;
    /// assert_eq!(duel.attempts_left(Side::Second), Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn attempts_left(&self, side: Side) -> Option<u32> {
        if side == Side::Second && self.grants_a_last_turn() {
            return Some(u32::from(self.turn() == Side::Second));
        }
        self.rules.attempts_after(self.history(side).len())
    }

    /// Whether `side` may yet guess again. Under equal turns or a limit, the first side can be done
    /// while the duel goes on.
    pub fn has_a_guess_left(&self, side: Side) -> bool {
        let is_done = self.has_hit(side) || self.attempts_left(side) == Some(0);
        !is_done && self.status() == DuelStatus::InProgress
    }

    /// Whether the first side has hit a home run under equal turns, and the second side's one guess
    /// to tie is still to be made or answered.
    pub fn is_last_turn(&self) -> bool {
        self.grants_a_last_turn() && self.status() == DuelStatus::InProgress
    }

    /// Whether `side` has found the other's secret. In a draw, that is both sides or neither.
    pub fn has_hit(&self, side: Side) -> bool {
        self.history(side).last().is_some_and(|clue| clue.verdict().is_home_run())
    }

    /// Gives away the secret that `side` holds, unless it keeps it to itself.
    pub fn reveal_secret(&self, side: Side) -> Option<Guess> {
        self.secrets[side as usize].map(Secret::reveal)
    }

    #[cfg(feature = "serde")]
    pub(crate) const fn resigned(&self) -> Option<Side> {
        self.resigned
    }

    fn status_by_home_runs(&self) -> DuelStatus {
        match (self.has_hit(Side::First), self.has_hit(Side::Second)) {
            (true, true) => DuelStatus::Draw,
            (true, false) => DuelStatus::Won(Side::First),
            (false, true) => DuelStatus::Won(Side::Second),
            _ if self.attempts_left(Side::Second) == Some(0) => DuelStatus::Draw,
            _ => DuelStatus::InProgress,
        }
    }

    fn grants_a_last_turn(&self) -> bool {
        self.equal_turns && self.has_hit(Side::First)
    }

    /// With equal turns, the second side's guess of that turn still counts, or is still to come.
    fn end_at(&mut self, side: Side, index: usize) {
        let both_have_guessed = self.equal_turns || side == Side::Second;
        self.histories[0].truncate(index + 1);
        self.histories[1].truncate(if both_have_guessed { index + 1 } else { index });
        if self.status() != DuelStatus::InProgress {
            self.pending = None;
        }
    }

    fn check_no_verdict_due(&self) -> Result<(), DuelError> {
        if self.pending.is_some() { Err(DuelError::VerdictDue) } else { Ok(()) }
    }

    fn check_in_progress(&self) -> Result<(), DuelError> {
        if self.status() == DuelStatus::InProgress { Ok(()) } else { Err(DuelError::Over) }
    }
}
