//! The engine beside a plain loop and the crate `bulls-and-cows`.

use std::hint::black_box;

use baseball_core::{Game, Guess, Rules, Secret, Status};
use bulls_and_cows::Host;
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};

/// Every code under some rules, as each contender wants it.
struct Field {
    secrets: Vec<Secret>,
    guesses: Vec<Guess>,
    rows: Vec<Vec<u8>>,
}

impl Field {
    fn new(rules: Rules) -> Self {
        let secrets = rules.codes().map(Secret::from).collect();
        let rows = rules.codes().map(|code| code.digits().collect()).collect();
        Self { secrets, guesses: rules.codes().collect(), rows }
    }

    fn group<'a>(&self, criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10).throughput(Throughput::Elements(self.rows.len().pow(2) as u64));
        group
    }
}

/// Scores all pairs. Each result passes through `black_box`, so no contender is vectorised
/// across pairs or optimised away.
fn all_pairs<S, G, V>(secrets: &[S], guesses: &[G], score: impl Fn(&S, &G) -> V) {
    for secret in secrets {
        for guess in guesses {
            black_box(score(secret, guess));
        }
    }
}

fn engine(secret: &Secret, guess: &Guess) -> (u8, u8) {
    let verdict = secret.score(*guess);
    (verdict.strikes(), verdict.balls())
}

fn nested_loop(secret: &[u8], guess: &[u8]) -> (u8, u8) {
    let mut strikes = 0;
    let mut balls = 0;
    for (i, hidden) in secret.iter().enumerate() {
        for (j, shown) in guess.iter().enumerate() {
            strikes += u8::from(hidden == shown && i == j);
            balls += u8::from(hidden == shown && i != j);
        }
    }
    (strikes, balls)
}

fn host(secret: &[u8]) -> Host<u8> {
    let digits = Rules::STANDARD.digit_set().iter().collect();
    Host::build_with_known_answer(digits, secret.to_vec()).expect("a legal secret")
}

fn score(criterion: &mut Criterion) {
    let field @ Field { secrets, guesses, rows } = &Field::new(Rules::STANDARD);
    let hosts: Vec<_> = rows.iter().map(|row| host(row)).collect();
    let plain = || all_pairs(rows, rows, |secret, guess| nested_loop(secret, guess));
    let peer = || all_pairs(&hosts, rows, |host, guess| host.answer(guess).ok());
    let mut group = field.group(criterion, "score");
    group.bench_function("Secret::score", |b| b.iter(|| all_pairs(secrets, guesses, engine)));
    group.bench_function("nested loop", |b| b.iter(plain));
    group.bench_function("bulls-and-cows", |b| b.iter(peer));
}

/// Both games are Mastermind, so letters should cost what numbers do.
fn score_with_repeats(criterion: &mut Criterion) {
    let colours = Rules::MASTERMIND.to_builder().digit_set("RGBYOP".parse().expect("digits"));
    let colours = colours.build().expect("legal rules");
    for (name, rules) in [("Secret::score", Rules::MASTERMIND), ("letters", colours)] {
        let field @ Field { secrets, guesses, .. } = &Field::new(rules);
        let mut group = field.group(criterion, "score with repeats");
        group.bench_function(name, |b| b.iter(|| all_pairs(secrets, guesses, engine)));
    }
}

fn draw(criterion: &mut Criterion) {
    let draw = || Secret::from_seed(black_box(Rules::STANDARD), black_box(42));
    criterion.bench_function("draw a secret", |b| b.iter(draw));
}

fn lose(guesses: &[Guess]) -> Status {
    let mut game = Game::from_seed(black_box(Rules::STANDARD), black_box(42));
    for &guess in guesses {
        game.guess(guess).expect("an attempt is left");
    }
    game.status()
}

fn whole_game(criterion: &mut Criterion) {
    let guesses: Vec<_> = Rules::STANDARD.codes().take(10).collect();
    criterion.bench_function("a game of ten attempts", |b| b.iter(|| lose(&guesses)));
}

criterion_group!(benches, score, score_with_repeats, draw, whole_game);
criterion_main!(benches);
