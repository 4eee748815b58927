//! Whole strategies from a position.

use baseball_core::{Clue, Guess, Verdict};

use super::Position;
use crate::limits;
use crate::search::{Memory, Objective, Search};
use crate::strategy::{OneStep, Root, losing_parts};
use crate::work::Work;
use crate::{Method, Plan, SolveError, Step, Strategy, Watch};

impl Position {
    /// Plays a method against every secret that fits.
    ///
    /// Only [`Method::Optimal`] and [`Method::Wins`] heed the attempts left. The work runs on the
    /// current `rayon` pool, whose size never changes the result.
    ///
    /// ```
    /// use baseball_core::Rules;
    /// use baseball_solver::{Method, Position, Watch};
    ///
    /// let knuth = Position::new(Rules::MASTERMIND)?.strategy(Method::Minimax, &Watch::new())?;
    /// assert_eq!((knuth.root().guess().to_string().as_str(), knuth.worst()), ("1122", 5));
    /// # Ok::<(), baseball_solver::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// If the position is past [`Strategy::MAX_CODES`], no secret fits or it has been found, no
    /// strategy fits the attempts left, or the watch was stopped.
    pub fn strategy(&self, method: Method, watch: &Watch) -> Result<Strategy, SolveError> {
        self.strategy_with(Plan::new(method), watch)
    }

    /// As [`Position::strategy`], for a method with settings.
    ///
    /// # Errors
    /// As there, and if the rules forbid the opening, or it must be a candidate and is none.
    pub fn strategy_with(&self, plan: Plan, watch: &Watch) -> Result<Strategy, SolveError> {
        self.check_plannable()?;
        if let Some(opening) = plan.opening {
            self.check_playable(opening)?;
        }
        let root = self.tree(plan, &Work::parallel(watch))?;
        Ok(Strategy { rules: self.rules, clues: self.clues.clone(), root })
    }

    /// Plays your own guesser against every secret that fits. It is asked once for each position
    /// that can arise.
    ///
    /// ```
    /// use baseball_core::Rules;
    /// use baseball_solver::Position;
    ///
    /// let highest = |position: &Position| position.candidates().last().unwrap();
    /// assert_eq!(Position::new(Rules::CLASSIC)?.strategy_from(highest)?.total(), 2450);
    /// # Ok::<(), baseball_solver::SolveError>(())
    /// ```
    ///
    /// # Errors
    /// If the position is past [`Strategy::MAX_CODES`], no secret fits or it has been found, the
    /// rules forbid a guess, or some secret takes more than [`Strategy::MAX_DEPTH`] guesses.
    pub fn strategy_from(
        &self,
        mut guesser: impl FnMut(&Self) -> Guess,
    ) -> Result<Strategy, SolveError> {
        self.check_plannable()?;
        let root = self.step_from(&mut guesser, 1)?;
        Ok(Strategy { rules: self.rules, clues: self.clues.clone(), root })
    }

    fn step_from(
        &self,
        guesser: &mut impl FnMut(&Self) -> Guess,
        depth: usize,
    ) -> Result<Step, SolveError> {
        limits::check_depth(depth)?;
        let guess = guesser(self);
        self.check_playable(guess)?;
        let mut next = Vec::new();
        for (verdict, _) in losing_parts(guess, &Vec::from_iter(self.candidates())) {
            next.push((verdict, self.after(guess, verdict)?.step_from(guesser, depth + 1)?));
        }
        Ok(Step { guess, wins: self.may_be(guess), next })
    }

    pub(super) fn after(&self, guess: Guess, verdict: Verdict) -> Result<Self, SolveError> {
        let mut next = self.clone();
        next.push(Clue::new(self.rules, guess, verdict)?)?;
        Ok(next)
    }

    pub(super) fn check_plannable(&self) -> Result<(), SolveError> {
        limits::check_strategy(self.rules, self.remaining())?;
        self.check_open()
    }

    pub(super) fn tree(&self, plan: Plan, work: &Work) -> Result<Step, SolveError> {
        let board = &self.board();
        let opening = plan.opening.map(|guess| board.find(guess));
        let root = Root { board, work, set: &board.all_secrets(), opening };
        match plan.method {
            Method::Optimal | Method::Narrow | Method::Wins | Method::WorstCase => {
                let memory = Memory::new(board);
                searched(Search::new(board, &memory, work), root, plan, self.attempts_left())
            }
            method => Ok(OneStep::tree(root, method)?),
        }
    }
}

fn searched(
    search: Search,
    root: Root,
    plan: Plan,
    attempts: Option<u32>,
) -> Result<Step, SolveError> {
    let narrow = Objective::NarrowTotal(plan.width.get());
    let tree = match (plan.method, attempts) {
        (Method::WorstCase, _) => Some(search.shallowest_tree(root)?),
        (Method::Narrow, _) => search.counting(narrow).least_total(root, None)?,
        (Method::Wins, Some(left)) if !search.root_fits(root, left)? => {
            Some(search.counting(Objective::Misses).fewest_misses(root, left)?)
        }
        _ => search.least_total(root, attempts)?,
    };
    tree.ok_or(SolveError::NoStrategy { attempts: attempts.unwrap_or(0) })
}
