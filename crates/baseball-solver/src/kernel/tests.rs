//! Every vector path against `Secret::score`.
#![allow(clippy::too_many_lines, clippy::excessive_nesting)]

use std::collections::BTreeMap;

use baseball_core::{Rules, Secret};
use fearless_simd::Level;

use super::{Kernel, Widest};
use crate::Watch;
use crate::board::{Board, Id};
use crate::code::Code;
use crate::outlook::Outlook;
use crate::scale::Scale;
use crate::scan::Scan;

fn levels() -> Vec<Level> {
    let mut levels = vec![Level::fallback(), Level::baseline()];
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
    let shapes =
        (1..=10).flat_map(|length| [(length, 9, false), (length, 2, true), (length, 9, true)]);
    shapes.flat_map(move |(length, high, repeats)| {
        let rules = Rules::MOO.to_builder().length(length).digits(0..=high).repeats(repeats);
        let rules = rules.build().unwrap();
        let drawn = move |count| {
            let codes = (0..count).map(|seed| Code::from(Secret::from_seed(rules, seed).reveal()));
            Vec::from_iter(codes.collect::<std::collections::BTreeSet<_>>())
        };
        levels().into_iter().map(move |level| {
            let board =
                Board::with_guesses(rules, &drawn(secrets), drawn(secrets + 90).into_iter());
            Board { kernel: Kernel(level), ..board }
        })
    })
}

/// The sizes of the parts, and whether one is the home run.
fn parts(board: &Board, set: &[Id], guess: Code) -> (Vec<usize>, bool) {
    let (guess, mut sizes) = (guess.to_guess(board.rules), BTreeMap::new());
    for &id in set {
        let verdict = Secret::from(board.secret(id).code.to_guess(board.rules)).score(guess);
        *sizes.entry((verdict.strikes(), verdict.balls())).or_insert(0) += 1;
    }
    (sizes.values().copied().collect(), sizes.contains_key(&(board.length() as u8, 0)))
}

#[test]
fn every_level_weighs_as_the_scorer_does_and_no_bound_is_too_high() {
    // Over 255 secrets, so that the byte counters are poured more than once.
    for board in boards(400) {
        let (set, watch) = (board.everyone(), Watch::new());
        let scale = Scale::one_step((0..=400).map(|size| size * size * size), false);
        let (outlook, mut scan) =
            (Outlook::new(&board, &set), Scan::new(&board, &set, &scale, &watch));
        for (bound, family) in outlook.bounds(&scale) {
            scan.weigh(family, |weight, guess| {
                let (sizes, wins) = parts(&board, &set, guess.code);
                let cubes: usize = sizes.iter().map(|size| size.pow(3)).sum();
                assert_eq!(weight, 2 * cubes as u64 + u64::from(!wins), "{:?}", board.rules);
                assert!(bound <= weight);
                assert!(sizes.len() - usize::from(wins) <= outlook.branching());
            })
            .unwrap();
        }
    }
}

#[test]
fn every_level_finds_the_guess_with_the_most_parts() {
    for board in [3, 9, 48].into_iter().flat_map(boards) {
        let set = board.everyone();
        let score = |guess| {
            let (sizes, wins) = parts(&board, &set, guess);
            sizes.len() + usize::from(wins)
        };
        let best = board.families.iter().flat_map(|f| &f.codes).map(|&guess| score(guess)).max();
        let spread = board.kernel.run(board.length(), Widest { board: &board, set: &set });
        assert_eq!(Some(spread.score.into()), best, "{:?}", board.rules);
        assert_eq!(Some(score(spread.guess.code)), best);
    }
}

#[test]
fn entropy_is_convex_and_close_to_floating_point() {
    let costs = Scale::entropy(Board::MAX_SECRETS).costs;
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
    let board = Board::new(rules, &rules.codes().map(Code::from).collect::<Vec<_>>());
    let (set, scale) = (board.everyone(), Scale::one_step((0..=4536).map(|n| n * n), false));
    let outlook = Outlook::new(&board, &set);
    let (lightest, _) = Scan::new(&board, &set, &scale, &Watch::new()).lightest(&outlook).unwrap();
    assert!(outlook.bounds(&scale).all(|(bound, _)| bound < lightest));
}
