//! The rules of Number Baseball (숫자 야구, Bulls and Cows, 1A2B) as a pure state machine.
//!
//! Play a game. The same rules and seed give the same secret on every platform and in every
//! release; for a random game, pass `rand::random()`.
//!
//! ```
//! use baseball_core::{Game, Guess, Rules, Status, Verdict};
//!
//! let mut game = Game::from_seed(Rules::STANDARD, 42);
//! assert_eq!(game.guess(Guess::parse(game.rules(), "1234")?)?, Verdict::Ball { balls: 1 });
//! assert!(game.guess(Guess::parse(game.rules(), "7356")?)?.is_home_run());
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Score without a game, and word the verdict.
//!
//! ```
//! use baseball_core::{Guess, Notation, Rules, Secret};
//!
//! let secret = Secret::parse(Rules::CLASSIC, "425")?;
//! let verdict = secret.score(Guess::parse(Rules::CLASSIC, "456")?);
//! assert_eq!(verdict.display(Notation::Korean).to_string(), "1 스트라이크 1볼");
//! # Ok::<(), baseball_core::CodeError>(())
//! ```
//!
//! Make other rules. A [`DigitSet`] may hold letters. Errors say what is wrong, and can be worded
//! in either [`Language`].
//!
//! ```
//! use baseball_core::{CodeError, Guess, Rules};
//!
//! let rules = Rules::MOO.to_builder().length(5).build()?;
//! assert_eq!(Guess::parse(rules, "01231"), Err(CodeError::RepeatedDigit { digit: 1 }));
//! # Ok::<(), baseball_core::RulesError>(())
//! ```
//!
//! The crate is `no_std` with `alloc`. It has no I/O, clock or entropy, and no call panics.
//!
//! # Features
//! - `serde`: stores rules, codes, verdicts, games and duels, in JSON or a compact format such as
//!   postcard. Loading checks every value and replays every game. A stored [`Game`] holds its
//!   secret: send the player a [`GameView`].
//! - `proptest`: the module `strategies`, for your own property tests. It needs `std`.

#![no_std]

extern crate alloc;

mod clue;
mod code;
mod digits;
mod duel;
mod game;
mod guess;
mod language;
mod named;
mod notation;
mod rules;
mod secret;
mod seed;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "proptest")]
pub mod strategies;
mod verdict;
mod view;
mod width;

pub use clue::{Clue, ClueError};
pub use code::CodeError;
pub use digits::DigitSet;
pub use duel::{Duel, DuelError, DuelStatus, DuelView, Side};
pub use game::{Game, GameError, Status};
pub use guess::Guess;
pub use language::{Language, ParseLanguageError, counted, separated, with_korean_particle};
pub use notation::{Notation, ParseNotationError};
pub use rules::{Rules, RulesBuilder, RulesError};
pub use secret::Secret;
pub use verdict::{Verdict, VerdictError, VerdictWord};
pub use view::GameView;
