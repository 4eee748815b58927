//! Perfect play in a larger game, as far as the budget reaches.

use baseball_core::{Clue, Guess, Rules};

use super::chance::{Answer, Question};
use super::engine::{Best, Engine};
use crate::advice::{Effort, Evidence, Task, Weighed, are_few};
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
        let optimum = optimum(&effort, Some(guess))?;
        Ok(Best { guess, bits: position.bits_of(guess, watch)?, sampled, optimum })
    }

    /// Part by part, as a part may be in reach where the whole is not. They share one budget.
    fn total_with(&self, clues: &[Clue], guess: Guess, watch: &Watch) -> Result<Option<u64>> {
        let position = self.position(clues, watch)?;
        let effort = Effort::on_a_budget(&position, watch);
        let mut total = position.remaining();
        for (verdict, _) in position.parts(guess)?.into_iter().filter(|(v, _)| !v.is_home_run()) {
            match effort.on(&position.after(guess, verdict)?, |part| optimum(part, None))? {
                Some((_, of_part)) => total += of_part,
                None => return Ok(None),
            }
        }
        Ok(Some(total))
    }

    /// Where the totals are out of reach, this is only tried with few attempts left, as for advice.
    fn answer(&self, clues: &[Clue], question: Question, watch: &Watch) -> Result<Answer> {
        if question.totals.is_none() && !are_few(Some(question.attempts)) {
            return Ok(Answer::default());
        }
        let position = self.position(clues, watch)?;
        let effort = Effort::on_a_budget(&position, watch);
        let answer = effort.search(Task::Wins, |search, root| question.answer(search, root))?;
        Ok(answer.unwrap_or_default())
    }
}

/// The best guess and its total. Where the search is out of reach, the most telling guess may have
/// the evidence of an endgame. It is `telling`, if that has been found already.
fn optimum(effort: &Effort, telling: Option<Guess>) -> Result<Option<(Guess, u64)>> {
    if let (guess, Evidence::Perfect(total)) = effort.position.first_choice()? {
        return Ok(Some((guess, total)));
    }
    let searched = effort.search(Task::Total, |search, root| search.optimum(root.set))?;
    if searched.is_some() || !effort.position.is_an_endgame() {
        return Ok(searched);
    }
    let weigh = || effort.one_step(Method::Entropy).map(|weighed| weighed.guess);
    let guess = telling.map_or_else(weigh, Ok)?;
    Ok(effort.position.evidence(guess, None).total().map(|total| (guess, total)))
}
