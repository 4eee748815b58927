//! The exact search on five games of rising difficulty, on two threads.
//!
//! To compare two commits, run `cargo bench --bench ladder -- --save-baseline NAME` on one and
//! `-- --baseline NAME` on the other.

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

fn least_total(rules: RulesBuilder) -> u64 {
    let position = Position::new(rules.build().expect("legal rules")).expect("within the limit");
    position.strategy(Method::Optimal, &Watch::new()).expect("a strategy").total()
}

fn ladder(criterion: &mut Criterion) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().expect("two threads");
    let mut group = criterion.benchmark_group("ladder");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, rules, total) in rungs() {
        let search = || assert_eq!(pool.install(|| least_total(rules)), total);
        group.bench_function(name, |b| b.iter(search));
    }
}

criterion_group!(benches, ladder);
criterion_main!(benches);
