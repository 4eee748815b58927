//! With two attempts left, a guess wins for as many secrets as it makes parts.

use baseball_core::{Clue, Guess, Language, Rules, Secret};
use baseball_solver::{Method, Position, Rating, Review, Reviewer, Watch};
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

/// The guess that the table shows under `better` in a row. It is the row's second code.
fn better_in_row(review: &Review, row: usize) -> Option<Guess> {
    let line = &review.display(Language::English).table()[row];
    let length = review.attempts[0].clue.guess().digits().len();
    let cells = line.split_whitespace().skip_while(|cell| !cell.ends_with('B')).skip(2);
    cells.filter(|cell| cell.len() == length).find_map(|cell| cell.parse().ok())
}

fn review_after_three_clues(guess: Guess, watch: &Watch) -> Review {
    let position = position(limited(rules(6, 10, false), 5), &THREE_CLUES);
    let secret = Secret::from(position.candidate(0).unwrap());
    let clues = [position.clues(), &[secret.clue(guess)]].concat();
    Reviewer::new(position.rules()).unwrap().review(&clues, watch).unwrap()
}

#[test]
fn the_review_judges_by_the_wins_and_not_by_the_bits() {
    let position = position(limited(rules(6, 10, false), 5), &THREE_CLUES);
    let set = Vec::from_iter(position.candidates());
    let telling = position.advise_by(Method::Entropy, &Watch::new()).unwrap().guess;
    let grade = review_after_three_clues(telling, &within(100)).attempts[3].grade;
    assert_eq!(
        (grade.wins, grade.best_wins, grade.rating),
        (Some(13), Some(17), Some(Rating::Weak))
    );
    assert_eq!(parts(&set, grade.better.unwrap()).len(), 17);

    let sampled = review_after_three_clues(telling, &within(50));
    let grade = sampled.attempts[3].grade;
    assert_eq!((grade.wins, grade.best_wins, grade.rating), (Some(13), None, None));
    assert!(parts(&set, better_in_row(&sampled, 4).unwrap()).len() > 13);
}

#[test]
fn a_hint_that_keeps_a_certain_win_gets_no_better_guess_for_its_bits() {
    let rules = limited(rules(5, 10, false), 5);
    let position = position(rules, &["01234 0S4B", "12546 3S0B", "12047 2S1B"]);
    let before = Position::with_clues(rules, &position.clues()[..2]).unwrap();
    assert_eq!(before.advise_watched(&within(50)).unwrap().guess.to_string(), "12047");
    let review = Reviewer::new(rules).unwrap().review(position.clues(), &within(50)).unwrap();
    assert_eq!(better_in_row(&review, 3), None);
}

/// A game of hints, after one drawn guess so that its digits are not in the order of first use.
fn played_by_hints(rules: Rules, seed: u64, watch: &Watch) -> Vec<Clue> {
    let secret = Secret::from_seed(rules, seed);
    let mut clues = vec![secret.clue(Secret::from_seed(rules, !seed).reveal())];
    while rules.attempts_after(clues.len()) != Some(0) {
        let advice = Position::with_clues(rules, &clues).unwrap().advise_watched(watch);
        let Ok(advice) = advice else { break };
        clues.push(secret.clue(advice.guess));
    }
    clues
}

proptest! {
    #![proptest_config(seeded(sized(60, 400)))]

    #[test]
    fn unless_a_rating_proves_it_no_better_guess_stands_beside_a_hint(
        (length, digits, repeats) in prop::sample::select(&[(5, 10, false), (5, 7, false), (5, 6, true), (6, 9, false), (7, 10, true)][..]),
        attempts in 3..8_u32,
        budget in prop::sample::select(&[0, 2, 10, 50][..]),
        seed: u64,
    ) {
        let (rules, watch) = (limited(rules(length, digits, repeats), attempts), within(budget));
        let review = Reviewer::new(rules)?.review(&played_by_hints(rules, seed, &watch), &watch)?;
        for (index, attempt) in review.attempts.iter().enumerate().skip(1) {
            let text = review.display(Language::English);
            prop_assert_eq!(better_in_row(&review, index + 1), attempt.grade.better, "{}", text);
        }
    }
}

fn most_parts(rules: Rules, set: &[Guess], candidates_only: bool) -> usize {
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
