//! Korean.

mod problems;

use baseball_core::{Guess, Language, separated};
use baseball_sheet::example_guess;

use super::{FileColumn, Phrase, out_of};
use crate::event::{Conversation, End, Outcome, Party, Prompt, Reply, Report, Terms};

const SOLVE_HELP: &str = "방금 추천한 숫자라면 판정만 입력해도 되고, 숫자만 입력하면 판정을 \
    물어봅니다. 단서를 고치려면 같은 숫자를 다시 입력하세요.";

const AGAIN_HELP: &str = "새로 시작하려면 1이나 네, 종료하려면 2나 아니오를 입력하세요.";

const BY_CHANCE: &str = "몇 승 차이나, 양쪽의 ±를 더한 값보다 작은 차이는 우연일 수 있습니다.";

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Title(of, rules) => format!("{}: {}.", title(of), rules.display(Language::Korean)),
        Phrase::Invitation(terms, words) => match terms.conversation {
            Conversation::Play => format!("숫자를 입력하세요. 명령: {words}."),
            Conversation::Duel => format!("{} 명령: {words}.", goal(terms)),
            _ => format!("숫자와 판정을 입력하세요. 명령: {words}."),
        },
        Phrase::Slash => "추측으로도 읽히는 명령은 /help처럼 앞에 /를 붙이세요.".into(),
        Phrase::ThinkOfASecret => "규칙에 맞는 숫자를 하나 마음속으로 정하세요.".into(),
        Phrase::Revealed(of, secret) => format!("{} {secret}입니다.", the_secret(of)),
        Phrase::Resumed => "저장된 게임을 이어서 합니다.".into(),
        Phrase::Prompt(Prompt::Guess { attempt, last }) => {
            format!("시도 {}:", out_of(attempt, last))
        }
        Phrase::Prompt(Prompt::Verdict { guess }) => format!("{guess}의 판정:"),
        Phrase::Prompt(Prompt::Clue) => "단서:".into(),
        Phrase::Prompt(Prompt::Again) => {
            "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.".into()
        }
        Phrase::NoHistory => "아직 기록이 없습니다.".into(),
        Phrase::HowToPlay(terms, strike) => how_to_play(terms, strike),
        Phrase::Meaning(word, of) => meaning(&word, of).into(),
        Phrase::Saved => "게임을 저장했습니다. 같은 명령으로 이어서 할 수 있습니다.".into(),
        Phrase::End(end, secret) => ending(end, secret),
        Phrase::Problem(problem, strike) => problems::sentence(problem, strike),
        Phrase::Contradiction { suspects: 0 } => {
            "조건에 맞는 숫자가 없습니다. 단서가 여러 개 틀렸거나 규칙이 다릅니다.".into()
        }
        Phrase::Contradiction { suspects: 1 } => {
            "조건에 맞는 숫자가 없습니다. 다음 단서를 확인하세요:".into()
        }
        Phrase::Contradiction { .. } => {
            "조건에 맞는 숫자가 없습니다. 다음 단서 중 하나만 빼면 나머지가 들어맞습니다:".into()
        }
        Phrase::HowToMendAClue => {
            "판정을 고치려면 단서를 다시 입력하고, 지우려면 취소와 번호를 입력하세요.".into()
        }
        Phrase::HowToMendAVerdict => "고치려면 그 숫자와 올바른 판정을 입력하세요.".into(),
        Phrase::Skipped { line, text } => {
            format!("{line}번째 줄은 제목이나 맺음말로 보고 건너뜁니다: {text}")
        }
        Phrase::NoClues => "파일에 단서가 없습니다.".into(),
        Phrase::Replaced(number) => format!("{number}번 단서를 고쳤습니다:"),
        Phrase::Restored(number) => format!("{number}번 단서를 되돌렸습니다:"),
        Phrase::Removed(number) => format!("{number}번 단서를 취소했습니다:"),
        Phrase::ComputerGuesses(guess) => format!("컴퓨터의 추측은 {guess}입니다."),
        Phrase::LastTurn(Party::Player) => "마지막 차례입니다. 이번에 맞히면 비깁니다.".into(),
        Phrase::LastTurn(Party::Computer) => "컴퓨터가 마지막 차례에 맞히면 비깁니다.".into(),
        Phrase::Party(Party::Player) => "나    ".into(),
        Phrase::Party(Party::Computer) => "컴퓨터".into(),
        Phrase::Report(figures) => report(figures),
        Phrase::HistogramHeading => "   시도  정답 수".into(),
        Phrase::Wins { wins, secrets } => {
            format!("정답 {}개 중 {}개를 기회 안에 맞힙니다.", separated(secrets), separated(wins))
        }
        Phrase::OverTheLimit { secrets } => {
            format!("정답 {}개는 기회 안에 맞히지 못합니다.", separated(secrets))
        }
        Phrase::Weighing => "추측 비교 중".into(),
        Phrase::GamesDone(games) => format!("{}판 완료", separated(games)),
        Phrase::Searched { positions, best: None } => {
            format!("국면 {}개 탐색", separated(positions))
        }
        Phrase::Searched { positions, best: Some(total) } => {
            format!("국면 {}개 탐색, 지금까지 최소 합계 {}", separated(positions), separated(total))
        }
        Phrase::ReviewOffer => {
            "복기를 입력하면 추측마다 얼마나 손해를 봤는지 볼 수 있습니다.".into()
        }
        Phrase::LargerBudget => "--budget을 늘리면 값을 더 얻을 수도 있습니다.".into(),
        Phrase::HowToRank { all_graded } => {
            let second = if all_graded { "손해" } else { "시도" };
            format!("승수를 먼저, {second}를 그다음에 비교하세요. {BY_CHANCE}")
        }
        Phrase::Heading(of) => column(of).0.into(),
        Phrase::Legend(of) => column(of).1.into(),
    }
}

fn title(conversation: Conversation) -> &'static str {
    match conversation {
        Conversation::Play | Conversation::Again => "숫자 야구",
        Conversation::Solve | Conversation::Sheet => "적용할 규칙",
        Conversation::Review => "복기",
        Conversation::Duel => "숫자 야구 대결",
    }
}

/// The heading, and what it means.
#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn column(column: FileColumn) -> (&'static str, &'static str) {
    match column {
        FileColumn::File => ("파일", ""),
        FileColumn::Games => ("판", ""),
        FileColumn::Won => ("승", "둘 다 맞힌 대결도 승으로 셉니다."),
        FileColumn::Attempts => ("시도", "시도는 이긴 판의 평균입니다."),
        FileColumn::Missed => (
            "놓침",
            "놓침은 가장 많이 알아내는 추측에 견주어 한 판에 놓친 비트의 평균이며, 적을수록 \
             좋습니다. 주어진 기회의 마지막 두 번은 세지 않고, 일찍 그만둔 판은 적게 놓칩니다.",
        ),
        FileColumn::Graded => ("집계", ""),
        FileColumn::Loss => (
            "손해",
            "손해와 운은 집계한 판(추측과 정확한 값이 있는 판)의 평균이며, 남은 기회를 따지지 \
             않습니다.",
        ),
        FileColumn::Luck => ("운", ""),
        FileColumn::Hints => ("힌트", "끝의 두 열은 받은 힌트와 거절된 입력의 수입니다."),
        FileColumn::Refused => ("거절", ""),
    }
}

fn goal(terms: Terms) -> &'static str {
    if terms.equal_turns {
        "같은 회에 둘 다 맞히면 비깁니다."
    } else {
        "먼저 맞히면 이깁니다."
    }
}

fn how_to_play(terms: Terms, strike: char) -> String {
    let guess = example_guess(terms.rules);
    let verdicts = if terms.keeps_a_secret { verdict_help(strike) } else { String::new() };
    match terms.conversation {
        Conversation::Play => format!("{guess}처럼 숫자를 입력하세요. {}", play_help(strike)),
        Conversation::Duel => {
            format!("{} 내 차례에는 {guess}처럼 숫자를 입력하세요.{verdicts}", goal(terms))
        }
        Conversation::Again => AGAIN_HELP.into(),
        _ => format!("{guess} {}처럼 숫자와 판정을 입력하세요. {SOLVE_HELP}", example(strike, 0)),
    }
}

fn play_help(strike: char) -> String {
    format!(
        "숫자와 자리가 모두 맞으면 스트라이크({strike}), 숫자만 맞으면 볼(B), 맞는 숫자가 하나도 \
         없으면 아웃(낫싱)입니다. 다음 명령은 기회를 쓰지 않습니다."
    )
}

fn verdict_help(strike: char) -> String {
    let spoken = example(strike, 2);
    format!(
        " 컴퓨터 차례에는 1{strike}0B, {spoken}, 아웃처럼 판정을 입력하세요. 이전 판정을 고치려면 \
         그 숫자와 올바른 판정을 입력하세요. 대결을 끝낸 홈런은 고칠 수 없습니다."
    )
}

/// One strike and some balls as Koreans say it, unless the notation has A for a strike.
fn example(strike: char, balls: u8) -> String {
    if strike == 'A' { format!("1A{balls}B") } else { format!("1스 {balls}볼") }
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn meaning(word: &Reply, conversation: Conversation) -> &'static str {
    match word {
        Reply::History => "지금까지 나온 숫자",
        Reply::Hint => "다음에 입력할 숫자 추천",
        Reply::List => "남은 후보 전체",
        Reply::Undo if conversation == Conversation::Solve => "마지막 변경 되돌리기",
        Reply::Undo => "다음 추측 전까지 마지막 판정 되돌리기",
        Reply::Remove(_) => "2번 단서 삭제(되돌릴 수 없음)",
        Reply::Review => "한 판이 끝난 뒤 내 추측마다 본 손해 확인",
        Reply::Resign => "이번 판을 그만두고 정답 보기",
        Reply::Quit => "끝내기",
        Reply::Help | Reply::Text(_) | Reply::Unreadable => "이 안내",
    }
}

fn report(report: &Report) -> String {
    let Report { method, total, average, worst, guess, rules, secrets, .. } = *report;
    let only = if report.candidates_only { "(후보만 추측)" } else { "" };
    let figures = format!("합계 {}번, 평균 {average:.4}번, 최대 {worst}번", separated(total));
    let title = format!("{method} 전략{only}: {}.", rules.display(Language::Korean));
    format!("{title}\n정답 {}개에 대한 시도: {figures}. 첫 추측: {guess}.", separated(secrets))
}

fn ending(end: &End, secret: Guess) -> String {
    let seed = end.seed.as_ref().map_or(String::new(), |seed| format!("(시드 {seed})"));
    let secret = format!("{} {secret}입니다{seed}.", the_secret(end.conversation));
    match end.conversation {
        Conversation::Play | Conversation::Duel => format!("{} {secret}", outcome(end)),
        _ => format!("단서 {}개로 풀었습니다. {secret}", separated(end.attempts as u64)),
    }
}

fn outcome(end: &End) -> String {
    match end.outcome {
        Outcome::Won => format!("{}번 만에 맞히셨습니다!", separated(end.attempts as u64)),
        Outcome::Lost if end.conversation == Conversation::Duel => "컴퓨터가 이겼습니다.".into(),
        Outcome::BothHit => "둘 다 홈런을 쳐서 비겼습니다.".into(),
        Outcome::Draw => "기회를 모두 써서 비겼습니다.".into(),
        Outcome::Lost => "기회를 모두 써서 졌습니다.".into(),
        Outcome::Quit => "게임을 종료합니다.".into(),
        Outcome::Resigned => "기권했습니다.".into(),
    }
}

fn the_secret(conversation: Conversation) -> &'static str {
    if conversation == Conversation::Duel { "컴퓨터의 숫자는" } else { "정답은" }
}
