//! Korean. This file has the errors.

pub mod advice;
pub mod review;

use std::fmt::Display;

use baseball_core::Language::Korean;
use baseball_core::{separated, with_korean_particle};

use crate::{BoutError, SolveError};

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn solve_error(error: SolveError) -> String {
    match error {
        SolveError::TooManyCodes { codes, limit } => {
            let [codes, limit] = [codes, limit].map(separated);
            format!("이 규칙은 경우의 수가 {codes}개로, 한도인 {limit}개를 넘습니다")
        }
        SolveError::TooManyDigits { digits, limit } => {
            format!("이 규칙은 숫자가 {digits}가지로, 한도인 {limit}가지를 넘습니다")
        }
        SolveError::Clue(error) => error.display(Korean).to_string(),
        SolveError::Contradiction => "단서에 맞는 숫자가 없습니다".into(),
        SolveError::Solved => "이미 정답을 맞혔습니다".into(),
        SolveError::NoStrategy { attempts } => {
            format!("기회 {attempts}번 안에 모든 정답을 맞히는 전략은 없습니다")
        }
        SolveError::NotACandidate { guess } => {
            format!("{} 정답일 수 없는데, 후보만 추측할 수 있습니다", topic(guess))
        }
        SolveError::Stopped => "결과가 나오기 전에 중단했습니다".into(),
        SolveError::TooDeep { limit } => {
            format!("이 전략은 {limit}번을 추측해도 맞히지 못하는 정답이 있습니다")
        }
    }
}

pub fn bout_error(error: BoutError) -> String {
    match error {
        BoutError::OutOfTurn => "지금은 그럴 차례가 아닙니다".into(),
        BoutError::NotGuessed(guess) => format!("{} 컴퓨터가 추측한 숫자가 아닙니다", topic(guess)),
        BoutError::Duel(error) => error.display(Korean).to_string(),
        BoutError::Solve(error) => solve_error(error),
    }
}

fn topic(word: impl Display) -> String {
    with_korean_particle(word, "은", "는")
}
