//! Korean.

mod particle;
mod problems;

use baseball_core::{Guess, Rules};

use super::Words;
use crate::event::{Conversation, End, Outcome, Prompt};
use crate::problem::Problem;

const PLAY_HELP: &str = "\
1234 또는 1 2 3 4처럼 숫자를 입력하세요. 숫자와 자리가 모두 맞으면 스트라이크,
숫자만 맞으면 볼, 맞는 숫자가 하나도 없으면 아웃(낫싱)입니다.
다음 명령은 기회를 쓰지 않습니다.
  기록    지금까지 입력한 숫자와 판정
  힌트    다음에 입력할 숫자 추천
  도움말  이 안내
  종료    게임 끝내기";

pub struct Korean;

impl Words for Korean {
    fn title(&self, conversation: Conversation, rules: Rules) -> String {
        match conversation {
            Conversation::Play => format!("숫자 야구: {}.", describe(rules)),
        }
    }

    fn invitation(&self, conversation: Conversation) -> &'static str {
        match conversation {
            Conversation::Play => "숫자를 입력하세요. 명령: 기록, 힌트, 도움말, 종료.",
        }
    }

    fn revealed(&self, secret: Guess) -> String {
        format!("정답은 {secret}입니다.")
    }

    fn resumed(&self) -> &'static str {
        "저장된 게임을 이어서 합니다."
    }

    fn prompt(&self, prompt: Prompt) -> String {
        match prompt {
            Prompt::Guess { attempt, limit: Some(limit) } => format!("시도 {attempt}/{limit}:"),
            Prompt::Guess { attempt, limit: None } => format!("시도 {attempt}:"),
            Prompt::Again => "게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.".into(),
        }
    }

    fn no_history(&self) -> &'static str {
        "아직 기록이 없습니다."
    }

    fn help(&self, conversation: Conversation) -> &'static str {
        match conversation {
            Conversation::Play => PLAY_HELP,
        }
    }

    fn end(&self, end: &End) -> String {
        let Some(secret) = end.secret else {
            return "게임을 저장했습니다. 같은 명령으로 이어서 할 수 있습니다.".into();
        };
        let seed = end.seed.as_ref().map_or(String::new(), |seed| format!("(시드 {seed})"));
        format!("{} 정답은 {secret}입니다{seed}.", outcome(end))
    }

    fn problem(&self, problem: &Problem) -> String {
        problems::clause(problem) + "."
    }
}

fn outcome(end: &End) -> String {
    match end.outcome {
        Outcome::Won => format!("{}번 만에 맞히셨습니다!", end.attempts),
        Outcome::Lost => "기회를 모두 써서 졌습니다.".into(),
        Outcome::Quit => "게임을 종료합니다.".into(),
    }
}

fn describe(rules: Rules) -> String {
    let ((low, high), length) = (rules.digits().into_inner(), rules.length());
    let (distinct, repeats) =
        if rules.repeats() { ("", ", 중복 허용") } else { ("서로 다른 ", "") };
    let zero = if rules.leading_zero() { "" } else { ", 첫 자리 0 금지" };
    let attempts = rules.attempts().map_or("무제한".into(), |attempts| format!("{attempts}번"));
    format!("{low}부터 {high}까지의 {distinct}숫자 {length}개{repeats}{zero}, 기회 {attempts}")
}
