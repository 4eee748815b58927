//! Reviews in Korean.

use baseball_core::separated;

use crate::Rating;
use crate::language::figure::SMALLEST_SHOWN;
use crate::language::phrase::{Column, Phrase};

/// The heading, and what it means if that is not plain.
#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn column(column: Column) -> (&'static str, Option<&'static str>) {
    let (heading, meaning) = match column {
        Column::Number => return ("#", None),
        Column::Guess => return ("추측", None),
        Column::Rating => ("평가", "최선, 좋음(최선에 가까움), 아쉬움, 낭비(새로 안 것이 없음)"),
        Column::Verdict => ("판정", "스트라이크 개수와 볼 개수"),
        Column::Left => ("후보", "판정을 듣고도 정답일 수 있는 숫자의 개수"),
        Column::Better => ("대안", "그때 입력했다면 최선이었을 숫자"),
        Column::BetterOrRival => {
            ("대안", "최선이었을 숫자(모를 때는 승률이 더 높거나 뚜렷이 더 많이 알아내는 숫자)")
        }
        Column::Loss => ("손해", "이 추측 때문에 평균적으로 더 드는 시도 횟수"),
        Column::Chance => {
            ("승률", "기회 안에 맞힐 가능성(확실하지 않을 때만 표시) / 최선인 추측의 승률")
        }
        Column::Luck => ("운", "운이 좋아 아낀 시도 횟수(-이면 운이 나빠 더 쓴 횟수)"),
        Column::Bits => ("비트", "이 추측이 후보를 거듭 몇 번 반으로 줄이는지 / 가능한 최댓값"),
        Column::SampledBits => {
            ("비트", "이 추측이 후보를 거듭 몇 번 반으로 줄이는지 / 찾아낸 최댓값")
        }
    };
    (heading, Some(meaning))
}

#[expect(clippy::too_many_lines, reason = "a flat table of messages")]
pub fn phrase(phrase: Phrase) -> String {
    match phrase {
        Phrase::Rating(Rating::Best) => "최선".into(),
        Phrase::Rating(Rating::Good) => "좋음".into(),
        Phrase::Rating(Rating::Weak) => "아쉬움".into(),
        Phrase::Rating(Rating::Wasted) => "낭비".into(),
        Phrase::Par(par) => format!("완벽하게 하면 평균 {par:.2}번 걸립니다."),
        Phrase::Won { attempts } => {
            format!("이 게임은 {}번 만에 맞혔습니다.", separated(attempts))
        }
        Phrase::NotWon { attempts } => {
            format!("{}번째 시도까지는 홈런이 없습니다.", separated(attempts))
        }
        Phrase::NoGuess => "이 게임에는 추측이 없습니다.".into(),
        Phrase::PastTheLimit => "주어진 기회를 넘겼으므로 이긴 것은 아닙니다.".into(),
        Phrase::CutShort => "규칙상 기회는 남았지만, 마지막 추측은 꼭 맞혀야 했습니다.".into(),
        Phrase::WhyCutShort => {
            "상대가 이미 맞혔거나, 상대의 후보가 하나만 남았기 때문입니다.".into()
        }
        Phrase::LoweredChance { attempt, from, to } => {
            format!("{attempt}번째 추측으로 승률이 {from}%에서 {to}%로 줄었습니다.")
        }
        Phrase::LostEveryChance { attempt } => {
            format!("{attempt}번째 추측으로 기회 안에 맞힐 가능성이 사라졌습니다.")
        }
        Phrase::Perfect => "모든 추측이 최선이었습니다.".into(),
        Phrase::NoLoss => "손해는 없었습니다.".into(),
        Phrase::Loss(loss) => format!("손해는 {}입니다.", times(loss)),
        Phrase::LossToWeakerGuesses(loss) => {
            format!("최선이 아닌 추측의 손해는 {}입니다.", times(loss))
        }
        Phrase::LossOfBestGuesses(loss) => format!("최선인 추측의 손해는 {}입니다.", times(loss)),
        Phrase::LimitIsIgnored => "평가는 남은 기회를 따지지만, 손해와 운은 따지지 않음".into(),
        Phrase::GoodLuck(luck) => format!("운이 좋아 {luck:.2}번 아꼈습니다."),
        Phrase::BadLuck(luck) => format!("운이 나빠 {luck:.2}번 더 걸렸습니다."),
        Phrase::NoLuck => "운의 영향은 없었습니다.".into(),
        Phrase::BeyondReach => "경우의 수가 너무 많아 일부 값은 정확히 계산할 수 없습니다.".into(),
        Phrase::NoGameWon { games } => {
            format!("{}판 중 이긴 판이 없습니다.", separated(games))
        }
        Phrase::GamesWon { won, games, attempts } => {
            format!(
                "{}판 중 {}판을 평균 {attempts:.2}번 만에 이겼습니다.",
                separated(games),
                separated(won)
            )
        }
        Phrase::MeansOfAll => "한 판의 평균:".into(),
        Phrase::MeansOfSome { graded } => {
            format!("추측과 정확한 값이 있는 {}판의 평균:", separated(graded))
        }
    }
}

fn times(loss: f64) -> String {
    if loss < SMALLEST_SHOWN { "0.01번 미만".into() } else { format!("{loss:.2}번") }
}
