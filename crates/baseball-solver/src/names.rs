//! Choices that have names.

/// The text is not the name of a [`Method`](crate::Method), a [`Level`](crate::Level) or a
/// [`Rating`](crate::Rating).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseNameError {
    pub(crate) names: Vec<&'static str>,
}

impl std::fmt::Display for ParseNameError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "expected one of {}", self.names.join(", "))
    }
}

impl std::error::Error for ParseNameError {}

/// As the core's `named!`, with this crate's error.
macro_rules! named {
    ($type:ident { $($variant:ident => $name:literal),* $(,)? }) => {
        baseball_core::named!($type { $($variant => $name),* } else $crate::ParseNameError
            = $crate::ParseNameError { names: vec![$($name),*] });
    };
}
pub(crate) use named;
