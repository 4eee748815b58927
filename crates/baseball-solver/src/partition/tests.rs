//! Every vector path against `Secret::score`.
#![allow(clippy::too_many_lines, clippy::excessive_nesting)]

use std::collections::BTreeMap;

use baseball_core::{Rules, Secret};
use fearless_simd::Level;

use super::{Board, BoardGuess, FamilyBounds, Id, MostParts, PartCosts, Split, Splitter, Weigher};
use super::{OwnParts, Sample, most_own_parts};
use crate::Watch;
use crate::work::Work;

fn levels() -> Vec<Level> {
    let mut levels = vec![Level::baseline()];
    #[cfg(feature = "_scalar-kernel")]
    levels.push(Level::fallback());
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        levels.extend(Level::new().as_sse4_2().map(Level::Sse4_2));
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
    }
    levels.push(Level::new());
    levels
}

/// Boards of every length, with and without repeats, on every level.
fn boards(secrets: u64) -> impl Iterator<Item = Board> {
    let shapes = (1..=10)
        .flat_map(|length| [(length, "0-9", false), (length, "0-2", true), (length, "G-V", true)]);
    shapes.flat_map(move |(length, digits, repeats)| {
        let rules = Rules::MOO.to_builder().length(length).digit_set(digits.parse().unwrap());
        let rules = rules.repeats(repeats).build().unwrap();
        let drawn = move |count| {
            let codes = (0..count).map(|seed| Secret::from_seed(rules, seed).reveal());
            codes.collect::<std::collections::BTreeSet<_>>().into_iter()
        };
        levels().into_iter().map(move |level| Board {
            level,
            ..Board::with_guesses(rules, drawn(secrets), drawn(secrets + 90))
        })
    })
}

/// The sizes of the parts, and whether one is the home run.
fn parts(board: &Board, set: &[Id], guess: BoardGuess) -> (Vec<usize>, bool) {
    let guess = board.spell(guess);
    let mut sizes = BTreeMap::new();
    for &id in set {
        let verdict = Secret::from(board.spell(board.winner(id))).score(guess);
        *sizes.entry((verdict.strikes(), verdict.balls())).or_insert(0) += 1;
    }
    (sizes.values().copied().collect(), sizes.contains_key(&(board.length() as u8, 0)))
}

#[test]
fn every_level_weighs_as_the_scorer_does_and_no_bound_is_too_high() {
    // Over 255 secrets, so that the byte counters are emptied more than once.
    for board in boards(300) {
        let set = board.all_secrets();
        let watch = Watch::new();
        let costs = PartCosts::one_step((0..=400).map(|size| size * size * size), false);
        let bounds = FamilyBounds::new(&board, &set);
        let work = Work::serial(&watch);
        let (mut weigher, branching) =
            (Weigher::new(&board, &set, &costs, &work), bounds.branching());
        for (bound, lowest) in bounds.best_cases(&costs) {
            let check = |weight, guess| {
                let (sizes, wins) = parts(&board, &set, guess);
                let cubes: usize = sizes.iter().map(|size| size.pow(3)).sum();
                assert_eq!(weight, 2 * cubes as u64 + u64::from(!wins), "{:?}", board.rules);
                assert!(bound <= weight);
                assert!(sizes.len() - usize::from(wins) <= branching);
            };
            weigher.weigh(lowest.family, check).unwrap();
        }
    }
}

#[test]
fn every_level_weighs_a_sample_as_the_scorer_does() {
    for board in boards(70) {
        let set = board.all_secrets();
        let secrets = set.iter().map(|&id| board.spell(board.winner(id))).collect();
        let costs = PartCosts::one_step((0..=70).map(|size| size * size * size), false);
        let mut sample = Sample::new(board.rules, secrets, costs);
        sample.level = board.level;
        for guess in board.guesses().step_by(3) {
            let (sizes, wins) = parts(&board, &set, guess);
            let cubes: usize = sizes.iter().map(|size| size.pow(3)).sum();
            assert_eq!(sample.weigh(board.spell(guess)), 2 * cubes as u64 + u64::from(!wins));
        }
    }
}

#[test]
fn every_level_finds_the_guess_with_the_most_parts() {
    for board in [3, 9, 48].into_iter().flat_map(boards) {
        for home_run_counts_twice in [false, true] {
            let set = board.all_secrets();
            let score = |guess| {
                let (sizes, wins) = parts(&board, &set, guess);
                sizes.len() + usize::from(wins && home_run_counts_twice)
            };
            let best = board.guesses().map(score).max();
            let most_parts = MostParts { board: &board, set: &set, home_run_counts_twice };
            let found = most_parts.over(0);
            assert_eq!(Some(found.score.into()), best, "{:?}", board.rules);
            assert_eq!(Some(score(found.guess)), best);
            assert_eq!(most_parts.over(found.score - 1).score, found.score);
            assert!(
                (found.score..=found.score + 2).contains(&most_parts.over(found.score + 2).score)
            );
        }
    }
}

#[test]
fn every_level_splits_as_the_scalar_code_does() {
    let costs = PartCosts::one_step((0..=150).map(|size| size * size), false);
    for board in boards(150) {
        let set = board.all_secrets();
        let mut splitter = Splitter::new(&board, &set);
        for guess in board.guesses() {
            splitter.split(guess);
            let (sizes, wins) = parts(&board, &set, guess);
            let squares = sizes.iter().map(|size| size.pow(2) as u64).sum::<u64>();
            assert_eq!(costs.of_split(splitter.sizes(), set.len()), 2 * squares + u64::from(!wins));
            let mut listed = Vec::new();
            for (verdict, &size) in splitter.sizes().iter().enumerate().filter(|(_, n)| **n > 0) {
                let mut part = Vec::new();
                splitter.list(verdict, &mut part);
                assert_eq!(part.len(), size.into());
                listed.push(part);
            }
            assert!(Split::new(&board, &set, guess).parts().eq(&listed), "{:?}", board.rules);
        }
    }
}

#[test]
fn every_level_splits_a_set_by_its_own_secrets_as_the_scorer_does() {
    for board in [5, 300].into_iter().flat_map(boards) {
        let set = board.all_secrets();
        let watch = Watch::new();
        let costs = PartCosts::one_step((0..=400).map(|size| size * size * size), false);
        let own = OwnParts::new(&board, &set, &Work::serial(&watch)).unwrap();
        let mut counts = Vec::new();
        own.weigh(&costs, |weight, guess| {
            let (sizes, _) = parts(&board, &set, guess);
            assert_eq!(weight, 2 * sizes.iter().map(|size| size.pow(3) as u64).sum::<u64>());
            counts.push(sizes.len());
        });
        let most = *counts.iter().max().unwrap();
        let best = most_own_parts(&board, &set, 0);
        assert_eq!((counts.len(), own.branching() + 1), (set.len(), most));
        assert_eq!((best.score.into(), parts(&board, &set, best.guess).0.len()), (most, most));
    }
}

#[test]
fn entropy_is_convex_and_close_to_floating_point() {
    let costs = PartCosts::entropy(Board::MAX_SECRETS).by_size;
    assert!(costs.windows(3).all(|three| three[0] + three[2] >= 2 * three[1]));
    for (size, &cost) in costs.iter().enumerate().skip(1) {
        let exact = size as f64 * (size as f64).log2();
        assert!((cost as f64 / 2_f64.powi(41) - exact).abs() < 1e-6);
    }
}

/// The benchmark divides the time of this advice by all pairs, so none may be skipped.
#[test]
fn no_family_is_skipped_at_the_opening_of_the_kernel_benchmark() {
    let rules = Rules::MOO.to_builder().leading_zero(false).build().unwrap();
    let board = Board::new(rules, rules.codes());
    let watch = Watch::new();
    let set = board.all_secrets();
    let costs = PartCosts::one_step((0..=4536).map(|n| n * n), false);
    let bounds = FamilyBounds::new(&board, &set);
    let work = Work::serial(&watch);
    let (lightest, _) = Weigher::new(&board, &set, &costs, &work).lightest(&bounds).unwrap();
    assert!(bounds.best_cases(&costs).all(|(bound, _)| bound < lightest));
}
