//! The real binary, through pipes.
#![allow(clippy::too_many_lines, clippy::excessive_nesting)]

mod docs;
mod duel;
mod play;
mod program;
mod save;
mod score;
mod solve;
mod strategy;
