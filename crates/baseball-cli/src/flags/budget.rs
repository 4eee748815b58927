//! The flag that says how long the solver may think.

use std::time::Duration;

use baseball_solver::Watch;

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub struct BudgetFlag {
    /// Roughly how long the default advice may take. A review takes up to four times that for
    /// each guess, and ignores it under the presets [default: 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    budget: Option<Duration>,
}

impl BudgetFlag {
    pub fn watch(self) -> Watch {
        Watch::new().with_budget(self.budget.unwrap_or(Watch::DEFAULT_BUDGET))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds > 0.0);
    let seconds = seconds.ok_or("expected a positive number of seconds, such as 0.05 or 10")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
