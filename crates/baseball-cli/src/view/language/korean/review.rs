//! Reviews in Korean.

use super::Korean;
use crate::event::Summary;
use crate::view::language::ReviewWords;

impl ReviewWords for Korean {
    fn review_offer(&self) -> &'static str {
        "복기를 입력하면 추측마다 얼마나 손해를 봤는지 볼 수 있습니다."
    }

    fn review_headings(&self) -> [&'static str; 8] {
        ["#", "추측", "판정", "후보", "비트/최대", "최선", "운", "손해"]
    }

    fn par(&self, par: f64, summary: &Summary) -> String {
        let result =
            if summary.won { "만에 맞혔습니다" } else { "동안 못 맞혔습니다" };
        format!(
            "완벽하게 하면 평균 {par:.2}번 걸립니다. 이 게임은 {}번 {result}.",
            summary.attempts
        )
    }

    fn skill_and_luck(&self, loss: f64, luck: f64) -> String {
        let skill = match loss {
            0.0 => "모든 추측이 최선이었고".into(),
            _ => format!("아쉬운 추측으로 {loss:.2}번 손해를 봤고"),
        };
        let (cause, effect) =
            if luck < 0.0 { ("나빠", "더 걸렸") } else { ("좋아", "아꼈") };
        format!("{skill}, 운이 {cause} {:.2}번 {effect}습니다.", luck.abs())
    }

    fn beyond_reach(&self) -> &'static str {
        "경우의 수가 너무 많아 기준 횟수와 -로 표시한 값은 정확히 계산할 수 없습니다.\n\
         비트는 추측이 알려 주는 정보의 양과 그 최댓값입니다."
    }
}
