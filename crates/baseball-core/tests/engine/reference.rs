//! Plain versions of what the engine does with bits.

use baseball_core::{Guess, Rules};

pub fn digits(code: Guess) -> Vec<u8> {
    code.to_string().chars().map(|symbol| symbol.to_digit(36).unwrap() as u8).collect()
}

/// Crosses off the strikes, then one digit of the secret for each ball.
pub fn score(secret: &[u8], guess: &[u8]) -> (u8, u8) {
    let (mut matched, mut strikes, mut balls) = ([false; 10], 0, 0);
    for place in 0..secret.len().min(guess.len()) {
        if secret[place] == guess[place] {
            matched[place] = true;
            strikes += 1;
        }
    }
    let struck = matched;
    for place in 0..guess.len() {
        let mut other = 0;
        while !struck[place] && other < secret.len() {
            if !matched[other] && secret[other] == guess[place] {
                matched[other] = true;
                balls += 1;
                break;
            }
            other += 1;
        }
    }
    (strikes, balls)
}

pub fn allows_as_guess(rules: Rules, digits: &[u8]) -> bool {
    if rules.free_guesses() { is_row(rules, digits) } else { allows(rules, digits) }
}

fn is_row(rules: Rules, digits: &[u8]) -> bool {
    digits.len() == rules.length()
        && digits.iter().all(|&d| rules.digit_set().iter().any(|own| own == d))
}

pub fn allows(rules: Rules, digits: &[u8]) -> bool {
    is_row(rules, digits)
        && (rules.repeats() || (0..digits.len()).all(|at| !digits[..at].contains(&digits[at])))
        && (rules.leading_zero() || digits[0] != 0)
}
