//! The solver: its kernel beside a loop over `Secret::score`, advice, strategies and sheets.

use std::hint::black_box;
use std::time::Duration;

use baseball_core::{Guess, Rules, Secret};
use baseball_sheet::{Sheet, read_clue};
use baseball_solver::{Method, Position, Watch};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};

fn position(rules: Rules, lines: &[&str]) -> Position {
    let clues = lines.iter().map(|line| read_clue(rules, line).expect("a legal clue"));
    Position::with_clues(rules, &clues.collect::<Vec<_>>()).expect("rules within the limit")
}

fn moo(length: usize, repeats: bool) -> Rules {
    Rules::MOO.to_builder().length(length).repeats(repeats).build().expect("legal rules")
}

fn sum_of_squares(codes: &[Guess], guess: Guess) -> u32 {
    let mut sizes = [0_u32; 25];
    for &code in codes {
        let verdict = Secret::from(code).score(guess);
        sizes[usize::from(5 * verdict.strikes() + verdict.balls())] += 1;
    }
    sizes.iter().map(|size| size * size).sum()
}

/// Both find the best opening by `expected`, on one thread. With no leading zero the openings
/// differ and no family of guesses is skipped, so the kernel meets every pair, and its time also
/// includes laying out the codes.
fn kernel(criterion: &mut Criterion) {
    let rules = Rules::MOO.to_builder().leading_zero(false).build().expect("legal rules");
    let codes: Vec<_> = rules.codes().collect();
    let kernel = || position(rules, &[]).advise_by(Method::Expected, &Watch::new());
    let plain = || codes.iter().min_by_key(|&&guess| sum_of_squares(black_box(&codes), guess));
    assert_eq!(kernel().ok().map(|advice| advice.guess).as_ref(), plain());
    let mut group = criterion.benchmark_group("partition");
    group.sample_size(10).throughput(Throughput::Elements(rules.code_count().pow(2)));
    group.bench_function("kernel", |b| b.iter(kernel));
    group.bench_function("Secret::score", |b| b.iter(plain));
}

/// Among the slowest positions that a random survey found on either budget, and the largest rules.
fn hard_positions() -> [(&'static str, Rules, &'static [&'static str]); 8] {
    [
        ("moo within 6", adjusted(4, "0-9", false, 6), &["1234 0 1"]),
        ("six distinct of six within 5", adjusted(6, "0-5", false, 5), &[]),
        ("six of four within 5", adjusted(6, "0-3", true, 5), &["333133 2 0"]),
        ("four of sixteen within 5", adjusted(4, "0-F", true, 5), &[]),
        ("ten distinct digits", moo(10, false), &["0123456789 0 10"]),
        ("ten distinct digits, few left", moo(10, false), &["0123456789 7 3", "0123456798 5 5"]),
        ("six distinct of sixteen", adjusted(6, "0-F", false, u32::MAX), &["012345 1 2"]),
        ("seven digits with repeats", moo(7, true), &["0000000 out"]),
    ]
}

fn adjusted(length: usize, digits: &str, repeats: bool, attempts: u32) -> Rules {
    let rules = Rules::MOO.to_builder().length(length).repeats(repeats).attempts(Some(attempts));
    rules.digit_set(digits.parse().expect("legal digits")).build().expect("legal rules")
}

/// The default advice, on the default budget and on 50 ms.
fn advice(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("advice");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for (name, rules, clues) in hard_positions() {
        for budget in [Watch::DEFAULT_BUDGET, Duration::from_millis(50)] {
            let watch = Watch::new().with_budget(budget);
            let advise = || position(rules, clues).advise_watched(&watch);
            group.bench_function(format!("{name}, {budget:?}"), |b| b.iter(advise));
        }
    }
}

fn strategies(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("strategy");
    for (name, rules, method) in [
        ("expected, five digits", moo(5, false), Method::Expected),
        ("entropy, five digits", moo(5, false), Method::Entropy),
        ("optimal, standard", Rules::STANDARD, Method::Optimal),
        ("narrow, moo", Rules::MOO, Method::Narrow),
    ] {
        let strategy = || position(rules, &[]).strategy(method, &Watch::new());
        group.sample_size(10).bench_function(name, |b| b.iter(strategy));
    }
}

fn remaining(sheet: &str) -> u64 {
    let clues = Vec::from_iter(Sheet::new(Rules::MOO, sheet.as_bytes()).flatten());
    Position::with_clues(Rules::MOO, &clues).expect("legal clues").remaining()
}

/// Linear time shows as the same throughput at both sizes.
fn sheets(criterion: &mut Criterion) {
    let secret = Secret::from_seed(Rules::MOO, 42);
    let line = |guess| format!("{guess} {}\n", secret.score(guess));
    let mut group = criterion.benchmark_group("sheet");
    for clues in [10_000, 100_000] {
        let sheet: String = Rules::MOO.codes().cycle().take(clues).map(line).collect();
        group.sample_size(10).throughput(Throughput::Elements(clues as u64));
        group.bench_function(clues.to_string(), |b| b.iter(|| remaining(&sheet)));
    }
}

criterion_group!(benches, kernel, advice, strategies, sheets);
criterion_main!(benches);
