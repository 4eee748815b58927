use baseball_core::{Clue, Game, Rules, Secret, strategies};
use baseball_sheet::read_clue;
use baseball_solver::{Notebook, Position};
use proptest::prelude::*;

use crate::reference::candidates;
use crate::{clue, games, rules, seeded, sized};

fn suspects(rules: Rules, clues: &[Clue]) -> Vec<usize> {
    let without = |index: usize| [&clues[..index], &clues[index + 1..]].concat();
    let contradictory = candidates(rules, clues).is_empty();
    (0..clues.len())
        .filter(|&i| contradictory && !candidates(rules, &without(i)).is_empty())
        .collect()
}

#[test]
fn a_clue_from_other_rules_is_refused() {
    let (clue, mut notebook) =
        (read_clue(Rules::MOO, "0123 out").unwrap(), Notebook::new(Rules::STANDARD).unwrap());
    assert!(notebook.record(clue).is_err() && notebook.undo().is_none());
    assert!(Position::with_clues(Rules::STANDARD, &[clue]).is_err());
}

#[test]
fn a_wrong_clue_that_stands_twice_is_no_suspect() {
    let [a, b] = ["123 2S", "123 out"].map(|line| read_clue(Rules::CLASSIC, line).unwrap());
    for (clues, expected) in
        [(vec![a, b], vec![0, 1]), (vec![a, a, a, b], vec![3]), (vec![a, b, b, a], vec![])]
    {
        assert_eq!(Position::with_clues(Rules::CLASSIC, &clues).unwrap().suspects(), expected);
    }
}

/// Too many candidates to list, so each clue takes a new count.
#[test]
fn large_positions_count_as_the_reference_does() {
    let rules = rules(7, 6, true);
    let mut position = Position::new(rules).unwrap();
    for line in ["0000000 out", "1111111 1S", "0123455 2 3", "0000000 1S"] {
        position.push(read_clue(rules, line).unwrap()).unwrap();
        let expected = candidates(rules, position.clues());
        assert_eq!(position.remaining(), expected.len() as u64);
        let guess = "5011223".parse().unwrap();
        let plain = crate::reference::parts(&expected, guess);
        let sizes =
            plain.iter().map(|part| (Secret::from(part[0]).score(guess), part.len() as u64));
        let parts = position.parts(guess).unwrap();
        assert!(parts.len() == plain.len() && sizes.into_iter().all(|part| parts.contains(&part)));
        assert!(position.candidates().eq(expected));
    }
    assert_eq!(position.suspects(), [0, 3]);
}

#[test]
fn a_hundred_thousand_clues_are_sifted() {
    let (rules, secret) = (Rules::STANDARD, "7356".parse().unwrap());
    let guesses = rules.codes().filter(|&guess| guess != secret).cycle().take(100_000);
    let mut clues: Vec<_> = guesses.map(|guess| clue(rules, secret, guess)).collect();
    assert!(Position::with_clues(rules, &clues).unwrap().candidates().eq([secret]));
    clues[99_000] = read_clue(rules, "7356 out").unwrap();
    assert_eq!(Position::with_clues(rules, &clues).unwrap().suspects(), [99_000]);
}

proptest! {
    #![proptest_config(seeded(sized(64, 256)))]

    /// Each clue is true of one of two secrets, and mostly of the first. Some stand several times.
    #[test]
    fn counting_finds_what_filtering_all_codes_does(
        (rules, guesses) in strategies::small_rules(2000).prop_flat_map(|rules| {
            (Just(rules), prop::collection::vec((strategies::guess(rules), 0..9_u64, 1..4_usize), 0..9))
        }),
        seed: u32,
    ) {
        let secret = |which| Secret::from_seed(rules, u64::from(seed) + which / 8);
        let copies = |&(guess, which, copies): &(_, u64, usize)| vec![secret(which).clue(guess); copies];
        let clues = Vec::from_iter(guesses.iter().flat_map(copies));
        let (position, expected) = (Position::with_clues(rules, &clues)?, candidates(rules, &clues));
        prop_assert_eq!(&Vec::from_iter(position.candidates()), &expected);
        prop_assert_eq!(position.remaining(), expected.len() as u64);
        prop_assert_eq!(Vec::from_iter(position.candidates()), expected);
        prop_assert_eq!(position.suspects(), suspects(rules, &clues));
    }

    #[test]
    fn one_wrong_verdict_that_leaves_no_secret_is_a_suspect(
        (rules, _, mut clues) in games(1000, 8), wrong: prop::sample::Index, seed: u64,
    ) {
        prop_assume!(!clues.is_empty());
        let wrong = wrong.index(clues.len());
        clues[wrong] = clue(rules, Secret::from_seed(rules, seed).reveal(), clues[wrong].guess());
        let position = Position::with_clues(rules, &clues)?;
        prop_assert_eq!(position.suspects().contains(&wrong), position.remaining() == 0);
    }

    #[test]
    fn the_position_of_a_game_can_be_taken_apart_clue_by_clue((rules, secret, clues) in games(200, 4)) {
        let rules = rules.to_builder().attempts(None).build()?;
        let mut game = Game::from_secret(rules, secret.into())?;
        for clue in &clues {
            prop_assert_eq!(Secret::from(secret).clue(clue.guess()), *clue);
            game.guess(clue.guess())?;
        }
        let (mut position, of_view) = (Position::try_from(&game)?, Position::try_from(&game.view())?);
        prop_assert_eq!((of_view.rules(), of_view.clues()), (rules, &clues[..]));
        for count in (0..=clues.len()).rev() {
            let set = candidates(rules, &clues[..count]);
            let agrees = |it: &Position| rules.guesses().all(|code| it.may_be(code) == set.contains(&code));
            prop_assert!(agrees(&position) && position.remaining() == set.len() as u64 && agrees(&position));
            prop_assert_eq!(position.pop(), clues[..count].last().copied());
        }
    }

    #[test]
    fn a_notebook_agrees_with_a_list_that_is_sifted_afresh(
        (rules, moves) in games(100, 0).prop_flat_map(|(rules, ..)| {
            (Just(rules), prop::collection::vec((0..9_u64, strategies::guess(rules)), 0..40))
        })
    ) {
        let (mut notebook, mut states) = (Notebook::new(rules)?, vec![Vec::<Clue>::new()]);
        for (kind, guess) in moves {
            let mut clues = states.last().unwrap().clone();
            if kind < 2 {
                prop_assert_eq!(notebook.undo().is_some(), states.len() > 1);
                states.truncate(states.len().max(2) - 1);
            } else if kind == 8 {
                let index = guess.digits().map(usize::from).sum::<usize>() % (clues.len() + 1);
                prop_assert_eq!(notebook.remove(index), clues.get(index).copied());
                if index < clues.len() {
                    clues.remove(index);
                    states = vec![clues];
                }
            } else {
                let new = clue(rules, Secret::from_seed(rules, kind / 6).reveal(), guess);
                match clues.iter_mut().find(|old| old.guess() == guess) {
                    Some(old) => *old = new,
                    None => clues.push(new),
                }
                notebook.record(new)?;
                states.push(clues);
            }
            let (position, clues) = (notebook.position(), states.last().unwrap());
            prop_assert_eq!(position.clues(), clues);
            prop_assert_eq!(position.suspects(), suspects(rules, clues));
            prop_assert!(position.candidates().eq(candidates(rules, clues)));
            prop_assert_eq!(position.advise(), Position::with_clues(rules, clues)?.advise());
        }
    }
}
