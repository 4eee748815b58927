//! Deduction for Number Baseball (Bulls and Cows, Mastermind), up to perfect play.
//!
//! Unoptimized, a hint can take a minute. Cargo ignores the profiles of a dependency, so put these
//! lines in the `Cargo.toml` of your project or workspace:
//!
//! ```toml
//! [profile.dev.package.baseball-solver]
//! opt-level = 2
//! ```
//!
//! A [`Position`] holds clues, and tells which secrets remain and what to guess.
//!
//! ```
//! use baseball_core::{Game, Rules, Status};
//! use baseball_solver::Position;
//!
//! let mut game = Game::from_seed(Rules::STANDARD, 42);
//! while game.status() == Status::InProgress {
//!     let advice = Position::try_from(&game)?.advise()?;
//!     game.guess(advice.guess)?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Strategy`] plays a [`Method`] against every secret. Nothing is precomputed.
//!
//! ```
//! use baseball_core::Rules;
//! use baseball_solver::{Method, Position, Watch};
//!
//! let perfect = Position::new(Rules::CLASSIC)?.strategy(Method::Optimal, &Watch::new())?;
//! assert_eq!((perfect.secrets(), perfect.total()), (504, 2337));
//! # Ok::<(), baseball_solver::SolveError>(())
//! ```
//!
//! [`Position::strategy_from`] makes one from your own guesser, and a [`Plan`] adds settings to a
//! method. A [`Notebook`] lets a player correct a clue. A [`Reviewer`] tells what each guess of a
//! game cost against perfect play, and a [`Summary`] takes the means of many. An [`Opponent`]
//! guesses at one of three levels, and a [`Bout`] is a duel against one.
//!
//! A [`Watch`] says how long any of them may think. Advice, reviews and errors put themselves into
//! English or Korean with their method `display`. To read clues as people write them, add the crate
//! `baseball-sheet`.
//!
//! # Features
//! - `serde`: stores a [`Bout`] and a [`Strategy`]. [`Advice`], a [`Review`] and a [`Summary`] can
//!   be sent, and a [`Method`] or a [`Level`] is its name.

// Each folder imports only from those after it, and all from the small files at the end.
mod language;

mod bout;

mod review;

mod advice;

mod position;

mod search;

mod strategy;

mod partition;

mod error;
mod limits;
mod method;
mod names;
#[cfg(feature = "serde")]
mod version;
mod watch;
mod work;

pub use bout::{Bout, BoutError, Level, Opponent};
pub use error::SolveError;
pub use language::{ReviewText, SMALLEST_SHOWN};
pub use method::{Method, Plan};
pub use names::ParseNameError;
pub use position::{Advice, Change, Notebook, Position};
pub use review::{Grade, GradedClue, Rating, Review, Reviewer, Summary};
pub use strategy::{Step, Strategy};
pub use watch::Watch;

use error::Result;
