//! The word for each guess, and reviews in words.

use baseball_core::{Clue, Guess, Language, Rules};
use baseball_solver::{Grade, Method, Rating, Review, Reviewer, Summary, Watch};
use proptest::prelude::*;
use rayon::prelude::*;
use unicode_width::UnicodeWidthStr;

use crate::reference::{PlainSearch, candidates, parts};
use crate::{all_small_rules, games, limited, position, rules, seeded, sized};

fn review(rules: Rules, lines: &[&str]) -> Review {
    Reviewer::new(rules).unwrap().review(position(rules, lines).clues(), &Watch::new()).unwrap()
}

/// The rating and its loss, straight from their definitions.
fn plain_rating(plain: &mut PlainSearch, set: &[Guess], guess: Guess, left: u32) -> (Rating, f64) {
    let (all, is_useless) = (set.len() as u64, parts(set, guess) == [set] && set != [guess]);
    let (wins, best_wins) = (plain.wins_with(set, guess, left), plain.wins(set, left));
    let own = match is_useless {
        true => plain.total(set, Some(left - 1)).map(|total| all + total),
        false => plain.total_with(set, guess, Some(left)),
    };
    let loss = own.map(|own| (own - plain.total(set, Some(left)).unwrap()) as f64 / all as f64);
    let rating = match loss {
        _ if is_useless => Rating::Wasted,
        Some(0.0) => Rating::Best,
        Some(..0.1) => Rating::Good,
        None if wins == best_wins => Rating::Best,
        None if best_wins < all && wins as f64 / best_wins as f64 >= 0.9 => Rating::Good,
        _ => Rating::Weak,
    };
    (rating, loss.unwrap_or(0.0))
}

fn ratings_agree_with_the_plain_search(rules: Rules, clues: &[Clue]) {
    let (set, mut plain) = (candidates(rules, clues), PlainSearch::new(rules));
    for left in [1, 2, 3, 4, 5, 12] {
        let mut reviewer = Reviewer::new(limited(rules, clues.len() as u32 + left)).unwrap();
        for guess in rules.guesses() {
            let grade = reviewer.grade(clues, guess, &Watch::new()).unwrap();
            let (rating, loss) = plain_rating(&mut plain, &set, guess, left);
            let about = format!("{rules:?} {clues:?} {left} {guess}");
            assert_eq!((grade.rating, grade.rated_loss), (Some(rating), Some(loss)), "{about}");
            let better = grade.better.map(|better| plain_rating(&mut plain, &set, better, left).0);
            assert_eq!(better, (rating != Rating::Best).then_some(Rating::Best), "{about}");
        }
    }
}

#[test]
fn all_small_rules_are_rated_as_by_the_plain_search() {
    let small = all_small_rules(sized(20, 36));
    small.into_par_iter().for_each(|rules| ratings_agree_with_the_plain_search(rules, &[]));
}

#[test]
fn a_guess_is_rated_by_its_total_within_the_limit() {
    let rules = limited(Rules::MASTERMIND, 5);
    let clues = position(rules, &["1123 1 1", "1415 1 1"]).clues().to_vec();
    let mut reviewer = Reviewer::new(rules).unwrap();
    let mut grade = |guess| reviewer.grade(&clues, guess, &Watch::new()).unwrap();
    let [weak, best] = ["6644", "1536"].map(|guess| grade(guess.parse().unwrap()));
    assert_eq!((weak.rating, weak.rated_loss), (Some(Rating::Weak), Some(7.0 / 39.0)));
    assert_eq!((best.rating, best.rated_loss, best.better), (Some(Rating::Best), Some(0.0), None));
    assert_eq!(grade(weak.better.unwrap()).rating, Some(Rating::Best));
}

#[test]
fn beyond_the_exact_search_there_is_no_rating_and_the_table_has_bits() {
    let large = review(rules(5, 10, false), &["01234 1 2", "01234 1 2"]);
    for Grade { rating, better, rated_loss, .. } in large.attempts.iter().map(|one| one.grade) {
        assert_eq!((rating, better, rated_loss), (None, None, None));
    }
    let headings = |review: &Review| review.display(Language::English).table().remove(0);
    assert_eq!(headings(&large), "#  guess  verdict  left     bits");
    let exact = review(Rules::CLASSIC, &["123 1B", "123 1B"]);
    assert_eq!(headings(&exact), "#  rating  guess  verdict  left  better  loss   luck");
}

#[test]
fn a_summary_counts_every_game_and_a_late_home_run_is_no_win() {
    let late = review(limited(Rules::CLASSIC, 1), &["456 out", "123 3S"]);
    assert!(late.is_won() && !late.won_in_time);
    let mut summary = Summary::default();
    for game in [
        late,
        review(limited(Rules::CLASSIC, 2), &["456 out", "123 3S"]),
        review(Rules::CLASSIC, &[]),
        review(rules(5, 10, false), &["01234 5S"]),
    ] {
        summary.add(&game);
    }
    assert_eq!((summary.games(), summary.won(), summary.graded()), (4, 2, 2));
    assert_eq!((summary.attempts_to_win(), summary.attempts()), (Some(1.5), Some(2.0)));
    let text = summary.display(Language::English).to_string();
    assert!(text.starts_with("2 of 4 games won, in 1.50 attempts on average.\n"), "{text}");
    assert!(text.contains("over the 2 games"), "{text}");
}

#[test]
fn a_worst_case_past_the_limit_says_how_many_attempts_are_left() {
    for (attempts, warns) in [(3, true), (6, false)] {
        let position = position(limited(Rules::CLASSIC, attempts), &["123 1B"]);
        let advice = position.advise_by(Method::WorstCase, &Watch::new()).unwrap();
        let [english, korean] =
            [Language::English, Language::Korean].map(|it| advice.display(it).to_string());
        assert_eq!(english.contains("only 2 attempts are left"), warns, "{english}");
        assert_eq!(korean.contains("2번만"), warns, "{korean}");
    }
}

proptest! {
    #![proptest_config(seeded(sized(12, 48)))]

    #[test]
    fn random_positions_are_rated_as_by_the_plain_search((rules, _, clues) in games(130, 2)) {
        prop_assume!(candidates(rules, &clues).len() <= 20);
        ratings_agree_with_the_plain_search(rules, &clues);
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_review_in_words_fits_80_columns_and_shows_no_empty_figure((rules, _, clues) in games(200, 6)) {
        let review = Reviewer::new(rules)?.review(&clues, &Watch::new())?;
        let mut summary = Summary::default();
        summary.add(&review);
        for &language in Language::ALL {
            let text = format!("{}\n{}", review.display(language), summary.display(language));
            prop_assert!(text.lines().all(|line| line.width() <= 80), "{text}");
            prop_assert!(![" 0.00", "-0.00", "+0.00", "\x1b"].iter().any(|odd| text.contains(odd)), "{text}");
        }
    }
}
