//! Reviews and their summaries as text.

use std::fmt;

use baseball_core::{Language, Notation};

use super::phrase::{Phrase, grades};
use super::table::Table;
use crate::{Grade, Rating, Review, Summary};

/// A [`Review`] in words: its table, the legend and the closing sentences. `Display` writes all
/// three as plain text of at most 80 columns, with no final line break. A program that adds colour,
/// or shows many reviews, can take them one by one.
///
/// ```
/// use baseball_core::{Language, Rules, Secret};
/// use baseball_solver::{Reviewer, Watch};
///
/// let clues = ["123".parse::<Secret>()?.clue("123".parse()?)];
/// let review = Reviewer::new(Rules::CLASSIC)?.review(&clues, &Watch::new())?;
/// assert!(review.display(Language::English).to_string().contains("Every guess was perfect."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct ReviewText<'a> {
    review: &'a Review,
    language: Language,
    notation: Notation,
}

impl Rating {
    /// Its word in a language. In English that is its name.
    pub fn display(self, language: Language) -> impl fmt::Display {
        Phrase::Rating(self).said(language)
    }
}

impl Review {
    /// The review in words.
    pub fn display(&self, language: Language) -> ReviewText<'_> {
        ReviewText { review: self, language, notation: Notation::Sb }
    }
}

impl Summary {
    /// The summary as a few lines of plain sentences, with no final line break.
    pub fn display(&self, language: Language) -> impl fmt::Display + use<> {
        let lines = [
            line(language, [Some(Phrase::of_wins(self))]),
            line(language, [Phrase::of_means(self)]),
            line(language, [self.par().map(Phrase::Par)]),
            line(language, [self.loss().map(Phrase::of_loss), self.luck().map(Phrase::of_luck)]),
        ];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }
}

impl ReviewText<'_> {
    /// Writes verdicts as `1A2B` for [`Notation::Ab`]. The notations in words are too wide for the
    /// table, so with any other they stay as `1S2B`.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation: if notation == Notation::Ab { notation } else { Notation::Sb }, ..self }
    }

    /// The headings, and then a line for each attempt. A game with no guess has no table.
    pub fn table(&self) -> Vec<String> {
        self.layout().lines()
    }

    /// What the columns of the table mean, a line for each. Where the attempt limit matters, a
    /// last line says which figures ignore it.
    pub fn legend(&self) -> Vec<String> {
        let mut lines = self.layout().legend();
        let has_figures = grades(self.review).any(|it| it.total.is_some() || it.loss() > Some(0.0));
        if has_figures && grades(self.review).any(Grade::limit_matters) {
            lines.push(Phrase::LimitIsIgnored.said(self.language));
        }
        lines
    }

    /// The lines about the game as a whole.
    pub fn closing(&self) -> Vec<String> {
        let mut lines = Vec::from_iter(self.outcome().into_iter().flatten());
        for (index, attempt) in self.review.attempts.iter().enumerate() {
            lines.extend(line(self.language, [Phrase::of_chance(index + 1, &attempt.grade)]));
        }
        lines.extend(self.skill_and_luck());
        lines.extend(line(self.language, [Phrase::of_best_guesses(self.review)]));
        let is_exact = self.review.par.is_some() && grades(self.review).all(Grade::is_exact);
        lines.extend(line(self.language, [(!is_exact).then_some(Phrase::BeyondReach)]));
        lines
    }

    fn outcome(&self) -> [Option<String>; 4] {
        let Self { review, language, .. } = *self;
        let is_cut_short = review.is_cut_short && !review.attempts.is_empty();
        let is_too_late = review.is_won() && !review.won_in_time;
        [
            line(language, [review.par.map(Phrase::Par), Some(Phrase::of_outcome(review))]),
            line(language, [is_too_late.then_some(Phrase::PastTheLimit)]),
            line(language, [is_cut_short.then_some(Phrase::CutShort)]),
            line(language, [is_cut_short.then_some(Phrase::WhyCutShort)]),
        ]
    }

    fn skill_and_luck(&self) -> Option<String> {
        if self.review.attempts.is_empty() {
            return None;
        }
        line(
            self.language,
            [Phrase::of_skill(self.review), self.review.luck().map(Phrase::of_luck)],
        )
    }

    fn layout(&self) -> Table<'_> {
        Table { attempts: &self.review.attempts, language: self.language, notation: self.notation }
    }
}

impl fmt::Display for ReviewText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&[self.table(), self.legend(), self.closing()].concat().join("\n"))
    }
}

/// The sentences that apply, side by side, or `None` if none does.
fn line<const N: usize>(language: Language, phrases: [Option<Phrase>; N]) -> Option<String> {
    let sentences = Vec::from_iter(phrases.into_iter().flatten().map(|one| one.said(language)));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
