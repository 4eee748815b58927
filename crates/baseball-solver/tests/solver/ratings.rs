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

/// The rating, straight from its definition.
fn plain_rating(plain: &mut PlainSearch, set: &[Guess], guess: Guess, left: u32) -> Rating {
    let (all, is_useless) = (set.len() as u64, parts(set, guess) == [set] && set != [guess]);
    let (wins, best_wins) = (plain.wins_with(set, guess, left), plain.wins(set, left));
    let own = match is_useless {
        true => plain.total(set, Some(left - 1)).map(|total| all + total),
        false => plain.total_with(set, guess, Some(left)),
    };
    let loss = own.map(|own| (own - plain.total(set, Some(left)).unwrap()) as f64 / all as f64);
    match loss {
        _ if is_useless => Rating::Wasted,
        Some(0.0) => Rating::Best,
        Some(..0.1) => Rating::Good,
        None if wins == best_wins => Rating::Best,
        None if best_wins < all && wins as f64 / best_wins as f64 >= 0.9 => Rating::Good,
        _ => Rating::Weak,
    }
}

fn ratings_agree_with_the_plain_search(rules: Rules, clues: &[Clue]) {
    let (set, mut plain) = (candidates(rules, clues), PlainSearch::new(rules));
    for left in [1, 2, 3, 4, 5, 12] {
        let mut reviewer = Reviewer::new(limited(rules, clues.len() as u32 + left)).unwrap();
        for guess in rules.guesses() {
            let grade = reviewer.grade(clues, guess, &Watch::new()).unwrap();
            let rating = plain_rating(&mut plain, &set, guess, left);
            let about = format!("{rules:?} {clues:?} {left} {guess}");
            assert_eq!(grade.rating, Some(rating), "{about}");
            let better = grade.better.map(|better| plain_rating(&mut plain, &set, better, left));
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
    assert_eq!(weak.rating, Some(Rating::Weak));
    assert_eq!((best.rating, best.better), (Some(Rating::Best), None));
    assert_eq!(grade(weak.better.unwrap()).rating, Some(Rating::Best));
}

#[test]
fn beyond_the_exact_search_a_row_with_no_rating_has_bits() {
    let large = review(rules(5, 10, false), &["01234 1 2", "01234 1 2", "01243 1 2"]);
    let ratings = large.attempts.iter().map(|one| (one.grade.rating, one.grade.better));
    assert!(ratings.eq([(Some(Rating::Best), None), (Some(Rating::Wasted), None), (None, None)]));
    let headings = |review: &Review| review.display(Language::English).table().remove(0);
    assert_eq!(headings(&large), "#  rating  guess  verdict  left  better  loss     bits");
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
        prop_assume!(candidates(rules, &clues).len() <= sized(12, 20));
        ratings_agree_with_the_plain_search(rules, &clues);
    }
}

proptest! {
    #![proptest_config(seeded(sized(24, 96)))]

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

/// The figure before ` attempts` in the sentence that starts so, or 0 where there is none.
fn said(text: &str, start: &str) -> f64 {
    let Some((_, rest)) = text.split_once(start) else { return 0.0 };
    let figure = rest.split(" attempt").next().unwrap();
    if figure.starts_with("less than") { 0.0 } else { figure.parse().unwrap() }
}

fn luck_said(text: &str) -> f64 {
    said(text, "Good luck saved ") - said(text, "Bad luck cost ")
}

/// The sum of the column `loss`, whose cells end where its heading does.
fn loss_in_table(table: &[String]) -> f64 {
    let Some(start) = table[0].find(" loss") else { return 0.0 };
    let cells = table[1..].iter().filter_map(|row| row.get(start..start + 5));
    cells.filter_map(|cell| cell.trim().parse::<f64>().ok()).sum()
}

#[test]
fn the_loss_of_a_best_guess_is_given_with_no_cause_or_blame() {
    let game = review(limited(Rules::CLASSIC, 5), &["863 0S2B", "124 0S1B", "682 3S"]);
    let text = game.display(Language::English).to_string();
    assert!(text.contains("Every guess was perfect.") && !text.contains("Weaker"), "{text}");
    assert!(text.contains("The guesses rated best have a loss of 0.11 attempts."), "{text}");
    assert!(text.contains("loss and luck ignore the attempt limit"), "{text}");
    let unlimited = review(Rules::CLASSIC, &["863 0S2B", "124 0S1B", "682 3S"]);
    assert!(!unlimited.display(Language::English).to_string().contains("limit"));
}

#[test]
fn korean_calls_no_open_game_lost_and_no_good_guess_weak() {
    let game = review(Rules::CLASSIC, &["123 1S1B", "356 1S"]);
    assert_eq!(game.attempts[1].grade.rating, Some(Rating::Good));
    let closing = game.display(Language::Korean).closing().join(" ");
    assert!(!closing.contains("못했") && !closing.contains("아쉬"), "{closing}");
}

#[test]
fn small_and_nearly_certain_chances_are_shown_as_they_are() {
    for (rules, lines, shown) in [
        (limited(Rules::MASTERMIND, 2), &["1111 out"][..], "from 1.08% to 0.39%."),
        (limited(Rules::STANDARD, 1), &["1234 out"], " 0.033% "),
        (limited(Rules::MOO, 6), &["0123 out"], " 99.01% "),
    ] {
        let text = review(rules, lines).display(Language::English).to_string();
        assert!(text.contains(shown), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(sized(64, 256)))]

    #[test]
    fn the_text_of_a_won_game_adds_up((rules, secret, mut clues) in games(150, 4), spare in 1..3_u32) {
        let rules = limited(rules, clues.len() as u32 + spare);
        clues.push(crate::clue(rules, secret, secret));
        let review = Reviewer::new(rules)?.review(&clues, &Watch::new())?;
        let shown = review.display(Language::English);
        let text = shown.to_string();
        let blamed = said(&text, "Weaker guesses cost ");
        let loss = blamed + said(&text, "The guesses rated best have a loss of ");
        let sum = said(&text, "Perfect play averages ") + loss - luck_said(&text);
        prop_assert!((sum - clues.len() as f64).abs() < 0.021, "{text}");
        prop_assert!((loss_in_table(&shown.table()) - loss).abs() < 0.036, "{text}");
        let weaker = review.attempts.iter().filter(|one| one.grade.rating != Some(Rating::Best));
        prop_assert!((weaker.filter_map(|one| one.grade.loss()).sum::<f64>() - blamed).abs() < 0.006);

        let mut summary = Summary::default();
        summary.add(&review);
        let text = summary.display(Language::English).to_string();
        let sum = said(&text, "Perfect play averages ") + said(&text, "The loss was ") - luck_said(&text);
        prop_assert!((sum - clues.len() as f64).abs() < 0.016 && !text.contains("eaker"), "{text}");
    }

    #[test]
    fn a_wasted_guess_raises_the_loss_by_one(
        (rules, _, clues) in games(150, 4), attempts in 1..6_u32, at: prop::sample::Index,
    ) {
        prop_assume!(!clues.is_empty());
        let mut longer = clues.clone();
        longer.insert(at.index(clues.len()) + 1, clues[0]);
        let mut reviewer = Reviewer::new(limited(rules, attempts))?;
        let [before, after] = [clues, longer].map(|game| reviewer.review(&game, &Watch::new()).unwrap());
        prop_assert!((after.loss().unwrap() - before.loss().unwrap() - 1.0).abs() < 1e-9);
        let [before, after] = [before, after].map(|it| loss_in_table(&it.display(Language::English).table()));
        prop_assert!((after - before - 1.0).abs() < 1e-9, "{before} {after}");
    }

    #[test]
    fn a_lowered_chance_is_told_in_two_true_figures((rules, _, clues) in games(400, 3), attempts in 1..5_u32) {
        let review = Reviewer::new(limited(rules, attempts))?.review(&clues, &Watch::new())?;
        let text = review.display(Language::English).to_string();
        for (attempt, number) in review.attempts.iter().zip(1..) {
            let Grade { wins, best_wins, remaining, .. } = attempt.grade;
            if wins == best_wins || wins == Some(0) { continue; }
            let start = format!("Guess {number} lowered the chance to win in time from ");
            let sentence = text.lines().find_map(|line| line.strip_prefix(&start)?.strip_suffix("%."));
            let (from, to) = sentence.and_then(|rest| rest.split_once("% to ")).expect(&text);
            let row = text.lines().nth(number).unwrap();
            prop_assert!(row.contains(&format!(" {to}%/{from}%")), "{text}");
            let [from, to] = [from, to].map(|figure| figure.parse::<f64>().unwrap());
            prop_assert!(from > to, "{text}");
            for (shown, wins) in [(from, best_wins), (to, wins)] {
                let exact = 100.0 * wins.unwrap() as f64 / remaining as f64;
                prop_assert!((shown - exact).abs() <= 0.051 * exact.min(100.0 - exact), "{text}");
            }
        }
    }
}
