//! Whole strategies from a position.

use baseball_core::Guess;

use crate::limits;
use crate::partition::lowest_candidates_suffice;
use crate::search::{Memory, Search};
use crate::strategy::{OneStep, Root, losing_parts};
use crate::work::{Halt, Work};
use crate::{Method, Plan, Position, Result, SolveError, Step, Strategy, Watch};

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
    pub fn strategy(&self, method: Method, watch: &Watch) -> Result<Strategy> {
        self.strategy_with(Plan::new(method), watch)
    }

    /// As [`Position::strategy`], for a method with settings.
    ///
    /// # Errors
    /// As there, and if the rules forbid the opening, or it must be a candidate and is none.
    pub fn strategy_with(&self, plan: Plan, watch: &Watch) -> Result<Strategy> {
        self.check_plannable(watch)?;
        if let Some(opening) = plan.opening {
            self.check_playable(opening)?;
        }
        let no_strategy = SolveError::NoStrategy { attempts: self.attempts_left().unwrap_or(0) };
        let root = self.tree(plan, &Work::parallel(watch))?.ok_or(no_strategy)?;
        Ok(Strategy { rules: self.rules(), clues: self.clues().to_vec(), root })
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
    pub fn strategy_from(&self, mut guesser: impl FnMut(&Self) -> Guess) -> Result<Strategy> {
        self.check_plannable(&Watch::new())?;
        let root = self.step_from(&mut guesser, 1)?;
        Ok(Strategy { rules: self.rules(), clues: self.clues().to_vec(), root })
    }

    fn step_from(&self, guesser: &mut impl FnMut(&Self) -> Guess, depth: usize) -> Result<Step> {
        limits::check_depth(depth)?;
        let guess = guesser(self);
        self.check_playable(guess)?;
        let mut next = Vec::new();
        for (verdict, _) in losing_parts(guess, &Vec::from_iter(self.candidates())) {
            next.push((verdict, self.after(guess, verdict)?.step_from(guesser, depth + 1)?));
        }
        Ok(Step { guess, wins: self.may_be(guess), next })
    }

    fn check_plannable(&self, watch: &Watch) -> Result<()> {
        limits::check_strategy(self.rules(), self.remaining_watched(watch)?)?;
        self.check_open(watch)
    }

    /// Whether always guessing the lowest candidate is seen to find every secret in time.
    pub(super) fn plain_play_suffices(&self, attempts: u32) -> bool {
        if limits::check_strategy(self.rules(), self.remaining()).is_err() {
            return false;
        }
        let board = self.board_of_candidates();
        lowest_candidates_suffice(&board, &board.all_secrets(), attempts)
    }

    fn tree(&self, plan: Plan, work: &Work) -> Result<Option<Step>, Halt> {
        let board = &self.board();
        let opening = plan.opening.map(|guess| board.find(guess));
        let root = Root { board, work, set: &board.all_secrets(), opening };
        if plan.method.is_one_step() {
            return OneStep::tree(root, plan.method).map(Some);
        }
        Search::new(board, &Memory::new(board), work).tree(root, plan, self.attempts_left())
    }
}
