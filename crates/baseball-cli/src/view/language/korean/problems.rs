//! Problems in Korean.

use std::io;

use baseball_core::Language::Korean;
use baseball_core::{ClueError, CodeError};
use baseball_solver::{BoutError, LineError, SolveError};

use super::topic;
use crate::event::{Place, Problem};

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn clause(problem: &Problem) -> String {
    match problem {
        Problem::Rules(error) => {
            format!("이 규칙으로는 게임을 할 수 없습니다: {}", error.display(Korean))
        }
        Problem::Code(error) => error.display(Korean).to_string(),
        Problem::Game(error) => error.display(Korean).to_string(),
        Problem::NotUtf8 => "UTF-8 텍스트가 아닙니다".into(),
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
        Problem::OnlyForNarrow => "--method narrow에만 쓸 수 있습니다".into(),
        Problem::SaveTooLarge { mib } => format!("저장 파일은 {mib} MiB를 넘을 수 없습니다"),
        Problem::SavedUnderOtherRules(rules) => {
            format!("규칙 옵션이 저장된 게임과 다릅니다({})", rules.display(Korean))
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
        Problem::At(Place::Column(number), problem) => {
            format!("{number}번째 열: {}", clause(problem))
        }
        Problem::At(Place::File(path), problem) => {
            format!("{}: {}", path.display(), clause(problem))
        }
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn clue(error: &LineError) -> String {
    match error {
        LineError::Clue(ClueError::Guess(
            error @ (CodeError::RepeatedDigit { .. } | CodeError::LeadingZero),
        )) => format!(
            "{}. 이런 추측을 허용하는 게임이면 --free-guesses를 붙이세요",
            error.display(Korean)
        ),
        LineError::Clue(error) => error.display(Korean).to_string(),
        LineError::DroppedZero { expected, found } => format!(
            "{expected}자리가 아니라 {found}자리입니다. 스프레드시트가 맨 앞의 0을 지웠을 수 있습니다"
        ),
        LineError::NoVerdict => "숫자 뒤에 판정이 없습니다".into(),
        LineError::NoGuess => "판정을 기다리는 숫자가 없습니다. 숫자를 먼저 적으세요".into(),
        LineError::RowCount { stated, found } => {
            format!("{} 단서도 아니고 단서의 개수({found}개)도 아닙니다", topic(stated))
        }
        LineError::NotALabel => "숫자 앞의 내용을 알 수 없습니다. 줄 번호는 1.처럼 적으세요".into(),
        LineError::TwoSecrets => {
            "대결 기록은 두 정답에 관한 것입니다. 한쪽 줄만 이름 없이 남기세요".into()
        }
        LineError::TwoReadings => {
            "두 가지로 읽힙니다. 숫자 하나, 쌍점(:), 판정 하나로 적으세요".into()
        }
        LineError::LoneB => {
            "다른 줄의 B는 스트라이크인데 혼자 쓴 B는 볼입니다. 두 개수를 모두 적으세요".into()
        }
        LineError::UnknownHeader => {
            "머리글을 알 수 없습니다. 열 이름을 추측, 스트라이크, 볼로 적으세요".into()
        }
        LineError::NoClues => {
            "단서가 아니며, 파일에 단서가 없습니다. 123 1스 1볼처럼 적으세요".into()
        }
        LineError::OpenQuote => "닫지 않은 따옴표가 있습니다".into(),
        LineError::TooLong { limit } => format!("한 줄은 {limit}바이트를 넘을 수 없습니다"),
        LineError::NotText => "파일의 인코딩에 맞는 텍스트가 아닙니다".into(),
        LineError::Unreadable(kind) => clause(&Problem::Read((*kind).into())),
        other => other.to_string(),
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn solve(error: &SolveError) -> String {
    match error {
        SolveError::TooManyCodes { codes, limit } => {
            format!("이 규칙은 경우의 수가 {codes}개로, 한도인 {limit}개를 넘습니다")
        }
        SolveError::NoStrategy { attempts } => {
            format!("기회 {attempts}번 안에 모든 정답을 맞히는 전략은 없습니다")
        }
        SolveError::TooManyDigits { digits, limit } => {
            format!("이 규칙은 숫자가 {digits}가지로, 한도인 {limit}가지를 넘습니다")
        }
        SolveError::Solved => "홈런 뒤에 단서가 더 있습니다".into(),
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
