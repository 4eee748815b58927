//! The grammar of verdicts: from words to counts.

use super::words::Word;
use super::{Verdict, VerdictError};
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
        let b_is_bull = words.contains(&Word::C);
        for (name, count) in pairs(words)? {
            let earlier = counts.named(name, b_is_bull)?.replace(count);
            earlier.is_none().then_some(())?;
        }
        Some(counts)
    }

    fn named(&mut self, name: Word, b_is_bull: bool) -> Option<&mut Option<u8>> {
        match name {
            Word::Strike => Some(&mut self.strikes),
            Word::B if b_is_bull => Some(&mut self.strikes),
            Word::Ball | Word::B | Word::C => Some(&mut self.balls),
            Word::Out => Some(&mut self.outs),
            _ => None,
        }
    }

    fn verdict(&self, rules: Rules) -> Result<Verdict, VerdictError> {
        let (strikes, balls) = (self.strikes.unwrap_or(0), self.balls.unwrap_or(0));
        let sum = self.outs.map(|outs| [strikes, balls, outs].map(usize::from).iter().sum());
        match (sum, rules.length()) {
            (Some(sum), length) if sum != length => {
                Err(VerdictError::OutsDoNotAddUp { sum, length })
            }
            _ => Verdict::from_counts(rules, strikes, balls),
        }
    }
}

/// Names with their counts. Either every count comes before its name, or every one after it.
fn pairs(words: &[Word]) -> Option<alloc::vec::Vec<(Word, u8)>> {
    let count_first = matches!(words.first()?, Word::Number(_));
    let pair = |pair: &[Word]| match *pair {
        [Word::Number(count), name] if count_first => Some((name, count)),
        [name, Word::Number(count)] if !count_first => Some((name, count)),
        _ => None,
    };
    words.chunks(2).map(pair).collect()
}
