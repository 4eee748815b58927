//! A duel against the computer.

mod correction;
mod error;
mod opponent;
mod race;
#[cfg(feature = "serde")]
mod stored;

use baseball_core::{Clue, Duel, DuelError, DuelStatus, Guess, Rules, Secret, Side, Verdict};

pub use error::BoutError;
pub use opponent::{Level, Opponent};

use crate::{Change, Notebook, Position, SolveError, Watch};

/// A [`Duel`] in which an [`Opponent`] takes one side.
///
/// Verdicts that the player supplies go into a [`Notebook`], and reach the duel only once some
/// secret fits them all. So a mistyped verdict can neither end the duel nor spend an attempt.
///
/// With the feature `serde` it can be stored at any point. The stored form holds the secrets.
///
/// ```
/// use baseball_core::{Rules, Secret, Side};
/// use baseball_solver::{Bout, Level, Opponent};
///
/// let opponent = Opponent::new(Level::Hard, 7);
/// let secret = Secret::from_seed(Rules::CLASSIC, 7);
/// let mut bout = Bout::new(Rules::CLASSIC, opponent, Side::Second, secret, "425".parse().ok())?;
/// bout.guess("789".parse()?)?;
/// assert_eq!(bout.reply()?.to_string(), "123");
/// assert_eq!(bout.position().remaining(), 90);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # The race
/// A side's turn is a *race* if only one secret fits the other side's clues, the other side has an
/// attempt left, and no last turn would follow its home run. [`Level::Hard`] then makes the best
/// guess that can hit. For the player, `Position::try_from(&bout)` gives the same as a hint, and
/// [`Reviewer::review_bout`](crate::Reviewer::review_bout) judges that turn as a last attempt.
/// There is no race against [`Level::Easy`], which forgets.
#[derive(Clone, Debug)]
pub struct Bout {
    duel: Duel,
    computer: Side,
    opponent: Opponent,
    notebook: Notebook,
}

impl Bout {
    /// Starts a bout in which the computer takes the side `computer` and holds `secret`. The
    /// player's own secret may stay with the player.
    ///
    /// # Errors
    /// If [`Position::new`] refuses the rules, or they forbid a secret.
    pub fn new(
        rules: Rules,
        opponent: Opponent,
        computer: Side,
        secret: Secret,
        players: Option<Secret>,
    ) -> Result<Self, BoutError> {
        let duel = match computer {
            Side::First => Duel::new(rules, Some(secret), players),
            Side::Second => Duel::new(rules, players, Some(secret)),
        };
        let notebook = Notebook::new(rules)?;
        Ok(Self { duel: duel.map_err(DuelError::from)?, computer, opponent, notebook })
    }

    /// As [`Duel::with_equal_turns`].
    #[must_use]
    pub fn with_equal_turns(self, equal_turns: bool) -> Self {
        Self { duel: self.duel.with_equal_turns(equal_turns), ..self }
    }

    /// The duel, with the verdicts that have been accepted.
    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// The side that the computer takes. The player has its [opponent](Side::opponent).
    pub fn computer(&self) -> Side {
        self.computer
    }

    /// How well the computer plays.
    pub fn level(&self) -> Level {
        self.opponent.level
    }

    /// What the computer has been told. While no secret fits it, the verdict is still due.
    pub fn position(&self) -> &Position {
        self.notebook.position()
    }

    /// Makes the player's guess.
    ///
    /// # Errors
    /// If it is not the player's turn, or the duel refuses the guess.
    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, BoutError> {
        self.check_turn(self.computer.opponent())?;
        self.duel.guess(guess)?.ok_or(BoutError::OutOfTurn)
    }

    /// Makes the computer's guess. If the player keeps the secret, [`Bout::record`] comes next.
    ///
    /// # Errors
    /// If it is not the computer's turn, or a verdict is due.
    pub fn reply(&mut self) -> Result<Guess, BoutError> {
        self.reply_watched(&Watch::new())
    }

    /// As [`Bout::reply`], within the [budget](Watch::with_budget) of the watch.
    ///
    /// # Errors
    /// As there, and if the watch was stopped.
    pub fn reply_watched(&mut self, watch: &Watch) -> Result<Guess, BoutError> {
        self.check_turn(self.computer)?;
        if self.duel.pending().is_some() {
            return Err(DuelError::VerdictDue.into());
        }
        let guess = self.choose(watch)?;
        if let Some(verdict) = self.duel.guess(guess)? {
            self.note(Clue::new(self.duel.rules(), guess, verdict).map_err(DuelError::from)?)?;
        }
        Ok(guess)
    }

    /// Supplies the verdict that is due, or corrects an earlier one. A correction is taken while a
    /// verdict is due, and wherever [`Bout::reopen`] works. If no secret fits then, the last verdict
    /// is due again.
    ///
    /// # Errors
    /// If no verdict is due or can be reopened, or the computer has not made the clue's guess.
    pub fn record(&mut self, clue: Clue) -> Result<Change, BoutError> {
        let is_players_turn = self.check_turn(self.computer.opponent()).is_ok();
        if is_players_turn { self.correct_accepted(clue) } else { self.record_while_due(clue) }
    }

    /// Takes back the last change that the duel has not accepted, and returns it.
    pub fn undo(&mut self) -> Option<Change> {
        self.notebook.undo()
    }

    /// Gives the bout up for the player, on either side's turn. Verdicts that the duel has not
    /// accepted are dropped.
    ///
    /// # Errors
    /// If the bout is over.
    pub fn resign(&mut self) -> Result<(), BoutError> {
        self.duel.resign(self.computer.opponent())?;
        while self.undo().is_some() {}
        Ok(())
    }

    /// Only [`Level::Hard`] heeds a race. It takes the advice that the player would get.
    fn choose(&self, watch: &Watch) -> Result<Guess, SolveError> {
        let guesses = self.duel.history(self.computer).len();
        let left = self.duel.attempts_left(self.computer);
        let mut position = self.position().clone().with_attempts_left(left);
        if self.level() == Level::Hard && self.is_a_race(self.computer, guesses, watch)? {
            position = position.in_a_race();
        }
        self.opponent.guess_watched(&position, watch)
    }

    fn record_while_due(&mut self, clue: Clue) -> Result<Change, BoutError> {
        self.check_turn(self.computer)?;
        let pending = self.duel.pending().ok_or(BoutError::OutOfTurn)?;
        if clue.guess() != pending && !self.notebook.holds(clue.guess()) {
            return Err(BoutError::NotGuessed(clue.guess()));
        }
        self.note(clue)
    }

    fn note(&mut self, clue: Clue) -> Result<Change, BoutError> {
        let change = self.notebook.record(clue).map_err(DuelError::from)?;
        if self.position().remaining() > 0 {
            self.notebook.seal();
            self.accept()?;
        }
        Ok(change)
    }

    /// Hands the duel each verdict that it does not have yet, until one ends it.
    fn accept(&mut self) -> Result<(), DuelError> {
        for (index, &clue) in self.notebook.position().clues().iter().enumerate() {
            match self.duel.history(self.computer).get(index) {
                Some(&known) if known == clue => (),
                _ if self.duel.status() != DuelStatus::InProgress => break,
                Some(_) => self.duel.correct(self.computer, index, clue.verdict())?,
                None => self.duel.answer(clue.verdict())?,
            }
        }
        Ok(())
    }

    fn check_turn(&self, side: Side) -> Result<(), BoutError> {
        match self.duel.status() {
            DuelStatus::InProgress if self.duel.turn() == side => Ok(()),
            DuelStatus::InProgress => Err(BoutError::OutOfTurn),
            _ => Err(DuelError::Over.into()),
        }
    }
}
