//! With two attempts left, a guess wins for as many secrets as it makes parts.

use baseball_core::{Language, Rules, Secret};
use baseball_solver::{Method, Position, Watch};
use proptest::prelude::*;

use crate::reference::{candidates, parts};
use crate::{games, limited, position, rules, seeded, sized, within};

const THREE_CLUES: [&str; 3] = ["312750 0S3B", "497238 1S3B", "296183 1S4B"];

#[test]
fn beyond_the_search_the_hint_wins_for_17_of_346() {
    let position = position(limited(rules(6, 10, false), 5), &THREE_CLUES);
    let set = Vec::from_iter(position.candidates());
    let advice = position.advise().unwrap();
    assert_eq!((advice.method, advice.sampled, advice.wins), (Method::Wins, false, Some(17)));
    assert_eq!((set.len(), parts(&set, advice.guess).len()), (346, 17));

    let hurried = position.advise_watched(&within(0)).unwrap();
    assert_eq!((hurried.method, hurried.sampled), (Method::Parts, true));
    assert_eq!(hurried.wins, Some(parts(&set, hurried.guess).len() as u64));
    assert!(hurried.display(Language::English).to_string().contains("best chance that was found"));
    assert!(hurried.display(Language::Korean).to_string().contains("찾아낸 수 중 승률 최대"));
}

/// So many secrets are not listed, and the sample holds only some of them.
#[test]
fn the_wins_on_a_sample_are_counted_over_all_secrets() {
    let rules = limited(rules(6, 10, true), 2);
    let position = Position::new(rules).unwrap();
    for advice in [position.advise(), position.advise_by(Method::Wins, &Watch::new())] {
        let advice = advice.unwrap();
        let verdicts = rules.codes().map(|code| Secret::from(code).score(advice.guess));
        let wins = std::collections::HashSet::<_>::from_iter(verdicts).len() as u64;
        assert_eq!((advice.method, advice.wins), (Method::Parts, Some(wins)));
    }
}

fn most_parts(rules: Rules, set: &[baseball_core::Guess], candidates_only: bool) -> usize {
    let guesses = if candidates_only { set.to_vec() } else { rules.guesses().collect() };
    guesses.into_iter().map(|guess| parts(set, guess).len()).max().unwrap()
}

proptest! {
    #![proptest_config(seeded(sized(100, 1000)))]

    /// A budget of nothing turns the search off.
    #[test]
    fn with_no_search_the_hint_has_the_most_wins((rules, _, clues) in games(300, 2), only: bool) {
        let position = Position::with_clues(limited(rules, clues.len() as u32 + 2), &clues)?;
        let advice = position.with_candidates_only(only).advise_watched(&within(0))?;
        let set = candidates(rules, &clues);
        let most = most_parts(rules, &set, only);
        prop_assert_eq!(parts(&set, advice.guess).len(), most);
        prop_assert_eq!(advice.wins.unwrap_or(advice.remaining), most as u64);
        let proof = if most == set.len() { Method::Optimal } else { Method::Wins };
        prop_assert_eq!(advice.method, proof);
    }
}
