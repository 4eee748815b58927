//! Reviews where the attempt limit matters.

use baseball_core::{Clue, Guess, Rules};
use baseball_solver::{Grade, Method, Position, Rating, Reviewer, Summary, Watch};
use proptest::prelude::*;
use rayon::prelude::*;

use crate::reference::{PlainSearch, candidates, parts};
use crate::{all_small_rules, clue, games, limited, position, rules, seeded, sized};

fn grade(rules: Rules, lines: &[&str], guess: &str) -> Grade {
    let position = position(rules, lines);
    Reviewer::new(rules)
        .unwrap()
        .grade(position.clues(), guess.parse().unwrap(), &Watch::new())
        .unwrap()
}

#[test]
fn the_known_guesses_get_their_chances() {
    for (attempts, lines, guess, expected) in [
        (4, &["3465 1 2"][..], "1234", (Some(68), Some(74), 180)),
        (5, &["1234 1 0", "5678 0 3", "1294 1 0"], "1485", (Some(9), Some(10), 33)),
        (10, &["3465 1 2"], "1234", (None, None, 180)),
    ] {
        let grade = grade(limited(Rules::STANDARD, attempts), lines, guess);
        assert_eq!((grade.wins, grade.best_wins, grade.remaining), expected);
        assert_eq!(grade.lowers_the_chance(), attempts < 10);
    }
}

#[test]
fn a_guess_that_is_only_best_under_the_limit_keeps_its_loss_and_gets_no_blame() {
    let rules = limited(Rules::MASTERMIND, 5);
    let best = grade(rules, &["1123 1 1", "1415 1 1"], "1536");
    assert!(best.loss().unwrap() > 0.0);
    assert_eq!((best.wins, best.best_wins), (Some(best.remaining), Some(best.remaining)));
    assert_eq!(grade(rules, &[], "1123").wins, None);
}

#[test]
fn a_clue_that_told_nothing_still_spends_an_attempt() {
    let rules = limited(Rules::STANDARD, 5);
    let clues = position(rules, &["3465 1 2", "3465 1 2", "1234 0 2"]);
    let review = Reviewer::new(rules).unwrap().review(clues.clues(), &Watch::new()).unwrap();
    assert_eq!(review.attempts[2].grade.wins, Some(68));
}

#[test]
fn chances_are_absent_beyond_the_budget_and_may_be_there_without_totals() {
    let (rules, lines) = (limited(rules(5, 8, false), 4), ["01234 1 2"]);
    let clues = position(rules, &lines).clues().to_vec();
    let figures = [1, 500].map(|time| {
        let watch = Watch::new().with_budget(std::time::Duration::from_millis(time));
        let grade =
            Reviewer::new(rules).unwrap().grade(&clues, "01567".parse().unwrap(), &watch).unwrap();
        (grade.total, grade.wins)
    });
    let all = parts(&candidates(rules, &clues), "01567".parse().unwrap());
    let most_parts = |part| rules.guesses().map(|guess| parts(part, guess).len() as u64).max();
    let wins = all.iter().map(|part| most_parts(part)).sum();
    assert_eq!(figures, [(None, None), (None, wins)]);
}

/// Grades every guess under each limit that can bind.
fn chances_agree_with_the_plain_search(rules: Rules, clues: &[Clue]) {
    let (set, mut plain) = (candidates(rules, clues), PlainSearch::new(rules));
    for left in 1..=5 {
        let mut reviewer = Reviewer::new(limited(rules, clues.len() as u32 + left)).unwrap();
        let (least, least_in_time) = (plain.total(&set, None), plain.total(&set, Some(left)));
        for guess in rules.guesses() {
            let grade = reviewer.grade(clues, guess, &Watch::new()).unwrap();
            let (wins, best_wins) = (plain.wins_with(&set, guess, left), plain.wins(&set, left));
            let is_certain = wins == set.len() as u64;
            let is_hint = is_certain && plain.total_with(&set, guess, Some(left)) == least_in_time;
            let about = format!("{rules:?} {clues:?} {left} {guess}");
            match grade.best_chance {
                None => assert!(is_certain && (!is_hint || grade.loss() == Some(0.0)), "{about}"),
                Some(best) => {
                    assert!(!is_certain || least_in_time != least, "{about}");
                    assert_eq!(
                        (grade.wins, grade.best_wins),
                        (Some(wins), Some(best_wins)),
                        "{about}"
                    );
                    assert_eq!(
                        (plain.wins_with(&set, best, left), best == guess),
                        (best_wins, wins == best_wins)
                    );
                }
            }
        }
    }
}

#[test]
fn all_small_rules_agree_with_the_plain_search() {
    all_small_rules(36)
        .into_par_iter()
        .for_each(|rules| chances_agree_with_the_plain_search(rules, &[]));
}

/// Every game that following the default advice can lead to.
fn games_by_hints(position: &Position) -> Vec<Vec<Clue>> {
    if position.is_solved() || position.rules().attempts() == Some(position.clues().len() as u32) {
        return vec![position.clues().to_vec()];
    }
    let advice = position.advise().unwrap();
    assert!(matches!(advice.method, Method::Optimal | Method::Wins));
    let after = |part: Vec<Guess>| {
        let mut next = position.clone();
        next.push(clue(position.rules(), part[0], advice.guess)).unwrap();
        games_by_hints(&next)
    };
    parts(&Vec::from_iter(position.candidates()), advice.guess)
        .into_iter()
        .flat_map(after)
        .collect()
}

fn hints_earn_no_blame(rules: Rules) {
    let mut reviewer = Reviewer::new(rules).unwrap();
    for clues in games_by_hints(&position(rules, &[])) {
        let review = reviewer.review(&clues, &Watch::new()).unwrap();
        let text = review.display(baseball_core::Language::English).to_string();
        assert!(text.contains("Every guess was perfect") && !text.contains("Weaker"), "{text}");
        assert!(review.attempts.iter().all(|one| one.grade.rating == Some(Rating::Best)));
        assert!(
            !review.attempts.iter().any(|attempt| attempt.grade.lowers_the_chance()),
            "{clues:?}"
        );
    }
}

#[test]
fn following_the_hints_earns_no_blame_in_any_game_of_the_presets_with_a_tight_limit() {
    let tight =
        [limited(Rules::CLASSIC, 5), limited(Rules::MASTERMIND, 5), limited(Rules::STANDARD, 4)];
    tight.into_par_iter().take(sized(1, 3)).for_each(hints_earn_no_blame);
}

#[test]
fn the_means_of_a_summary_are_over_the_games_that_have_a_guess_and_exact_figures() {
    let review = |rules, lines: &[&str]| {
        Reviewer::new(rules).unwrap().review(position(rules, lines).clues(), &Watch::new()).unwrap()
    };
    let mut summary = Summary::default();
    summary.add(&review(Rules::CLASSIC, &[]));
    summary.add(&review(rules(5, 10, false), &["01234 5S"]));
    assert_eq!((summary.graded(), summary.attempts()), (0, None));
    let games =
        [review(Rules::CLASSIC, &["123 3S"]), review(Rules::CLASSIC, &["123 1B", "123 1B"])];
    games.iter().for_each(|game| summary.add(game));
    assert_eq!((summary.graded(), summary.won(), summary.attempts()), (2, 2, Some(1.5)));
    assert_eq!((summary.loss(), summary.par()), (Some(0.5), Some(2337.0 / 504.0)));
    assert_eq!(summary.luck(), Some((games[0].luck().unwrap() + games[1].luck().unwrap()) / 2.0));
    #[cfg(feature = "serde")]
    assert_eq!(serde_json::to_value(summary).unwrap()["attempts"], 1.5);
}

proptest! {
    #![proptest_config(seeded(sized(6, 32)))]

    #[test]
    fn following_the_hints_earns_no_blame((rules, ..) in games(150, 0), attempts in 1..6_u32) {
        hints_earn_no_blame(limited(rules, attempts));
    }

    #[test]
    fn random_positions_agree_with_the_plain_search((rules, _, clues) in games(130, 2)) {
        prop_assume!(candidates(rules, &clues).len() <= 20);
        chances_agree_with_the_plain_search(rules, &clues);
    }
}
