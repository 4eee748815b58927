//! Many reviews as one.

use super::Review;

/// Sums and means over many reviews, in constant memory.
///
/// It counts every game, finished or not, that has a guess and exact figures. The means are `None`
/// until there is one. With serde it is written as `games`, `won` and the four means.
///
/// ```
/// use baseball_core::Rules;
/// use baseball_solver::{Reviewer, Summary, Watch, read_clue};
///
/// let mut reviewer = Reviewer::new(Rules::CLASSIC)?;
/// let mut summary = Summary::default();
/// for line in ["123 3S", "123 out"] {
///     summary.add(&reviewer.review(&[read_clue(Rules::CLASSIC, line)?], &Watch::new())?);
/// }
/// assert_eq!((summary.games(), summary.won(), summary.loss()), (2, 1, Some(0.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    games: u64,
    won: u64,
    attempts: f64,
    par: f64,
    loss: f64,
    luck: f64,
}

impl Summary {
    /// Counts a game, unless it has no guess or lacks a figure.
    pub fn add(&mut self, review: &Review) {
        let figures = (review.par, review.loss(), review.luck(), review.attempts.len());
        let (Some(par), Some(loss), Some(luck), attempts @ 1..) = figures else { return };
        self.games += 1;
        self.won += u64::from(review.is_won());
        self.attempts += attempts as f64;
        self.par += par;
        self.loss += loss;
        self.luck += luck;
    }

    /// How many games are counted.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many of them end in a home run.
    pub fn won(&self) -> u64 {
        self.won
    }

    /// The mean number of attempts in a game.
    pub fn attempts(&self) -> Option<f64> {
        self.mean(self.attempts)
    }

    /// The mean of [`Review::par`].
    pub fn par(&self) -> Option<f64> {
        self.mean(self.par)
    }

    /// The mean of [`Review::loss`].
    pub fn loss(&self) -> Option<f64> {
        self.mean(self.loss)
    }

    /// The mean of [`Review::luck`].
    pub fn luck(&self) -> Option<f64> {
        self.mean(self.luck)
    }

    fn mean(&self, sum: f64) -> Option<f64> {
        (self.games > 0).then(|| sum / self.games as f64)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Summary {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Summary", 6)?;
        fields.serialize_field("games", &self.games)?;
        fields.serialize_field("won", &self.won)?;
        fields.serialize_field("attempts", &self.attempts())?;
        fields.serialize_field("par", &self.par())?;
        fields.serialize_field("loss", &self.loss())?;
        fields.serialize_field("luck", &self.luck())?;
        fields.end()
    }
}
