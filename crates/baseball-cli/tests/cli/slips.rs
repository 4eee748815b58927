//! A clumsy player at `solve`, who mends each refused line by typing only the verdict again.

use baseball_core::{Guess, Rules, Secret};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::program::run;

/// A code with one symbol dropped, doubled, or replaced by a neighbour, a zero or a letter.
fn mistyped(code: &str, kind: usize, at: Index) -> String {
    let mut symbols = Vec::from_iter(code.chars());
    let at = at.index(symbols.len());
    match kind {
        0 => _ = symbols.remove(at),
        1 => symbols.insert(at, symbols[at]),
        2 => symbols[at] = symbols[(at + 1) % symbols.len()],
        3 => symbols[at] = '0',
        _ => symbols[at] = 'x',
    }
    String::from_iter(symbols)
}

/// The guesses that get a verdict from these lines.
fn booked(flags: &str, lines: &[&str]) -> Vec<String> {
    let solved = run(&format!("solve --json --method first {flags}"), lines.join("\n"));
    solved.each("clue", "guess").iter().map(|guess| guess.as_str().unwrap().into()).collect()
}

fn games() -> impl Strategy<Value = (&'static str, Rules)> {
    let letters = Rules::STANDARD.to_builder().digit_set("RGBYOP".parse().unwrap());
    prop::sample::select(vec![
        ("--rules classic", Rules::CLASSIC),
        ("--rules moo", Rules::MOO),
        ("--rules mastermind", Rules::MASTERMIND),
        ("--digits RGBYOP", letters.build().unwrap()),
    ])
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn no_verdict_goes_to_a_guess_that_was_not_played(
        (flags, rules) in games(),
        seeds: [u64; 2],
        (kind, at) in (0..5_usize, any::<Index>()),
        rest in prop::sample::select(&["", " 1S", ",out", " 1S9B", ": 1 0", " otu"][..]),
        has_changed_its_mind: bool,
    ) {
        let [played, dropped] = seeds.map(|seed| Secret::from_seed(rules, seed).reveal().to_string());
        let slip = mistyped(&played, kind, at);
        prop_assume!(Guess::parse(rules, &slip).is_err());
        let before = if has_changed_its_mind { dropped.as_str() } else { "" };
        let lines = [before, &(slip + rest), "1S"];
        prop_assert_eq!(booked(flags, &lines), [""; 0], "{:?}", lines);
    }

    #[test]
    fn a_mistyped_verdict_keeps_its_guess(
        (flags, rules) in games(),
        seed: Option<u64>,
        slip in prop::sample::select(&["1S 9B", "1S 1B 3O", "3 2", "otu", "1x", "Result: 5S 1B"][..]),
    ) {
        let own = seed.map(|seed| Secret::from_seed(rules, seed).reveal().to_string());
        let played = own.clone().unwrap_or(rules.codes().next().unwrap().to_string());
        let lines = [&own.unwrap_or_default(), slip, "1S"];
        prop_assert_eq!(booked(flags, &lines), [played], "{:?}", lines);
    }
}

#[test]
fn a_skipped_line_that_ends_in_numerals_drops_the_guess_and_is_no_error() {
    for before in ["", "356"] {
        for slip in ["guess 45", "try 45", "추측 45", "**Guess 45.**", "try 4-5", "Turn 10 # hm"]
        {
            assert_eq!(booked("--rules classic", &[before, slip, "1S"]), [""; 0], "{slip}");
            assert_eq!(run("solve --rules classic", format!("{before}\n{slip}\n456 1S")).status, 0);
        }
        for line in ["Turn 12:", "Turn 2", "12회", "Turn 1/9", "# try 45", "", "guess,S,B (0-10)"]
        {
            let played = if before.is_empty() { "123" } else { before };
            assert_eq!(booked("--rules classic", &[before, line, "1S"]), [played], "{line}");
        }
    }
}
