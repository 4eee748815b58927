//! Choosing a guess by the parts that it makes.

use baseball_core::Rules;

use crate::Method;
use crate::board::{Board, Id, Pick};
use crate::outlook::Outlook;
use crate::scale::Scale;
use crate::scan::Scan;
use crate::split::perfect_candidate;
use crate::watch::{Stopped, Watch};

pub struct OneStep<'a> {
    board: &'a Board,
    /// `None` for the method `first`, which weighs nothing.
    scale: Option<Scale>,
}

impl<'a> OneStep<'a> {
    /// `Optimal` gets entropy, which comes closest to it.
    pub fn new(board: &'a Board, method: Method) -> Self {
        Self { board, scale: scale(method, board.secrets.len()) }
    }

    pub fn choose(&self, set: &[Id], watch: &Watch) -> Result<Pick, Stopped> {
        watch.check()?;
        let (board, alike) = (self.board, guesses_alike(self.board.rules, set.len() as u64));
        let (Some(scale), false) = (&self.scale, alike) else { return Ok(lowest(board, set)) };
        match perfect_candidate(board, set) {
            Some(guess) => Ok(guess),
            None => Ok(Scan::new(board, set, scale, watch).lightest(&Outlook::new(board, set))?.1),
        }
    }
}

/// With distinct digits, relabelling turns any opening into any other. A banned leading zero
/// spoils that.
pub fn guesses_alike(rules: Rules, remaining: u64) -> bool {
    !rules.repeats() && !bans_zero(rules) && remaining == rules.code_count()
}

pub fn bans_zero(rules: Rules) -> bool {
    !rules.leading_zero() && rules.digits().contains(&0)
}

fn lowest(board: &Board, set: &[Id]) -> Pick {
    set.iter().map(|&id| board.winner(id)).fold(board.winner(set[0]), Pick::min)
}

fn scale(method: Method, most: usize) -> Option<Scale> {
    let sizes = 0..=most as u64;
    match method {
        Method::First => None,
        Method::Minimax => Some(Scale::one_step(sizes, true)),
        Method::Expected => Some(Scale::one_step(sizes.map(|size| size * size), false)),
        Method::Parts => Some(Scale::one_step(sizes.map(|size| size.saturating_sub(1)), false)),
        Method::Entropy | Method::Optimal => Some(Scale::entropy(most)),
    }
}
