//! Problems in Korean.

use std::io;

use baseball_core::Language::Korean;
use baseball_core::{ClueError, VerdictError, separated};
use baseball_sheet::{LineError, example_guess};
use baseball_solver::SolveError;

use crate::event::{MissingFlag, Place, Problem};
use crate::view::language::without_place;

pub fn sentence(problem: &Problem, strike: char) -> String {
    let mut text = clause(problem, strike) + flag_to_add(problem);
    if let Problem::WholeClueDue(rules, _) = problem {
        text +=
            &format!(". {} 1{strike}0B처럼 숫자와 판정을 함께 입력하세요", example_guess(*rules));
    }
    text + "."
}

fn flag_to_add(problem: &Problem) -> &'static str {
    match problem.missing_flag() {
        Some(MissingFlag::FreeGuesses) => ". 이런 추측을 허용하면 --free-guesses를 붙이세요",
        Some(MissingFlag::Letters) => ". 알파벳을 쓰려면 --digits RGBYOP처럼 지정하세요",
        Some(MissingFlag::Zero) => ". 0도 쓰려면 --rules moo(1A2B)나 --digits 0-9를 붙이세요",
        None => "",
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn clause(problem: &Problem, strike: char) -> String {
    match problem {
        Problem::Rules(error) => {
            format!("이 규칙으로는 게임을 할 수 없습니다: {}", error.display(Korean))
        }
        Problem::Code(error) => error.display(Korean).to_string(),
        Problem::Game(error) => error.display(Korean).to_string(),
        Problem::NotUtf8 => "UTF-8 텍스트가 아닙니다".into(),
        Problem::PasteNotUtf8 => "UTF-8 텍스트가 아니라서 읽지 못했습니다. 함께 붙여 넣은 줄도 \
            빠졌을 수 있으니 기록을 확인하세요"
            .into(),
        Problem::DigitsApart(rules) => format!("{}처럼 붙여서 입력하세요", example_guess(*rules)),
        Problem::VerdictDue(guess, _) => {
            format!(
                "{guess}의 판정을 입력할 차례입니다. 1{strike}0B, 아웃 또는 도움말을 입력하세요"
            )
        }
        Problem::Unanswered(guess) => format!("{guess}의 판정이 없어서 단서에 넣지 않았습니다"),
        Problem::NoGuess(_) => "숫자를 입력하세요. 쓸 수 있는 명령은 도움말에 있습니다".into(),
        Problem::NoSuchClue(number) => {
            format!("{number}번 단서는 없습니다. 번호는 기록에 있습니다")
        }
        Problem::Clue(LineError::NotAClue { rules }) => {
            format!(
                "판정(1{strike}0B), 단서({} 1{strike}0B) 또는 도움말을 입력하세요",
                example_guess(*rules)
            )
        }
        Problem::Clue(LineError::Clue(ClueError::Verdict(VerdictError::Unrecognized))) => {
            format!("{}, 1 2, 아웃 같은 판정이나 도움말을 입력하세요", super::example(strike, 2))
        }
        Problem::WholeClueDue(_, LineError::NotAClue { .. }) => "단서가 아닙니다".into(),
        Problem::WholeClueDue(_, LineError::NoGuess) => "판정을 기다리는 숫자가 없습니다".into(),
        Problem::Clue(error) | Problem::WholeClueDue(_, error) => error.display(Korean).to_string(),
        Problem::Sheet(error) => error.display(Korean).to_string(),
        Problem::Solve(SolveError::Solved) => "홈런 뒤에 단서가 더 있습니다".into(),
        Problem::Solve(error) => error.display(Korean).to_string(),
        Problem::TooManyToList { secrets, limit } => {
            let [secrets, limit] = [*secrets, *limit].map(separated);
            format!("후보가 {secrets}개인데, 목록은 {limit}개까지만 보여 줍니다")
        }
        Problem::Bout(error) => error.display(Korean).to_string(),
        Problem::NotHere => "지금은 쓸 수 없는 명령입니다. 도움말을 입력해 보세요".into(),
        Problem::NothingToUndo => {
            "되돌릴 것이 없습니다. 판정을 고치는 방법은 도움말에 있습니다".into()
        }
        Problem::NoGuessLeft => "더 추측할 기회가 없어서 힌트도 없습니다".into(),
        Problem::ReviewLater => "복기는 게임이 끝난 뒤에 할 수 있습니다".into(),
        Problem::RestNotRead { bad_lines } => {
            format!("잘못된 줄이 {bad_lines}개라서 나머지는 읽지 않았습니다")
        }
        Problem::Threads(error) => format!("스레드를 시작할 수 없습니다: {error}"),
        Problem::NotAPair => "1234 1325처럼 정답과 추측을 함께 입력하세요".into(),
        Problem::NotOneOrTwo => "1(새 게임), 2(종료) 또는 도움말을 입력하세요".into(),
        Problem::HintsOff => "힌트가 꺼져 있습니다".into(),
        Problem::NotASave(error) => {
            format!("이 프로그램이 열 수 있는 저장 파일이 아닙니다({error})")
        }
        Problem::NotAnEvent(error) => {
            format!("손상된 이벤트라서 이 게임은 건너뜁니다({})", without_place(error))
        }
        Problem::LogOutOfOrder => "앞에 빠지거나 겹친 줄이 있어서 이 게임은 건너뜁니다".into(),
        Problem::LogWrongSecret => "판정이 이 정답과 맞지 않아서 이 게임은 건너뜁니다".into(),
        Problem::OutputOf(name) => format!("play나 duel이 아니라 {name} 명령의 출력입니다"),
        Problem::NoGame => "이 로그에는 play나 duel의 게임이 없습니다".into(),
        Problem::MoreErrors(errors) => {
            format!("표시하지 않은 오류가 {}개 더 있습니다", separated(*errors))
        }
        Problem::OnlyForNarrow => "--method narrow에만 쓸 수 있습니다".into(),
        Problem::SaveTooLarge { mib } => format!("저장 파일은 {mib} MiB를 넘을 수 없습니다"),
        Problem::SavedUnderOtherRules(rules) => {
            format!("규칙 옵션이 저장된 게임과 다릅니다({})", rules.display(Korean))
        }
        Problem::SaveChanged { can_resume, loses_a_move } => {
            save_changed(*can_resume, *loses_a_move)
        }
        Problem::NotAFile => "일반 파일이 아닙니다".into(),
        Problem::Read(error) => format!("파일을 읽을 수 없습니다: {}", system(error)),
        Problem::Write(error) => format!("파일을 쓸 수 없습니다: {}", system(error)),
        Problem::Input(error) => format!("입력을 읽을 수 없습니다: {}", system(error)),
        Problem::Output(error) => format!("출력할 수 없습니다: {}", system(error)),
        Problem::At(Place::Argument(name), problem) => {
            format!("{name}: {}", clause(problem, strike))
        }
        Problem::At(Place::Line(number), problem) => {
            format!("{number}번째 줄: {}", clause(problem, strike))
        }
        Problem::At(Place::File(_), problem) => clause(problem, strike),
    }
}

fn save_changed(can_resume: bool, loses_a_move: bool) -> String {
    let lost = if loses_a_move { " 방금 입력은 반영하지 않았습니다." } else { "" };
    let next = if can_resume {
        "같은 명령을 다시 실행하면 이어서 할 수 있습니다"
    } else {
        "--save에 다른 파일을 지정하세요"
    };
    format!("다른 프로그램이 이 저장 파일을 바꿔서 그대로 두었습니다.{lost} {next}")
}

fn system(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "그런 파일이나 폴더가 없습니다".into(),
        io::ErrorKind::PermissionDenied => "권한이 없습니다".into(),
        io::ErrorKind::StorageFull => "저장 공간이 부족합니다".into(),
        _ => error.to_string(),
    }
}
