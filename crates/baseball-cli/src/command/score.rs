//! `score`: verdicts without a game.

use std::process::ExitCode;

use baseball_core::{CodeError, Guess, Rules, Secret};

use crate::console::{Console, Line};
use crate::event::{Event, Place, Problem, Result, in_argument};
use crate::flags::RuleFlags;

#[derive(clap::Args)]
#[group(id = "score")]
pub struct Options {
    /// With no rule flags, any code of 1 to 10 decimal digits
    #[arg(requires = "guess")]
    secret: Option<String>,
    /// A code of the same length
    guess: Option<String>,
}

pub fn run(options: &Options, flags: &RuleFlags, console: &mut Console) -> Result<ExitCode> {
    let scorer = Scorer { rules: flags.rules_if_given()? };
    match (&options.secret, &options.guess) {
        (Some(secret), Some(guess)) => console.show(scorer.pair(secret, guess)?)?,
        _ => scorer.stream(console)?,
    }
    Ok(console.batch_status())
}

struct Scorer {
    rules: Option<Rules>,
}

impl Scorer {
    fn stream(&self, console: &mut Console) -> Result<()> {
        let mut number = 0;
        while let Some(line) = console.next_line("")? {
            number += 1;
            match self.line(line) {
                Ok(Some(event)) => console.show(event)?,
                Ok(None) => (),
                Err(problem) => console.reject(problem.at(Place::Line(number)))?,
            }
        }
        Ok(())
    }

    /// A blank line gives no event.
    fn line(&self, line: Line) -> Result<Option<Event<'static>>> {
        let line = line?;
        if line.is_empty() {
            return Ok(None);
        }
        let (secret, guess) = split(&line)?;
        self.pair(secret, guess).map(Some)
    }

    fn pair(&self, secret: &str, guess: &str) -> Result<Event<'static>> {
        let secret = self.secret(secret).map_err(in_argument("SECRET"))?;
        let guess = self.guess(guess).and_then(|guess| as_long_as(secret, guess));
        let guess = guess.map_err(in_argument("GUESS"))?;
        Ok(Event::Score { secret, guess, verdict: Secret::from(secret).score(guess) })
    }

    fn secret(&self, text: &str) -> Result<Guess, CodeError> {
        let secret = self.rules.map_or_else(|| text.parse(), |rules| Secret::parse(rules, text))?;
        Ok(secret.reveal())
    }

    fn guess(&self, text: &str) -> Result<Guess, CodeError> {
        self.rules.map_or_else(|| text.parse(), |rules| Guess::parse(rules, text))
    }
}

/// The secret ends at a tab or its closing bracket, if it has spaces of its own.
fn split(line: &str) -> Result<(&str, &str)> {
    let bracket = || line.find(']').filter(|_| line.starts_with('[')).map(|at| at + 1);
    let end = line.find('\t').or_else(bracket).or_else(|| line.find(char::is_whitespace));
    end.map(|end| line.split_at(end)).ok_or(Problem::NotAPair)
}

fn as_long_as(secret: Guess, guess: Guess) -> Result<Guess, CodeError> {
    let expected = secret.digits().len();
    let found = guess.digits().len();
    if found == expected { Ok(guess) } else { Err(CodeError::WrongLength { expected, found }) }
}
