//! Reviews in Korean.

use baseball_solver::Review;

use super::Korean;
use crate::event::Means;
use crate::view::language::ReviewWords;

impl ReviewWords for Korean {
    fn review_offer(&self) -> &'static str {
        "복기를 입력하면 추측마다 얼마나 손해를 봤는지 볼 수 있습니다."
    }

    fn review_headings(&self) -> [&'static str; 8] {
        ["#", "추측", "판정", "후보", "비트/최대", "최선", "운", "손해"]
    }

    fn legends(&self) -> [&'static str; 2] {
        [
            "후보: 아직 가능한 정답 수. 비트/최대: 이 추측이 알려 주는 정보량과 그 최댓값\n\
             운: 판정 덕분에 아낀 시도 횟수. 손해: 최선의 추측보다 더 드는 시도 횟수",
            "%: 기회가 모자랄 수 있을 때는 손해 대신 기회 안에 맞힐 확률로 평가",
        ]
    }

    fn best_chance(&self, percent: &str) -> String {
        format!("(최선 {percent})")
    }

    fn par(&self, par: f64, review: &Review) -> String {
        let result =
            if review.is_won() { "만에 맞혔습니다" } else { "동안 못 맞혔습니다" };
        format!(
            "완벽하게 하면 평균 {par:.2}번 걸립니다. 이 게임은 {}번 {result}.",
            review.attempts.len()
        )
    }

    fn lost_chance(&self, attempt: usize, wins: u64, best_wins: u64, secrets: u64) -> String {
        format!(
            "{attempt}번 추측은 후보 {secrets}개 중 {wins}개, 최선의 추측은 {best_wins}개를 맞힙니다."
        )
    }

    fn luck(&self, luck: f64) -> String {
        let (cause, effect) =
            if luck < 0.0 { ("나빠", "더 걸렸") } else { ("좋아", "아꼈") };
        format!("운이 {cause} {:.2}번 {effect}습니다.", luck.abs())
    }

    fn means(&self, means: &Means) -> String {
        let &Means { games, won, attempts: Some(attempts), loss: Some(loss), luck: Some(luck) } =
            means
        else {
            return "추측과 정확한 값이 모두 있는 게임이 없습니다.".into();
        };
        let figures = format!("시도 {attempts:.2}번, 손해 {loss:.2}, 운 {luck:+.2}");
        format!("{games}판 중 {won}판을 맞혔고, 평균은 {figures}입니다.")
    }

    fn skill_and_luck(&self, loss: f64, luck: f64) -> String {
        let skill = match loss {
            0.0 => "모든 추측이 최선이었고".into(),
            _ => format!("아쉬운 추측으로 {loss:.2}번 손해를 봤고"),
        };
        format!("{skill}, {}", self.luck(luck))
    }

    fn beyond_reach(&self) -> &'static str {
        "경우의 수가 너무 많아 기준 횟수와 -로 표시한 값은 정확히 계산할 수 없습니다.\n\
         비트는 추측이 알려 주는 정보의 양과 그 최댓값입니다."
    }
}
