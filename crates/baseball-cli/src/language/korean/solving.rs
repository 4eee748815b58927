//! The computer's deductions in Korean.

use baseball_core::Guess;
use baseball_solver::{Method, Watch};

use super::particle::{object, topic};
use super::{Korean, describe};
use crate::event::{Advice, Party, Report};
use crate::language::SolverWords;

impl SolverWords for Korean {
    fn advice(&self, &Advice { remaining, guess, method, sampled, .. }: &Advice) -> String {
        let kind = match method {
            _ if remaining == 1 => String::new(),
            Method::Optimal => "(최적의 수)".into(),
            Method::First => "(가장 작은 후보)".into(),
            _ => format!("({method} 기준 한 수 앞 계산{})", if sampled { ", 표본" } else { "" }),
        };
        format!("후보가 {remaining}개 남았습니다. {} 추천합니다{kind}.", object(guess))
    }

    fn reason(&self, Advice { guess, absent, .. }: &Advice) -> String {
        let digits = Vec::from_iter(absent.iter().map(u8::to_string)).join(", ");
        let filler = format!(" {} 정답에 없는 숫자로, 자리만 채웁니다.", topic(digits));
        let filler = if absent.is_empty() { "" } else { &filler };
        format!("{} 정답일 수 없지만 남은 후보를 더 잘 가려냅니다.{filler}", topic(guess))
    }

    fn contradiction(&self, suspects: usize) -> &'static str {
        match suspects {
            0 => "맞는 정답이 없습니다. 단서가 여러 개 틀렸거나 규칙이 다릅니다.",
            1 => "맞는 정답이 없습니다. 다음 단서를 확인하세요:",
            _ => "맞는 정답이 없습니다. 다음 단서 중 하나만 빼면 나머지가 들어맞습니다:",
        }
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

    fn report(
        &self,
        &Report { method, total, average, worst, guess, rules, secrets, .. }: &Report,
    ) -> String {
        let figures = format!("합계 {total}번, 평균 {average:.4}번, 최대 {worst}번");
        let title = format!("{method} 전략: {}.", describe(rules));
        format!("{title}\n정답 {secrets}개에 대한 시도: {figures}. 첫 추측: {guess}.")
    }

    fn histogram_heading(&self) -> &'static str {
        "   시도  정답 수"
    }

    fn over_the_limit(&self, secrets: u64) -> String {
        format!("정답 {secrets}개는 기회 안에 맞히지 못합니다.")
    }

    fn progress(&self, watch: &Watch) -> String {
        let best = watch.best_total().map(|total| format!(", 지금까지 최소 합계 {total}"));
        let searched = format!("국면 {}개 탐색{}", watch.positions(), best.unwrap_or_default());
        if watch.positions() == 0 { "추측 비교 중".into() } else { searched }
    }
}
