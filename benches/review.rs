//! One review beside the optimal strategy, and many through one reviewer beside one each.

use baseball_core::{Clue, Game, Rules, Status};
use baseball_solver::{Level, Method, Opponent, Position, Review, Reviewer, Watch};
use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};

const GAMES: u64 = 1000;

/// New reviewers share nothing, so every 25th game shows their speed as well.
const SAMPLE_STEP: usize = 25;

/// The game of a guesser that plays any secret that fits.
fn game(rules: Rules, seed: u64) -> Vec<Clue> {
    let mut game = Game::from_seed(rules, seed);
    while game.status() == Status::InProgress {
        let position = Position::try_from(&game).expect("legal clues");
        let guess = Opponent::new(Level::Normal, seed).guess(&position).expect("a secret fits");
        game.guess(guess).expect("an attempt is left");
    }
    game.history().to_vec()
}

fn review_all(rules: Rules, games: &[Vec<Clue>]) -> Vec<Review> {
    let mut reviewer = Reviewer::new(rules).expect("within the limit");
    let review = |clues: &Vec<Clue>| reviewer.review(clues, &Watch::new()).expect("a true game");
    games.iter().map(review).collect()
}

fn one_game(criterion: &mut Criterion) {
    for (name, rules) in [("review/standard", Rules::STANDARD), ("review/moo", Rules::MOO)] {
        let games = [game(rules, 42)];
        let strategy = || Position::new(rules)?.strategy(Method::Optimal, &Watch::new());
        let mut group = criterion.benchmark_group(name);
        group.sample_size(10).sampling_mode(SamplingMode::Flat);
        group.bench_function("one review", |b| b.iter(|| review_all(rules, &games)));
        group.bench_function("optimal strategy", |b| b.iter(strategy));
    }
}

fn many_games(criterion: &mut Criterion) {
    let games = Vec::from_iter((0..GAMES).map(|seed| game(Rules::STANDARD, seed)));
    let sample = games.chunks(1).step_by(SAMPLE_STEP);
    let each_alone = || Vec::from_iter(sample.clone().map(|one| review_all(Rules::STANDARD, one)));
    let mut group = criterion.benchmark_group("many reviews");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements(GAMES));
    group.bench_function("one reviewer", |b| b.iter(|| review_all(Rules::STANDARD, &games)));
    group.throughput(Throughput::Elements(sample.len() as u64));
    group.bench_function("a new reviewer for each", |b| b.iter(each_alone));
}

criterion_group!(benches, one_game, many_games);
criterion_main!(benches);
