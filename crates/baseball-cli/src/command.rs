//! The subcommands, and what several of them do alike.

mod advisor;
mod again;
mod clue_file;
pub mod duel;
pub mod play;
pub mod review;
mod reviews;
pub mod score;
pub mod solve;
pub mod strategy;
