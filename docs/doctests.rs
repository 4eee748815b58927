//! Compiles and runs the Rust examples of the README and the docs.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("library.md")]
struct Pages;
