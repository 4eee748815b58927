//! The engine on codes in random order, beside a plain loop and the crate `bulls-and-cows`.
//!
//! Each result passes through `black_box`, so no contender is vectorised across pairs or optimised
//! away. The throughput counts single calls, or whole games.

use std::hint::black_box;

use baseball_core::{Game, Guess, Rules, Secret, Verdict};
use bulls_and_cows::Host;
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};

/// A name, the length, the digits, and whether they may repeat.
const GAMES: [(&str, usize, &str, bool); 5] = [
    ("standard", 4, "1-9", false),
    ("ten of 10", 10, "0-9", true),
    ("four of RGBYOP", 4, "RGBYOP", true),
    ("seven distinct of 0-F", 7, "0-F", false),
    ("nine of 0-Z", 9, "0-Z", true),
];

/// So many codes stay in the cache. Each secret meets `SHIFTS` of the guesses, since a processor
/// would learn the branches of only some thousand pairs.
const CODES: usize = 4096;
const SHIFTS: usize = 64;

/// Random codes under one set of rules, and the benchmarks that are timed on them.
struct Field<'a, 'group> {
    rules: Rules,
    secrets: &'a [Secret],
    guesses: &'a [Guess],
    group: BenchmarkGroup<'group, WallTime>,
}

impl Field<'_, '_> {
    fn time<S, G, R>(&mut self, name: &str, ones: &[S], others: &[G], work: impl Fn(&S, &G) -> R) {
        self.group.throughput(Throughput::Elements((ones.len() * SHIFTS) as u64));
        self.group.bench_function(name, |bencher| bencher.iter(|| run_pairs(ones, others, &work)));
    }

    fn time_scoring(&mut self) {
        let Self { rules, secrets, guesses, .. } = *self;
        let clue = black_box(secrets[0].clue(guesses[0]));
        let fitting = || rules.codes().take(1000).filter(|&code| clue.fits(code.into())).count();
        self.time("score, kept", secrets, guesses, |secret, &guess| secret.score(guess));
        self.time("score, two counts", secrets, guesses, |it, &guess| counts(it.score(guess)));
        self.time("fits", secrets, guesses, |_, &code| clue.fits(code.into()));
        self.time("1000 codes, filtered", &[()], guesses, |_, _| fitting());
    }

    /// The crate has no repeats.
    fn time_peers(&mut self) {
        let secrets = Vec::from_iter(self.secrets.iter().map(|secret| row(secret.reveal())));
        let guesses = Vec::from_iter(self.guesses.iter().copied().map(row));
        let scores = self.secrets.iter().zip(self.guesses).map(|(it, &guess)| it.score(guess));
        assert!(scores.map(counts).eq(secrets.iter().zip(&guesses).map(|(a, b)| plain_loop(a, b))));
        self.time("plain loop", &secrets, &guesses, |secret, guess| plain_loop(secret, guess));
        if !self.rules.repeats() {
            let hosts = Vec::from_iter(secrets.iter().map(|secret| host(self.rules, secret)));
            self.time("bulls-and-cows", &hosts, &guesses, |host, guess| host.answer(guess).ok());
        }
    }

    fn time_guessing(&mut self) {
        let Self { rules, secrets, guesses, .. } = *self;
        let texts = Vec::from_iter(guesses.iter().map(Guess::to_string));
        let seeds = Vec::from_iter(0..CODES as u64);
        let sixes = Vec::from_iter(guesses.windows(6));
        self.time("check", secrets, guesses, |_, guess| guess.check(black_box(rules)).is_ok());
        self.time("parse", secrets, &texts, |_, text| Guess::parse(black_box(rules), text));
        self.time("a game of six guesses", &seeds, &sixes, |&seed, six| play(rules, seed, six));
    }
}

fn run_pairs<S, G, R>(ones: &[S], others: &[G], work: impl Fn(&S, &G) -> R) {
    for shift in 0..SHIFTS {
        for (one, other) in ones.iter().zip(&others[shift..]) {
            black_box(work(one, other));
        }
    }
}

fn row(code: Guess) -> Vec<u8> {
    code.digits().collect()
}

fn counts(verdict: Verdict) -> (u8, u8) {
    (verdict.strikes(), verdict.balls())
}

/// The usual way to score with repeats: a digit's balance rises in the secret and falls in the
/// guess, and it is in common whenever it meets an unmatched copy.
fn plain_loop(secret: &[u8], guess: &[u8]) -> (u8, u8) {
    let mut balance = [0_i8; 36];
    let mut strikes = 0;
    let mut in_common = 0;
    for (&hidden, &shown) in secret.iter().zip(guess) {
        strikes += u8::from(hidden == shown);
        in_common += meets_a_copy(&mut balance[usize::from(hidden)], 1);
        in_common += meets_a_copy(&mut balance[usize::from(shown)], -1);
    }
    (strikes, in_common - strikes)
}

fn meets_a_copy(balance: &mut i8, step: i8) -> u8 {
    *balance += step;
    u8::from(*balance * step <= 0)
}

fn host(rules: Rules, secret: &[u8]) -> Host<u8> {
    let digits = rules.digit_set().iter().collect();
    Host::build_with_known_answer(digits, secret.to_vec()).expect("a legal secret")
}

/// A home run may end the game before its last guess.
fn play(rules: Rules, seed: u64, guesses: &[Guess]) -> Game {
    let mut game = Game::from_seed(rules, seed);
    for &guess in guesses {
        black_box(game.guess(guess).ok());
    }
    game
}

fn time_all(rules: Rules, group: BenchmarkGroup<WallTime>) {
    let draw = |seed: usize| Secret::from_seed(rules, seed as u64);
    let secrets = &Vec::from_iter((0..CODES).map(draw));
    let guesses = &Vec::from_iter((CODES..3 * CODES).map(|seed| draw(seed).reveal()));
    let mut field = Field { rules, secrets, guesses, group };
    field.time_scoring();
    field.time_peers();
    field.time_guessing();
}

fn engine(criterion: &mut Criterion) {
    for (name, length, digits, repeats) in GAMES {
        let rules = Rules::STANDARD.to_builder().length(length).repeats(repeats);
        let rules = rules.digit_set(digits.parse().expect("digits")).build().expect("legal rules");
        time_all(rules, criterion.benchmark_group(name));
    }
}

/// There are some forty benchmarks, and each is steady within a second.
fn briefly() -> Criterion {
    let time = std::time::Duration::from_millis;
    Criterion::default().sample_size(10).warm_up_time(time(300)).measurement_time(time(1000))
}

criterion_group! { name = benches; config = briefly(); targets = engine }
criterion_main!(benches);
