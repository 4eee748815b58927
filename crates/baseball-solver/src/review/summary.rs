//! Many reviews as one.

use super::Review;

/// With fewer games, two standard errors cover the true mean far less often than they seem
/// to promise.
const FEWEST_FOR_A_MARGIN: u64 = 10;

/// Counts and means over many reviews, in constant memory.
///
/// Every game counts among the [games](Summary::games). The means are over those that are
/// [graded](Summary::graded), and are `None` until there is one. With serde, each figure is written
/// under the name of its method.
///
/// ```
/// use baseball_core::{Rules, Secret};
/// use baseball_solver::{Reviewer, Summary, Watch};
///
/// let mut reviewer = Reviewer::new(Rules::CLASSIC)?;
/// let mut summary = Summary::default();
/// let secret: Secret = "123".parse()?;
/// for guess in ["123", "456"] {
///     summary.add(&reviewer.review(&[secret.clue(guess.parse()?)], &Watch::new())?);
/// }
/// assert_eq!((summary.games(), summary.won(), summary.loss()), (2, 1, Some(0.0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    games: u64,
    attempts_to_win: Mean,
    attempts: Mean,
    par: Mean,
    loss: Mean,
    luck: Mean,
    bits_missed: Mean,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Mean {
    sum: f64,
    count: u64,
    /// The sum of the squared distances of the values from their mean.
    squares: f64,
}

impl Summary {
    /// Counts a game, finished or not.
    pub fn add(&mut self, review: &Review) {
        let attempts = review.attempts.len() as f64;
        self.games += 1;
        self.attempts_to_win.add(review.won_in_time.then_some(attempts));
        self.bits_missed.add((attempts > 0.0).then_some(review.bits_missed));
        if attempts > 0.0 && review.par.is_some() && review.luck().is_some() {
            self.add_graded(review);
        }
    }

    /// How many games were added.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many of them were [won in time](Review::won_in_time). A duel in which both sides hit
    /// counts, since the secret was found.
    pub fn won(&self) -> u64 {
        self.attempts_to_win.count
    }

    /// How many of them have a guess and exact figures.
    pub fn graded(&self) -> u64 {
        self.attempts.count
    }

    /// The mean number of attempts in the games that were won, graded or not.
    pub fn attempts_to_win(&self) -> Option<f64> {
        self.attempts_to_win.value()
    }

    /// The same as [`Summary::loss_margin`], for the [attempts to win](Summary::attempts_to_win).
    /// It is `None` under 10 won games.
    pub fn attempts_to_win_margin(&self) -> Option<f64> {
        self.attempts_to_win.margin()
    }

    /// The mean number of attempts in a game, won or not.
    pub fn attempts(&self) -> Option<f64> {
        self.attempts.value()
    }

    /// The mean of [`Review::par`].
    pub fn par(&self) -> Option<f64> {
        self.par.value()
    }

    /// The mean of [`Review::loss`].
    pub fn loss(&self) -> Option<f64> {
        self.loss.value()
    }

    /// How far the mean [loss](Summary::loss) may be from the guesser's true one: two standard
    /// errors. A difference between two guessers that is smaller than their two margins together
    /// may be chance. It is `None` under 10 graded games.
    pub fn loss_margin(&self) -> Option<f64> {
        self.loss.margin()
    }

    /// The mean of [`Review::luck`].
    pub fn luck(&self) -> Option<f64> {
        self.luck.value()
    }

    /// The mean of [`Review::bits_missed`] over the games that have a guess, graded or not.
    pub fn bits_missed(&self) -> Option<f64> {
        self.bits_missed.value()
    }

    /// The same as [`Summary::loss_margin`], for the [bits missed](Summary::bits_missed).
    pub fn bits_missed_margin(&self) -> Option<f64> {
        self.bits_missed.margin()
    }

    fn add_graded(&mut self, review: &Review) {
        self.attempts.add(Some(review.attempts.len() as f64));
        self.par.add(review.par);
        self.loss.add(review.loss());
        self.luck.add(review.luck());
    }
}

impl Mean {
    /// The squares are updated by Welford's method, which rounding cannot make negative.
    fn add(&mut self, value: Option<f64>) {
        let Some(value) = value else { return };
        let distance = value - self.value().unwrap_or(value);
        self.sum += value;
        self.count += 1;
        self.squares += distance * distance * (self.count - 1) as f64 / self.count as f64;
    }

    /// Two standard errors.
    fn margin(self) -> Option<f64> {
        let count = self.count as f64;
        let variance = self.squares / (count - 1.0);
        (self.count >= FEWEST_FOR_A_MARGIN).then(|| 2.0 * (variance / count).sqrt())
    }

    fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Summary {
    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Summary", 12)?;
        fields.serialize_field("games", &self.games)?;
        fields.serialize_field("won", &self.won())?;
        fields.serialize_field("attempts", &self.attempts())?;
        fields.serialize_field("par", &self.par())?;
        fields.serialize_field("loss", &self.loss())?;
        fields.serialize_field("luck", &self.luck())?;
        fields.serialize_field("graded", &self.graded())?;
        fields.serialize_field("attempts_to_win", &self.attempts_to_win())?;
        fields.serialize_field("loss_margin", &self.loss_margin())?;
        fields.serialize_field("attempts_to_win_margin", &self.attempts_to_win_margin())?;
        fields.serialize_field("bits_missed", &self.bits_missed())?;
        fields.serialize_field("bits_missed_margin", &self.bits_missed_margin())?;
        fields.end()
    }
}
