//! The exact search on two threads: five games of rising difficulty, and four under tight limits.
//!
//! To compare two commits, run `cargo bench -p baseball-benches --bench ladder` with
//! `-- --save-baseline NAME` on one, and with `-- --baseline NAME` on the other.

use baseball_core::{Rules, RulesBuilder};
use baseball_solver::{Method, Position, Watch};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};

fn rungs() -> [(&'static str, RulesBuilder, u64); 5] {
    let moo = || Rules::MOO.to_builder();
    let mastermind = || Rules::MASTERMIND.to_builder();
    [
        ("moo", moo(), 26274),
        ("moo, no leading zero", moo().leading_zero(false), 23283),
        ("mastermind, nine digits", mastermind().digits(1..=9), 34666),
        ("five distinct of eight", moo().length(5).digits(1..=8), 34444),
        ("mastermind, five places", mastermind().length(5), 36721),
    ]
}

fn tight_limits() -> [(&'static str, RulesBuilder, Option<u64>); 4] {
    let moo = |attempts| Rules::MOO.to_builder().attempts(Some(attempts));
    let mastermind = |attempts| Rules::MASTERMIND.to_builder().attempts(Some(attempts));
    let digits = |text: &str| text.parse().expect("legal digits");
    [
        ("moo within 6", moo(6), None),
        ("three of 13 within 7", mastermind(7).length(3).digit_set(digits("0-C")), None),
        ("five of six within 5", mastermind(5).length(5), None),
        ("four distinct of 11 within 7", moo(7).digit_set(digits("0-A")), Some(43544)),
    ]
}

/// `None` if no strategy fits the attempts.
fn least_total(rules: RulesBuilder) -> Option<u64> {
    let position = Position::new(rules.build().expect("legal rules")).expect("within the limit");
    position.strategy(Method::Optimal, &Watch::new()).ok().map(|strategy| strategy.total())
}

fn time_all(criterion: &mut Criterion, name: &str, games: &[(&str, RulesBuilder, Option<u64>)]) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().expect("two threads");
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for &(name, rules, total) in games {
        let search = || assert_eq!(pool.install(|| least_total(rules)), total);
        group.bench_function(name, |b| b.iter(search));
    }
}

fn ladder(criterion: &mut Criterion) {
    time_all(criterion, "ladder", &rungs().map(|(name, rules, total)| (name, rules, Some(total))));
    time_all(criterion, "tight limits", &tight_limits());
}

criterion_group!(benches, ladder);
criterion_main!(benches);
