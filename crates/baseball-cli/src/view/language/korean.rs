//! Korean.

mod problems;
mod solving;

use baseball_core::{Guess, Language, Rules};

use super::{Words, out_of};
use crate::event::{Conversation, End, Outcome, Problem, Prompt, Start};

const PLAY_HELP: &str = "\
GUESS처럼 숫자를 입력하세요. 숫자와 자리가 모두 맞으면 스트라이크,
숫자만 맞으면 볼, 맞는 숫자가 하나도 없으면 아웃(낫싱)입니다.
다음 명령은 기회를 쓰지 않습니다.
  기록    지금까지 입력한 숫자와 판정
  힌트    다음에 입력할 숫자 추천
  복기    게임이 끝난 뒤 추측마다 본 손해 확인
  도움말  이 안내
  기권    저장한 게임도 그만두고 정답 보기
  종료    게임 끝내기";

const SOLVE_HELP: &str = "\
GUESS 1스 0볼처럼 숫자와 판정을 입력하세요.
방금 추천한 숫자라면 판정만 입력해도 됩니다.
단서를 고치려면 같은 숫자를 올바른 판정과 함께 다시 입력하세요.
  목록    남은 후보 전체
  취소    마지막 변경 되돌리기
  취소 2  2번 단서를 아주 지우기
  기록    지금까지의 단서
  힌트    추천 다시 보기
  도움말  이 안내
  종료    끝내기";

const DUEL_HELP: &str = "\
컴퓨터와 번갈아 추측하고, 먼저 홈런을 치는 쪽이 이깁니다. 내 차례에는 숫자를,
컴퓨터 차례에는 1스 0볼, 1 0, 아웃처럼 판정을 입력하세요.
이전 판정을 고치려면 그 숫자와 올바른 판정을 입력하세요.
  기록    양쪽의 숫자와 판정
  힌트    다음에 입력할 숫자 추천
  취소    다음 추측 전까지 마지막 판정 되돌리기
  복기    터미널에서 대결이 끝난 뒤 내 추측마다 본 손해 확인
  도움말  이 안내
  종료    대결 끝내기";

const SAVED: &str = "게임을 저장했습니다. 같은 명령으로 이어서 할 수 있습니다.";

pub struct Korean;

impl Words for Korean {
    fn title(&self, conversation: Conversation, rules: Rules) -> String {
        let title = match conversation {
            Conversation::Play => "숫자 야구",
            Conversation::Solve | Conversation::Sheet => "적용할 규칙",
            Conversation::Review => "복기",
            Conversation::Duel => "숫자 야구 대결",
        };
        format!("{title}: {}.", rules.display(Language::Korean))
    }

    #[expect(clippy::too_many_lines, reason = "a flat table of messages")]
    fn invitation(&self, start: &Start) -> Option<&'static str> {
        match start.conversation {
            Conversation::Play => Some("숫자를 입력하세요. 명령: 기록, 힌트, 도움말, 종료."),
            Conversation::Solve => {
                Some("숫자와 판정을 입력하세요. 명령: 목록, 취소, 도움말, 종료.")
            }
            Conversation::Sheet | Conversation::Review => None,
            Conversation::Duel if start.equal_turns => {
                Some("같은 회에 둘 다 맞히면 비깁니다. 명령: 기록, 힌트, 도움말, 종료.")
            }
            Conversation::Duel => Some("먼저 맞히면 이깁니다. 명령: 기록, 힌트, 도움말, 종료."),
        }
    }

    fn slash(&self) -> &'static str {
        "추측으로도 읽히는 명령은 /help처럼 앞에 /를 붙이세요."
    }

    fn think_of_a_secret(&self) -> &'static str {
        "규칙에 맞는 숫자를 하나 마음속으로 정하세요."
    }

    fn revealed(&self, conversation: Conversation, secret: Guess) -> String {
        format!("{} {secret}입니다.", the_secret(conversation))
    }

    fn resumed(&self) -> &'static str {
        "저장된 게임을 이어서 합니다."
    }

    fn prompt(&self, prompt: Prompt) -> String {
        match prompt {
            Prompt::Guess { attempt, rules } => format!("시도 {}:", out_of(attempt, rules)),
            Prompt::Verdict { guess } => format!("{guess}의 판정:"),
            Prompt::Clue => "단서:".into(),
            Prompt::Again => "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.".into(),
        }
    }

    fn no_history(&self) -> &'static str {
        "아직 기록이 없습니다."
    }

    fn help(&self, conversation: Conversation) -> &'static str {
        match conversation {
            Conversation::Play => PLAY_HELP,
            Conversation::Solve | Conversation::Sheet | Conversation::Review => SOLVE_HELP,
            Conversation::Duel => DUEL_HELP,
        }
    }

    fn end(&self, end: &End) -> Option<String> {
        let seed = end.seed.as_ref().map_or(String::new(), |seed| format!("(시드 {seed})"));
        let subject = the_secret(end.conversation);
        let secret = end.secret.map(|secret| format!("{subject} {secret}입니다{seed}."));
        Some(match (end.conversation, secret) {
            (Conversation::Play, None) => SAVED.into(),
            (Conversation::Play | Conversation::Duel, secret) => {
                format!("{} {}", outcome(end), secret?)
            }
            (_, secret) => format!("단서 {}개로 풀었습니다. {}", end.attempts, secret?),
        })
    }

    fn problem(&self, problem: &Problem) -> String {
        problems::sentence(problem)
    }
}

fn outcome(end: &End) -> String {
    match end.outcome {
        Outcome::Won => format!("{}번 만에 맞히셨습니다!", end.attempts),
        Outcome::Lost if end.conversation == Conversation::Duel => "컴퓨터가 이겼습니다.".into(),
        Outcome::BothHit => "둘 다 홈런을 쳐서 비겼습니다.".into(),
        Outcome::Draw => "기회를 모두 써서 비겼습니다.".into(),
        Outcome::Lost => "기회를 모두 써서 졌습니다.".into(),
        Outcome::Quit => "게임을 종료합니다.".into(),
    }
}

fn the_secret(conversation: Conversation) -> &'static str {
    if conversation == Conversation::Duel { "컴퓨터의 숫자는" } else { "정답은" }
}
