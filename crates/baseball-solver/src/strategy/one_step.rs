//! Choosing a guess by the parts that it makes.

use baseball_core::Rules;

use super::grower::Root;
use super::step::Step;
use crate::method::Method;
use crate::partition::{
    Alphabet, Board, BoardGuess, FamilyBounds, Id, OwnParts, PartCosts, Weigher, perfect_candidate,
};
use crate::work::{Halt, Work};

pub struct OneStep<'a> {
    board: &'a Board,
    work: &'a Work<'a>,
    /// `None` for the method `first`, which weighs nothing.
    costs: Option<PartCosts>,
}

impl<'a> OneStep<'a> {
    /// The methods that search get entropy, which comes closest to them.
    pub fn new(root: Root<'a>, method: Method) -> Self {
        let costs = (method != Method::First).then(|| part_costs(method, root.set.len()));
        Self { board: root.board, work: root.work, costs }
    }

    pub fn tree(root: Root, method: Method) -> Result<Step, Halt> {
        let one_step = OneStep::new(root, method);
        root.work.watch.begin(root.set.len() as u64, None);
        root.grow(&|set, _| {
            let guess = one_step.choose(set)?;
            root.work.watch.advance(root.board.may_win(set, guess).into());
            Ok(guess)
        })
    }

    pub fn choose(&self, set: &[Id]) -> Result<BoardGuess, Halt> {
        self.work.spend(set.len())?;
        match &self.costs {
            Some(costs) if !guesses_alike(self.board.rules, set.len() as u64) => {
                self.lightest(set, costs)
            }
            _ => Ok(self.board.lowest_candidate(set)),
        }
    }

    fn lightest(&self, set: &[Id], costs: &PartCosts) -> Result<BoardGuess, Halt> {
        if let Some(guess) = perfect_candidate(self.board, set) {
            return Ok(guess);
        }
        if self.board.candidates_only {
            return Ok(OwnParts::new(self.board, set, self.work)?.lightest(costs));
        }
        let bounds = FamilyBounds::new(self.board, set);
        let (_, guess) = Weigher::new(self.board, set, costs, self.work).lightest(&bounds)?;
        Ok(guess)
    }
}

/// With distinct digits, relabelling turns any opening into any other. A banned leading zero
/// spoils that, and so do free guesses.
pub fn guesses_alike(rules: Rules, remaining: u64) -> bool {
    let all_distinct = !rules.repeats() && !rules.free_guesses();
    all_distinct && !Alphabet::bans_zero(rules) && remaining == rules.code_count()
}

/// What a method that weighs makes of parts of up to `most` secrets.
pub fn part_costs(method: Method, most: usize) -> PartCosts {
    let sizes = 0..=most as u64;
    match method {
        Method::Minimax => PartCosts::one_step(sizes, true),
        Method::Expected => PartCosts::one_step(sizes.map(|size| size * size), false),
        Method::Parts => PartCosts::one_step(sizes.map(|size| size.saturating_sub(1)), false),
        _ => PartCosts::entropy(most),
    }
}
