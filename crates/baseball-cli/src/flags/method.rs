//! The flags that adjust a method.

use std::num::NonZeroUsize;

use baseball_solver::{Method, Plan};

use crate::event::{Place, Problem, Result};

#[derive(clap::Args)]
pub struct MethodFlags {
    /// The guesses that `--method narrow` tries for each set [default: 5]
    #[arg(long, value_name = "N", requires = "method")]
    width: Option<NonZeroUsize>,
    /// Guess only secrets that still fit
    #[arg(long)]
    pub candidates_only: bool,
}

impl MethodFlags {
    pub fn plan(&self, method: Method) -> Result<Plan> {
        match self.width {
            None => Ok(Plan::new(method)),
            Some(width) if method == Method::Narrow => Ok(Plan::new(method).width(width)),
            Some(_) => Err(Problem::OnlyForNarrow.at(Place::Argument("--width"))),
        }
    }
}
