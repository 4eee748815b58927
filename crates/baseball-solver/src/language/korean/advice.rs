//! Advice in Korean.

use baseball_core::{separated, with_korean_particle};

use super::topic;
use crate::language::listed;
use crate::{Advice, Method};

const RACE: &str = "컴퓨터의 단서에 맞는 숫자가 하나뿐이라 이번이 마지막 기회입니다.";

pub fn lines(advice: &Advice) -> [Option<String>; 4] {
    let reason = format!("{} 정답일 수 없지만 남은 후보를 더 잘 가려냅니다.", topic(advice.guess));
    let reason = (!advice.possible).then_some(reason);
    let race = advice.is_a_race.then(|| RACE.into());
    let limit = race.or(advice.too_few_attempts.map(warning));
    [Some(headline(advice)), limit, reason, fillers(&advice.absent)]
}

fn headline(advice @ &Advice { remaining, guess, .. }: &Advice) -> String {
    let among = if advice.candidates_only { "후보 중에서 " } else { "" };
    let kind = format!("({among}{})", kind_of(advice));
    let kind = if remaining == 1 { "" } else { &kind };
    let guess = with_korean_particle(guess, "을", "를");
    format!("후보가 {}개 남았습니다. {guess} 추천합니다{kind}.", separated(remaining))
}

fn warning(attempts: u32) -> String {
    format!("하지만 기회가 {attempts}번만 남아서 못 맞힐 수도 있습니다.")
}

fn fillers(absent: &[u8]) -> Option<String> {
    let sentence = format!("{} 정답에 없는 숫자로, 자리만 채웁니다.", topic(listed(absent)));
    (!absent.is_empty()).then_some(sentence)
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
fn kind_of(advice: &Advice) -> String {
    if let Some(worst) = advice.worst {
        return format!("최악의 경우가 가장 짧은 수: {worst}번이면 반드시 맞힘");
    }
    match (advice.method, advice.wins) {
        (Method::Optimal, _) => "최적의 수".into(),
        (Method::First, _) => "가장 작은 후보".into(),
        (Method::Narrow, _) => "유망한 추측만 탐색".into(),
        (_, Some(wins)) if wins == advice.remaining => "기회 안에 반드시 맞힘".into(),
        (_, Some(1)) => "맞힐 확률 최대: 그중 1개를 맞힘".into(),
        (_, Some(wins)) => {
            let found = if advice.sampled { "찾아낸 수 중 " } else { "" };
            format!("{found}승률 최대: 그중 {}개를 맞힘", separated(wins))
        }
        (method, _) if advice.sampled => format!("{}, 표본으로 어림함", aim_of(method)),
        (method, _) => aim_of(method).into(),
    }
}

/// What a method that looks at one guess only chooses it for.
fn aim_of(method: Method) -> &'static str {
    match method {
        Method::Minimax => "운이 나빠도 후보를 가장 적게 남기는 수",
        Method::Expected => "평균적으로 후보를 가장 적게 남기는 수",
        Method::Parts => "판정이 가장 여러 가지로 갈리는 수",
        _ => "가장 많이 알아낼 만한 수",
    }
}
