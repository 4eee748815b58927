//! The computer's deductions in Korean.

use baseball_core::{Guess, Language, with_korean_particle};
use baseball_solver::{Advice, Method, Watch};

use super::{Korean, topic};
use crate::event::{Party, Report};
use crate::view::language::{SolverWords, listed};

impl SolverWords for Korean {
    fn advice(&self, advice @ &Advice { remaining, guess, .. }: &Advice) -> String {
        let among = if advice.candidates_only { "후보 중에서 " } else { "" };
        let kind = format!("({among}{})", kind_of(advice));
        let kind = if remaining == 1 { "" } else { &kind };
        let guess = with_korean_particle(guess, "을", "를");
        format!("후보가 {remaining}개 남았습니다. {guess} 추천합니다{kind}.")
    }

    fn reason(&self, Advice { guess, absent, .. }: &Advice) -> String {
        let filler = format!(" {} 정답에 없는 숫자로, 자리만 채웁니다.", topic(listed(absent)));
        let filler = if absent.is_empty() { "" } else { &filler };
        format!("{} 정답일 수 없지만 남은 후보를 더 잘 가려냅니다.{filler}", topic(guess))
    }

    fn contradiction(&self, suspects: usize) -> &'static str {
        match suspects {
            0 => "조건에 맞는 숫자가 없습니다. 단서가 여러 개 틀렸거나 규칙이 다릅니다.",
            1 => "조건에 맞는 숫자가 없습니다. 다음 단서를 확인하세요:",
            _ => "조건에 맞는 숫자가 없습니다. 다음 단서 중 하나만 빼면 나머지가 들어맞습니다:",
        }
    }

    fn skipped(&self, line: u64, text: &str) -> String {
        format!("{line}번째 줄은 제목으로 보고 건너뜁니다: {text}")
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
        (_, Some(wins)) => format!("승률 최대: 그중 {wins}개를 맞힘"),
        (method, _) if advice.sampled => format!("{} 기준 한 수 앞 계산, 표본", measure_of(method)),
        (method, _) => format!("{} 기준 한 수 앞 계산", measure_of(method)),
    }
}

/// What a one-step method weighs guesses by.
fn measure_of(method: Method) -> &'static str {
    match method {
        Method::Minimax => "최악의 경우",
        Method::Expected => "평균 후보 수",
        Method::Parts => "판정 가짓수",
        _ => "정보량",
    }
}
