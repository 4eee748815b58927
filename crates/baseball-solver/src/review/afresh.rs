//! Perfect play in a larger game, as far as the budget reaches.

use baseball_core::{Clue, Guess, Rules};

use super::chance::{Answer, Question};
use super::engine::{Best, Engine};
use crate::advice::{Effort, FEW_ATTEMPTS, Task, Weighed};
use crate::{Method, Position, Result, Watch};

/// Every question starts with an empty memory, so that whether its budget suffices does not depend
/// on the questions before it.
pub struct Afresh(pub Rules);

impl Afresh {
    fn position(&self, clues: &[Clue], watch: &Watch) -> Result<Position> {
        let position = Position::with_clues(self.0, clues)?;
        position.remaining_watched(watch)?;
        Ok(position)
    }
}

impl Engine for Afresh {
    fn best(&self, clues: &[Clue], watch: &Watch) -> Result<Best> {
        let position = self.position(clues, watch)?;
        let effort = Effort::on_a_budget(&position, watch);
        let Weighed { guess, sampled } = effort.one_step(Method::Entropy)?;
        let optimum = searched_optimum(&effort)?.or_else(|| proven(&position, guess));
        Ok(Best { guess, bits: position.bits_of(guess, watch)?, sampled, optimum })
    }

    /// Part by part, as a part may be in reach where the whole is not. They share one budget.
    fn total_with(&self, clues: &[Clue], guess: Guess, watch: &Watch) -> Result<Option<u64>> {
        let position = self.position(clues, watch)?;
        let effort = Effort::on_a_budget(&position, watch);
        let mut total = position.remaining();
        for (verdict, _) in position.parts(guess)?.into_iter().filter(|(v, _)| !v.is_home_run()) {
            match effort.on(&position.after(guess, verdict)?, optimum)? {
                Some((_, of_part)) => total += of_part,
                None => return Ok(None),
            }
        }
        Ok(Some(total))
    }

    /// Where the totals are out of reach, this is only tried with few attempts left, as for advice.
    fn answer(&self, clues: &[Clue], question: Question, watch: &Watch) -> Result<Answer> {
        if question.totals.is_none() && question.attempts > FEW_ATTEMPTS {
            return Ok(Answer::default());
        }
        let position = self.position(clues, watch)?;
        let effort = Effort::on_a_budget(&position, watch);
        let answer = effort.search(Task::Wins, |search, root| question.answer(search, root))?;
        Ok(answer.unwrap_or_default())
    }
}

fn optimum(effort: &Effort) -> Result<Option<(Guess, u64)>> {
    match searched_optimum(effort)? {
        None if effort.position.is_an_endgame() => {
            Ok(proven(effort.position, effort.one_step(Method::Entropy)?.guess))
        }
        optimum => Ok(optimum),
    }
}

fn searched_optimum(effort: &Effort) -> Result<Option<(Guess, u64)>> {
    match effort.position.perfect_candidate() {
        Some(guess) => Ok(proven(effort.position, guess)),
        None => effort.search(Task::Total, |search, root| search.optimum(root.set)),
    }
}

fn proven(position: &Position, guess: Guess) -> Option<(Guess, u64)> {
    Some((guess, position.proven_total(guess, None)?))
}
