//! The advice that a position remembers. `advice/` works it out.

use std::time::Duration;

use baseball_core::Guess;

use crate::{Method, Plan};

/// What to guess next, and what kind of advice that is.
///
/// With serde, a readable format such as JSON has `wins`, `worst` and `candidates_only` only where
/// they apply. A compact one may find its fields by position, and so gets them all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// How many secrets fit the clues.
    pub remaining: u64,
    /// What to guess.
    pub guess: Guess,
    /// Whether the guess is one of those secrets. If not, it splits them better than any that is.
    pub possible: bool,
    /// The method that chose the guess, which may not be the one asked for.
    pub method: Method,
    /// Whether only some of the guesses were weighed, on a fixed sample of the secrets.
    pub sampled: bool,
    /// The digits of the guess that no remaining secret holds, in ascending order. They fill
    /// places, so that the verdict speaks of the other digits alone.
    pub absent: Vec<u8>,
    /// For how many secrets this guess wins within the attempts left, counted exactly. Under
    /// [`Method::Wins`] no guess wins for more. On a [sample](Self::sampled), another may.
    pub wins: Option<u64>,
    /// From [`Method::WorstCase`]: how many guesses always suffice, this one included. No fewer do.
    pub worst: Option<usize>,
    /// Whether only candidates were considered, now and for all later guesses.
    pub candidates_only: bool,
    /// The attempts left, if they are fewer than `worst`.
    pub(crate) too_few_attempts: Option<u32>,
    /// Whether it is for the race of a bout.
    pub(crate) is_a_race: bool,
}

/// All that advice depends on beside the position.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    /// The default advice, on this budget.
    Best(Duration),
    Named(Plan),
}

#[cfg(feature = "serde")]
impl serde::Serialize for Advice {
    #[expect(clippy::too_many_lines, reason = "a flat list of fields")]
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let applies = [self.wins.is_some(), self.worst.is_some(), self.candidates_only];
        let has = applies.map(|applies| applies || !serializer.is_human_readable());
        let count = 6 + has.map(usize::from).iter().sum::<usize>();
        let mut fields = serializer.serialize_struct("Advice", count)?;
        fields.serialize_field("remaining", &self.remaining)?;
        fields.serialize_field("guess", &self.guess)?;
        fields.serialize_field("possible", &self.possible)?;
        fields.serialize_field("method", &self.method)?;
        fields.serialize_field("sampled", &self.sampled)?;
        fields.serialize_field("absent", &self.absent)?;
        if has[0] {
            fields.serialize_field("wins", &self.wins)?;
        }
        if has[1] {
            fields.serialize_field("worst", &self.worst)?;
        }
        if has[2] {
            fields.serialize_field("candidates_only", &self.candidates_only)?;
        }
        fields.end()
    }
}
