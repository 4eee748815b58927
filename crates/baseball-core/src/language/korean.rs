//! Korean.

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use super::{separated, stray, symbol, with_korean_particle};
use crate::{
    ClueError, CodeError, DigitSet, DuelError, GameError, Rules, RulesError, VerdictError,
};

pub fn rules(rules: Rules) -> String {
    let digits = choice_of(rules.digit_set());
    let distinct = if rules.repeats() { "" } else { "서로 다른 " };
    let repeats = if rules.repeats() { ", 중복 허용" } else { "" };
    let zero = if rules.leading_zero() { "" } else { ", 첫 자리 0 금지" };
    let free = if rules.free_guesses() { ", 자유 추측" } else { "" };
    let attempts = rules.attempts().map_or("무제한".into(), |it| separated(it.into()) + "번");
    format!("{digits} {distinct}숫자 {}개{repeats}{zero}{free}, 기회 {attempts}", rules.length())
}

fn choice_of(digits: DigitSet) -> String {
    let (low, high) = digits.span().into_inner();
    if !digits.is_range() {
        return format!("{digits} 중");
    }
    format!("{}부터 {}까지의", symbol(low), symbol(high))
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn rules_error(error: RulesError) -> String {
    match error {
        RulesError::InvalidLength { length } => {
            format!("자릿수는 1부터 10까지여야 하는데 {length}입니다")
        }
        RulesError::InvalidDigits { low: low @ 10..36, high } if high < low => {
            format!("{}-{} 오름차순 범위가 아닙니다", symbol(low), topic(symbol(high)))
        }
        RulesError::InvalidDigits { low, high } => {
            format!("{low}-{} 0-9 안의 오름차순 범위가 아닙니다", topic(high))
        }
        RulesError::TooFewDigits { length, available } => {
            format!("서로 다른 숫자 {length}개가 필요한데 범위에는 {available}개뿐입니다")
        }
        RulesError::OnlyZero => "숫자가 0뿐인데 0으로 시작할 수 없습니다".into(),
        RulesError::NoAttempts => "기회가 한 번은 있어야 합니다".into(),
        RulesError::NumberForDigits => "개수가 아니라 1-9 같은 범위를 적으세요. \
            9 다음은 알파벳이므로 열두 가지는 1-C, 열여섯 가지는 0-F입니다"
            .into(),
        RulesError::UnreadableDigits => {
            "1-9 같은 범위나 RGBYOP 같은 중복 없는 목록을 적으세요".into()
        }
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn code_error(error: CodeError) -> String {
    match error {
        CodeError::NotADigit { found } => format!("숫자가 아닌 문자가 있습니다: {found:?}"),
        CodeError::MisplacedSeparator { separator } => {
            format!("숫자는 구분 문자({separator:?}) 없이 붙여 쓰세요")
        }
        CodeError::WrongLength { expected, found } => {
            format!("{expected}자리 숫자가 필요한데 {found}자리를 입력했습니다")
        }
        CodeError::OutOfRange { digit, low, high } => {
            let range = format!("{}부터 {}까지", symbol(low), symbol(high));
            format!("{} 범위를 벗어납니다. {range}만 쓸 수 있습니다", topic(stray(digit, high)))
        }
        CodeError::NotInSet { digit, digits } => {
            format!("{} 쓸 수 없습니다. {digits} 중에서 고르세요", topic(symbol(digit)))
        }
        CodeError::RepeatedDigit { digit } => {
            format!("{} 중복됩니다. 서로 다른 숫자를 입력하세요", subject(symbol(digit)))
        }
        CodeError::LeadingZero => "첫 자리에는 0을 쓸 수 없습니다".into(),
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn verdict_error(error: VerdictError) -> String {
    match error {
        VerdictError::Unrecognized => "1스 2볼, 1 2, 아웃처럼 판정을 입력하세요".into(),
        VerdictError::Ambiguous => {
            "포볼은 아웃인지 4볼인지 알 수 없습니다. 아웃 또는 4볼로 입력하세요".into()
        }
        VerdictError::TooMany { strikes, balls, length } => {
            format!(
                "{strikes}스트라이크 {balls}볼 판정은 나올 수 없습니다. 숫자가 {length}개뿐입니다"
            )
        }
        VerdictError::LoneBall { strikes } => {
            format!(
                "{strikes}스트라이크 1볼 판정은 나올 수 없습니다. 볼이 들어갈 다른 자리가 없습니다"
            )
        }
        VerdictError::OutsDoNotAddUp { sum, length } => {
            format!("스트라이크, 볼, 아웃을 더하면 {} 되어야 하는데 {sum}입니다", subject(length))
        }
        VerdictError::WrongKind => "판정의 종류가 개수와 맞지 않습니다".into(),
    }
}

pub fn clue_error(error: ClueError) -> String {
    match error {
        ClueError::Guess(error) => code_error(error),
        ClueError::Verdict(error) => verdict_error(error),
    }
}

pub fn game_error(error: GameError) -> String {
    match error {
        GameError::Over => "게임이 이미 끝났습니다".into(),
        GameError::IllegalGuess(error) => code_error(error),
    }
}

pub fn duel_error(error: DuelError) -> String {
    match error {
        DuelError::Over => "대결이 이미 끝났습니다".into(),
        DuelError::VerdictDue => "마지막 추측의 판정을 먼저 입력하세요".into(),
        DuelError::NoSuchGuess => "판정을 받을 추측이 없습니다".into(),
        DuelError::OutOfTurn => "상대방 차례입니다".into(),
        DuelError::Illegal(error) => clue_error(error),
    }
}

fn topic(word: impl Display) -> String {
    with_korean_particle(word, "은", "는")
}

fn subject(word: impl Display) -> String {
    with_korean_particle(word, "이", "가")
}
