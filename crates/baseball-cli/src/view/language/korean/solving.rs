//! The computer's deductions in Korean.

use baseball_core::{Guess, Language};
use baseball_solver::Watch;

use super::Korean;
use crate::event::{Conversation, Party, Report};
use crate::view::language::SolverWords;

impl SolverWords for Korean {
    fn contradiction(&self, suspects: usize) -> &'static str {
        match suspects {
            0 => "조건에 맞는 숫자가 없습니다. 단서가 여러 개 틀렸거나 규칙이 다릅니다.",
            1 => "조건에 맞는 숫자가 없습니다. 다음 단서를 확인하세요:",
            _ => "조건에 맞는 숫자가 없습니다. 다음 단서 중 하나만 빼면 나머지가 들어맞습니다:",
        }
    }

    fn remedy(&self, conversation: Conversation) -> Option<&'static str> {
        match conversation {
            Conversation::Solve => {
                Some("판정을 고치려면 단서를 다시 입력하고, 지우려면 취소와 번호를 입력하세요.")
            }
            Conversation::Duel => Some("고치려면 그 숫자와 올바른 판정을 입력하세요."),
            _ => None,
        }
    }

    fn skipped(&self, line: u64, text: &str) -> String {
        format!("{line}번째 줄은 제목이나 맺음말로 보고 건너뜁니다: {text}")
    }

    fn no_clues(&self) -> &'static str {
        "파일에 단서가 없습니다."
    }

    fn replaced(&self, number: usize) -> String {
        format!("{number}번 단서를 고쳤습니다:")
    }

    fn restored(&self, number: usize) -> String {
        format!("{number}번 단서를 되돌렸습니다:")
    }

    fn removed(&self, number: usize, guess: Guess) -> String {
        format!("{number}번 단서({guess})를 취소했습니다.")
    }

    fn computer_guesses(&self, guess: Guess) -> String {
        format!("컴퓨터의 추측은 {guess}입니다.")
    }

    fn party(&self, party: Party) -> &'static str {
        match party {
            Party::Player => "나    ",
            Party::Computer => "컴퓨터",
        }
    }

    fn report(&self, report: &Report) -> String {
        let Report { method, total, average, worst, guess, rules, secrets, .. } = *report;
        let only = if report.candidates_only { "(후보만 추측)" } else { "" };
        let figures = format!("합계 {total}번, 평균 {average:.4}번, 최대 {worst}번");
        let title = format!("{method} 전략{only}: {}.", rules.display(Language::Korean));
        format!("{title}\n정답 {secrets}개에 대한 시도: {figures}. 첫 추측: {guess}.")
    }

    fn histogram_heading(&self) -> &'static str {
        "   시도  정답 수"
    }

    fn wins(&self, wins: u64, secrets: u64) -> String {
        format!("정답 {secrets}개 중 {wins}개를 기회 안에 맞힙니다.")
    }

    fn over_the_limit(&self, secrets: u64) -> String {
        format!("정답 {secrets}개는 기회 안에 맞히지 못합니다.")
    }

    fn progress(&self, watch: &Watch) -> String {
        let best = watch.best_total().map(|total| format!(", 지금까지 최소 합계 {total}"));
        let searched = format!("국면 {}개 탐색{}", watch.positions(), best.unwrap_or_default());
        if watch.positions() == 0 { "추측 비교 중".into() } else { searched }
    }

    fn review_offer(&self) -> &'static str {
        "복기를 입력하면 추측마다 얼마나 손해를 봤는지 볼 수 있습니다."
    }

    fn file_table(&self) -> (&'static str, &'static str, [&'static str; 7]) {
        let legend = "파일별 이긴 판의 평균 시도, 한 판의 평균 손해와 운, 힌트와 거절된 입력의 수:";
        (legend, "파일", ["판", "승", "시도", "손해", "운", "힌트", "거절"])
    }
}
