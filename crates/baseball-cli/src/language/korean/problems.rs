//! Problems in Korean.

use std::io;

use baseball_core::{ClueError, CodeError, GameError, RulesError, VerdictError};
use baseball_solver::{BoutError, LineError, SolveError};

use super::describe;
use super::particle::{subject, topic};
use crate::input::{BadLine, MAX_LINE};
use crate::problem::{Place, Problem};
use crate::save;

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn clause(problem: &Problem) -> String {
    match problem {
        Problem::Rules(error) => format!("이 규칙으로는 게임을 할 수 없습니다: {}", rules(error)),
        Problem::Code(error) | Problem::Game(GameError::IllegalGuess(error)) => code(error),
        Problem::Game(_) => "게임이 이미 끝났습니다".into(),
        Problem::Line(BadLine::TooLong) => format!("한 줄은 {MAX_LINE}바이트를 넘을 수 없습니다"),
        Problem::Line(BadLine::NotUtf8) => "UTF-8 텍스트가 아닙니다".into(),
        Problem::Clue(error) => clue(error),
        Problem::Solve(error) => solve(error),
        Problem::Bout(BoutError::NotGuessed(guess)) => {
            format!("{} 컴퓨터가 추측한 숫자가 아닙니다", topic(guess))
        }
        Problem::Bout(_) | Problem::NotHere => {
            "지금은 쓸 수 없는 명령입니다. 도움말을 입력해 보세요".into()
        }
        Problem::NothingToUndo => {
            "되돌릴 것이 없습니다. 판정을 고치는 방법은 도움말에 있습니다".into()
        }
        Problem::Threads(error) => format!("스레드를 시작할 수 없습니다: {error}"),
        Problem::NotAPair => "1234 1325처럼 정답과 추측을 함께 입력하세요".into(),
        Problem::NotOneOrTwo => "1 또는 2만 입력할 수 있습니다".into(),
        Problem::HintsOff => "힌트가 꺼져 있습니다".into(),
        Problem::NotASave(error) => {
            format!("이 프로그램이 열 수 있는 저장 파일이 아닙니다({error})")
        }
        Problem::SaveTooLarge => format!("저장 파일은 {} MiB를 넘을 수 없습니다", save::MAX_MIB),
        Problem::SavedUnderOtherRules(rules) => {
            format!("규칙 옵션이 저장된 게임과 다릅니다({})", describe(*rules))
        }
        Problem::NotAFile => "일반 파일이 아닙니다".into(),
        Problem::Read(error) => format!("파일을 읽을 수 없습니다: {}", system(error)),
        Problem::Write(error) => format!("파일을 쓸 수 없습니다: {}", system(error)),
        Problem::Input(error) => format!("입력을 읽을 수 없습니다: {}", system(error)),
        Problem::Output(error) => format!("출력할 수 없습니다: {}", system(error)),
        Problem::At(Place::Argument(name), problem) => format!("{name}: {}", clause(problem)),
        Problem::At(Place::Line(number), problem) => {
            format!("{number}번째 줄: {}", clause(problem))
        }
        Problem::At(Place::File(path), problem) => {
            format!("{}: {}", path.display(), clause(problem))
        }
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn rules(error: &RulesError) -> String {
    match error {
        RulesError::InvalidLength { length } => {
            format!("자릿수는 1부터 10까지여야 하는데 {length}입니다")
        }
        RulesError::InvalidDigits { low, high } => {
            format!("{low}-{} 0-9 안의 오름차순 범위가 아닙니다", topic(high))
        }
        RulesError::TooFewDigits { length, available } => {
            format!("서로 다른 숫자 {length}개가 필요한데 범위에는 {available}개뿐입니다")
        }
        RulesError::OnlyZero => "숫자가 0뿐인데 0으로 시작할 수 없습니다".into(),
        RulesError::NoAttempts => "기회가 한 번은 있어야 합니다".into(),
        other => other.to_string(),
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn code(error: &CodeError) -> String {
    match error {
        CodeError::NotADigit { found } => format!("숫자가 아닌 문자가 있습니다: {found:?}"),
        CodeError::MisplacedSeparator { separator } => {
            format!("구분 문자({separator:?})는 모든 숫자 사이에 하나씩만 넣을 수 있습니다")
        }
        CodeError::WrongLength { expected, found } => {
            format!("{expected}자리 숫자가 필요한데 {found}자리를 입력했습니다")
        }
        CodeError::OutOfRange { digit, low, high } => {
            format!("{} 범위를 벗어납니다. {low}부터 {high}까지만 쓸 수 있습니다", topic(digit))
        }
        CodeError::RepeatedDigit { digit } => {
            format!("{} 중복됩니다. 서로 다른 숫자를 입력하세요", subject(digit))
        }
        CodeError::LeadingZero => "첫 자리에는 0을 쓸 수 없습니다".into(),
        other => other.to_string(),
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn verdict(error: &VerdictError) -> String {
    match error {
        VerdictError::Ambiguous => {
            "포볼은 아웃인지 4볼인지 알 수 없습니다. 아웃 또는 4볼로 입력하세요".into()
        }
        VerdictError::TooMany { strikes, balls, length } => {
            format!("{strikes}스트라이크 {balls}볼은 나올 수 없습니다. 숫자가 {length}개뿐입니다")
        }
        VerdictError::LoneBall { strikes } => {
            format!("{strikes}스트라이크 1볼은 나올 수 없습니다. 볼이 들어갈 다른 자리가 없습니다")
        }
        VerdictError::OutsDoNotAddUp { sum, length } => {
            format!("스트라이크, 볼, 아웃을 더하면 {} 되어야 하는데 {sum}입니다", subject(length))
        }
        _ => "1스 2볼, 1 2, 아웃처럼 판정을 입력하세요".into(),
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn clue(error: &LineError) -> String {
    match error {
        LineError::Clue(ClueError::Guess(error)) => code(error),
        LineError::Clue(ClueError::Verdict(error)) => verdict(error),
        LineError::DroppedZero { expected, found } => format!(
            "{expected}자리가 아니라 {found}자리입니다. 스프레드시트가 맨 앞의 0을 지웠을 수 있습니다"
        ),
        LineError::NoVerdict => "숫자 뒤에 판정이 없습니다".into(),
        LineError::NoGuess => "판정을 기다리는 숫자가 없습니다. 숫자를 먼저 적으세요".into(),
        LineError::RowCount { stated, found } => {
            format!("{} 단서도 아니고 단서의 개수({found}개)도 아닙니다", topic(stated))
        }
        LineError::TooLong { .. } => clause(&BadLine::TooLong.into()),
        LineError::NotText => "UTF-8, UTF-16, CP949 텍스트가 아닙니다".into(),
        LineError::Unreadable(kind) => clause(&Problem::Read((*kind).into())),
        other => other.to_string(),
    }
}

fn solve(error: &SolveError) -> String {
    match error {
        SolveError::TooManyCodes { codes, limit } => {
            format!("이 규칙은 경우의 수가 {codes}개로, 한도인 {limit}개를 넘습니다")
        }
        SolveError::NoStrategy { attempts } => {
            format!("기회 {attempts}번 안에 모든 정답을 맞히는 전략은 없습니다")
        }
        SolveError::Stopped => "결과가 나오기 전에 중단했습니다".into(),
        other => other.to_string(),
    }
}

fn system(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다".into(),
        io::ErrorKind::PermissionDenied => "권한이 없습니다".into(),
        io::ErrorKind::StorageFull => "저장 공간이 부족합니다".into(),
        _ => error.to_string(),
    }
}
