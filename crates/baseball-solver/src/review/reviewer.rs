//! Grading guesses, and keeping what that took.

use std::collections::HashMap;
use std::time::Duration;

use baseball_core::{Clue, DuelView, Guess, Rules};

use super::afresh::Afresh;
use super::chance::{Answer, Question};
use super::comparison::{Comparison, Unlimited};
use super::engine::{Best, Engine};
use super::relabelling::Relabelling;
use super::turn::Turn;
use super::whole_game::WholeGame;
use super::{Grade, GradedClue, Review};
use crate::{Position, Result, SolveError, Watch, limits};

const MOST_POSITIONS: usize = 1 << 16;

/// Positions after more clues than this seldom come again in another game, so only the latest is
/// remembered.
const MOST_CLUES_KEPT: usize = 3;

/// Grades guesses and reviews games under one set of rules.
///
/// It keeps what it has worked out from game to game, in at most 64 MiB. That saves time, and
/// never changes a result. Rules no larger than `moo` are exact in every position, and are
/// searched on the current `rayon` pool. Under larger rules the [budget](Watch::with_budget) of the
/// watch holds, and beyond it a grade has only what is known with no search.
///
/// ```
/// use baseball_core::{Rules, Secret};
/// use baseball_solver::{Reviewer, Watch};
///
/// let secret: Secret = "324".parse()?;
/// let clues = [secret.clue("123".parse()?), secret.clue("356".parse()?)];
/// let review = Reviewer::new(Rules::CLASSIC)?.review(&clues, &Watch::new())?;
/// let second = review.attempts[1].grade;
/// assert_eq!((second.total, second.best_total), (Some(118), Some(117)));
/// # Ok::<(), baseball_solver::SolveError>(())
/// ```
pub struct Reviewer {
    rules: Rules,
    engine: Box<dyn Engine>,
    known: HashMap<Key, Best>,
    /// It is asked for again: first for the luck of one guess, and then for the grade of the next.
    latest: Option<(Key, Best)>,
}

/// The relabelled clues of a position, and the budget that it was searched on.
type Key = (Vec<Clue>, Duration);

impl Reviewer {
    /// A reviewer that has worked out nothing yet.
    ///
    /// # Errors
    /// If [`Position::new`] refuses the rules.
    pub fn new(rules: Rules) -> Result<Self> {
        limits::check_position(rules)?;
        Ok(Self { rules, engine: engine_for(rules), known: HashMap::new(), latest: None })
    }

    /// Grades any guess after `clues`.
    ///
    /// # Errors
    /// If the rules forbid a clue or the guess, no secret fits or it has been found, or the watch
    /// was stopped.
    pub fn grade(&mut self, clues: &[Clue], guess: Guess, watch: &Watch) -> Result<Grade> {
        let position = Position::with_clues(self.rules, clues)?;
        let left = limits::attempts_left(self.rules, clues.len());
        self.grade_turn(Turn { position: &position, guess, left }, watch)
    }

    /// Reviews a game, finished or not.
    ///
    /// # Errors
    /// If the rules forbid a clue, no secret fits them all, one follows a home run, or the watch
    /// was stopped.
    pub fn review(&mut self, clues: &[Clue], watch: &Watch) -> Result<Review> {
        self.review_with(clues, self.rules.attempts_after(clues.len()), watch)
    }

    /// Reviews the guesses of one side of a duel. A [last turn](baseball_core::Duel::is_last_turn)
    /// is judged as a last attempt. The guesses before it are not, since nobody knew of it then.
    /// A turn that only a later [correction](baseball_core::Duel::correct) made the last is judged
    /// as one too, since a duel keeps no record of its corrections.
    ///
    /// # Errors
    /// As [`Reviewer::review`].
    pub fn review_duel(&mut self, view: &DuelView, watch: &Watch) -> Result<Review> {
        self.review_with(&view.history, view.attempts_left, watch)
    }

    /// Reviews `clues` after which the player had `left` attempts. With `Some(0)` the last guess is
    /// judged as a last attempt, whatever the rules allow. That is for a record of a duel, such as
    /// a log, where no [`DuelView`] is at hand.
    ///
    /// # Errors
    /// As [`Reviewer::review`].
    pub fn review_with(
        &mut self,
        clues: &[Clue],
        left: Option<u32>,
        watch: &Watch,
    ) -> Result<Review> {
        if Position::with_clues(self.rules, clues)?.remaining_watched(watch)? == 0 {
            return Err(SolveError::Contradiction);
        }
        let is_cut_short = left == Some(0) && self.rules.attempts_after(clues.len()) != Some(0);
        let par = self.perfect_average(&Position::new(self.rules)?, watch)?;
        let mut review = Review::before_any_guess(par, is_cut_short);
        self.replay(clues, &mut review, watch)?;
        Ok(review)
    }

    /// A guess past the limit is graded as if there were no limit.
    fn replay(&mut self, clues: &[Clue], review: &mut Review, watch: &Watch) -> Result<()> {
        let mut position = Position::new(self.rules)?;
        for (used, &clue) in clues.iter().enumerate() {
            let is_the_last = review.is_cut_short && used + 1 == clues.len();
            let left = if is_the_last { Some(1) } else { limits::attempts_left(self.rules, used) };
            review.add(self.follow(&mut position, left, clue, watch)?, left, self.rules);
        }
        Ok(())
    }

    /// Grades one attempt, and moves the position on. A clue that told nothing is left out of the
    /// position, so that a very long game does not slow each step down.
    fn follow(
        &mut self,
        position: &mut Position,
        left: Option<u32>,
        clue: Clue,
        watch: &Watch,
    ) -> Result<GradedClue> {
        let grade = self.grade_turn(Turn { position, guess: clue.guess(), left }, watch)?;
        if !grade.is_wasted() {
            position.push(clue)?;
        }
        let luck = grade.luck(self.perfect_average(position, watch)?);
        Ok(GradedClue { clue, grade, left: position.remaining(), luck })
    }

    fn grade_turn(&mut self, turn: Turn, watch: &Watch) -> Result<Grade> {
        turn.position.check_open(watch)?;
        let bits = turn.position.bits_of(turn.guess, watch)?;
        let best = self.best(turn.position, watch)?;
        let grade = self.with_total(Grade::new(turn, bits, best), turn, watch)?;
        let answer = self.under_the_limit(turn, grade.unlimited(), watch)?;
        let is_compared = answer.comparison.is_some();
        let grade = grade.answered(answer);
        if is_compared { Ok(grade) } else { turn.judge(grade, best.guess, watch) }
    }

    /// With as many attempts after the guess as secrets before it, the limit cannot matter.
    fn under_the_limit(
        &self,
        turn: Turn,
        totals: Option<Unlimited>,
        watch: &Watch,
    ) -> Result<Answer> {
        let Turn { position, guess, left } = turn;
        let comparison = totals.map(Comparison::without_a_limit);
        let evidence = || position.evidence(guess, None);
        let ask = |attempts| Question { guess, attempts, totals, evidence: evidence() };
        match left.filter(|&left| u64::from(left) <= position.remaining()) {
            None => Ok(Answer { chance: None, comparison }),
            Some(1) => turn.as_a_last_attempt(),
            Some(attempts) => self.engine.answer(position.clues(), ask(attempts), watch),
        }
    }

    /// A wasted guess only adds itself to the game of every secret.
    fn with_total(&self, grade: Grade, turn: Turn, watch: &Watch) -> Result<Grade> {
        let Some(best_total) = grade.best_total else { return Ok(grade) };
        let total = match grade.best {
            Some(best) if best == turn.guess || grade.is_proven_quickest => Some(best_total),
            _ if grade.is_wasted() => Some(best_total + grade.remaining),
            _ => self.total_with(turn.position, turn.guess, watch)?,
        };
        let best = if total == grade.best_total { Some(turn.guess) } else { grade.best };
        Ok(Grade { total, best, ..grade })
    }

    fn total_with(&self, position: &Position, guess: Guess, watch: &Watch) -> Result<Option<u64>> {
        let guesses = position.clues().iter().map(|clue| clue.guess()).chain([guess]);
        let relabelling = Relabelling::new(self.rules, guesses);
        let clues = relabelling.clues(position.clues())?;
        self.engine.total_with(&clues, relabelling.guess(guess)?, watch)
    }

    fn perfect_average(&mut self, position: &Position, watch: &Watch) -> Result<Option<f64>> {
        position.remaining_watched(watch)?;
        if position.is_solved() {
            return Ok(Some(0.0));
        }
        let optimum = self.best(position, watch)?.optimum;
        Ok(optimum.map(|(_, total)| total as f64 / position.remaining() as f64))
    }

    fn best(&mut self, position: &Position, watch: &Watch) -> Result<Best> {
        watch.check()?;
        let relabelling = self.relabelling(position, watch);
        let mut best = self.best_after(relabelling.clues(position.clues())?, watch)?;
        best.guess = relabelling.undo(best.guess)?;
        if let Some((guess, _)) = &mut best.optimum {
            *guess = relabelling.undo(*guess)?;
        }
        Ok(best)
    }

    /// A sample depends on the names of the digits. There they stay, so that the most telling
    /// guess that is found is the one that a hint gives.
    fn relabelling(&self, position: &Position, watch: &Watch) -> Relabelling {
        let is_sampled = position.is_sampled(watch.budget()) && !is_like_a_preset(self.rules);
        let clues = if is_sampled { &[] } else { position.clues() };
        Relabelling::new(self.rules, clues.iter().map(|clue| clue.guess()))
    }

    fn best_after(&mut self, clues: Vec<Clue>, watch: &Watch) -> Result<Best> {
        let key = (clues, watch.budget());
        let latest = self.latest.as_ref().filter(|(known, _)| *known == key);
        if let Some(&best) = self.known.get(&key).or(latest.map(|(_, best)| best)) {
            return Ok(best);
        }
        let best = self.engine.best(&key.0, watch)?;
        self.keep(key, best);
        Ok(best)
    }

    fn keep(&mut self, key: Key, best: Best) {
        if self.known.len() >= MOST_POSITIONS {
            self.known.clear();
        }
        if key.0.len() <= MOST_CLUES_KEPT {
            self.known.insert(key, best);
        } else {
            self.latest = Some((key, best));
        }
    }
}

fn engine_for(rules: Rules) -> Box<dyn Engine> {
    if is_like_a_preset(rules) { Box::new(WholeGame::new(rules)) } else { Box::new(Afresh(rules)) }
}

/// Rules with no more digits, places or secrets than `moo` are searched to their end. Their guesses
/// may be free.
fn is_like_a_preset(rules: Rules) -> bool {
    rules.digit_set().count() <= Rules::MOO.digit_set().count()
        && rules.length() <= Rules::MOO.length()
        && rules.code_count() <= Rules::MOO.code_count()
}

impl std::fmt::Debug for Reviewer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Reviewer").field("rules", &self.rules).finish_non_exhaustive()
    }
}
