//! Advice in English.

use baseball_core::separated;

use crate::language::listed;
use crate::{Advice, Method};

const RACE: &str = "This is your last chance: only one secret fits the computer's clues.";

pub fn lines(advice: &Advice) -> [Option<String>; 4] {
    let reason = format!("{} cannot be the secret, but it splits the rest better.", advice.guess);
    let reason = (!advice.possible).then_some(reason);
    let race = advice.is_a_race.then(|| RACE.into());
    let limit = race.or(advice.too_few_attempts.map(warning));
    [Some(headline(advice)), limit, reason, fillers(&advice.absent)]
}

fn headline(advice @ &Advice { remaining, guess, .. }: &Advice) -> String {
    if remaining == 1 {
        return format!("1 secret remains. Guess {guess}.");
    }
    format!("{} secrets remain. Guess {guess} ({}).", separated(remaining), kind_of(advice))
}

fn warning(attempts: u32) -> String {
    format!("But only {attempts} attempts are left, so a win is not certain.")
}

fn fillers(absent: &[u8]) -> Option<String> {
    match absent.len() {
        0 => None,
        1 => Some(format!("{} is known to be out, and only fills a place.", listed(absent))),
        _ => Some(format!("{} are known to be out, and only fill places.", listed(absent))),
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn kind_of(advice: &Advice) -> String {
    let among = if advice.candidates_only { " among candidates" } else { "" };
    match (advice.method, advice.wins, advice.worst) {
        (Method::Optimal, ..) => format!("provably best{among}"),
        (Method::First, ..) => "the lowest that fits".into(),
        (Method::Narrow, ..) => format!("by a narrow search{among}"),
        (.., Some(worst)) => format!("the best worst case{among}: {worst} guesses always suffice"),
        (_, Some(wins), _) if wins == advice.remaining => format!("sure to win in time{among}"),
        // A count of 1 means that one attempt is left. On a last turn, a hit only ties.
        (_, Some(1), _) => format!("the best chance{among}: it hits for 1 of them"),
        (_, Some(wins), _) => {
            let found = if advice.sampled { " that was found" } else { "" };
            format!("the best chance{found}{among}: it wins for {} of them", separated(wins))
        }
        (method, ..) if advice.sampled => format!("{}{among}, on a sample", aim_of(method)),
        (method, ..) => format!("{}{among}", aim_of(method)),
    }
}

/// What a method that looks at one guess only chooses it for.
fn aim_of(method: Method) -> &'static str {
    match method {
        Method::Minimax => "leaves the fewest at worst",
        Method::Expected => "leaves the fewest on average",
        Method::Parts => "can get the most different verdicts",
        _ => "likely to tell the most",
    }
}
