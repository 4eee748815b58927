//! The grammar of verdicts: from words to counts.

use alloc::vec::Vec;

use super::{Verdict, VerdictError, VerdictWord as Word};
use crate::Rules;

pub(super) fn read(rules: Rules, words: &[Word]) -> Result<Verdict, VerdictError> {
    match *words {
        [Word::FourBall] if rules.length() > 3 => Err(VerdictError::Ambiguous),
        [Word::Out | Word::Nothing | Word::FourBall] => Ok(Verdict::Out),
        [Word::HomeRun] => Ok(Verdict::HomeRun { strikes: rules.length() as u8 }),
        [Word::Number(strikes), Word::Number(balls)] => Verdict::from_counts(rules, strikes, balls),
        _ => Counts::of(words).ok_or(VerdictError::Unrecognized)?.verdict(rules),
    }
}

/// Named counts, each given at most once.
#[derive(Default)]
struct Counts {
    strikes: Option<u8>,
    balls: Option<u8>,
    outs: Option<u8>,
}

impl Counts {
    fn of(words: &[Word]) -> Option<Self> {
        let mut counts = Self::default();
        let b_is_strike = words.contains(&Word::Cow);
        for (name, count) in pairs(words)? {
            if counts.named(name, b_is_strike)?.replace(count).is_some() {
                return None;
            }
        }
        Some(counts)
    }

    fn named(&mut self, name: Word, b_is_strike: bool) -> Option<&mut Option<u8>> {
        match name {
            Word::Strike | Word::Bull => Some(&mut self.strikes),
            Word::B if b_is_strike => Some(&mut self.strikes),
            Word::Ball | Word::B | Word::Cow => Some(&mut self.balls),
            Word::Out => Some(&mut self.outs),
            _ => None,
        }
    }

    fn verdict(&self, rules: Rules) -> Result<Verdict, VerdictError> {
        let strikes = self.strikes.unwrap_or(0);
        let balls = self.balls.unwrap_or(0);
        if let Some(outs) = self.outs {
            check_sum(rules, [strikes, balls, outs])?;
        }
        Verdict::from_counts(rules, strikes, balls)
    }
}

fn check_sum(rules: Rules, counts: [u8; 3]) -> Result<(), VerdictError> {
    let sum = counts.map(usize::from).iter().sum();
    let length = rules.length();
    if sum == length { Ok(()) } else { Err(VerdictError::OutsDoNotAddUp { sum, length }) }
}

/// Names with their counts. Either every count comes before its name, or every one after it.
fn pairs(words: &[Word]) -> Option<Vec<(Word, u8)>> {
    let count_first = matches!(words.first()?, Word::Number(_));
    let pair = |pair: &[Word]| match *pair {
        [Word::Number(count), name] if count_first => Some((name, count)),
        [name, Word::Number(count)] if !count_first => Some((name, count)),
        _ => None,
    };
    words.chunks(2).map(pair).collect()
}
