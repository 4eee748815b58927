//! What is known of a secret.

mod candidates;
mod counting;
mod diagram;
mod findings;
mod notebook;
mod remembered;

use std::sync::OnceLock;

use baseball_core::{Clue, ClueError, DuelView, Game, GameView, Guess, Rules, Secret, Verdict};

pub use notebook::{Change, Notebook};
pub use remembered::{Advice, Request};

use crate::partition::{self, Board};
use crate::{SolveError, Watch, limits};
use candidates::Candidates;
use diagram::Diagram;
use findings::Findings;

/// Rules and clues: what is known of a secret.
///
/// Nothing is worked out until it is asked for, and answers depend on the clues alone. Clues may
/// contradict each other, and may run past the attempt limit.
#[derive(Clone)]
pub struct Position {
    rules: Rules,
    clues: Vec<Clue>,
    home_runs: usize,
    candidates_only: bool,
    /// In the race of a bout, `rules` end with this attempt, and these are the rules as they are.
    rules_without_the_race: Option<Rules>,
    findings: OnceLock<Findings>,
    /// The secrets that fitted before the last clue, if they were counted and too many to list.
    /// The next count narrows them by that clue, and so need not go through all the others again.
    before_last: Option<Diagram>,
    /// The first advice given, and how it was asked for.
    pub(crate) advice: OnceLock<(Request, Advice)>,
}

impl Position {
    /// The most guesses that the rules may allow.
    pub const MAX_CODES: u64 = limits::POSITION_CODES;

    /// The most different digits that the rules may have.
    pub const MAX_DIGITS: usize = partition::MAX_DIGITS;

    /// The position before any clue.
    ///
    /// # Errors
    /// If the rules allow more than [`Position::MAX_CODES`] guesses, or have more than
    /// [`Position::MAX_DIGITS`] digits.
    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    pub fn new(rules: Rules) -> Result<Self, SolveError> {
        limits::check_position(rules)?;
        Ok(Self {
            rules,
            clues: Vec::new(),
            home_runs: 0,
            candidates_only: false,
            rules_without_the_race: None,
            findings: OnceLock::new(),
            before_last: None,
            advice: OnceLock::new(),
        })
    }

    /// The position after `clues`, such as the history of a game.
    ///
    /// # Errors
    /// If the rules allow too many codes, or forbid a clue.
    pub fn with_clues(rules: Rules, clues: &[Clue]) -> Result<Self, SolveError> {
        let mut position = Self::new(rules)?;
        for &clue in clues {
            position.push(clue)?;
        }
        Ok(position)
    }

    /// Sets whether each guess must be a secret that still fits, as many people play. All advice
    /// and every strategy then keeps to that, and is the best there is among candidates. The clues
    /// may have any legal guess.
    ///
    /// ```
    /// use baseball_core::Rules;
    /// use baseball_solver::{Method, Position, Watch};
    ///
    /// let position = Position::new(Rules::MASTERMIND)?.with_candidates_only(true);
    /// assert_eq!(position.strategy(Method::Optimal, &Watch::new())?.total(), 5660);
    /// # Ok::<(), baseball_solver::SolveError>(())
    /// ```
    #[must_use]
    pub fn with_candidates_only(self, candidates_only: bool) -> Self {
        Self { candidates_only, advice: OnceLock::new(), ..self }
    }

    /// Whether each guess must be a secret that still fits.
    pub fn candidates_only(&self) -> bool {
        self.candidates_only
    }

    /// Adds a clue.
    ///
    /// # Errors
    /// If the clue was made under other rules, and these forbid it.
    pub fn push(&mut self, clue: Clue) -> Result<(), ClueError> {
        self.check(clue)?;
        self.narrow(clue);
        self.advice.take();
        self.home_runs += usize::from(clue.verdict().is_home_run());
        self.clues.push(clue);
        Ok(())
    }

    /// Takes the last clue away, and returns it.
    pub fn pop(&mut self) -> Option<Clue> {
        self.remove(self.clues.len().checked_sub(1)?)
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The clues, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How many secrets fit every clue. They are counted exactly, and without visiting each.
    pub fn remaining(&self) -> u64 {
        self.remaining_watched(&Watch::new()).expect("no one can stop this watch")
    }

    /// The secrets that fit every clue, in ascending order. Each is the [`Guess`] that wins against
    /// it, so that it can be shown. `Secret::from` makes it a [`Secret`], to score guesses with.
    /// There may be billions, and each is only made when it is asked for.
    ///
    /// ```
    /// use baseball_core::{Rules, Secret};
    /// use baseball_solver::Position;
    ///
    /// let lowest = Position::new(Rules::CLASSIC)?.candidates().next().unwrap();
    /// assert_eq!(Secret::from(lowest).clue("132".parse()?).to_string(), "132 1S2B");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(&self) -> impl Iterator<Item = Guess> + '_ {
        self.fitting().ascending()
    }

    /// The [candidate](Position::candidates) that has `rank` lower ones, or `None` past the last.
    /// It is found at once, without visiting those before it.
    ///
    /// ```
    /// use baseball_core::Rules;
    /// use baseball_solver::Position;
    ///
    /// let position = Position::new(Rules::MOO.to_builder().length(10).repeats(true).build()?)?;
    /// assert_eq!(position.candidate(20_000_000), "0020000000".parse().ok());
    /// assert_eq!(position.candidate(position.remaining()), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidate(&self, rank: u64) -> Option<Guess> {
        (rank < self.remaining()).then(|| self.fitting().code(rank))
    }

    /// Whether the guess is one of the [candidates](Position::candidates).
    pub fn may_be(&self, guess: Guess) -> bool {
        // Checking every clue, for advice after every clue, would take quadratic time.
        match self.findings.get().map(|findings| &findings.candidates) {
            Some(Candidates::Listed(codes)) => codes.binary_search(&guess).is_ok(),
            _ if !self.is_a_secret(guess) => false,
            Some(Candidates::Counted(diagram)) => diagram.contains(guess),
            None => self.clues.iter().all(|clue| clue.fits(guess.into())),
        }
    }

    /// When no secret fits: the index of every clue whose removal alone makes the rest consistent.
    /// If there is none, several clues or the rules are wrong.
    ///
    /// ```
    /// use baseball_core::{Clue, Rules, Verdict};
    /// use baseball_solver::Position;
    ///
    /// let mut position = Position::new(Rules::CLASSIC)?;
    /// for guess in ["123", "456", "145", "789"] {
    ///     position.push(Clue::new(Rules::CLASSIC, guess.parse()?, Verdict::Out)?)?;
    /// }
    /// assert_eq!((position.remaining(), position.suspects()), (0, vec![3]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn suspects(&self) -> Vec<usize> {
        self.findings().suspects.iter().map(|&(index, _)| index).collect()
    }

    /// The parts that a guess makes: each verdict that it can get, with the number of secrets that
    /// give it. They are ordered by the digits in common, then by strikes.
    ///
    /// # Errors
    /// If the rules forbid the guess.
    pub fn parts(&self, guess: Guess) -> Result<Vec<(Verdict, u64)>, SolveError> {
        self.parts_watched(guess, &Watch::new())
    }

    /// Whether a clue is a home run that the others agree with.
    pub fn is_solved(&self) -> bool {
        self.home_runs > 0 && self.remaining() > 0
    }

    pub(crate) fn after(&self, guess: Guess, verdict: Verdict) -> Result<Self, SolveError> {
        let mut next = self.clone();
        next.push(Clue::new(self.rules, guess, verdict)?)?;
        Ok(next)
    }

    /// Removes the clue at `index`, if there is one.
    fn remove(&mut self, index: usize) -> Option<Clue> {
        let clue = *self.clues.get(index)?;
        self.clues.remove(index);
        self.forget(index, clue);
        Some(clue)
    }

    /// Returns the clue that was there.
    fn replace(&mut self, index: usize, clue: Clue) -> Result<Clue, ClueError> {
        self.check(clue)?;
        let old = std::mem::replace(&mut self.clues[index], clue);
        if old != clue {
            self.home_runs += usize::from(clue.verdict().is_home_run());
            self.forget(index, old);
        }
        Ok(old)
    }

    /// Drops what was worked out from a clue that is no longer there.
    fn forget(&mut self, index: usize, clue: Clue) {
        self.home_runs -= usize::from(clue.verdict().is_home_run());
        self.advice.take();
        self.before_last = None;
        if self.findings.get().is_some_and(|findings| findings.depend_on(index)) {
            self.findings.take();
        }
    }

    fn check(&self, clue: Clue) -> Result<(), ClueError> {
        Clue::new(self.rules, clue.guess(), clue.verdict()).map(drop)
    }

    /// Whether a strategy may play this guess here.
    pub(crate) fn check_playable(&self, guess: Guess) -> Result<(), SolveError> {
        guess.check(self.rules)?;
        if self.candidates_only && !self.may_be(guess) {
            return Err(SolveError::NotACandidate { guess });
        }
        Ok(())
    }

    pub(crate) fn parts_watched(
        &self,
        guess: Guess,
        watch: &Watch,
    ) -> Result<Vec<(Verdict, u64)>, SolveError> {
        guess.check(self.rules)?;
        self.findings_watched(watch)?.candidates.parts(guess, watch)
    }

    /// Every guess that may be played, against every candidate.
    pub(crate) fn board(&self) -> Board {
        if self.candidates_only {
            self.board_of_candidates()
        } else {
            Board::new(self.rules, self.candidates())
        }
    }

    pub(crate) fn board_of_candidates(&self) -> Board {
        Board::of_candidates(self.rules, &Vec::from_iter(self.candidates()))
    }

    /// How many guesses may be played.
    pub(crate) fn guess_count(&self) -> u64 {
        if self.candidates_only { self.remaining() } else { self.rules.guess_count() }
    }

    pub(crate) fn lowest(&self) -> Result<Guess, SolveError> {
        self.candidates().next().ok_or(SolveError::Contradiction)
    }

    /// With free guesses, a legal guess may be a code that no secret can be.
    fn is_a_secret(&self, guess: Guess) -> bool {
        Secret::from_digits(self.rules, &Vec::from_iter(guess.digits())).is_ok()
    }

    pub(crate) fn attempts_left(&self) -> Option<u32> {
        limits::attempts_left(self.rules, self.clues.len())
    }

    /// The same clues, under the limit that leaves so many attempts.
    pub(crate) fn with_attempts_left(self, left: Option<u32>) -> Self {
        let limit = left.map(|left| left.saturating_add(self.clues.len() as u32));
        let rules = self.rules.to_builder().attempts(limit).build().unwrap_or(self.rules);
        Self { rules, advice: OnceLock::new(), ..self }
    }

    /// The same clues, in the race of a bout.
    pub(crate) fn in_a_race(self) -> Self {
        Self { rules_without_the_race: Some(self.rules), ..self.with_attempts_left(Some(1)) }
    }

    pub(crate) fn is_a_race(&self) -> bool {
        self.rules_without_the_race.is_some() && self.attempts_left() == Some(1)
    }

    /// The same clues with all the attempts that the rules leave, or `None` if this is no race.
    pub(crate) fn without_the_race(&self) -> Option<Self> {
        let rules = self.rules_without_the_race?;
        Some(Self { rules, rules_without_the_race: None, advice: OnceLock::new(), ..self.clone() })
    }

    pub(crate) fn check_open(&self, watch: &Watch) -> Result<(), SolveError> {
        match self.remaining_watched(watch)? {
            0 => Err(SolveError::Contradiction),
            _ if self.is_solved() => Err(SolveError::Solved),
            _ => Ok(()),
        }
    }
}

/// What the player of a game knows. It fails as [`Position::new`] does.
impl TryFrom<&Game> for Position {
    type Error = SolveError;

    fn try_from(game: &Game) -> Result<Self, SolveError> {
        Self::with_clues(game.rules(), game.history())
    }
}

/// The same from a view of the game. It fails as [`Position::with_clues`] does.
impl TryFrom<&GameView> for Position {
    type Error = SolveError;

    fn try_from(view: &GameView) -> Result<Self, SolveError> {
        Self::with_clues(view.rules, &view.history)
    }
}

/// What one side of a duel knows. On a [last turn](baseball_core::Duel::is_last_turn) the
/// position's rules end with that attempt, so its advice is a guess that can hit. It fails as
/// [`Position::with_clues`] does.
impl TryFrom<&DuelView> for Position {
    type Error = SolveError;

    fn try_from(view: &DuelView) -> Result<Self, SolveError> {
        Ok(Self::with_clues(view.rules, &view.history)?.with_attempts_left(view.attempts_left))
    }
}

impl std::fmt::Debug for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Position").field("rules", &self.rules).field("clues", &self.clues).finish()
    }
}
