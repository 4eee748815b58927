//! Korean.

use baseball_core::Language::Korean;
use baseball_core::{separated, with_korean_particle};

use super::example;
use crate::{LineError, SheetError};

const ONE_GAME: &str = "다른 게임은 다른 파일에 적어야 합니다";

pub fn sheet_error(SheetError { line, cause, column, prose_under }: SheetError) -> String {
    match (column, prose_under.map(example)) {
        (Some(column), _) => format!("{line}번째 줄, {column}번째 열: {}", line_error(cause)),
        (None, Some(clue)) => {
            format!("{line}번째 줄: 말로 풀어 쓴 판정은 읽지 않습니다. {clue}처럼 적으세요")
        }
        (None, None) => format!("{line}번째 줄: {}{}", line_error(cause), advice_for_a_file(cause)),
    }
}

fn advice_for_a_file(cause: LineError) -> String {
    match cause {
        LineError::NoVerdict => format!(". 단서가 아니면 앞에 #을 붙이세요. {ONE_GAME}"),
        LineError::NotAClue { .. } => format!(". {ONE_GAME}"),
        _ => String::new(),
    }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn line_error(error: LineError) -> String {
    match error {
        _ if error.is_one_digit() => {
            "숫자가 한 자리뿐입니다. 자리마다 칸을 나눴다면 한 칸에 이어 적으세요".into()
        }
        LineError::Clue(error) => error.display(Korean).to_string(),
        LineError::DroppedZero { expected, found } => format!(
            "{expected}자리가 아니라 {found}자리입니다. 스프레드시트가 맨 앞의 0을 지웠을 수 있습니다"
        ),
        LineError::NoVerdict => "숫자 뒤에 판정이 없습니다".into(),
        LineError::NoGuess => "판정을 기다리는 숫자가 없습니다. 숫자를 먼저 적으세요".into(),
        LineError::RowCount { stated, found } => {
            let stated = with_korean_particle(stated, "은", "는");
            format!("{stated} 단서도 아니고 단서의 개수({}개)도 아닙니다", separated(found))
        }
        LineError::NotAClue { rules } => {
            format!(
                "단서가 아닙니다. 날짜, 대화, 문장은 읽지 않으니 {}처럼 적거나, 주석이면 앞에 #을 붙이세요",
                example(rules)
            )
        }
        LineError::NotALabel => "숫자 앞의 내용을 알 수 없습니다. 줄 번호는 1.처럼 적으세요".into(),
        LineError::TwoSecrets => {
            "두 정답에 관한 단서가 섞여 있습니다. 한쪽 줄만 이름 없이 남기세요. \
             여럿이 한 정답을 맞히는 중이라면 이름을 빼세요"
                .into()
        }
        LineError::OtherLabel { line } => format!(
            "{line}번째 줄과 앞말이 달라 서로 다른 정답의 단서일 수 있습니다. \
             뺄 줄 앞에 #을 붙이세요. 여럿이 한 정답을 추측했다면 앞말이나 그 열을 지우세요"
        ),
        LineError::TwoReadings => {
            "두 가지로 읽힙니다. 숫자 하나, 쌍점(:), 판정 하나로 적으세요".into()
        }
        LineError::LoneB => "bull, cow, peg와 함께 쓰면 혼자 쓴 B의 뜻을 알 수 없습니다. \
            1B 0C처럼 두 개수를 모두 적으세요"
            .into(),
        LineError::EarlierLoneB => "앞에서 혼자 쓴 B를 볼로 읽었습니다. 스트라이크였다면 \
            그 단서를 1B 0C처럼 고친 뒤, 이 줄을 다시 입력하세요"
            .into(),
        LineError::BallsFirst => {
            "제목, 주석이나 앞말에 볼이 스트라이크보다 먼저 나와 개수의 순서를 \
            알 수 없습니다. 1스 0볼처럼 적거나, 맨 위에 머리글(추측,볼,스트라이크)을 넣으세요"
                .into()
        }
        LineError::UnknownHeader => {
            "머리글을 알 수 없습니다. 열 이름을 추측, 스트라이크, 볼로 적거나 1스 0볼처럼 적으세요"
                .into()
        }
        LineError::OpenQuote => "따옴표가 아래 줄까지 이어집니다. 따옴표를 닫거나 지우세요".into(),
        LineError::TooLarge { mib } => format!("파일이 {mib} MiB를 넘습니다. 나누어 저장하세요"),
        LineError::OutOfOrder => {
            "번호가 앞줄보다 작습니다. 복기하려면 첫 추측부터 차례대로 적으세요".into()
        }
        LineError::CountsDown => "번호가 1까지 줄어듭니다. 최근 추측이 맨 위라면 첫 추측부터 \
            차례대로 적고, 남은 기회를 적은 것이라면 그 번호를 지우세요"
            .into(),
        LineError::StartsAgain => {
            "번호가 처음부터 다시 시작해서 서로 다른 정답의 단서일 수 있습니다. \
            한 게임의 줄만 남기세요. 모두 한 정답의 단서라면 번호를 지우세요"
                .into()
        }
        LineError::AnotherGame => "여기서 다른 게임이 시작되는 것 같습니다. 파일에 한 게임만 \
            남기세요. 모두 한 정답의 단서라면 이 줄을 지우세요"
            .into(),
        LineError::TwinColumns { first, second } => format!(
            "{first}번째 열과 {second}번째 열의 이름이 같은 것을 가리킵니다. 한 열을 지우거나 \
             머리글에서 이름을 바꾸세요"
        ),
        LineError::TooManyClues { limit } => {
            format!("한 게임의 단서는 {}개를 넘을 수 없습니다", separated(limit))
        }
        LineError::TooLong { limit } => format!("한 줄은 {limit}바이트를 넘을 수 없습니다"),
        LineError::NotText => "인코딩을 알 수 없습니다. UTF-8로 저장하세요".into(),
        LineError::Unreadable(kind) => format!("줄을 읽을 수 없습니다({kind})"),
    }
}
