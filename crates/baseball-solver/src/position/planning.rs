//! Whole strategies from a position.

use super::{Position, at_most};
use crate::board::{Board, Id};
use crate::code::Code;
use crate::one_step::OneStep;
use crate::search::Search;
use crate::strategy::Grower;
use crate::watch::Stopped;
use crate::{Method, SolveError, Step, Strategy, Watch};

impl Position {
    /// Plays a method against every secret that fits.
    ///
    /// Only [`Method::Optimal`] heeds the attempts left. The work runs on the current `rayon`
    /// pool, whose size never changes the result.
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
    /// If the rules allow more than [`Strategy::MAX_CODES`] codes, no secret fits or it has been
    /// found, no strategy fits the attempts left, or the watch was stopped.
    pub fn strategy(&self, method: Method, watch: &Watch) -> Result<Strategy, SolveError> {
        self.check_plannable()?;
        let root = self.tree(method, watch)?;
        Ok(Strategy { rules: self.rules, clues: self.clues.clone(), root })
    }

    pub(crate) fn check_plannable(&self) -> Result<(), SolveError> {
        at_most(Strategy::MAX_CODES, self.rules)?;
        self.check_open()
    }

    pub(super) fn tree(&self, method: Method, watch: &Watch) -> Result<Step, SolveError> {
        let board = self.board();
        let tree = one_step_tree(&board, method, watch)?;
        if method != Method::Optimal {
            return Ok(tree);
        }
        let optimum = Search::new(&board, watch).optimum(&tree, self.attempts_left())?;
        optimum.ok_or(SolveError::NoStrategy { attempts: self.attempts_left().unwrap_or(0) })
    }

    /// Every legal guess against every candidate.
    pub(super) fn board(&self) -> Board {
        Board::new(self.rules, &self.candidates().map(Code::from).collect::<Vec<_>>())
    }
}

fn one_step_tree(board: &Board, method: Method, watch: &Watch) -> Result<Step, Stopped> {
    let one_step = OneStep::new(board, method);
    watch.begin(board.secrets.len() as u64, None);
    let choose = |set: &[Id], _| one_step.choose(set, watch);
    Grower { board, choose, found: || watch.advance(1) }.grow()
}
